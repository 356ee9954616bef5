#include "ui/play.h"

#include <stdio.h>

#include "command/journal.h"
#include "game/game.h"
#include "household/dynasty.h"
#include "ui/browse.h"
#include "ui/card.h"
#include "ui/counsel.h"
#include "ui/decision.h"
#include "ui/hints.h"
#include "ui/keys.h"
#include "ui/main_screen.h"
#include "ui/start_screen.h"
#include "ui/typed_talk.h"
#include "view/makers.h"

/* Turns real time into sim time. `owed` carries what was too little for a whole second. */
static void tick(struct app *app, int64_t elapsed_ms, int64_t *owed)
{
    struct world *world = app->world;
    const struct clock_settings *clock = &world->tuning->clock;

    *owed += MIN(elapsed_ms, clock->tick_ms) * main_screen_pace(app) * MINUTE;
    if (*owed >= clock->minute_ms && app_begin_time(app)) {
        game_advance(world, world->now + *owed / clock->minute_ms);
        app_end_time(app);
    }
    *owed %= clock->minute_ms;

    struct text why = {0};

    app->paused = !game_can_wait(world, &why);
    if (app->paused)
        app_notice(app, "%s.", text_str(&why));
    text_free(&why);
}

static void heed_messages(struct app *app, int seen, event_id recorded)
{
    static const enum tone stops[] = {
        [PAUSE_NEVER] = TONE_COUNT, [PAUSE_DANGER] = TONE_ALARM, [PAUSE_NEWS] = TONE_NEWS};
    enum tone tone = world_tone_since(app->world, seen);

    app->paused = app->paused || tone >= stops[app->config->pause];
    if (tone != TONE_ALARM)
        return;
    card_tell_succession(app, recorded, main_screen_draw);
    decision_announce(app);
    if (app_body(app))
        return;
    app_touch(app);
    app_save(app); /* which files the family's record, so that it is in the list */
    browse(app, family_page, 0, main_screen_draw);
}

/* When the other players' night has brought this one's morning, that has its card. */
static void keep_up(struct app *app)
{
    const bool waiting = app_is_waiting(app);
    const simtime was = app->world->now;

    if (!app->world->shared)
        return;
    app_follow_town(app);
    if (!app->done && !app_is_waiting(app) && (waiting || app->world->now - was > HOUR) &&
        app_body(app)) {
        app->paused = true;
        keys_open_card(app);
    }
}

static void live(struct app *app)
{
    int64_t owed = 0, next_frame = 0;
    bool fits = true;

    for (int key = 0; !app->done;) {
        int64_t before = term_clock();
        int seen = app->world->player->messages_ever;
        event_id recorded = chronicle_last(&app->world->chronicle);

        hints_consider(app);
        /* On a slow link a frame is dropped, so that the answer to a key never queues behind it. */
        if (key != TERM_NOTHING || app->paused || !fits) {
            fits = main_screen_draw(app);
        } else if (before >= next_frame && !term_backed_up(&app->term)) {
            fits = main_screen_draw(app);
            term_send_frame(&app->term);
        }
        if (before >= next_frame)
            next_frame = before + 1000 / app->config->frame_rate;
        bool running = fits && !app->paused && !app_is_waiting(app);

        key = app_wait(app, running || app->model.waiting || app->counsel.waiting
                                ? (int)(next_frame - before)
                            : app->world->shared ? TOWN_POLL_MS
                                                 : TERM_FOREVER);
        /* A key acts on the screen that the player saw, so time moves after it. */
        int64_t elapsed = app->term.woken ? 0 : term_clock() - before;

        if (running && key == TERM_NOTHING && term_fell_silent(&app->term)) {
            app->paused = true;
            app_notice(app, "the link went quiet, so time has stopped. Press Space to go on.");
            app_save(app);
        }
        keys_handle(app, key);
        typed_talk_listen(app);
        counsel_tend(app);
        if (running && !app->paused && !app->done)
            tick(app, elapsed, &owed);
        keep_up(app);
        if (!app->done)
            heed_messages(app, seen, recorded);
    }
}

/* A copy that follows the town, and never writes to it. */
static bool watch(struct app *app, struct text *why)
{
    app->store->player = app->options.watched;
    app->world = journal_open(app->store, app->tuning, why);
    for (int key = 0; app->world && !app->done && key != 'q' && key != TERM_ESCAPE;
         key = app_wait(app, TOWN_POLL_MS)) {
        if (!journal_follow(app->store, app->world, why))
            return false;
        if (!app->world->shared || app->world->spectator || !app->world->player->watchable)
            return text_fail(why, "%s is not letting anyone watch", app->options.watched);
        if (key == '\t')
            app_next_person(app);
        app->read_up_to = chronicle_latest(&app->world->chronicle);
        if (main_screen_draw(app))
            draw_hints(&app->term, "Tab the next person|q stop watching");
    }
    return app->world != NULL;
}

static bool open_game(struct app *app, struct text *why)
{
    if (!journal_lock(app->store, why) && !start_screen_offer_takeover(app, why))
        return false;
    text_clear(why);
    if (!store_has_game(app->store)) {
        const bool begun =
            start_screen_welcome(app, app->tuning, app->options.folders.items[0], why);

        app->paused = app->just_moved_in;
        return begun;
    }
    app->paused = true;
    app->world = journal_open(app->store, app->tuning, why);
    return app->world ? start_screen_settle_mods(app, why) &&
                            journal_attend(app->store, app->world, why) &&
                            start_screen_offer_to_join(app, why)
                      : start_screen_offer_backup(app, app->tuning, why);
}

static void write_farewell(struct app *app, struct page *out)
{
    struct viewer viewer = app_viewer(app);

    viewer.keyed = false;
    viewer.width = PAGE_WIDTH;
    viewer.rows = SCREEN_ROWS_MIN;

    struct view view = view_make(&viewer, (struct view_link){card_page, 0});

    *out = view.page;
    view.page = (struct page){0};
    view_free(&view);
}

bool play(struct store *store, struct tuning *tuning, struct config *config,
          struct play_options options, struct text *why)
{
    struct app app = {
        .store = store, .tuning = tuning, .config = config, .options = options, .following = true};
    bool fine = term_open(&app.term, options.ascii, why);

    if (fine) {
        draw_init_colours(config->theme);
        hints_read(&app);
        fine = options.watched ? watch(&app, why) : open_game(&app, why);
    }
    if (fine && app.world && !app.world->spectator && !options.watched) {
        app.read_up_to = store_read_up_to(store);
        app.cursor = app.world->scene->lot.gate;
        if (store->stale || store->next_line > store->first_line)
            app_touch(&app);
        hints_open(&app);
        if (!journal_sit_down(store, app.world, &app.notice))
            app_touch(&app);
        if (app.world->now > app.world->began && app_body(&app))
            keys_open_card(&app);
        live(&app);
        if (!app.world->spectator)
            write_farewell(&app, options.farewell);
        fine = app.world->spectator ? text_fail(why, "you no longer have a household in this town")
                                    : app_save(&app) || text_fail(why, "%s", text_str(&app.notice));
    }
    if (app.term.screen)
        term_close(&app.term);
    if (fine && app.world && term_was_dismissed())
        puts("The game is saved. It was taken over from another login, or told to stop.");
    if (fine && app.world && !journal_close(store, app.world, why))
        fprintf(stderr, "porchlight: %s\n", text_str(why));
    model_client_close(&app.model);
    model_client_close(&app.counsel);
    world_free(app.world);
    tuning_free(app.tuning);
    text_free(&app.notice);
    text_free(&app.hinted);
    text_free(&app.named);
    return fine;
}
