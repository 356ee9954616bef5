#include "ui/build_screen.h"

#include <stdlib.h>

#include "household/projects.h"
#include "lot/bills.h"
#include "lot/edit.h"
#include "lot/edit_plan.h"
#include "lot/objects.h"
#include "lot/path.h"
#include "lot/rooms.h"
#include "ui/browse.h"
#include "ui/lot_map.h"
#include "view/makers.h"

enum { SIDE = 26, BELOW_MAP = 5 };

static struct rectangle area_of(const struct app *app)
{
    return (struct rectangle){app->hand.anchored ? app->hand.anchor : app->cursor, app->cursor};
}

/* What Enter would do. The same plans are made again by the commands. */
static struct edit plan(struct app *app)
{
    const struct hand *hand = &app->hand;

    switch (hand->tool) {
    case TOOL_ROOM:
        return edit_plan_room(app->world, area_of(app));
    case TOOL_GROUND:
        return edit_plan_ground(app->world, hand->ground, area_of(app));
    case TOOL_DEMOLISH:
        return edit_plan_demolition(app->world, area_of(app));
    case TOOL_BUY:
        return edit_plan_buy(app->world, hand->object.def, app->cursor, hand->object.turned);
    case TOOL_MOVE:
        return edit_plan_move(&hand->object, app->cursor, hand->object.turned);
    default:
        return (struct edit){0};
    }
}

/* Paint goes all round the room that the cursor is in, so it has no corners to mark. */
static bool paints_a_room(const struct app *app)
{
    return app->hand.tool == TOOL_GROUND && !app->hand.anchored &&
           ground_is_paint(app->world->tuning, app->hand.ground) &&
           lot_room(&app->world->scene->lot, app->cursor);
}

static bool is_second_ornament(const struct app *app)
{
    const struct lot *lot = &app->world->scene->lot;
    const struct object_def *def = app->hand.object.def;
    const int room = lot_room(lot, app->cursor);

    if (app->hand.tool != TOOL_BUY || !room || !def->ambience || def->needs)
        return false;
    EACH_PTR (const struct object, object, lot->objects)
        if (object->def == def && lot_room(lot, object->at) == room)
            return true;
    return false;
}

/* Before a corner is marked. */
static void draw_rate(const struct app *app, struct pen *pen)
{
    const struct tuning *tuning = app->world->tuning;
    const struct hand *hand = &app->hand;

    if (hand->tool == TOOL_ROOM)
        draw_textf(pen, A_BOLD, "$%d a tile of wall, and $%d of floor. ", tuning->lot.wall->price,
                   tuning->lot.room->floor->price);
    else if (hand->tool == TOOL_GROUND)
        draw_textf(pen, A_BOLD, "$%d a tile. ", edit_tile_price(tuning, hand->ground));
    draw_text(pen, A_BOLD, "Enter marks one corner.");
}

static void draw_plan(struct app *app, struct box map, struct pen *pen)
{
    const struct hand *hand = &app->hand;
    struct edit edit = plan(app);
    struct text why = {0}, jump = {0};
    const bool placing = hand->tool >= TOOL_BUY,
               ready = placing || hand->anchored || paints_a_room(app),
               allowed = edit_allowed(app->world, &edit, &why) || !ready;
    const struct object_def *lost =
        allowed && ready ? edit_puts_out_of_reach(app->world, &edit) : NULL;
    attr_t style = draw_colour(!allowed ? COLOUR_RED
                               : lost   ? COLOUR_YELLOW
                                        : COLOUR_GREEN) |
                   A_REVERSE;

    EACH (const struct patch, patch, edit.patches)
        lot_map_mark(app, map, patch->at,
                     (patch->ground->shape == GROUND_WALL ? '#' : (chtype)patch->ground->glyph) |
                         style);
    for (int tile = 0; edit.object && tile < object_tiles(edit.object); tile++)
        lot_map_mark(app, map, object_tile(edit.object, tile),
                     (chtype)edit.object->def->glyph | style);
    text_capitalise(&why, 0);
    if (allowed && ready)
        bills_write_jump(app->world, edit_house_value(app->world, &edit), &jump);
    if (!allowed && paints_a_room(app) && app->notice.length > 0)
        draw_text(pen, A_BOLD, "The paint is still in hand, for another room.");
    else if (!allowed)
        draw_textf(pen, draw_colour(COLOUR_RED) | A_BOLD, "%s.", text_str(&why));
    else if (lost)
        draw_textf(pen, draw_colour(COLOUR_YELLOW) | A_BOLD,
                   "$%d, but nobody could reach the %s. Enter does it anyway.", -edit.dollars,
                   lost->name);
    else if (jump.length > 0)
        draw_textf(pen, draw_colour(COLOUR_YELLOW) | A_BOLD, "$%d%s. Enter does it.", -edit.dollars,
                   text_str(&jump));
    else if (is_second_ornament(app))
        draw_textf(pen, draw_colour(COLOUR_YELLOW) | A_BOLD,
                   "$%d, but a second in one room adds no charm. Enter does it.", -edit.dollars);
    else if (placing)
        draw_textf(pen, A_BOLD, "$%d. Enter puts it here, and t turns it.", -edit.dollars);
    else if (paints_a_room(app))
        draw_textf(pen, A_BOLD, "$%d a tile, and $%d for this room. Enter paints it.",
                   edit_tile_price(app->world->tuning, hand->ground), -edit.dollars);
    else if (hand->anchored)
        draw_textf(pen, A_BOLD, "$%d. Enter builds it.", -edit.dollars);
    else
        draw_rate(app, pen);
    edit_free(&edit);
    text_free(&why);
    text_free(&jump);
}

static int slots_in_reach(struct search *search, const struct object *object)
{
    int count = 0;

    for (int slot = 0; slot < object->def->slots; slot++)
        count += search_slot(search, object, slot).tiles != UNREACHABLE;
    return count;
}

/* Things that nobody can get to come first, and then seats and beds that have lost a place. */
static void draw_unreachable(struct app *app, struct box map, struct pen *pen)
{
    enum { NAMED_MAX = 2 };
    const struct lot *lot = &app->world->scene->lot;
    struct search search = search_begin(lot, lot->gate);
    attr_t style = draw_colour(COLOUR_RED) | A_BOLD;
    struct text cramped = {0};
    int count = 0;

    EACH_PTR (const struct object, object, lot->objects) {
        const struct object_def *def = object->def;
        int slots = slots_in_reach(&search, object);

        if (!objects_need_reach(object))
            continue;
        if (slots == 0) {
            if (count++ < NAMED_MAX)
                draw_textf(pen, style, "%s%s",
                           count > 1 ? ", " : "Nobody can reach (!): ", def->name);
            else if (count == NAMED_MAX + 1)
                draw_text(pen, style, " and more");
            lot_map_mark(app, map, object->at, '!' | style | A_REVERSE);
        } else if (slots < def->slots && def->form == FORM_SEAT) {
            text_addf(&cramped, "Only %d can get to the %s. ", slots, def->name);
        }
    }
    if (count == 0)
        draw_text(pen, draw_colour(COLOUR_YELLOW) | A_BOLD, text_str(&cramped));
    text_free(&cramped);
    search_end(&search);
}

static void draw_tools(const struct app *app, struct box box)
{
    static const char *const tools[][2] = {
        {"o", "buy an object"}, {"r", "draw a room"},    {"w", "wall"},
        {"d", "door, here"},    {"i", "window, here"},   {"f", "floor, paint, fence"},
        {"m", "move this"},     {"t", "turn it"},        {"s", "sell it"},
        {"x", "demolish"},      {"u", "undo, refunded"}, {"U", "redo"},
    };

    for (int row = 0; row < COUNT_OF(tools); row++) {
        struct pen pen = draw_row(&app->term, box, row);
        draw_textf(&pen, A_BOLD, "%s  ", tools[row][0]);
        draw_text(&pen, A_NORMAL, tools[row][1]);
    }
    struct pen pen = draw_row(&app->term, box, COUNT_OF(tools) + 1);
    draw_textf(&pen, draw_colour(COLOUR_GREY), "Weekly bills: $%d", bills_amount(app->world));
}

/* The charm of the room under the cursor. */
static void draw_charm(struct app *app, struct box box)
{
    const int room = lot_room(&app->world->scene->lot, app->cursor);
    struct pen name = draw_row(&app->term, box, 0), verdict = draw_row(&app->term, box, 1);

    if (!rooms_is_judged(app->world, room))
        return;
    const int charm = rooms_charm(app->world, room).total;

    draw_textf(&name, A_BOLD, "This %s:", ROOM_NAME(&app->world->scene->lot, room));
    draw_textf(&verdict, A_NORMAL, "charm %d, %s", charm, rooms_verdict(app->world->tuning, charm));
}

static void draw_project(struct app *app, struct pen *pen)
{
    const struct project *project = projects_in_hand(app->world, PROJECT_HOUSE);
    struct text text = {0};

    if (project)
        projects_write_step(app->world, project, &text);
    if (text.length > 0)
        draw_textf(pen, draw_colour(COLOUR_CYAN), "%s.", text_str(&text));
    text_free(&text);
}

static bool draw_build(struct app *app)
{
    static const char *const names[] = {
        [TOOL_NONE] = "", [TOOL_ROOM] = "a room", [TOOL_DEMOLISH] = "demolition"};
    const struct hand *hand = &app->hand;
    struct box map = {0, 1, COLS - SIDE - 2, LINES - 1 - BELOW_MAP};
    struct pen top = {&app->term, 1, 0, COLS - 1};
    struct box below = {1, map.y + map.height + 1, COLS - 2, BELOW_MAP - 2};
    struct pen look = draw_row(&app->term, below, 0), step = draw_row(&app->term, below, 1),
               flags = draw_row(&app->term, below, 2);
    struct text text = {0};

    if (!draw_begin(&app->term))
        return false;
    draw_text(&top, A_REVERSE | A_BOLD, " BUILD ");
    text_add_money(&text, world_household(app->world)->funds);
    draw_textf(&top, A_NORMAL, "  %s left, $%d %s.  ", text_str(&text),
               abs(hand->funds - world_household(app->world)->funds),
               hand->funds < world_household(app->world)->funds ? "gained" : "spent");
    if (hand->tool == TOOL_GROUND || hand->tool >= TOOL_BUY)
        draw_textf(&top, A_BOLD, "In hand: %s",
                   hand->tool == TOOL_GROUND ? hand->ground->name : hand->object.def->name);
    else
        draw_text(&top, A_BOLD, names[hand->tool]);
    lot_map_draw(app, map);
    mvvline(map.y, map.width, draw_joint(&app->term, JOIN_UP) | draw_colour(COLOUR_GREY),
            map.height);
    mvhline(map.y + map.height, 0, draw_joint(&app->term, JOIN_LEFT) | draw_colour(COLOUR_GREY),
            COLS);
    draw_tools(app, (struct box){COLS - SIDE, 1, SIDE, map.height});
    draw_charm(app, (struct box){COLS - SIDE, map.height - 1, SIDE, 2});
    draw_unreachable(app, map, &flags);
    text_clear(&text);
    lot_map_describe(app, &text);
    draw_text(&look, app->notice.length ? A_BOLD : A_NORMAL,
              text_str(app->notice.length ? &app->notice : &text));
    if (hand->tool != TOOL_NONE)
        draw_plan(app, map, &step);
    else
        draw_project(app, &step);
    if (hand->tool == TOOL_BUY && hand->object.def->about && flags.x == below.x)
        draw_text(&flags, draw_colour(COLOUR_GREY), hand->object.def->about);
    draw_hints(&app->term, hand->tool ? "Arrows move (HJKL by 5)|Enter do it|Esc put it down"
                                      : "Arrows move (HJKL by 5)|Esc back to life");
    text_free(&text);
    return true;
}

static void take(struct app *app, enum tool tool, const struct ground_def *ground, bool anchored)
{
    app->hand = (struct hand){
        true, tool, ground, .anchored = anchored, .anchor = app->cursor, .funds = app->hand.funds};
}

static bool plan_is_allowed(struct app *app)
{
    struct edit edit = plan(app);
    const bool allowed = edit_allowed(app->world, &edit, NULL);

    edit_free(&edit);
    return allowed;
}

static void commit(struct app *app)
{
    struct hand *hand = &app->hand;
    struct rectangle area = area_of(app);
    const char *turned = hand->object.turned ? "turned" : "";
    bool done;

    if (hand->tool == TOOL_NONE) {
        app_notice(app, "first press r to draw a room, or o to buy something.");
        return;
    }
    if (hand->tool < TOOL_BUY && !hand->anchored && !paints_a_room(app)) {
        take(app, hand->tool, hand->ground, true);
        return;
    }
    if (!plan_is_allowed(app))
        return; /* the reason is on the screen already */
    if (hand->tool == TOOL_BUY)
        done = app_command(app, "buy %s %d %d %s", hand->object.def->sym.id, area.to.x, area.to.y,
                           turned);
    else if (hand->tool == TOOL_MOVE)
        done = app_command(app, "move #%d %d %d %s", hand->object.id, area.to.x, area.to.y, turned);
    else if (hand->tool == TOOL_DEMOLISH)
        done = app_command(app, "demolish %d %d %d %d", area.from.x, area.from.y, area.to.x,
                           area.to.y);
    else
        done = app_command(app, "build %s %d %d %d %d",
                           hand->tool == TOOL_ROOM ? "room" : hand->ground->sym.id, area.from.x,
                           area.from.y, area.to.x, area.to.y);
    if (done && !paints_a_room(app))
        take(app, TOOL_NONE, NULL, false);
}

static void handle_object_key(struct app *app, int key)
{
    const struct object *here = objects_at(&app->world->scene->lot, app->cursor);

    if (key == 't' && app->hand.tool >= TOOL_BUY) {
        app->hand.object.turned = !app->hand.object.turned;
    } else if (!here) {
        app_notice(app, "there is no object under the cursor.");
    } else if (key == 'm') {
        take(app, TOOL_MOVE, NULL, false);
        app->hand.object = (struct object){here->id, here->def, .turned = here->turned};
        app->cursor = here->at;
    } else {
        app_command(app, "%s #%d", key == 't' ? "turn" : "sell", here->id);
    }
}

/* The cursor's room; or from out of doors, one of the kind that the thing is meant for. */
static bool suits(const struct lot *lot, struct point from, struct point at,
                  const struct object_def *def)
{
    const int room = lot_room(lot, at);

    if (!lot_room(lot, from) && def->room)
        EACH_PTR (const struct room_def, each, lot->rooms)
            if (each == def->room)
                return room && lot->rooms.items[room - 1] == def->room;
    return room == lot_room(lot, from);
}

/* Moves the cursor to the nearest tile, of those if it can, where what is in hand would do no harm.
 */
static void find_a_fit(struct app *app)
{
    const struct lot *lot = &app->world->scene->lot;
    const struct object_def *def = app->hand.object.def;
    const struct point from = app->cursor;
    int least = INT32_MAX;

    for (int i = 0; i < lot->cells.count; i++) {
        const struct point at = {i % lot->width, i / lot->width};
        const int cost =
            point_distance(from, at) + (suits(lot, from, at, def) ? 0 : lot->cells.count);

        if (cost < least && objects_fit(app->world, def, at, NULL) &&
            edit_is_harmless(app->world, edit_plan_buy(app->world, def, at, false))) {
            least = cost;
            app->cursor = at;
        }
    }
}

static void take_to_buy(struct app *app, const struct object_def *def)
{
    take(app, TOOL_BUY, NULL, false);
    app->hand.object.def = def;
    find_a_fit(app);
}

static void handle_key(struct app *app, int key)
{
    const struct lot_settings *settings = &app->world->tuning->lot;
    const struct tuning *tuning = app->world->tuning;
    int chosen = key == 'o' || key == 'f'
                     ? browse(app, key == 'o' ? catalogue_menu : grounds_menu,
                              lot_room(&app->world->scene->lot, app->cursor), draw_build)
                     : -1;
    const struct object_def *object =
        key == 'o' && chosen >= 0 ? &tuning->objects.items[chosen] : NULL;
    const struct ground_def *ground =
        key == 'f' && chosen >= 0 ? &tuning->grounds.items[chosen] : NULL;

    if (object) {
        take_to_buy(app, object);
    } else if (ground || key == 'w') {
        take(app, TOOL_GROUND, ground ? ground : settings->wall, false);
    } else if (key == 'r' || key == 'x') {
        take(app, key == 'r' ? TOOL_ROOM : TOOL_DEMOLISH, NULL, false);
    } else if (key == 'd' || key == 'i') {
        app_command(app, "build %s %d %d", (key == 'd' ? settings->door : settings->window)->sym.id,
                    app->cursor.x, app->cursor.y);
    } else if (key == 'u' || key == 'U') {
        app_command(app, key == 'u' ? "undo" : "redo");
    } else if (key == 'm' || key == 't' || key == 's') {
        handle_object_key(app, key);
    } else if (key == TERM_ENTER) {
        commit(app);
    } else {
        app_move_cursor(app, app_direction(key));
    }
}

/* How the house's project and the room under the cursor stand, to tell what a key has done. */
struct progress {
    const struct project_def *project;
    int steps, rooms, room, charm;
};

static struct progress progress_at(struct world *world, struct point at)
{
    const struct project *project = projects_in_hand(world, PROJECT_HOUSE);
    const int room = lot_room(&world->scene->lot, at);
    struct progress progress = {.rooms = world->scene->lot.rooms.count};

    if (rooms_is_judged(world, room)) {
        progress.room = room;
        progress.charm = rooms_charm(world, room).total;
    }
    if (!project)
        return progress;
    struct scope scope = projects_scope(world, project);

    progress.project = project->def;
    EACH (const struct requirement, step, project->def->require)
        progress.steps += expr_holds(step->condition, &scope);
    return progress;
}

static void acknowledge(struct app *app, struct progress was, struct progress now)
{
    const struct tuning *tuning = app->world->tuning;
    struct text *out = &app->notice;

    if (out->length > 0)
        return;
    if (was.project && now.project != was.project)
        text_add(out, "That finishes the project. ");
    else if (now.project && now.steps > was.steps)
        text_addf(out, "That is %d of the project's %d steps. ", now.steps,
                  now.project->require.count);
    if (!now.room || now.room != was.room || now.rooms != was.rooms || now.charm == was.charm)
        return;
    const char *verdict = rooms_verdict(tuning, now.charm);

    text_addf(out, "Charm %d to %d: the %s is %s %s.", was.charm, now.charm,
              ROOM_NAME(&app->world->scene->lot, now.room),
              verdict == rooms_verdict(tuning, was.charm) ? "still" : "now", verdict);
}

static void handle_and_acknowledge(struct app *app, int key)
{
    const struct point at = app->cursor;
    const struct progress was = progress_at(app->world, at);

    handle_key(app, key);
    if (!app->done)
        acknowledge(app, was, progress_at(app->world, at));
}

void build_open(struct app *app)
{
    const struct object_def *wanted = app->hand.object.def;

    app->hand = (struct hand){0};
    if (!app_body(app) || world_is_away(app->world)) {
        app_notice(app,
                   "only the household's own home can be built on: choose someone who is there.");
        return;
    }
    app->hand = (struct hand){.building = true, .funds = world_household(app->world)->funds};
    if (app->following && app->built_on == clock_day(app->world->now) &&
        lot_cell(&app->world->scene->lot, app->built_at)) {
        app->cursor = app->built_at;
        app->following = false;
    }
    if (wanted)
        take_to_buy(app, wanted);
    while (!app->done) {
        draw_build(app);
        int key = app_wait(app, TERM_FOREVER);
        if (key == TERM_NOTHING)
            continue;
        text_clear(&app->notice);
        if (key != TERM_ESCAPE && key != 'b' && key != 'q')
            handle_and_acknowledge(app, key);
        else if (app->hand.tool != TOOL_NONE)
            take(app, TOOL_NONE, NULL, false);
        else
            break;
    }
    app->hand = (struct hand){0};
    app->built_at = app->cursor;
    app->built_on = clock_day(app->world->now);
    app->following = true;
}
