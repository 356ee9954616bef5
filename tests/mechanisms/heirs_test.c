/* A head's death, and what the heir is left: memories, legacies and quarrels. */
#include "support.h"

#include <string.h>

#include "homes.h"
#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/estate.h"
#include "household/projects.h"
#include "household/rent.h"
#include "money/debts.h"
#include "money/worth.h"
#include "motive/choice.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "paper/clippings.h"
#include "paper/page.h"
#include "paper/tree.h"
#include "person/age.h"
#include "person/bonds.h"
#include "social/visit.h"
#include "world/ledger.h"

#define THE_DRESSER "[move offer_the_dresser]\nappeal = 1000\n"

static bool would_offer_the_dresser(struct world *world, struct person *seller)
{
    bool offered = false;
    const event_id cause = world_record_for(
        world, (struct event){.kind = def(world, "event", "outstayed")}, seller->id, 1);

    motives_stir(world, seller, def(world, "motive", "want_of_money"), 0, FIXED(100), cause);
    EACH (struct motive, motive, seller->motives)
        motive->ripe = 0;
    prospect_vec options = choice_for_townsperson(world, seller, true);

    EACH (const struct prospect, option, options)
        offered |= option->intent.move == def(world, "move", "offer_the_dresser");
    VEC_FREE(options);
    return offered;
}

/* One of the town has just asked the household to buy it. */
static struct world *offered_the_dresser(struct person **seller)
{
    struct world *world =
        start_as(modded(NO_PLOTS THE_DRESSER), (struct game_plan){3, 60, .calm = 100});

    *seller = stranger(world);
    set_funds(world, 5000);
    bonds_meet(world, *seller, world_person(world, 1));
    assert_true(would_offer_the_dresser(world, *seller));
    moves_make(world,
               &(struct intent){def(world, "move", "offer_the_dresser"), (*seller)->id, .other = 1},
               NULL);
    return world;
}

TEST(an_heir_is_left_a_charge_and_the_tree_keeps_a_founder_who_was_no_kin)
{
    struct world *world = start_as(modded(NO_PLOTS "[project a_good_match]\nweight = 0\n"),
                                   (struct game_plan){3, 60, .calm = 100});
    struct person *friend = stranger(world);
    struct page page = {.width = PAGE_WIDTH};

    bonds_set(world, bonds_meet(world, world_person(world, 1), friend), TRACK_FRIENDSHIP,
              FIXED(80));
    script(world, "will #1 #%d; effect #1 die old_age; wait 1d", friend->id);
    assert_int_equal(projects_in_hand(world, PROJECT_FAMILY)->whose, friend->id);
    assert_int_equal(dynasty_current(world)->forebears.count, 1);
    tree_add(&page, world, friend, &dynasty_current(world)->forebears);
    assert_has(page.lines.items[0].text, world_person(world, 1)->first);
    page_free(&page);
}

TEST(a_priced_trouble_passes_to_the_heir)
{
    struct world *world =
        start_as(modded(NO_PLOTS "[project a_bill]\nsort = trouble\nweight = 1 if led\ntext = A "
                                 "bill.\nprice = 500\ndays = 5\nrequire = day < 0 else \"Pay\"\n"),
                 (struct game_plan){3, 60, .calm = 100});

    script(world, "wait 1h; project a_bill");
    const person_id heir = succeed(world)->id;

    assert_string_equal(in_hand(world, PROJECT_TROUBLE), "a_bill");
    assert_int_equal(projects_in_hand(world, PROJECT_TROUBLE)->whose, heir);
}

TEST(the_cheap_lease_is_taken_once_and_is_saved)
{
    struct world *world = start_as(shipped(), (struct game_plan){3, 60, .calm = 100});

    world_household(world)->tenancy.fixtures = 1000;
    town_convey(&world->town, town_home(&world->town, world->player->home), OWNER_BANK);
    script(world, "difficulty harsh");
    const int rent = rent_weekly(world);

    script(world, "downsize");
    assert_has(refusal(world, "downsize"), "no cheaper");
    assert_near(rent_weekly(reloaded(world, world->tuning)), 0.65 * rent, 2);
}

TEST(a_family_remembers_what_its_heads_did_and_with_whom)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const person_id foe = stranger(world)->id;

    script(world, "effect #1,#%d record feud; wait 1d", foe);
    const person_id heir = succeed(world)->id;

    script(world,
           "effect #%d,#%d if forebears_had.feud and other.crossed.feud and not "
           "forebears_had.endowed and not other.crossed.fell_out: say \"Remembered.\"",
           heir, foe);
    assert_has(messages(world), "Remembered.");
}

TEST(last_words_wait_for_someone_who_is_in_the_shower)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    hush(world);
    script(world, "effect #2 change hygiene -150; do #2 take_shower; wait 5m");
    script(world, "effect #1 buff winding_down; do #1 say_what_matters #2; wait 2h");
    script(world, "effect #2 if buff.had_the_last_word: say \"It was said.\"");
    assert_has(messages(world), "It was said.");
}

TEST(a_heads_life_is_told_by_its_highlights_and_not_by_its_mishaps)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1,#2 record wedding; wait 1d; effect #1 record earthquake; wait 1d");
    script(world, "effect #1 record sold_the_heirloom, record evicted; wait 1d");
    event_ids best = clippings_best(world, world_person(world, 1), 1, &(event_ids){0}, NULL);

    assert_string_equal(chronicle_event(&world->chronicle, best.items[0])->kind->sym.id, "wedding");
    VEC_FREE(best);
}

TEST(a_one_off_decision_does_not_come_round_again_for_the_grandchildren)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 ask home_wireless; answer #1 1; effect #2 ask home_no_stove");
    world->now = world->player->now = world->now + 300 * DAY;
    assert_false(dilemma_is_fresh(world, def(world, "dilemma", "home_wireless")));
    assert_true(dilemma_is_fresh(world, def(world, "dilemma", "home_no_stove")));
}

TEST(the_dresser_is_offered_once)
{
    struct person *seller;
    struct world *world = offered_the_dresser(&seller);
    const person_id id = seller->id;

    script(world, "settle #%d 2", VEC_LAST(world->town.intrigue.plans).id);
    world = reloaded(world, world->tuning);
    world->now = world->player->now = world->now + 300 * DAY;
    assert_false(would_offer_the_dresser(world, world_person(world, id)));
}

TEST(nothing_small_is_asked_for_two_days_after_a_death)
{
    struct person *seller;
    struct world *world = offered_the_dresser(&seller);

    script(world, "effect #1 ask home_wireless; effect #2 die old_age; wait 1m");
    world = reloaded(world, world->tuning);
    script(world, "effect #1 ask home_goat");
    assert_null(dilemma_waiting(world));
    EACH (const struct plan, plan, world->town.intrigue.plans)
        assert_false(world_plan_awaits(world, plan, world->player) && plan->intent.move->lapses);
    world->now = world->player->now = world->now + 2 * DAY;
    assert_true(dilemma_is_fresh(world, def(world, "dilemma", "home_goat")));
}

TEST(a_legacy_of_houses_is_announced_and_the_duty_on_it_is_named)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const home_id spare = estate_nearest_empty(world);
    struct text address = {0};

    set_funds(world, 50000);
    town_convey(&world->town, town_home(&world->town, spare), 1);
    town_write_address(&world->town, spare, &address);
    const person_id heir = succeed(world)->id;

    assert_has(messages(world), keep(text_format("the deeds of %s.", text_str(&address))));
    world = reloaded(world, world->tuning);
    assert_string_equal(debts_between(world, OWNER_TOWN, heir)->reason, "Death duty");
    text_free(&address);
}

TEST(what_an_heir_brings_is_no_part_of_the_estate)
{
    for (int alone = 0; alone < 2; alone++) {
        struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
        struct person *heir = stranger(world);

        if (alone)
            script(world, "effect #2 die old_age");
        bonds_set(world, bonds_meet(world, world_person(world, 1), heir), TRACK_FRIENDSHIP,
                  FIXED(80));
        town_convey(&world->town, town_home(&world->town, estate_nearest_empty(world)), 1);
        set_funds(world, 20000);
        ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_household(heir->household), 90000, NULL);
        const int64_t worth = worth_of_household(world, world->player->household);
        const person_id id = heir->id;

        script(world, "will #1 #%d; effect #1 die old_age", id);
        world = reloaded(world, world->tuning);
        assert_true(world_household(world)->funds > 30000);
        assert_true(last_event(world, "took_over")->amount <= 20000);
        assert_near(dynasty_current(world)->estate, (double)worth, 1000);
        assert_near(debts_between(world, OWNER_TOWN, id)->amount, (double)(worth - 5000) / 10, 100);
    }
}

TEST(the_family_keeps_its_name_under_an_heir_who_has_another)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #%d say \"Down with the {surnames}.\"", succeed(world)->id);
    assert_has(messages(world),
               keep(text_format("Down with the %s", world_person(world, 1)->last)));
}

TEST(a_third_head_owes_less_than_half_the_estate_and_not_all_at_once)
{
    struct world *world = start_as(modded(NO_PLOTS "[project the_guarantee]\nweight = 1 if led\n"),
                                   (struct game_plan){3, 60, .calm = 100});

    succeed(world);
    world->difficulty = def(world, "difficulty", "harsh");
    set_funds(world, 40000);
    const person_id heir = succeed(world)->id;
    const struct debt duty = VEC_LAST(world->town.economy.debts);

    assert_int_equal(duty.borrower, heir);
    assert_true(projects_force(world, def(world, "project", "the_guarantee")));
    const struct project *claim = projects_in_hand(world, PROJECT_TROUBLE);

    assert_in_range(duty.amount + claim->price, dynasty_current(world)->estate / 3,
                    dynasty_current(world)->estate / 2);
    assert_true(duty.due > claim->until + world->tuning->stakes.heir_grace + WEEK_DAYS);
}

TEST(an_heir_can_buy_standing_but_not_twice_running)
{
    struct world *world =
        start_as(modded(NO_PLOTS NO_LOSSES), (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;

    hush(world);
    set_funds(world, 5000);
    const fixed before = world_person(world, heir)->standing;

    script(world, "clear #%d; do #%d feed_the_almshouses; wait 3h", heir, heir);
    assert_true(world_person(world, heir)->standing >= before + FIXED(7));
    assert_has(refusal(world, keep(text_format("do #%d feed_the_almshouses", heir))), "four days");
}

TEST(the_obituary_of_one_of_the_household_names_their_children)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #2 adopt");
    const char *child = world_person(world, last_event(world, "adoption")->people.items[0])->first;

    script(world, "effect #2 die old_age; wait 1d");
    assert_has(papers(world), keep(text_format("leaves one child, %s.", child)));
}

static int homes_owned(const struct world *world, person_id owner)
{
    int count = 0;

    EACH (const struct home, home, world->town.homes)
        count += home->owner == owner;
    return count;
}

TEST(an_heir_can_lose_the_shop_and_a_house_to_a_neighbour)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const home_id spare = estate_nearest_empty(world);
    struct person *heir = succeed(world), *foe = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person) && age_stage(world, person)->grown && !person->keeps)
            foe = person;
    const person_id rival = foe ? foe->id : 0;

    set_funds(world, 50000);
    town_convey(&world->town, town_home(&world->town, spare), heir->id);
    if (!heir->keeps)
        script(world, "found #%d cafe", heir->id);
    const struct business *shop = town_business_at(&world->town, heir->keeps);

    const int had = homes_owned(world, rival);
    const person_id landlord = town_home(&world->town, world->player->home)->owner;

    script(world, "effect #%d,#%d cede_shop 100, cede_spare", heir->id, rival);
    assert_int_equal(shop->owner, rival);
    assert_int_equal(homes_owned(world, rival), had + 1);
    assert_int_equal(town_home(&world->town, world->player->home)->owner, landlord);
    assert_town_sound(world);
}

TEST(an_old_grudge_takes_the_heir_to_law)
{
    struct world *world =
        start_as(modded(NO_LOSSES NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *foe = NULL;

    /* One with a partner, who will not be chosen as the heir. */
    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person) && person->partner && (!foe || person->born > foe->born))
            foe = person;
    script(world, "effect #1,#%d record feud; wait 1d", foe ? foe->id : 0);
    bonds_set(world, bonds_meet(world, succeed(world), foe), TRACK_FRIENDSHIP, 0);
    script(world, "project an_old_score");
    assert_has(messages(world), "has not forgiven the");
}

TEST(an_endowment_says_which_landmark)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    hush(world);
    set_funds(world, 20000);
    script(world, "try #1 endow; wait 4h");
    assert_null(strstr(messages(world), " ."));
    assert_has(messages(world),
               keep(text_format("It is to be the %s ", world_person(world, 1)->last)));
}

TEST(a_legacy_within_the_household_says_who_has_it)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 50000);
    script(world, "found #1 cafe; will #1 #2");
    const char *said = keep(text_format(
        "has left %s to %s.", town_business_at(&world->town, world_person(world, 1)->keeps)->name,
        world_person(world, 2)->first));

    script(world, "effect #1 die old_age; wait 1m");
    assert_has(messages(world), said);
}

TEST(soulmates_are_announced_once)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const struct person *other = stranger(world);
    struct bond *bond = bonds_meet(world, world_person(world, 1), world_person(world, other->id));

    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(90));
    bonds_set(world, bond, TRACK_ROMANCE, FIXED(90));
    bonds_set(world, bond, TRACK_ROMANCE, FIXED(60));
    const int said = world->player->messages_ever;

    bonds_set(world, bond, TRACK_ROMANCE, FIXED(90));
    assert_has(messages(world), "are soulmates");
    assert_int_equal(world->player->messages_ever, said);
}

TEST(a_capital_may_follow_a_role)
{
    struct world *world = bare_rooms("");

    script(world, "effect #1,#2 say \"So. {other.Their} turn.\"");
    assert_true(strstr(messages(world), "So. H") || strstr(messages(world), "So. Their"));
}

TEST(nobody_is_left_off_two_lists_running)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *host = stranger(world);
    const struct intent party = {def(world, "move", "outdo"), host->id, .other = 1};
    const struct scope scope = choice_scope(world, &party);

    moves_make(world, &party, NULL);
    script(world, "wait 1d");
    assert_true(has_buff(world, 1, "left_off_a_list"));
    assert_int_equal(expr_number(party.move->appeal, &scope), 0);
}

TEST(the_loss_of_the_house_is_told_with_its_facts)
{
    struct world *world =
        start_as(modded(NO_LOSSES NO_PLOTS "[event lost_the_house]\nnews = 900\n"),
                 (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;
    person_id foe = 0;

    EACH_PTR (const struct person, person, world->town.residents)
        foe = !world_plays(world, person) && person->partner ? person->id : foe;
    script(world, "wait 1d; effect #%d,#%d record lost_the_house; wait 1d", heir, foe);
    assert_has(papers(world), "home to two generations");
}

#define BRIEF_TROUBLE(id, weight)                                                                  \
    "[project " id "]\nsort = trouble\nweight = " weight                                           \
    "\ntext = Oh.\nrequire = day < 0 else \"No\"\ndays = 1\nrest = 1\n"

TEST(an_heir_meets_a_new_trouble_before_one_that_a_forebear_met)
{
    struct world *world = start_as(
        modded(NO_PLOTS BRIEF_TROUBLE("usual", "1000000") BRIEF_TROUBLE(
            "rare", "1") "[difficulty harsh]\ntroubles = 100% if generation > 1\nrespite = 1\n"),
        (struct game_plan){3, 60, .calm = 100});

    world->difficulty = def(world, "difficulty", "harsh");
    script(world, "project usual; wait 5d");
    succeed(world);
    script(world, "wait 1h");
    for (int day = 0; day < 5 && !projects_in_hand(world, PROJECT_TROUBLE); day++)
        script(world, "wait 1d");
    assert_non_null(projects_in_hand(world, PROJECT_TROUBLE));
    assert_string_not_equal(in_hand(world, PROJECT_TROUBLE), "usual");
}

TEST(a_quarrel_passes_to_a_dead_opponents_kin_or_is_said_to_have_ended)
{
    struct world *world =
        start_as(modded(NO_PLOTS BRIEF_TROUBLE("suit", "1") "about = 1\npasses = yes\n"),
                 (struct game_plan){3, 60, .calm = 100});
    struct person *foe = stranger(world), *child = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (person != foe && !world_plays(world, person) && age_stage(world, person)->grown &&
            !person->partner && !person->children.count)
            child = person;
    const person_id next = child ? child->id : 0;

    bonds_meet(world, world_person(world, 1), foe);
    script(world, "project suit");
    projects_in_hand(world, PROJECT_TROUBLE)->other = foe->id;
    foe->children.count = 0;
    VEC_PUSH(foe->children, next);
    script(world, "effect #1,#%d other.die old_age", foe->id);
    think_of_projects(world);
    assert_int_equal(projects_in_hand(world, PROJECT_TROUBLE)->other, next);
    script(world, "effect #1,#%d other.die old_age", next);
    think_of_projects(world);
    assert_has(messages(world), "is at an end");
}

TEST(a_claim_on_the_estate_is_more_than_the_cash_until_errands_bring_it_down)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    world->difficulty = def(world, "difficulty", "harsh");
    set_funds(world, 15000);
    const person_id heir = succeed(world)->id;

    script(world, "wait 4d");
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    script(world, "wait 1d");
    const int price = projects_in_hand(world, PROJECT_TROUBLE)->price;

    assert_true(price > world_household(world)->funds);
    script(world, "effect #%d run_errand, run_errand", heir);
    assert_in_range(projects_in_hand(world, PROJECT_TROUBLE)->price, price * 4 / 5,
                    price * 4 / 5 + 50);
    script(world, "effect #%d abate 50", heir);
    assert_in_range(projects_in_hand(world, PROJECT_TROUBLE)->price, price * 2 / 5,
                    price * 2 / 5 + 100);
    script(world, "effect #%d abate -50", heir);
    assert_in_range(projects_in_hand(world, PROJECT_TROUBLE)->price, price * 3 / 5 - 50,
                    price * 3 / 5 + 150);
}

TEST(one_who_came_as_a_child_was_raised_here)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 if not raised_here: say \"A stranger.\"");
    assert_has(messages(world), "A stranger.");
    world_person(world, 1)->arrived = world_person(world, 1)->born + DAY;
    script(world, "effect #1 if raised_here and not native: say \"One of ours.\"");
    assert_has(messages(world), "One of ours.");
}

TEST(an_invitation_sends_uninvited_callers_home)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const struct gathering *gathering = &world->scene->gathering;
    struct person *caller = stranger(world), *friend = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (person != caller && !world_plays(world, person) && age_stage(world, person)->grown)
            friend = person;
    bonds_meet(world, world_person(world, 1), friend);
    visit_begin_at_once(world, def(world, "situation", "drop_in"), 1, caller->id);
    script(world, "do #1 invite_over #%d; wait 15m", friend ? friend->id : 0);
    assert_ptr_equal(gathering->def, def(world, "situation", "invited"));
}

TEST(the_inspectors_fine_follows_an_owner_who_has_sold_up)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    VEC_PUSH(world->player->projects, (struct project){def(world, "project", "the_inspector"), 1,
                                                       .until = 9, .price = 2300});
    script(world, "wait 1d");
    assert_string_equal(debts_between(world, OWNER_TOWN, 1)->reason, "A failed inspection");
}

TEST(an_orphans_guardian_is_introduced_and_no_money_is_said_to_have_gone)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #2 adopt");
    set_funds(world, 1370);
    script(world, "effect #2 die old_age; wait 1m; effect #1 die old_age; wait 1h");
    assert_has(messages(world), "'s guardian, has moved in too.");
    assert_null(strstr(messages(world), "share of the money"));
}

int heirs_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_heir_is_left_a_charge_and_the_tree_keeps_a_founder_who_was_no_kin),
        CASE(a_priced_trouble_passes_to_the_heir),
        CASE(the_cheap_lease_is_taken_once_and_is_saved),
        CASE(a_family_remembers_what_its_heads_did_and_with_whom),
        CASE(last_words_wait_for_someone_who_is_in_the_shower),
        CASE(a_heads_life_is_told_by_its_highlights_and_not_by_its_mishaps),
        CASE(a_one_off_decision_does_not_come_round_again_for_the_grandchildren),
        CASE(the_dresser_is_offered_once),
        CASE(nothing_small_is_asked_for_two_days_after_a_death),
        CASE(a_legacy_of_houses_is_announced_and_the_duty_on_it_is_named),
        CASE(what_an_heir_brings_is_no_part_of_the_estate),
        CASE(the_family_keeps_its_name_under_an_heir_who_has_another),
        CASE(a_third_head_owes_less_than_half_the_estate_and_not_all_at_once),
        CASE(an_heir_can_buy_standing_but_not_twice_running),
        CASE(the_obituary_of_one_of_the_household_names_their_children),
        CASE(an_heir_can_lose_the_shop_and_a_house_to_a_neighbour),
        CASE(an_old_grudge_takes_the_heir_to_law),
        CASE(an_endowment_says_which_landmark),
        CASE(a_legacy_within_the_household_says_who_has_it),
        CASE(soulmates_are_announced_once),
        CASE(a_capital_may_follow_a_role),
        CASE(nobody_is_left_off_two_lists_running),
        CASE(the_loss_of_the_house_is_told_with_its_facts),
        CASE(an_heir_meets_a_new_trouble_before_one_that_a_forebear_met),
        CASE(a_quarrel_passes_to_a_dead_opponents_kin_or_is_said_to_have_ended),
        CASE(a_claim_on_the_estate_is_more_than_the_cash_until_errands_bring_it_down),
        CASE(one_who_came_as_a_child_was_raised_here),
        CASE(an_invitation_sends_uninvited_callers_home),
        CASE(the_inspectors_fine_follows_an_owner_who_has_sold_up),
        CASE(an_orphans_guardian_is_introduced_and_no_money_is_said_to_have_gone),
    };

    return cmocka_run_group_tests_name("heirs", tests, NULL, NULL);
}
