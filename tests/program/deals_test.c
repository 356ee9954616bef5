/* Loans, invitations and sales between players. */
#include "shared_town.h"

#include "command/command.h"
#include "game/game.h"
#include "household/dilemma.h"
#include "money/business.h"
#include "money/debts.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "view/makers.h"
#include "view/screens.h"
#include "world/ledger.h"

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
    assert_has(read_as("p0", "page town matters"), "$880 for a week of 40 hours");
    must("p0", keep(text_format("effect #%d earn 50000\nsettle #%d 1\n", hand,
                                open_save("town")->town.intrigue.last_plan)));
    assert_has(read_as("p1", "options town"), "sack #");
    assert_null(strstr(read_as("p0", "options town"), "$0 for"));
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

TEST(a_loan_runs_for_its_days_even_if_it_is_taken_after_goodnight)
{
    found(2);
    struct world *world = open_save("town");
    const person_id lender = head_of(world, 0), borrower = head_of(world, 1);

    debts_lend(world, OWNER_BANK, world_person(world, lender), 100);
    assert_int_equal(VEC_LAST(world->town.economy.debts).due - 1,
                     1 + world->tuning->money.loan_days);
    must("p0", keep(text_format("lend #%d 500 #%d 25%% 7d\n", lender, borrower)));
    must("p1", keep(text_format("goodnight\nsettle #%d 1\n", last_plan())));
    assert_int_equal(debts_between(open_save("town"), lender, borrower)->due - 1, 1 + 7);
}

TEST(an_invitation_is_for_the_next_evening_that_both_have_and_takes_both)
{
    found(3);
    struct world *world = open_save("town");
    const struct move_def *supper = def(world, "move", "ask_to_supper");
    const person_id guest = head_of(world, 0);
    struct intrigue *intrigue = &world->town.intrigue;

    assert_true(command_run(world, world->players.items[0], "goodnight", false, NULL));
    for (int seat = 1; seat < 3; seat++) {
        world_focus_on(world, head_of(world, seat));
        moves_make(world, &(struct intent){supper, head_of(world, seat), .other = guest}, NULL);
        world_focus_on(world, guest);
        moves_answer(world, &VEC_LAST(intrigue->plans), REPLY_YES);
        assert_int_equal(VEC_LAST(intrigue->plans).due, 1 + seat);
    }
    const int first = intrigue->last_plan - 2;

    for (int seat = 1; seat < 3; seat++)
        assert_true(command_run(world, world->players.items[seat], "goodnight", false, NULL));
    assert_non_null(intrigue_plan(intrigue, first));
    world_focus_on(world, guest);
    world_person(world, guest)->job = (struct job){0};
    game_skip(world, DAY + 22 * HOUR, TONE_COUNT);
    assert_int_equal(intrigue_plan(intrigue, first)->went, guest);
    assert_has(messages(world), "for a supper. How it went");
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

/* The second player owes the first $1,100. */
static void lend_for(int days)
{
    const struct world *world = open_save("town");

    must("p0", keep(text_format("effect #%d earn 1000\nlend #%d 1000 #%d 10%% %dd\n",
                                head_of(world, 0), head_of(world, 0), head_of(world, 1), days)));
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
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

TEST(a_sequel_about_a_shop_goes_with_the_shop)
{
    found(2);
    open_a_shop(1);
    struct world *world = open_save("town");
    const person_id keeper = head_of(world, 1), customer = befriend(world)->id;

    world_focus_on(world, keeper);
    VEC_PUSH(
        world->player->sequels,
        (struct sequel){
            keeper, {{.def = def(world, "dilemma", "snug_refund"), .other = customer}, true}, 9});
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 1);
    business_buy(world, &VEC_LAST(world->town.economy.businesses), world_person(world, customer),
                 0);
    world_focus_on(world, keeper);
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 0);
    assert_has(messages(world), "no more will come of it");
}

TEST(the_ledger_names_the_person_dealt_with)
{
    struct world *world = start(shipped(), 3);
    person_id lodger = 0;

    EACH_PTR (const struct person, person, world->town.residents)
        if (!world_plays(world, person) &&
            town_household(&world->town, person->household)->members.items[0] != person->id)
            lodger = person->id;
    const struct person *lender = world_person(world, lodger);

    ledger_post_to(world, lender->household, 100, NULL);
    debts_lend(world, lender->id, world_person(world, world_members(world)->items[0]), 100);
    assert_string_equal(VEC_LAST(world_household(world)->ledger).party,
                        keep(text_format("%s %s", lender->first, lender->last)));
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

TEST(a_debt_that_is_nearly_due_comes_above_whoever_wants_an_answer)
{
    found(2);
    lend_for(2);
    open_a_shop(0);
    must("p0", keep(text_format("hire ours #%d\n", head_of(open_save("town"), 1))));
    struct world *world = open_save("town");

    world_focus_on(world, head_of(world, 1));
    matter_vec matters = matters_list(world);

    assert_has(matters.items[0].text, "$1,100 to");
    assert_has(matters.items[1].text, "a job");
    matters_free(&matters);
}

TEST(calling_in_a_loan_never_puts_its_day_back)
{
    for (int days = 3; days <= 14; days += 11) {
        struct world *world = start(shipped(), 3);
        const int today = clock_day(world->now);
        struct debt *debt = debts_add(world, (struct debt){.lender = 1,
                                                           .borrower = befriend(world)->id,
                                                           .amount = 500,
                                                           .due = today + days + 1});

        debts_call_in(world, debt);
        assert_true(debt->called);
        assert_int_equal(debt->due - 1, today + MIN(days, 6));
    }
}

TEST(a_player_is_not_said_to_have_called_in_what_only_fell_overdue)
{
    found(2);
    lend_for(1);
    const struct world *world = open_save("town");

    must("p1", keep(text_format("effect #%d pay %d\n", head_of(world, 1), funds_of(world, 1))));
    all_say_goodnight(2);
    all_say_goodnight(2);
    assert_non_null(last_event(open_save("town"), "debt_overdue"));
    assert_has(read_as("p1", "page town card"), "overdue");
    assert_null(strstr(read_as("p0", "log town"), "called in"));
}

TEST(putting_a_note_away_is_no_news_and_does_not_stop_the_next)
{
    found(2);
    const struct world *world = open_save("town");
    const char *note =
        keep(text_format("note #%d #%d Tea?\n", head_of(world, 0), head_of(world, 1)));

    must("p0", note);
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    assert_null(strstr(VEC_LAST(seat_of(open_save("town"), 1)->messages).text, " sent "));
    must("p0", note);
}

TEST(making_a_move_is_always_the_second_way_to_deal_with_a_player)
{
    found(2);
    struct world *world = open_save("town");
    struct keymap keys;

    screens_bind(&keys, true);
    struct view view = view_make(&(struct viewer){world, &keys, "", head_of(world, 0), .width = 78},
                                 (struct view_link){deal_menu, head_of(world, 1)});

    assert_string_equal(view.items.items[1].label, "Make a move");
    view_free(&view);
}

TEST(whoever_sells_a_business_keeps_out_of_its_trade_for_four_weeks)
{
    found(2);
    const person_id buyer = head_of(open_save("town"), 0), seller = head_of(open_save("town"), 1);
    const char *again = keep(text_format("found #%d cafe\n", seller));

    must("p1", keep(text_format("effect #%d earn 50000\n%s", seller, again)));
    must("p0", keep(text_format("acquire #%d #%d 100\n", buyer,
                                open_save("town")->town.economy.businesses.count)));
    assert_has(text_of(open_save("town"), seller, (struct view_link){answer_page, last_plan()}),
               "in its owner's worth");
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    assert_has(order("p1", again).err, "bars that trade until day");

    struct world *world = open_save("town");
    struct business *sold = &VEC_LAST(world->town.economy.businesses);

    assert_null(business_covenant(world, world_person(world, buyer), sold->trade));
    sold->changed_hands -= 27;
    assert_ptr_equal(business_covenant(world, world_person(world, seller), sold->trade), sold);
    sold->changed_hands--;
    assert_null(business_covenant(world, world_person(world, seller), sold->trade));
}

static const char *card_in_rows(struct world *world, int rows)
{
    struct keymap keys;
    struct text text = {0};

    world_focus_on(world, head_of(world, 0));
    screens_bind(&keys, true);
    struct view view =
        view_make(&(struct viewer){world, &keys, "", head_of(world, 0), .width = 78, .rows = rows},
                  (struct view_link){card_page, 0});

    view_write_text(&view, &text);
    view_free(&view);
    return keep(text_take(&text));
}

TEST(the_leagues_give_way_to_the_first_matters_on_a_crowded_card)
{
    found(2);
    struct world *world = open_save("town");

    assert_has(card_in_rows(world, 40), "Worth");
    assert_null(strstr(card_in_rows(world, 14), "Worth"));
}

int deals_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_loan_between_players_waits_for_the_borrowers_word),
        CASE(a_bid_keeps_its_price_whatever_goes_into_the_till),
        CASE(the_players_menu_bids_the_asking_price_and_a_hired_player_can_be_sacked_from_the_shop),
        CASE(a_player_may_name_a_price_for_anothers_business_but_not_for_a_townspersons),
        CASE(a_loan_is_haggled_over_and_calling_it_in_early_costs_the_interest),
        CASE(a_loan_runs_for_its_days_even_if_it_is_taken_after_goodnight),
        CASE(an_invitation_is_for_the_next_evening_that_both_have_and_takes_both),
        CASE(terms_are_read_as_people_type_them_and_a_refusal_is_shown),
        CASE(a_lender_can_be_asked_for_time),
        CASE(a_sequel_about_a_shop_goes_with_the_shop),
        CASE(the_ledger_names_the_person_dealt_with),
        CASE(blackmail_is_booked_as_what_it_is),
        CASE(no_answer_is_said_to_be_due_before_an_offer_is_made),
        CASE(haggling_lists_no_terms_twice_and_begins_its_sentences_with_capitals),
        CASE(a_debt_that_is_nearly_due_comes_above_whoever_wants_an_answer),
        CASE(calling_in_a_loan_never_puts_its_day_back),
        CASE(a_player_is_not_said_to_have_called_in_what_only_fell_overdue),
        CASE(putting_a_note_away_is_no_news_and_does_not_stop_the_next),
        CASE(making_a_move_is_always_the_second_way_to_deal_with_a_player),
        CASE(whoever_sells_a_business_keeps_out_of_its_trade_for_four_weeks),
        CASE(the_leagues_give_way_to_the_first_matters_on_a_crowded_card),
    };

    return cmocka_run_group_tests_name("deals", tests, NULL, NULL);
}
