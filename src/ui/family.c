#include "ui/family.h"

#include <stdlib.h>
#include <string.h>

#include "game/dynasty.h"
#include "game/scores.h"
#include "paper/page.h"
#include "paper/tree.h"
#include "person/age.h"
#include "ui/home.h"
#include "ui/menu.h"
#include "ui/pager.h"

static void compose_tree(struct app *app, struct page *page, const void *person)
{
    page_add_title(page, "The %s family: a score of %d so far", dynasty_current(app->world)->name,
                   dynasty_score(app->world));
    page_add_gap(page);
    tree_add(page, app->world, person);
}

void family_tree(struct app *app)
{
    if (app_body(app))
        pager_show_members(app, (struct pager){.compose = compose_tree}, VERB_FAMILY);
    else
        family_mourn(app);
}

/* From the youngest member, whose lines take in the others. */
static void add_last_tree(struct page *page, const struct world *world)
{
    const struct person *youngest = NULL;

    EACH_PTR (const struct person, person, world->town.people)
        if (person->dynasty == world->dynasty && (!youngest || person->born > youngest->born))
            youngest = person;
    if (!youngest || youngest->parents.count == 0)
        return;
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "The family");
    tree_add(page, world, youngest);
}

static void compose_record(struct app *app, struct page *page, const void *unused)
{
    struct file_names scores = scores_list(app->store->folder);
    struct text record = {0};

    (void)unused;
    dynasty_write_record(dynasty_current(app->world), &record);
    page_add_title(page, "The light is out");
    page_add_gap(page);
    for (char *line = record.data, *end; line && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        page_add(page, COLOUR_PLAIN, 0, line);
    }
    add_last_tree(page, app->world);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "All your dynasties");
    EACH_PTR (const char, line, scores.names)
        page_add(page, COLOUR_PLAIN, 0, line);
    file_names_free(&scores);
    text_free(&record);
}

static void choose_household(struct app *app)
{
    const struct world *world = app->world;
    struct menu menu = {
        .title = "Another household to play", .filtered = true, .behind = home_draw};

    EACH (const struct household, household, world->town.households) {
        struct text detail = {0};
        if (household->members.count == 0)
            continue;
        const struct person *head = world_person(world, household->members.items[0]);
        for (int i = 0; i < household->members.count; i++) {
            const struct person *member = world_person(world, household->members.items[i]);
            text_addf(&detail, "%s%s (%s)", i ? ", " : "", member->first,
                      age_stage(world, member)->name);
        }
        menu_add(&menu, head->last, text_take(&detail), false)->value = head->id;
    }
    int chosen = menu_choose(app, &menu);
    if (chosen > 0 && app_command(app, "switch #%d", chosen))
        app->following = true;
}

void family_mourn(struct app *app)
{
    app_touch(app);
    app_save(app); /* which files the record, so that it is in the list */
    if (pager_show(app, (struct pager){compose_record, .hints = "y play another household|",
                                       .keys = "y"}) == 'y')
        choose_household(app);
}
