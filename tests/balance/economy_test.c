/* The town's money and government over generations. */
#include "support.h"

#include "money/business.h"

enum { LIFETIME = 132 };

static int by_size(const void *a, const void *b)
{
    return ORDER(*(const int *)a, *(const int *)b);
}

static int median_savings(const struct world *world)
{
    VEC(int) savings = {0};

    EACH (const struct household, household, world->town.households)
        if (household->members.count > 0)
            VEC_PUSH(savings, household->funds);
    assert_non_null(savings.items);
    qsort(savings.items, (size_t)savings.count, sizeof *savings.items, by_size);
    int median = savings.items[savings.count / 2];

    VEC_FREE(savings);
    return median;
}

/* Not the public services, which would only flatter the ratio. */
static int trading(const struct world *world)
{
    int count = 0;

    EACH_BUSINESS (business, &world->town)
        count += business->trade->owner == KEEPER_PERSON;
    return count;
}

static void widen(struct range *range, fixed value)
{
    *range = (struct range){MIN(range->from, value), MAX(range->to, value)};
}

static bool holds_up(uint64_t seed, int lifetimes)
{
    struct world *world = town_alone(shipped(), seed, 300);
    int savings = median_savings(world), shops = trading(world), fewest_debts = INT32_MAX;
    struct range wealth = {FIXED_ONE, FIXED_ONE}, trade = wealth;
    person_ids officers = {0};

    for (int day = 1; day <= lifetimes * LIFETIME; day++) {
        game_advance(world, world->now + DAY);
        assert_town_sound(world);
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            person_ids_add(&officers, world->town.council.seats[seat]);
        if (day % LIFETIME != 0)
            continue;
        widen(&wealth, fixed_div(median_savings(world), savings));
        widen(&trade, fixed_div(trading(world), shops));
        fewest_debts = MIN(fewest_debts, world->town.economy.debts.count);
    }
    double closures = (double)count_events(world, "business_closed") / lifetimes;
    bool held = wealth.from >= FIXED_ONE / 2 && wealth.to <= FIXED(2) &&
                trade.from >= FIXED(7) / 10 && trade.to <= FIXED(13) / 10 && closures >= 4 &&
                closures <= 20 && fewest_debts > 0 && officers.count >= 25;

    print_message("Savings %.2f to %.2f, businesses %.2f to %.2f, %.1f closures a lifetime, at "
                  "least %d debts, %d in office\n",
                  real(wealth.from), real(wealth.to), real(trade.from), real(trade.to), closures,
                  fewest_debts, officers.count);
    VEC_FREE(officers);
    finish(world);
    return held;
}

TEST(savings_businesses_debts_and_offices_hold_up)
{
    bool held = true;

    for (int i = 0; i < sized(1, 5); i++)
        held = holds_up(901 + (uint64_t)i, sized(3, 10)) && held;
    assert_true(held);
}

int economy_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(savings_businesses_debts_and_offices_hold_up),
    };

    return cmocka_run_group_tests_name("economy", tests, NULL, NULL);
}
