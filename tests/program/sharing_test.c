/* A shared town: joining it, its nights, and what each player may touch. tests/hosting.sh puts a
 * real sshd in front. */
#include "shared_town.h"

#include "command/journal.h"
#include "game/players.h"
#include "household/dilemma.h"
#include "household/projects.h"
#include "money/debts.h"
#include "motive/moves.h"
#include "person/age.h"
#include "town/homes.h"
#include "town/life.h"
#include "view/screens.h"
#include "world/ledger.h"
#include <sys/wait.h>

static const char *lead_for(const char *player)
{
    const char *paper = strstr(read_as(player, "log town --format json"), "\"stories\"");

    assert_non_null(paper);
    return keep(text_format("%.*s", (int)strcspn(paper, "}"), paper));
}

TEST(eight_players_act_at_once_for_six_days_and_wake_to_one_paper)
{
    enum { PLAYERS = 8, DAYS = 6, DEEDS = 3 };
    pid_t pids[PLAYERS];
    int status;

    found(PLAYERS);
    for (int day = 0; day < DAYS; day++) {
        const struct world *world = open_save("town");
        const int last = day % PLAYERS, edition = chronicle_latest(&world->chronicle);

        for (int seat = 0; seat < PLAYERS; seat++) {
            struct text lines = {0};

            for (int i = 0; i < DEEDS; i++)
                text_addf(&lines, "effect #%d record note_kept\nwait %dm\n", head_of(world, seat),
                          20 + 7 * seat);
            text_add(&lines, seat == last ? "" : "goodnight\n");
            pids[seat] =
                start_program("", NULL,
                              keep(text_format("--player p%d --wizard run town --script %s", seat,
                                               write_file(name_of(seat), text_str(&lines)))));
            text_free(&lines);
        }
        for (int seat = 0; seat < PLAYERS; seat++)
            assert_true(waitpid(pids[seat], &status, 0) > 0 && status == 0);
        assert_int_equal(latest_edition(), edition);
        must(name_of(last), "goodnight\n");
        assert_int_equal(latest_edition(), edition + 1);
        assert_string_equal(lead_for(name_of(last)), lead_for(name_of(last + 1)));
    }

    struct world *world = open_save("town");

    for (int seat = 1; seat < PLAYERS; seat++)
        assert_string_equal(lead_for("p0"), lead_for(name_of(seat)));
    assert_int_equal(count_in(output_of("dump town"), "\"note_kept\""), PLAYERS * DAYS * DEEDS);
    assert_town_sound(world);
    output_of("verify town");
}

TEST(nobody_commands_another_players_people_or_reads_their_notes)
{
    static const char *const orders[] = {"name #%d Thief\n", "job #%d quit\n", "cancel #%d\n",
                                         "notice #%d Gone away\n", "borrow #%d 100\n"};
    static const char *const readings[] = {"show town --json",       "options town --json",
                                           "log town --last 3",      "page town matters",
                                           "log town --format html", "log town --format json",
                                           "log town --format atom"};

    found(3);

    const struct world *world = open_save("town");

    for (int i = 0; i < COUNT_OF(orders); i++)
        assert_int_equal(
            as("p0", "run town --script -", keep(text_format(orders[i], head_of(world, 1)))).status,
            1);
    must("p0", keep(text_format("note #%d #%d Swordfish at <noon>\n", head_of(world, 0),
                                head_of(world, 1))));
    assert_int_equal(order("p2", keep(text_format("note #%d #%d a\033[2Jb\n", head_of(world, 2),
                                                  head_of(world, 1))))
                         .status,
                     1);
    assert_has(as("p1", "play town --line", "matters\n1\nmatters\n2\nmatters\n3\n").out,
               "Swordfish at <noon>");
    for (int seat = 0; seat < 3; seat++)
        must(name_of(seat), "goodnight\n");
    for (int i = 0; i < COUNT_OF(readings); i++)
        assert_null(strstr(read_as("p2", readings[i]), "Swordfish"));
    assert_null(
        strstr(read_as("p2", keep(text_format("who town #%d", head_of(world, 1)))), "Swordfish"));
    assert_fails(as("stranger", "run town --script -", "wait 1m\n"), 1, "join");
}

TEST(the_founder_closes_the_town_and_removes_a_player_whose_people_stay)
{
    found(3);

    const person_id head = head_of(open_save("town"), 1);

    assert_has(order("p1", "admit off\n").err, "founder");
    must("p0", "admit off\n");
    assert_fails(as("late", "join town", ""), 1, "closed");
    assert_fails(as("p2", "remove town p1", ""), 1, "founder");
    read_as("p0", "remove town p1");
    read_as("p0", "leave town");

    struct world *world = open_save("town");

    assert_int_equal(world->players.count, 1);
    assert_true(seat_of(world, 0)->founder);
    assert_int_not_equal(world_person(world, head)->household, 0);
    assert_town_sound(world);
}

TEST(a_household_file_brings_no_fortune)
{
    found(1);
    read_as("rich",
            keep(text_format("join town --household %s",
                             write_file("rich.ini",
                                        "[household rich]\nfunds = 900000\n[person a]\nname = "
                                        "Ada\nstage = adult\n"))));

    const struct world *world = open_save("town");

    assert_in_range(funds_of(world, 1), 1, world->start->funds);
    assert_town_sound(world);
}

TEST(one_who_missed_the_night_is_not_waited_for_until_they_return)
{
    struct store store;

    found(2);
    must("p0", "daylength 1h\ngoodnight\n");

    const int edition = latest_edition();

    assert_true(store_open(&store, scratch(""), "town", NULL));

    struct world *world = journal_open(&store, shipped(), NULL);

    world->real_days.last_night -= INT64_C(61) * 60 * 1000;
    assert_true(journal_attend(&store, world, NULL) && journal_catch_up(&store, world, NULL));
    world_free(world);
    store_close(&store);
    assert_int_equal(latest_edition(), edition + 1);
    must("p0", "goodnight\n");
    assert_int_equal(latest_edition(), edition + 2);
    must("p1", "wait 1m\n");
    assert_has(order("p0", "goodnight\n").out, "p1");
    assert_int_equal(latest_edition(), edition + 2);
}

TEST(the_screen_says_who_is_awaited_and_goes_on_when_night_comes)
{
    found(2);
    never_pause();

    struct tty tty = tty_resume("--player p0 play town");

    tty_type(&tty, ":goodnight\r");
    tty_expect(&tty, "aiting for p1");
    assert_fails(as("p1", keep(text_format("--mod %s run town --days 1", write_mod(NO_PLOTS))), ""),
                 1, "other mods");
    must("p1", "goodnight\n");
    tty_expect(&tty, "MONDAY MORNING");
    tty_type(&tty, "\r:goodnight\r");
    tty_expect(&tty, "night is waiting");
    tty_type(&tty, "d");
    tty_expect(&tty, "Waiting for p1");
    must("p1", "goodnight\n");
    tty_expect(&tty, "TUESDAY MORNING");
    tty_hang_up(&tty);
    tty_finish(&tty);
    output_of("verify town");
}

TEST(a_bare_connection_opens_the_lobby_and_leads_into_a_town)
{
    const char *host = keep(text_format("--hosted --commons %s", scratch("commons")));

    output_of(keep(text_format("%s --player ada new elm --shared --seed 4 --population 40", host)));

    struct tty tty = tty_start("xterm-256color", keep(text_format("%s --player ada", host)));

    tty_expect(&tty, "a Play elm");
    tty_type(&tty, "a");
    tty_expect(&tty, "tomorrow's paper");
    tty_hang_up(&tty);
    assert_true(tty_finish(&tty) >= 0);
}

TEST(no_decision_is_about_another_players_people)
{
    found(2);

    struct world *world = open_save("town");
    struct pcg dice = test_dice(1, 1);
    struct person *self = world_person(world, head_of(world, 0));
    int about_someone = 0;

    world_focus_player(world, world->players.items[0]);
    for (int i = 0; i < 500; i++) {
        self->question = (struct question){0};
        world->player->askings.count = 0;
        dilemma_come_up(&(struct scope){world, self->id, .dice = &dice});
        about_someone += self->question.other != 0;
        assert_int_not_equal(self->question.other, head_of(world, 1));
    }
    assert_true(about_someone > 0);
}

TEST(a_reader_under_other_mods_is_not_let_follow_the_town)
{
    struct store store;
    struct text why = {0};

    found(1);
    assert_true(store_open(&store, scratch(""), "town", NULL));

    struct world *world = journal_open(&store, shipped(), NULL);

    assert_string_equal(as("p0",
                           keep(text_format("--mod %s run town --script -", write_mod(NO_PLOTS))),
                           "wait 1m\n")
                            .err,
                        "");
    assert_false(journal_follow(&store, world, &why));
    assert_has(keep(text_take(&why)), "other mods");
    world_free(world);
    store_close(&store);
}

TEST(the_save_stays_sound_whenever_players_come_and_go)
{
    enum { SEATS = 4 };
    struct pcg dice = test_dice(9, 1);
    bool seated[SEATS] = {true};

    found(1);
    for (int step = 0; step < sized(30, 300); step++) {
        const int seat = pcg_below(&dice, SEATS), choice = pcg_below(&dice, 6);

        if (!seated[seat]) {
            seated[seat] = as(name_of(seat), "join town", "").status == 0;
        } else if (choice == 0) {
            order(name_of(seat), "goodnight\n");
        } else {
            order(name_of(seat), keep(text_format("wait %dm\n", 1 + pcg_below(&dice, 600))));
            seated[seat] = choice > 2;
            if (!seated[seat])
                read_as(name_of(seat), "leave town");
        }
        assert_town_sound(open_save("town"));
    }
    output_of("verify town");
}

TEST(one_who_leaves_and_joins_again_has_the_same_household_and_its_debts)
{
    found(2);
    const person_id head = head_of(open_save("town"), 1);

    must("p1", keep(text_format("borrow #%d 200\n", head)));
    read_as("p1", "leave town");
    read_as("P1", "join town");
    struct world *world = open_save("town");

    assert_int_equal(head_of(world, 1), head);
    assert_non_null(debts_between(world, OWNER_BANK, head));
    assert_sound(world);
}

TEST(tenants_in_one_town_start_with_the_same_money)
{
    read_as("p0", "new town --shared --seed 4 --population 80");
    read_as("p1", "join town");
    read_as("p2", "join town");
    const struct world *world = open_save("town");

    EACH_PTR (const struct player, player, world->players)
        assert_int_equal(town_household(&world->town, player->household)->funds, 2000);
}

TEST(a_small_shared_town_has_room_for_sixteen)
{
    struct world *world =
        start_as(shipped(), (struct game_plan){3, 40, .shared = true, .player = "p0"});

    for (int seat = 1; seat < PLAYERS_MAX; seat++)
        assert_true(players_join(world, name_of(seat), NULL, NULL));
}

TEST(friends_are_not_put_the_same_ask)
{
    found(4);
    const struct world *world = open_save("town");

    EACH (const struct plan, plan, world->town.intrigue.plans)
        for (const struct plan *earlier = world->town.intrigue.plans.items; earlier < plan;
             earlier++)
            assert_true(earlier->intent.move != plan->intent.move || plan->stage != PLAN_ASKING ||
                        plan->intent.reasons.motive->hostile);
}

TEST(what_a_neighbours_move_announces_goes_to_the_household_that_it_is_about)
{
    found(2);
    struct world *world = open_save("town");
    const person_id victim = head_of(world, 1), foe = befriend(world)->id;

    world_focus_player(world, world->players.items[0]);
    moves_make(world, &(struct intent){def(world, "move", "denounce"), foe, .other = victim}, NULL);
    assert_null(strstr(messages(world), "points of standing"));
    world_focus_player(world, world->players.items[1]);
    assert_has(messages(world), "points of standing");
}

TEST(a_guest_cannot_send_the_host_out_of_their_own_house)
{
    found(2);
    struct world *world = open_save("town");
    const person_id guest = head_of(world, 0), host = head_of(world, 1);
    const struct social_def *throw_out = def(world, "social", "throw_out"),
                            *hint = def(world, "social", "ask_to_leave");
    const struct action_def *see_off = def(world, "action", "say_goodbye");

    world_focus_on(world, guest);
    hush(world);
    script(world, "freewill off; wait 90m");
    while (world_body(world, host)) /* who has come to welcome them */
        script(world, "wait 10m");
    script(world, "send #%d #%d", guest, host);
    for (int i = 0; i < 120 && !(world_focus_on(world, guest) && world_body(world, host)); i++)
        script(world, "wait 1m");
    assert_non_null(world_body(world, host));
    const struct scope scope = {world, guest, .other = host};

    assert_non_null(requirements_unmet(&throw_out->require, &scope));
    assert_non_null(requirements_unmet(&hint->require, &scope));
    assert_non_null(requirements_unmet(&see_off->require, &scope));
}

/* One whose only grown-up is a townsperson, with $9,000 put by. */
static struct person *only_child(struct world *world, struct pcg *dice, struct person *parent)
{
    homes_leave_parents(world, dice, parent);
    life_adopt(world, dice, parent);
    ledger_post_to(world, parent->household, 9000, NULL);
    return world_person(world, VEC_LAST(parent->children));
}

TEST(a_child_left_alone_goes_to_the_parent_who_is_left)
{
    found(1);
    struct world *world = open_save("town");
    struct pcg dice = test_dice(1, 1);
    struct person *father = stranger(world), *child = only_child(world, &dice, father),
                  *mother = world_person(world, head_of(world, 0));

    VEC_PUSH(child->parents, mother->id);
    VEC_PUSH(mother->children, child->id);
    life_end(world, &dice, father, def(world, "fate", "old_age"));
    assert_int_equal(child->household, mother->household);
    assert_int_equal(child->guardians.count, 0);
}

TEST(a_wards_savings_are_kept_in_trust_until_they_are_grown)
{
    found(1);
    struct world *world = open_save("town");
    struct pcg dice = test_dice(1, 1);
    struct person *father = stranger(world), *child = only_child(world, &dice, father),
                  *guardian = world_person(world, head_of(world, 0));

    EACH (const person_id, id, father->parents)
        person_ids_remove(&world_person(world, *id)->children, father->id);
    father->parents.count = 0;
    VEC_PUSH(father->parents, guardian->id);
    VEC_PUSH(guardian->children, father->id);
    const int funds = funds_of(world, 0);

    life_end(world, &dice, father, def(world, "fate", "old_age"));
    assert_int_equal(child->household, guardian->household);
    life_release_trusts(world);
    assert_int_equal(funds_of(world, 0), funds);
    child->born -= age_grown(world);
    life_release_trusts(world);
    assert_true(funds_of(world, 0) >= funds + 9000);
}

TEST(a_decision_or_a_trouble_is_not_dealt_again_next_door)
{
    found(2);
    struct world *world = open_save("town");
    const struct dilemma_def *dinner = def(world, "dilemma", "snug_boss_to_dinner");
    struct player *first = world->players.items[0];

    world_focus_player(world, first);
    dilemma_ask(world, world_person(world, head_of(world, 0)), (struct question){.def = dinner});
    EACH (const struct project_def, trouble, world->tuning->projects)
        if (trouble->sort == PROJECT_TROUBLE)
            VEC_PUSH(first->projects,
                     (struct project){trouble, head_of(world, 0), .since = 1, .over = true});
    world_focus_player(world, world->players.items[1]);
    assert_int_equal(dilemma_novelty(world, dinner), 0);

    struct difficulty_def harsh = *(const struct difficulty_def *)def(world, "difficulty", "harsh");

    harsh.troubles = world->tuning->house.standard; /* far above 1, so one is due each morning */
    world->difficulty = &harsh;
    set_funds(world, 20000);
    for (int day = 0; day < 10; day++) {
        world->now = clock_next(world->now, world->tuning->house.project_hour);
        projects_hour(world);
        assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    }
}

int sharing_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(eight_players_act_at_once_for_six_days_and_wake_to_one_paper),
        CASE(nobody_commands_another_players_people_or_reads_their_notes),
        CASE(the_founder_closes_the_town_and_removes_a_player_whose_people_stay),
        CASE(a_household_file_brings_no_fortune),
        CASE(one_who_missed_the_night_is_not_waited_for_until_they_return),
        CASE(the_screen_says_who_is_awaited_and_goes_on_when_night_comes),
        CASE(a_bare_connection_opens_the_lobby_and_leads_into_a_town),
        CASE(no_decision_is_about_another_players_people),
        CASE(a_reader_under_other_mods_is_not_let_follow_the_town),
        CASE(the_save_stays_sound_whenever_players_come_and_go),
        CASE(one_who_leaves_and_joins_again_has_the_same_household_and_its_debts),
        CASE(tenants_in_one_town_start_with_the_same_money),
        CASE(a_small_shared_town_has_room_for_sixteen),
        CASE(friends_are_not_put_the_same_ask),
        CASE(what_a_neighbours_move_announces_goes_to_the_household_that_it_is_about),
        CASE(a_guest_cannot_send_the_host_out_of_their_own_house),
        CASE(a_child_left_alone_goes_to_the_parent_who_is_left),
        CASE(a_wards_savings_are_kept_in_trust_until_they_are_grown),
        CASE(a_decision_or_a_trouble_is_not_dealt_again_next_door),
    };

    return cmocka_run_group_tests_name("sharing", tests, NULL, NULL);
}
