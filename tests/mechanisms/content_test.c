/* Everything that is shipped can happen, and can be stopped at any point. */
#include "support.h"

#include "act/offers.h"
#include "act/places.h"
#include "household/dynasty.h"
#include "lot/objects.h"
#include "money/business.h"
#include "office/election.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/mood.h"
#include "person/needs.h"
#include "person/rapport.h"
#include "person/skills.h"
#include "person/traits.h"
#include "social/social.h"
#include "town/casting.h"

enum { SHOWROOM_WIDTH = 82, SHOWROOM_HEIGHT = 50, BAY = 8, BAYS_ACROSS = 10 };

/* One room with one of every object. */
static struct world *showroom(void)
{
    struct text picture = {0};

    for (int y = 0; y < SHOWROOM_HEIGHT; y++)
        for (int x = 0; x <= SHOWROOM_WIDTH; x++)
            text_add(&picture, x < SHOWROOM_WIDTH ? "." : "\n");
    struct world *world = stage(shipped(), keep(text_take(&picture)), "");

    bonds_meet(world, world_person(world, 1), stranger(world));
    for (person_id id = 10; id < 20; id++)
        bonds_meet(world, world_person(world, 1), world_person(world, id));

    EACH (const struct object_def, object, world->tuning->objects) {
        script(world, "place %s %d %d", object->sym.id, 1 + object->sym.index % BAYS_ACROSS * BAY,
               1 + object->sym.index / BAYS_ACROSS * 4);
        alarm_set(&world->scene->alarms, ALARM_OBJECT, world->last_object, NEVER);
    }
    /* It is Ann's shop, and she is standing for the council. */
    struct business *shop = town_business_at(&world->town, def(world, "place", "bakery"));

    business_hand_over(world, shop, 1);
    election_stand(world, world_person(world, 1));
    /* The barbecue has to stand out of doors. */
    lot_cell(&world->scene->lot, find(world, "barbecue")->at)->room = 0;
    return world;
}

static void shuffle_bond(struct world *world, struct bond *bond, struct pcg *dice)
{
    const struct tuning *tuning = world->tuning;
    int feeler = pcg_below(dice, 2);

    bond->talks = pcg_below(dice, 2) * 50;
    bond->sentiments.count = bond->labels.count = 0;
    for (enum track track = 0; track < TRACK_COUNT; track++)
        bonds_set(world, bond, track, FIXED(pcg_below(dice, 4) ? pcg_below(dice, 140) - 40 : 0));
    rapport_set_feeling(world, bond, feeler ? bond->a : bond->b,
                        &tuning->sentiments.items[pcg_below(dice, tuning->sentiments.count)], true);
    rapport_stir(world, bond, &tuning->contexts.items[pcg_below(dice, tuning->contexts.count)],
                 FIXED(pcg_below(dice, 2) * 100 - 50));
    bond->spoke = world->now - pcg_below(dice, 2) * (3 * DAY);
}

/* Makes Bob Ann's partner, parent, child, sibling or nothing, and gives him a job or not. */
static void shuffle_ties(struct world *world, struct pcg *dice)
{
    struct person *ann = world_person(world, 1), *bob = world_person(world, 2);
    int tie = pcg_below(dice, 7);

    ann->parents.count = ann->children.count = bob->parents.count = bob->children.count = 0;
    ann->partner = tie == 0 ? 2 : 0;
    bob->partner = tie == 0 ? 1 : 0;
    ann->tie = bob->tie = (enum tie)pcg_below(dice, TIE_MARRIED + 1);
    if (tie == 1 || tie == 2) {
        struct person *child = tie == 1 ? ann : bob, *parent = tie == 1 ? bob : ann;

        VEC_PUSH(child->parents, parent->id);
        VEC_PUSH(parent->children, child->id);
    } else if (tie == 3) {
        VEC_PUSH(ann->parents, 3);
        VEC_PUSH(bob->parents, 3);
    } else if (tie == 4) { /* or she has a child in care */
        struct person *child = VEC_LAST(world->town.residents);

        child->born = world->now;
        child->parents.count = 0;
        VEC_PUSH(ann->children, child->id);
    }
    bob->post = pcg_below(dice, 2) ? world->tuning->posts.items : NULL;
}

/* Puts someone in the paper and in an arc, and someone else on the front page. */
static void make_news(struct world *world, person_id id)
{
    struct event event = {.kind = def(world, "event", "graduated")};
    struct edition *edition = &VEC_LAST(world->chronicle.editions);
    struct story story = {SECTION_KNOWN, mem_strdup("x"), mem_strdup(""), .text = mem_strdup("x")};

    edition->stories.items[0].events.items[0] = 1;
    VEC_PUSH(event.people, id);
    VEC_PUSH(story.events, world_record(world, event));
    VEC_PUSH(edition->stories, story);
    VEC_PUSH(world->town.running_arcs,
             (struct running_arc){
                 world->tuning->arcs.items, event.kind, {id}, .last = story.events.items[0]});
    casting_mark(world, &VEC_LAST(world->town.running_arcs), true);
    world_person(world, id)->fame = FAME_MAX;
}

/* Half the time, both are young adults. */
static void shuffle_ages(struct world *world, struct pcg *dice)
{
    for (person_id id = 1; id <= 2; id++) {
        struct person *person = world_person(world, id);
        int stage = pcg_below(dice, world->tuning->stages.count);
        person->born =
            world->now - (pcg_below(dice, 2) ? age_grown(world) : age_of_stage(world, stage));
        person->body->stage = age_stage(world, person);
        person->school.marks = FIXED(pcg_below(dice, 200) - 100);
    }
}

static void shuffle_circumstances(struct world *world, struct pcg *dice)
{
    world->now += pcg_below(dice, 30) * HOUR;
    shuffle_ages(world, dice);
    shuffle_ties(world, dice);
    world->scene->lot.place = pcg_below(dice, 8) ? NULL : def(world, "place", "bakery");
    world->scene->gathering.def = pcg_below(dice, 4) ? NULL : def(world, "situation", "party");
    world->scene->gathering.stage = VISIT_COMING;
    world_household(world)->owed = pcg_below(dice, 2);
    world_person(world, 1)->job =
        (struct job){pcg_below(dice, 4) ? world->tuning->careers.items : NULL,
                     .shift = world->now + pcg_below(dice, 2) * DAY};
    set_funds(world, pcg_below(dice, 2) * 5000);
    world->player->projects.count = 0;
    EACH (const struct project_def, project, world->tuning->projects)
        if ((project->sort == PROJECT_TROUBLE || project->sort == PROJECT_AIM ||
             project->errands.count > 0) &&
            pcg_below(dice, 2))
            VEC_PUSH(world->player->projects,
                     (struct project){.def = project, .whose = 1, .steps = pcg_below(dice, 5)});
    world_household(world)->tenancy.host = pcg_below(dice, 2) * 3;
    world->town.weather =
        &world->tuning->weathers.items[pcg_below(dice, world->tuning->weathers.count)];
    for (person_id id = 1; id <= 2; id++)
        world_person(world, id)->ailment = (struct ailment){
            pcg_below(dice, 3) ? NULL : world->tuning->illnesses.items, .severity = 90};
    dynasty_current(world)->forebears.count = 0;
    if (pcg_below(dice, 2))
        VEC_PUSH(dynasty_current(world)->forebears, 2);
    world_person(world, 1)->traits.count = world_person(world, 2)->traits.count = 0;
    for (int i = 0; i < 12; i++)
        traits_add(world_person(world, 1 + i % 2),
                   &world->tuning->traits.items[pcg_below(dice, world->tuning->traits.count)]);
    EACH (const struct skill_def, skill, world->tuning->skills)
        skill_set(world, world_person(world, 1), skill, pcg_below(dice, 11));
    EACH_PTR (struct body, body, world->scene->bodies) {
        body->buffs.count = 0;
        for (int i = pcg_below(dice, 4) ? pcg_below(dice, 3) : 60; i > 0; i--)
            buff_give(world, body,
                      &world->tuning->buffs.items[pcg_below(dice, world->tuning->buffs.count)],
                      world->now + 1);
    }
    EACH_PTR (struct bond, bond, world_person(world, 1)->bonds)
        shuffle_bond(world, bond, dice);
    /* Bob is beside her, or out of doors. */
    struct point outside = {world->scene->lot.width - 1, 0};

    lot_cell(&world->scene->lot, outside)->room = 0;
    world_body(world, 2)->at = pcg_below(dice, 2) ? world_body(world, 1)->at : outside;
    world_body(world, 2)->visit =
        pcg_below(dice, 2) ? VISIT_NONE : (enum visit_stage)(VISIT_KNOCKING + pcg_below(dice, 2));
    EACH_PTR (struct body, body, world->scene->bodies)
        EACH (const struct need_def, need, world->tuning->needs)
            need_set(world, body, need, FIXED(pcg_below(dice, 2) ? 60 : -60));
    if (find(world, "heirloom"))
        find(world, "heirloom")->owner = 3;
    EACH_PTR (struct object, object, world->scene->lot.objects)
        EACH (const struct state_def, kind, world->tuning->states)
            objects_set_state(object, kind,
                              pcg_below(dice, 3) ? kind->limits.to * pcg_below(dice, 2)
                                                 : kind->start);
}

static bool is_eligible(const struct world *world, person_id id)
{
    const struct person *person = world_person(world, id);

    return !person || person->body ||
           (kin_allows_romance(world, world_person(world, 1), person, NULL) && !person->partner);
}

static struct order first_offer(struct world *world, const struct action_def *action)
{
    order_vec offers = offers_list(world, world_body(world, 1));
    struct order found = {0};

    EACH (const struct order, offer, offers)
        if (offer->action == action && (!found.action || action->target == TARGET_CONTACT) &&
            is_eligible(world, offer->other))
            found = *offer;
    VEC_FREE(offers);

    return found;
}

static bool is_open(struct world *world, struct order order)
{
    struct person *ann = world_person(world, 1);
    struct scope scope = offers_scope(world, ann->body, order);
    bool open = false;

    for (int ghost = 0; ghost < 2 && !open; ghost++) {
        ann->residency = ghost ? RESIDENCY_DEAD : RESIDENCY_HERE;
        ann->died = world->now;
        open = offers_judge(world, ann->body, order, NULL) == VERDICT_ALLOWED &&
               expr_holds(order.action->when, &scope);
    }
    ann->residency = RESIDENCY_HERE;
    return open;
}

TEST(every_action_can_be_ordered_and_chosen)
{
    struct world *world = showroom(), *bare = stage(shipped(), "12\n", "");
    struct pcg dice = test_dice(1, 1);

    make_news(world, 20);
    script(world, "remove fire_engine");

    EACH (const struct action_def, action, world->tuning->actions) {
        if (action->target == TARGET_CALLER)
            continue; /* Some are for want of furniture. */
        struct world *place = world;
        struct order order = first_offer(world, action);

        for (int tries = 0; !order.action; tries++) {
            if (tries > 20)
                fail_msg("nothing offers %s", action->sym.id);
            shuffle_circumstances(world, &dice);
            order = first_offer(world, action);
        }
        for (int tries = 0; !is_open(place, order); tries++) {
            if (tries > 40000)
                fail_msg("%s is never allowed", action->sym.id);
            place = !order.target && !order.other && tries % 2 ? bare : world;
            shuffle_circumstances(place, &dice);
        }
    }
}

TEST(every_social_can_be_said_and_go_well_or_badly)
{
    struct world *world = stage(shipped(), "12\nB.\n", "B single_bed");
    struct pcg dice = test_dice(1, 1);
    person_id guest = bring_in(world, "Cat")->id;
    const struct situation_def *visit = world->scene->gathering.def;

    make_news(world, guest);

    bonds_meet(world, world_person(world, 1), world_person(world, guest));

    EACH (const struct social_def, social, world->tuning->socials) {
        fixed well = 0, badly = 0, odds[WENT_COUNT];

        for (int tries = 0; well == 0 || badly == 0; tries++) {
            if (tries > 20000)
                fail_msg("%s can never be said, or never go %s", social->sym.id,
                         well ? "badly" : "well");
            shuffle_circumstances(world, &dice);
            world->scene->gathering.def = pcg_below(&dice, 2) ? visit : NULL;
            world_person(world, guest)->born = world->now - age_grown(world);
            struct scope scope = social_scope(world, social, 1, tries % 4 ? 2 : guest);

            social_odds(&scope, odds);
            if (verdict_on_social(world, social, 1, scope.other, NULL) == VERDICT_ALLOWED) {
                well += odds[WENT_WELL];
                badly += odds[WENT_BADLY];
            }
        }
    }
    assert_true(world->tuning->socials.count >= 60);
}

static bool teaches(const struct action_def *action, const struct skill_def *skill)
{
    EACH (const struct step, step, action->step)
        if (step->skill == skill || (step->callee && teaches(step->callee, skill)))
            return true;
    return false;
}

TEST(every_skill_can_be_learned_in_every_house_and_unlocks_something)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct world *world = start(shipped(), seed);
        order_vec offers = offers_list(world, world_body(world, 1));

        EACH (const struct skill_def, skill, world->tuning->skills) {
            struct text unlocks = {0};
            bool taught = false;

            EACH (const struct order, offer, offers)
                taught = taught || (offer->target && offer->action->skill.count == 0 &&
                                    teaches(offer->action, skill));
            for (int level = 1; level <= skill_top_level(world->tuning, skill); level++)
                skill_write_unlocks(world->tuning, skill, level, &unlocks);
            if (!taught || !*keep(text_take(&unlocks)))
                fail_msg("%s is not taught in house %d, or unlocks nothing", skill->sym.id,
                         (int)seed);
        }
        VEC_FREE(offers);
        finish(world);
    }
}

TEST(every_visible_buff_says_where_it_came_from)
{
    int visible = 0;

    EACH (const struct buff_def, buff, shipped()->buffs) {
        visible += !buff->hidden;
        if (!buff->hidden && !buff->from)
            fail_msg("%s has no 'from'", buff->sym.id);
    }
    assert_true(visible >= 150);
}

/* On copies of the world, stops the running action in each way that it can be stopped. */
static void disrupt(const struct world *world)
{
    const struct body *ann = world_body(world, 1);
    const object_id objects[] = {ann->tasks[TASK_MAIN].target, ann->tasks[TASK_MAIN].used,
                                 ann->held};

    for (int way = 0; way < 2 + COUNT_OF(objects); way++) {
        if (way >= 2 && !lot_object(&world->scene->lot, objects[way - 2]))
            continue;
        struct world *copy = reloaded(world, world->tuning);

        if (way < 2)
            script(copy, way == 0 ? "clear Ann" : "effect Ann die old_age");
        else
            script(copy, "remove #%d", objects[way - 2]);
        assert_sound(copy);
        if (way < 2)
            assert_true(way == 1 ? !world_body(copy, 1) : body_idle(world_body(copy, 1)));
        script(copy, "wait 1m");
        assert_sound(copy);
        finish(copy);
    }
}

TEST(every_action_can_be_stopped_at_every_step)
{
    const struct world *blank = showroom();

    EACH (const struct action_def, action, blank->tuning->actions) {
        if (action->target == TARGET_CALLER)
            continue;
        struct world *world = reloaded(blank, shipped());
        EACH_PTR (const struct object, object, world->scene->lot.objects)
            alarm_set(&world->scene->alarms, ALARM_OBJECT, object->id, NEVER);
        struct run run = run_of(world, world_body(world, 1), TASK_MAIN);

        script(world, "set Ann need.hunger 0; set Ann need.energy 0; set Ann need.hygiene 0; "
                      "effect Ann earn 100; hazards 0");
        task_begin(run, first_offer(world, action), ORIGIN_ORDER, 0);
        for (game_settle(world); world_body(world, 1) && task_action(run.task) == action;
             game_advance(world, task_due(world, run.body, run.task)))
            disrupt(world);
        if (strstr(messages(world), "gave up on"))
            fail_msg("%s", messages(world));
        assert_sound(world);
        finish(world);
    }
}

TEST(each_need_has_several_ways_to_fill_it)
{
    EACH (const struct need_def, need, shipped()->needs) {
        int ways = 0;

        EACH (const struct action_def, action, shipped()->actions)
            ways += action->target != TARGET_CALLER && amount_of(&action->advertise, need, 0) > 0;
        if (ways < (need->hidden ? 1 : 2))
            fail_msg("%s has %d", need->sym.id, ways);
    }
}

TEST(every_house_has_its_rooms_and_all_of_it_can_be_reached)
{
    static const char *const essentials[] = {"fridge", "stove",          "kitchen_sink",
                                             "toilet", "shower",         "double_bed",
                                             "sofa",   "vegetable_patch"};

    for (uint64_t seed = 0; seed < 150; seed++) {
        struct world *world = start(shipped(), seed);
        struct search search = search_begin(&world->scene->lot, world->scene->lot.gate);

        for (int i = 0; i < COUNT_OF(essentials); i++)
            assert_non_null(find(world, essentials[i]));
        assert_int_equal(lot_room(&world->scene->lot, find(world, "fridge")->at),
                         lot_room(&world->scene->lot, find(world, "stove")->at));
        assert_int_not_equal(lot_room(&world->scene->lot, find(world, "fridge")->at),
                             lot_room(&world->scene->lot, find(world, "toilet")->at));
        EACH_PTR (const struct object, object, world->scene->lot.objects)
            assert_int_equal(places_slot(world, world_body(world, 1), &search, object).state,
                             PLACE_FREE);
        assert_in_range(world_household(world)->funds, 500, 10000);
        search_end(&search);
        finish(world);
    }
}

int content_tests(void)
{
    const struct CMUnitTest content[] = {
        CASE(every_action_can_be_ordered_and_chosen),
        CASE(every_social_can_be_said_and_go_well_or_badly),
        CASE(every_skill_can_be_learned_in_every_house_and_unlocks_something),
        CASE(every_visible_buff_says_where_it_came_from),
        CASE(every_action_can_be_stopped_at_every_step),
        CASE(each_need_has_several_ways_to_fill_it),
        CASE(every_house_has_its_rooms_and_all_of_it_can_be_reached),
    };

    return cmocka_run_group_tests(content, NULL, NULL);
}
