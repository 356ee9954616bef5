#include "game/restore.h"

#include <stdlib.h>
#include <string.h>

#include "act/task.h"
#include "game/game.h"
#include "lot/objects.h"
#include "money/establish.h"
#include "motive/plots.h"
#include "office/office.h"
#include "paper/seal.h"
#include "person/age.h"
#include "person/care.h"
#include "person/needs.h"
#include "save/save.h"
#include "save/sealed.h"
#include "stakes/weather.h"
#include "town/casting.h"
#include "town/plan.h"
#include "town/ways.h"

/* Removes each item for which an expression over `vec.items[at]` is null. */
#define DROP_NULL(vec, member)                                                                     \
    for (int at = (vec).count - 1; at >= 0; at--)                                                  \
        if (!(vec).items[at] member)                                                               \
    VEC_REMOVE(vec, at)

static void drop_missing(struct world *world, struct body *body)
{
    DROP_NULL(body->buffs, .def);
    DROP_NULL(body->orders, .action);
    DROP_NULL(body->later, .action);
    DROP_NULL(body->recent, );
    for (int i = 0; i < TASK_COUNT; i++)
        DROP_NULL(body->tasks[i].fills, .need);
    EACH (const struct option_score, option, body->choice.finalists)
        if (!option->order.action || !option->need)
            body->choice.finalists.count = body->choice.chosen = 0;
    if (!body->mood)
        body->mood = world->tuning->household.calm;
    if (!body->stage)
        body->stage = age_stage(world, world_person(world, body->id));
    needs_align(world, body);
}

static void drop_from_bond(struct bond *bond)
{
    DROP_NULL(bond->labels, );
    DROP_NULL(bond->recent, );
    DROP_NULL(bond->sentiments, .def);
}

static void drop_from_hopes(struct hopes *hopes)
{
    DROP_NULL(hopes->stirrings, .set);
    DROP_NULL(hopes->passed, );
    if (!hopes->aspiration)
        hopes->milestone = (struct wish){0};
}

static bool is_stale(const struct task *task)
{
    EACH (const struct frame, frame, task->frames)
        if (!frame->action || frame->fingerprint != frame->action->fingerprint ||
            frame->step > frame->action->step.count)
            return true;
    return false;
}

static void end_stale_tasks(struct world *world)
{
    VEC(struct run) stale = {0};

    /* Ending one task looks at the others, so first each is given a frame that is safe to read. */
    EACH_PTR (struct body, body, world->scene->bodies) {
        for (int i = 0; i < TASK_COUNT; i++) {
            struct task *task = &body->tasks[i];

            if (!is_stale(task))
                continue;
            task->frames.count = 0;
            VEC_PUSH(task->frames, (struct frame){.action = world->tuning->autonomy.join});
            VEC_PUSH(stale, run_of(world, body, i));
        }
    }
    EACH (const struct run, run, stale) {
        world_say(world, TONE_PLAIN, "%s stopped short: the data for that action has changed.",
                  world_person(world, run->body->id)->first);
        task_end(*run);
    }
    VEC_FREE(stale);
}

static bool is_orphaned(const edit_vec *edits)
{
    EACH (const struct edit, edit, *edits) {
        if (edit->object && !edit->object->def)
            return true;
        if (edit->object)
            DROP_NULL(edit->object->states, .def);
        EACH (const struct patch, patch, edit->patches)
            if (!patch->ground)
                return true;
    }
    return false;
}

static void drop_from_lot(struct world *world, struct lot *lot)
{
    if (is_orphaned(&lot->undo) || is_orphaned(&lot->redo)) {
        lot_forget_edits(&lot->undo);
        lot_forget_edits(&lot->redo);
    }
    for (int i = lot->objects.count - 1; i >= 0; i--) {
        struct object *object = lot->objects.items[i];
        DROP_NULL(object->states, .def);
        if (object->def)
            continue;
        if (object->holder)
            world_body(world, object->holder)->held = 0;
        if (lot == &world->scene->lot) {
            alarm_set(&world->scene->alarms, ALARM_OBJECT, object->id, NEVER);
            world_post(world, (struct fact){FACT_OBJECT_GONE, .object = object->id});
        }
        object_free(object);
        VEC_REMOVE(lot->objects, i);
    }
}

static void drop_from_person(struct person *person)
{
    DROP_NULL(person->traits, );
    DROP_NULL(person->blots, );
    DROP_NULL(person->skills, .def);
    drop_from_hopes(&person->hopes);
}

/* Works out again what the save leaves out. */
static void index_town(struct world *world)
{
    struct town *town = &world->town;

    EACH_UNSEALED (person, town)
        if (person->residency == RESIDENCY_HERE)
            VEC_PUSH(town->residents, person);
    EACH (const struct home, home, town->homes)
        town->occupied += home->household != 0;
    DROP_NULL(town->running_arcs, .arc);
    EACH (const struct running_arc, running, town->running_arcs)
        casting_mark(world, running, true);
    plan_align_sites(world);
    ways_prepare(town);
}

static void mend_scene(struct world *world)
{
    drop_from_lot(world, &world->scene->lot);
    objects_restore(world);
    EACH_PTR (struct body, body, world->scene->bodies)
        drop_missing(world, body);
    end_stale_tasks(world);
    EACH_PTR (struct body, body, world->scene->bodies)
        needs_settle(world, body);
}

struct world *game_restore(const struct tuning *tuning, const struct text *bytes,
                           const struct archive_source *source, struct text *why)
{
    struct world *world = sealed_open(tuning, bytes, source, why);

    if (!world)
        return NULL;

    EACH_PTR (struct bond, bond, world->bonds)
        drop_from_bond(bond);
    EACH (struct lot, lot, world->lots)
        drop_from_lot(world, lot);
    EACH_UNSEALED (person, &world->town)
        drop_from_person(person);
    if (!world->start)
        world->start = tuning->starts.items;
    if (!world->difficulty)
        world->difficulty = tuning->stakes.mildest;
    index_town(world);
    care_review_all(world);
    EACH_PTR (const struct player, player, world->players) {
        EACH_PTR (struct scene, scene, player->scenes) {
            world_focus(world, scene);
            mend_scene(world);
        }
    }
    world_focus_player(world, world->players.items[0]);
    establish_economy(world);
    office_establish(world);
    weather_establish(world);
    if (save_version(bytes) < SAVE_VERSION)
        world->player->last_order = world->now;
    plots_restore(world, save_version(bytes) < SAVE_VERSION);
    if (save_version(bytes) < SAVE_VERSION)
        seal_night(world);
    /* In a shared town, only a line of the journal may ring an alarm, or the copies would differ.
     */
    if (!world->shared || world->facts.count > 0)
        game_settle(world);
    return world;
}
