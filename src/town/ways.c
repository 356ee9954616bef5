#include "town/ways.h"

#include "base/heap.h"

enum { HOME_TREES = 8, NO_WAY = INT32_MAX / 4 };

/* Where a home or a site meets its nearest road. */
struct door {
    bool known;
    int road;
    struct position at, on_road;
};

/* The shortest ways from every corner to one door. */
struct tree {
    const struct door *root;
    int *metres,
        *next; /* by corner; `next` is the end of a road that leads on, or -1 at the last */
};

/* Road r has the ends 2r and 2r + 1. Ends at one position make a corner, named by the first of
 * them. */
struct ways {
    int *corner, *sibling; /* by end: its corner, and the next end there or -1; null until needed */
    struct door *doors;    /* the sites', and then the homes' */
    struct tree *trees;    /* the sites', and then a few for homes */
};

void ways_prepare(struct town *town)
{
    if (!town->ways_arena)
        town->ways_arena = mem_alloc(sizeof *town->ways_arena);
    arena_free(town->ways_arena);
    town->ways = arena_alloc(town->ways_arena, sizeof *town->ways);
}

int ways_straight(struct position a, struct position b)
{
    int across = abs(a.x - b.x), down = abs(a.y - b.y);

    if (across == 0 || down == 0)
        return across + down;
    return (int)(((int64_t)MAX(across, down) * 123 + (int64_t)MIN(across, down) * 51) / 128);
}

struct position ways_position(const struct town *town, struct location at)
{
    return at.place ? town->sites.items[at.place->sym.index].at : town_home(town, at.home)->at;
}

static struct position end_at(const struct town *town, int end)
{
    return end % 2 ? town->roads.items[end / 2].to : town->roads.items[end / 2].from;
}

static void find_corners(const struct town *town, struct ways *ways)
{
    size_t ends = 2 * (size_t)town->roads.count;
    struct heap firsts = {0}; /* by position; an entry's time is the first end there */

    ways->corner = arena_alloc(town->ways_arena, ends * sizeof(int));
    ways->sibling = arena_alloc(town->ways_arena, ends * sizeof(int));
    ways->doors = arena_alloc(town->ways_arena, (size_t)(town->sites.count + town->homes.count) *
                                                    sizeof *ways->doors);
    ways->trees = arena_alloc(town->ways_arena,
                              (size_t)(town->sites.count + HOME_TREES) * sizeof *ways->trees);
    for (int end = 0; end < (int)ends; end++) {
        int64_t key = end_at(town, end).x * INT64_C(50000017) + end_at(town, end).y;
        const struct heap_entry *first = heap_find(&firsts, key);
        int corner = first ? (int)first->time : end;

        ways->corner[end] = corner;
        ways->sibling[end] = first ? ways->sibling[corner] : -1;
        if (first)
            ways->sibling[corner] = end;
        else
            heap_set(&firsts, (struct heap_entry){end, .key = key});
    }
    heap_free(&firsts);
}

static struct position between(struct position a, struct position b, fixed share)
{
    return (struct position){a.x + fixed_round((b.x - a.x) * share),
                             a.y + fixed_round((b.y - a.y) * share)};
}

static struct position nearest_on(const struct road *road, struct position at)
{
    int64_t across = road->to.x - road->from.x, down = road->to.y - road->from.y;
    int64_t whole = across * across + down * down,
            along = (at.x - road->from.x) * across + (at.y - road->from.y) * down;

    return along <= 0       ? road->from
           : along >= whole ? road->to
                            : between(road->from, road->to, fixed_div(along, whole));
}

static RARE void find_door(const struct town *town, struct door *door, struct position at)
{
    int fewest = INT32_MAX;

    *door = (struct door){true, -1, at, at};
    EACH (const struct road, road, town->roads) {
        if (MIN(road->from.y, road->to.y) - at.y >= fewest ||
            at.y - MAX(road->from.y, road->to.y) >= fewest)
            continue;
        struct position on_road = nearest_on(road, at);

        if (ways_straight(at, on_road) < fewest) {
            fewest = ways_straight(at, on_road);
            *door = (struct door){true, (int)(road - town->roads.items), at, on_road};
        }
    }
}

static const struct door *door_of(const struct town *town, struct location at)
{
    if (!town->ways->doors)
        find_corners(town, town->ways);
    struct door *door =
        &town->ways->doors[at.place ? at.place->sym.index : town->sites.count + at.home - 1];

    if (!door->known)
        find_door(town, door, ways_position(town, at));
    return door;
}

static void offer(struct tree *tree, struct heap *open, int corner, int metres, int next)
{
    if (metres >= tree->metres[corner])
        return;
    tree->metres[corner] = metres;
    tree->next[corner] = next;
    heap_set(open, (struct heap_entry){metres, corner, .key = corner});
}

/* Dijkstra's search, outwards from the root. */
static RARE void grow(const struct town *town, struct tree *tree, const struct door *root)
{
    const struct ways *ways = town->ways;
    int ends = 2 * town->roads.count;
    struct heap open = {0};

    if (!tree->root) {
        tree->metres = arena_alloc(town->ways_arena, (size_t)ends * sizeof(int));
        tree->next = arena_alloc(town->ways_arena, (size_t)ends * sizeof(int));
    }
    tree->root = root;
    for (int end = 0; end < ends; end++)
        tree->metres[end] = NO_WAY;
    for (int end = 2 * root->road; end < 2 * root->road + 2; end++)
        offer(tree, &open, ways->corner[end], ways_straight(end_at(town, end), root->on_road), -1);
    while (heap_first(&open)) {
        int here = (int)heap_first(&open)->key;

        heap_remove(&open, here);
        for (int end = here; end >= 0; end = ways->sibling[end])
            offer(tree, &open, ways->corner[end ^ 1],
                  tree->metres[here] + ways_straight(end_at(town, end), end_at(town, end ^ 1)),
                  end);
    }
    heap_free(&open);
}

/* From a door to the root of a tree. */
struct way {
    const struct door *start, *root;
    const struct tree *tree; /* null if they share a road, or no road joins them */
    int first;               /* the corner that it makes for */
    int metres;
    bool backwards; /* whoever asked is going from the root */
};

/* Many ways end at one site, so a site is the root if either end is one. */
static struct way find_way(const struct town *town, struct location from, struct location to)
{
    bool backwards = !to.place;
    struct location root = backwards ? from : to;
    struct way way = {door_of(town, backwards ? to : from), door_of(town, root),
                      .backwards = backwards};
    struct tree *tree = &town->ways->trees[root.place ? root.place->sym.index
                                                      : town->sites.count + root.home % HOME_TREES];
    int paths = ways_straight(way.start->at, way.start->on_road) +
                ways_straight(way.root->at, way.root->on_road);

    way.metres = paths + ways_straight(way.start->on_road, way.root->on_road);
    if (way.start->road == way.root->road)
        return way;
    if (tree->root != way.root)
        grow(town, tree, way.root);
    way.metres = NO_WAY;
    for (int end = 2 * way.start->road; end < 2 * way.start->road + 2; end++) {
        int corner = town->ways->corner[end];
        int metres =
            paths + ways_straight(way.start->on_road, end_at(town, end)) + tree->metres[corner];

        if (metres < way.metres) {
            way.metres = metres;
            way.tree = tree;
            way.first = corner;
        }
    }
    way.metres = way.tree ? way.metres : ways_straight(way.start->at, way.root->at) * 3 / 2;
    return way;
}

int ways_distance(const struct town *town, struct location from, struct location to)
{
    return location_equal(from, to) ? 0 : find_way(town, from, to).metres;
}

/* Walks on towards a point for as many metres as are left. True if they ran out on the way. */
static bool walk(struct waypoint *walker, int *left, struct position to, int road)
{
    int metres = ways_straight(walker->at, to);
    bool short_of_it = *left < metres;

    *walker = (struct waypoint){
        short_of_it ? between(walker->at, to, fixed_div(*left, metres)) : to, road};
    *left -= MIN(*left, metres);
    return short_of_it;
}

struct waypoint ways_along(const struct town *town, struct location from, struct location to,
                           fixed share)
{
    struct way way = find_way(town, from, to);
    int left =
        fixed_round(way.metres * CLAMP(way.backwards ? FIXED_ONE - share : share, 0, FIXED_ONE));
    struct waypoint walker = {way.start->at, way.start->road};
    bool stopped = walk(&walker, &left, way.start->on_road, way.start->road) ||
                   (way.tree && walk(&walker, &left, end_at(town, way.first), way.start->road));

    for (int corner = way.first; way.tree && !stopped && way.tree->next[corner] >= 0;) {
        int end = way.tree->next[corner];

        stopped = walk(&walker, &left, end_at(town, end), end / 2);
        corner = town->ways->corner[end];
    }
    if (!stopped && !walk(&walker, &left, way.root->on_road, way.root->road))
        walk(&walker, &left, way.root->at, way.root->road);
    return walker;
}
