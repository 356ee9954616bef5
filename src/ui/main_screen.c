#include "ui/main_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "game/days.h"
#include "game/game.h"
#include "household/dilemma.h"
#include "household/schemes.h"
#include "paper/page.h"
#include "ui/lot_map.h"
#include "ui/menu.h"
#include "ui/message_strip.h"
#include "ui/panes.h"
#include "ui/sidebar.h"
#include "view/makers.h"

enum { SIDEBAR_MIN = 26, SIDEBAR_MAX = 54, BELOW_MAP = 7, TALK_ROWS = 10, PANE_ROWS_MIN = 6 };

int main_screen_pace(const struct app *app)
{
    const struct clock_settings *clock = &app->world->tuning->clock;

    return game_is_quiet(app->world) ? clock->idle_speed : clock->speeds.items[app->speed];
}

static void draw_address(const struct app *app)
{
    struct pen pen = {&app->term, 1, 0, COLS - 1};
    struct text text = {0};

    town_write_location(&app->world->town, scene_location(app->world->scene), &text);
    draw_textf(&pen, A_BOLD, "%s, %s", text_str(&text), app->world->town.name);
    text_free(&text);
}

static void draw_header(const struct app *app)
{
    const struct world *world = app->world;
    const char *weekday = clock_weekday(world->tuning, clock_day(world->now));
    struct pen pen = {&app->term, 1, 0, COLS - 1};
    struct text text = {0};

    if (chronicle_latest(&world->chronicle) > app->read_up_to && !app_is_veiled(app))
        draw_right(&pen, draw_colour(COLOUR_ORANGE) | A_BOLD, "paper: new");
    if (dilemma_waiting(world)) {
        text_addf(&text, "%s decide  ", app_key(app, "work"));
        draw_right(&pen, draw_colour(COLOUR_YELLOW) | A_BOLD, text_str(&text));
        text_clear(&text);
    }
    if (schemes_waiting(world) > 0 && !dilemma_waiting(world) && !app_is_veiled(app)) {
        text_addf(&text, "%s answer  ", app_key(app, "matters"));
        draw_right(&pen, draw_colour(COLOUR_YELLOW) | A_BOLD, text_str(&text));
        text_clear(&text);
    }
    if (!world->player->free_will)
        draw_right(&pen, draw_colour(COLOUR_YELLOW), "free will off ");
    text_addf(&text, "%.*s ", (int)utf8_fit(weekday, 3), weekday);
    clock_write(&text, world->now);
    draw_text(&pen, A_BOLD, text_str(&text));
    draw_textf(&pen, A_NORMAL, "  day %d  ", clock_day(world->now));
    if (app->paused || app_is_waiting(app))
        draw_text(&pen, A_REVERSE | A_BOLD, app_is_waiting(app) ? " ASLEEP " : " PAUSED ");
    else if (game_is_quiet(world))
        draw_text(&pen, draw_colour(COLOUR_BLUE) | A_BOLD, "  >>>>  ");
    else
        draw_textf(&pen, draw_colour(COLOUR_GREEN) | A_BOLD, "  %-6.*s", app->speed + 1, ">>>");
    text_clear(&text);
    text_add(&text, "  ");
    text_add_money(&text, world_household(world)->funds);
    text_add(&text, "  ");
    draw_text(&pen, A_NORMAL, text_str(&text));
    text_clear(&text);
    town_write_location(&world->town, scene_location(world->scene), &text);
    if (world->town.weather && !app_is_veiled(app) &&
        utf8_width(world->town.weather->name) + 2 + utf8_width(text_str(&text)) <=
            pen.right - pen.x)
        draw_textf(&pen, A_NORMAL, "%s  ", world->town.weather->name);
    draw_text(&pen, A_NORMAL, text_str(&text));
    text_free(&text);
}

/* A long one grows upwards, over the lot. */
static void draw_notice(const struct app *app, int last_row, int width)
{
    struct page page = {.width = width - 2};

    page_add(&page, COLOUR_PLAIN, 0, text_str(&app->notice));
    for (int i = MAX(0, page.lines.count - last_row); i < page.lines.count; i++) {
        struct pen pen = {&app->term, 1, last_row - page.lines.count + 1 + i, width - 1};

        mvhline(pen.y, 0, ' ', width);
        draw_text(&pen, A_BOLD, page.lines.items[i].text);
    }
    page_free(&page);
}

/* As many of the things that can be done under the cursor as fit in so many columns. */
static void summarise_actions(struct app *app, int columns, struct text *out)
{
    struct viewer viewer = app_viewer(app);
    struct view view = view_make(&viewer, (struct view_link){actions_here_menu, 0});
    int more = 0;

    EACH (const struct view_item, item, view.items) {
        if (item->refused)
            continue;
        if (more ||
            utf8_width(text_str(out)) + utf8_width(item->label) + (int)strlen(", and 99 more, ") >
                columns)
            more++;
        else
            text_addf(out, "%s%s", out->length ? ", " : "", item->label);
    }
    if (more && out->length)
        text_addf(out, " and %d more", more);
    view_free(&view);
}

static void draw_look_line(struct app *app, int y, int width)
{
    struct pen pen = {&app->term, 1, y, width - 1};
    struct text look = {0}, hint = {0};

    if (app->notice.length > 0) {
        draw_notice(app, y, width);
        return;
    }
    lot_map_describe(app, &look);
    draw_text(&pen, A_NORMAL, text_str(&look));
    summarise_actions(app, pen.right - pen.x - (int)strlen(" Enter: "), &hint);
    if (hint.length > 0 && !app_is_veiled(app))
        draw_textf(&pen, draw_colour(COLOUR_GREY), " Enter: %s", text_str(&hint));
    text_free(&look);
    text_free(&hint);
}

static void draw_key_bar(struct app *app)
{
    struct pen pen = {&app->term, 1, LINES - 1, COLS - 1};
    struct text text = {0};

    if (app_is_waiting(app)) {
        days_write_awaited(app->world, &text);
        draw_textf(&pen, draw_colour(COLOUR_CYAN) | A_BOLD, "The night is waiting for %s.",
                   text_str(&text));
        draw_textf(&pen, draw_colour(COLOUR_GREY), " You need not stay: %s leaves.",
                   app_key(app, "quit"));
    } else if (app_is_veiled(app)) {
        if (!app_is_on_doorstep(app))
            text_addf(&text, "Space %s|", app->paused ? "run" : "stop");
        text_addf(&text, "%s job|%s tomorrow's paper|%s help", app_key(app, "work"),
                  app_key(app, "morning"), app_key(app, "help"));
        draw_hints(&app->term, text_str(&text));
    } else {
        text_addf(&text,
                  "Space %s|Enter act|%s all|%s talk|Tab who|%s card|%s paper|%s town|%s help",
                  app->paused ? "run" : "stop", app_key(app, "actions"), app_key(app, "talk"),
                  app_key(app, "card"), app_key(app, "paper"), app_key(app, "town"),
                  app_key(app, "help"));
        draw_hints(&app->term, text_str(&text));
    }
    text_free(&text);
}

bool main_screen_draw(struct app *app)
{
    const struct body *body = app_body(app);
    const struct lot *lot = &app->world->scene->lot;

    if (app->following && body)
        app->cursor = world_body_at(app->world, body);
    if (!lot_cell(lot, app->cursor)) /* left over from a larger lot */
        app->cursor = lot->gate;
    if (!draw_begin(&app->term))
        return false;
    const int side = CLAMP(COLS - lot->width * lot_map_scale() - 2, SIDEBAR_MIN, SIDEBAR_MAX);
    const struct box map = {0, 1, COLS - side - 2, MIN(LINES - 1 - BELOW_MAP, lot->height + 1)};
    const int rule = map.y + map.height + 1, below = LINES - rule - 1;
    /* With rows to spare, the sidebar has the whole height and the rest goes under the lot. */
    const bool tall = lot_map_scale() > 1 && below >= 2 * PANE_ROWS_MIN;
    const int width = tall ? map.width : COLS,
              panes = below >= 2 * PANE_ROWS_MIN ? MAX(PANE_ROWS_MIN, below - TALK_ROWS) : 0;
    const struct box sidebar = {COLS - side, map.y, side - (side > SIDEBAR_MIN),
                                tall ? LINES - 2 : map.height};

    app->map = map;
    if (app_is_on_doorstep(app))
        draw_address(app);
    else
        draw_header(app);
    sidebar_draw(app, sidebar);
    lot_map_draw(app, map);
    mvvline(map.y, map.width, draw_joint(&app->term, JOIN_UP) | draw_colour(COLOUR_GREY),
            sidebar.height);
    draw_look_line(app, rule - 1, width);
    message_strip_draw(app, (struct box){0, rule, width, below - panes});
    if (panes > 0)
        panes_draw(app, (struct box){0, LINES - 1 - panes, width, panes});
    draw_key_bar(app);
    return true;
}

bool main_screen_prompt(struct app *app, const char *prompt, struct text *line)
{
    static const char hint[] = "Enter send  Esc cancel";
    int key = 0;

    while (!app->done && key != TERM_ESCAPE && key != TERM_ENTER) {
        menu_edit_line(&app->term, line, key);
        if (main_screen_draw(app)) {
            struct pen pen = {&app->term, 1, LINES - 1, COLS - 1};
            const char *shown = text_str(line);
            while (*shown && utf8_width(shown) > COLS - 3 - utf8_width(prompt))
                shown += MAX(utf8_fit(shown, 2), 1);
            mvhline(LINES - 1, 0, ' ', COLS);
            draw_textf(&pen, A_BOLD, "%s%s", prompt, shown);
            draw_text(&pen, A_REVERSE, " ");
            if (pen.right - pen.x > utf8_width(hint))
                draw_right(&pen, draw_colour(COLOUR_GREY), hint);
        }
        key = app_wait(app, TERM_FOREVER);
    }
    return key == TERM_ENTER;
}
