#include "town/chart.h"

#include <stdlib.h>
#include <string.h>

#include "base/heap.h"

/* Metres: how far the map runs past the last home, and how far a place is worth going. */
enum { MARGIN = 120, RADIUS_MIN = 250, PLACE_REACH = 500, SETBACK = 15 };

struct surveyor {
    struct world *world;
    const struct chart *chart;
    int radius;
    VEC(struct stretch) near; /* those within it */
};

static int span(struct position a, struct position b)
{
    int across = abs(a.x - b.x), down = abs(a.y - b.y);

    /* Within 4% of the straight line, in whole numbers. */
    return (int)(((int64_t)MAX(across, down) * 123 + (int64_t)MIN(across, down) * 51) / 128);
}

static int from_middle(struct position at)
{
    return span(at, (struct position){0, 0});
}

static int nearest_first(const void *left, const void *right)
{
    const struct landmark *a = *(const struct landmark *const *)left,
                          *b = *(const struct landmark *const *)right;

    return from_middle(a->at) != from_middle(b->at) ? ORDER(from_middle(a->at), from_middle(b->at))
                                                    : ORDER(a, b);
}

static int street_called(struct town *town, const char *name)
{
    int at = 0;

    while (at < town->streets.count && strcmp(town->streets.items[at], name) != 0)
        at++;
    if (at == town->streets.count)
        VEC_PUSH(town->streets, mem_strdup(name));
    return at;
}

static struct position middle_of(const struct chart *chart, const struct stretch *stretch)
{
    struct position a = chart->corners.items[stretch->from], b = chart->corners.items[stretch->to];

    return (struct position){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* Where no street on the map has a name, the data lends one. */
static int street_near(const struct surveyor *surveyor, struct position at)
{
    const char *name = surveyor->world->tuning->names.streets.items[0];
    int fewest = INT32_MAX;

    EACH (const struct stretch, stretch, surveyor->near) {
        int metres = MIN(span(at, middle_of(surveyor->chart, stretch)),
                         span(at, surveyor->chart->corners.items[stretch->from]));
        if (stretch->name && metres < fewest) {
            fewest = metres;
            name = stretch->name;
        }
    }
    return street_called(&surveyor->world->town, name);
}

static void gather_streets(struct surveyor *surveyor)
{
    const struct chart *chart = surveyor->chart;

    for (; surveyor->near.count == 0; surveyor->radius *= surveyor->near.count ? 1 : 2)
        EACH (const struct stretch, stretch, chart->stretches)
            if (MIN(from_middle(chart->corners.items[stretch->from]),
                    from_middle(chart->corners.items[stretch->to])) <= surveyor->radius)
                VEC_PUSH(surveyor->near, *stretch);
    EACH (const struct stretch, stretch, surveyor->near)
        VEC_PUSH(surveyor->world->town.roads,
                 (struct road){
                     chart->corners.items[stretch->from], chart->corners.items[stretch->to],
                     stretch->name ? street_called(&surveyor->world->town, stretch->name) + 1 : 0});
}

static bool is_taken(const struct town *town, const struct home *home)
{
    EACH (const struct home, other, town->homes)
        if (other->street == home->street && other->number == home->number)
            return true;
    return false;
}

static void add_home(const struct surveyor *surveyor, const struct landmark *building)
{
    struct town *town = &surveyor->world->town;
    struct home home = {building->name ? street_called(town, building->name)
                                       : street_near(surveyor, building->at),
                        MAX(building->number, 1), building->at, .household = 0};

    while (is_taken(town, &home))
        home.number++;
    VEC_PUSH(town->homes, home);
}

/* Somewhere beside a street, for what the map has no building for. */
static struct position roadside(const struct surveyor *surveyor, struct pcg *dice)
{
    struct position at =
        middle_of(surveyor->chart, &surveyor->near.items[pcg_below(dice, surveyor->near.count)]);

    at.x += (pcg_below(dice, 3) - 1) * SETBACK;
    at.y += pcg_below(dice, 2) ? SETBACK : -SETBACK;
    return at;
}

static void add_site(const struct surveyor *surveyor, struct pcg *dice,
                     const struct place_def *place)
{
    struct town *town = &surveyor->world->town;
    const struct landmark *best = NULL;
    int fewest = INT32_MAX;

    EACH (const struct landmark, landmark, surveyor->chart->landmarks) {
        int metres = from_middle(landmark->at),
            cost = metres + (landmark->fit + !landmark->name) * PLACE_REACH;
        if (landmark->place == place && metres <= surveyor->radius && cost < fewest) {
            fewest = cost;
            best = landmark;
        }
    }
    struct position at = best ? best->at : roadside(surveyor, dice);
    struct site site = {place, mem_strdup(best && best->name ? best->name : ""),
                        street_near(surveyor, at), at};
    VEC_PUSH(town->sites, site);
}

static int corner_near(const struct surveyor *surveyor, struct position at)
{
    const struct position *corners = surveyor->chart->corners.items;
    int best = surveyor->near.items[0].from;

    EACH (const struct stretch, stretch, surveyor->near)
        best = span(at, corners[stretch->from]) < span(at, corners[best]) ? stretch->from : best;
    return best;
}

typedef VEC(int) corner_vec;

/* Dijkstra's search. Each corner gets one more than its metres, or 0 if there is no way. */
static void measure_from(const struct chart *chart, const corner_vec *links, int start, int *metres)
{
    struct heap open = {0};

    memset(metres, 0, (size_t)chart->corners.count * sizeof *metres);
    for (heap_set(&open, (struct heap_entry){1, start, start}); heap_first(&open);) {
        struct heap_entry here = *heap_first(&open);
        heap_remove(&open, here.key);
        metres[here.key] = (int)MIN(here.time, INT32_MAX / 4);
        EACH (const int, next, links[here.key]) {
            int64_t further =
                here.time + span(chart->corners.items[here.key], chart->corners.items[*next]);
            const struct heap_entry *known = heap_find(&open, *next);
            if (!metres[*next] && (!known || known->time > further))
                heap_set(&open, (struct heap_entry){further, *next, *next});
        }
    }
    heap_free(&open);
}

/* Where the streets do not join up, half as far again as the crow flies. */
static void measure_walks(const struct surveyor *surveyor)
{
    const struct chart *chart = surveyor->chart;
    struct town *town = &surveyor->world->town;
    corner_vec *links = mem_alloc((size_t)chart->corners.count * sizeof *links), doors = {0};
    int *metres = mem_alloc((size_t)chart->corners.count * sizeof *metres);

    EACH (const struct stretch, stretch, surveyor->near) {
        VEC_PUSH(links[stretch->from], stretch->to);
        VEC_PUSH(links[stretch->to], stretch->from);
    }
    EACH (const struct home, home, town->homes)
        VEC_PUSH(doors, corner_near(surveyor, home->at));
    EACH (const struct site, site, town->sites) {
        int start = corner_near(surveyor, site->at);
        measure_from(chart, links, start, metres);
        for (int i = 0; i < doors.count; i++) {
            struct home *home = &town->homes.items[i];
            int ends = span(site->at, chart->corners.items[start]) +
                       span(home->at, chart->corners.items[doors.items[i]]);
            VEC_PUSH(home->walks, metres[doors.items[i]] ? metres[doors.items[i]] + ends
                                                         : span(home->at, site->at) * 3 / 2);
        }
    }
    for (int i = 0; i < chart->corners.count; i++)
        VEC_FREE(links[i]);
    VEC_FREE(doors);
    free(links);
    free(metres);
}

/* A town's positions start from its corner. What runs past the edge is drawn along it. */
static void shift(struct position *at, int radius)
{
    *at = (struct position){CLAMP(at->x + radius, 0, 2 * radius),
                            CLAMP(at->y + radius, 0, 2 * radius)};
}

void chart_lay_out(struct world *world, struct pcg *dice, const struct chart *chart, int homes)
{
    struct town *town = &world->town;
    struct surveyor surveyor = {world, chart, .radius = RADIUS_MIN};
    VEC(const struct landmark *) buildings = {0};

    EACH (const struct landmark, landmark, chart->landmarks)
        if (!landmark->place)
            VEC_PUSH(buildings, landmark);
    VEC_SORT(buildings, nearest_first);
    buildings.count = MIN(buildings.count, homes);
    if (buildings.count > 0)
        surveyor.radius = MAX(RADIUS_MIN, from_middle(VEC_LAST(buildings)->at) + MARGIN);
    gather_streets(&surveyor);
    /* With too few buildings, each holds flats; with hardly any, homes are put along the streets.
     */
    for (int i = 0; i < homes; i++) {
        struct landmark plot = {.at = roadside(&surveyor, dice)};
        add_home(&surveyor, buildings.count > 0 && i < buildings.count * 6
                                ? buildings.items[i % buildings.count]
                                : &plot);
    }
    EACH (const struct place_def, place, world->tuning->places)
        add_site(&surveyor, dice, place);
    measure_walks(&surveyor);
    EACH (struct home, home, town->homes)
        shift(&home->at, surveyor.radius + MARGIN);
    EACH (struct site, site, town->sites)
        shift(&site->at, surveyor.radius + MARGIN);
    EACH (struct road, road, town->roads) {
        shift(&road->from, surveyor.radius + MARGIN);
        shift(&road->to, surveyor.radius + MARGIN);
    }
    if (chart->name) {
        free(town->name);
        town->name = mem_strdup(chart->name);
    }
    town->mapped = true;
    VEC_FREE(buildings);
    VEC_FREE(surveyor.near);
}

void chart_free(struct chart *chart)
{
    arena_free(&chart->arena);
    VEC_FREE(chart->corners);
    VEC_FREE(chart->stretches);
    VEC_FREE(chart->landmarks);
}
