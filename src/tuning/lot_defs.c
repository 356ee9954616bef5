#include "tuning/schema.h"
#include "tuning/tuning.h"

/* armchair 4 0 */
static void parse_piece(struct parser *parser, const struct field *field, void *out)
{
    struct piece *piece = out;

    piece->object = parser_def(parser, field->of);
    piece->x = field_parse_integer(parser, 0, LOT_SIDE_MAX);
    piece->y = field_parse_integer(parser, 0, LOT_SIDE_MAX);
}

/* piano or easel or nothing */
static void parse_suites(struct parser *parser, const struct field *field, void *out)
{
    suite_choice *choice = out;
    VEC(const struct suite_def *) suites = {0};

    do
        VEC_PUSH(suites, parser_accept(parser, "nothing") ? NULL : parser_def(parser, field->of));
    while (parser_accept(parser, "or"));
    VEC_FREEZE(suites, parser->arena, *choice);
}

static const struct field_type field_piece = {"piece", sizeof(struct piece), parse_piece, false};
static const struct field_type field_suites = {"choice of ids", sizeof(suite_choice), parse_suites,
                                               false};
static const char *const shapes[] = {"open", "wall", "door", "window", NULL};
static const char *const forms[] = {"solid", "seat", "flat", "item", NULL};
static const char *const rows[] = {"back", "front", "outside", NULL};

/* clang-format off */
static const struct field tag_fields[] = {
    {KEY(tag_def, name, text), .help = "What a message calls such a thing, as in 'a stove'."},
    {KEY(tag_def, made, effect), NO_PERSON, .shape = SHAPE_LINES, .help = "Run for a new object (target) that has it."},
    {KEY(tag_def, used, effect), .shape = SHAPE_LINES, .help = "Run after each step of time spent at one."},
    {KEY(tag_def, require, requirement), .shape = SHAPE_LINES, .help = "Must hold for one to offer anything."},
    {KEY(tag_def, unless, id), .of = "tag", .help = "Except for actions with this tag."},
    {KEY(tag_def, look, phrasing), NO_PERSON, .shape = SHAPE_LINES, .help = "As for an object, and after its own."},
    {KEY(tag_def, ambience, score), NO_PERSON, .help = "Added to the object's own."},
    {0},
};

static const struct field state_fields[] = {
    {KEY(state_def, start, number), .help = "Its value until it is set."},
    {KEY(state_def, limits, range), .fallback = "0 to 100", .help = "The values it stays within."},
    {0},
};

static const struct field object_fields[] = {
    {KEY(object_def, name, text), .required = true, .max = 24,
     .help = "As it would stand in the middle of a sentence, with no article."},
    {KEY(object_def, about, text), .max = 76, .help = "A line for the top of its menu."},
    {KEY(object_def, keywords, text), .help = "More words that find it in the catalogue."},
    {KEY(object_def, glyph, glyph), .required = true, .help = "How it is drawn."},
    {KEY(object_def, colour, colour), .help = "The colour of the glyph."},
    {KEY(object_def, price, integer), .max = 1000000, .help = "Dollars. At 0 it is not for sale."},
    {KEY(object_def, width, integer), .fallback = "1", .min = 1, .max = 8, .help = "Tiles across."},
    {KEY(object_def, height, integer), .fallback = "1", .min = 1, .max = 8, .help = "Tiles down."},
    {KEY(object_def, form, choice), .choices = forms,
     .help = "A solid thing is used from beside it and a seat from on it; both block the way. "
             "A flat thing is walked over, and an item can also be carried."},
    {KEY(object_def, slots, integer), .fallback = "1", .min = 1, .max = 8,
     .help = "How many can use it at once, each at a tile of its own."},
    {KEY(object_def, quality, number), .fallback = "1", .max = 10,
     .help = "For rules to read, and for 'best' to prefer."},
    {KEY(object_def, tags, id), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "It offers the actions that are on these tags."},
    {KEY(object_def, surface, flag), .help = "Items can be put on it."},
    {KEY(object_def, room, id), .of = "room", .help = "Its page in the catalogue."},
    {KEY(object_def, ambience, number), .min = -100, .max = 100, .help = "What it does for its room."},
    {KEY(object_def, light, number), .max = 100, .help = "The light that it gives."},
    {KEY(object_def, urgent, flag), .help = "It is drawn over everything, in the dark too."},
    {KEY(object_def, outdoors, flag), .help = "A player cannot put it in a room."},
    {KEY(object_def, seeks, score), NO_PERSON, .help = "For prowl: how much it wants to get to an object (target)."},
    {KEY(object_def, look, phrasing), NO_PERSON, .shape = SHAPE_LINES,
     .help = "The first that holds follows its name under the cursor."},
    {KEY(object_def, every, span), .min = 1, .max = 1000000, .help = "How often tick runs."},
    {KEY(object_def, tick, effect), NO_PERSON, .shape = SHAPE_LINES,
     .help = "What it does by itself, with itself as target and no actor."},
    {KEY(object_def, around, effect), .shape = SHAPE_LINES,
     .help = "Run just before that, for each person (actor) on the lot."},
    {0},
};

static const struct field ground_fields[] = {
    {KEY(ground_def, name, text), .required = true, .max = 24, .help = "Shown under the cursor."},
    {KEY(ground_def, glyph, glyph), .required = true, .help = "How it is drawn; walls are lines."},
    {KEY(ground_def, colour, colour), .help = "The colour of the glyph."},
    {KEY(ground_def, shape, choice), .choices = shapes, .help = "Walls and windows block the way."},
    {KEY(ground_def, low, flag), .help = "As with a fence or its gate, it does not make a room."},
    {KEY(ground_def, price, integer), .max = 100000, .help = "Dollars a tile. At 0 it cannot be built. Paint is any other wall that is not low, and costs what it adds to the price of a plain one."},
    {KEY(ground_def, ambience, number), .min = -100, .max = 100,
     .help = "What a whole floor, or all the walls, of it would do for a room."},
    {KEY(ground_def, outdoors, flag), .help = "It cannot be laid in a room."},
    {KEY(ground_def, street, flag), .help = "What stands on it is off the lot."},
    {0},
};

static const struct field suite_fields[] = {
    {KEY(suite_def, pieces, piece), .shape = SHAPE_COMMAS, .of = "object", .required = true,
     .help = "Each object with its offset across and down, as in 'sofa 0 0, television 1 2'."},
    {KEY(suite_def, rooms, id), .shape = SHAPE_COMMAS, .of = "room",
     .help = "Where deliver tries first, in order. It goes outside if there is no room."},
    {KEY(suite_def, wall, flag), .fallback = "yes", .help = "Its top row stands against a wall."},
    {0},
};

static const struct field room_fields[] = {
    {KEY(room_def, name, text), .required = true, .max = 24, .help = "Shown under the cursor."},
    {KEY(room_def, place, id), .of = "place", .help = "It is a room of this venue, and not of homes."},
    {KEY(room_def, holds, id), .of = "tag", .help = "A built room with such an object gets this name."},
    {KEY(room_def, row, choice), .choices = rows,
     .help = "A house is two rows of rooms. The first room written for each row takes up any "
             "slack, and at the front has the front door. Outside is the garden."},
    {KEY(room_def, width, range), .fallback = "8", .min = 3, .max = LOT_SIDE_MAX,
     .help = "Tiles across."},
    {KEY(room_def, chance, number), .fallback = "100%", .max = 1,
     .help = "How often a house has one."},
    {KEY(room_def, floor, id), .of = "ground", .required = true, .help = "Its floor."},
    {KEY(room_def, furnish, suites), .shape = SHAPE_COMMAS, .of = "suite",
     .help = "What it holds, as in 'dining, piano or easel or nothing'."},
    {0},
};

static const struct field lot_settings_fields[] = {
    {KEY(lot_settings, width, integer), .required = true, .min = 12, .max = LOT_SIDE_MAX,
     .help = "Tiles across a new lot."},
    {KEY(lot_settings, height, integer), .required = true, .min = 12, .max = LOT_SIDE_MAX,
     .help = "Tiles down it, with the street."},
    {KEY(lot_settings, resale, score), NO_PERSON, .required = true,
     .help = "The share of its price that an object (target) sells for."},
    {KEY(lot_settings, room, id), .of = "room", .required = true, .help = "A newly built room."},
    {KEY(lot_settings, room_tiles, integer), .required = true, .min = 1, .max = 10000,
     .help = "In a room larger than this, objects count for less in its ambience."},
    {KEY(lot_settings, window_light, number), .max = 100, .help = "The light of a window, by day."},
    {KEY(lot_settings, back_depth, range), .required = true, .min = 2, .max = 20,
     .help = "Tiles down the back rooms."},
    {KEY(lot_settings, front_depth, range), .required = true, .min = 2, .max = 20,
     .help = "Tiles down the front rooms."},
    {KEY(lot_settings, wall, id), .of = "ground", .required = true, .help = "The walls."},
    {KEY(lot_settings, door, id), .of = "ground", .required = true, .help = "The doors."},
    {KEY(lot_settings, window, id), .of = "ground", .required = true, .help = "The windows."},
    {KEY(lot_settings, path, id), .of = "ground", .required = true, .help = "The front path."},
    {KEY(lot_settings, pavement, id), .of = "ground", .required = true,
     .help = "The last row but one."},
    {KEY(lot_settings, road, id), .of = "ground", .required = true, .help = "The last row."},
    {KEY(lot_settings, lawn, amount), .shape = SHAPE_COMMAS, .of = "ground", .required = true,
     .min = 1, .max = 1000, .help = "What grows outside, by weight."},
    {KEY(lot_settings, tile_time, span), .required = true, .max = 10,
     .help = "The time to walk one tile."},
    {KEY(lot_settings, daylight, range), .required = true, .max = 24,
     .help = "The hours of dawn and dusk."},
    {KEY(lot_settings, prowl, integer), .required = true, .min = 1, .max = 100,
     .help = "The tiles that the effect prowl covers."},
    {0},
};

const struct kind lot_kinds[] = {
    {KIND(tag, tags), .help = "A label that joins objects to actions, and actions to tastes."},
    {KIND(state, states), .help = "A number that any object can keep."},
    {KIND(object, objects), .help = "A kind of thing on the lot."},
    {KIND(ground, grounds), .help = "A kind of tile."},
    {KIND(suite, suites), .help = "Objects that are placed together in a new house."},
    {KIND(room, rooms), .help = "A room of a new house."},
    {SETTINGS(lot), .help = "The size and fabric of a new lot."},
    {0},
};
/* clang-format on */
