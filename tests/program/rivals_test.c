/* What players do against each other. */
#include "shared_town.h"

#include "base/file.h"
#include "command/command.h"
#include "game/game.h"
#include "money/drags.h"
#include "money/market.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "person/bonds.h"
#include "town/routine.h"
#include "view/makers.h"
#include "view/screens.h"
#include "world/knowledge.h"

TEST(neither_the_ledger_nor_why_gives_away_who_did_a_secret_thing)
{
    assert_true(file_make_folder(scratch("porchlight/mods/unseen")));
    write_file("porchlight/mods/unseen/unseen.ini", "[settings intrigue]\nwitnessed = 0\n");
    found(2);
    keep_in(0);

    const struct world *world = open_save("town");
    const struct person *doer = world_person(world, head_of(world, 0));
    const person_id other = head_of(world, 1);

    must("p0", keep(text_format("try #%d snub #%d\nwait 3h\ntry #%d make_amends #%d\n", doer->id,
                                other, doer->id, other)));
    world = open_save("town");

    assert_non_null(last_event(world, "envelope_came"));
    const char *why =
        read_as("p1", keep(text_format("why town %d", last_event(world, "envelope_came")->id)));

    assert_has(why, "has not heard of");
    assert_null(strstr(why, doer->first));
    assert_has(read_as("p1", "page town money"), "$300");
    assert_null(strstr(read_as("p1", "page town money"), doer->first));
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
    keep_in(0);
    const struct world *world = open_save("town");
    const struct person *doer = world_person(world, head_of(world, 0));

    must("p0", keep(text_format("try #%d snub #%d\nwait 3h\ntry #%d spoil_garden #%d\n", doer->id,
                                head_of(world, 1), doer->id, head_of(world, 1))));
    const char *card = read_as("p1", "page town card");

    assert_has(card, "Meanwhile   Every bed in");
    assert_has(card, "Somebody has killed");
    assert_null(strstr(card, "overnight"));
    assert_null(strstr(card, "salted"));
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
    world_focus_on(world, head_of(world, 0));
    const char *menu = text_of(world, head_of(world, 0), (struct view_link){secret_menu, deed});

    assert_has(menu, "paper");
    assert_null(strstr(menu, "supper"));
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
    assert_has(
        text_of(world, head_of(world, 1), (struct view_link){competitor_menu, head_of(world, 0)}),
        "Make a scene");
    town_business(&world->town, id)->price = 150;
    assert_has(text_of(world, head_of(world, 1), (struct view_link){recovery_menu, id}),
               "Set its prices at");
    town_business(&world->town, id)->price = 100;
    assert_has(text_of(world, head_of(world, 1), (struct view_link){recovery_menu, id}),
               "a week at quality 40");
    for (int quality = 30; quality < QUALITY_WELL_RUN; quality += 5) {
        town_business(&world->town, id)->quality = FIXED(quality);
        town_business(&world->town, id)->price = 60; /* so that it is soon as busy as it can be */
        const char *step =
            strstr(text_of(world, head_of(world, 1), (struct view_link){recovery_menu, id}),
                   "serve the customers");

        step = step ? strchr(step, '+') : NULL;
        const char *all = step ? strstr(step, ", +") : NULL;

        assert_false(all && strncmp(step, all + 2, strcspn(step, " ") + 1) == 0);
    }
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

TEST(every_player_has_one_thing_to_be_dug_up_and_a_blank_says_that_there_is_no_more)
{
    assert_true(file_make_folder(scratch("porchlight/mods/sure")));
    write_file("porchlight/mods/sure/sure.ini", "[move snoop]\nodds = 1\nrest = 0\n");
    found(2);
    keep_in(0);
    const person_id seeker = head_of(open_save("town"), 0), other = head_of(open_save("town"), 1);
    const char *dig = keep(text_format("try #%d snoop #%d\nwait 3h\n", seeker, other));

    assert_null(strstr(read_as("p0", "options town"), "up to 100%"));
    must("p0", dig);
    assert_has(read_as("p0", "page town cup"), "has heard this of p1");
    must("p0", dig);
    assert_has(read_as("p0", "page town messages"), "nothing to find");
    must("p0", keep(text_format("try #%d expose #%d #%d\nwait 3h\n", seeker, other,
                                VEC_LAST(open_save("town")->town.intrigue.secrets).event)));
    assert_non_null(last_event(open_save("town"), "exposed"));
}

TEST(the_matter_of_a_lie_names_its_teller_and_offers_to_deny_or_trace_it)
{
    found(2);
    struct world *world = open_save("town");
    const person_id victim = head_of(world, 0), teller = befriend(world)->id;
    const event_id lie = moves_make(world,
                                    &(struct intent){def(world, "move", "lie_about_money"),
                                                     head_of(world, 1), teller, .third = victim},
                                    NULL);

    secrets_tell(world, intrigue_secret(&world->town.intrigue, lie), teller, victim, 0);
    const char *page = text_of(world, victim, (struct view_link){story_page, lie});

    assert_has(page, "had it from");
    assert_has(page, "Deny, to");
    assert_has(page, "who started the story");
    assert_null(strstr(page, "No cause"));
    assert_has(as("p0", "play town --line", "help trace\n").out, "run_it_down");
}

TEST(one_players_quarrel_is_not_anothers_move)
{
    assert_true(file_make_folder(scratch("porchlight/mods/loud")));
    write_file("porchlight/mods/loud/loud.ini", NO_LOSSES NO_PLOTS
               "[settings paper]\nrows = 200\n[event shouting_match]\nnews = 200\n"
               "[move shout]\nname = shouting\nlabel = Shout\nstrangers = yes\nadvertise = "
               "ambition 0\nevent = shouting_match\n");
    found(2);
    all_say_goodnight(2);
    struct world *world = open_save("town");

    must("p0", keep(text_format("try #%d shout #%d\n", head_of(world, 0), befriend(world)->id)));
    all_say_goodnight(2);
    assert_has(read_as("p0", "log town"), "still angry");
    assert_null(strstr(read_as("p1", "log town"), "still angry"));
}

TEST(a_weak_point_that_one_of_the_household_has_used_is_gone_for_all)
{
    found(2);
    open_a_shop(1);
    assert_has(read_as("p0", "page town cup"), "lives by its good name");

    const struct world *world = open_save("town");

    must("p0", keep(text_format("try #%d find_fault #%d\nwait 3h\n", head_of(world, 0),
                                head_of(world, 1))));
    assert_null(strstr(read_as("p0", "page town cup"), "lives by its good name"));
}

TEST(someone_who_is_at_home_is_not_listed_where_their_routine_has_them)
{
    found(2);
    struct world *world = open_save("town");
    const struct person *head = world_person(world, head_of(world, 0));
    int out = 0;

    world_focus_on(world, head->id);
    assert_true(command_run(world, world->player, keep(text_format("job #%d civic", head->id)),
                            false, NULL));
    for (world->now = 0; world->now < WEEK_DAYS * DAY; world->now += HOUR) {
        const struct place_def *place = routine_at(world, head, world->now).at.place;

        out += place != NULL;
        assert_false(place && routine_finds_at(world, head, place));
    }
    assert_true(out > 0);
}

TEST(a_scandal_is_not_said_to_cost_a_shop_that_is_full_anyway)
{
    found(2);
    const business_id id = open_a_shop(0);
    struct world *world = open_save("town");
    const struct business *shop = town_business(&world->town, id);

    for (int standing = -10; standing >= -50; standing -= 10) {
        world_person(world, shop->owner)->standing = 0;
        const int before = drags_as_it_stands(world, shop).profit;

        world_person(world, shop->owner)->standing = FIXED(standing);
        drag_vec drags = drags_on(world, shop);

        EACH (const struct drag, drag, drags)
            if (drag->kind == DRAG_REPUTE)
                assert_int_equal(drag->cost,
                                 WEEK_DAYS * (before - drags_as_it_stands(world, shop).profit));
        drags_free(&drags);
    }
}

int rivals_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(neither_the_ledger_nor_why_gives_away_who_did_a_secret_thing),
        CASE(a_friends_shop_is_the_rival_and_their_deeds_stay_on_the_card),
        CASE(a_letter_reaches_its_subject_in_the_writers_words),
        CASE(what_another_player_did_heads_the_card_without_giving_them_away),
        CASE(the_victim_of_a_printed_lie_is_told_and_can_deny_it_or_trace_it),
        CASE(a_lie_is_offered_fresh_and_to_whoever_would_spread_it),
        CASE(a_rivals_secret_is_a_weak_point_only_to_one_who_has_heard_it),
        CASE(a_debt_is_a_weak_point_to_its_lender_and_to_others_once_it_is_called_in),
        CASE(a_move_that_another_player_made_later_heads_the_card_too),
        CASE(the_town_takes_the_side_of_a_player_who_is_picked_on),
        CASE(a_good_name_cannot_be_bought_by_a_liar_or_for_the_cup),
        CASE(a_copied_shop_is_a_matter_that_leads_to_remedies_with_their_dollars),
        CASE(a_player_who_has_shown_no_ill_will_is_met_with_friendly_moves),
        CASE(a_traced_lie_is_on_the_card_and_leads_to_naming_the_liar),
        CASE(every_player_has_one_thing_to_be_dug_up_and_a_blank_says_that_there_is_no_more),
        CASE(the_matter_of_a_lie_names_its_teller_and_offers_to_deny_or_trace_it),
        CASE(one_players_quarrel_is_not_anothers_move),
        CASE(a_weak_point_that_one_of_the_household_has_used_is_gone_for_all),
        CASE(someone_who_is_at_home_is_not_listed_where_their_routine_has_them),
        CASE(a_scandal_is_not_said_to_cost_a_shop_that_is_full_anyway),
    };

    return cmocka_run_group_tests_name("rivals", tests, NULL, NULL);
}
