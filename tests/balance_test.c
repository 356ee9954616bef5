/* Statistical bounds on the shipped data. Each test prints the figures that it measured. */
#include "support.h"

TEST(free_will_keeps_a_household_alive_and_sleeping_at_night)
{
    enum { SEEDS = 100, DAYS = 14, SAMPLE = 10 };
    int failures = 0, asleep = 0, at_night = 0, awake = 0, fine = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = start_town(shipped(), seed, 300);

        while (world->now < world->began + DAYS * DAY) {
            game_advance(world, world->now + SAMPLE * MINUTE);
            assert_int_equal(world_household(world)->count, 2);
            for (person_id id = 1; id <= 2; id++) {
                const struct body *body = world_body(world, id);
                fixed hour = clock_hour(world->now);

                asleep += body_asleep(body);
                at_night += body_asleep(body) && (hour >= FIXED(21) || hour < FIXED(9));
                awake += !body_asleep(body);
                fine += !body_asleep(body) && body->mood == world->tuning->household.calm;
                assert_false(has_buff(world, id, "starving"));
            }
        }
        failures += world->need_failures;
        finish(world);
    }
    print_message("%.4f need failures a person a day; %.1f%% of sleep from 21:00 to 09:00; Fine "
                  "for %.0f%% of waking time\n",
                  failures / (2.0 * SEEDS * DAYS), 100.0 * at_night / asleep, 100.0 * fine / awake);
    assert_true(failures < 0.05 * 2 * SEEDS * DAYS);
    assert_true(at_night > 0.8 * asleep);
}

int balance_tests(void)
{
    const struct CMUnitTest balance[] = {
        CASE(free_will_keeps_a_household_alive_and_sleeping_at_night),
    };

    return cmocka_run_group_tests(balance, NULL, NULL);
}
