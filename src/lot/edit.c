#include "lot/edit.h"

#include <stdlib.h>
#include <string.h>

#include "lot/house.h"
#include "lot/objects.h"
#include "lot/path.h"
#include "lot/rooms.h"
#include "world/ledger.h"

static bool patch_fits(const struct world *world, const struct patch *patch, struct text *why)
{
    const struct cell *cell = lot_cell(&world->scene->lot, patch->at);
    const struct object *there = objects_at(&world->scene->lot, patch->at);

    if (!cell)
        return text_fail(why, "that is off the edge of the lot");
    if (cell->ground->street)
        return text_fail(why, "the %s belongs to the town", cell->ground->name);
    if (patch->ground->outdoors && lot_room(&world->scene->lot, patch->at))
        return text_fail(why, "the %s must go out of doors", patch->ground->name);
    if (patch->ground->shape == GROUND_OPEN)
        return true;
    if (there)
        return text_fail(why, "the %s is in the way", there->def->name);
    EACH_PTR (const struct body, body, world->scene->bodies)
        if (patch->ground->shape != GROUND_DOOR &&
            point_equal(world_body_at(world, body), patch->at))
            return text_fail(why, "%s is standing there", world_person(world, body->id)->first);
    return true;
}

static void swap_grounds(struct lot *lot, struct patch *patches, int count)
{
    for (int i = 0; i < count; i++) {
        struct cell *cell = lot_cell(lot, patches[i].at);
        const struct patch old = {patches[i].at, cell->ground, cell->back};
        cell->ground = patches[i].ground;
        cell->back = patches[i].back;
        patches[i] = old;
    }
}

/* On a trial lot. Someone on a seat needs the side that they got on to stay clear. */
static bool can_leave(const struct world *world, const struct lot *lot, const struct body *body)
{
    struct search search = search_from_body(lot, body, world_body_at(world, body));
    struct point exit = search_from_body(&world->scene->lot, body, search.trail.from).trail.exit;
    bool open = (point_equal(exit, search.trail.from) || lot_walkable(lot, exit) ||
                 lot_walkable(lot, search.trail.from)) &&
                search_to(&search, lot->gate).tiles != UNREACHABLE;

    search_end(&search);
    return open;
}

/* The lot as the edit would leave it, on a copy of the tiles that the caller frees. */
static struct lot tried(const struct world *world, const struct edit *edit)
{
    struct lot trial = world->scene->lot;
    size_t size = (size_t)trial.cells.count * sizeof *trial.cells.items;

    trial.cells.items = memcpy(mem_alloc(size), world->scene->lot.cells.items, size);
    EACH (const struct patch, patch, edit->patches) {
        lot_cell(&trial, patch->at)->ground = patch->ground;
        lot_cell(&trial, patch->at)->back = patch->back;
    }
    EACH (struct cell, cell, trial.cells) {
        int index = (int)(cell - trial.cells.items);
        cell->solid = cell->solid == edit->id ? 0 : cell->solid;
        if (edit->object && edit->object->def->form <= FORM_SEAT &&
            object_covers(edit->object, (struct point){index % trial.width, index / trial.width}))
            cell->solid = MAX(edit->id, 1);
    }
    return trial;
}

int edit_house_value(const struct world *world, const struct edit *edit)
{
    struct lot trial = tried(world, edit);
    const int64_t value = (int64_t)house_value(&trial) +
                          (edit->object && !edit->present ? edit->object->def->price : 0);

    free(trial.cells.items);
    return (int)MIN(value, INT32_MAX);
}

static const struct body *who_is_shut_in(const struct world *world, const struct edit *edit)
{
    struct lot trial = tried(world, edit);
    const struct body *trapped = NULL;

    EACH_PTR (const struct body, body, world->scene->bodies)
        if (!can_leave(world, &trial, body) && can_leave(world, &world->scene->lot, body))
            trapped = body;
    free(trial.cells.items);
    return trapped;
}

static bool is_out_of_reach(struct search *search, const struct object *object)
{
    for (int slot = 0; slot < object->def->slots; slot++)
        if (search_slot(search, object, slot).tiles != UNREACHABLE)
            return false;
    return objects_need_reach(object);
}

int edit_count_out_of_reach(const struct lot *lot, const struct tag_def *tag)
{
    struct search search = search_begin(lot, lot->gate);
    int count = 0;

    EACH_PTR (const struct object, object, lot->objects)
        count += object_is(object, tag) && is_out_of_reach(&search, object);
    search_end(&search);
    return count;
}

const struct object_def *edit_puts_out_of_reach(const struct world *world, const struct edit *edit)
{
    const struct lot *lot = &world->scene->lot;
    struct lot trial = tried(world, edit);
    struct search before = search_begin(lot, lot->gate), after = search_begin(&trial, lot->gate);
    const struct object_def *lost =
        edit->object && is_out_of_reach(&after, edit->object) ? edit->object->def : NULL;

    EACH_PTR (const struct object, object, lot->objects)
        if (!lost && object->id != edit->id && is_out_of_reach(&after, object) &&
            !is_out_of_reach(&before, object))
            lost = object->def;
    search_end(&before);
    search_end(&after);
    free(trial.cells.items);
    return lost;
}

static bool object_fits(const struct world *world, const struct object *object, struct text *why)
{
    if (!objects_fit_as(world, object, why))
        return false;
    if (object->def->outdoors && lot_room(&world->scene->lot, object->at))
        return text_fail(why, "the %s must go out of doors", object->def->name);
    const struct cell *foot =
        lot_cell(&world->scene->lot, object_tile(object, object_tiles(object) - 1));
    return !foot->ground->street ||
           text_fail(why, "the %s belongs to the town", foot->ground->name);
}

bool edit_allowed(struct world *world, const struct edit *edit, struct text *why)
{
    if (world_is_away(world) || world_members(world)->count == 0)
        return text_fail(why, "this is not the household's home");
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        if (object->def->urgent && object->def->form == FORM_FLAT && !object->def->seeks)
            return text_fail(why, "the %s must be seen to first", object->def->name);
    if (edit->present != (lot_object(&world->scene->lot, edit->id) != NULL))
        return text_fail(why, "it is no longer there");
    if (edit->patches.count == 0 && !edit->present && !edit->object)
        return text_fail(why, "that would change nothing");
    EACH (const struct patch, patch, edit->patches)
        if (!patch_fits(world, patch, why))
            return false;
    if (edit->object && !object_fits(world, edit->object, why))
        return false;
    if (world_household(world)->funds + edit->dollars < 0)
        return text_fail(why, "it costs $%d", -edit->dollars);

    const struct body *trapped = who_is_shut_in(world, edit);
    return !trapped ||
           text_fail(why, "that would shut %s in", world_person(world, trapped->id)->first);
}

/* Carries the edit out, and turns it into its own reverse. */
static void swap(struct world *world, struct edit *edit)
{
    struct object *old = edit->present ? lot_object(&world->scene->lot, edit->id) : NULL;
    room_kind_vec before = rooms_by_contents(world);

    swap_grounds(&world->scene->lot, edit->patches.items, edit->patches.count);
    if (old && edit->object) { /* a move keeps the wear that it has now, and any baby in it */
        struct object moved = *old;
        EACH_PTR (struct body, body, world->scene->bodies)
            if (body->stage->carried && object_covers(old, body->at))
                body->at = edit->object->at;
        objects_lift(world, old);
        old->at = edit->object->at;
        old->turned = edit->object->turned;
        edit->object->at = moved.at;
        edit->object->turned = moved.turned;
        objects_place(world, old);
    } else if (old) {
        objects_lift(world, old);
        edit->object = old;
        edit->present = false;
    } else if (edit->object) {
        edit->id = edit->object->id = edit->id ? edit->id : ++world->last_object;
        objects_place(world, edit->object);
        edit->object = NULL;
        edit->present = true;
    }
    ledger_post(world, edit->dollars, edit->id ? "Furniture" : "Building");
    edit->dollars = -edit->dollars;
    rooms_detect(world, before);
    VEC_FREE(before);
    world_post(world, (struct fact){.kind = FACT_LOT_CHANGED});
}

static bool beside_a_door(const struct lot *lot, const struct object *plan)
{
    for (int i = 0; i < object_tiles(plan) * DIRECTIONS; i++) {
        const struct cell *next =
            lot_cell(lot, point_step(object_tile(plan, i / DIRECTIONS), i % DIRECTIONS));

        if (next && next->ground->shape == GROUND_DOOR)
            return true;
    }
    return false;
}

static bool costs_a_place(const struct world *world, const struct edit *edit)
{
    const struct lot *lot = &world->scene->lot;
    struct lot trial = tried(world, edit);
    struct search before = search_begin(lot, lot->gate), after = search_begin(&trial, lot->gate);
    bool lost = is_out_of_reach(&after, edit->object);

    EACH_PTR (const struct object, object, lot->objects)
        for (int slot = 0; object->id != edit->id && slot < object->def->slots; slot++)
            lost = lost || (objects_need_reach(object) &&
                            search_slot(&after, object, slot).tiles == UNREACHABLE &&
                            search_slot(&before, object, slot).tiles != UNREACHABLE);
    search_end(&before);
    search_end(&after);
    free(trial.cells.items);
    return lost;
}

bool edit_is_harmless(struct world *world, struct edit edit)
{
    edit.dollars = 0;
    const bool harmless = !beside_a_door(&world->scene->lot, edit.object) &&
                          edit_allowed(world, &edit, NULL) && !costs_a_place(world, &edit);

    edit_free(&edit);
    return harmless;
}

bool edit_make(struct world *world, struct edit edit, struct text *why)
{
    if (!edit_allowed(world, &edit, why)) {
        edit_free(&edit);
        return false;
    }
    swap(world, &edit);
    lot_forget_edits(&world->scene->lot.redo);
    VEC_PUSH(world->scene->lot.undo, edit);
    return true;
}

static bool reverse(struct world *world, edit_vec *from, edit_vec *to, struct text *why)
{
    if (!edit_allowed(world, &VEC_LAST(*from), why))
        return false;
    struct edit edit = from->items[--from->count];
    swap(world, &edit);
    VEC_PUSH(*to, edit);
    return true;
}

bool edit_undo(struct world *world, struct text *why)
{
    struct lot *lot = &world->scene->lot;

    return lot->undo.count ? reverse(world, &lot->undo, &lot->redo, why)
                           : text_fail(why, "there is nothing to undo from today");
}

bool edit_redo(struct world *world, struct text *why)
{
    struct lot *lot = &world->scene->lot;

    return lot->redo.count ? reverse(world, &lot->redo, &lot->undo, why)
                           : text_fail(why, "there is nothing to redo");
}
