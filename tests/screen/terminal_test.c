/* Odd terminals, odd keys, job control, and the player's settings. */
#include "program.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <termios.h>

#include "base/file.h"
#include "save/save.h"

static void write_config(const char *ini)
{
    assert_true(file_make_folder(scratch("porchlight")));
    write_file("porchlight/config.ini", ini);
}

static const char *screen_after(struct tty *tty, const char *keys)
{
    tty_type(tty, keys);
    tty_drain(tty, 250);
    return tty_screen(tty);
}

TEST(a_second_login_takes_over_and_the_first_saves_and_leaves)
{
    struct tty first = tty_new_game("");

    tty_type(&first, ":wait 1h\r");
    tty_expect(&first, "Sun 09:00");
    struct tty second = tty_start("xterm-256color", "");

    tty_expect(&second, "Enter take it over");
    tty_type(&second, "\r");
    tty_expect(&first, "taken over from another login");
    assert_int_equal(tty_finish(&first), 0);
    tty_expect(&second, "09:00, day 1");
    tty_type(&second, "\r");
    assert_has(run_program("look\n", "--line").err, "open in another process");
    tty_type(&second, ":wait 1h\r");
    tty_expect(&second, "Sun 10:00");
    assert_has(run_program("yes\n", "--line").out, "Sunday 10:00");
    assert_int_equal(tty_finish(&second), 0);
}

TEST(a_mistyped_name_is_not_taken_for_a_lost_game)
{
    output_of("new home --seed 4 --population 40");
    struct tty tty = tty_start("xterm-256color", "play hmoe");

    tty_expect(&tty, "There is no game called 'hmoe'");
    tty_quit(&tty);
    assert_false(file_exists(scratch("hmoe.save")));
}

TEST(the_keypad_and_a_split_arrow_steer_and_an_unknown_sequence_does_nothing)
{
    write_config("[settings screen]\nhints = no\n");
    setenv("ESCDELAY", "5000", 1);
    struct tty tty = tty_new_game("");

    unsetenv("ESCDELAY");
    struct point fridge = find(open_save("a"), "fridge")->at;

    tty_type(&tty, "HHHHHHHHHHHKKKK");
    for (int i = 0; i < fridge.x + fridge.y; i++)
        tty_type(&tty, i < fridge.x ? "\033Ov" : "\033Or");
    tty_expect(&tty, "Fridge.");
    const char *before = screen_after(&tty, "");

    assert_string_equal(screen_after(&tty, "\033[57;99~\033[?1;2q"), before);
    tty_type(&tty, "j");
    tty_expect_gone(&tty, "Fridge.");
    tty_type(&tty, "\033");
    poll(NULL, 0, 200);
    tty_type(&tty, "OA");
    tty_expect(&tty, "Fridge.");
    tty_quit(&tty);
}

TEST(plain_terminals_show_the_game_and_no_theme_touches_the_palette)
{
    static const char *const terminals[] = {"vt100", "ansi", "linux", "xterm-256color"};
    static const char *const themes[] = {"dark", "light", "monochrome", "colour_blind"};

    output_of("new a --seed 4 --population 40");
    for (int i = 0; i < COUNT_OF(terminals) + COUNT_OF(themes); i++) {
        write_config(
            keep(text_format("[settings screen]\nhints = no\ntheme = %s\n", themes[i % 4])));
        struct tty tty = tty_start(terminals[MIN(i, 3)], "--ascii");

        tty_expect(&tty, "Hunger  [");
        tty_expect(&tty, "? help");
        assert_false(tty.set_palette);
        tty_quit(&tty);
    }
}

TEST(names_in_any_script_survive_and_are_plain_under_the_c_locale)
{
    const char *file =
        write_file("h.ini", "[person a]\nname = Zoe\u0308\nsurname = \u738b\nstage = adult\n");

    output_of(keep(text_format("new a --seed 4 --population 40 --household %s", file)));
    struct tty tty = tty_resume("");

    tty_expect(&tty, "Zoe\u0308");
    tty_type(&tty, ":do Zoe\u0308 take_shower\r");
    tty_expect(&tty, "> Tak");
    tty_quit(&tty);
    assert_string_equal(world_person(open_save("a"), 1)->last, "\u738b");

    setenv("TEST_LOCALE", "C", 1);
    tty = tty_resume("");
    unsetenv("TEST_LOCALE");
    tty_expect(&tty, "Zoe");
    assert_int_equal(tty.high_bytes, 0);
    tty_quit(&tty);
}

TEST(a_stopped_game_loses_no_time_and_ctrl_s_does_not_freeze_it)
{
    struct tty tty = tty_new_game(
        keep(text_format("--mod %s", write_mod("[settings clock]\nminute_ms = 40\n"))));
    int status;

    tty_type(&tty, "\0231");
    tty_expect_gone(&tty, "Sun 08:00");
    kill(tty.pid, SIGSTOP);
    waitpid(tty.pid, &status, WUNTRACED);
    tty_drain(&tty, 50);
    const char *clock = strstr(tty_screen(&tty), "Sun 0");
    long stopped_at = strtol(clock + 4, NULL, 10) * HOUR + strtol(clock + 7, NULL, 10) * MINUTE;

    poll(NULL, 0, 2000); /* worth fifty minutes */
    tty_type(&tty, "q");
    kill(tty.pid, SIGCONT);
    assert_int_equal(tty_finish(&tty), 0);
    assert_in_range(open_save("a")->now, stopped_at, stopped_at + 25 * MINUTE);
}

TEST(over_ssh_no_frame_is_sent_until_the_last_has_arrived)
{
    write_config("[settings screen]\nhints = no\n");
    setenv("SSH_TTY", "/dev/pts/0", 1);
    struct tty tty = tty_new_game(
        keep(text_format("--mod %s", write_mod("[settings clock]\nminute_ms = 40\n"))));

    unsetenv("SSH_TTY");
    tty_type(&tty, "1");
    tty_expect_gone(&tty, "Sun 08:0"); /* a terminal that never answers is not waited for */
    tty_type(&tty, "\033[0n");
    while (tty.status_requests < 2)
        tty_expect_more(&tty);
    size_t sent = tty.bytes;
    const char *clock = keep(text_format("%.10s", strstr(tty_screen(&tty), "Sun ")));

    tty_drain(&tty, 500);
    assert_int_equal(tty.bytes, sent);
    tty_type(&tty, "\033[0n");
    tty_expect_gone(&tty, clock);
    tty_quit(&tty);
}

TEST(a_link_that_falls_silent_stops_the_clock_and_is_asked_no_more)
{
    never_pause();
    setenv("SSH_TTY", "/dev/pts/0", 1);
    struct tty tty = tty_new_game("");

    unsetenv("SSH_TTY");
    tty_type(&tty, "1");
    while (tty.status_requests < 1)
        tty_expect_more(&tty);
    tty_type(&tty, "\033[0n");
    tty_expect(&tty, "The link went quiet");
    tty_expect(&tty, "PAUSED");
    assert_true(open_save("a")->now > 8 * HOUR);
    const char *clock = keep(text_format("%.10s", strstr(tty_screen(&tty), "Sun ")));

    tty_type(&tty, "3");
    tty_expect_gone(&tty, clock);
    assert_int_equal(tty.status_requests, 2);
    tty_quit(&tty);
}

TEST(esc_acts_with_no_other_key_after_it)
{
    struct tty tty = tty_new_game("");

    tty_type(&tty, "$");
    tty_expect(&tty, "in hand");
    tty_type(&tty, "\033");
    tty_expect(&tty, "? help");
    tty_quit(&tty);
}

TEST(ctrl_z_gives_the_shell_a_sane_terminal_and_fg_redraws_the_game)
{
    struct termios modes;

    output_of("new a --seed 4 --population 40");
    struct tty tty = tty_start_shell();

    tty_type(&tty, keep(text_format("%s --dir %s\r", PROGRAM, scratch(""))));
    tty_expect(&tty, "? help");
    tty_type(&tty, "\032");
    tty_expect(&tty, "Stopped");
    assert_false(tty_marks_pastes(&tty));
    tcgetattr(tty.line, &modes);
    assert_true((modes.c_lflag & ICANON) && (modes.c_lflag & ECHO));
    tty_type(&tty, "printf '\\033[2J\\033[H'\r");
    tty_expect_gone(&tty, "? help");
    tty_type(&tty, "fg; exit\r");
    tty_expect(&tty, "? help");
    tty_expect(&tty, "Sun 08:00");
    tty_type(&tty, "$");
    tty_expect(&tty, "in hand");
    assert_true(tty_marks_pastes(&tty));
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(a_crash_leaves_the_terminal_sane)
{
    struct tty tty = tty_new_game("");
    struct termios modes;

    tcgetattr(tty.line, &modes);
    assert_false(modes.c_lflag & ICANON);
    kill(tty.pid, SIGQUIT);
    tty_drain(&tty, 300);
    tcgetattr(tty.line, &modes);
    assert_true((modes.c_lflag & ICANON) && (modes.c_lflag & ECHO));
    assert_int_equal(tty_finish(&tty), -SIGQUIT);
}

TEST(a_key_is_rebound_in_the_game_and_the_rest_of_the_file_is_kept)
{
    write_config("\xef\xbb\xbf# mine\r\n[Settings Keys]\r\n  Money = \"M\"\r\n");
    struct tty tty = tty_new_game("");

    tty_type(&tty, "M");
    tty_expect(&tty, "in hand");
    tty_back_out(&tty);
    tty_type(&tty, "?rthe paper\rM");
    tty_expect(&tty, "is the key for money");
    tty_type(&tty, "N");
    tty_expect(&tty, "is now N");
    tty_quit(&tty);
    assert_has(read_file(scratch("porchlight/config.ini")), "# mine");

    tty = tty_resume("");
    tty_type(&tty, "N");
    tty_expect(&tty, "PORCHLIGHT");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(the_theme_and_pausing_are_chosen_in_the_game)
{
    write_config("[settings screen]\ntheme = dark\n");
    struct tty tty = tty_new_game("");

    tty_type(&tty, "?t");
    tty_expect(&tty, "dark background (as now)");
    tty_type(&tty, "d?p");
    tty_expect(&tty, "What stops the clock?");
    tty_type(&tty, "c");
    tty_quit(&tty);
    assert_string_equal(read_file(scratch("porchlight/config.ini")),
                        "[settings screen]\npause = news\ntheme = monochrome\n");
}

TEST(hints_name_the_keys_that_the_player_has_chosen)
{
    write_config("[settings keys]\ngoals = \"<\"\ntalk = Z\nwork = W\n");
    struct tty tty = tty_new_game("");

    tty_expect(&tty, "Press W to find");
    tty_type(&tty, ":wait 2h\r<a");
    tty_expect(&tty, "Press Z, and try friendly things.");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(a_faulty_setting_is_named_by_file_and_line)
{
    static const char *const cases[][2] = {
        {"[settings screen]\ntheme = puce\n", "config.ini:2: theme"},
        {"[settings screen]\n\nthem = dark\n", "config.ini:3"},
        {"[settings keys]\npaper = \"a\"\n", "is the key for actions"},
        {"[colours x]\nred = 1\n", "config.ini:1"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_config(cases[i][0]);
        struct outcome outcome = run_program("", "check");

        assert_has(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 1);
    }
}

TEST(a_hint_is_shown_once_and_a_returning_player_is_told_the_news)
{
    struct tty tty = tty_new_game("");

    tty_expect(&tty, "are your people");
    tty_quit(&tty);
    tty = tty_resume("");
    assert_null(strstr(screen_after(&tty, ""), "are your people"));
    tty_quit(&tty);
    output_of("run a --days 3 --safe");
    tty = tty_resume("");
    tty_expect(&tty, "unread");
    tty_quit(&tty);
}

TEST(line_mode_plays_with_text_that_is_only_added_to)
{
    output_of("new a --seed 4 --population 40");
    struct world *expected = open_save("a");
    struct outcome outcome = run_program(
        "actions\r\ndo #1 take_shower\nfrolic\nWAIT 20h\nwait 20h\npaper\nquit\n", "--line play a");

    assert_int_equal(outcome.status, 0);
    assert_has(outcome.out, "Hygiene: ");
    assert_has(outcome.out, "Type help");
    assert_has(outcome.out, "Monday, day 2");
    assert_null(strpbrk(outcome.out, "\033\r\b"));
    assert_has(outcome.out, "The household has $"); /* which cut the first wait short */
    expected->player->heeded = true;
    script(expected, "do #1 take_shower; wait 20h; wait 20h");
    assert_int_equal(save_hash(open_save("a")), save_hash(expected));
}

TEST(line_mode_tells_things_in_order_and_explains_one_command)
{
    output_of("new a --seed 4 --population 40");
    const char *said = run_program("help do\nwait 5h\n", "--line play a").out, *last = "00:00";
    int timed = 0;

    assert_has(said, "do PERSON ACTION");
    assert_null(strstr(said, "freewill"));
    for (const char *line = said; (line = strchr(line + 1, '\n')) != NULL;) {
        if (strspn(line + 1, "0123456789:") != 5)
            continue;
        assert_true(strncmp(last, line + 1, 5) <= 0);
        last = line + 1;
        timed++;
    }
    assert_true(timed > 8);
}

TEST(any_character_can_be_a_key_and_the_files_line_ends_are_kept)
{
    write_config("[settings screen]\rhints = no\r[settings keys]\rmoney = \u0434\rpaper = N\r");
    struct tty tty = tty_new_game("");

    tty_type(&tty, "\u0434");
    tty_expect(&tty, "in hand");
    tty_type(&tty, "\u0434?rthe paper\r\u0442");
    tty_expect(&tty, "\u0442 paper");
    tty_type(&tty, "?rrelationships\r\"");
    tty_expect(&tty, "is now \"");
    tty_quit(&tty);
    assert_string_equal(read_file(scratch("porchlight/config.ini")),
                        "[settings screen]\rhints = no\r[settings keys]\rrelationships = \"\"\"\r"
                        "money = \u0434\rpaper = \"\u0442\"\r");
    tty = tty_resume("");
    tty_type(&tty, "\u0442");
    tty_expect(&tty, "PORCHLIGHT");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(a_paste_is_text_in_a_field_and_nothing_elsewhere)
{
    struct tty tty = tty_new_game("");
    uint64_t before = save_hash(open_save("a"));

    tty_paste(&tty, "fork\r");
    tty_type(&tty, "o");
    tty_expect(&tty, "Letter or Enter");
    tty_paste(&tty, "a\r");
    tty_back_out(&tty);
    tty_quit(&tty);
    assert_int_equal(save_hash(open_save("a")), before);

    tty = tty_resume("");
    tty_type(&tty, ":name #1 ");
    tty_paste(&tty, "Zo\u00eb\u00a0May\r");
    tty_expect(&tty, ":name #1 Zo\u00eb May      ");
    tty_type(&tty, "\r");
    tty_quit(&tty);
    assert_string_equal(world_person(open_save("a"), 1)->first, "Zo\u00eb May");
}

TEST(a_client_in_utf8_gets_it_from_a_host_that_lacks_its_locale)
{
    static const char *const locales[] = {"xx_XX.UTF-8", "xx_XX.utf8@euro", "UTF-8"};

    output_of("new a --seed 4 --population 40");
    run_program("name #1 \u0410\u043d\u044f\n", "run a --script -");
    for (int i = 0; i < COUNT_OF(locales); i++) {
        setenv("TEST_LOCALE", locales[i], 1);
        struct tty tty = tty_start("xterm-256color", "");

        unsetenv("TEST_LOCALE");
        tty_expect(&tty, "\u0410\u043d\u044f");
        tty_quit(&tty);
    }
}

TEST(a_newcomers_first_day_is_plain_and_ends_on_the_paper)
{
    never_pause();
    struct tty tty = tty_new_game("");

    tty_expect(&tty, "> tomorrow's paper");
    assert_null(strstr(screen_after(&tty, ""), "Get a job"));
    tty_type(&tty, ">");
    tty_expect(&tty, "PORCHLIGHT");
    tty_type(&tty, "\033");
    tty_expect(&tty, "Enter play");
    tty_type(&tty, "\r");
    tty_expect(&tty, "s talk");
    tty_quit(&tty);
    tty = tty_new_game("");
    tty_expect(&tty, "s talk");
    tty_quit(&tty);
}

TEST(a_friends_offer_reaches_a_newcomer_on_the_first_day)
{
    output_of("--player ada new a --shared --seed 5 --population 80");
    output_of("--player bo join a");
    const struct world *world = open_save("a");
    const person_id ada = world_members_of(world, world->players.items[0])->items[0],
                    bo = world_members_of(world, world->players.items[1])->items[0];
    struct tty tty = tty_start("xterm-256color", "--player ada play a");

    tty_expect(&tty, "> tomorrow's paper");
    assert_string_equal(run_program(keep(text_format("lend #%d 200 #%d\n", bo, ada)),
                                    "--player bo run a --script -")
                            .err,
                        "");
    tty_expect(&tty, "offers to lend");
    tty_expect(&tty, "O answer");
    tty_quit(&tty);
}

int terminal_tests(void)
{
    const struct CMUnitTest terminal[] = {
        CASE(a_second_login_takes_over_and_the_first_saves_and_leaves),
        CASE(a_mistyped_name_is_not_taken_for_a_lost_game),
        CASE(the_keypad_and_a_split_arrow_steer_and_an_unknown_sequence_does_nothing),
        CASE(plain_terminals_show_the_game_and_no_theme_touches_the_palette),
        CASE(names_in_any_script_survive_and_are_plain_under_the_c_locale),
        CASE(a_stopped_game_loses_no_time_and_ctrl_s_does_not_freeze_it),
        CASE(over_ssh_no_frame_is_sent_until_the_last_has_arrived),
        CASE(a_link_that_falls_silent_stops_the_clock_and_is_asked_no_more),
        CASE(esc_acts_with_no_other_key_after_it),
        CASE(ctrl_z_gives_the_shell_a_sane_terminal_and_fg_redraws_the_game),
        CASE(a_crash_leaves_the_terminal_sane),
        CASE(a_key_is_rebound_in_the_game_and_the_rest_of_the_file_is_kept),
        CASE(the_theme_and_pausing_are_chosen_in_the_game),
        CASE(hints_name_the_keys_that_the_player_has_chosen),
        CASE(a_faulty_setting_is_named_by_file_and_line),
        CASE(a_hint_is_shown_once_and_a_returning_player_is_told_the_news),
        CASE(line_mode_plays_with_text_that_is_only_added_to),
        CASE(line_mode_tells_things_in_order_and_explains_one_command),
        CASE(any_character_can_be_a_key_and_the_files_line_ends_are_kept),
        CASE(a_paste_is_text_in_a_field_and_nothing_elsewhere),
        CASE(a_client_in_utf8_gets_it_from_a_host_that_lacks_its_locale),
        CASE(a_newcomers_first_day_is_plain_and_ends_on_the_paper),
        CASE(a_friends_offer_reaches_a_newcomer_on_the_first_day),
    };

    return cmocka_run_group_tests(terminal, NULL, NULL);
}
