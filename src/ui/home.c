#include "ui/home.h"

#include "base/utf8.h"
#include "game/game.h"
#include "ui/actions.h"
#include "ui/map.h"
#include "ui/sidebar.h"

enum { SIDEBAR_MIN = 26, SIDEBAR_MAX = 40, BELOW_MAP = 7, TIME_WIDTH = 6 };

int home_pace(const struct app *app)
{
    const struct clock_settings *clock = &app->world->tuning->clock;

    return game_is_quiet(app->world) ? clock->idle_speed : clock->speeds.items[app->speed];
}

enum colour home_tone_colour(enum tone tone)
{
    static const enum colour colours[] = {
        [TONE_PLAIN] = COLOUR_PLAIN, [TONE_NEWS] = COLOUR_ORANGE, [TONE_ALARM] = COLOUR_RED};

    return colours[tone];
}

static void draw_header(const struct app *app)
{
    const struct world *world = app->world;
    const char *weekday = clock_weekday(world->tuning, clock_day(world->now));
    struct pen pen = {&app->term, 1, 0, COLS - 1};
    struct text text = {0};

    if (chronicle_latest(&world->chronicle) > app->read_up_to)
        draw_right(&pen, draw_colour(COLOUR_ORANGE) | A_BOLD, "paper: new");
    if (!world->free_will)
        draw_right(&pen, draw_colour(COLOUR_YELLOW), "free will off ");
    text_addf(&text, "%.*s ", (int)utf8_fit(weekday, 3), weekday);
    clock_write(&text, world->now);
    draw_text(&pen, A_BOLD, text_str(&text));
    draw_textf(&pen, A_NORMAL, "  day %d  ", clock_day(world->now));
    if (app->paused)
        draw_text(&pen, A_REVERSE | A_BOLD, " PAUSED ");
    else if (game_is_quiet(world))
        draw_text(&pen, draw_colour(COLOUR_BLUE) | A_BOLD, "  >>>>  ");
    else
        draw_textf(&pen, draw_colour(COLOUR_GREEN) | A_BOLD, "  %-6.*s", app->speed + 1, ">>>");
    text_clear(&text);
    text_add(&text, "  ");
    text_add_money(&text, world->funds);
    text_add(&text, "  ");
    town_write_address(&world->town, world->lot.home, &text);
    draw_text(&pen, A_NORMAL, text_str(&text));
    text_free(&text);
}

static void draw_look_line(struct app *app, int y)
{
    struct pen pen = {&app->term, 1, y, COLS - 1};
    struct text look = {0}, hint = {0};

    if (app->notice.length > 0) {
        draw_text(&pen, A_BOLD, text_str(&app->notice));
        return;
    }
    map_describe(app, &look);
    actions_summarise(app, &hint);
    draw_text(&pen, A_NORMAL, text_str(&look));
    if (hint.length > 0 && pen.right - pen.x > 16)
        draw_textf(&pen, draw_colour(COLOUR_GREY), " Enter: %s", text_str(&hint));
    text_free(&look);
    text_free(&hint);
}

static int rows_of(const struct message *message, int width)
{
    int rows = 0;

    for (const char *rest = message->text; *rest; rows++)
        utf8_wrap(&rest, width);
    return rows;
}

/* As many of the latest as fit whole, the newest at the bottom. */
static void draw_messages(const struct app *app, struct box box)
{
    const struct world *world = app->world;
    int first = world->messages.count, used = 0, row = 0;

    while (first > 0 && (used += rows_of(&world->messages.items[first - 1],
                                         box.width - TIME_WIDTH)) <= box.height)
        first--;
    for (int i = first; i < world->messages.count; i++) {
        const struct message *message = &world->messages.items[i];
        struct pen pen = draw_row(&app->term, box, row);
        struct text time = {0};

        clock_write(&time, message->time);
        draw_text(&pen, draw_colour(COLOUR_GREY), text_str(&time));
        text_free(&time);
        for (const char *rest = message->text; *rest; row++) {
            const char *line = rest;
            size_t length = utf8_wrap(&rest, box.width - TIME_WIDTH);

            pen = draw_row(&app->term, box, row);
            pen.x += TIME_WIDTH;
            draw_textf(&pen, draw_colour(home_tone_colour(message->tone)), "%.*s", (int)length,
                       line);
        }
    }
}

bool home_draw(struct app *app)
{
    const struct lot *lot = &app->world->lot;

    if (app->following && app_body(app))
        app->cursor = world_body_at(app->world, app_body(app));
    if (!draw_begin(&app->term))
        return false;
    int side = CLAMP(COLS - lot->width - 2, SIDEBAR_MIN, SIDEBAR_MAX);
    int spare = LINES - 1 - BELOW_MAP;
    struct box map = {0, 1, COLS - side - 2, spare - MAX(0, spare - lot->height) / 2};
    int rule = map.y + map.height + 1;

    draw_header(app);
    sidebar_draw(app, (struct box){COLS - side, map.y, side, map.height});
    map_draw(app, map);
    mvvline(map.y, map.width, draw_joint(&app->term, JOIN_UP) | draw_colour(COLOUR_GREY),
            map.height);
    draw_look_line(app, rule - 1);
    mvhline(rule, 0, draw_joint(&app->term, JOIN_LEFT) | draw_colour(COLOUR_GREY), COLS);
    draw_messages(app, (struct box){1, rule + 1, COLS - 2, LINES - rule - 2});
    draw_hints(&app->term,
               app->paused
                   ? "Space run|Enter act|a all actions|Tab person|. skip|n paper|? help"
                   : "Space pause|Enter act|a all actions|Tab person|. skip|n paper|? help");
    return true;
}
