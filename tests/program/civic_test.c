/* Borrowing, shopkeeping and politics, by real keys. */
#include "program.h"

#include <jansson.h>

/* Nothing is left to chance but the count. */
#define OBLIGING "[settings business]\naccepts = 1 if grown\n[settings council]\nloyalty = 1000\n"

static void live(struct tty *tty, const char *mod, const char *script)
{
    tty_quit(tty);
    assert_int_equal(
        run_program(script, keep(text_format("--wizard run a --safe --script - %s", mod))).status,
        0);
    *tty = tty_resume(mod);
}

/* As JSON, in which no phrase is broken across lines. */
static const char *all_the_news(const char *mod)
{
    return output_of(keep(text_format("log a --last 99 --format json %s", mod)));
}

static void choose(struct tty *tty, const char *keys, const char *shown)
{
    tty_type(tty, keys);
    tty_expect(tty, shown);
}

TEST(a_household_borrows_opens_a_shop_hires_wins_a_seat_and_passes_a_by_law)
{
    const char *mod = keep(text_format("--mod %s", write_mod(OBLIGING)));

    never_pause();
    output_of(keep(text_format("new a --seed 5 --difficulty gentle %s", mod)));
    struct tty tty = tty_resume(mod);

    choose(&tty, "$b", "The bank");
    choose(&tty, "a", "$120 a night");
    choose(&tty, "e", "has borrowed $3,000");
    live(&tty, mod, "effect #1 earn 2000\nwait 1d\n");
    choose(&tty, "B\r", "if it is well run");
    choose(&tty, "a", "Opening costs");
    choose(&tty, "a", "y open it");
    choose(&tty, "y", "has opened");
    live(&tty, mod, "wait 1d\n");
    choose(&tty, "B\r", "a column a day");
    choose(&tty, "h", "to accept");
    choose(&tty, "a", "a staff of 1");
    tty_back_out(&tty);
    live(&tty, mod, "wait 1d\n");
    choose(&tty, "Cs", "The deposit is $200");
    choose(&tty, "y", "is a candidate");
    live(&tty, mod, "effect #1 canvass 100\nwait 25d\n");
    choose(&tty, "Cm", "lean your way");
    choose(&tty, "a", "motion will be heard");
    live(&tty, mod, "wait 6d\n");
    tty_quit(&tty);
    const char *news = all_the_news(mod);

    assert_has(news, "\"bank_loan\"");
    assert_has(news, "\"business_opened\"");
    assert_has(news, "has been elected mayor");
    assert_has(news, "\"motion_carried\"");
}

TEST(dump_has_accounts_that_sum_to_nothing_and_show_has_the_households_worth)
{
    output_of("new a --seed 5 --population 60");
    output_of("run a --days 3 --safe");
    json_t *dump = json_loads(output_of("dump a"), 0, NULL), *account;
    json_int_t sum = 0;
    size_t at;

    json_array_foreach (json_object_get(dump, "accounts"), at, account) {
        sum += json_integer_value(json_object_get(account, "balance"));
    }
    assert_true(at > 20);
    assert_int_equal(sum, 0);
    assert_int_equal(json_array_size(json_object_get(dump, "offices")), SEAT_COUNT);
    json_decref(dump);
    assert_has(output_of("show a --json"), "\"worth\"");
    assert_has(run_program("business\n", "--line").out, "Open a business");
}

int civic_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_household_borrows_opens_a_shop_hires_wins_a_seat_and_passes_a_by_law),
        CASE(dump_has_accounts_that_sum_to_nothing_and_show_has_the_households_worth),
    };

    return cmocka_run_group_tests_name("civic", tests, NULL, NULL);
}
