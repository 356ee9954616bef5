#include "ui/play.h"

#include "game/game.h"
#include "ui/family.h"
#include "ui/home.h"
#include "ui/keys.h"
#include "ui/office.h"
#include "ui/porch.h"

enum { FRAME_MS = 80 };

/* Turns real time into sim time. `owed` carries what was too little for a whole second. */
static void tick(struct app *app, int64_t elapsed_ms, int64_t *owed)
{
    struct world *world = app->world;
    const struct clock_settings *clock = &world->tuning->clock;

    *owed += MIN(elapsed_ms, clock->tick_ms) * home_pace(app) * MINUTE;
    game_advance(world, world->now + *owed / clock->minute_ms);
    *owed %= clock->minute_ms;
    app_touch(app);
}

static void live(struct app *app)
{
    int64_t owed = 0;

    while (!app->done) {
        int64_t before = term_clock();
        int seen = app->world->messages_ever;
        bool running = home_draw(app) && !app->paused;
        int key = app_wait(app, running ? FRAME_MS : TERM_FOREVER);

        /* A key acts on the screen that the player saw, so time moves after it. */
        int64_t elapsed = app->term.woken ? 0 : term_clock() - before;

        keys_handle(app, key);
        if (running && !app->paused && !app->done)
            tick(app, elapsed, &owed);
        if (world_tone_since(app->world, seen) == TONE_ALARM) {
            app->paused = true;
            office_ask(app);
            if (!app_body(app))
                family_mourn(app);
        }
    }
}

static bool open_game(struct app *app, const struct tuning *tuning, const char *data,
                      struct text *why)
{
    if (!store_lock(app->store, why))
        return false;
    app->paused = file_exists(app->store->path);
    if (!app->paused)
        return porch_welcome(app, tuning, data, why);
    app->world = store_load(app->store, tuning, why);
    return app->world || porch_offer_backup(app, tuning, why);
}

bool play(struct store *store, const struct tuning *tuning, struct play_options options,
          struct text *why)
{
    struct app app = {.store = store, .wizard = options.wizard, .following = true};

    if (!term_open(&app.term, options.ascii, why))
        return false;
    draw_init_colours();
    bool fine = open_game(&app, tuning, options.data, why);

    if (fine && app.world) {
        app.read_up_to = store_read_up_to(store);
        app.cursor = app.world->lot.gate;
        if (app.term.guessed)
            app_notice(&app,
                       "this terminal's type is unknown here, so it is being treated as an xterm.");
        else if (!app.paused)
            app_notice(
                &app,
                "they look after themselves. Press g for what they want, or a to give an order.");
        live(&app);
        fine = app_save(&app) || text_fail(why, "%s", text_str(&app.notice));
    }
    term_close(&app.term);
    world_free(app.world);
    text_free(&app.notice);
    return fine;
}
