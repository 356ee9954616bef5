#include "ui/app.h"

#include "command/journal.h"
#include "game/days.h"
#include "lot/rooms.h"

struct body *app_body(struct app *app)
{
    const person_ids *members = world_members(app->world);

    if (!person_ids_have(members, app->selected))
        app->selected = members->count ? members->items[0] : 0;
    struct body *body = world_focus_on(app->world, app->selected);
    struct location shown = scene_location(app->world->scene);

    app->following = app->following || !location_equal(shown, app->shown);
    app->shown = shown;
    return body;
}

void app_next_person(struct app *app)
{
    const person_ids *members = world_members(app->world);
    int at = 0;

    if (!app_body(app))
        return;
    while (members->items[at] != app->selected)
        at++;
    app->selected = members->items[(at + 1) % members->count];
    app->following = true;
    app_body(app);
}

struct point app_direction(int key)
{
    enum { STRIDE = 5 };
    int step = key >= 'A' && key <= 'Z' ? STRIDE : 1;

    if (key >= TERM_UP && key <= TERM_RIGHT)
        key = (unsigned char)"kjhl"[key - TERM_UP];
    key += step == STRIDE ? 'a' - 'A' : 0;
    return (struct point){step * ((key == 'l') - (key == 'h')),
                          step * ((key == 'j') - (key == 'k'))};
}

void app_point_into(struct app *app, int room)
{
    if (!room || !app_body(app) || world_is_away(app->world))
        return;
    const struct lot *lot = &app->world->scene->lot;
    int before = rooms_fabric(&app->world->scene->lot, room).tiles / 2;

    for (int i = 0; i < lot->cells.count; i++)
        if (lot->cells.items[i].room == room && before-- == 0)
            app->cursor = (struct point){i % lot->width, i / lot->width};
    app->following = false;
}

void app_move_cursor(struct app *app, struct point by)
{
    const struct lot *lot = &app->world->scene->lot;

    app->following = false;
    app->cursor.x = CLAMP(app->cursor.x + by.x, 0, lot->width - 1);
    app->cursor.y = CLAMP(app->cursor.y + by.y, 0, lot->height - 1);
}

void app_notice(struct app *app, const char *format, ...)
{
    va_list args;

    text_clear(&app->notice);
    va_start(args, format);
    text_vaddf(&app->notice, format, args);
    va_end(args);
    text_capitalise(&app->notice, 0);
}

/* After hearing from the other players: ends the sitting if this one has been removed. */
static void check_seat(struct app *app)
{
    /* They have been put out, and what is in focus is someone else's. */
    app->done = app->done || app->world->spectator;
    app_body(app);
}

bool app_begin_time(struct app *app)
{
    struct text why = {0};
    bool begun = journal_begin(app->store, app->world, &why);

    if (!begun)
        app_notice(app, "%s.", text_str(&why));
    check_seat(app);
    text_free(&why);
    return begun;
}

void app_end_time(struct app *app)
{
    struct text why = {0};

    if (!journal_end(app->store, app->world, &why))
        app_notice(app, "%s.", text_str(&why));
    check_seat(app);
    app_touch(app);
    text_free(&why);
}

void app_follow_town(struct app *app)
{
    struct text why = {0};

    if (!journal_follow(app->store, app->world, &why) ||
        !journal_catch_up(app->store, app->world, &why))
        app_notice(app, "%s.", text_str(&why));
    text_free(&why);
    check_seat(app);
}

bool app_is_waiting(const struct app *app)
{
    return app->world->shared && days_has_retired(app->world, app->world->player);
}

bool app_command(struct app *app, const char *format, ...)
{
    struct text line = {0}, why = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&line, format, args);
    va_end(args);
    app->world->player->wait_limit = app->options.wait_limit;
    if (strncmp(text_str(&line), "goodnight", strlen("goodnight")) == 0)
        app->morning = clock_next(app->world->now, app->world->tuning->clock.start);
    const int said = app->world->player->messages_ever;
    enum journal_outcome outcome =
        journal_command(app->store, app->world, text_str(&line),
                        (app->options.wizard ? AS_WIZARD : 0U) |
                            (app->config->pause != PAUSE_NEVER ? AS_HEEDED : 0U),
                        &why);
    bool done = outcome != JOURNAL_REFUSED;

    check_seat(app);
    if (done)
        app_touch(app);
    if (outcome != JOURNAL_KEPT)
        app_notice(app, "%s%s", text_str(&why),
                   why.length && why.data[why.length - 1] == '?' ? "" : ".");
    else if (strncmp(text_str(&line), "effect ", strlen("effect ")) == 0 &&
             app->world->player->messages_ever == said)
        app_notice(app, "the effect has run.");
    text_free(&line);
    text_free(&why);
    return done;
}

const char *app_key(const struct app *app, const char *screen)
{
    return keymap_key(&app->config->keys, screen);
}

static bool has_heard_from_a_friend(const struct player *player)
{
    EACH (const struct message, message, player->messages)
        if (message->weight == WEIGHT_DEALT)
            return true;
    return false;
}

bool app_is_veiled(const struct app *app)
{
    return app->newcomer && !app->exploring &&
           clock_waking_day(app->world->tuning, app->world->now) == 1 &&
           !has_heard_from_a_friend(app->world->player);
}

bool app_is_learning(const struct app *app)
{
    enum { FIRST_DAYS = 4 };

    return app->config->hints && clock_day(app->world->now) <= FIRST_DAYS;
}

bool app_is_on_doorstep(const struct app *app)
{
    return app->just_moved_in && app->world->now == app->world->began && app->paused &&
           app_is_veiled(app);
}

struct viewer app_viewer(struct app *app)
{
    enum { PAGE_WIDTH_MAX = 98 };

    app_body(app);
    return (struct viewer){
        .world = app->world,
        .keys = &app->config->keys,
        .folder = app->store->folder,
        .selected = app->selected,
        .cursor = app->cursor,
        .pointing = !app->following,
        .read_up_to = app->read_up_to,
        .notice = text_str(&app->notice),
        .width = CLAMP(COLS - 2, PAGE_WIDTH, PAGE_WIDTH_MAX),
        .rows = LINES,
        .keyed = true,
        .newcomer = app_is_veiled(app),
        .wizard = app->options.wizard,
        .skipping = app->world->now < app->morning,
    };
}

void app_touch(struct app *app)
{
    if (app->unsaved_since == 0)
        app->unsaved_since = term_clock();
}

bool app_save(struct app *app)
{
    struct text why = {0};

    if (app->unsaved_since == 0)
        return true;
    bool saved = journal_save(app->store, app->world, &why);

    app->unsaved_since = saved ? 0 : term_clock();
    app->warned = app->warned && !saved;
    if (!saved)
        app_notice(app, "%s", text_str(&why));
    text_free(&why);
    return saved;
}

/* Time that has passed goes in the journal twice a second, and before any long wait for a key. */
static void keep_clock(struct app *app, bool idle)
{
    enum { JOURNAL_MS = 500 };
    struct text why = {0};

    if (!app->world || app->unsaved_since == 0 || (app->store->stale && app->warned_of_journal) ||
        (!idle && term_clock() - app->journalled_at < JOURNAL_MS))
        return;
    app->journalled_at = term_clock();
    app->warned_of_journal = !journal_clock(app->store, app->world, &why);
    if (app->warned_of_journal)
        app_notice(app, "%s.", text_str(&why));
    text_free(&why);
}

static void note_damage(struct app *app)
{
    const struct archive *archive = app->world ? app->world->chronicle.archive : NULL;

    if (!archive || archive->damage.length == 0 || app->warned_of_damage)
        return;
    app->warned_of_damage = true;
    app_notice(
        app,
        "the save is damaged, in %s. Play goes on; 'porchlight restore' goes back to the backup.",
        text_str(&archive->damage));
}

int app_wait(struct app *app, int milliseconds)
{
    int64_t save_at = 0;

    keep_clock(app, milliseconds == TERM_FOREVER);
    note_damage(app);
    if (app->unsaved_since != 0) {
        save_at = app->unsaved_since + app->world->tuning->clock.autosave_ms;
        int due = (int)MAX(0, save_at - term_clock());

        milliseconds = milliseconds == TERM_FOREVER ? due : MIN(milliseconds, due);
    }
    int key = term_wait(&app->term, milliseconds);

    if (key == TERM_GONE)
        app->done = true;
    else if (save_at != 0 && term_clock() >= save_at)
        app_save(app);
    return key;
}
