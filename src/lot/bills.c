#include "lot/bills.h"

#include "lot/house.h"
#include "world/ledger.h"

static fixed rate_on(const struct world *world, int value)
{
    return curve_step(&world->tuning->bills.rate, fixed_clamp(FIXED(value)));
}

static int amount_on(const struct world *world, int value)
{
    return MAX(0, fixed_round(fixed_mul(fixed_clamp(FIXED(value)), rate_on(world, value))));
}

int bills_amount(const struct world *world)
{
    return amount_on(world, house_value(world_home_lot(world)));
}

void bills_write_jump(const struct world *world, int value, struct text *out)
{
    if (rate_on(world, value) > rate_on(world, house_value(world_home_lot(world))))
        text_addf(out, ", and bills go up a band, from %s to %s a week", MONEY(bills_amount(world)),
                  MONEY(amount_on(world, value)));
}

static bool is_cut(const struct household *household, const struct utility_def *utility)
{
    return household->owed > 0 && household->owed_for >= utility->after;
}

static void send_bill(struct world *world)
{
    struct text amount = {0};

    if (bills_amount(world) == 0)
        return;
    if (world->player->safe) {
        ledger_post(world, -bills_amount(world), "Bills");
        return;
    }
    world_household(world)->owed = ledger_sum(world_household(world)->owed, bills_amount(world));
    text_add_money(&amount, world_household(world)->owed);
    world_say(world, TONE_NEWS,
              "The bills have come: %s. With free will, somebody will pay them by phone.",
              text_str(&amount));
    text_free(&amount);
}

void bills_hour(struct world *world)
{
    const struct tuning *tuning = world->tuning;
    struct household *household = world_household(world);
    bool overdue = household->owed > 0 && !world->player->safe;

    if (household->members.count == 0)
        return;
    household->owed_for += overdue ? HOUR : 0;
    if (clock_day_of_week(tuning, clock_day(world->now)) == tuning->bills.weekday &&
        world->now % DAY / HOUR == tuning->bills.time / HOUR)
        send_bill(world);
    EACH (const struct utility_def, utility, tuning->utilities)
        if (overdue && is_cut(household, utility) && household->owed_for - HOUR < utility->after)
            world_say(world, TONE_NEWS, "The %s has been cut off, until the bills are paid.",
                      utility->name);
}

void bills_settle(struct world *world)
{
    if (world_household(world)->funds < world_household(world)->owed)
        return;
    ledger_post(world, -world_household(world)->owed, "Bills");
    world_household(world)->owed = 0;
    world_household(world)->owed_for = 0;
}

const struct utility_def *bills_cut_off(const struct world *world, const struct object_def *def)
{
    for (int i = 0; world_household(world)->owed > 0 && !world_is_away(world) &&
                    i < world->tuning->utilities.count;
         i++) {
        const struct utility_def *utility = &world->tuning->utilities.items[i];

        EACH_PTR (const struct tag_def, tag, utility->feeds)
            if (is_cut(world_household(world), utility) && tags_have(&def->tags, tag))
                return utility;
    }
    return NULL;
}
