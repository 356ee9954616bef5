#include "lot/path.h"
#include <stdlib.h>

/* How many tiles the search spreads from between looks at its goals. */
enum { STRIDE = 12 };

static const struct route no_route = {.tiles = UNREACHABLE};

static int *steps_at(const struct search *search, struct point at)
{
    return &search->steps[at.y * search->lot->width + at.x];
}

static bool passable(const struct search *search, struct point at)
{
    if (!search->through_objects)
        return lot_walkable(search->lot, at);
    const struct cell *cell = lot_cell(search->lot, at);

    return cell && (cell->ground->shape == GROUND_OPEN || cell->ground->shape == GROUND_DOOR);
}

struct search search_begin(const struct lot *lot, struct point from)
{
    return (struct search){.lot = lot, .from = from, .exit = from};
}

struct search search_from_body(const struct lot *lot, const struct body *body, struct point at)
{
    bool seated = !lot_walkable(lot, at) && point_distance(at, body->stood) == 1 &&
                  lot_walkable(lot, body->stood);

    return (struct search){.lot = lot, .from = at, .exit = seated ? body->stood : at};
}

void search_end(struct search *search)
{
    free(search->steps);
    free(search->queue);
}

static inline void reach(struct search *search, int index, struct point at, int steps)
{
    const struct cell *cell = &search->lot->cells.items[index];

    if (search->steps[index] || (cell->solid && !search->through_objects) ||
        (cell->ground->shape != GROUND_OPEN && cell->ground->shape != GROUND_DOOR))
        return;
    search->steps[index] = steps;
    search->queue[search->tail++] = at;
}

/* Reaches the neighbours of one more tile. False when there is nowhere left to go. */
static bool spread(struct search *search)
{
    if (!search->steps) {
        size_t cells = (size_t)search->lot->cells.count;

        search->steps = mem_alloc(cells * sizeof *search->steps);
        search->queue = mem_resize(NULL, cells * sizeof *search->queue);
        search->queue[search->tail++] = search->exit;
        *steps_at(search, search->exit) = 2;
        *steps_at(search, search->from) = 1;
        return true;
    }
    if (search->head == search->tail)
        return false;
    struct point at = search->queue[search->head++];
    int width = search->lot->width, index = at.y * width + at.x, steps = search->steps[index] + 1;

    if (at.y + 1 < search->lot->height)
        reach(search, index + width, (struct point){at.x, at.y + 1}, steps);
    if (at.y > 0)
        reach(search, index - width, (struct point){at.x, at.y - 1}, steps);
    if (at.x + 1 < width)
        reach(search, index + 1, (struct point){at.x + 1, at.y}, steps);
    if (at.x > 0)
        reach(search, index - 1, (struct point){at.x - 1, at.y}, steps);
    return true;
}

/* The nearest of some tiles. Tiles are reached in order of distance, so the first will do. */
static struct route nearest(struct search *search, const struct point *goals, int count)
{
    struct route best = no_route;

    while (count > 0) {
        for (int i = 0; search->steps && i < count; i++) {
            int tiles = *steps_at(search, goals[i]) - 1;

            if (tiles >= 0 && (best.tiles == UNREACHABLE || tiles < best.tiles))
                best = (struct route){tiles, goals[i], goals[i]};
        }
        bool spreading = best.tiles == UNREACHABLE && spread(search);
        if (!spreading)
            break;
        for (int i = 1; i < STRIDE && spreading; i++)
            spreading = spread(search);
    }
    return best;
}

struct route search_to(struct search *search, struct point goal)
{
    return passable(search, goal) ? nearest(search, &goal, 1) : no_route;
}

struct route search_beside(struct search *search, struct point goal)
{
    struct point sides[DIRECTIONS];
    int count = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (passable(search, point_step(goal, direction)))
            sides[count++] = point_step(goal, direction);
    return nearest(search, sides, count);
}

struct route search_slot(struct search *search, const struct object *object, int slot)
{
    struct point tile = object_tile(object, slot);
    bool seat = object->def->form == FORM_SEAT;

    if (point_equal(search->from, tile))
        return (struct route){0, tile, tile};
    struct route route = search_beside(search, tile);

    if (seat && route.tiles != UNREACHABLE) {
        route.tiles++;
        route.end = tile;
    }
    return route;
}

/* One tile nearer the start. Across is tried first, so a walk ends along the wider axis. */
static struct point step_back(const struct search *search, struct point at)
{
    for (int direction = DIRECTIONS - 1; direction >= 0; direction--) {
        struct point back = point_step(at, direction);

        if (lot_cell(search->lot, back) && *steps_at(search, back) == *steps_at(search, at) - 1)
            return back;
    }
    return search->from;
}

void search_lay_path(const struct search *search, struct route route, struct body *body)
{
    int walk = route.tiles - !point_equal(route.stand, route.end);
    struct point at = route.stand;

    body->path.count = 0;
    for (int i = 0; i < route.tiles; i++)
        VEC_PUSH(body->path, route.end);
    for (int i = walk - 1; i >= 0; i--) {
        body->path.items[i] = at;
        at = step_back(search, at);
    }
}

const struct object *path_obstacle(const struct lot *lot, struct point from,
                                   const struct object *goal)
{
    struct search search = search_begin(lot, from);
    const struct object *obstacle = NULL;

    search.through_objects = true;
    struct route route = search_beside(&search, goal->at);
    struct search open = search_begin(lot, from);

    /* Backwards from the goal, the way is clear once it joins tiles that can be walked to. */
    for (struct point at = route.stand; route.tiles > 0; route.tiles--) {
        object_id solid = lot_cell(lot, at)->solid;

        if (search_to(&open, at).tiles != UNREACHABLE)
            break;
        if (solid && solid != goal->id)
            obstacle = lot_object(lot, solid);
        at = step_back(&search, at);
    }
    search_end(&open);
    search_end(&search);
    return obstacle;
}
