#include "ui/card.h"

#include "household/dynasty.h"
#include "ui/browse.h"
#include "ui/build_screen.h"
#include "ui/decision.h"
#include "view/makers.h"

static bool draw_nothing(struct app *app)
{
    return draw_begin(&app->term);
}

void card_tell_succession(struct app *app, event_id since, bool (*behind)(struct app *))
{
    const struct event *handover =
        chronicle_event(&app->world->chronicle, dynasty_current(app->world)->handover);

    if (!handover || handover->id <= since)
        return;
    if (person_ids_have(world_members(app->world), handover->people.items[0]))
        app->selected = handover->people.items[0];
    browse(app, succession_page, 0, behind);
}

int card_open(struct app *app)
{
    int outcome = BROWSE_DONE;

    /* The wait for the night is spent on the lot, which keeps up with the town. */
    for (int shown = 0; outcome == BROWSE_DONE && !app->done && !(shown && app_is_waiting(app));
         shown++) {
        event_id recorded = chronicle_last(&app->world->chronicle);

        app->morning = 0;
        outcome = browse(app, card_page, 0, draw_nothing);
        decision_see_out_day(app);
        card_tell_succession(app, recorded, draw_nothing);
    }
    if (outcome == BROWSE_BUILD)
        build_open(app);
    return outcome;
}
