#include "ui/hints.h"

#include <stdlib.h>

#include "game/game.h"
#include "person/age.h"
#include "person/needs.h"

static char *path_of(const struct app *app)
{
    return text_format("%s/hints", app->store->folder);
}

static bool is_new(struct app *app, const struct body *body)
{
    (void)body;
    return app->world->now - app->world->began < HOUR;
}

static bool is_needy(struct app *app, const struct body *body)
{
    EACH (const struct need, need, body->needs)
        if (!need->def->hidden && need_level(app->world, body, need->def) < FIXED(-40))
            return true;
    return false;
}

static bool has_company(struct app *app, const struct body *body)
{
    (void)body;
    return app->world->gathering.def && app->world->gathering.stage == VISIT_INSIDE;
}

static bool is_jobless(struct app *app, const struct body *body)
{
    return body->stage->grown && !world_person(app->world, body->id)->job.career &&
           app->world->now - app->world->began > 5 * HOUR;
}

static bool is_quiet(struct app *app, const struct body *body)
{
    return body_asleep(body) && game_is_quiet(app->world);
}

static bool has_paper(struct app *app, const struct body *body)
{
    (void)body;
    return chronicle_latest(&app->world->chronicle) > MAX(app->read_up_to, 1);
}

static bool is_moody(struct app *app, const struct body *body)
{
    (void)app;
    return body->mood->polarity == POLARITY_NEGATIVE;
}

static bool has_points(struct app *app, const struct body *body)
{
    return world_person(app->world, body->id)->hopes.satisfaction >= 150;
}

/* Everyone is past young adulthood. */
static bool is_heirless(struct app *app, const struct body *body)
{
    const struct world *world = app->world;

    (void)body;
    EACH (const person_id, id, *world_household(world))
        if (world->now - world_person(world, *id)->born <
            age_of_stage(world, world->tuning->stages.count - 2))
            return false;
    return true;
}

static bool is_flush(struct app *app, const struct body *body)
{
    (void)body;
    return !world_is_away(app->world) &&
           (app->world->funds >= 3000 || app->world->lot.rooms.count == 0);
}

static bool is_settled(struct app *app, const struct body *body)
{
    return app->world->now > 2 * DAY && !body_asleep(body) && !body_out(body) &&
           !clock_is_dark(app->world->tuning, app->world->now);
}

static bool has_a_baby(struct app *app, const struct body *body)
{
    (void)body;
    EACH (const person_id, id, *world_household(app->world))
        if (world_person(app->world, *id)->born > MAX(app->world->began, app->world->now - DAY))
            return true;
    return false;
}

static bool is_in_a_routine(struct app *app, const struct body *body)
{
    return app->world->now > 3 * DAY && body_away(body);
}

/* A file keeps a bit for each, so add new ones at the end. */
static const struct hint {
    bool (*applies)(struct app *app, const struct body *body);
    const char *before;
    enum verb verb;
    const char *after;
} hints[] = {
    {is_new, "they look after themselves. Press ", VERB_GOALS, " to see what they want."},
    {is_needy, "a bar is running low. Press ", VERB_ACTIONS, ": what would help most comes first."},
    {has_company, "press ", VERB_TALK,
     " to talk. \"Get to know them\" is the way to make a friend."},
    {is_jobless, "there are bills every week. Press ", VERB_WORK, " to see who is hiring."},
    {is_quiet, "everyone is asleep or out. Press ", VERB_SKIP, " to skip ahead."},
    {has_paper, "the paper has come. Press ", VERB_PAPER, " to read what the town has been up to."},
    {is_moody, "press ", VERB_CHARACTER,
     " to see where that mood came from, and how long it will last."},
    {has_points, "wishes have earned some satisfaction. Press ", VERB_GOALS,
     " to spend it on a reward."},
    {is_flush, "press ", VERB_BUILD, " to build, and to buy things. u takes back a mistake."},
    {is_settled, "press ", VERB_GO, " to go out: the cafe, the park, or a neighbour's."},
    {is_heirless, "the family ends with its last member. Press ", VERB_PHONE,
     " to adopt, or try for a baby."},
    {has_a_baby, "press ", VERB_CHARACTER, ", Tab to the baby, and n to choose another name."},
    {is_in_a_routine, "press ", VERB_MORNING,
     " to skip to the next morning. It stops for any decision."},
};

static void write_urgent(const struct app *app, struct text *out)
{
    const struct world *world = app->world;

    EACH (const person_id, id, *world_household(world)) {
        const struct person *person = world_person(world, *id);
        if (person->question.def)
            text_addf(out, " %s has a decision to make (%c).", person->first,
                      app->config->keys[VERB_WORK]);
        EACH (const struct need, need, person->body->needs)
            if (need->distressed)
                text_addf(out, " %s's %s is very low.", person->first, need->def->name);
    }
    if (world->owed > 0)
        text_addf(out, " Bills of $%d are unpaid.", world->owed);
}

void hints_open(struct app *app)
{
    const struct chronicle *chronicle = &app->world->chronicle;
    char *path = path_of(app);
    struct text text = {0};
    int unread = chronicle_latest(chronicle) - app->read_up_to;

    app->hinted = file_read(path, 32, &text) ? (uint32_t)strtoul(text_str(&text), NULL, 10) : 0;
    text_clear(&text);
    write_urgent(app, &text);
    if (unread > 0 && chronicle->editions.count > 1)
        text_addf(&text, " %d unread (%c): %s", unread, app->config->keys[VERB_PAPER],
                  VEC_LAST(chronicle->editions).stories.items[0].heading);
    if (app->term.guessed)
        app_notice(app,
                   "this terminal's type is unknown here, so it is being treated as an xterm.");
    else if (text.length > 0)
        app_notice(app, "%s", text.data + 1);
    text_free(&text);
    free(path);
}

void hints_consider(struct app *app)
{
    const struct body *body = app_body(app);

    for (int i = 0; i < COUNT_OF(hints) && body && app->config->hints && app->notice.length == 0;
         i++) {
        if (app->hinted >> i & 1 || !hints[i].applies(app, body))
            continue;
        char *path = path_of(app);
        struct text shown = {0};
        app->hinted |= UINT32_C(1) << i;
        app_notice(app, "%s%c%s", hints[i].before, app->config->keys[hints[i].verb],
                   hints[i].after);
        text_addf(&shown, "%u\n", (unsigned)app->hinted);
        file_replace(path, &shown, NULL);
        text_free(&shown);
        free(path);
    }
}
