/* A shared town, as its players meet it. tests/hosting.sh puts a real sshd in front. */
#include "program.h"

#include <sys/wait.h>

#include "base/file.h"
#include "command/command.h"
#include "command/journal.h"
#include "game/days.h"
#include "game/game.h"
#include "game/players.h"
#include "household/cup.h"
#include "household/dilemma.h"
#include "household/projects.h"
#include "household/promotion.h"
#include "money/debts.h"
#include "money/market.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "person/age.h"
#include "person/bonds.h"
#include "town/homes.h"
#include "town/life.h"
#include "town/people.h"
#include "view/makers.h"
#include "view/screens.h"
#include "world/knowledge.h"
#include "world/ledger.h"

static struct outcome as(const char *player, const char *arguments, const char *input)
{
    return run_program(input, keep(text_format("--player %s %s", player, arguments)));
}

static const char *read_as(const char *player, const char *arguments)
{
    return output_of(keep(text_format("--player %s %s", player, arguments)));
}

static struct outcome order(const char *player, const char *lines)
{
    return as(player, "--wizard run town --script -", lines);
}

static void must(const char *player, const char *lines)
{
    assert_string_equal(order(player, lines).err, "");
}

static const char *name_of(int seat)
{
    return keep(text_format("p%d", seat));
}

static void found(int players)
{
    read_as("p0", "new town --shared --seed 4 --population 80 --hazards 0 --difficulty gentle");
    for (int seat = 1; seat < players; seat++)
        read_as(name_of(seat), "join town");
}

static const struct player *seat_of(const struct world *world, int seat)
{
    return world->players.items[seat];
}

static person_id head_of(const struct world *world, int seat)
{
    return world_members_of(world, seat_of(world, seat))->items[0];
}

static int funds_of(const struct world *world, int seat)
{
    return town_household(&world->town, seat_of(world, seat)->household)->funds;
}

static int latest_edition(void)
{
    return chronicle_latest(&open_save("town")->chronicle);
}

static int count_in(const char *text, const char *word)
{
    int count = 0;

    for (; (text = strstr(text, word)) != NULL; text++)
        count++;
    return count;
}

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

TEST(a_loan_between_players_waits_for_the_borrowers_word)
{
    found(2);

    const struct world *world = open_save("town");
    const int theirs = funds_of(world, 1);

    must("p0", keep(text_format("lend #%d 200 #%d\n", head_of(world, 0), head_of(world, 1))));
    assert_int_equal(funds_of(open_save("town"), 1), theirs);

    const char *yes =
        keep(text_format("settle #%d 1\n", open_save("town")->town.intrigue.last_plan));

    assert_int_equal(order("p0", yes).status, 1);
    must("p1", yes);
    assert_int_equal(funds_of(open_save("town"), 1), theirs + 200);
    assert_int_equal(funds_of(open_save("town"), 0), funds_of(world, 0) - 200);
    assert_town_sound(open_save("town"));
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

TEST(neither_the_ledger_nor_why_gives_away_who_did_a_secret_thing)
{
    assert_true(file_make_folder(scratch("porchlight/mods/unseen")));
    write_file("porchlight/mods/unseen/unseen.ini", "[settings intrigue]\nwitnessed = 0\n");
    found(2);

    const struct world *world = open_save("town");
    const struct person *doer = world_person(world, head_of(world, 0));
    const person_id other = head_of(world, 1);

    must("p0", keep(text_format("try #%d snub #%d\nwait 3h\ntry #%d make_amends #%d\n", doer->id,
                                other, doer->id, other)));
    world = open_save("town");

    const char *why =
        read_as("p1", keep(text_format("why town %d", last_event(world, "envelope_came")->id)));

    assert_has(why, "has not heard of");
    assert_null(strstr(why, doer->first));
    assert_has(read_as("p1", "page town money"), "$300");
    assert_null(strstr(read_as("p1", "page town money"), doer->first));
}

TEST(a_resident_can_be_named_in_full_before_words)
{
    found(2);

    const struct world *world = open_save("town");
    const struct person *other = world_person(world, head_of(world, 1));

    must("p0", keep(text_format("note #%d %s %s Hello there\n", head_of(world, 0), other->first,
                                other->last)));
    assert_string_equal(VEC_LAST(open_save("town")->town.intrigue.plans).said, "Hello there");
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

TEST(a_bid_keeps_its_price_whatever_goes_into_the_till)
{
    found(2);
    const struct world *world = open_save("town");
    const person_id bidder = head_of(world, 0), seller = head_of(world, 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\n", seller, seller)));
    must("p0", keep(text_format("effect #%d earn 50000\nacquire #%d #%d\n", bidder, bidder,
                                open_save("town")->town.economy.businesses.count)));
    world = open_save("town");
    const struct plan *bid = &VEC_LAST(world->town.intrigue.plans);

    must("p1", keep(text_format("invest ours 10000\nsettle #%d 1\n", bid->id)));
    assert_int_equal(funds_of(open_save("town"), 0), funds_of(world, 0) - bid->intent.amount);
    assert_int_equal(VEC_LAST(open_save("town")->town.economy.businesses).owner, bidder);
}

TEST(the_players_menu_bids_the_asking_price_and_a_hired_player_can_be_sacked_from_the_shop)
{
    found(2);
    const struct world *world = open_save("town");
    const person_id hand = head_of(world, 0), boss = head_of(world, 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\nhire ours #%d\n", boss,
                                boss, hand)));
    assert_null(strstr(read_as("p1", "options town"), "right_hand"));
    assert_has(read_as("p0", "options town"), "Take the job");
    assert_has(read_as("p0", "page town matters"), "$1,600 for a week of 40 hours");
    must("p0", keep(text_format("effect #%d earn 50000\nsettle #%d 1\n", hand,
                                open_save("town")->town.intrigue.last_plan)));
    assert_has(read_as("p1", "options town"), "sack #");
    assert_null(strstr(read_as("p0", "options town"), "$0 for"));
}

TEST(the_card_says_which_household_is_worth_most)
{
    found(2);
    must("p1", keep(text_format("effect #%d earn 50000\n", head_of(open_save("town"), 1))));
    assert_has(read_as("p0", "page town card"), "1. p1 $");
    assert_has(read_as("p0", "page town card"), "2. you $");
    assert_has(read_as("p1", "page town card"), "1. you $");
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

TEST(a_player_may_name_a_price_for_anothers_business_but_not_for_a_townspersons)
{
    found(2);
    const struct world *world = open_save("town");
    const person_id buyer = head_of(world, 0), seller = head_of(world, 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\n", seller, seller)));
    must("p0", keep(text_format("acquire #%d #%d 123\n", buyer,
                                open_save("town")->town.economy.businesses.count)));
    assert_has(read_as("p1", "page town matters"), "offers $123 for");
    assert_has(as("p1", "--line play town", "matters\n1\n3\n").out, "is valued at $");
    assert_has(refusal(start(shipped(), 3), "acquire #1 coop 5"), "only another player");
}

TEST(a_friends_shop_is_the_rival_and_their_deeds_stay_on_the_card)
{
    found(2);
    for (int seat = 0; seat < 2; seat++) {
        const person_id head = head_of(open_save("town"), seat);

        must(name_of(seat),
             keep(text_format("effect #%d earn 50000\nfound #%d cafe\n", head, head)));
    }
    assert_has(read_as("p0", "page town card"), "Meanwhile");
    must("p1", keep(text_format("note #%d #%d Good luck\n", head_of(open_save("town"), 1),
                                head_of(open_save("town"), 0))));
    const struct world *world = open_save("town");
    const struct business *second = &VEC_LAST(world->town.economy.businesses);

    assert_ptr_equal(market_rival(world, second), second - 1);
    assert_int_equal(VEC_LAST(world->players.items[0]->messages).weight, WEIGHT_DEALT);
}

TEST(a_small_shared_town_has_room_for_sixteen)
{
    struct world *world =
        start_as(shipped(), (struct game_plan){3, 40, .shared = true, .player = "p0"});

    for (int seat = 1; seat < PLAYERS_MAX; seat++)
        assert_true(players_join(world, name_of(seat), NULL, NULL));
}

static int last_plan(void)
{
    return open_save("town")->town.intrigue.last_plan;
}

TEST(a_loan_is_haggled_over_and_calling_it_in_early_costs_the_interest)
{
    found(2);
    const struct world *world = open_save("town");
    const person_id lender = head_of(world, 0), borrower = head_of(world, 1);

    must("p0", keep(text_format("lend #%d 500 #%d 25%% 7d\n", lender, borrower)));
    assert_has(read_as("p0", "page town matters"), "$625");
    assert_has(read_as("p1", "page town matters"), "$625");
    const int first = last_plan();

    assert_int_equal(order("p1", keep(text_format("counter #%d 101%%\n", first))).status, 1);
    must("p1", keep(text_format("counter #%d 10%% 14d\n", first)));
    assert_int_equal(order("p1", keep(text_format("settle #%d 1\n", first))).status, 1);
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    struct world *after = open_save("town");
    struct debt *debt = debts_between(after, lender, borrower);

    assert_int_equal(funds_of(after, 1), funds_of(world, 1) + 500);
    assert_int_equal(debt->amount, 550);
    assert_int_equal(debt->due - 1, clock_day(after->now) + 14);
    assert_int_equal(last_event(after, "private_loan")->days, 14);
    debts_call_in(after, debt);
    assert_int_equal(debt->amount, 500);
}

TEST(a_job_and_a_shop_are_haggled_over)
{
    found(2);
    const person_id hand = head_of(open_save("town"), 0), boss = head_of(open_save("town"), 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\nhire ours #%d\n", boss,
                                boss, hand)));
    assert_has(read_as("p1", "page town matters"), "$1,600");
    const struct world *world = open_save("town");

    must("p0", keep(text_format("counter #%d 300\n", last_plan())));
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    must("p0",
         keep(text_format("acquire #%d #%d 100\n", hand, world->town.economy.businesses.count)));
    must("p1", keep(text_format("counter #%d 200\n", last_plan())));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    assert_int_equal(funds_of(open_save("town"), 0), funds_of(world, 0) + 300 - 200);
    assert_int_equal(VEC_LAST(open_save("town")->town.economy.businesses).owner, hand);
}

TEST(a_letter_reaches_its_subject_in_the_writers_words)
{
    found(2);
    const struct world *world = open_save("town");

    must("p0", keep(text_format("letter #%d against #%d {name} %%s\n", head_of(world, 0),
                                head_of(world, 1))));
    assert_has(VEC_LAST(seat_of(open_save("town"), 1)->messages).text, "\"{name} %s\"");
}

TEST(what_another_player_did_heads_the_card_without_giving_them_away)
{
    found(2);
    const struct world *world = open_save("town");
    const struct person *doer = world_person(world, head_of(world, 0));

    must("p0", keep(text_format("try #%d snub #%d\nwait 3h\ntry #%d spoil_garden #%d\n", doer->id,
                                head_of(world, 1), doer->id, head_of(world, 1))));
    const char *card = read_as("p1", "page town card");

    assert_has(card, "Meanwhile   Every bed in");
    assert_null(strstr(card, "salted"));
}

TEST(no_number_on_an_open_card_changes_its_meaning)
{
    found(2);
    struct world *world = open_save("town");
    struct keymap keys;
    struct viewer viewer = {world, &keys, "", head_of(world, 0), .width = 78, .keyed = true};

    screens_bind(&keys, true);
    world_focus_player(world, world->players.items[0]);
    struct view before = view_make(&viewer, (struct view_link){card_page, 0});

    assert_true(
        command_run(world, world->players.items[1],
                    keep(text_format("borrow #%d 123 #%d", head_of(world, 1), head_of(world, 0))),
                    false, NULL));
    world_focus_player(world, world->players.items[0]);
    viewer.before = &before;
    struct view after = view_make(&viewer, before.link);

    EACH (const struct view_item, item, before.items)
        if (view_item_for(&after, item->key))
            assert_string_equal(view_item_for(&after, item->key)->label, item->label);
    view_free(&before);
    view_free(&after);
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

TEST(help_finds_a_move_a_word_on_a_page_and_a_near_miss)
{
    found(1);
    const char *out = as("p0", "--line play town", "help canvass\nhelp mayor\nhelp borow\n").out;

    assert_has(out, "do PERSON canvass_doors");
    assert_has(out, "see: council");
    assert_has(out, "is it 'borrow'?");
}

TEST(in_line_mode_a_morning_has_its_card_before_its_decision)
{
    const char *mod = write_mod("[happening wallet_at_eight]\nwhen = day == 2 and hour == 8 and "
                                "householder\nanytime = yes\ndo = ask home_wallet\n");

    output_of(keep(text_format("--mod %s new a --seed 4 --population 40 --hazards 0", mod)));
    output_of(
        keep(text_format("--mod %s run a --script %s", mod, write_file("day", "wait 23h\n"))));
    const char *morning = strstr(
        run_program("goodnight\n", keep(text_format("--mod %s --line play a", mod))).out, "Done.");

    assert_non_null(morning);
    assert_has(morning, "MONDAY MORNING");
    assert_has(strstr(morning, "MONDAY MORNING"), "First, there is a decision");
}

TEST(terms_are_read_as_people_type_them_and_a_refusal_is_shown)
{
    found(2);
    never_pause();
    const struct world *world = open_save("town");

    must("p0", keep(text_format("lend #%d 200 #%d\n", head_of(world, 0), head_of(world, 1))));
    struct tty tty = tty_resume("--player p1 play town");

    tty_type(&tty, "Oa3");
    tty_expect(&tty, "d Name your own");
    tty_type(&tty, "d6 moons\r");
    tty_expect(&tty, "'moons' is not a term");
    tty_hang_up(&tty);
    tty_finish(&tty);
    must("p1", keep(text_format("counter #%d $2,000, at 15 %% for 6 days\n",
                                open_save("town")->town.intrigue.last_plan)));
    assert_has(read_as("p0", "page town matters"), "$2,300");
    assert_int_equal(VEC_LAST(open_save("town")->town.intrigue.plans).intent.days, 6);
}

TEST(a_lender_can_be_asked_for_time)
{
    found(2);
    const struct world *world = open_save("town");
    const person_id lender = head_of(world, 0), borrower = head_of(world, 1);

    must("p0", keep(text_format("lend #%d 200 #%d 3d\n", lender, borrower)));
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    assert_has(read_as("p1", "options town"), "another week to pay");
    must("p1", keep(text_format("try #%d ask_for_time #%d\n", borrower, lender)));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    assert_int_equal(debts_between(open_save("town"), lender, borrower)->due - 1,
                     clock_day(world->now) + 3 + 7);
}

/* A grown townsperson, whom the first player's head is now a friend of. */
static struct person *befriend(struct world *world)
{
    struct person *head = world_person(world, head_of(world, 0));

    EACH_PTR (struct person, person, world->town.residents) {
        if (people_can_be_cast(world, person) && age_stage(world, person)->grown &&
            !bond_between(&world->town, head->id, person->id)) {
            bonds_preset(world, bonds_meet(world, head, person), TRACK_FRIENDSHIP, FIXED(30));
            return person;
        }
    }
    fail();
    return NULL;
}

TEST(the_victim_of_a_printed_lie_is_told_and_can_deny_it_or_trace_it)
{
    found(2);
    struct world *world = open_save("town");
    const person_id liar = head_of(world, 0), victim = head_of(world, 1),
                    hearer = befriend(world)->id;
    const event_id lie = moves_make(
        world,
        &(struct intent){def(world, "move", "lie_about_money"), liar, hearer, .third = victim},
        NULL);

    moves_make(world, &(struct intent){def(world, "move", "tip_off"), liar, victim, .topic = lie},
               NULL);
    world_focus_player(world, world->players.items[1]);
    assert_has(messages(world), "A lie is going round");

    struct keymap keys;
    struct text text = {0};

    screens_bind(&keys, true);
    struct view story =
        view_make(&(struct viewer){world, &keys, "", victim, .width = 78},
                  (struct view_link){story_page, last_event(world, "came_out")->id});

    view_write_text(&story, &text);
    assert_has(text_str(&text), "Deny, to");
    assert_has(text_str(&text), "who started the story");
    text_free(&text);
    view_free(&story);

    const fixed before = knowledge_standing(world, world_person(world, victim));

    secrets_deny(world, intrigue_secret(&world->town.intrigue, lie));
    assert_int_equal(knowledge_standing(world, world_person(world, victim)), before + FIXED(13));
    world->now += world->tuning->paper.checks * DAY;
    secrets_correct(world);
    assert_int_equal(knowledge_standing(world, world_person(world, victim)), before + FIXED(25));
}

TEST(a_lie_is_offered_fresh_and_to_whoever_would_spread_it)
{
    found(2);
    struct world *world = open_save("town");
    const person_id liar = head_of(world, 0), victim = head_of(world, 1);
    const struct person *first = befriend(world);
    struct person *talker = befriend(world);
    int offered = 0;

    VEC_FREE(talker->traits);
    VEC_PUSH(talker->traits, def(world, "trait", "gossip"));
    EACH_PTR (struct person, person, world->town.residents)
        if (person != talker && !world_plays(world, person))
            bonds_preset(world, bonds_meet(world, talker, person), TRACK_FRIENDSHIP, FIXED(30));
    moves_make(world,
               &(struct intent){def(world, "move", "lie_about_cheating"), liar, talker->id,
                                .third = first->id},
               NULL);
    prospect_vec options = choice_towards(world, world_person(world, liar), victim);

    EACH (const struct prospect, option, options) {
        if (!option->intent.move->event->claim || option->intent.third != victim)
            continue;
        offered++;
        assert_int_equal(option->intent.other, talker->id);
        assert_string_not_equal(option->intent.move->sym.id, "lie_about_cheating");
    }
    VEC_FREE(options);
    assert_true(offered > 0);
}

TEST(no_decision_speaks_for_a_boss_who_is_played)
{
    found(2);
    const person_id hand = head_of(open_save("town"), 0), boss = head_of(open_save("town"), 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\nhire ours #%d\n", boss,
                                boss, hand)));
    must("p0", keep(text_format("effect #%d earn 5000\nsettle #%d 1\n", hand, last_plan())));
    struct world *world = open_save("town");
    const struct dilemma_def *dinner = def(world, "dilemma", "snug_boss_to_dinner");

    world_focus_on(world, hand);
    assert_false(expr_holds(dinner->when, &(struct scope){.world = world, .actor = hand}));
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

static void all_say_goodnight(int players)
{
    for (int seat = 0; seat < players; seat++)
        must(name_of(seat), "goodnight\n");
}

TEST(the_cup_goes_to_the_weeks_best_and_another_is_put_up)
{
    found(2);
    must("p1", keep(text_format("effect #%d earn 50000\n", head_of(open_save("town"), 1))));
    read_as("p2", "join town");
    assert_has(read_as("p0", "page town card"), "7 days");
    assert_has(read_as("p0", "page town card"), "p1 leads by $50,000");
    assert_has(read_as("p1", "page town card"), "You lead by $50,000");
    for (int day = 1; day < 7; day++)
        all_say_goodnight(3);
    assert_has(read_as("p0", "page town cup"), "It ends tonight");
    all_say_goodnight(3);

    const struct world *world = open_save("town");
    int prize = 0;

    EACH (const struct ledger_line, line,
          town_household(&world->town, seat_of(world, 1)->household)->ledger)
        prize += strcmp(line->cause, "The Thrift Cup") == 0 ? line->dollars : 0;
    assert_int_equal(prize, 500);
    assert_int_equal(count_events(world, "won_the_thrift_cup"), 1);
    assert_has(read_as("p0", "page town card"), "The Thrift Cup and $500 went to p1");
    assert_has(read_as("p2", "page town cup"), "The Good Name Cup and $500");
    assert_has(read_as("p2", "page town cup"), "1 cup won");
    assert_town_sound(world);
}

TEST(one_player_alone_has_no_cup_and_no_rival)
{
    found(2);
    read_as("p1", "leave town");
    assert_null(strstr(read_as("p0", "page town card"), "Cup"));
    read_as("p0", "new solo --seed 4 --population 80");
    assert_null(strstr(read_as("p0", "page solo card"), "Cup"));
    assert_null(strstr(read_as("p0", "page solo menu"), "weak point"));
}

static const char *matters_of(struct world *world, int seat)
{
    struct text text = {0};

    world_focus_player(world, world->players.items[seat]);
    matter_vec matters = matters_list(world);

    EACH (const struct matter, matter, matters)
        text_addf(&text, "%s\n", matter->text);
    matters_free(&matters);
    return keep(text_take(&text));
}

TEST(a_rivals_secret_is_a_weak_point_only_to_one_who_has_heard_it)
{
    found(3);
    struct world *world = open_save("town");
    const person_id cheat = head_of(world, 1);

    world_focus_on(world, cheat);
    const event_id deed = moves_make(
        world, &(struct intent){def(world, "move", "claim_falsely"), .actor = cheat}, NULL);
    struct secret *secret = intrigue_secret(&world->town.intrigue, deed);

    secret->knowers.count = 1;
    assert_null(strstr(matters_of(world, 0), "p1's household"));
    secrets_tell(world, secret, cheat, head_of(world, 0), 0);
    assert_has(matters_of(world, 0), "has heard this of p1's household");
    assert_null(strstr(matters_of(world, 2), "p1's household"));
}

TEST(a_debt_is_a_weak_point_to_its_lender_and_to_others_once_it_is_called_in)
{
    found(3);
    const struct world *world = open_save("town");

    must("p0", keep(text_format("lend #%d 200 #%d\n", head_of(world, 0), head_of(world, 1))));
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    assert_has(read_as("p0", "page town cup"), "(p1) owes");
    assert_null(strstr(read_as("p2", "page town cup"), "$2"));
    assert_has(as("p0", "play town --line", "rivals\n1\nwait 3h\n").out, "Call in");
    assert_null(strstr(read_as("p0", "page town cup"), "(p1) owes"));
    assert_has(as("p2", "play town --line", "rivals\n").out, "Warn the shops");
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
    script(world, "wait 90m; send #%d #%d", guest, host);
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

TEST(blackmail_is_booked_as_what_it_is)
{
    found(2);
    struct world *world = open_save("town");
    const person_id cheat = head_of(world, 1), knower = head_of(world, 0);

    world_focus_on(world, cheat);
    const event_id deed = moves_make(
        world, &(struct intent){def(world, "move", "claim_falsely"), .actor = cheat}, NULL);

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), cheat, knower, 0);
    moves_make(world,
               &(struct intent){def(world, "move", "blackmail"), knower, cheat, .topic = deed},
               NULL);
    moves_answer(world, &VEC_LAST(world->town.intrigue.plans), REPLY_YES);
    for (int seat = 0; seat < 2; seat++)
        assert_string_equal(
            VEC_LAST(town_household(&world->town, seat_of(world, seat)->household)->ledger).cause,
            "Blackmail");
}

TEST(no_answer_is_said_to_be_due_before_an_offer_is_made)
{
    found(2);
    assert_has(as("p0", "play town --line", "players\n1\n").out, "would have 3 days");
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

TEST(the_talk_menu_gives_surnames)
{
    found(1);
    struct world *world = open_save("town");
    const struct body *guest = bring_in(world, "Zed");
    struct keymap keys;
    struct viewer viewer = {world, &keys, "", head_of(world, 0), .width = 78};

    screens_bind(&keys, false);
    struct view menu = view_make(&viewer, (struct view_link){talk_people_menu, 0});

    assert_string_equal(menu.items.items[0].label, view_owner(&menu, guest->id));
    view_free(&menu);
}

TEST(a_move_that_another_player_made_later_heads_the_card_too)
{
    found(2);
    struct world *world = open_save("town");
    const person_id doer = head_of(world, 0), victim = head_of(world, 1);
    struct keymap keys;
    struct viewer viewer = {world, &keys, "", victim, .width = 78};
    struct text text = {0};

    world_focus_on(world, victim);
    world->player->missed = true;
    for (int i = 0; i < 5; i++) {
        world_say(world, TONE_NEWS, "Old news, number %d.", i);
        world_weigh_last(world, WEIGHT_DEALT);
        VEC_LAST(world->player->messages).time -= 4 * DAY;
    }
    world_focus_on(world, doer);
    moves_make(world, &(struct intent){def(world, "move", "snub"), doer, .other = victim}, NULL);
    world_focus_on(world, victim);
    screens_bind(&keys, false);
    struct view card = view_make(&viewer, (struct view_link){card_page, 0});

    view_write_text(&card, &text);
    const char *said = keep(text_take(&text));

    view_free(&card);
    assert_true(strstr(said, "snubbed") && strstr(said, "snubbed") < strstr(said, "The paper"));
    assert_true(count_in(said, "Old news") <= 1);
}

/* Gives its number. */
static business_id open_a_shop(int seat)
{
    const person_id head = head_of(open_save("town"), seat);

    must(name_of(seat), keep(text_format("effect #%d earn 50000\nfound #%d cafe\n", head, head)));
    return open_save("town")->town.economy.businesses.count;
}

static const char *text_of(struct world *world, person_id reader, struct view_link link)
{
    struct keymap keys;
    struct text text = {0};

    world_focus_on(world, reader);
    screens_bind(&keys, true);
    struct view view = view_make(&(struct viewer){world, &keys, "", reader, .width = 78}, link);

    view_write_text(&view, &text);
    view_free(&view);
    return keep(text_take(&text));
}

static void hire_first_player(void)
{
    const person_id hand = head_of(open_save("town"), 0);

    must("p1", keep(text_format("hire ours #%d\n", hand)));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
}

TEST(a_job_with_no_work_in_it_is_offered_with_what_it_will_lose)
{
    found(2);
    const business_id id = open_a_shop(1);

    must("p1", "prices ours 150\n");
    struct world *world = open_save("town");
    const int wage = market_hand_wage(world);

    assert_has(text_of(world, head_of(world, 1), (struct view_link){deal_menu, head_of(world, 0)}),
               keep(text_format("loses %s a week", MONEY(wage))));
    hire_first_player();
    world = open_save("town");
    world_focus_on(world, head_of(world, 1));
    assert_has(messages(world), "too little work");
    assert_has(text_of(world, head_of(world, 1), (struct view_link){business_page, id}),
               keep(text_format("%s a week is lost because it is overstaffed",
                                MONEY(wage - wage % WEEK_DAYS))));
}

TEST(nobody_is_promoted_at_another_players_business)
{
    found(2);
    open_a_shop(1);
    hire_first_player();
    struct world *world = open_save("town");
    struct person *hand = world_person(world, head_of(world, 0));

    world_focus_on(world, hand->id);
    assert_true(command_run(world, world->player,
                            keep(text_format("effect #%d gain charisma 100000", hand->id)), true,
                            NULL));
    hand->job.performance = FIXED(world->tuning->work.promotion);
    assert_true(promotion_review(world, hand));
    assert_int_equal(hand->job.rung, 0);
    assert_false(promotion_apply(world, hand, NULL));
}

TEST(the_town_takes_the_side_of_a_player_who_is_picked_on)
{
    found(2);
    open_a_shop(1);
    struct world *world = open_save("town");
    struct person *bully = world_person(world, head_of(world, 0)),
                  *victim = world_person(world, head_of(world, 1));
    const struct intent scene = {def(world, "move", "find_fault"), bully->id, .other = victim->id};
    const fixed odds = choice_odds(world, &scene);
    const int funds = funds_of(world, 1);

    world_focus_on(world, bully->id);
    moves_make(
        world,
        &(struct intent){def(world, "move", "write_against"), bully->id, .other = victim->id},
        NULL);
    assert_int_equal(funds_of(world, 1), funds);
    assert_true(choice_odds(world, &scene) < odds);
    const fixed theirs = victim->standing, ours = bully->standing;

    moves_make(world, &scene, NULL);
    assert_int_equal(funds_of(world, 1), funds + 100);
    assert_true(victim->standing > theirs);
    assert_int_equal(bully->standing, ours - FIXED(10));
    assert_has(messages(world), "is picking on");
    assert_town_sound(world);
}

/* The first player's lie about the second, who has traced it. */
static event_id trace_a_lie(struct world *world)
{
    const person_id liar = head_of(world, 0), victim = head_of(world, 1),
                    hearer = befriend(world)->id;
    const event_id lie = moves_make(
        world,
        &(struct intent){def(world, "move", "lie_about_money"), liar, hearer, .third = victim},
        NULL);
    struct secret *secret = intrigue_secret(&world->town.intrigue, lie);

    world_focus_on(world, victim);
    secrets_tell(world, secret, hearer, victim, 0);
    secrets_trace(world, secret, victim, 0);
    return lie;
}

TEST(a_good_name_cannot_be_bought_by_a_liar_or_for_the_cup)
{
    found(2);
    struct world *world = open_save("town");
    struct person *liar = world_person(world, head_of(world, 0));
    const struct move_def *gift = def(world, "move", "give_to_the_town");
    const event_id lie = trace_a_lie(world);
    const struct intent honest = {gift, .actor = head_of(world, 1)};

    moves_make(world,
               &(struct intent){def(world, "move", "unmask"), honest.actor, liar->id, .topic = lie},
               NULL);
    assert_true(choice_allows(world, &honest, NULL));
    world_focus_on(world, liar->id);
    assert_false(choice_allows(world, &(struct intent){gift, .actor = liar->id}, NULL));
    liar->standing = 0;
    game_wait(world, world->now + 3 * HOUR, TONE_COUNT);
    assert_true(liar->standing <= FIXED(-14));
    world->cup = def(world, "cup", "good_name");
    assert_false(choice_allows(world, &honest, NULL));
}

TEST(a_copied_shop_is_a_matter_that_leads_to_remedies_with_their_dollars)
{
    found(2);
    const business_id id = open_a_shop(1);

    open_a_shop(0);
    struct world *world = open_save("town");

    /* So that it has custom to lose, and no queue to make up for it. */
    town_business(&world->town, id)->quality = FIXED(30);
    VEC_LAST(world->town.economy.businesses).quality = FIXED(100);
    assert_has(matters_of(world, 1), "against it");
    assert_null(strstr(matters_of(world, 0), "against it"));
    town_business(&world->town, id)->price = 150;
    assert_has(text_of(world, head_of(world, 1), (struct view_link){recovery_menu, id}),
               "Set its prices at");
    town_business(&world->town, id)->price = 100;
    assert_has(text_of(world, head_of(world, 1), (struct view_link){recovery_menu, id}),
               "a week at quality 40");
}

TEST(a_player_who_has_shown_no_ill_will_is_met_with_friendly_moves)
{
    found(2);
    open_a_shop(1);
    struct world *world = open_save("town");
    const person_id ours = head_of(world, 0), theirs = head_of(world, 1);
    struct keymap keys;

    assert_null(strstr(matters_of(world, 0), "make a scene"));
    screens_bind(&keys, true);
    for (int i = 0; i < 2; i++) {
        struct view view = view_make(&(struct viewer){world, &keys, "", ours, .width = 78},
                                     (struct view_link){i ? moves_menu : deal_menu, theirs});

        assert_non_null(view.items.items[0].move);
        EACH (const struct view_item, item, view.items)
            assert_true(!item->move ||
                        (!item->move->foul && item->move != def(world, "move", "buy_out")));
        view_free(&view);
    }
    world_focus_on(world, theirs);
    moves_make(world, &(struct intent){def(world, "move", "write_against"), theirs, .other = ours},
               NULL);
    assert_has(matters_of(world, 0), "(p1)");
}

TEST(a_traced_lie_is_on_the_card_and_leads_to_naming_the_liar)
{
    found(2);
    struct world *world = open_save("town");
    const event_id lie = trace_a_lie(world);

    intrigue_secret(&world->town.intrigue, lie)->day -= WEEK_DAYS;
    assert_has(text_of(world, head_of(world, 1), (struct view_link){card_page, 0}), "can name");
    assert_null(strstr(matters_of(world, 0), "can name"));
    world_focus_on(world, head_of(world, 1));
    matter_vec matters = matters_list(world);

    EACH (const struct matter, matter, matters)
        if (strstr(matter->text, "can name"))
            assert_has(text_of(world, matter->whose, matter->link), "as a liar, in print");
    matters_free(&matters);
}

TEST(in_line_mode_a_menu_that_has_given_its_order_is_dropped)
{
    found(2);
    const char *out = as("p0", "play town --line", "work\n1\n2\n").out;

    assert_int_equal(count_in(out, "Done."), 1);
    assert_has(out, "That list has been used");
}

TEST(a_goodnight_before_the_day_begins_says_that_it_does_not_end_it)
{
    found(2);
    must("p1", "goodnight\n");
    must("p0", "wait 23h\n");
    assert_has(read_as("p0", "page town card"), "Skip to 08:00");
    assert_has(as("p0", "play town --line", "goodnight\n").out,
               "That was only as far as this morning");
    assert_null(strstr(read_as("p0", "page town card"), "Skip to"));
}

TEST(a_tied_cup_is_printed_with_both_its_winners)
{
    found(3);
    struct world *world = open_save("town");

    for (int seat = 0; seat < 2; seat++)
        ledger_post_to(world, seat_of(world, seat)->household, 1000, "A windfall");
    world->cup_until = clock_day(world->now);
    cup_night(world);
    assert_int_equal(count_events(world, "won_the_thrift_cup"), 0);
    assert_int_equal(count_events(world, "tied_for_the_cup"), 1);
    assert_int_equal(seat_of(world, 0)->cups + seat_of(world, 1)->cups, 2);
}

TEST(an_appointment_that_has_been_kept_is_not_the_next_mornings_news)
{
    found(2);
    struct world *world = open_save("town");
    const person_id asker = head_of(world, 0), helper = head_of(world, 1);

    world_focus_on(world, asker);
    moves_make(world,
               &(struct intent){def(world, "move", "ask_for_a_hand"), asker, .other = helper},
               NULL);
    world_focus_on(world, helper);
    moves_answer(world, &VEC_LAST(world->town.intrigue.plans), REPLY_YES);
    for (int seat = 0; seat < 2; seat++) {
        assert_has(VEC_LAST(seat_of(world, seat)->messages).text, "at 18:00");
        assert_int_equal(VEC_LAST(seat_of(world, seat)->messages).weight, WEIGHT_PASSING);
    }
}

TEST(a_players_only_hand_has_no_decisions_about_colleagues)
{
    found(2);
    open_a_shop(1);
    hire_first_player();
    struct world *world = open_save("town");

    world_focus_on(world, head_of(world, 0));
    EACH_PTR (const struct dilemma_def, dilemma, world->tuning->work.hand->dilemmas)
        assert_false(
            expr_holds(dilemma->when, &(struct scope){.world = world, .actor = head_of(world, 0)}));
}

TEST(haggling_lists_no_terms_twice_and_begins_its_sentences_with_capitals)
{
    found(2);
    const business_id id = open_a_shop(1);
    const person_id ours = head_of(open_save("town"), 0), theirs = head_of(open_save("town"), 1);

    must("p1", keep(text_format("sign #%d the Urn\n", id)));
    must("p0", keep(text_format("lend #%d 500 #%d 5%% 7d\n", ours, theirs)));
    assert_int_equal(
        count_in(text_of(open_save("town"), theirs, (struct view_link){haggle_menu, last_plan()}),
                 "$500 back"),
        1);
    must("p0", keep(text_format("acquire #%d #%d 100\n", ours, id)));
    assert_has(text_of(open_save("town"), theirs, (struct view_link){haggle_menu, last_plan()}),
               "it. The Urn is valued");
}

TEST(in_line_mode_todays_paper_has_no_day_after)
{
    found(2);
    all_say_goodnight(2);
    const char *out = as("p0", "play town --line", "paper\n").out;

    assert_has(out, "The day before");
    assert_null(strstr(out, "The day after"));
}

static int fair_play_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_job_with_no_work_in_it_is_offered_with_what_it_will_lose),
        CASE(nobody_is_promoted_at_another_players_business),
        CASE(the_town_takes_the_side_of_a_player_who_is_picked_on),
        CASE(a_good_name_cannot_be_bought_by_a_liar_or_for_the_cup),
        CASE(a_copied_shop_is_a_matter_that_leads_to_remedies_with_their_dollars),
        CASE(a_player_who_has_shown_no_ill_will_is_met_with_friendly_moves),
        CASE(a_traced_lie_is_on_the_card_and_leads_to_naming_the_liar),
        CASE(in_line_mode_a_menu_that_has_given_its_order_is_dropped),
        CASE(a_goodnight_before_the_day_begins_says_that_it_does_not_end_it),
        CASE(a_tied_cup_is_printed_with_both_its_winners),
        CASE(an_appointment_that_has_been_kept_is_not_the_next_mornings_news),
        CASE(a_players_only_hand_has_no_decisions_about_colleagues),
        CASE(haggling_lists_no_terms_twice_and_begins_its_sentences_with_capitals),
        CASE(in_line_mode_todays_paper_has_no_day_after),
    };

    return cmocka_run_group_tests_name("fair play", tests, NULL, NULL);
}

int sharing_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(eight_players_act_at_once_for_six_days_and_wake_to_one_paper),
        CASE(a_loan_between_players_waits_for_the_borrowers_word),
        CASE(nobody_commands_another_players_people_or_reads_their_notes),
        CASE(the_founder_closes_the_town_and_removes_a_player_whose_people_stay),
        CASE(a_household_file_brings_no_fortune),
        CASE(one_who_missed_the_night_is_not_waited_for_until_they_return),
        CASE(the_screen_says_who_is_awaited_and_goes_on_when_night_comes),
        CASE(a_bare_connection_opens_the_lobby_and_leads_into_a_town),
        CASE(neither_the_ledger_nor_why_gives_away_who_did_a_secret_thing),
        CASE(a_resident_can_be_named_in_full_before_words),
        CASE(no_decision_is_about_another_players_people),
        CASE(a_reader_under_other_mods_is_not_let_follow_the_town),
        CASE(the_save_stays_sound_whenever_players_come_and_go),
        CASE(one_who_leaves_and_joins_again_has_the_same_household_and_its_debts),
        CASE(a_bid_keeps_its_price_whatever_goes_into_the_till),
        CASE(the_players_menu_bids_the_asking_price_and_a_hired_player_can_be_sacked_from_the_shop),
        CASE(the_card_says_which_household_is_worth_most),
        CASE(tenants_in_one_town_start_with_the_same_money),
        CASE(a_player_may_name_a_price_for_anothers_business_but_not_for_a_townspersons),
        CASE(a_friends_shop_is_the_rival_and_their_deeds_stay_on_the_card),
        CASE(a_small_shared_town_has_room_for_sixteen),
        CASE(a_loan_is_haggled_over_and_calling_it_in_early_costs_the_interest),
        CASE(a_job_and_a_shop_are_haggled_over),
        CASE(a_letter_reaches_its_subject_in_the_writers_words),
        CASE(what_another_player_did_heads_the_card_without_giving_them_away),
        CASE(no_number_on_an_open_card_changes_its_meaning),
        CASE(friends_are_not_put_the_same_ask),
        CASE(help_finds_a_move_a_word_on_a_page_and_a_near_miss),
        CASE(in_line_mode_a_morning_has_its_card_before_its_decision),
        CASE(terms_are_read_as_people_type_them_and_a_refusal_is_shown),
        CASE(a_lender_can_be_asked_for_time),
        CASE(the_victim_of_a_printed_lie_is_told_and_can_deny_it_or_trace_it),
        CASE(a_lie_is_offered_fresh_and_to_whoever_would_spread_it),
        CASE(no_decision_speaks_for_a_boss_who_is_played),
        CASE(what_a_neighbours_move_announces_goes_to_the_household_that_it_is_about),
        CASE(the_cup_goes_to_the_weeks_best_and_another_is_put_up),
        CASE(one_player_alone_has_no_cup_and_no_rival),
        CASE(a_rivals_secret_is_a_weak_point_only_to_one_who_has_heard_it),
        CASE(a_debt_is_a_weak_point_to_its_lender_and_to_others_once_it_is_called_in),
        CASE(a_guest_cannot_send_the_host_out_of_their_own_house),
        CASE(a_child_left_alone_goes_to_the_parent_who_is_left),
        CASE(a_wards_savings_are_kept_in_trust_until_they_are_grown),
        CASE(blackmail_is_booked_as_what_it_is),
        CASE(no_answer_is_said_to_be_due_before_an_offer_is_made),
        CASE(a_decision_or_a_trouble_is_not_dealt_again_next_door),
        CASE(the_talk_menu_gives_surnames),
        CASE(a_move_that_another_player_made_later_heads_the_card_too),
    };

    return cmocka_run_group_tests_name("sharing", tests, NULL, NULL) + fair_play_tests();
}
