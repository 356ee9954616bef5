#include "money/worth.h"

#include "money/bailiff.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"

int64_t worth_of_household(struct world *world, household_id id)
{
    const struct household *household = town_household(&world->town, id);
    int64_t worth = (int64_t)household->funds - household->owed +
                    (int64_t)deeds_count(world, id) * deeds_price(world) +
                    bailiff_equity(world, id) + debts_owed_to(world, id) -
                    debts_owed_by(world, id, true);

    EACH_BUSINESS (business, &world->town)
        worth += person_ids_have(&household->members, business->owner)
                     ? business_worth(world, business)
                     : 0;
    return worth;
}
