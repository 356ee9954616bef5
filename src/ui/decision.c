#include "ui/decision.h"

#include <stdlib.h>

#include "household/dilemma.h"
#include "ui/browse.h"
#include "ui/main_screen.h"
#include "view/makers.h"

static void put_off(struct app *app)
{
    app->put_off_at = app->world->player->messages_ever;
    app_notice(app, "the decision will wait until you press %s.", app_key(app, "work"));
}

bool decision_ask(struct app *app)
{
    const struct person *person = dilemma_waiting(app->world);
    bool asked = person != NULL;

    for (; person && !app->done; person = dilemma_waiting(app->world)) {
        if (browse(app, decision_page, person->id, main_screen_draw) != BROWSE_DONE) {
            put_off(app);
            break;
        }
    }
    return asked;
}

void decision_announce(struct app *app)
{
    if (app->put_off_at == app->world->player->messages_ever)
        return;
    if (app->config->pause != PAUSE_NEVER)
        decision_ask(app);
    else if (dilemma_waiting(app->world))
        put_off(app);
}

static bool was_stopped_to_decide(const struct app *app)
{
    const struct player *player = app->world->player;

    bool deciding = false;

    EACH (const struct message, message, player->messages) {
        if (message->time != player->now || message->tone != TONE_ALARM)
            continue;
        if (!strstr(message->text, DILEMMA_MESSAGE))
            return false;
        deciding = true;
    }
    return deciding && player->now < app->morning && !app_is_waiting(app);
}

void decision_see_out_day(struct app *app)
{
    while (!app->done && app->config->pause != PAUSE_NEVER && was_stopped_to_decide(app) &&
           decision_ask(app) && !dilemma_waiting(app->world) && app_command(app, "goodnight"))
        continue;
    app->morning = 0;
}
