/* Charm, projects for the house and the family, and the prize for the best-kept house. */
#include "support.h"

#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/estate.h"
#include "household/happenings.h"
#include "household/house_show.h"
#include "household/projects.h"
#include "household/rent.h"
#include "lot/rooms.h"
#include "money/debts.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "paper/clippings.h"
#include "paper/page.h"
#include "paper/tree.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/looks.h"

#define TWO_ROOMS "#########\n#1..#...#\n#...+...#\n#..2#...#\n##+######\n,,,,,,,,,\n"

/* One that outweighs every other. */
#define FERNS                                                                                      \
    "[project ferns]\nweight = 1000000\ntext = {name} wants a fern.\npoints = 70\n"                \
    "require = count.house_plant > 0 else \"Buy one\"\ndo = earn 7\n"

static struct world *bare_rooms(const char *mod)
{
    struct world *world = stage(modded(keep(text_format(NO_PLOTS "%s", mod))), TWO_ROOMS, "");

    set_funds(world, 10000);
    return world;
}

static void think_of_projects(struct world *world)
{
    world->now = world->player->now = clock_next(world->now, world->tuning->house.project_hour);
    projects_hour(world);
}

static const char *in_hand(const struct world *world, enum project_sort sort)
{
    return projects_in_hand(world, sort) ? projects_in_hand(world, sort)->def->sym.id : "";
}

TEST(a_second_of_anything_adds_ambience_but_no_charm)
{
    struct world *world = bare_rooms("");
    const int bare = rooms_charm(world, 2).total;

    script(world, "buy house_plant 7 1; buy house_plant 7 3");
    assert_int_equal(rooms_charm(world, 2).total, bare + 2);
    assert_near(real(rooms_ambience(world, 2)), bare + 4, 0);
    script(world, "buy standard_lamp 6 1");
    assert_int_equal(rooms_charm(world, 2).total, bare + 2 + 1 + 3);
}

TEST(a_room_is_named_for_what_is_put_in_it)
{
    struct world *world = bare_rooms("");

    script(world, "buy easel 7 1");
    assert_string_equal(world->scene->lot.rooms.items[1]->name, "studio");
    script(world, "effect #1 if rooms.studio == 1 and rooms.bedroom == 0: earn 350");
    assert_int_equal(world_household(world)->funds, 10000);
}

TEST(a_project_is_finished_by_the_purchase_that_completes_it_and_only_once)
{
    struct world *world = bare_rooms(FERNS "[settings house]\nproject_hour = 09:00\n");

    script(world, "wait 1h");
    projects_hour(world);
    assert_has(messages(world), "wants a fern. Buy one.");
    world = reloaded(world, world->tuning);
    const struct person *holder =
        world_person(world, projects_in_hand(world, PROJECT_HOUSE)->whose);
    const int before = holder->hopes.satisfaction;

    script(world, "buy house_plant 7 1");
    assert_int_equal(holder->hopes.satisfaction, before + 70);
    assert_int_equal(world_household(world)->funds, 10000 - 45 + 7);
    script(world, "undo");
    think_of_projects(world);
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "ferns");
}

TEST(one_that_is_shelved_gives_way_to_another_and_comes_back)
{
    struct world *world = bare_rooms(FERNS);

    assert_has(refusal(world, "shelve"), "nobody has a project");
    think_of_projects(world);
    assert_true(projects_shelve(world, NULL));
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "ferns");
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "");
    for (int day = 0; day <= world->tuning->house.shelved; day++)
        think_of_projects(world);
    assert_true(projects_shelve(world, NULL));
    assert_string_equal(in_hand(world, PROJECT_HOUSE), "ferns");
}

TEST(one_with_a_term_runs_out_but_not_while_the_household_is_looked_after)
{
    struct world *world = bare_rooms(FERNS "days = 2\nelse = pay 11\n");

    think_of_projects(world);
    world->player->safe = true;
    for (int day = 0; day < 5; day++)
        think_of_projects(world);
    world->player->safe = false;
    think_of_projects(world);
    think_of_projects(world);
    assert_string_equal(in_hand(world, PROJECT_HOUSE), "ferns");
    think_of_projects(world);
    assert_int_equal(world_household(world)->funds, 10000 - 11);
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

/* The head dies, and leaves it all to a friend. */
static struct person *succeed(struct world *world)
{
    struct person *head = world_person(world, dynasty_current(world)->head), *friend = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person) && age_stage(world, person)->grown && !person->partner &&
            (!friend || person->born > friend->born))
            friend = person;
    bonds_set(world, bonds_meet(world, head, friend), TRACK_FRIENDSHIP, FIXED(80));
    const person_id heir = friend ? friend->id : 0;

    script(world, "will #%d #%d; effect #%d die old_age; wait 1h", head->id, heir, head->id);
    assert_int_equal(dynasty_current(world)->head, heir);
    return friend;
}

TEST(each_heir_has_an_aim_at_once_that_no_earlier_head_had)
{
    enum { HEIRS = 6 };
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const char *had[HEIRS];

    script(world, "wait 1d");
    assert_null(projects_in_hand(world, PROJECT_AIM));
    for (int i = 0; i < HEIRS; i++) {
        const person_id heir = succeed(world)->id;

        assert_int_equal(projects_in_hand(world, PROJECT_AIM)->whose, heir);
        had[i] = in_hand(world, PROJECT_AIM);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(had[i], had[j]);
        script(world, "wait 1d");
        world = reloaded(world, world->tuning);
    }
}

TEST(an_aim_outlasts_other_projects_and_when_finished_is_on_record)
{
    struct world *world = start_as(modded(NO_PLOTS "[project aim_the_fortune]\nweight = 1000000\n"
                                                   "[settings house]\nstale = 1\n"),
                                   (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;

    script(world, "wait 3d");
    assert_string_equal(in_hand(world, PROJECT_AIM), "aim_the_fortune");
    assert_null(projects_life_work(world, heir));
    set_funds(world, 900000);
    script(world, "wait 2d");
    assert_string_not_equal(in_hand(world, PROJECT_AIM), "aim_the_fortune");
    assert_has(papers(world), "made the family's fortune");
    world = reloaded(world, world->tuning);
    script(world, "effect #%d if has_life_work: say \"After {first_head}, {life_work}.\"", heir);
    assert_has(messages(world), keep(text_format("After %s, made the family's fortune.",
                                                 world_person(world, 1)->first)));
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

static struct world *judged(const char *mod)
{
    struct world *world =
        start_as(modded(keep(text_format(NO_PLOTS "[settings house]\nshow_day = 2\n%s", mod))),
                 (struct game_plan){3, 60, .calm = 100});

    game_set_safe(world, true);
    script(world, "wait 1d");
    assert_null(last_event(world, "best_kept"));
    script(world, "wait 1d");
    return world;
}

TEST(the_best_kept_house_wins_the_towns_money_and_the_envy_of_the_second)
{
    struct world *world = judged("marks = 500\n[motive envy]\nforce = 1\n");
    const struct event *show = last_event(world, "best_kept");
    int prize = 0;

    assert_true(world_plays(world, world_person(world, show->people.items[0])));
    assert_non_null(motives_find(world, world_person(world, show->people.items[1]),
                                 def(world, "motive", "envy"), show->people.items[0]));
    EACH (const struct ledger_line, line, world_household(world)->ledger)
        prize += strcmp(line->cause, "Best-kept house") == 0 ? line->dollars : 0;
    assert_int_equal(prize, 600);
    assert_has(papers(world), "with 500 marks");
    assert_town_sound(world);
}

TEST(a_house_that_nobody_has_touched_does_not_win)
{
    struct world *world = judged("");

    assert_false(
        world_plays(world, world_person(world, last_event(world, "best_kept")->people.items[0])));
}

TEST(an_adoption_waits_for_the_visitor_who_wants_a_spare_bed)
{
    for (int spare = 0; spare < 2; spare++) {
        struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

        hush(world);
        set_funds(world, 5000);
        script(world, "do #1 adopt_child; wait 2h");
        assert_int_equal(count_events(world, "adoption"), 0);
        while (!spare && (find(world, "double_bed") || find(world, "single_bed")))
            script(world, "remove %s", find(world, "double_bed") ? "double_bed" : "single_bed");
        if (spare)
            script(world, "effect #1 deliver camp_bed");
        game_set_safe(world, true);
        script(world, "wait 84h");
        assert_has(messages(world), spare ? "has adopted a child" : "there was no spare bed");
    }
}

#define HARD_TIMES "[difficulty standard]\ntroubles = 1\n"

/* One that owns its house, on the morning that an old deed is found. */
static struct world *threatened(void)
{
    struct world *world = start_as(
        modded(NO_PLOTS HARD_TIMES "[project old_title]\nweight = 1000000 if led and not "
                                   "tenant\nabout = 1 if not housemate and friendship < 20\n"),
        (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "purchase #1 home; wait 1d");
    assert_string_equal(in_hand(world, PROJECT_TROUBLE), "old_title");
    assert_has(messages(world), "you will pay rent for it");
    return world;
}

TEST(a_trouble_can_be_bought_off_at_the_price_that_was_named)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);

    set_funds(world, trouble.price - 1);
    assert_has(refusal(world, "payoff"), "it takes");
    set_funds(world, trouble.price);
    script(world, "payoff");
    assert_int_equal(world_household(world)->funds, 0);
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    assert_has(refusal(world, "payoff"), "no trouble");
    assert_town_sound(world);
}

TEST(a_trouble_can_be_worked_off)
{
    struct world *world = threatened();

    script(world, "effect #1 repute 40; wait 1h");
    assert_has(messages(world), "the house is safe");
    assert_int_equal(town_home(&world->town, world->player->home)->owner, 1);
}

TEST(one_that_is_borne_does_what_it_threatened_and_not_before_its_day)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);

    world->now = world->player->now = (trouble.until - 1) * DAY + world->tuning->house.project_hour;
    projects_hour(world);
    assert_int_equal(town_home(&world->town, world->player->home)->owner, 1);
    think_of_projects(world);
    assert_int_equal(town_home(&world->town, world->player->home)->owner, trouble.other);
    assert_true(rent_weekly(world) > 1000);
}

TEST(no_trouble_comes_to_a_household_that_is_looked_after)
{
    struct world *world =
        start_as(modded(NO_PLOTS HARD_TIMES), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    game_set_safe(world, true);
    script(world, "purchase #1 home; wait 2d");
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
}

TEST(paint_that_is_put_on_inside_a_room_goes_on_all_its_walls)
{
    struct world *world = bare_rooms("");

    script(world, "build wallpaper 6 2");
    assert_int_equal(rooms_charm(world, 2).walls, 3);
    assert_int_equal(rooms_charm(world, 1).walls, 0);
    assert_int_equal(world_household(world)->funds, 10000 - 11 * 6);
}

TEST(a_trouble_that_falls_away_does_not_come_again)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);
    bool rests = false;

    script(world, "effect #1,#%d other.move_out; wait 1d", trouble.other);
    EACH (const struct project, project, world->player->projects)
        rests |= project->def == trouble.def && project->over && project->def->once;
    assert_true(rests);
}

TEST(a_troubles_errands_are_open_only_while_it_lasts_and_one_a_day)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    hush(world);
    set_funds(world, 5000);
    refusal(world, "do #1 go_round_the_street");
    bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "project the_petition; wait 2h; do #1 go_round_the_street; wait 3h");
    assert_has(refusal(world, "do #1 go_round_the_street"), "enough for one day");
    script(world, "effect #1 unbuff errand_run; place roses %d %d", open_tile(world).x,
           open_tile(world).y);
    script(world, "do #1 go_round_the_street; wait 4h");
    assert_has(messages(world), "has closed with two names");
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
}

TEST(an_adopted_child_is_named_on_arrival)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "wait 2d; effect #1 adopt; wait 1h");
    const struct person *child =
        world_person(world, last_event(world, "adoption")->people.items[0]);

    assert_has(messages(world), keep(text_format("%s %s, a", child->first, child->last)));
}

TEST(no_child_is_sent_to_a_field)
{
    struct world *world = stage(modded(NO_PLOTS), ",,,,,,,,\n,1,,,,2,\n,,,,,,,,\n,,,,,,,,\n", "");

    script(world, "place double_bed 2 0; place single_bed 4 3; effect #1 buff hoping_to_adopt");
    world->now = world->player->now = world->now + 3 * DAY + 3 * HOUR;
    happenings_run(world, world_body(world, 1));
    assert_has(messages(world), "there was no bedroom");
}

TEST(a_grown_ups_bedroom_is_the_one_with_the_big_bed_and_dull_rooms_are_counted)
{
    struct world *world = bare_rooms("");

    script(world, "place double_bed 2 1; place single_bed 6 1; build panelling 6 2");
    const int funds = world_household(world)->funds;

    assert_true(rooms_charm(world, 2).total >= 5 && rooms_charm(world, 1).total < 5);
    script(world, "effect #1 earn 100 * rooms_below.plain + charm_round.bed");
    assert_int_equal(world_household(world)->funds, funds + 100 + rooms_charm(world, 1).total);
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

TEST(a_baby_with_no_cot_is_beside_its_mother_and_the_household_feels_it)
{
    struct world *world = bare_rooms("[suite cot]\npieces = house_plant 0 0\n");
    const struct point mother = world_body(world, 1)->at;

    script(world, "effect #1 give_birth");
    const struct body *baby = world_body(world, last_event(world, "birth")->people.items[0]);

    assert_true(abs(baby->at.x - mother.x) + abs(baby->at.y - mother.y) <= 1);
    script(world, "wait 2h; effect #2 if buff.baby_in_the_house: say \"It is felt.\"");
    assert_has(messages(world), "It is felt.");
}

TEST(a_heads_life_is_told_by_its_highlights_and_not_by_its_mishaps)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1,#2 record wedding; wait 1d; effect #1 record earthquake; wait 1d");
    script(world, "effect #1 record sold_the_heirloom, record evicted; wait 1d");
    event_ids best = clippings_best(world_person(world, 1), 1, &(event_ids){0});

    assert_string_equal(chronicle_event(&world->chronicle, best.items[0])->kind->sym.id, "wedding");
    VEC_FREE(best);
}

TEST(the_price_of_a_move_has_its_comma)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct text why = {0};

    world_household(world)->tenancy.fixtures = 15000;
    town_convey(&world->town, town_home(&world->town, world->player->home), 1);
    set_funds(world, 0);
    assert_false(estate_can_move(world, estate_nearest_empty(world), false, &why));
    assert_has(text_str(&why), MONEY(estate_price(world, estate_nearest_empty(world), false)));
    assert_has(text_str(&why), ",");
    text_free(&why);
}

TEST(no_adopted_child_is_said_to_have_been_born)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    bool baby = false;

    for (int tries = 0; !baby; tries++) {
        assert_true(tries < 200);
        script(world, "effect #1 adopt");
        const struct person *child =
            world_person(world, last_event(world, "adoption")->people.items[0]);

        baby = world->now - child->born < DAY;
        assert_null(strstr(messages(world), "has been born"));
        script(world, "effect #%d die old_age", child->id);
    }
}

TEST(a_one_off_decision_does_not_come_round_again_for_the_grandchildren)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 ask home_wireless; answer #1 1; effect #2 ask home_no_stove");
    world->now = world->player->now = world->now + 300 * DAY;
    assert_false(dilemma_is_fresh(world, def(world, "dilemma", "home_wireless")));
    assert_true(dilemma_is_fresh(world, def(world, "dilemma", "home_no_stove")));
}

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

TEST(losing_the_house_is_no_saving_and_is_held_against_the_family)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    script(world, "difficulty harsh");
    const int rent = rent_weekly(world), landlord = stranger(world)->id;

    script(world, "purchase #1 home; effect #1,#%d cede_home, record lost_the_house", landlord);
    impulses_run(world);
    assert_true(world_person(world, 1)->standing < FIXED(-5));
    world = reloaded(world, world->tuning);
    assert_true(rent_weekly(world) > rent + world_household(world)->funds / 50);
    world->player->lost_home = 0;
    assert_int_equal(rent_weekly(world), rent);
}

TEST(a_finished_aim_is_followed_at_once_by_a_larger_one)
{
    struct world *world =
        start_as(modded(NO_PLOTS "[project aim_the_fortune]\nweight = 500000000\n[project "
                                 "aim_more_put_by]\nweight = 500000\n"),
                 (struct game_plan){3, 60, .calm = 100});

    succeed(world);
    const int first = projects_in_hand(world, PROJECT_AIM)->price;

    set_funds(world, 2 * first);
    projects_review(world);
    assert_int_equal(projects_aims_won(world), 1);
    assert_true(projects_in_hand(world, PROJECT_AIM)->price > 2 * first);
}

TEST(an_heir_who_is_still_at_school_has_an_aim)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *heir = succeed(world);

    heir->born += age_of(world, heir) - age_grown(world) + DAY;
    projects_drop(world, PROJECT_AIM);
    projects_find_aim(world);
    assert_non_null(projects_in_hand(world, PROJECT_AIM));
}

TEST(an_adopted_child_does_not_take_after_its_parents)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 adopt");
    const struct person *child =
        world_person(world, last_event(world, "adoption")->people.items[0]);
    struct person foundling = {.id = child->id};

    for (enum look_kind kind = 0; kind < LOOK_KINDS; kind++)
        assert_ptr_equal(looks_of(world, child, kind), looks_of(world, &foundling, kind));
}

TEST(a_bed_behind_a_wall_is_counted_as_shut_off)
{
    struct world *world = stage(
        modded(NO_PLOTS), "#########\n#1..#...#\n#...#...#\n#..2#...#\n##+######\n,,,,,,,,,\n", "");

    script(world, "place single_bed 2 1; place single_bed 6 1");
    script(world, "effect #1 say \"Shut off: {shut_off.bed}.\"");
    assert_has(messages(world), "Shut off: 1.");
}

TEST(the_obituary_of_one_of_the_household_names_their_children)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #2 adopt");
    const char *child = world_person(world, last_event(world, "adoption")->people.items[0])->first;

    script(world, "effect #2 die old_age; wait 1d");
    assert_has(papers(world), keep(text_format("up %s.", child)));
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

    script(world, "effect #%d,#%d cede_shop 100, cede_spare", heir->id, rival);
    assert_int_equal(shop->owner, rival);
    assert_int_equal(town_home(&world->town, spare)->owner, rival);
    assert_town_sound(world);
}

TEST(an_old_grudge_takes_the_heir_to_law)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const struct person *foe = NULL;

    /* One with a partner, who will not be chosen as the heir. */
    EACH_PTR (const struct person, person, world->town.residents)
        if (!world_plays(world, person) && person->partner && (!foe || person->born > foe->born))
            foe = person;
    script(world, "effect #1,#%d record feud; wait 1d", foe ? foe->id : 0);
    succeed(world);
    script(world, "project an_old_score");
    assert_has(messages(world), "has not forgiven the");
}

TEST(each_side_of_a_shared_wall_keeps_its_own_paint)
{
    struct world *world = bare_rooms("");

    script(world, "build wallpaper 6 2");
    const fixed papered = rooms_ambience(world, 2);

    script(world, "build panelling 2 2");
    world = reloaded(world, world->tuning);
    assert_int_equal(rooms_ambience(world, 2), papered);
    assert_has(refusal(world, "build wallpaper 6 2"), "change nothing");
    script(world, "undo");
    assert_int_equal(rooms_ambience(world, 1), 0);
    assert_int_equal(rooms_ambience(world, 2), papered);
}

TEST(a_remark_is_not_made_again_while_it_is_remembered)
{
    struct world *world = bare_rooms("[lines coos]\nline = Coo.\n");

    script(world, "effect #1 remark coos; effect #1 say \"Hush.\"; effect #1 remark coos");
    assert_has(messages(world), "Coo.");
    assert_null(strstr(strstr(messages(world), "Hush."), "Coo."));
}

TEST(the_mark_to_beat_does_not_move_with_a_rivals_luck)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const struct entrant rival = house_show_rival(world);

    script(world, "effect #1,#%d other.spend -9000, other.motive envy 100", rival.householder);
    assert_int_equal(house_show_rival(world).marks, rival.marks);
}

int projects_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_second_of_anything_adds_ambience_but_no_charm),
        CASE(a_room_is_named_for_what_is_put_in_it),
        CASE(a_project_is_finished_by_the_purchase_that_completes_it_and_only_once),
        CASE(one_that_is_shelved_gives_way_to_another_and_comes_back),
        CASE(one_with_a_term_runs_out_but_not_while_the_household_is_looked_after),
        CASE(each_heir_has_an_aim_at_once_that_no_earlier_head_had),
        CASE(an_aim_outlasts_other_projects_and_when_finished_is_on_record),
        CASE(a_family_remembers_what_its_heads_did_and_with_whom),
        CASE(an_heir_is_left_a_charge_and_the_tree_keeps_a_founder_who_was_no_kin),
        CASE(the_best_kept_house_wins_the_towns_money_and_the_envy_of_the_second),
        CASE(a_house_that_nobody_has_touched_does_not_win),
        CASE(an_adoption_waits_for_the_visitor_who_wants_a_spare_bed),
        CASE(a_trouble_can_be_bought_off_at_the_price_that_was_named),
        CASE(a_trouble_can_be_worked_off),
        CASE(one_that_is_borne_does_what_it_threatened_and_not_before_its_day),
        CASE(no_trouble_comes_to_a_household_that_is_looked_after),
        CASE(paint_that_is_put_on_inside_a_room_goes_on_all_its_walls),
        CASE(a_trouble_that_falls_away_does_not_come_again),
        CASE(a_troubles_errands_are_open_only_while_it_lasts_and_one_a_day),
        CASE(an_adopted_child_is_named_on_arrival),
        CASE(no_child_is_sent_to_a_field),
        CASE(a_grown_ups_bedroom_is_the_one_with_the_big_bed_and_dull_rooms_are_counted),
        CASE(last_words_wait_for_someone_who_is_in_the_shower),
        CASE(a_baby_with_no_cot_is_beside_its_mother_and_the_household_feels_it),
        CASE(a_heads_life_is_told_by_its_highlights_and_not_by_its_mishaps),
        CASE(the_price_of_a_move_has_its_comma),
        CASE(no_adopted_child_is_said_to_have_been_born),
        CASE(a_one_off_decision_does_not_come_round_again_for_the_grandchildren),
        CASE(the_dresser_is_offered_once),
        CASE(nothing_small_is_asked_for_two_days_after_a_death),
        CASE(a_legacy_of_houses_is_announced_and_the_duty_on_it_is_named),
        CASE(losing_the_house_is_no_saving_and_is_held_against_the_family),
        CASE(a_finished_aim_is_followed_at_once_by_a_larger_one),
        CASE(an_heir_who_is_still_at_school_has_an_aim),
        CASE(an_adopted_child_does_not_take_after_its_parents),
        CASE(a_bed_behind_a_wall_is_counted_as_shut_off),
        CASE(the_obituary_of_one_of_the_household_names_their_children),
        CASE(an_heir_can_lose_the_shop_and_a_house_to_a_neighbour),
        CASE(an_old_grudge_takes_the_heir_to_law),
        CASE(each_side_of_a_shared_wall_keeps_its_own_paint),
        CASE(a_remark_is_not_made_again_while_it_is_remembered),
        CASE(the_mark_to_beat_does_not_move_with_a_rivals_luck),
    };

    return cmocka_run_group_tests_name("projects", tests, NULL, NULL);
}
