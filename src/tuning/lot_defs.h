/* What a lot is made of. lot_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_LOT_DEFS_H
#define PORCHLIGHT_TUNING_LOT_DEFS_H

#include "tuning/values.h"

enum { LOT_SIDE_MAX = 128 };

enum ground_shape { GROUND_OPEN, GROUND_WALL, GROUND_DOOR, GROUND_WINDOW };

struct ground_def {
    struct symbol sym;
    const char *name;
    char glyph;
    enum colour colour;
    enum ground_shape shape;
    bool street, low, outdoors;
    int price;
    fixed ambience;
};

struct state_def {
    struct symbol sym;
    fixed start;
    struct range limits;
};

enum object_form { FORM_SOLID, FORM_SEAT, FORM_FLAT, FORM_ITEM };

struct object_def {
    struct symbol sym;
    const char *name, *about, *keywords;
    char glyph;
    enum colour colour;
    int price, width, height, slots;
    enum object_form form;
    fixed quality;
    tag_list tags;
    bool surface, urgent, outdoors;
    fixed ambience, light;
    const struct room_def *room;
    const struct expr *seeks;
    phrasing_list look;
    simtime every;
    effect_list tick, around;

    LIST(const struct action_def *) actions; /* worked out from the tags */
    const bool *tagged;                      /* by tag */
    uint64_t needs;                          /* and a NEED_BIT for each that any of them promises */
};

struct piece {
    const struct object_def *object;
    int x, y;
};

struct suite_def {
    struct symbol sym;
    LIST(struct piece) pieces;
    LIST(const struct room_def *) rooms;
    bool wall;
};

/* Suites to draw one from. A null one is "nothing". */
typedef LIST(const struct suite_def *) suite_choice;

enum room_row { ROW_BACK, ROW_FRONT, ROW_OUTSIDE };

struct room_def {
    struct symbol sym;
    const char *name;
    const struct place_def *place;
    const struct tag_def *holds;
    enum room_row row;
    struct range width;
    fixed chance;
    const struct ground_def *floor;
    LIST(suite_choice) furnish;
};

struct lot_settings {
    int width, height, room_tiles, prowl;
    const struct expr *resale;
    const struct room_def *room;
    fixed window_light;
    struct range back_depth, front_depth;
    const struct ground_def *wall, *door, *window, *path, *pavement, *road;
    amount_list lawn;
    simtime tile_time;
    struct range daylight;
};

#endif
