/* Random keys, sent into each screen in turn. */
#include "program.h"

#include <signal.h>

#include "view/screens.h"

/* The keys that leave are not among them. */
static void batter(const char *arguments, struct pcg dice)
{
    static const char *const special[] = {"\r",     "\r",     "\r",     "\t",   "\033OA",
                                          "\033OB", "\033OB", "\033OC", "\177", "\303\251"};
    static const char plain[] = "aaabbbcccdddefghijklmnoprstuvwxyz112234@/<+-. ";
    struct tty tty = tty_resume(arguments);

    for (int round = 0; round < sized(1, 20); round++) {
        for (const struct screen *screen = screens; screen->name; screen++) {
            struct text keys = {0};

            if (!screen->key || screen->key == 'q')
                continue;
            text_addf(&keys, "%c", screen->key);
            for (int i = 0; i < 12; i++) {
                if (pcg_below(&dice, 4) == 0)
                    text_add(&keys, special[pcg_below(&dice, COUNT_OF(special))]);
                else
                    text_addf(&keys, "%c", plain[pcg_below(&dice, (int)strlen(plain))]);
            }
            tty_type(&tty, keep(text_take(&keys)));
            tty_type(&tty, "\033\033\033\033");
            tty_drain(&tty, 70);
        }
    }
    /* A clock that was left running draws too often for any longer silence. */
    for (int i = 0; i < 4; i++)
        tty_drain(&tty, 70);
    kill(tty.pid, SIGTERM);
    assert_int_equal(tty_finish(&tty), 0);
    output_of("verify a");
    assert_town_sound(open_save("a"));
}

TEST(random_keys_break_no_screen_of_a_rich_household)
{
    output_of("new a --seed 5 --population 80");
    output_of("run a --days 3 --safe");
    assert_int_equal(
        run_program("effect #1 earn 50000\nfound #1 cafe\n", "--wizard run a --script -").status,
        0);
    batter("play a", test_dice(1, 1));
}

TEST(random_keys_break_no_screen_of_a_shared_town)
{
    output_of("--player ada new a --shared --seed 5 --population 80");
    output_of("--player ben join a");
    batter("--player ada play a", test_dice(2, 1));
}

int monkey_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(random_keys_break_no_screen_of_a_rich_household),
        CASE(random_keys_break_no_screen_of_a_shared_town),
    };

    return cmocka_run_group_tests_name("monkey", tests, NULL, NULL);
}
