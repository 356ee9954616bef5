/* What idleness costs, and what a plan is worth. */
#include "support.h"

#include "command/trial.h"

struct outcome_of_trials {
    int median, in_arrears, evicted, most_roofless;
};

static int by_size(const void *a, const void *b)
{
    return ORDER(*(const int *)a, *(const int *)b);
}

static struct outcome_of_trials try_out(const char *difficulty, const char *strategy,
                                        bool from_field, int seeds)
{
    struct outcome_of_trials all = {0};
    int gains[20] = {0};

    for (int i = 0; i < seeds; i++) {
        struct trial_result result =
            trial_run(shipped(),
                      (struct trial){test_seed(3001 + (uint64_t)i), 56,
                                     tuning_find(shipped(), "difficulty", difficulty),
                                     strategy ? tuning_find(shipped(), "strategy", strategy) : NULL,
                                     from_field});

        gains[i] = result.gain;
        all.in_arrears += result.in_arrears;
        all.evicted += result.evicted;
        all.most_roofless = MAX(all.most_roofless, result.days_roofless);
        assert_false(result.died_out);
        assert_int_equal(result.unwarned, 0);
    }
    qsort(gains, (size_t)seeds, sizeof *gains, by_size);
    all.median = gains[seeds / 2];
    return all;
}

TEST(a_plan_beats_idleness_and_there_is_a_way_back_from_the_field)
{
    static const char *const plans[] = {"career", "shop", "craft"};
    struct outcome_of_trials idle = try_out("standard", NULL, false, sized(3, 20));
    int least = INT32_MAX, most = 0;

    for (int i = 0; i < sized(1, COUNT_OF(plans)); i++) {
        struct outcome_of_trials planned = try_out("standard", plans[i], false, sized(3, 20));

        assert_true(planned.median >= idle.median + 5000);
        assert_int_equal(planned.evicted, 0);
        least = MIN(least, planned.median);
        most = MAX(most, planned.median);
    }
    /* A household that inherits a house never reaches the field, so one is too few. */
    assert_in_range(try_out("standard", "career", true, sized(3, 20)).most_roofless, 1, 14);
    /* Shares and medians mean nothing for three households. */
    if (!sized(0, 1))
        return;
    assert_true(idle.median <= 2000 && most <= 2 * least);
    assert_in_range(idle.in_arrears, 5, 15);
    assert_in_range(try_out("harsh", NULL, false, 20).evicted, 11, 20);
    assert_int_equal(try_out("gentle", NULL, false, 20).evicted, 0);
}

int strategies_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_plan_beats_idleness_and_there_is_a_way_back_from_the_field),
    };

    return cmocka_run_group_tests_name("strategies", tests, NULL, NULL);
}
