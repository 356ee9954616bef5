#include "world/lot.h"

#include <stdlib.h>

struct point point_step(struct point from, int direction)
{
    static const struct point steps[DIRECTIONS] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    return (struct point){from.x + steps[direction].x, from.y + steps[direction].y};
}

struct point lot_doorstep(const struct lot *lot)
{
    struct point step = lot->gate, next = {step.x, step.y - 1};

    for (; lot_walkable(lot, next) && lot_cell(lot, next)->ground->shape == GROUND_OPEN &&
           lot_room(lot, next) == 0 && lot->rooms.count > 0;
         next.y--)
        step = next;
    return step;
}

struct object *lot_search(const struct lot *lot, object_id id)
{
    int low = 0, high = lot->objects.count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        struct object *object = lot->objects.items[middle];

        if (object->id == id)
            return object;
        if (object->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* Tiles across and down, as it stands. */
static struct point object_size(const struct object *object)
{
    const struct object_def *def = object->def;

    return object->turned ? (struct point){def->height, def->width}
                          : (struct point){def->width, def->height};
}

struct point object_tile(const struct object *object, int tile)
{
    int along = tile % object->def->width, back = tile / object->def->width;

    return (struct point){object->at.x + (object->turned ? back : along),
                          object->at.y + (object->turned ? along : back)};
}

int object_tiles(const struct object *object)
{
    return object->def->width * object->def->height;
}

bool object_covers(const struct object *object, struct point at)
{
    struct point size = object_size(object);

    return !object->holder && at.x >= object->at.x && at.x < object->at.x + size.x &&
           at.y >= object->at.y && at.y < object->at.y + size.y;
}

fixed object_state(const struct object *object, const struct state_def *def)
{
    EACH (const struct state, state, object->states)
        if (state->def == def)
            return state->value;
    return def->start;
}

void object_free(struct object *object)
{
    VEC_FREE(object->states);
    free(object);
}

void edit_free(struct edit *edit)
{
    VEC_FREE(edit->patches);
    if (edit->object)
        object_free(edit->object);
}

void lot_forget_edits(edit_vec *edits)
{
    EACH (struct edit, edit, *edits)
        edit_free(edit);
    VEC_FREE(*edits);
}

void lot_forget_layout(struct lot *lot)
{
    for (int i = 0; i < LOT_TRAILS; i++) {
        free(lot->trails[i].steps);
        lot->trails[i].steps = NULL;
    }
    VEC_FREE(lot->fabrics);
}

void lot_free(struct lot *lot)
{
    lot_forget_layout(lot);
    lot_forget_edits(&lot->undo);
    lot_forget_edits(&lot->redo);
    EACH_PTR (struct object, object, lot->objects)
        object_free(object);
    VEC_FREE(lot->objects);
    VEC_FREE(lot->cells);
    VEC_FREE(lot->rooms);
    *lot = (struct lot){0};
}
