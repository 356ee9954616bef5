#include "ui/hints.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "world/scope.h"

enum { HINTED_BYTES_MAX = 1 << 16 };

/* One idea at a time. */
#define HINT_GAP (3 * HOUR)

static char *path_of(const struct app *app)
{
    return text_format("%s/hints", app->options.own_folder);
}

static void write_urgent(const struct app *app, struct text *out)
{
    const struct world *world = app->world;

    EACH (const person_id, id, *world_members(world)) {
        const struct person *person = world_person(world, *id);
        if (person->question.def)
            text_addf(out, " %s has a decision to make (%s).", person->first, app_key(app, "work"));
        EACH (const struct need, need, scene_body(player_scene_of(world->player, *id), *id)->needs)
            if (need->distressed)
                text_addf(out, " %s's %s is very low.", person->first, need->def->name);
    }
    if (world_household(world)->owed > 0)
        text_addf(out, " Bills of $%d are unpaid.", world_household(world)->owed);
}

static bool was_shown(const struct app *app, const struct hint_def *hint)
{
    char *line = text_format("\n%s\n", hint->sym.id);
    bool shown = strstr(text_str(&app->hinted), line) != NULL;

    free(line);
    return shown;
}

void hints_read(struct app *app)
{
    char *path = path_of(app);

    text_add(&app->hinted, "\n");
    file_read(path, HINTED_BYTES_MAX, &app->hinted);
    EACH (const struct hint_def, hint, app->tuning->hints)
        app->newcomer |= app->config->hints && hint->unveils && !was_shown(app, hint);
    free(path);
}

void hints_open(struct app *app)
{
    const struct chronicle *chronicle = &app->world->chronicle;
    struct text text = {0};
    int unread = chronicle_latest(chronicle) - app->read_up_to;

    app->opening_messages = app->world->player->messages_ever;
    write_urgent(app, &text);
    if (unread > 0 && chronicle->editions.count > 1)
        text_addf(&text, " %d unread (%s): %s", unread, app_key(app, "paper"),
                  VEC_LAST(chronicle->editions).stories.items[0].heading);
    if (app->term.guessed)
        app_notice(app,
                   "this terminal's type is unknown here, so it is being treated as an xterm.");
    else if (text.length > 0)
        app_notice(app, "%s", text.data + 1);
    text_free(&text);
}

static void show(struct app *app, const struct hint_def *hint, const struct scope *scope)
{
    char *path = path_of(app);

    app->next_hint = app->world->now + (hint->leads_on ? 0 : HINT_GAP);
    app->newcomer &= !hint->unveils;
    phrase_write(hint->text, scope, &app->notice);
    keymap_fill_in(&app->config->keys, &app->notice);
    text_addf(&app->hinted, "%s\n", hint->sym.id);
    if (!file_make_folder(app->options.own_folder) ||
        !file_replace(path, &(struct text){app->hinted.data + 1, app->hinted.length - 1, 0}, NULL))
        text_addf(&app->notice, " (This hint will come again: %s.)", strerror(errno));
    free(path);
}

void hints_consider(struct app *app)
{
    if (!app_body(app) || !app->config->hints || app->world->now < app->next_hint)
        return;
    struct scope scope = scope_of(app->world, app->selected);

    EACH (const struct hint_def, hint, app->world->tuning->hints)
        if (app->notice.length == 0 && expr_holds(hint->when, &scope) && !was_shown(app, hint))
            show(app, hint, &scope);
}

void hints_note_screen(struct app *app, const char *name)
{
    static const char *const first_day[] = {"work", "morning", "paper", "help", "quit"};
    bool usual = false;

    for (int i = 0; i < COUNT_OF(first_day); i++)
        usual |= strcmp(name, first_day[i]) == 0;
    app->exploring |= !usual;
}
