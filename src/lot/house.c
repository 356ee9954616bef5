#include "lot/house.h"

#include "lot/furnish.h"
#include "lot/objects.h"

enum { ATTEMPTS = 200, STREET_ROWS = 2, WINDOW_WIDTH = 2 };

/* A room's floor, without its walls. */
struct area {
    const struct room_def *def;
    int x, y, width, height;
};

typedef VEC(struct area) area_vec;

struct builder {
    struct world *world;
    const struct lot_settings *settings;
    struct pcg dice;
    const struct place_def *venue; /* null for a home */
    area_vec rows[2];              /* by enum room_row */
};

static struct cell *cell_at(const struct builder *builder, int x, int y)
{
    return lot_cell(&builder->world->scene->lot, (struct point){x, y});
}

static void lay_garden(struct builder *builder)
{
    const struct lot_settings *settings = builder->settings;
    struct lot *lot = &builder->world->scene->lot;

    lot->width = settings->width;
    lot->height = settings->height;
    for (int i = 0; i < lot->width * lot->height; i++) {
        int from_bottom = lot->height - i / lot->width;
        struct cell cell = {.ground = from_bottom == 1 ? settings->road : settings->pavement};
        int64_t total = 0;

        EACH (const struct amount, plant, settings->lawn)
            if (from_bottom > STREET_ROWS && pcg_offer(&builder->dice, &total, plant->value))
                cell.ground = plant->def;
        VEC_PUSH(lot->cells, cell);
    }
}

/* Picks a row's rooms, in a random order. Returns its width, with its walls. */
static int plan_row(struct builder *builder, enum room_row row, struct range depth)
{
    area_vec *areas = &builder->rows[row];
    int height = range_draw(depth, &builder->dice), width = 1;

    areas->count = 0;
    EACH (const struct room_def, def, builder->world->tuning->rooms) {
        if (def->row != row || def->place != builder->venue ||
            !pcg_chance(&builder->dice, def->chance))
            continue;
        struct area area = {def, .width = range_draw(def->width, &builder->dice), .height = height};
        int at = pcg_below(&builder->dice, areas->count + 1);

        VEC_PUSH(*areas, area);
        VEC_LAST(*areas) = areas->items[at];
        areas->items[at] = area;
        width += area.width + 1;
    }
    return width;
}

/* The row's room that comes first in the data. */
static struct area *main_room(const area_vec *areas)
{
    struct area *first = areas->items;

    EACH (struct area, area, *areas)
        if (area->def->sym.index < first->def->sym.index)
            first = area;
    return first;
}

static void raise_room(const struct builder *builder, const struct area *area)
{
    struct lot *lot = &builder->world->scene->lot;

    VEC_PUSH(lot->rooms, area->def);
    for (int y = -1; y <= area->height; y++) {
        for (int x = -1; x <= area->width; x++) {
            bool inside = x >= 0 && x < area->width && y >= 0 && y < area->height;
            struct cell *cell = cell_at(builder, area->x + x, area->y + y);

            cell->ground = inside ? area->def->floor : builder->settings->wall;
            cell->room = inside ? lot->rooms.count : 0;
        }
    }
}

static bool raise_walls(struct builder *builder)
{
    const struct lot_settings *settings = builder->settings;
    int widths[2];

    widths[ROW_BACK] = plan_row(builder, ROW_BACK, settings->back_depth);
    widths[ROW_FRONT] = plan_row(builder, ROW_FRONT, settings->front_depth);
    if (builder->rows[ROW_BACK].count == 0 || builder->rows[ROW_FRONT].count == 0)
        return false;
    int width = MAX(widths[ROW_BACK], widths[ROW_FRONT]);
    int height = builder->rows[ROW_BACK].items->height + builder->rows[ROW_FRONT].items->height + 3;

    if (width + 2 > settings->width || height + STREET_ROWS + 2 > settings->height)
        return false;
    int left = 1 + pcg_below(&builder->dice, settings->width - width - 1);
    int y = 2;

    for (enum room_row row = ROW_BACK; row <= ROW_FRONT; row++) {
        int x = left + 1;

        main_room(&builder->rows[row])->width += width - widths[row];
        EACH (struct area, area, builder->rows[row]) {
            area->x = x;
            area->y = y;
            raise_room(builder, area);
            x += area->width + 1;
        }
        y += builder->rows[row].items->height + 1;
    }
    return true;
}

/* Where along the row of wall at `y` to pierce a room, with floor or garden on the far side. */
static int pick_opening(struct builder *builder, const struct area *area, int y, int width)
{
    int beyond = y < area->y ? y - 1 : y + 1, found = -1;
    int64_t total = 0;

    for (int x = area->x + 1; x + width < area->x + area->width; x++) {
        bool clear = cell_at(builder, x, beyond)->ground->shape == GROUND_OPEN;

        for (int i = -1; i <= width; i++)
            clear = clear && cell_at(builder, x + i, y)->ground == builder->settings->wall;
        if (clear && pcg_offer(&builder->dice, &total, 1))
            found = x;
    }
    return found;
}

static int pierce(struct builder *builder, const struct area *area, int y,
                  const struct ground_def *ground)
{
    int width = ground->shape == GROUND_WINDOW ? WINDOW_WIDTH : 1;
    int x = pick_opening(builder, area, y, width);

    for (int i = 0; x >= 0 && i < width; i++)
        cell_at(builder, x + i, y)->ground = ground;
    return x;
}

static bool cut_openings(struct builder *builder)
{
    const struct lot_settings *settings = builder->settings;
    const area_vec *front = &builder->rows[ROW_FRONT];
    const struct area *hall = main_room(front);
    struct lot *lot = &builder->world->scene->lot;
    int front_wall = hall->y + hall->height;

    lot->gate = (struct point){pierce(builder, hall, front_wall, settings->door),
                               lot->height - STREET_ROWS};
    if (lot->gate.x < 0)
        return false;
    for (int y = front_wall + 1; y < lot->gate.y; y++)
        cell_at(builder, lot->gate.x, y)->ground = settings->path;
    EACH (const struct area, area, builder->rows[ROW_BACK]) {
        if (pierce(builder, area, area->y + area->height, settings->door) < 0)
            return false;
        pierce(builder, area, area->y - 1, settings->window);
    }
    EACH (const struct area, area, *front) {
        if (area != front->items)
            cell_at(builder, area->x - 1, area->y + area->height / 2)->ground = settings->door;
        pierce(builder, area, front_wall, settings->window);
    }
    return true;
}

static void lay_gate(const struct builder *builder)
{
    struct lot *lot = &builder->world->scene->lot;

    lot->gate = (struct point){lot->width / 2, lot->height - STREET_ROWS};
    for (int y = lot->gate.y - 2; y < lot->gate.y; y++)
        cell_at(builder, lot->gate.x, y)->ground = builder->settings->path;
}

static bool has_indoors(const struct builder *builder)
{
    EACH (const struct room_def, def, builder->world->tuning->rooms)
        if (def->place == builder->venue && def->row != ROW_OUTSIDE)
            return true;
    return false;
}

static bool try_house(struct builder *builder)
{
    struct world *world = builder->world;

    lay_garden(builder);
    if (!has_indoors(builder))
        lay_gate(builder);
    else if (!raise_walls(builder) || !cut_openings(builder))
        return false;
    for (int room = 1; room <= world->scene->lot.rooms.count; room++)
        if (!furnish_room(world, &builder->dice, room, world->scene->lot.rooms.items[room - 1]))
            return false;
    EACH (const struct room_def, def, world->tuning->rooms)
        if (def->row == ROW_OUTSIDE && def->place == builder->venue &&
            pcg_chance(&builder->dice, def->chance) && !furnish_room(world, &builder->dice, 0, def))
            return false;
    return true;
}

int house_value(const struct lot *lot)
{
    int64_t value = 0;

    EACH (const struct cell, cell, lot->cells)
        value += MAX(cell->ground->price, cell_face(cell, true)->price);
    EACH_PTR (const struct object, object, lot->objects)
        value += object->def->price;
    return (int)MIN(value, INT32_MAX);
}

static struct builder builder_for(struct world *world, int number)
{
    return (struct builder){world, &world->tuning->lot,
                            .dice = pcg_keyed(world->seed, "house", number, 0)};
}

void house_build_none(struct world *world, int number)
{
    struct builder builder = builder_for(world, number);

    lot_free(&world->scene->lot);
    lay_garden(&builder);
    lay_gate(&builder);
}

bool house_build(struct world *world, int number, const struct place_def *venue)
{
    struct builder builder = builder_for(world, number);
    object_id before = world->last_object;
    bool built = false;

    builder.venue = venue;

    for (int attempt = 0; attempt < ATTEMPTS && !built; attempt++) {
        while (world->scene->lot.objects.count > 0)
            objects_remove(world, VEC_LAST(world->scene->lot.objects));
        lot_free(&world->scene->lot);
        world->last_object = before;
        built = try_house(&builder);
    }
    VEC_FREE(builder.rows[ROW_BACK]);
    VEC_FREE(builder.rows[ROW_FRONT]);

    return built;
}
