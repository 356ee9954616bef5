/* A sitting: the card, days that pass in real time, and a screen that loses nothing. */
#include "base/utf8.h"
#include "command/command.h"
#include "command/journal.h"
#include "household/schemes.h"
#include "money/business.h"
#include "motive/moves.h"
#include "person/age.h"
#include "person/bonds.h"
#include "program.h"
#include "support.h"
#include "town/homes.h"
#include "ui/app.h"
#include "ui/menu.h"
#include "ui/pager.h"
#include "view/makers.h"
#include "view/screens.h"

static void pretend_away(const char *name, int seconds)
{
    struct store store;

    assert_true(store_open(&store, scratch(""), name, NULL));

    struct world *world = journal_open(&store, shipped(), NULL);

    assert_non_null(world);
    world->real_days.last_night -= seconds * INT64_C(1000);
    assert_true(store_save(&store, world, NULL));
    world_free(world);
    store_close(&store);
}

TEST(log_catches_up_three_days_at_most_and_only_with_a_day_length)
{
    output_of("new a --seed 3 --population 40 --day-length 1h");
    output_of("new b --seed 3 --population 40");
    assert_has(output_of("log a"), "day 1");
    pretend_away("a", 3600 + 1800);
    assert_has(output_of("log a"), "day 2");
    pretend_away("a", 1801); /* the night keeps its hour */
    assert_has(output_of("log a"), "day 3");
    pretend_away("a", 30 * 24 * 3600);
    pretend_away("b", 30 * 24 * 3600);
    assert_has(output_of("log a"), "day 6");
    assert_has(output_of("log a"), "day 6");
    assert_has(output_of("log b"), "day 1");

    const struct world *world = open_save("a");

    assert_int_equal(world->now, 5 * DAY + world->began);
    assert_int_equal(world_person(world, 1)->held, 5 * DAY);
    assert_fails(run_program("", "new c --day-length 0s"), 2, "from 1s to 30d");
}

TEST(a_clock_set_back_and_two_commands_at_once_live_no_day_twice)
{
    output_of("new a --seed 3 --population 40 --day-length 1h");
    pretend_away("a", -5 * 3600);
    assert_has(output_of("log a"), "day 1");
    pretend_away("a", 7 * 3600 + 60);

    pid_t first = start_program("", write_file("first", ""), "log a"),
          second = start_program("", write_file("second", ""), "log a");

    assert_int_equal(await_program(first).status, 0);
    assert_int_equal(await_program(second).status, 0);
    assert_has(read_file(scratch("first")), "day 3");
    assert_has(read_file(scratch("second")), "day 3");
    assert_int_equal(chronicle_latest(&open_save("a")->chronicle), 3);
}

TEST(a_day_is_played_from_the_card_which_is_left_on_the_shells_screen)
{
    struct world *world =
        start_as(shipped(), (struct game_plan){.seed = 3, .population = 100, .calm = 100});

    hush(world);
    script(world, "wait 1h");
    save_as(world, "a");
    assert_true(schemes_waiting(world) > 0);

    struct tty tty = tty_start("xterm-256color", "play a");

    tty_expect(&tty, "SUNDAY MORNING at");
    tty_type(&tty, "n");
    tty_expect(&tty, "w write");
    tty_type(&tty, "@");
    tty_expect(&tty, "Named here");
    tty_type(&tty, "a");
    tty_expect(&tty, "A life in");
    for (int i = 0; i < 2; i++) {
        tty_type(&tty, "\033");
        tty_expect(&tty, i ? "Enter play" : "w write");
    }
    tty_type(&tty, "C");
    tty_expect(&tty, "l by-laws");
    tty_type(&tty, "\033");
    tty_expect(&tty, "Enter play");
    tty_type(&tty, "1");
    tty_expect(&tty, "With no answer");
    tty_type(&tty, "2");
    tty_expect(&tty, "Since then");
    tty_type(&tty, ">");
    tty_expect(&tty, "MONDAY MORNING at");
    tty_type(&tty, "q");
    tty_expect_gone(&tty, "Enter play");
    tty_expect(&tty, "MONDAY MORNING at");
    assert_int_equal(tty_finish(&tty), 0);
}

/* Every view that links lead to, each maker a few times over. */
struct walk {
    struct viewer viewer;
    VEC(struct view_link) seen;
    void (*look)(struct walk *walk, const struct view *view);
    struct app *app;
    struct text commands;
    bool thorough; /* starts afresh from each screen */
};

static void walk_from(struct walk *walk, struct view_link link)
{
    enum { EACH_MAKER = 3 };
    int times = 0;

    EACH (const struct view_link, seen, walk->seen)
        times += seen->make != link.make ? 0 : seen->subject == link.subject ? EACH_MAKER : 1;
    if (!link.make || times >= EACH_MAKER)
        return;
    VEC_PUSH(walk->seen, link);

    struct view view = view_make(&walk->viewer, link);

    walk->look(walk, &view);
    EACH (const struct view_item, item, view.items) {
        const person_id selected = walk->viewer.selected;

        walk->viewer.selected = item->selects ? item->selects : selected;
        if (!item->refused)
            walk_from(walk, item->link);
        walk->viewer.selected = selected;
    }
    view_free(&view);
}

static void walk_all(struct walk *walk, struct world *world)
{
    walk->viewer.world = world;
    walk->viewer.selected = 1;
    walk->seen.count = 0;
    for (const struct screen *screen = screens; screen->name; screen++) {
        walk->seen.count = walk->thorough ? 0 : walk->seen.count;
        walk_from(walk, (struct view_link){screen->make, 0});
    }
    walk_from(walk, (struct view_link){decision_page, 1});
    EACH_BUSINESS (business, &world->town)
        if (business_is_ours(world, business))
            walk->seen.count = 0,
            walk_from(walk,
                      (struct view_link){business_page, town_business_id(&world->town, business)});
}

/* A household with a finger in every pie. */
static struct world *busy_household(void)
{
    struct world *world =
        start_as(shipped(), (struct game_plan){.seed = 3, .population = 200, .calm = 100});
    struct person *self = world_person(world, 1);

    game_set_safe(world, true);
    script(world, "wait 2d");
    game_set_safe(world, false);
    struct person *friend = stranger(world);

    bonds_preset(world, bonds_meet(world, self, friend), TRACK_FRIENDSHIP, FIXED(70));
    script(world,
           "effect #1 earn 90000; found #1 cafe; lend #1 100 #%d; borrow #1 100; effect #1 ask "
           "work_course",
           friend->id);
    world->town.council.seats[SEAT_MAYOR] = 1;
    return world;
}

static const char *screen_text(void)
{
    struct text text = {0};

    for (int y = 0; y < LINES; y++) {
        wchar_t row[SCREEN_COLUMNS_MIN + 1] = {0};

        mvinnwstr(y, 0, row, SCREEN_COLUMNS_MIN);
        for (const wchar_t *at = row; *at; at++)
            utf8_add_character(&text, (int)*at);
        text_add(&text, " ");
    }
    return keep(text_take(&text));
}

static void assert_shows(const char *screen, const char *words)
{
    for (const char *word = words + strspn(words, " "); *word; word += strspn(word, " ")) {
        const char *whole = keep(mem_strndup(word, strcspn(word, " ")));

        if (!strstr(screen, whole))
            fail_msg("'%s' of '%s' is not on: %s", whole, words, screen);
        word += strlen(whole);
    }
}

static void look_on_screen(struct walk *walk, const struct view *view)
{
    enum { ITEMS_TRIED = 12, ROWS_SURELY_SHOWN = SCREEN_ROWS_MIN - 4 };

    for (int top = 0; top < view->page.lines.count && view->notice.length == 0;
         top += ROWS_SURELY_SHOWN) {
        erase();
        pager_draw(walk->app, view, top);

        const char *screen = screen_text();

        assert_null(strstr(strrchr(screen, ' ') - SCREEN_COLUMNS_MIN, ".."));
        for (int i = top; i < MIN(view->page.lines.count, top + ROWS_SURELY_SHOWN); i++)
            assert_shows(screen, view->page.lines.items[i].text);
    }
    for (int i = 0; view->page.lines.count == 0 && i < MIN(view->items.count, ITEMS_TRIED); i++) {
        if (view->items.items[i].key || view->items.items[i].unlisted)
            continue;
        erase();
        menu_draw(walk->app, view, &view->items.items[i]);
        assert_shows(screen_text(),
                     keep(text_format("%s %s %s %s", text_str(&view->title), text_str(&view->about),
                                      view->items.items[i].label, view->items.items[i].detail)));
    }
}

TEST(no_view_loses_text_at_80_by_24_with_long_and_wide_names)
{
    struct world *world = busy_household();
    struct keymap keys;
    FILE *nowhere = fopen("/dev/null", "r+");
    struct app app = {.term = {.screen = newterm("xterm-256color", nowhere, nowhere), .utf8 = true},
                      .world = world,
                      .selected = 1};
    struct walk walk = {{.keys = &keys,
                         .folder = scratch(""),
                         .width = PAGE_WIDTH,
                         .rows = SCREEN_ROWS_MIN,
                         .keyed = true},
                        .look = look_on_screen,
                        .app = &app};

    resize_term(SCREEN_ROWS_MIN, SCREEN_COLUMNS_MIN);
    screens_bind(&keys, true);
    EACH_PTR (struct person, person, world->town.residents) {
        free(person->first);
        free(person->last);
        person->first = mem_strdup(
            person->id % 2 ? "Wolfeschlegelsteinha"
                           : "\u5c71\u7530\u592a\u90ce\u5de6\u885b\u9580\u4e4b\u52a9\u4e38");
        person->last = mem_strdup("Featherstonehaugh-Li");
    }
    script(world, "wait 1d");
    walk_all(&walk, world);
    endwin();
    delscreen(app.term.screen);
    fclose(nowhere);
    VEC_FREE(walk.seen);
}

static void look_in_lines(struct walk *walk, const struct view *view)
{
    EACH (const struct view_item, item, view->items) {
        if (strchr(item->label, '_') || strchr(item->detail, '_'))
            fail_msg("an id in: %s: %s", item->label, item->detail);
        if (item->command)
            text_addf(&walk->commands, " %.*s ", (int)strcspn(item->command, " "), item->command);
    }
}

/* Gives the household a job, a trouble, an aim, an old head, a house to let, a hand in its shop,
 * someone to follow and a move that is waiting. */
static void branch_out(struct world *world)
{
    struct pcg dice = test_dice(1, 1);

    script(world, "answer #1 2");
    town_convey(&world->town, town_home(&world->town, homes_draw_ready(world, &dice)), 1);
    VEC_PUSH(world->player->projects,
             (struct project){def(world, "project", "dry_rot"), 2,
                              .until = clock_day(world->now) + 9, .price = 50});
    VEC_PUSH(world->player->projects, (struct project){def(world, "project", "aim_the_town_clock"),
                                                       1, .until = clock_day(world->now) + 9});
    world_person(world, 1)->born =
        world->now - age_of_stage(world, world->tuning->stages.count) * 4 / 5;
    if (!world_person(world, 1)->job.career)
        script(world, "job #1 kitchen");
    moves_intend(world, &(struct intent){def(world, "move", "volunteer"), .actor = 1}, NULL);
    EACH_PTR (const struct person, person, world->town.residents) {
        if (world_is_ours(world, person))
            continue;
        command_run(world, world->player, keep(text_format("follow #%d", person->id)), false, NULL);
        command_run(world, world->player, keep(text_format("hire ours #%d", person->id)), false,
                    NULL);
    }
}

TEST(every_command_can_be_reached_through_line_modes_menus)
{
    /* A language model's client sends these. */
    static const char for_a_model[] = " say respond reply muse wish habit counsel ";
    struct world *world = busy_household();
    struct keymap keys;
    struct walk walk = {{.keys = &keys, .folder = scratch(""), .width = PAGE_WIDTH},
                        .look = look_in_lines,
                        .thorough = true};
    struct text missing = {0};

    screens_bind(&keys, false);
    walk_all(&walk, world);
    branch_out(world);
    walk_all(&walk, world);
    for (int step = 0; step < 200 && !strstr(walk.commands.data, " greet "); step++) {
        script(world, "wait 10m");
        walk.seen.count = 0;
        walk_from(&walk, (struct view_link){talk_people_menu, 0});
    }
    while (!schemes_is_free(world, world_person(world, 1), NULL))
        script(world, "wait 1h");
    world_focus_on(world, 1);
    const person_id guest = bring_in(world, "Cy")->id;

    bonds_meet(world, world_person(world, 1), world_person(world, guest));
    script(world, "freewill off; do #1 chat #%d", guest);
    for (int step = 0; step < 120 && !strstr(walk.commands.data, " ask "); step++) {
        script(world, "wait 1m");
        walk.seen.count = 0;
        walk_from(&walk, (struct view_link){socials_menu, guest});
    }
    for (const struct command *const *table = command_tables; *table; table++) {
        for (const struct command *command = *table; command->name; command++) {
            const char *word = keep(text_format(" %s ", command->name));

            if (command->only != ONLY_SHARED && !strstr(for_a_model, word) &&
                !strstr(text_str(&walk.commands), word))
                text_add(&missing, word);
        }
    }
    VEC_FREE(walk.seen);
    text_free(&walk.commands);
    assert_string_equal(keep(text_take(&missing)), "");
}

TEST(line_mode_buys_by_numbers_and_asks_for_words)
{
    output_of("new a --seed 3 --population 40");
    assert_int_equal(run_program("effect #1 earn 5000\n", "--wizard run a --script -").status, 0);

    const int objects = world_home_lot(open_save("a"))->objects.count;
    const char *out = run_program("build\n1\n1\n1\ngame\n1\n4\n90m\n", "--line play a").out;

    assert_has(out, "SUNDAY MORNING at");
    assert_has(out, "A length, such as");
    assert_int_equal(world_home_lot(open_save("a"))->objects.count, objects + 1);
    assert_int_equal(open_save("a")->real_days.length, 90 * 60);
}

/* Saves a game on day 6, in which Ann has owed someone a kindness since a day. Returns its line. */
static const char *save_grateful(int since)
{
    struct world *world = start(shipped(), 3);

    game_set_safe(world, true);
    script(world, "wait 5d");
    game_set_safe(world, false);

    const struct person *helper = stranger(world);
    const char *line = keep(text_format("%s a kindness", helper->last));
    struct person *self = world_person(world, 1);

    world->player->projects.count = self->motives.count = 0;
    while (world->town.intrigue.plans.count > 0)
        moves_withdraw(world, world->town.intrigue.plans.items);
    VEC_PUSH(self->motives,
             (struct motive){def(world, "motive", "gratitude"), helper->id, 90, since, 200,
                             .cause = chronicle_last(&world->chronicle)});
    save_as(world, "a");
    return line;
}

TEST(an_old_debt_of_thanks_leaves_the_card_but_stays_among_the_matters)
{
    const char *line = save_grateful(6);

    assert_has(output_of("page a card"), line);
    line = save_grateful(1);
    assert_null(strstr(output_of("page a card"), line));
    assert_has(output_of("page a matters"), line);
}

static struct tty with_a_decision_at_ten(void)
{
    const char *mod =
        write_mod("[happening wallet_at_ten]\nwhen = hour >= 10 and hour < 11 and householder\n"
                  "anytime = yes\ndo = ask home_wallet\n");

    return tty_new_game(keep(text_format("--mod %s play a", mod)));
}

TEST(a_goodnight_goes_on_to_the_morning_once_its_decision_is_made)
{
    struct tty tty = with_a_decision_at_ten();

    tty_type(&tty, ">");
    tty_expect(&tty, "y/z to answer");
    for (int i = 0; i < 100 && !strstr(tty_screen(&tty), "Monday, day 2"); i++) {
        tty_type(&tty, strstr(tty_screen(&tty), "y/z to answer") ? "y" : "");
        tty_drain(&tty, 100);
    }
    tty_expect(&tty, "Monday, day 2");
    tty_hang_up(&tty);
    tty_finish(&tty);
}

TEST(the_card_keeps_what_lasts_and_drops_what_has_passed)
{
    struct world *world = start(shipped(), 3);

    world_say(world, TONE_NEWS, "The piano is gone.");
    world_weigh_last(world, WEIGHT_LASTING);
    for (int i = 0; i < 10; i++)
        world_say(world, TONE_NEWS, "Small thing %d.", i);
    world_say(world, TONE_ALARM, "Somebody is at the gate.");
    world_weigh_last(world, WEIGHT_PASSING);
    script(world, "wait 70m");
    save_as(world, "a");
    assert_has(output_of("page a card"), "The piano is gone.");
    assert_null(strstr(output_of("page a card"), "Somebody is at the gate"));
    assert_has(output_of("page a card"), "10. Read the paper");
}

TEST(harm_is_offered_only_with_cause_or_on_asking)
{
    struct world *world = start(shipped(), 3);
    struct person *neighbour = stranger(world);

    bonds_meet(world, world_person(world, 1), neighbour);
    struct view view = view_make(&(struct viewer){world, .selected = 1, .width = 80},
                                 (struct view_link){moves_menu, neighbour->id});

    EACH (const struct view_item, item, view.items)
        assert_false(item->move && item->move->foul);
    assert_string_equal(view.items.items[view.items.count - 2].label, "Something underhand");
    view_free(&view);
}

TEST(in_line_mode_too_a_goodnight_goes_on_once_its_decision_is_made)
{
    const char *mod = write_mod("[happening wallet_at_ten]\nwhen = day == 1 and hour == 10 and "
                                "householder\nanytime = yes\ndo = ask home_wallet\n");

    output_of(keep(text_format("--mod %s new a --seed 4 --population 40 --hazards 0", mod)));
    const char *out =
        run_program("goodnight\n1\n1\n1\n1\n", keep(text_format("--mod %s --line play a", mod)))
            .out;

    assert_has(out, "a spaniel");
    assert_null(strstr(out, "Welcome visit:"));
    assert_has(out, "MONDAY MORNING");
}

TEST(a_feud_is_offered_peace_or_war_and_each_lie_once)
{
    struct world *world = start(shipped(), 3);
    struct person *enemy = stranger(world);
    const struct viewer viewer = {world, .selected = 1, .width = 80};
    int met = 0, lies = 0;

    EACH_PTR (struct person, person, world->town.residents) {
        if (world_plays(world, person) || (person != enemy && met++ >= 8))
            continue;
        script(world, "effect #1,#%d friendship large_gain", person->id);
        free(person == enemy ? NULL : person->first);
        person->first = person == enemy ? person->first : mem_strdup(enemy->first);
        if (person == enemy) {
            free(enemy->last);
            enemy->last = mem_strdup("Quarrelson");
        }
    }
    VEC_PUSH(enemy->motives,
             (struct motive){def(world, "motive", "grudge"), 1, 80, 1, .until = 60});
    struct view view = view_make(&viewer, (struct view_link){moves_menu, enemy->id});
    struct view foul = view_make(&viewer, view.items.items[view.items.count - 2].link);

    EACH (const struct view_item, item, view.items)
        assert_true(item->move != def(world, "move", "share_beans") &&
                    item->move != def(world, "move", "clear_gutter"));
    assert_true(view.items.items[view.items.count - 3].move->foul);
    EACH (const struct view_item, item, foul.items) {
        if (item->move != def(world, "move", "lie_about_letters"))
            continue;
        assert_has(item->label, enemy->last);
        lies++;
    }
    assert_int_equal(lies, 1);
    view_free(&foul);
    view_free(&view);
}

TEST(a_decision_that_is_put_off_in_a_skip_is_not_asked_again_at_once)
{
    struct tty tty = with_a_decision_at_ten();

    tty_type(&tty, ">");
    tty_expect(&tty, "y/z to answer");
    tty_type(&tty, "\033");
    tty_expect_gone(&tty, "y/z to answer");
    tty_expect(&tty, "The decision will wait");
    tty_quit(&tty);
}

TEST(bad_news_in_the_last_hour_waits_for_the_card_and_earlier_news_still_ends_on_it)
{
    const char *mod = write_mod(NO_PLOTS "[happening bad_news]\nanytime = yes\nwhen = day == 2 and "
                                         "householder and (hour == 4 or hour == 7)\n"
                                         "do = warn \"The gate is off its hinges, at {hour}.\"\n");

    output_of(keep(text_format("--mod %s new a --seed 4 --population 40 --hazards 0", mod)));
    struct tty tty = tty_resume(keep(text_format("--mod %s", mod)));

    tty_type(&tty, ":wait 19h\r>");
    tty_expect(&tty, "hinges, at 4");
    tty_type(&tty, ">");
    tty_expect(&tty, "MONDAY MORNING");
    tty_expect(&tty, "hinges, at 7");
    tty_hang_up(&tty);
    tty_finish(&tty);
}

TEST(the_card_shows_an_order_until_it_has_been_carried_out)
{
    output_of("new a --seed 4 --population 40 --hazards 0");
    assert_null(strstr(output_of("page a card"), "Orders"));
    assert_string_equal(run_program("do #1 go_running\n", "run a --script -").err, "");
    assert_has(output_of("page a card"), "Orders");
    assert_string_equal(run_program("wait 5h\n", "run a --script -").err, "");
    assert_null(strstr(output_of("page a card"), "Orders"));
}

int sitting_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(log_catches_up_three_days_at_most_and_only_with_a_day_length),
        CASE(a_clock_set_back_and_two_commands_at_once_live_no_day_twice),
        CASE(a_day_is_played_from_the_card_which_is_left_on_the_shells_screen),
        CASE(no_view_loses_text_at_80_by_24_with_long_and_wide_names),
        CASE(every_command_can_be_reached_through_line_modes_menus),
        CASE(line_mode_buys_by_numbers_and_asks_for_words),
        CASE(an_old_debt_of_thanks_leaves_the_card_but_stays_among_the_matters),
        CASE(a_goodnight_goes_on_to_the_morning_once_its_decision_is_made),
        CASE(the_card_keeps_what_lasts_and_drops_what_has_passed),
        CASE(harm_is_offered_only_with_cause_or_on_asking),
        CASE(in_line_mode_too_a_goodnight_goes_on_once_its_decision_is_made),
        CASE(a_feud_is_offered_peace_or_war_and_each_lie_once),
        CASE(a_decision_that_is_put_off_in_a_skip_is_not_asked_again_at_once),
        CASE(bad_news_in_the_last_hour_waits_for_the_card_and_earlier_news_still_ends_on_it),
        CASE(the_card_shows_an_order_until_it_has_been_carried_out),
    };

    return cmocka_run_group_tests_name("sitting", tests, NULL, NULL);
}
