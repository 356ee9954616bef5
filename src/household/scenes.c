#include "household/scenes.h"

#include "act/orders.h"
#include "lot/storage.h"
#include "person/presence.h"
#include "social/visit.h"
#include "town/routine.h"

struct scene *scenes_at(struct world *world, struct location at)
{
    struct player *player = world->player;

    EACH_PTR (struct scene, scene, player->scenes)
        if (location_equal(scene_location(scene), at))
            return scene;
    struct scene *was = world_focus(world, player_add_scene(player));

    world->scene->dice = pcg_keyed(world->seed, at.place ? at.place->sym.id : "call",
                                   player->household + at.home, (int)(world->now / MINUTE));
    storage_make_replica(world, at);
    return world_focus(world, was);
}

static void release(struct world *world, const struct person *person)
{
    EACH_PTR (struct body, other, world->scene->bodies)
        for (int i = 0; i < TASK_COUNT; i++)
            if (other->tasks[i].other == person->id && !other->tasks[i].conversation)
                task_fail(run_of(world, other, i), "%s is gone", person->first);
}

void scenes_see_off(struct world *world, struct person *person)
{
    if (person->household == world->player->household)
        return;
    if (person->body) {
        task_end_all(world, person->body);
        presence_leave(world, person);
    }
    release(world, person);
}

static bool is_on_the_way(const struct world *world, const struct body *body)
{
    return task_action(&body->tasks[TASK_MAIN]) == world->tuning->street.journey;
}

bool scenes_is_elsewhere(const struct world *world, const struct body *body)
{
    return body_away(body) && body->tasks[TASK_MAIN].target == 0 && !body->held &&
           !is_on_the_way(world, body);
}

static void drop_everything(struct world *world, struct body *body)
{
    orders_keep_errands(world, body);
    body->orders.count = body->snubs.count = 0;
    if (!scenes_is_elsewhere(world, body))
        task_end_all(world, body);
}

void scenes_set_off(struct world *world, struct body *body, struct location from, simtime journey)
{
    drop_everything(world, body);
    body->from = from;
    body->journey = journey;
    if (!scenes_is_elsewhere(world, body))
        orders_force(world, body, world->tuning->street.journey);
}

void scenes_settle_in(struct world *world, struct body *member)
{
    struct scope scope = scope_of(world, member->id);

    member->newcomer = false;
    effects_run(&world->tuning->household.joined, &scope, scope.dice);
}

void scenes_walk(struct world *world, struct person *person, struct scene *to)
{
    struct body *body = person->body;
    struct location from = scene_location(world->scene);

    drop_everything(world, body);
    visit_quit(world, body);
    release(world, person);
    presence_move(world, person, to);
    if (body->newcomer && !world_is_away(world))
        scenes_settle_in(world, body);
    scenes_set_off(world, body, from, routine_walk(world, from, scene_location(to)));
    visit_join(world, body);
}

bool scenes_can_leave(const struct world *world, const struct body *body, struct text *why)
{
    const struct task *task = &body->tasks[TASK_MAIN];

    return task->origin != ORIGIN_FORCED || body->stage < world->tuning->household.able ||
           body_away(body) || is_on_the_way(world, body) ||
           text_fail(why, "%s cannot go anywhere just now", world_person(world, body->id)->first);
}

static bool is_over(const struct world *world, const struct scene *scene)
{
    bool minded = false;

    EACH_PTR (const struct body, body, scene->bodies) {
        if (body->visit == VISIT_NONE && !scenes_can_leave(world, body, NULL))
            return false;
        minded = minded || (body->visit == VISIT_NONE && body->stage->minds);
    }
    return !minded || !scene->gathering.def || scene->gathering.stage == VISIT_LEAVING;
}

static void go_home(struct world *world, struct scene *scene)
{
    struct text names = {0}, place = {0};
    person_ids party = {0};

    EACH_PTR (const struct body, body, scene->bodies)
        if (body->visit == VISIT_NONE)
            VEC_PUSH(party, body->id);
    for (int i = 0; i < party.count; i++) {
        text_add_separator(&names, i, party.count);
        text_add(&names, world_person(world, party.items[i])->first);
        world_focus(world, scene);
        scenes_walk(world, world_person(world, party.items[i]), player_home(world->player));
    }
    town_write_location(&world->town, scene_location(scene), &place);
    world_say(world, TONE_NEWS, "It is time for %s to go home from %s.", text_str(&names),
              text_str(&place));
    world_weigh_last(world, WEIGHT_PASSING);
    text_free(&names);
    text_free(&place);
    VEC_FREE(party);
}

static void close_scene(struct world *world, int index)
{
    struct scene *scene = world->player->scenes.items[index];

    world_focus(world, scene);
    visit_cancel(world);
    while (scene->bodies.count > 0)
        scenes_see_off(world, world_person(world, VEC_LAST(scene->bodies)->id));
    storage_put_away(world);
    world_focus(world, player_home(world->player));
    for (int i = world->facts.count - 1; i >= 0; i--) {
        struct fact *fact = &world->facts.items[i];

        if (fact->scene == scene && fact->kind >= FACT_LOST)
            fact->scene = world->scene;
        else if (fact->scene == scene)
            VEC_REMOVE(world->facts, i);
    }
    VEC_REMOVE(world->player->scenes, index);
    scene_free(scene);
}

void scenes_review(struct world *world)
{
    for (int i = world->player->scenes.count - 1; i > 0; i--) {
        struct scene *scene = world->player->scenes.items[i];

        if (scene_first_member(scene) && is_over(world, scene))
            go_home(world, scene);
        if (!scene_first_member(scene))
            close_scene(world, i);
    }
}
