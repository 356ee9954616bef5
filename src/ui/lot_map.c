#include "ui/lot_map.h"

#include <stdlib.h>

#include "act/steps.h"
#include "base/utf8.h"
#include "lot/objects.h"
#include "lot/rooms.h"
#include "person/mood.h"
#include "town/passers_by.h"
#include "ui/chips.h"

struct body *lot_map_body_at(const struct app *app, struct point at)
{
    return world_body_on(app->world, at, app->selected);
}

/* After dark, a room has its light on while someone is awake in it. */
static bool is_lit(const struct app *app, int room)
{
    const struct world *world = app->world;

    if (app->hand.building || !clock_is_dark(world->tuning, world->now))
        return true;
    EACH_PTR (const struct body, body, world->scene->bodies)
        if (room && !body_asleep(body) &&
            lot_room(&world->scene->lot, world_body_at(world, body)) == room)
            return true;
    return false;
}

/* One line cannot show two paints, so a wall that has two is drawn plain. */
static chtype wall_colour(const struct app *app, const struct cell *cell)
{
    return draw_colour((cell->back ? app->world->tuning->lot.wall : cell->ground)->colour);
}

static chtype wall_glyph(const struct app *app, struct point at)
{
    static const unsigned sides[DIRECTIONS] = {JOIN_DOWN, JOIN_UP, JOIN_RIGHT, JOIN_LEFT};
    unsigned joined = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct cell *next = lot_cell(&app->world->scene->lot, point_step(at, direction));

        if (next && next->ground->shape != GROUND_OPEN && !next->ground->low)
            joined |= sides[direction];
    }
    return draw_joint(&app->term, joined);
}

/* It lies still, so that a wet day costs a slow link nothing. */
static bool is_weathered(const struct app *app, struct point at)
{
    const struct world *world = app->world;
    const struct cell *cell = lot_cell(&world->scene->lot, at);
    struct pcg dice =
        pcg_keyed_by(world->seed, 0, at.y * LOT_SIDE_MAX + at.x, clock_day(world->now));

    return world->town.weather && world->town.weather->glyph && !app->hand.building &&
           !cell->room && cell->ground->shape == GROUND_OPEN &&
           cell->ground != world->tuning->lot.path &&
           pcg_below(&dice, 100) < world->town.weather->density;
}

static chtype ground_glyph(const struct app *app, struct point at)
{
    const struct world *world = app->world;
    const struct cell *cell = lot_cell(&world->scene->lot, at);
    chtype glyph = (chtype)cell->ground->glyph;

    if (cell->ground->shape == GROUND_WALL && !cell->ground->low)
        return wall_glyph(app, at) | wall_colour(app, cell);
    if (is_weathered(app, at))
        return (chtype)world->town.weather->glyph | draw_colour(world->town.weather->colour);
    if (is_lit(app, cell->room))
        return glyph | draw_colour(cell->ground->colour);
    if (cell->ground == world->tuning->lot.path) /* under the porch light */
        return glyph | draw_colour(COLOUR_YELLOW) | A_BOLD;
    return (cell->room ? ' ' : glyph) | draw_colour(COLOUR_BLUE);
}

/* On a first day the letters of passers-by would be taken for furniture. */
static walker_vec passing(const struct app *app)
{
    if (app_is_veiled(app))
        return (walker_vec){0};
    return street_walkers(app->world);
}

static chtype tile_glyph(const struct app *app, struct point at)
{
    const struct world *world = app->world;
    const struct object *object = objects_at(&world->scene->lot, at);

    if (!object)
        return ground_glyph(app, at);
    if (!object->def->urgent && !is_lit(app, lot_room(&world->scene->lot, at)))
        return (chtype)object->def->glyph | draw_colour(COLOUR_BLUE);
    return (chtype)object->def->glyph | draw_colour(object->def->colour) |
           (object->def->urgent ? A_BOLD : A_NORMAL);
}

const struct person *lot_map_walker_near(const struct app *app, struct point at)
{
    walker_vec walkers = passing(app);
    const struct person *found = NULL;

    EACH (const struct walker, walker, walkers)
        if (walker->at.y == at.y && abs(walker->at.x - at.x) <= (found ? 0 : 1))
            found = walker->person;
    VEC_FREE(walkers);
    return found;
}

int lot_map_first_tile(int cursor, int tiles, int room)
{
    return tiles <= room ? (tiles - room) / 2 : CLAMP(cursor - room / 2, 0, tiles - room);
}

int lot_map_scale(void)
{
    return COLS >= SCREEN_COLUMNS_WIDE ? 2 : 1;
}

struct point lot_map_place(const struct app *app, struct box box, struct point at)
{
    const struct lot *lot = &app->world->scene->lot;
    const int columns = box.width / lot_map_scale();
    int x = at.x - lot_map_first_tile(app->cursor.x, lot->width, columns),
        y = at.y - lot_map_first_tile(app->cursor.y, lot->height, box.height);

    return x >= 0 && x < columns && y >= 0 && y < box.height
               ? (struct point){box.x + x * lot_map_scale(), box.y + y}
               : (struct point){-1, -1};
}

/* The second is for the right half of a tile of double width. */
static void put_tile(const struct app *app, struct box box, struct point at, chtype first,
                     chtype second)
{
    struct point cell = lot_map_place(app, box, at);

    if (cell.x < 0)
        return;
    mvaddch(cell.y, cell.x, first);
    if (lot_map_scale() > 1)
        addch(second);
}

static bool is_wall(const struct lot *lot, struct point at)
{
    const struct cell *cell = lot_cell(lot, at);

    return cell && cell->ground->shape != GROUND_OPEN && !cell->ground->low;
}

/* Walls and wide things carry on to the next tile, and the rest have a space after them. */
static chtype right_half(const struct app *app, struct point at, chtype glyph)
{
    const struct lot *lot = &app->world->scene->lot;
    const struct object *object = objects_at(lot, at);
    const struct point next = {at.x + 1, at.y};

    if (is_wall(lot, at) && is_wall(lot, next))
        return lot_cell(lot, at)->ground == lot_cell(lot, next)->ground &&
                       lot_cell(lot, at)->ground->shape != GROUND_WALL
                   ? glyph
                   : draw_joint(&app->term, JOIN_LEFT) |
                         wall_colour(app,
                                     lot_cell(lot, lot_cell(lot, at)->ground->shape == GROUND_WALL
                                                       ? at
                                                       : next));
    return object && object_covers(object, next) ? glyph : ' ';
}

/* By a person, or by the sign beside them. */
static bool is_stood_on(const struct world *world, struct point at)
{
    EACH_PTR (struct body, body, world->scene->bodies) {
        const struct point there = world_body_at(world, body);

        if (there.y == at.y && !body_out(body) &&
            (there.x == at.x || (there.x + 1 == at.x && chips_sign(body))))
            return true;
    }
    return false;
}

static bool is_taken(const struct world *world, struct point at)
{
    return objects_at(&world->scene->lot, at) || is_stood_on(world, at);
}

/* How many tiles of free floor there are in a row, from one of them on, up to those wanted. */
static int free_run(const struct world *world, struct point at, int wanted)
{
    const struct lot *lot = &world->scene->lot;
    int room = lot_room(lot, at), run = 0;

    for (; run < wanted && lot_room(lot, at) == room && !is_taken(world, at); at.x++)
        run++;
    return run;
}

/* "bedroom" is cut to "bed" where there is no room for it. */
static size_t label_length(const char *name, int span)
{
    const char *ending = strstr(name + 1, "room");

    return utf8_width(name) > span && ending ? (size_t)(ending - name) : strlen(name);
}

/* On the widest stretch of free floor that is in view. */
static void label_room(const struct app *app, struct box box, int room)
{
    const struct lot *lot = &app->world->scene->lot;
    enum { MARGINS = 2 };
    const struct room_name called = rooms_name(lot, room);
    const char *name = called.text;
    const int wanted = (utf8_width(name) + MARGINS + lot_map_scale() - 1) / lot_map_scale();
    struct point best = {0, 0};
    int most = 0, span = 0;

    for (int cell = 0; cell < lot->cells.count; cell++) {
        struct point at = {cell % lot->width, cell / lot->width};

        if (lot->cells.items[cell].room != room || lot_map_place(app, box, at).x < 0)
            continue;
        const int run = free_run(app->world, at, wanted);

        if (run > most) {
            most = run;
            best = at;
            span = run * lot_map_scale();
        }
        if (most == wanted)
            break;
    }

    struct point cell = lot_map_place(app, box, best);

    if ((int)label_length(name, span) > span)
        name = lot->rooms.items[room - 1]->name;
    const size_t length = label_length(name, span);
    struct pen pen = {&app->term, cell.x, cell.y, MIN(cell.x + span, box.x + box.width)};

    /* With no margin, it must not run into the letters of furniture or people. */
    const bool clear =
        pen.right - pen.x >= (int)length + MARGINS ||
        (!is_taken(app->world, (struct point){best.x - 1, best.y}) &&
         !is_taken(app->world, (struct point){best.x + span / lot_map_scale(), best.y}));

    if (most > 0 && cell.x >= 0 && (int)length <= pen.right - pen.x && clear)
        draw_textf(&pen, A_NORMAL, pen.right - pen.x >= (int)length + MARGINS ? " %.*s " : "%.*s",
                   (int)length, name);
}

static void draw_person(const struct app *app, struct box box, person_id id, struct point at)
{
    const struct person *person = world_person(app->world, id);
    chtype chip = chips_glyph(app->world, id) |
                  (id == app->selected || point_equal(at, app->cursor) ? A_UNDERLINE : A_NORMAL);

    const int second =
        person->household == app->world->player->household ? chips_initial(person) : ' ';

    put_tile(app, box, at, chip, (chip & A_ATTRIBUTES) | (unsigned char)second);
}

static void draw_people(const struct app *app, struct box box)
{
    const struct world *world = app->world;
    walker_vec walkers = passing(app);

    EACH (const struct walker, walker, walkers)
        put_tile(app, box, walker->at,
                 (chtype)chips_initial(walker->person) | draw_colour(COLOUR_GREY) | A_REVERSE, ' ');
    VEC_FREE(walkers);
    EACH_PTR (struct body, body, world->scene->bodies) {
        struct point beside = world_body_at(world, body);

        beside.x++;
        if (!body_out(body) && chips_sign(body) && lot_cell(&world->scene->lot, beside) &&
            !is_wall(&world->scene->lot, beside))
            put_tile(app, box, beside, chips_sign(body), ' ');
    }
    EACH_PTR (const struct body, body, world->scene->bodies)
        if (lot_map_body_at(app, world_body_at(world, body)) == body)
            draw_person(app, box, body->id, world_body_at(world, body));
}

void lot_map_draw(const struct app *app, struct box box)
{
    const struct lot *lot = &app->world->scene->lot;

    for (int cell = 0; cell < lot->cells.count; cell++) {
        struct point at = {cell % lot->width, cell / lot->width};
        chtype glyph = tile_glyph(app, at);

        put_tile(app, box, at, glyph, right_half(app, at, glyph));
    }
    for (int room = 1; room <= lot->rooms.count; room++)
        label_room(app, box, room);
    if (lot_cell(lot, app->cursor))
        put_tile(app, box, app->cursor, tile_glyph(app, app->cursor) | A_REVERSE, ' ' | A_REVERSE);
    draw_people(app, box);
}

void lot_map_mark(const struct app *app, struct box box, struct point at, chtype glyph)
{
    put_tile(app, box, at, glyph, glyph);
}

static void describe_person(const struct app *app, struct body *body, struct text *out)
{
    struct world *world = app->world;
    const struct person *person = world_person(world, body->id);

    text_addf(out, "%s%s %s", body->visit == VISIT_HAUNTING ? "the ghost of " : "", person->first,
              person->last);
    if (!app_is_veiled(app))
        text_addf(out, ", %s", mood_name(body));
    for (int i = 0; i < TASK_COUNT; i++) {
        struct text doing = {0};

        steps_describe(run_of(world, body, i), &doing);
        if (doing.length > 0 &&
            utf8_width(text_str(out)) + utf8_width(text_str(&doing)) < COLS - 14)
            text_addf(out, body->tasks[i].social ? ", trying \"%s\"" : ", %s", text_str(&doing));
        text_free(&doing);
    }
}

static void describe_object(struct world *world, const struct object *object, struct text *out)
{
    struct scope scope = {.world = world, .target = object->id};

    text_add(out, object->def->name);
    for (int i = -1; i < object->def->tags.count; i++) {
        const struct phrase *look =
            phrasing_first(i < 0 ? &object->def->look : &object->def->tags.items[i]->look, &scope);
        text_add(out, look ? ", " : "");
        phrase_write(look, &scope, out);
    }
}

void lot_map_describe(struct app *app, struct text *out)
{
    const struct lot *lot = &app->world->scene->lot;
    const struct cell *cell = lot_cell(lot, app->cursor);
    const struct object *object = objects_at(lot, app->cursor);
    struct body *body =
        app->following && app_body(app) ? app_body(app) : lot_map_body_at(app, app->cursor);

    if (app->options.wizard)
        text_addf(out, "%d %d ", app->cursor.x, app->cursor.y);
    size_t start = out->length;

    const struct person *walker = lot_map_walker_near(app, app->cursor);
    if (body)
        describe_person(app, body, out);
    else if (walker)
        text_addf(out, "%s %s, passing by. Enter says hello", walker->first, walker->last);
    else if (object)
        describe_object(app->world, object, out);
    else if (cell->room && app_is_veiled(app))
        text_add(out, ROOM_NAME(lot, cell->room));
    else if (rooms_is_judged(app->world, cell->room))
        text_addf(out, "%s, %s. Charm %d", ROOM_NAME(lot, cell->room), cell->ground->name,
                  rooms_charm(app->world, cell->room).total);
    else if (cell->back)
        text_addf(out, "%s on one side, and %s on the other", cell->ground->name, cell->back->name);
    else
        text_add(out, cell->ground->name);
    text_capitalise(out, start);
    text_add(out, ".");
}
