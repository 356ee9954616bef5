/* A lot: its tiles, its rooms and the objects on it. */
#ifndef PORCHLIGHT_WORLD_LOT_H
#define PORCHLIGHT_WORLD_LOT_H

#include "world/town.h"

typedef int object_id;

struct point {
    int x, y;
};

struct cell {
    const struct ground_def *ground;
    int room;                      /* from 1, or 0 for outdoors, walls and doors */
    object_id solid;               /* what blocks it; not saved */
    const struct ground_def *back; /* a wall's right or lower side, if that is painted otherwise */
};

struct state {
    const struct state_def *def;
    fixed value;
};

struct object {
    object_id id;
    const struct object_def *def;
    struct point at; /* its top left tile */
    bool turned;     /* a quarter, so that its width runs down */
    simtime made;
    person_id holder; /* if carried, when `at` means nothing */
    person_id owner;  /* whose it is, as with a grave; usually 0 */
    VEC(struct state) states;
};

/* One change to the lot, as what it would take to reverse it. */
struct patch {
    struct point at;
    const struct ground_def *ground, *back;
};

struct edit {
    VEC(struct patch) patches;
    object_id id;          /* of the object that it concerns, or 0 */
    struct object *object; /* as it would be instead, or null for gone */
    bool present;          /* the object is on the lot now */
    int dollars;           /* that reversing it would bring in */
};

typedef VEC(struct edit) edit_vec;

/* A search for ways across the lot, as far as it has got. lot/path.h works it. */
struct trail {
    struct point from;
    struct point exit; /* the only way off `from`, if it is a seat; otherwise `from` itself */
    uint16_t *steps;   /* by cell: one more than its distance, or 0 if not reached yet */
    struct tile {
        uint8_t x, y;
    } * queue;
    int head, tail;
};

/* What a room is made of, summed over its floor and over the faces of its walls. */
struct fabric {
    int tiles, faces, windows;
    fixed floor, walls;
};

enum { LOT_AT_HAND = 128, LOT_TRAILS = 127 };

typedef VEC(const struct room_def *) room_kind_vec;

struct lot {
    int width, height;
    home_id home;                  /* 0 for a venue */
    const struct place_def *place; /* null for a home */
    bool lived_in;                 /* it has been a player's home */
    struct point gate;             /* where people come and go */
    VEC(struct cell) cells;
    room_kind_vec rooms;
    VEC(struct object *) objects; /* in order of id */
    edit_vec undo, redo;          /* today's */

    /* Not saved. */
    struct object *at_hand[LOT_AT_HAND]; /* by id, modulo their number: the first placed of each */
    struct trail trails[LOT_TRAILS];     /* people set off from the same few tiles all day */
    VEC(struct fabric) fabrics;          /* by room, as far as they have been asked for */
};

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Tiles apart, along the grid. */
static inline int point_distance(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The neighbour in a direction from 0 to 3. */
struct point point_step(struct point from, int direction);
enum { DIRECTIONS = 4 };

/* What a wall shows to its left or upper side, or else to its right or lower. */
static inline const struct ground_def *cell_face(const struct cell *cell, bool behind)
{
    return behind && cell->back ? cell->back : cell->ground;
}

/* Null beyond the edge. */
static inline struct cell *lot_cell(const struct lot *lot, struct point at)
{
    if ((unsigned)at.x >= (unsigned)lot->width || (unsigned)at.y >= (unsigned)lot->height)
        return NULL;
    return &lot->cells.items[at.y * lot->width + at.x];
}

static inline bool lot_walkable(const struct lot *lot, struct point at)
{
    const struct cell *cell = lot_cell(lot, at);

    return cell && !cell->solid &&
           (cell->ground->shape == GROUND_OPEN || cell->ground->shape == GROUND_DOOR);
}

/* The end of the front path: as far straight in from the gate as is open and out of doors. */
struct point lot_doorstep(const struct lot *lot);

/* 0 for outdoors and beyond the edge. */
static inline int lot_room(const struct lot *lot, struct point at)
{
    const struct cell *cell = lot_cell(lot, at);

    return cell ? cell->room : 0;
}

/* The slow way. Call lot_object(). */
struct object *lot_search(const struct lot *lot, object_id id);

/* Null if it is gone. */
static inline struct object *lot_object(const struct lot *lot, object_id id)
{
    struct object *object = lot->at_hand[(unsigned)id % LOT_AT_HAND];

    if (object && object->id == id)
        return object;
    return id ? lot_search(lot, id) : NULL;
}

/* One of an object's tiles, numbered across and then down. A slot has its tile's number. */
struct point object_tile(const struct object *object, int tile);
static inline bool object_is(const struct object *object, const struct tag_def *tag)
{
    return object->def->tagged[tag->sym.index];
}

int object_tiles(const struct object *object);
bool object_covers(const struct object *object, struct point at);

fixed object_state(const struct object *object, const struct state_def *def);

void object_free(struct object *object);
void edit_free(struct edit *edit);
void lot_forget_edits(edit_vec *edits);
/* Drops what was worked out from its tiles. Call it when a ground, a room or a solid changes. */
void lot_forget_layout(struct lot *lot);
void lot_free(struct lot *lot);

#endif
