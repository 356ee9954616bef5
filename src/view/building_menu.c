/* Buying and building by menus alone, for those who have no cursor. */
#include "view/makers.h"

#include "lot/bills.h"
#include "lot/edit.h"
#include "lot/edit_plan.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "lot/rooms.h"
#include "world/ledger.h"

enum { NEW_ROOM_SIDE = 5 };

static const char *room_name(struct view *view, int room)
{
    if (!room)
        return "the garden";
    return view_string(view, "the %s", ROOM_NAME(&view->world->scene->lot, room));
}

static struct point tile_of(const struct lot *lot, int cell)
{
    return (struct point){cell % lot->width, cell / lot->width};
}

/* Of a new one, or of `moving` if that is not null. */
static bool may_place(struct world *world, const struct object *plan, const struct object *moving)
{
    return edit_is_harmless(world, moving ? edit_plan_move(moving, plan->at, false)
                                          : edit_plan_buy(world, plan->def, plan->at, false));
}

/* An item for each room that has space, whose command is `verb` and a tile. */
static void add_rooms_for(struct view *view, const struct object_def *def, const char *verb,
                          const struct object *moving)
{
    const struct lot *lot = &view->world->scene->lot;

    for (int room = lot->rooms.count; room >= 0; room--) {
        for (int cell = 0; cell < lot->cells.count; cell++) {
            struct object plan = {.def = def, .at = tile_of(lot, cell)};

            if (lot->cells.items[cell].room != room ||
                !objects_fit(view->world, def, plan.at, NULL) ||
                !may_place(view->world, &plan, moving))
                continue;
            view_command(
                view_add(view, view_string(view, "In %s", room_name(view, room)), "%s", ""),
                "%s %d %d", verb, plan.at.x, plan.at.y)
                ->cost = moving ? 0 : def->price;
            break;
        }
    }
    view_command(view_add(view, "On a tile of your choosing", "%s", ""), "%s", verb)->prompt =
        mem_strdup("Its column and row: ");
}

void placing_menu(struct view *view, int subject)
{
    const struct object_def *def = &view->world->tuning->objects.items[subject];

    world_focus(view->world, player_home(view->world->player));
    text_addf(&view->title, "The %s, for %s", def->name, MONEY(def->price));
    bills_write_jump(view->world, ledger_sum(house_value(&view->world->scene->lot), def->price),
                     &view->title);
    text_add(&view->about, def->about ? def->about : "");
    add_rooms_for(view, def, view_string(view, "buy %s", def->sym.id), NULL);
}

static void buying_menu(struct view *view, int subject)
{
    catalogue_menu(view, subject);
    text_clear(&view->title);
    text_add(&view->title, "The catalogue");
    EACH (struct view_item, item, view->items) {
        const struct object_def *def = &view->world->tuning->objects.items[item->value];
        const int charm = fixed_round(def->ambience);
        char *label = charm > 0
                          ? text_format("%s, %s, charm %d", item->label, MONEY(def->price), charm)
                          : text_format("%s, %s", item->label, MONEY(def->price));

        free(item->label);
        item->label = label;
        *item->detail = ' '; /* its glyph */
        item->group = def->room ? def->room->name : "any room";
        view_link_to(item, placing_menu, item->value)->value = -1;
    }
}

/* Of an object on the lot. */
static void object_menu(struct view *view, int subject)
{
    world_focus(view->world, player_home(view->world->player));

    const struct object *object = lot_object(&view->world->scene->lot, subject);

    if (!object)
        return;
    text_addf(&view->title, "The %s: sell it, turn it or move it", object->def->name);
    view_command(view_add(view, "Sell it", "for %s", MONEY(edit_resale(view->world, object))),
                 "sell #%d", subject);
    struct edit turned = edit_plan_move(object, object->at, !object->turned);
    struct text why = {0};

    edit_allowed(view->world, &turned, &why);
    view_command(view_add_unless(view, &why, "Turn it", "%s", ""), "turn #%d", subject);
    edit_free(&turned);
    add_rooms_for(view, object->def, view_string(view, "move #%d", subject), object);
}

static void furniture_menu(struct view *view, int subject)
{
    const struct lot *lot = world_home_lot(view->world);

    (void)subject;
    world_focus(view->world, player_home(view->world->player));
    text_add(&view->title, "The furniture");
    EACH_PTR (const struct object, object, lot->objects)
        if (edit_can_trade(object->def) && !object->holder)
            view_link_to(view_add(view, object->def->name, "in %s, at %d %d",
                                  room_name(view, lot_room(lot, object->at)), object->at.x,
                                  object->at.y),
                         object_menu, object->id)
                ->group = room_name(view, lot_room(lot, object->at));
}

static struct rectangle bounds_of(const struct lot *lot, int room)
{
    struct rectangle area = {{lot->width, lot->height}, {0, 0}};

    for (int cell = 0; cell < lot->cells.count; cell++) {
        struct point at = tile_of(lot, cell);

        if (lot->cells.items[cell].room == room)
            area = (struct rectangle){{MIN(area.from.x, at.x), MIN(area.from.y, at.y)},
                                      {MAX(area.to.x, at.x), MAX(area.to.y, at.y)}};
    }
    return area;
}

/* Paint goes round a room from any tile of it. A floor is laid between corners, and so is not
 * offered for a room of such a shape that it would spill out. */
static void add_covering(struct view *view, const struct ground_def *ground, int room)
{
    const struct lot *lot = &view->world->scene->lot;
    const bool paint = ground->shape == GROUND_WALL;
    struct rectangle area = bounds_of(lot, room);
    struct text why = {0};
    bool spills = false;

    while (paint && area.from.x < area.to.x && lot_room(lot, area.from) != room)
        area.from.x++;
    area.to = paint ? area.from : area.to;
    struct edit edit = edit_plan_ground(view->world, ground, area);

    EACH (const struct patch, patch, edit.patches)
        spills = spills || (!paint && lot_room(lot, patch->at) != room);
    if (!spills) {
        if (edit.patches.count == 0)
            text_add(&why, "it has that already");
        else
            edit_allowed(view->world, &edit, &why);
        view_command(view_add_unless(view, &why, view_string(view, "In %s", room_name(view, room)),
                                     "%s; its charm is now %d", MONEY(-edit.dollars),
                                     rooms_charm(view->world, room).total),
                     "build %s %d %d %d %d", ground->sym.id, area.from.x, area.from.y, area.to.x,
                     area.to.y)
            ->cost = -edit.dollars;
    }
    edit_free(&edit);
}

static void ask_for_tiles(struct view_item *item, const struct ground_def *ground)
{
    view_command(item, "build %s", ground->sym.id)->prompt =
        mem_strdup("A column and row, or those of two corners: ");
}

/* Of a paint or a floor. */
static void covering_menu(struct view *view, int subject)
{
    const struct ground_def *ground = &view->world->tuning->grounds.items[subject];

    world_focus(view->world, player_home(view->world->player));
    text_addf(&view->title, "Where is the %s to go?", ground->name);
    for (int room = 1; room <= view->world->scene->lot.rooms.count; room++)
        add_covering(view, ground, room);
    ask_for_tiles(view_add(view, "On tiles of your choosing", "%s", ""), ground);
}

static void surfaces_menu(struct view *view, int subject)
{
    grounds_menu(view, subject);
    EACH (struct view_item, item, view->items) {
        const struct ground_def *ground = &view->world->tuning->grounds.items[item->value];

        if (ground->shape == GROUND_OPEN || ground_is_paint(view->world->tuning, ground))
            view_link_to(item, covering_menu, item->value);
        else
            ask_for_tiles(item, ground);
        item->value = -1;
    }
}

static bool is_open_ground(const struct lot *lot, struct rectangle area)
{
    for (int y = area.from.y; y <= area.to.y; y++)
        for (int x = area.from.x; x <= area.to.x; x++)
            if (!lot_walkable(lot, (struct point){x, y}) || lot_room(lot, (struct point){x, y}) ||
                lot_cell(lot, (struct point){x, y})->ground->shape != GROUND_OPEN ||
                y >= lot->gate.y || x == lot->gate.x)
                return false;
    return true;
}

static void add_new_room(struct view *view)
{
    const struct lot *lot = &view->world->scene->lot;

    for (int cell = 0; cell < lot->cells.count; cell++) {
        struct point from = tile_of(lot, cell);
        struct rectangle area = {from, {from.x + NEW_ROOM_SIDE - 1, from.y + NEW_ROOM_SIDE - 1}};

        if (!is_open_ground(lot, area))
            continue;

        struct edit edit = edit_plan_room(view->world, area);
        struct text why = {0}, jump = {0};

        if (edit_allowed(view->world, &edit, &why))
            bills_write_jump(view->world, edit_house_value(view->world, &edit), &jump);
        view_command(view_add_unless(view, &why, "Build a small room in the garden",
                                     "%s%s; then give it a door at %d %d", MONEY(-edit.dollars),
                                     text_str(&jump), from.x + NEW_ROOM_SIDE / 2, area.to.y),
                     "build room %d %d %d %d", from.x, from.y, area.to.x, area.to.y)
            ->cost = -edit.dollars;
        edit_free(&edit);
        text_free(&jump);
        break;
    }
    view_command(view_add(view, "Build a room between two corners", "%s", ""), "build room")
        ->prompt = mem_strdup("The column and row of each: ");
}

static void add_plan(struct view *view)
{
    const struct lot *lot = &view->world->scene->lot;

    page_addf(&view->page, COLOUR_PLAIN,
              "The lot has %d columns and %d rows, counted from 0, and its gate is at %d %d. The "
              "household has %s.",
              lot->width, lot->height, lot->gate.x, lot->gate.y,
              MONEY(world_household(view->world)->funds));
    for (int room = 1; room <= lot->rooms.count; room++) {
        const struct rectangle area = bounds_of(lot, room);

        page_addf(&view->page, COLOUR_PLAIN, "From %d %d to %d %d is %s.", area.from.x, area.from.y,
                  area.to.x, area.to.y, room_name(view, room));
    }
}

void building_menu(struct view *view, int subject)
{
    (void)subject;
    world_focus(view->world, player_home(view->world->player));
    add_plan(view);
    view_link_to(view_add(view, "Buy something", "%s", ""), buying_menu, 0);
    view_link_to(view_add(view, "Sell, move or turn something", "%s", ""), furniture_menu, 0);
    add_new_room(view);
    view_link_to(view_add(view, "Add paint, a floor, door, window, wall or fence", "%s", ""),
                 surfaces_menu, 0);
    view_command(view_add(view, "Demolish", "%s", ""), "demolish")->prompt =
        mem_strdup("A column and row, or those of two corners: ");
    view_command(view_add(view, "Undo the last change", "with a refund"), "undo")->refused =
        view->world->scene->lot.undo.count == 0;
    view_command(view_add(view, "Do it again", "%s", ""), "redo")->refused =
        view->world->scene->lot.redo.count == 0;
}
