/* Everything that is shipped can happen, and can be stopped at any point. */
#include "support.h"

#include "act/offers.h"
#include "act/places.h"
#include "lot/objects.h"
#include "person/needs.h"

enum { SHOWROOM_WIDTH = 61, SHOWROOM_HEIGHT = 34, BAY = 5, BAYS_ACROSS = 12 };

/* One room with one of every object. */
static struct world *showroom(void)
{
    struct text picture = {0};

    for (int y = 0; y < SHOWROOM_HEIGHT; y++)
        for (int x = 0; x <= SHOWROOM_WIDTH; x++)
            text_add(&picture, x < SHOWROOM_WIDTH ? "." : "\n");
    struct world *world = stage(shipped(), keep(text_take(&picture)), "");

    EACH (const struct object_def, object, world->tuning->objects)
        script(world, "place %s %d %d", object->sym.id, 1 + object->sym.index % BAYS_ACROSS * BAY,
               1 + object->sym.index / BAYS_ACROSS * 4);
    return world;
}

static void shuffle_circumstances(struct world *world, struct pcg *dice)
{
    int extreme = pcg_below(dice, 3);

    world->now += pcg_below(dice, 30) * HOUR;
    world->funds = pcg_below(dice, 2) * 1000;
    EACH_PTR (struct body, body, world->bodies)
        EACH (const struct need_def, need, world->tuning->needs)
            need_set(world, body, need, FIXED(pcg_below(dice, 2) ? 60 : -60));
    EACH_PTR (struct object, object, world->lot.objects)
        EACH (const struct state_def, kind, world->tuning->states)
            objects_set_state(object, kind,
                              extreme ? kind->limits.to * (extreme - 1) : kind->start);
}

static struct order first_offer(struct world *world, const struct action_def *action)
{
    order_vec offers = offers_list(world, world_body(world, 1));
    struct order found = {0};

    EACH (const struct order, offer, offers)
        if (offer->action == action && !found.action)
            found = *offer;
    VEC_FREE(offers);
    if (!found.action)
        fail_msg("nothing offers %s", action->sym.id);
    return found;
}

TEST(every_action_can_be_ordered_and_chosen)
{
    struct world *world = showroom();
    struct pcg dice = pcg_seeded(1, 1);

    EACH (const struct action_def, action, world->tuning->actions) {
        if (action->target == TARGET_CALLER)
            continue;
        struct order order = first_offer(world, action);
        struct scope scope = offers_scope(world, world_body(world, 1), order);
        int tries = 0;

        while (offers_judge(world, world_body(world, 1), order, NULL) != VERDICT_ALLOWED ||
               !expr_holds(action->when, &scope)) {
            if (++tries > 3000)
                fail_msg("%s is never allowed", action->sym.id);
            shuffle_circumstances(world, &dice);
        }
    }
}

/* On copies of the world, stops the running action in each way that it can be stopped. */
static void disrupt(const struct world *world)
{
    const struct body *ann = world_body(world, 1);
    const object_id objects[] = {ann->tasks[TASK_MAIN].target, ann->tasks[TASK_MAIN].used,
                                 ann->held};

    for (int way = 0; way < 2 + COUNT_OF(objects); way++) {
        if (way >= 2 && !lot_object(&world->lot, objects[way - 2]))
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
        struct run run = run_of(world, world_body(world, 1), TASK_MAIN);

        script(world, "set Ann need.hunger 0; set Ann need.energy 0; set Ann need.hygiene 0; "
                      "effect Ann earn 100");
        task_begin(run, first_offer(world, action), ORIGIN_ORDER, 0);
        for (game_settle(world); task_action(run.task) == action;
             game_advance(world, task_due(world, run.body, run.task)))
            disrupt(world);
        if (strstr(messages(world), "gave up"))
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
        assert_true(ways >= (need->hidden ? 1 : 2));
    }
}

TEST(every_house_has_its_rooms_and_all_of_it_can_be_reached)
{
    static const char *const essentials[] = {"fridge", "stove",          "kitchen_sink",
                                             "toilet", "shower",         "double_bed",
                                             "sofa",   "vegetable_patch"};

    for (uint64_t seed = 0; seed < 150; seed++) {
        struct world *world = start(shipped(), seed);
        struct search search = search_begin(&world->lot, world->lot.gate);

        for (int i = 0; i < COUNT_OF(essentials); i++)
            assert_non_null(find(world, essentials[i]));
        assert_int_equal(lot_room(&world->lot, find(world, "fridge")->at),
                         lot_room(&world->lot, find(world, "stove")->at));
        assert_int_not_equal(lot_room(&world->lot, find(world, "fridge")->at),
                             lot_room(&world->lot, find(world, "toilet")->at));
        EACH_PTR (const struct object, object, world->lot.objects)
            assert_int_equal(places_slot(world, world_body(world, 1), &search, object).state,
                             PLACE_FREE);
        assert_in_range(world->funds, 500, 10000);
        search_end(&search);
        finish(world);
    }
}

int content_tests(void)
{
    const struct CMUnitTest content[] = {
        CASE(every_action_can_be_ordered_and_chosen),
        CASE(every_action_can_be_stopped_at_every_step),
        CASE(each_need_has_several_ways_to_fill_it),
        CASE(every_house_has_its_rooms_and_all_of_it_can_be_reached),
    };

    return cmocka_run_group_tests(content, NULL, NULL);
}
