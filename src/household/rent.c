#include "household/rent.h"

#include "money/debts.h"
#include "money/deeds.h"
#include "world/scope.h"

bool rent_is_payable(const struct world *world)
{
    return world_members(world)->count > 0 && !world_household(world)->tenancy.roofless &&
           !deeds_held_by(world, world->player->household, world->player->home);
}

int rent_weekly(struct world *world)
{
    return world_members(world)->count
               ? MAX(0, fixed_round(expr_number(
                            world->difficulty->rent,
                            &(struct scope){world, world_members(world)->items[0], .inner = true})))
               : 0;
}

int rent_if_cheap(struct world *world)
{
    struct tenancy *tenancy = &world_household(world)->tenancy;
    const bool was = tenancy->cheap;

    tenancy->cheap = true;
    const int rent = rent_weekly(world);

    tenancy->cheap = was;
    return rent;
}

int rent_if_employed(struct world *world, person_id member, const struct career_def *career)
{
    struct person *person = world_person(world, member);
    const struct job was = person->job;

    person->job = (struct job){.career = career};
    const int rent = rent_weekly(world);

    person->job = was;
    return rent;
}

bool rent_take_cheap_lease(struct world *world, struct text *why)
{
    if (!rent_is_payable(world) || rent_if_cheap(world) >= rent_weekly(world))
        return text_fail(why, "there is no cheaper lease to be had");
    world_household(world)->tenancy.cheap = true;
    world_say(world, TONE_NEWS,
              "The household has taken the cheap lease, at %s a week. The landlord is turning the "
              "heating down.",
              MONEY(rent_weekly(world)));
    return true;
}

int rent_upkeep(struct world *world, person_id member)
{
    const int dollars = fixed_round(
        expr_number(world->difficulty->upkeep, &(struct scope){world, .actor = member}));

    return CLAMP(dollars, 0, DOLLARS_MAX);
}

int rent_next_day(const struct world *world)
{
    int day = clock_waking_day(world->tuning, world->now + 1),
        week = world->tuning->clock.weekdays.count;

    return day + (world->tuning->stakes.rent_day % week + week -
                  clock_day_of_week(world->tuning, day) % week) %
                     week;
}

struct debt *rent_arrears(const struct world *world)
{
    struct debt *debt = debts_on(world, world->player->home, DEBT_ARREARS);

    return debt && person_ids_have(world_members(world), debt->borrower) ? debt : NULL;
}
