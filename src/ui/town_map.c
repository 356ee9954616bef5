/* Metres to a column. A row is twice that, as cells are. */
#include "ui/town_map.h"

#include <stdlib.h>
#include <strings.h>

#include "base/utf8.h"
#include "town/routine.h"
#include "ui/browse.h"
#include "ui/chips.h"
#include "ui/house_tour.h"
#include "ui/lot_map.h"
#include "view/makers.h"

enum { SCALE_USUAL = 10, SCALE_MIN = 5, SCALE_MAX = 640, SNAP = 2 };

struct window {
    const struct app *app;
    struct box box;
    struct point first; /* the cell at its top left */
    VEC(struct box) labels;
};

static struct point cell_of(const struct app *app, struct position at)
{
    return (struct point){at.x / app->town_map.scale, at.y / (2 * app->town_map.scale)};
}

static void put(const struct window *window, struct point cell, chtype glyph)
{
    int x = cell.x - window->first.x, y = cell.y - window->first.y;

    if (x >= 0 && x < window->box.width && y >= 0 && y < window->box.height)
        mvaddch(window->box.y + y, window->box.x + x, glyph);
}

static struct point extent(const struct app *app)
{
    struct position far = {0, 0};

    EACH (const struct road, road, app->world->town.roads) {
        far.x = MAX(far.x, MAX(road->from.x, road->to.x));
        far.y = MAX(far.y, MAX(road->from.y, road->to.y));
    }
    struct point cell = cell_of(app, far);
    return (struct point){cell.x + 2, cell.y + 2};
}

static void draw_road(const struct window *window, const struct road *road)
{
    struct point from = cell_of(window->app, road->from), to = cell_of(window->app, road->to);
    int across = road->to.x - road->from.x, down = road->to.y - road->from.y;
    int steps = MAX(MAX(abs(to.x - from.x), abs(to.y - from.y)), 1);
    chtype glyph = (across > 0) == (down > 0) ? '\\' : '/';

    if (abs(down) <= abs(across) * 2 / 3 || abs(across) <= abs(down) / 4)
        glyph = draw_joint(&window->app->term, abs(across) > abs(down) ? JOIN_LEFT : JOIN_UP);
    for (int i = 0; i <= steps; i++)
        put(window,
            (struct point){from.x + (to.x - from.x) * i / steps,
                           from.y + (to.y - from.y) * i / steps},
            glyph | draw_colour(COLOUR_GREY));
}

static bool hides(const struct window *window, struct box label, struct position at)
{
    struct point cell = cell_of(window->app, at);

    return cell.y - window->first.y == label.y && cell.x - window->first.x >= label.x &&
           cell.x - window->first.x < label.x + label.width;
}

/* Places and the household's home are drawn over everything, and would spoil a name. So would
 * another. */
static bool is_clear(const struct window *window, struct box label)
{
    const struct world *world = window->app->world;

    if (label.x < 0 || label.x + label.width > window->box.width || label.y < 0 ||
        label.y >= window->box.height)
        return false;
    EACH (const struct box, other, window->labels)
        if (other->y == label.y && other->x <= label.x + label.width &&
            label.x <= other->x + other->width)
            return false;
    EACH (const struct site, site, world->town.sites)
        if (hides(window, label, site->at))
            return false;
    return !hides(window, label, town_home(&world->town, world->player->home)->at);
}

static void add_label(struct window *window, struct box label, enum colour colour, const char *name)
{
    struct pen pen = draw_row(&window->app->term, window->box, label.y);

    pen.x += label.x;
    draw_text(&pen, draw_colour(colour), name);
    VEC_PUSH(window->labels, label);
}

/* Those that can be visited, which may hide homes beside them; or else the rest, which may not. */
static void label_places(struct window *window, bool venues)
{
    const struct town *town = &window->app->world->town;

    EACH (const struct site, site, town->sites) {
        const char *name = town_place_name(town, site->def);
        const struct point cell = cell_of(window->app, site->at);

        name += strncasecmp(name, "the ", 4) == 0 ? 4 : 0;

        const int x = cell.x - window->first.x, y = cell.y - window->first.y,
                  width = utf8_width(name);
        const struct box places[] = {{x - width / 2, y - 1, width, 1},
                                     {x - width / 2, y + 1, width, 1},
                                     {x + 2, y, width, 1},
                                     {x - width - 1, y, width, 1}};

        for (int i = 0; i < COUNT_OF(places) && (venues || i < 2) &&
                        venues == (site->def->outing != NULL) && !town_is_shut(town, site->def);
             i++) {
            if (is_clear(window, places[i])) {
                add_label(window, places[i], site->def->colour, name);
                break;
            }
        }
    }
}

/* Each street is named once, on its longest stretch in view, unless that would hide another name.
 */
static void label_roads(struct window *window)
{
    const struct town *town = &window->app->world->town;

    for (int street = 1; street <= town->streets.count; street++) {
        struct box label = {.width = utf8_width(town->streets.items[street - 1])};
        int longest = 0, total = 0;
        EACH (const struct road, road, town->roads) {
            struct point from = cell_of(window->app, road->from),
                         to = cell_of(window->app, road->to);
            struct point at = {(from.x + to.x - label.width + 1) / 2 - window->first.x,
                               (from.y + to.y) / 2 - window->first.y};
            int length = road->street == street && at.x >= 0 &&
                                 at.x + label.width <= window->box.width && at.y >= 0 &&
                                 at.y < window->box.height
                             ? point_distance(from, to)
                             : 0;
            total += length;
            label = length > longest ? (struct box){at.x, at.y, label.width, 1} : label;
            longest = MAX(longest, length);
        }
        if (total >= label.width && is_clear(window, label))
            add_label(window, label, COLOUR_GREY, town->streets.items[street - 1]);
    }
}

static chtype home_glyph(const struct world *world, const struct home *home)
{
    const struct household *household = town_household(&world->town, home->household);

    if (!household)
        return '.' | draw_colour(COLOUR_GREY);
    if (home->household == world->player->household)
        return 'n' | draw_colour(COLOUR_ORANGE) | A_BOLD;
    EACH (const person_id, id, household->members)
        EACH (const person_id, member, *world_members(world))
            if (bond_between(&world->town, *member, *id))
                return 'n' | draw_colour(COLOUR_GREEN) | A_BOLD;
    return 'n' | draw_colour(COLOUR_BROWN);
}

/* What is at the cursor, or nearly: a site's index, or after those, a home's. -1 for nothing. */
static int landmark(const struct app *app)
{
    const struct town *town = &app->world->town;
    struct point cursor = cell_of(app, app->town_map.at);
    int found = -1, nearest = SNAP;

    for (int i = 0; i < town->sites.count + town->homes.count; i++) {
        int distance =
            point_distance(cursor, cell_of(app, i < town->sites.count
                                                    ? town->sites.items[i].at
                                                    : town->homes.items[i - town->sites.count].at));
        if (distance < nearest) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}

/* Strangers first, then those that the household knows, and the household over everything. */
static void draw_people(const struct window *window, int layer)
{
    const struct world *world = window->app->world;

    EACH (const struct sighting, seen, window->app->town_map.sightings) {
        bool ours = seen->person->household == world->player->household;

        if (seen->known + ours == layer)
            put(window, cell_of(window->app, seen->at),
                layer == 0 ? 'o' | draw_colour(COLOUR_CYAN)
                : ours     ? chips_glyph(world, seen->person->id)
                           : (chtype)chips_initial(seen->person) | A_REVERSE | A_BOLD);
    }
}

/* Today's nth story, if it has an event; or null. */
static const struct story *pinned(const struct app *app, int nth)
{
    const struct edition *edition = &VEC_LAST(app->world->chronicle.editions);
    const struct story *story =
        nth >= 0 && nth < edition->stories.count ? &edition->stories.items[nth] : NULL;

    return story && story->section < SECTION_COLUMN && story->events.count > 0 ? story : NULL;
}

static struct position position_of(const struct app *app, const struct story *story)
{
    const struct town *town = &app->world->town;
    const struct event *event = chronicle_event(&app->world->chronicle, story->events.items[0]);
    const struct business *business = event->arc ? NULL : town_business(town, event->business);

    return business && business->place
               ? town_site(town, business->place)->at
               : town_home(town, event->home ? event->home : app->world->player->home)->at;
}

/* Each is a number on the map, and a heading under it, while there is room. Gives how many. */
static int draw_pins(const struct window *window)
{
    const attr_t style = draw_colour(COLOUR_RED) | A_REVERSE | A_BOLD;
    struct pen pen = {&window->app->term, 1, LINES - 2, COLS};
    int i = 0;

    for (; pinned(window->app, i); i++) {
        const struct story *story = pinned(window->app, i);
        struct point cell = cell_of(window->app, position_of(window->app, story));

        if (i > 0 && utf8_width(story->heading) + 2 > pen.right - pen.x)
            break;
        put(window,
            (struct point){
                CLAMP(cell.x, window->first.x, window->first.x + window->box.width - 1),
                CLAMP(cell.y, window->first.y, window->first.y + window->box.height - 1)},
            (chtype)('1' + i) | style);
        draw_glyph(&pen, (chtype)('1' + i) | style);
        draw_textf(&pen, A_NORMAL, " %s  ", story->heading);
    }
    return i;
}

static void draw_map_hints(struct app *app, int pins)
{
    struct text hints = {0};

    text_add(&hints, "Enter look|");
    if (pins > 0)
        text_addf(&hints, pins == 1 ? "%d story|" : "1-%d story|", pins);
    text_add(&hints, "v go out|/ find someone|c charts|+/- zoom|Esc back");
    draw_hints(&app->term, text_str(&hints));
    text_free(&hints);
}

/* Someone in the street under the cursor, or null. */
static const struct person *walker_at_cursor(const struct app *app)
{
    const struct person *found = NULL;

    EACH (const struct sighting, seen, app->town_map.sightings)
        if (seen->walking && point_equal(cell_of(app, seen->at), cell_of(app, app->town_map.at)) &&
            (!found || seen->known))
            found = seen->person;
    return found;
}

static void write_known_at(const struct app *app, struct position at, struct text *out)
{
    const char *separator = ", with ";

    EACH (const struct sighting, seen, app->town_map.sightings) {
        if (seen->known && !seen->walking && seen->at.x == at.x && seen->at.y == at.y) {
            text_addf(out, "%s%s", separator, seen->person->first);
            separator = ", ";
        }
    }
}

static void describe(struct app *app, struct text *out)
{
    const struct town *town = &app->world->town;
    int at = landmark(app), count = 0;

    const struct person *walker = walker_at_cursor(app);

    if (walker) {
        text_addf(out, "%s %s, ", walker->first, walker->last);
        routine_describe(app->world, walker, out);
    } else if (at >= town->sites.count) {
        const struct household *household =
            town_household(town, town->homes.items[at - town->sites.count].household);
        town_write_address(town, at - town->sites.count + 1, out);
        text_add(out, household ? ": " : ", empty. Enter looks round it");
        for (int i = 0; household && i < household->members.count; i++) {
            text_add_separator(out, i, household->members.count);
            text_addf(out, "%s %s", town_person(town, household->members.items[i])->first,
                      town_person(town, household->members.items[i])->last);
        }
    } else if (at >= 0) {
        const struct site *site = &town->sites.items[at];
        EACH_PTR (const struct person, person, town->residents)
            count += routine_finds_at(app->world, person, site->def);
        text_addf(out, "%s, %s: %d there now", town_place_name(town, site->def),
                  town->streets.items[site->street], count);
        write_known_at(app, site->at, out);
    }
    text_capitalise(out, 0);
}

static bool draw_town_map(struct app *app)
{
    const struct town *town = &app->world->town;
    struct point size = extent(app), cursor = cell_of(app, app->town_map.at);
    struct window window = {app,
                            {0, 1, COLS, LINES - 5},
                            {lot_map_first_tile(cursor.x, size.x, COLS),
                             lot_map_first_tile(cursor.y, size.y, LINES - 5)},
                            .labels = {0}};
    struct pen top = {&app->term, 1, 0, COLS - 1};
    struct text text = {0};

    if (!draw_begin(&app->term))
        return false;
    draw_textf(&top, A_BOLD, "%s, pop. %d", town->name, town->population);
    draw_right(&top, draw_colour(COLOUR_GREY),
               town->mapped ? "\u00a9 OpenStreetMap contributors"
                            : "@ you  n home  . empty  o passer-by");
    EACH (const struct road, road, town->roads)
        draw_road(&window, road);

    EACH (const struct home, home, town->homes)
        put(&window, cell_of(app, home->at), home_glyph(app->world, home));
    draw_people(&window, 0);
    label_roads(&window);
    label_places(&window, true);
    label_places(&window, false);
    draw_people(&window, 1);
    EACH (const struct site, site, town->sites)
        put(&window, cell_of(app, site->at),
            (chtype)site->def->glyph | draw_colour(site->def->colour) | A_BOLD);
    const int pins = draw_pins(&window);

    draw_people(&window, 2);
    put(&window, cursor,
        mvinch(window.box.y + cursor.y - window.first.y, cursor.x - window.first.x) | A_REVERSE);
    describe(app, &text);
    draw_paragraph(&app->term, (struct box){1, LINES - 4, COLS - 2, 2}, 0, A_NORMAL,
                   text_str(&text));
    VEC_FREE(window.labels);
    draw_map_hints(app, pins);
    text_free(&text);
    return true;
}

static void move_cursor(struct app *app, int key)
{
    struct point size = extent(app), step = app_direction(key);
    struct position *at = &app->town_map.at;

    at->x = CLAMP(at->x + step.x * app->town_map.scale, 0, (size.x - 1) * app->town_map.scale);
    at->y =
        CLAMP(at->y + step.y * 2 * app->town_map.scale, 0, (size.y - 1) * 2 * app->town_map.scale);
}

static bool opens(struct app *app, view_maker *make, int subject)
{
    return browse(app, make, subject, draw_town_map) == BROWSE_DONE;
}

/* True if the household has set off or been changed, so that the lot should be shown. */
static bool look(struct app *app)
{
    const struct town *town = &app->world->town;
    int at = landmark(app);
    home_id home = at - town->sites.count + 1;

    if (walker_at_cursor(app))
        return opens(app, person_page, walker_at_cursor(app)->id);
    if (home < 1)
        return at >= 0 && opens(app, place_menu, at);
    return town_home(town, home)->household ? opens(app, home_menu, home)
                                            : house_tour_open(app, home, draw_town_map);
}

void town_map_open(struct app *app)
{
    bool left = false;

    app->town_map.at = town_home(&app->world->town, app->world->player->home)->at;
    app->town_map.sightings = sightings_now(app->world);
    if (app->town_map.scale == 0)
        app->town_map.scale = COLS >= 2 * SCREEN_COLUMNS_MIN ? SCALE_MIN : SCALE_USUAL;
    while (!left && !app->done) {
        draw_town_map(app);
        int key = app_wait(app, TERM_FOREVER);
        if (key == TERM_ESCAPE || key == 't' || key == 'q')
            left = true;
        else if (key == TERM_ENTER)
            left = look(app);
        else if (key >= '1' && key <= '9' && pinned(app, key - '1'))
            left = opens(app, story_page, pinned(app, key - '1')->events.items[0]);
        else if (key == '/')
            left = opens(app, directory_menu, 0);
        else if (key == 'v')
            left = opens(app, go_menu, 0);
        else if (key == 'c')
            opens(app, figures_page, 0);
        else if (key == '+' || key == '=' || key == '-')
            app->town_map.scale =
                CLAMP(key == '-' ? app->town_map.scale * 2 : app->town_map.scale / 2, SCALE_MIN,
                      SCALE_MAX);
        else
            move_cursor(app, key);
    }
    VEC_FREE(app->town_map.sightings);
}
