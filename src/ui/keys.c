#include "ui/keys.h"

#include "act/task.h"
#include "game/game.h"
#include "ui/browse.h"
#include "ui/build_screen.h"
#include "ui/card.h"
#include "ui/decision.h"
#include "ui/hints.h"
#include "ui/inspect.h"
#include "ui/lot_map.h"
#include "ui/main_screen.h"
#include "ui/settings.h"
#include "ui/town_map.h"
#include "ui/typed_talk.h"
#include "view/makers.h"
#include "view/screens.h"

enum { SKIP_HOURS_MAX = 12, SKIP_PASTIME_HOURS = 3, SKIP_OCCASION_MINUTES = 30 };

static void hop_cursor(struct app *app, int key)
{
    const struct lot *lot = &app->world->scene->lot;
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

static void act_here(struct app *app)
{
    const struct body *there = lot_map_body_at(app, app->cursor);
    const struct person *walker =
        there || !app_body(app) ? NULL : lot_map_walker_near(app, app->cursor);
    const person_id other = walker ? walker->id : there ? there->id : app->selected;

    if (walker && !app_command(app, "greet #%d #%d", app->selected, other))
        return;
    if (other != app->selected)
        browse(app, socials_menu, other, main_screen_draw);
    else
        browse(app, actions_here_menu, 0, main_screen_draw);
}

static void set_speed(struct app *app, int key)
{
    app->paused = key == ' ' && !app->paused;
    if (key != ' ')
        app->speed = MIN(key - '1', app->world->tuning->clock.speeds.count - 1);
}

/* What a skip is waiting to see the end of. What they take up to pass the time is nothing. */
static const struct action_def *occupation(struct world *world, person_id id)
{
    const struct body *body = world_focus_on(world, id);

    if (!body)
        return NULL;
    const struct task *task = &body->tasks[task_leading(body)];

    return task->origin != ORIGIN_FREE_WILL || body_asleep(body) || body_out(body)
               ? task_action(task)
               : NULL;
}

/* When they will next have said something that the player chose. */
static simtime next_turn(const struct world *world, person_id id)
{
    struct body *body = world_body(world, id);
    const struct task *talking = body ? task_talking(body) : NULL;

    return talking && talking->social
               ? alarm_time(&world->scene->alarms, ALARM_TALK, talking->conversation)
               : NEVER;
}

/* A party, a date or a wedding, whose goals there is only so long to meet. */
static bool is_occasion(const struct gathering *gathering)
{
    return gathering->def && gathering->def->expected && gathering->def->goals.count > 0 &&
           (gathering->stage == VISIT_KNOCKING || gathering->stage == VISIT_INSIDE);
}

static void skip_ahead(struct app *app)
{
    if (!app_begin_time(app))
        return;

    struct world *world = app->world;
    const struct action_def *before = occupation(world, app->selected);
    simtime limit =
        world->now + (before || !app_body(app) ? SKIP_HOURS_MAX * HOUR : SKIP_PASTIME_HOURS * HOUR);
    int seen = world->player->messages_ever;

    while (world->now < limit && occupation(world, app->selected) == before &&
           world_tone_since(world, seen) < TONE_NEWS) {
        simtime next = game_next_alarm(world), was = world->now;

        simtime turn = next_turn(world, app->selected);

        limit = MIN(limit, turn);
        if (is_occasion(&world->scene->gathering))
            limit = MIN(limit, was + SKIP_OCCASION_MINUTES * MINUTE);
        game_advance(world, MIN(next, limit));
        if (world->now == was)
            break;
    }
    game_advance(world, world->now + 1); /* long enough to take up the next thing */
    app_end_time(app);
}

static void open_screen(struct app *app, const struct screen *screen);

/* Or a screen's name, which is the way to one that has no key. */
static void type_command(struct app *app)
{
    struct text line = {0};

    if (main_screen_prompt(app, ":", &line)) {
        const struct screen *screen = screens_find(text_str(&line));

        if (screen)
            open_screen(app, screen);
        else
            app_command(app, "%s", text_str(&line));
    }
    text_free(&line);
}

/* After a failed save, a second q gives up on it. */
static void quit(struct app *app)
{
    app->done = app_save(app) || app->warned;
    app->warned = true;
    if (!app->done)
        app_notice(app, "the game could not be saved. Press %s again to quit without saving.",
                   app_key(app, "quit"));
}

void keys_open_card(struct app *app)
{
    const int key = card_open(app);

    if (key == 'q')
        quit(app);
    else if (key == ':')
        type_command(app);
}

/* A newcomer has been promised the paper, and so has it before the card. */
static void skip_to_morning(struct app *app)
{
    const simtime from = app->world->now;

    if (browse(app, goodnight_menu, 0, main_screen_draw) != BROWSE_DONE)
        return;
    decision_see_out_day(app);
    if (app->world->now == from || !app_body(app) ||
        clock_next(app->world->now - 1, app->world->tuning->clock.start) != app->world->now)
        return;
    if (app->newcomer && clock_day(app->world->now) == 2)
        browse(app, paper_page, 0, main_screen_draw);
    keys_open_card(app);
}

static void open_help(struct app *app)
{
    int key = browse(app, help_page, 0, main_screen_draw);

    if (key == 'r')
        settings_rebind(app);
    else if (key == 't')
        settings_choose_theme(app);
    else if (key == 'p')
        settings_choose_pause(app);
}

/* A decision comes first, whoever it is for. */
static void open_work(struct app *app)
{
    if (!decision_ask(app))
        browse(app, work_menu, 0, main_screen_draw);
}

static void open_screen(struct app *app, const struct screen *screen)
{
    /* Those that are more than a view. */
    static const struct {
        const char *name;
        void (*open)(struct app *app);
    } drawn[] = {
        {"ask", typed_talk_open},  {"skip", skip_ahead},         {"town", town_map_open},
        {"build", build_open},     {"work", open_work},          {"inspect", inspect_open},
        {"command", type_command}, {"help", open_help},          {"quit", quit},
        {"card", keys_open_card},  {"morning", skip_to_morning},
    };

    for (int i = 0; i < COUNT_OF(drawn); i++) {
        if (strcmp(drawn[i].name, screen->name) == 0) {
            drawn[i].open(app);
            return;
        }
    }
    if (browse(app, screen->make, 0, main_screen_draw) == BROWSE_BUILD)
        build_open(app);
}

void keys_handle(struct app *app, int key)
{
    struct point step = app_direction(key);
    const struct binding *binding = keymap_find(&app->config->keys, key);

    if (key <= 0 && step.x == 0 && step.y == 0)
        return;
    text_clear(&app->notice);
    if (binding || key == TERM_ENTER)
        hints_note_screen(app, binding ? binding->name : "actions");
    if (binding)
        open_screen(app, screens_find(binding->name));
    else if (step.x || step.y)
        app_move_cursor(app, step);
    else if (key == '[' || key == ']')
        hop_cursor(app, key);
    else if (key == ' ' || (key >= '1' && key <= '3'))
        set_speed(app, key);
    else if (key == TERM_ENTER)
        act_here(app);
    else if (key == '\t')
        app_next_person(app);
    else if (key != TERM_ESCAPE)
        app_notice(app, "that key does nothing here. Press %s for the ones that do.",
                   app_key(app, "help"));
}
