/* The game on a real pty. */
#include "program.h"

#include <signal.h>
#include <stdio.h>

#include "household/dilemma.h"
#include "household/estate.h"
#include "person/kin.h"
#include "save/save.h"
#include "town/people.h"

static const char xterm[] = "xterm-256color";

/* Each screen: the keys that open it, and something that it shows. */
static const char *const tour[][2] = {
    {"", "PAUSED"},      {"a", "Find:"},    {"p", "phone"},   {"n", "PORCHLIGHT"},
    {"w", "chance"},     {"c", "Skills"},   {"o", "a week"},  {"$", "in hand"},
    {"r", "Friendship"}, {"m", "Esc back"}, {"?", "Playing"}, {":council\r", "The election"},
    {":wai", ":wai"},
};

TEST(one_key_starts_a_game_and_none_resumes_it)
{
    struct tty tty = tty_start(xterm, "");

    tty_expect(&tty, "Enter move in");
    tty_type(&tty, "\r");
    tty_expect(&tty, "t toilet");
    tty_type(&tty, " ");
    tty_expect(&tty, "Sun 08:01");
    tty_quit(&tty);
    assert_true(open_save("home")->now > 8 * HOUR);

    tty = tty_resume("");
    tty_expect(&tty, "PAUSED");
    tty_quit(&tty);
}

TEST(a_day_is_played_through_to_the_paper)
{
    struct tty tty = tty_new_game("--wizard");
    int decisions = 0;

    tty_type(&tty, "nna");
    tty_expect(&tty, "Find:");
    tty_type(&tty, "cook a\r");
    tty_expect(&tty, "> Cooking a meal");
    tty_type(&tty, "atake a sh\r");
    tty_expect(&tty, "  Take a shower");
    tty_type(&tty, "x");
    tty_expect_gone(&tty, "Take a shower");
    tty_expect_gone(&tty, "paper: new");
    tty_type(&tty, ":effect #2 ask home_wallet\r");
    tty_expect(&tty, "y/z to answer");
    for (int i = 0; i < 200 && !strstr(tty_screen(&tty), "paper: new"); i++) {
        bool asked = strstr(tty_screen(&tty), "y/z to answer");

        decisions += asked;
        tty_type(&tty, asked ? "y" : ".");
        tty_drain(&tty, 15);
    }
    assert_true(decisions > 0);
    for (tty_drain(&tty, 50); strstr(tty_screen(&tty), "y/z to answer"); tty_drain(&tty, 100))
        tty_type(&tty, "y");
    tty_type(&tty, "n");
    tty_expect(&tty, "Monday, day 2");
    tty_type(&tty, "<");
    tty_expect(&tty, "Sunday, day 1");
    tty_back_out(&tty);
    tty_quit(&tty);
}

static int count_bought(const struct world *world)
{
    int bought = 0;

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        bought += object->def->price > 0 && lot_room(&world->scene->lot, object->at);
    return bought;
}

TEST(two_people_are_made_and_housed_and_live_a_day_in_under_150_keys)
{
    static const char *const steps[][2] = {
        {"c", "Type a name"},
        {"\r+Ann\033OA\033OC\033OA\033OC\r\r", "? help"},
        {"bKKr\rL\033OCjjjj\r", "Esc back to life"},
        {"hhhkkkobed\r\rllofridge\r\rhhhhotoilet\r\r", "Esc back to life"},
        {"\033", "? help"},
        {":wait 24h\r", "Mon 08:0"},
    };
    struct tty tty;
    size_t keys = 0;

    never_pause();
    tty = tty_start(xterm, "");
    tty_expect(&tty, "? other ways");
    tty_type(&tty, "?");
    tty_expect(&tty, "c create");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        tty_type(&tty, steps[i][0]);
        tty_expect(&tty, steps[i][1]);
        keys += strlen(steps[i][0]);
    }
    tty_hang_up(&tty);
    tty_finish(&tty);
    const struct world *world = open_save("home");

    assert_true(keys < 150);
    assert_int_equal(world_members(world)->count, 2);
    assert_string_equal(world_person(world, 2)->first, "Ann");
    assert_int_equal(world->scene->lot.rooms.count, 1);
    assert_int_equal(count_bought(world), 3);
}

TEST(one_key_skips_to_the_morning_paper)
{
    never_pause();
    struct tty tty = tty_new_game("");

    tty_type(&tty, ">");
    tty_expect(&tty, "Monday, day 2");
    tty_type(&tty, "\033");
    tty_expect(&tty, "08:00, day 2");
    tty_type(&tty, ">");
    tty_expect(&tty, "08:00, day 3");
    tty_type(&tty, "n");
    tty_expect(&tty, "Tuesday, day 3");
    tty_type(&tty, "\033");
    tty_expect(&tty, "Enter play");
    tty_quit(&tty);
}

TEST(the_end_of_a_dynasty_is_told_and_its_relations_are_offered_first)
{
    struct world *staged = start_town(shipped(), 4, 40);
    struct person *sister = stranger(staged), *mother = world_person(staged, sister->id + 1);

    people_add_parent(sister, mother);
    people_add_parent(world_person(staged, 1), mother);
    people_add_parent(world_person(staged, 2), mother);
    save_as(staged, "a");
    struct tty tty = tty_resume("--wizard");

    tty_type(&tty, ":effect #2 die hunger\r:effect #1 die hunger\r");
    tty_expect(&tty, "The light is out");
    tty_expect(&tty, "With no child to inherit");
    tty_expect(&tty, "Each scores for days lived");
    tty_type(&tty, "y");
    tty_expect(&tty, "Another household to play");
    tty_type(&tty, "\r");
    tty_expect(&tty, "? help");
    tty_quit(&tty);
    const struct world *world = open_save("a");
    int relations = 0;

    EACH (const person_id, id, *world_members(world))
        for (person_id founder = 1; founder <= 2; founder++)
            relations += kin_close(world, world_person(world, founder), world_person(world, *id));
    assert_true(relations > 0);
}

TEST(a_decision_that_is_put_off_is_marked_and_can_be_taken_up)
{
    struct tty tty = tty_new_game("--wizard");

    tty_type(&tty, ":effect #2 ask home_wallet\r");
    tty_expect(&tty, "a photograph of a spaniel");
    tty_back_out(&tty);
    tty_expect(&tty, "o decide");
    tty_type(&tty, "oy");
    tty_expect(&tty, "handed it in");
    tty_expect_gone(&tty, "o decide");
    tty_quit(&tty);
}

/* From the household's home, on the town map at its usual scale. */
static void move_cursor_to(const struct tty *tty, const struct world *world, home_id home)
{
    enum { COLUMN_METRES = 10, ROW_METRES = 20 };
    const struct position from = town_home(&world->town, world->player->home)->at,
                          to = town_home(&world->town, home)->at;
    const int across = to.x / COLUMN_METRES - from.x / COLUMN_METRES,
              down = to.y / ROW_METRES - from.y / ROW_METRES;

    for (int i = 0; i < abs(across); i++)
        tty_type(tty, across < 0 ? "h" : "l");
    for (int i = 0; i < abs(down); i++)
        tty_type(tty, down < 0 ? "k" : "j");
}

TEST(an_empty_home_is_looked_round_before_it_is_bought)
{
    struct tty tty = tty_new_game("--wizard");
    struct world *world = open_save("a");
    const home_id old = world->player->home;

    tty_type(&tty, ":effect #1 earn 20000\r");
    tty_expect(&tty, "effect has run");
    tty_type(&tty, "t");
    tty_expect(&tty, "Enter look");
    move_cursor_to(&tty, world, estate_nearest_empty(world));
    tty_expect(&tty, "Enter looks round it");
    tty_type(&tty, "\r");
    tty_expect(&tty, "EMPTY");
    tty_expect(&tty, "to rent it, you");
    tty_expect(&tty, "Kitchen, bedroom");
    tty_type(&tty, "\r");
    tty_expect(&tty, "Move to ");
    tty_type(&tty, "a");
    tty_expect(&tty, "The household has taken the lease");
    tty_quit(&tty);
    assert_int_not_equal(open_save("a")->player->home, old);
}

TEST(a_tall_screen_has_more_of_the_news)
{
    output_of("new a --seed 4 --population 600");
    struct tty tty = tty_resume("");

    tty_type(&tty, "n");
    tty_expect(&tty, "PORCHLIGHT");
    assert_null(strstr(tty_screen(&tty), "ALSO TODAY"));
    tty_resize(&tty, 100, 40);
    tty_expect(&tty, "ALSO TODAY");
    assert_null(strstr(tty_screen(&tty), "Space more"));
    tty_resize(&tty, 80, 24);
    tty_expect_gone(&tty, "ALSO TODAY");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(a_typed_wait_stops_for_danger)
{
    struct tty tty = tty_new_game("--wizard");

    tty_type(&tty, ":freewill off\r:set #1 need.hunger -70\r:wait 30d\r");
    tty_expect_gone(&tty, "Sun 08:00");
    tty_hang_up(&tty);
    tty_finish(&tty);
    assert_int_equal(world_members(open_save("a"))->count, 2);
    assert_true(open_save("a")->now < 3 * DAY);
}

TEST(a_resident_is_found_followed_and_protected_and_a_story_opens_its_people)
{
    struct world *world = start_town(shipped(), 4, 40);
    struct person *resident = stranger(world);

    free(resident->first);
    resident->first = mem_strdup("Quin");
    save_as(world, "a");
    struct tty tty = tty_resume("");

    tty_type(&tty, "tc");
    tty_expect(&tty, keep(text_format("%d residents", world->town.population)));
    tty_type(&tty, "\033");
    tty_expect(&tty, "/ find someone");
    tty_type(&tty, keep(text_format("/%s %s\r", resident->first, resident->last)));
    tty_expect(&tty, "f follow");
    tty_type(&tty, "fp");
    tty_expect(&tty, "Followed in");
    tty_expect(&tty, "Protected:");
    tty_hang_up(&tty);
    tty_finish(&tty);

    tty = tty_resume("");
    tty_type(&tty, "F");
    tty_expect(&tty, keep(text_format("The %s family", world_person(world, 1)->last)));
    tty_back_out(&tty);
    tty_type(&tty, "na");
    tty_expect(&tty, " that person");
    tty_type(&tty, "2");
    tty_expect(&tty, keep(text_format("%s %s, young adult", world_person(world, 2)->first,
                                      world_person(world, 2)->last)));
    tty_expect_gone(&tty, " that person");
    tty_hang_up(&tty);
    assert_int_equal(tty_finish(&tty), 0);
}

TEST(the_cursor_describes_and_a_refused_action_says_why)
{
    struct tty tty = tty_new_game("--wizard");
    struct point fridge = find(open_save("a"), "fridge")->at;

    tty_type(&tty, ":effect #1 pay funds\rHHHHHHHHHHHKKKK");
    for (int i = 0; i < fridge.x + fridge.y; i++)
        tty_type(&tty, i < fridge.x ? "\033OC" : "j");
    tty_expect(&tty, "Fridge.");
    tty_type(&tty, "\r");
    tty_expect(&tty, "groceries cost $12");
    tty_type(&tty, "a");
    tty_expect(&tty, "> Living on crackers");
    tty_type(&tty, "Z");
    tty_expect(&tty, "Press ? for");
    tty_quit(&tty);
}

TEST(a_conversation_is_steered_from_the_menu_and_read_in_the_strip)
{
    struct tty tty = tty_new_game("");

    tty_type(&tty, "fs");
    tty_expect(&tty, "Make small talk");
    tty_expect(&tty, "friendly    +");
    tty_type(&tty, "their day\r");
    tty_expect(&tty, "> Ask about their day");
    tty_type(&tty, ".");
    tty_expect(&tty, "With ");
    tty_expect(&tty, "Friendship +");
    tty_type(&tty, ":wait 80m\r");
    tty_expect(&tty, "At the door");
    tty_type(&tty, "s");
    tty_expect(&tty, "Ask them in");
    tty_type(&tty, "\r:wait 8m\rga");
    tty_expect(&tty, "Get a laugh");
    tty_back_out(&tty);
    tty_quit(&tty);
}

/* In the game and in its twin, leaving no decision open. */
static void pass_time(struct tty *tty, struct world *twin, const char *wait)
{
    script(twin, "%s", wait);
    tty_type(tty, keep(text_format(":%s\r", wait)));
    for (const struct person *asked; (asked = dilemma_waiting(twin)) != NULL;) {
        tty_expect(tty, "o decide");
        tty_type(tty, keep(text_format(":answer #%d 1\r", asked->id)));
        script(twin, "answer #%d 1", asked->id);
    }
    tty_expect_gone(tty, "o decide");
}

TEST(looking_at_every_screen_changes_nothing)
{
    never_pause();
    struct tty tty = tty_new_game("");
    struct world *expected = open_save("a");

    pass_time(&tty, expected, "wait 9h");
    for (int i = 1; i < COUNT_OF(tour); i++) {
        tty_type(&tty, tour[i][0]);
        tty_expect(&tty, tour[i][1]);
        tty_expect_gone(&tty, "? help");
        tty_back_out(&tty);
    }
    tty_type(&tty, "\t]][jj:wait 0s\r");
    tty_quit(&tty);
    assert_int_equal(save_hash(open_save("a")), save_hash(expected));
}

TEST(every_speed_plays_the_same_day_and_keys_answer)
{
    never_pause();
    for (int speed = 1; speed <= 3; speed += 2) {
        struct tty tty = tty_new_game(
            keep(text_format("--mod %s", write_mod("[settings clock]\nminute_ms = 10\n"))));
        struct world *expected = open_save("a");

        tty_type(&tty, speed == 1 ? "1" : "3");
        tty_expect_gone(&tty, "Sun 08");
        tty_type(&tty, " ");
        tty_expect(&tty, "PAUSED");
        tty_quit(&tty);
        const struct world *played = open_save("a");

        game_advance(expected, played->now);
        assert_int_equal(save_hash(played), save_hash(expected));
    }
}

TEST(a_signal_or_a_dropped_link_saves_on_any_screen)
{
    static const int endings[] = {SIGHUP, SIGTERM, SIGINT, 0};

    never_pause();
    for (int i = 0; i < COUNT_OF(tour) * COUNT_OF(endings); i++) {
        struct tty tty = tty_new_game("");
        struct world *expected = open_save("a");
        int ending = endings[i % COUNT_OF(endings)];

        pass_time(&tty, expected, "wait 19h");
        tty_expect(&tty, "Mon 03:00");
        tty_type(&tty, tour[i / COUNT_OF(endings)][0]);
        tty_expect(&tty, tour[i / COUNT_OF(endings)][1]);
        if (ending)
            kill(tty.pid, ending);
        else
            tty_hang_up(&tty);
        assert_int_equal(tty_finish(&tty), 0);
        assert_int_equal(save_hash(open_save("a")), save_hash(expected));
    }
}

TEST(rapid_resizes_end_on_the_same_screen)
{
    struct tty tty = tty_new_game("");
    struct pcg dice = test_dice(1, 1);

    tty_type(&tty, ":wait 1h\r");
    tty_expect(&tty, "Sun 09:00");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        tty_type(&tty, tour[i][0]);
        tty_expect(&tty, tour[i][1]);
        tty_drain(&tty, 100);
        const char *before = tty_screen(&tty);

        tty_resize(&tty, 300, 100);
        tty_resize(&tty, 1, 1);
        for (int j = 0; j < 25; j++) {
            int columns = 1 + pcg_below(&dice, 300);

            tty_resize(&tty, columns, 1 + pcg_below(&dice, 100));
            tty_drain(&tty, j % 3);
        }
        tty_resize(&tty, 40, 10);
        tty_expect(&tty, "has 40x10");
        tty_resize(&tty, 80, 24);
        tty_expect(&tty, before);
        tty_back_out(&tty);
    }
    tty_quit(&tty);
}

static long times_woken(pid_t pid)
{
    FILE *status = fopen(keep(text_format("/proc/%ld/status", (long)pid)), "r");
    char line[256];
    long switches = 0;

    assert_non_null(status);
    while (fgets(line, sizeof line, status))
        if (strstr(line, "ctxt_switches:"))
            switches += strtol(strchr(line, ':') + 1, NULL, 10);
    fclose(status);
    return switches;
}

TEST(paused_it_never_wakes_and_sends_nothing)
{
    struct tty tty = tty_new_game("");

    tty_type(&tty, "1");
    tty_expect(&tty, "Sun 08:01");
    tty_type(&tty, " ");
    tty_expect(&tty, "Space run");
    tty_drain(&tty, 200);
    size_t bytes = tty.bytes;
    long woken = times_woken(tty.pid);

    tty_drain(&tty, 1000);
    assert_int_equal(tty.bytes, bytes);
    assert_int_equal(times_woken(tty.pid), woken);
    tty_quit(&tty);
}

TEST(ascii_mode_and_odd_terminals_work)
{
    struct tty tty = tty_new_game("--ascii --wizard");

    tty_type(&tty, ":effect #1 say \"{name} waved.\"\r");
    tty_expect(&tty, "waved.");
    tty_expect(&tty, "+---");
    assert_int_equal(tty.high_bytes, 0);
    tty_quit(&tty);

    tty = tty_start("no-such-terminal", "");
    tty_expect(&tty, "treated as an xterm");
    tty_quit(&tty);
    tty = tty_start("dumb", "");
    tty_expect(&tty, "needs a full-screen terminal");
    assert_int_equal(tty_finish(&tty), 1);
}

TEST(a_newcomers_first_day_says_nothing_of_skills_moods_or_decisions)
{
    struct tty tty = tty_start(xterm, "");

    tty_expect(&tty, "Enter move in");
    assert_null(strstr(tty_screen(&tty), "reroll"));
    tty_type(&tty, "\r");
    tty_expect(&tty, "Press o to find");
    assert_null(strstr(tty_screen(&tty), "08:00"));
    assert_null(strchr(tty_screen(&tty), '$'));
    tty_type(&tty, " ");
    tty_expect(&tty, "Space stop");
    tty_type(&tty, "o");
    tty_expect(&tty, "Situations vacant");
    assert_null(strstr(tty_screen(&tty), "Charisma"));
    tty_type(&tty, "b");
    tty_expect(&tty, "is the new");
    tty_type(&tty, ">");
    tty_expect(&tty, "Monday, day 2");
    tty_type(&tty, "\033");
    tty_expect(&tty, "Open matters");
    tty_quit(&tty);
}

int screen_tests(void)
{
    const struct CMUnitTest screen[] = {
        CASE(one_key_starts_a_game_and_none_resumes_it),
        CASE(a_day_is_played_through_to_the_paper),
        CASE(two_people_are_made_and_housed_and_live_a_day_in_under_150_keys),
        CASE(one_key_skips_to_the_morning_paper),
        CASE(the_end_of_a_dynasty_is_told_and_its_relations_are_offered_first),
        CASE(a_decision_that_is_put_off_is_marked_and_can_be_taken_up),
        CASE(an_empty_home_is_looked_round_before_it_is_bought),
        CASE(a_tall_screen_has_more_of_the_news),
        CASE(a_typed_wait_stops_for_danger),
        CASE(a_resident_is_found_followed_and_protected_and_a_story_opens_its_people),
        CASE(the_cursor_describes_and_a_refused_action_says_why),
        CASE(a_conversation_is_steered_from_the_menu_and_read_in_the_strip),
        CASE(looking_at_every_screen_changes_nothing),
        CASE(every_speed_plays_the_same_day_and_keys_answer),
        CASE(a_signal_or_a_dropped_link_saves_on_any_screen),
        CASE(rapid_resizes_end_on_the_same_screen),
        CASE(paused_it_never_wakes_and_sends_nothing),
        CASE(ascii_mode_and_odd_terminals_work),
        CASE(a_newcomers_first_day_says_nothing_of_skills_moods_or_decisions),
    };

    return cmocka_run_group_tests(screen, NULL, NULL);
}
