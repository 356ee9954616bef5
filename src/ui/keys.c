#include "ui/keys.h"

#include "act/task.h"
#include "game/command.h"
#include "game/game.h"
#include "ui/actions.h"
#include "ui/atlas.h"
#include "ui/build.h"
#include "ui/directory.h"
#include "ui/family.h"
#include "ui/goals.h"
#include "ui/home.h"
#include "ui/map.h"
#include "ui/menu.h"
#include "ui/office.h"
#include "ui/pager.h"
#include "ui/pages.h"
#include "ui/reader.h"
#include "ui/socials.h"
#include <string.h>

enum { STRIDE = 5, SKIP_HOURS_MAX = 12, SKIP_IDLE_MINUTES = 60 };

struct point keys_direction(int key)
{
    int step = key >= 'A' && key <= 'Z' ? STRIDE : 1;

    if (key >= TERM_UP && key <= TERM_RIGHT)
        key = (unsigned char)"kjhl"[key - TERM_UP];
    key += step == STRIDE ? 'a' - 'A' : 0;
    return (struct point){step * ((key == 'l') - (key == 'h')),
                          step * ((key == 'j') - (key == 'k'))};
}

static void move_cursor(struct app *app, int key)
{
    app_move_cursor(app, keys_direction(key));
}

static void hop_cursor(struct app *app, int key)
{
    const struct lot *lot = &app->world->lot;
    int cells = lot->cells.count, way = key == ']' ? 1 : -1, nearest = cells;
    struct point from = app->cursor;

    app->following = false;

    EACH_PTR (const struct object, object, lot->objects) {
        int ahead =
            (way * ((object->at.x - from.x) * lot->height + object->at.y - from.y) + cells) % cells;

        if (!object->holder && object->def->actions.count > 0 && ahead > 0 && ahead < nearest) {
            nearest = ahead;
            app->cursor = object->at;
        }
    }
}

static void open_actions(struct app *app, int key)
{
    const struct body *there = map_body_at(app, app->cursor);

    const struct person *walker =
        key == TERM_ENTER && !there ? map_walker_near(app, app->cursor) : NULL;

    if (walker && app_body(app)) {
        if (app_command(app, "greet #%d #%d", app->selected, walker->id))
            socials_choose(app, walker->id, home_draw);
    } else if (key == TERM_ENTER && there && there->id != app->selected)
        socials_choose(app, there->id, home_draw);
    else if (key == TERM_ENTER)
        actions_choose(app, ACTIONS_HERE, home_draw);
    else
        actions_choose(app, key == 'p' ? ACTIONS_PHONE : ACTIONS_ALL, home_draw);
}

static void set_speed(struct app *app, int key)
{
    app->paused = key == ' ' && !app->paused;
    if (key != ' ')
        app->speed = MIN(key - '1', app->world->tuning->clock.speeds.count - 1);
}

static void open_talk(struct app *app)
{
    socials_choose(app, 0, home_draw);
}

static void go_out(struct app *app)
{
    directory_go_out(app, home_draw);
}

static void cancel_order(struct app *app)
{
    if (app_body(app))
        app_command(app, "cancel #%d", app->selected);
}

static void toggle_free_will(struct app *app)
{
    app_command(app, "freewill %s", app->world->free_will ? "off" : "on");
    app_notice(app, app->world->free_will
                        ? "free will is on: people look after themselves."
                        : "free will is off: nobody will so much as eat without being told.");
}

/* What a skip is waiting to see the end of. */
static const struct action_def *occupation(const struct world *world, person_id id)
{
    const struct body *body = world_body(world, id);

    for (int i = 0; body && i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]))
            return task_action(&body->tasks[i]);
    return NULL;
}

/* When the person's conversation next has something to show. */
static simtime next_turn(const struct world *world, person_id id)
{
    struct body *body = world_body(world, id);
    const struct task *talking = body ? task_talking(body) : NULL;

    return talking ? alarm_time(&world->alarms, ALARM_TALK, talking->conversation) : NEVER;
}

static void skip_ahead(struct app *app)
{
    struct world *world = app->world;
    const struct action_def *before = occupation(world, app->selected);
    simtime limit = world->now +
                    (before || !app_body(app) ? SKIP_HOURS_MAX * HOUR : SKIP_IDLE_MINUTES * MINUTE);
    int seen = world->messages_ever;

    while (world->now < limit && occupation(world, app->selected) == before &&
           world_tone_since(world, seen) < TONE_NEWS) {
        simtime next = alarm_next_time(&world->alarms), was = world->now;

        simtime turn = next_turn(world, app->selected);

        limit = MIN(limit, turn);
        game_advance(world, MIN(next, limit));
        if (world->now == was)
            break;
    }
    game_advance(world, world->now + 1); /* long enough to take up the next thing */
    app_touch(app);
}

static void type_command(struct app *app)
{
    struct text line = {0};
    int key = 0;

    while (!app->done && key != TERM_ESCAPE && key != TERM_ENTER) {
        menu_edit_line(&line, key);
        if (home_draw(app)) {
            struct pen pen = {&app->term, 1, LINES - 1, COLS - 1};

            mvhline(LINES - 1, 0, ' ', COLS);
            draw_textf(&pen, A_BOLD, ":%s", text_str(&line));
            draw_text(&pen, A_REVERSE, " ");
        }
        key = app_wait(app, TERM_FOREVER);
    }
    if (key == TERM_ENTER)
        app_command(app, "%s", text_str(&line));
    text_free(&line);
}

/* After a failed save, a second q gives up on it. */
static void quit(struct app *app)
{
    app->done = app_save(app) || app->warned;
    app->warned = true;
    if (!app->done)
        app_notice(app, "the game could not be saved. Press q again to quit without saving.");
}

static void show_help(struct app *app);

/* clang-format off */
static const struct binding {
    const char *keys, *shown, *help;
    void (*run)(struct app *app);
    void (*run_key)(struct app *app, int key);
} bindings[] = {
    {"hjklHJKL", "arrows", "cursor (hjkl; HJKL by 5)", .run_key = move_cursor},
    {"[]",       "[ ]",    "hop between objects",      .run_key = hop_cursor},
    {"\n",       "Enter",  "act on what is there",     .run_key = open_actions},
    {"a",        "a",      "every action; type to find", .run_key = open_actions},
    {"s",        "s",      "say something to someone", .run = open_talk},
    {"p",        "p",      "the phone",                .run_key = open_actions},
    {"x",        "x",      "cancel the last order",    .run = cancel_order},
    {"\t",       "Tab",    "the next person",          .run = app_next_person},
    {"f",        "f",      "free will on or off",      .run = toggle_free_will},
    {" ",        "Space",  "pause, or run",            .run_key = set_speed},
    {"123",      "1 2 3",  "speeds",                   .run_key = set_speed},
    {".",        ".",      "skip to the next thing",   .run = skip_ahead},
    {"n", "n", "the paper", .run = reader_open},
    {"t", "t", "the town: map, directory", .run = atlas_open},
    {"v", "v", "go out, or go home", .run = go_out},
    {"c",        "c",      "character: mood and skills", .run = pages_sheet},
    {"r",        "r",      "relationships",            .run = pages_relations},
    {"g", "g", "goals: wants and rewards", .run = goals_open},
    {"F", "F", "the family tree", .run = family_tree},
    {"b", "b", "build and buy", .run = build_open},
    {"o",        "o",      "occupation: jobs and work", .run = office_open},
    {"$",        "$",      "money, and where it went", .run = office_ledger},
    {"w",        "w",      "why they chose that",      .run = pages_why},
    {"m",        "m",      "messages, and what was said",         .run = pages_messages},
    {":",        ":",      "type a command",           .run = type_command},
    {"?",        "?",      "this page",                .run = show_help},
    {"q",        "q",      "save and quit",            .run = quit},
};
/* clang-format on */

static void add_legend(const struct world *world, struct page *page)
{
    struct text row = {0};
    int shown = 0;

    EACH (const struct object_def, def, world->tuning->objects) {
        bool present = false;

        EACH_PTR (const struct object, object, world->lot.objects)
            present = present || object->def == def;
        if (present)
            text_addf(&row, "%c %-24s", def->glyph, def->name);
        if (present && ++shown % 3 == 0) {
            page_add(page, COLOUR_PLAIN, 0, text_str(&row));
            text_clear(&row);
        }
    }
    if (row.length > 0)
        page_add(page, COLOUR_PLAIN, 0, text_str(&row));
    text_free(&row);
}

static void add_commands(struct page *page, const struct command *command)
{
    for (; command->name; command++)
        page_addf(page, COLOUR_PLAIN, "%-8s %-24s %s", command->name, command->usage,
                  command->help);
}

static void compose_help(struct app *app, struct page *page, const void *unused)
{
    int rows = (COUNT_OF(bindings) + 1) / 2;

    (void)unused;
    page_add_heading(page, COLOUR_CYAN, "Playing");
    page_add(page, COLOUR_PLAIN, 0,
             "The household is @ and guests are &. People look after themselves, more or less. "
             "Keep the bars up and "
             "see what they get up to. Your orders (>) come before their own ideas (~). The town's "
             "paper comes every night.");
    page_add_gap(page);
    for (int row = 0; row < rows; row++) {
        const struct binding *left = &bindings[row],
                             *right = row + rows < COUNT_OF(bindings) ? left + rows : NULL;

        page_addf(page, COLOUR_PLAIN, "%-7s %-31s%-7s %s", left->shown, left->help,
                  right ? right->shown : "", right ? right->help : "");
    }
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "On this lot");
    add_legend(app->world, page);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "Commands");
    add_commands(page, player_commands);
    add_commands(page, building_commands);
    if (app->wizard)
        add_commands(page, wizard_commands);
}

static void show_help(struct app *app)
{
    pager_show(app, (struct pager){compose_help, .keys = "?"});
}

void keys_handle(struct app *app, int key)
{
    if (key >= TERM_UP && key <= TERM_RIGHT)
        key = (unsigned char)"kjhl"[key - TERM_UP];
    if (key <= 0)
        return;
    text_clear(&app->notice);
    for (int i = 0; i < COUNT_OF(bindings) && key < 128; i++) {
        if (!strchr(bindings[i].keys, key))
            continue;
        if (bindings[i].run)
            bindings[i].run(app);
        else
            bindings[i].run_key(app, key);
        return;
    }
    if (key != TERM_ESCAPE)
        app_notice(app, "that key does nothing here. Press ? for the ones that do.");
}
