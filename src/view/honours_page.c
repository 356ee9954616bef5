/* The family's roll of honour and its feud, and how they stand. */
#include "household/dynasty.h"
#include "household/honours.h"
#include "household/projects.h"
#include "view/makers.h"

static void add_honour(struct view *view, const struct project_def *def)
{
    struct world *world = view->world;
    const struct project *won = honours_find(world, def);
    struct scope scope = {world, .actor = won ? won->whose : dynasty_current(world)->head};
    const struct requirement *unmet = won ? NULL : requirements_unmet(&def->require, &scope);
    struct text line = {0};

    text_add(&line, won ? "[x] " : "[ ] ");
    phrase_write(def->text, &scope, &line);
    if (won)
        text_addf(&line, " On day %d, %s ", won->until, world_person(world, won->whose)->first);
    else
        text_add(&line, unmet ? " "
                        : honours_won(world, scope.actor) < world->tuning->dynasty.honours_each
                            ? " It is earned, and waits to be entered"
                            : " It is earned, and is left for an heir");
    if (won || unmet)
        phrase_write(unmet ? unmet->reason : def->mark, &scope, &line);
    text_add(&line, ".");
    page_add_hanging(&view->page, won ? COLOUR_GREEN : COLOUR_PLAIN, 4, text_str(&line));
    text_free(&line);
}

static void honours_page(struct view *view, int subject)
{
    struct world *world = view->world;
    struct text about = {0};

    (void)subject;
    if (!view->self)
        return;
    page_add_title(&view->page, "The %s roll of honour", dynasty_current(world)->name);
    phrase_write(world->tuning->dynasty.ambition,
                 &(struct scope){world, .actor = dynasty_current(world)->head}, &about);
    page_add(&view->page, COLOUR_PLAIN, 0, text_str(&about));
    page_add_gap(&view->page);
    EACH (const struct project_def, def, world->tuning->projects)
        if (def->sort == PROJECT_HONOUR)
            add_honour(view, def);
    text_free(&about);
}

static void add_feud(struct view *view)
{
    struct world *world = view->world;
    const struct dynasty *dynasty = dynasty_current(world);
    struct text summary = {0};

    if (!dynasty->feud.enemy || !person_ids_have(world_members(world), dynasty->head))
        return;
    phrase_write(world->tuning->feud.summary,
                 &(struct scope){world, dynasty->head, .other = dynasty->feud.champion}, &summary);
    page_add(&view->page, COLOUR_ORANGE, 0, text_str(&summary));
    text_free(&summary);
}

void honours_page_add_summary(struct view *view)
{
    struct world *world = view->world;
    const int won = honours_won(world, 0), total = honours_total(world);
    struct text next = {0};

    add_feud(view);
    if (!view->self || total == 0)
        return;
    if (!honours_write_next(world, &next))
        text_add(&next, won == total ? "It is complete" : "The next is for an heir to add");
    page_addf(&view->page, COLOUR_YELLOW,
              "The roll of honour has %d of the %d lines that win the freedom of %s. %s.", won,
              total, world->town.name, text_str(&next));
    view_link_to(view_add_key(view, 'r', "The roll of honour", "r roll"), honours_page, 0);
    text_free(&next);
}
