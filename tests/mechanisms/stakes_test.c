/* Rent and ruin, promotion, markets, weather, illness, pacing and succession. */
#include "support.h"

#include <stdio.h>

#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/estate.h"
#include "household/rent.h"
#include "household/tenancy.h"
#include "lot/house.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/worth.h"
#include "motive/motives.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/traits.h"
#include "town/people.h"
#include "view/makers.h"

#define CALM                                                                                       \
    NO_PLOTS NO_LOSSES                                                                             \
        "[pass sickness]\nodds = above: 0%\n[happening caught_in_it]\nwhen = 0 > "                 \
        "1\n"                                                                                      \
        "[action look_for_work]\nwhen = 0 > 1\n[dilemma gamble]\ntext = Well?\nfirst = "           \
        "Yes\nsecond = No\nif_first = pay 10\nif_second = pay 1\n"                                 \
        "later = 2\nfirst_pending = {name} has a horse running\nthen_first = announce \"The "      \
        "horse came in.\"\n"

static struct world *start_at(const char *difficulty, const char *mod)
{
    const struct tuning *tuning = modded(keep(text_format("%s%s", CALM, mod)));

    return start_as(tuning, (struct game_plan){
                                1, 60, .difficulty = tuning_find(tuning, "difficulty", difficulty),
                                .calm = 100});
}

/* Whatever they come by is gone before the night. */
static void live_penniless(struct world *world, int days, const char *until)
{
    for (int day = 0; day < days &&
                      !(last_event(world, until) && last_event(world, until)->people.items[0] == 1);
         day++) {
        game_advance(world, clock_next(world->now, world->tuning->town.night) - 1);
        set_funds(world, 0);
        game_advance(world, world->now + 6 * HOUR);
    }
}

static const char *matters(struct world *world)
{
    matter_vec list = matters_list(world);
    struct text all = {0};

    EACH (const struct matter, matter, list)
        text_addf(&all, "%s\n", matter->text);
    matters_free(&list);
    return keep(text_take(&all));
}

static const struct event *ours(const struct world *world, const char *kind)
{
    EACH (const struct event, event, world->chronicle.events)
        if (event->kind == def(world, "event", kind) && event->people.items[0] == 1)
            return event;
    return NULL;
}

TEST(unpaid_rent_leads_by_announced_steps_to_the_field_and_a_wage_leads_back)
{
    static const char *const steps[] = {"debt_called_in", "goods_taken", "notice_to_quit",
                                        "evicted"};
    struct world *world = start_at("standard", "[difficulty standard]\nlet = 95%\n");
    person_id landlord = town_home(&world->town, world->player->home)->owner;

    assert_true(landlord > 2);
    script(world, "protect on #%d", landlord);
    assert_has(matters(world), "Rent, $");
    live_penniless(world, 30, "evicted");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        assert_non_null(ours(world, steps[i]));
        assert_int_equal(ours(world, steps[i])->people.items[1], landlord);
        assert_true(i == 0 || ours(world, steps[i])->cause == ours(world, steps[i - 1])->id);
    }
    assert_true(ours(world, "evicted")->time - ours(world, "notice_to_quit")->time >= 2 * DAY);
    assert_int_equal(world_home_lot(world)->rooms.count, 0);
    assert_has(matters(world), "no roof");
    assert_sound(world);
    world = reloaded(world, world->tuning);
    game_settle(world);
    /* Somebody with a shop may have moved in during the month, and that is an income. */
    EACH (const person_id, id, *world_members(world))
        if (world_person(world, *id)->keeps)
            script(world, "windup %s", world_person(world, *id)->keeps->sym.id);
    set_funds(world, 3000);
    assert_has(refusal(world, "relocate nearest"), "until someone has a job");
    script(world, "job #1 civic; relocate nearest");
    assert_true(rent_is_payable(world) && world_home_lot(world)->rooms.count > 0);
    assert_int_equal(world_household(world)->funds, 3000 - rent_weekly(world) / 2);
}

TEST(the_rent_leaves_out_one_who_stays_at_home_with_a_baby)
{
    struct world *world = start_at("standard", "");
    const int for_two = rent_weekly(world);

    script(world, "job #2 civic; effect #1 give_birth");
    const int for_one = rent_weekly(world);

    assert_true(for_one < for_two);
    assert_has(matters(world), "for 1 who can earn");
    assert_int_equal(rent_if_employed(world, 1, def(world, "career", "civic")), for_two);
    assert_int_equal(rent_if_employed(world, 2, NULL), for_one);
    script(world, "job #1 civic");
    assert_int_equal(rent_weekly(world), for_two);
    assert_int_equal(rent_if_employed(world, 1, NULL), for_one);
}

TEST(one_wage_keeps_a_family_with_a_baby)
{
    struct world *world =
        start_at("standard", "[difficulty standard]\ntroubles = 0\n[settings town]\nbabies = 1\n");

    script(world, "job #2 civic; job #1 home; effect #1 give_birth");
    set_funds(world, 600);
    script(world, "wait 11d");
    assert_null(rent_arrears(world));
    assert_has(matters(world), "will soon be at school");
}

TEST(the_rise_in_the_rent_is_foretold_for_twins_but_not_while_a_baby_is_left)
{
    struct world *world =
        start_at("standard", "[difficulty standard]\ntroubles = 0\n[settings town]\nbabies = 1\n");

    script(world,
           "job #2 civic; job #1 home; effect #1 give_birth, give_birth, earn 5000; wait 11d");
    assert_true(world_members(world)->count >= 4);
    assert_has(matters(world), "will soon be at school");
    script(world, "effect #1 give_birth");
    assert_null(strstr(matters(world), "will soon be at school"));
}

TEST(a_household_that_is_short_is_told_how_to_earn_at_home)
{
    struct world *world = start_at("standard", "");

    script(world, "job #1 civic; job #2 home; wait 2d");
    set_funds(world, 5000);
    assert_null(strstr(matters(world), "could sell paintings"));
    set_funds(world, 50);
    assert_has(matters(world),
               keep(text_format("%s could sell paintings", world_person(world, 2)->first)));
}

TEST(paying_up_under_notice_keeps_the_house)
{
    struct world *world = start_at("harsh", "");
    home_id home = world->player->home;

    live_penniless(world, 30, "notice_to_quit");
    assert_has(refusal(world, "relocate nearest"), "back rent");
    set_funds(world, 50000);
    script(world, "wait 5d");
    assert_int_equal(world->player->home, home);
    assert_null(rent_arrears(world));
    assert_false(world_household(world)->tenancy.noticed);
}

TEST(a_household_that_is_looked_after_loses_nothing_at_harsh)
{
    struct world *world = start_at("harsh", "");
    int value = house_value(world_home_lot(world));

    script(world, "effect #1 fall_ill pneumonia, worsen 57");
    game_set_safe(world, true);
    live_penniless(world, 30, "evicted");
    assert_null(rent_arrears(world));
    assert_false(world_household(world)->tenancy.roofless);
    assert_true(house_value(world_home_lot(world)) >= value);
    assert_founders_at_home(world, 2);
}

TEST(moving_house_and_buying_it_make_no_money)
{
    struct world *world = start_at("standard", "");

    set_funds(world, 40000);
    int64_t worth = worth_of_household(world, 1);

    script(world, "relocate nearest; relocate nearest bare; relocate nearest; purchase #1 home");
    assert_int_equal(worth_of_household(world, 1), worth);
    assert_false(rent_is_payable(world));
}

TEST(promotion_must_be_applied_for_and_can_go_to_a_rival)
{
    for (int odds = 0; odds <= 1; odds++) {
        struct world *world =
            start_at("standard", keep(text_format("[settings work]\ndilemma_chance = 0\ninterview "
                                                  "= %d\nloss = 0\nrival = 1 if other.grown\n",
                                                  odds)));
        const struct job *job = &world_person(world, 1)->job;

        script(world, "job #1 civic");
        int rung = job->rung;

        assert_has(refusal(world, "job #1 apply"), "performance of 100");
        script(world,
               "set #1 skill.charisma 9; set #1 skill.writing 9; effect #1 perform 100; wait 34h");
        assert_int_equal(job->rung, rung);
        script(world, "effect #1 perform 100");
        assert_has(matters(world), "must apply");
        script(world, "job #1 apply");
        script(world, "protect on #%d; wait 24h", job->rival);
        assert_int_equal(job->rung, rung + odds);
        assert_non_null(ours(world, odds ? "preferred" : "passed_over"));
        assert_int_equal(job->refusals, !odds);
        assert_true(odds == 0 || count_events(world, "promoted_instead") == 0);
        assert_true(odds || last_event(world, "promoted_instead") ||
                    world_person(world, job->rival)->post->rank >= 3);
    }
}

TEST(a_market_tires_and_comes_back)
{
    struct world *world = start_at("standard", "");

    set_funds(world, 0);
    script(world,
           "effect #1 sell pictures 5000; effect #1 sell pictures 1000; effect #1 sell words 100");
    assert_int_equal(world_household(world)->funds, 5000 + 500 + 100);
    script(world, "freewill off");
    game_set_safe(world, true);
    script(world, "wait 28d; effect #1 sell pictures 1000");
    assert_in_range(world->player->takings, 900, 1000);
}

TEST(illness_spreads_costs_work_and_kills_only_after_days_of_warning)
{
    struct world *world =
        start_at("standard", "[illness flu]\ncourse = 60\ncatching = 100% if housemate\n[action "
                             "see_the_doctor]\nwhen = 0 > 1\n");

    script(world, "job #1 civic; effect #1 fall_ill flu; wait 19h");
    assert_ptr_equal(world_person(world, 2)->ailment.def, def(world, "illness", "flu"));
    assert_has(messages(world), "gravely ill");
    script(world, "wait 47h");
    assert_has(messages(world), "too ill to go to work");
    assert_int_equal(world_person(world, 1)->residency, RESIDENCY_HERE);
    script(world, "wait 26h");
    assert_true(follows_from(world, ours(world, "death"), ours(world, "gravely_ill")->id));
}

TEST(nursing_turns_an_illness)
{
    for (int nursed = 0; nursed <= 1; nursed++) {
        struct world *world = start_at("standard", "");

        hush(world);
        script(world, "freewill off; effect #1 fall_ill pneumonia%s; wait 19h",
               nursed ? "; do #2 nurse #1" : "");
        assert_int_equal(world_person(world, 1)->ailment.severity, nursed ? 24 : 54);
    }
}

TEST(the_first_days_are_kind_and_a_loss_brings_a_rest)
{
    struct world *world = start_at("harsh", "");

    script(world, "wait 66h");
    assert_int_equal(world->player->pace.pressure, 0);
    script(world, "wait 1h");
    assert_true(world->player->pace.pressure > FIXED_ONE);
    script(world, "effect #1 record burgled; wait 4d");
    assert_int_equal(world->player->pace.pressure, world->difficulty->lull);
}

TEST(the_forecast_comes_true_and_snow_keeps_to_winter)
{
    struct world *world = town_alone(shipped(), 1, 20);
    int snowy = 0;

    for (int day = 0; day < 280; day++) {
        const struct weather_def *forecast = world->town.forecast;

        script(world, "wait 1d");
        assert_ptr_equal(world->town.weather, forecast);
        snowy += forecast == def(world, "weather", "snow");
        assert_true(forecast != def(world, "weather", "snow") ||
                    clock_season(world->tuning, clock_day(world->now)) == 3);
    }
    assert_true(snowy > 0);
}

TEST(an_answer_stays_an_open_matter_until_its_sequel)
{
    struct world *world = start_at("standard", "");

    script(world, "effect #1 ask gamble; answer #1 1; wait 1d");
    assert_has(matters(world), "has a horse running");
    world = reloaded(world, world->tuning);
    script(world, "wait 40h");
    assert_has(messages(world), "The horse came in.");
    assert_null(strstr(matters(world), "has a horse running"));
}

TEST(an_heir_comes_home_to_an_heirloom_a_duty_a_grudge_and_an_angry_sibling)
{
    struct world *world = start_at("standard", "");
    struct person *founder = world_person(world, 1), *children[2], *enemy;

    for (int i = 0; i < 2; i++) {
        children[i] = stranger(world);
        children[i]->traits.count = children[i]->parents.count = 0;
        people_add_parent(children[i], founder);
        bonds_meet(world, founder, children[i]);
    }
    enemy = stranger(world);
    enemy->traits.count = 0;
    bonds_meet(world, founder, enemy);
    motives_stir(world, enemy, def(world, "motive", "grudge"), 1, FIXED(60),
                 world_record_for(world, (struct event){.kind = def(world, "event", "snubbed")}, 1,
                                  enemy->id));
    founder->standing = FIXED(40);
    set_funds(world, 30000);
    game_settle(world);
    assert_has(refusal(world, keep(text_format("will #1 #%d", enemy->id))),
               "neither family nor a friend");
    script(world, "will #1 #%d", children[1]->id);
    assert_non_null(motives_find(world, children[0], def(world, "motive", "hurt"), 1));
    script(world, "effect #1 die old_age");
    assert_int_equal(dynasty_current(world)->head, children[1]->id);
    assert_true(world_plays(world, children[1]) && children[1]->standing >= FIXED(10));
    assert_int_equal(find(world, "heirloom")->owner, 1);
    assert_non_null(debts_between(world, OWNER_TOWN, children[1]->id));
    assert_non_null(motives_find(world, enemy, def(world, "motive", "grudge"), children[1]->id));
    assert_non_null(
        motives_find(world, children[0], def(world, "motive", "disinherited"), children[1]->id));
    assert_sound(world);
}

TEST(a_childhood_shows_in_the_adult)
{
    for (int way = -1; way <= 1; way += 2) {
        struct world *world = start_at("standard", "");

        struct person *teen = world_person(world, 1);

        teen->born = world->now - age_grown(world) + 2 * HOUR;
        teen->body->stage = age_stage(world, teen);
        script(world, "effect #1 raise %d; wait 6h", 90 * way);
        assert_true(traits_have(world_person(world, 1),
                                def(world, "trait", way > 0 ? "well_brought_up" : "dragged_up")));
    }
}

TEST(a_courtship_cannot_be_rushed_and_can_be_lost_to_a_rival)
{
    struct world *world = start_at(
        "standard", "[event rival_seen]\nnext = rival_won\n[pass romances]\nodds = above: 0%\n");
    struct person *ann = world_person(world, 1), *sweetheart = stranger(world), *rival;

    bonds_preset(world, bonds_meet(world, ann, sweetheart), TRACK_FRIENDSHIP, FIXED(30));
    rival = stranger(world);
    bonds_meet(world, rival, sweetheart);
    rival->traits.count = sweetheart->traits.count = 0;
    rival->detail = sweetheart->detail = NULL;
    game_settle(world);
    assert_has(refusal(world, keep(text_format("try #1 court #%d", sweetheart->id))),
               "only just met");
    motives_stir(world, sweetheart, def(world, "motive", "crush"), 1, FIXED(60),
                 world_record_for(world, (struct event){.kind = def(world, "event", "called_on")},
                                  1, sweetheart->id));
    world_record_for(world, (struct event){.kind = def(world, "event", "rival_suitor")}, rival->id,
                     sweetheart->id);
    script(world, "wait 3d");
    assert_has(messages(world), "had better do it this week");
    assert_int_equal(sweetheart->partner, 0);
    script(world, "wait 6d");
    assert_int_equal(sweetheart->partner, rival->id);
}

TEST(a_decision_lapses_after_a_day_of_other_orders_but_not_of_none)
{
    for (int busy = 0; busy < 2; busy++) {
        struct world *world = start_at("standard", "[happening something_comes_up]\nchance = 0\n");

        dilemma_ask(world, world_person(world, 1),
                    (struct question){.def = def(world, "dilemma", "home_wallet")});
        script(world, busy ? "wait 1h; freewill on; wait 25h" : "wait 26h");
        assert_int_equal(
            world_person(world, 1)->question.def == def(world, "dilemma", "home_wallet"), !busy);
    }
}

TEST(the_bank_gives_no_mortgage_on_a_borrowed_deposit)
{
    struct world *world = start_at("standard", "");

    set_funds(world, 20000);
    script(world, "borrow #1 100");
    assert_has(refusal(world, "purchase #1 home mortgage"), "other debts");
    script(world, "repay #%d; purchase #1 home mortgage", world->town.economy.last_debt);
}

TEST(after_a_week_in_the_field_a_wage_is_enough_to_be_housed)
{
    struct world *world = start_at("standard", "[difficulty standard]\nlet = 95%\n");

    script(world, "protect on #%d", town_home(&world->town, world->player->home)->owner);
    live_penniless(world, 30, "evicted");
    assert_true(world_household(world)->tenancy.roofless);
    const home_id home = estate_nearest_empty(world);
    const int price = estate_price(world, home, false);

    chronicle_event(&world->chronicle, world_household(world)->tenancy.cause)->time -= 7 * DAY;
    assert_true(price > 0);
    assert_true(estate_price(world, home, false) <= 0);
}

TEST(another_household_does_not_take_on_the_last_ones_eviction_or_its_grief)
{
    struct world *world = start_at("standard", "");
    const person_id next = stranger(world)->id;

    script(world, "effect #2 die old_age; wait 1m");
    world_household(world)->lost_home = clock_day(world->now);
    script(world, "switch #%d; eval #%d marked > 0", next, next);
    assert_has(VEC_LAST(world->player->messages).text, "is false");
    assert_true(dilemma_is_fresh(world, def(world, "dilemma", "gamble")));
}

TEST(a_sequel_with_nothing_to_say_leaves_the_last_message_as_it_was)
{
    struct world *world =
        start_at("standard", "[dilemma raffle]\ntext = Well?\nfirst = Yes\nsecond = No\n"
                             "if_first = pay 1\nif_second = pay 1\nlater = 2\nfirst_pending = A "
                             "ticket\nthen_first = earn 1\n");

    hush(world);
    script(world, "wait 15h");
    script(world, "effect #1 ask raffle; answer #1 1");
    VEC_LAST(world->player->sequels).due = clock_day(world->now);
    script(world, "effect #1 say \"A van went by.\", in_passing");
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 0);
    assert_int_equal(VEC_LAST(world->player->messages).weight, WEIGHT_PASSING);
}

TEST(an_evening_sequel_waits_for_the_evening)
{
    struct world *world = start_at(
        "standard",
        "[dilemma darts]\ntext = Well?\nfirst = Yes\nsecond = No\nafter = 19:00\n"
        "if_first = pay 1\nif_second = pay 1\nfirst_pending = The final\nthen_first = earn 1\n");

    script(world, "effect #1 ask darts; answer #1 1");
    VEC_LAST(world->player->sequels).due = clock_day(world->now);
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 1);
    world->now = world->player->now = clock_next(world->now, 19 * HOUR);
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 0);
}

int stakes_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_evening_sequel_waits_for_the_evening),
        CASE(unpaid_rent_leads_by_announced_steps_to_the_field_and_a_wage_leads_back),
        CASE(the_rent_leaves_out_one_who_stays_at_home_with_a_baby),
        CASE(one_wage_keeps_a_family_with_a_baby),
        CASE(the_rise_in_the_rent_is_foretold_for_twins_but_not_while_a_baby_is_left),
        CASE(a_household_that_is_short_is_told_how_to_earn_at_home),
        CASE(paying_up_under_notice_keeps_the_house),
        CASE(a_household_that_is_looked_after_loses_nothing_at_harsh),
        CASE(moving_house_and_buying_it_make_no_money),
        CASE(promotion_must_be_applied_for_and_can_go_to_a_rival),
        CASE(a_market_tires_and_comes_back),
        CASE(illness_spreads_costs_work_and_kills_only_after_days_of_warning),
        CASE(nursing_turns_an_illness),
        CASE(the_first_days_are_kind_and_a_loss_brings_a_rest),
        CASE(the_forecast_comes_true_and_snow_keeps_to_winter),
        CASE(an_answer_stays_an_open_matter_until_its_sequel),
        CASE(an_heir_comes_home_to_an_heirloom_a_duty_a_grudge_and_an_angry_sibling),
        CASE(a_childhood_shows_in_the_adult),
        CASE(a_courtship_cannot_be_rushed_and_can_be_lost_to_a_rival),
        CASE(a_decision_lapses_after_a_day_of_other_orders_but_not_of_none),
        CASE(the_bank_gives_no_mortgage_on_a_borrowed_deposit),
        CASE(after_a_week_in_the_field_a_wage_is_enough_to_be_housed),
        CASE(another_household_does_not_take_on_the_last_ones_eviction_or_its_grief),
        CASE(a_sequel_with_nothing_to_say_leaves_the_last_message_as_it_was),
    };

    return cmocka_run_group_tests_name("stakes", tests, NULL, NULL);
}
