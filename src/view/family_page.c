/* A dynasty: its tree, its end, and the choice of another household. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "household/dynasty.h"
#include "household/projects.h"
#include "paper/compose.h"
#include "paper/page.h"
#include "paper/tree.h"
#include "person/age.h"
#include "person/kin.h"
#include "store/scores.h"

/* Of the dynasty, living or dead. Their family tree takes in the others. */
static const struct person *youngest_member(const struct world *world)
{
    const struct person *youngest = NULL;

    EACH_UNSEALED (person, &world->town)
        if (person->dynasty == world->player->dynasty &&
            (!youngest || person->born > youngest->born))
            youngest = person;
    return youngest;
}

static void add_last_words(struct page *page, const struct world *world)
{
    enum { LAST_WORDS = 3 };

    for (int i = MAX(0, world->player->messages.count - LAST_WORDS);
         i < world->player->messages.count; i++)
        page_add(page, COLOUR_PLAIN, 0, world->player->messages.items[i].text);
    page_add_gap(page);
}

static void add_last_tree(struct page *page, const struct world *world)
{
    const struct person *youngest = youngest_member(world);

    if (!youngest || youngest->parents.count == 0)
        return;
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "The family");
    tree_add(page, world, youngest, &dynasty_current(world)->forebears);
}

static void add_record(const struct view *view, struct page *page)
{
    struct file_names scores = scores_list(view->viewer.folder);
    struct text record = {0};

    dynasty_write_record(dynasty_current(view->world), &record);
    page_add_title(page, "The light is out");
    page_add_gap(page);
    add_last_words(page, view->world);
    for (char *line = record.data, *end; line && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        page_add(page, COLOUR_PLAIN, 0, line);
    }
    page_add_gap(page);
    page_add(page, COLOUR_GREY, 0, view->world->tuning->dynasty.reckoning);
    add_last_tree(page, view->world);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "All your dynasties");
    EACH_PTR (const char, line, scores.names)
        page_add(page, COLOUR_PLAIN, 0, line);
    file_names_free(&scores);
    text_free(&record);
}

/* What someone is to the last of the dynasty, or null. */
static const char *tie_to(const struct world *world, const struct person *last, person_id id)
{
    return last ? kin_name(world, last, world_person(world, id)) : NULL;
}

static void add_household(struct view *view, const struct world *world,
                          const struct household *household, const struct person *last, bool kin)
{
    struct text detail = {0};
    bool related = false;

    EACH (const person_id, id, household->members)
        related = related || tie_to(world, last, *id);
    if (household->members.count == 0 || related != kin)
        return;
    EACH (const person_id, id, household->members) {
        const struct person *member = world_person(world, *id);

        text_addf(&detail, "%s%s (", detail.length ? ", " : "", member->first);
        if (tie_to(world, last, *id))
            text_addf(&detail, "%s's %s, ", last->first, tie_to(world, last, *id));
        text_addf(&detail, "%s)", age_stage(world, member)->name);
    }
    const struct person *head = world_person(world, household->members.items[0]);

    view_command(view_add(view, head->last, "%s", text_str(&detail)), "switch #%d", head->id);
    text_free(&detail);
}

/* Relations come first. */
static void households_menu(struct view *view, int subject)
{
    const struct world *world = view->world;
    const struct person *last = youngest_member(world);

    (void)subject;
    text_add(&view->title, "Another household to play");
    view->filtered = true;
    for (int pass = 0; pass < 2; pass++)
        EACH (const struct household, household, world->town.households)
            add_household(view, world, household, last, pass == 0);
}

struct deed {
    int day;
    enum colour colour;
    char *text;
};

typedef VEC(struct deed) deed_vec;

/* In the order of their days. */
static void note_deed(deed_vec *deeds, struct deed deed)
{
    VEC_PUSH(*deeds, deed);
    for (int i = deeds->count - 1; i > 0 && deeds->items[i - 1].day > deed.day; i--) {
        deeds->items[i] = deeds->items[i - 1];
        deeds->items[i - 1] = deed;
    }
}

/* Their life's works, and the highlights of any other day. */
static void gather_deeds(struct world *world, const struct person *head, deed_vec *deeds)
{
    struct text line = {0};
    VEC(int) days = {0};

    EACH (const struct project, aim, world->player->projects) {
        if (!projects_is_won(aim) || aim->whose != head->id)
            continue;
        struct scope scope = projects_scope(world, aim);

        text_clear(&line);
        phrase_write(aim->def->mark, &scope, &line);
        note_deed(deeds, (struct deed){aim->until, COLOUR_GREEN,
                                       text_format("%s %s.", head->first, text_str(&line))});
        VEC_PUSH(days, aim->until);
    }
    EACH (const struct clipping, clipping, head->clippings) {
        bool listed = false;

        EACH (const int, day, days)
            listed = listed || *day == clipping->day;
        if (listed || !clipping->kind || !clipping->kind->highlight || !clipping->first)
            continue;
        text_clear(&line);
        compose_sentence(world, chronicle_event(&world->chronicle, clipping->event), &line);
        note_deed(deeds,
                  (struct deed){clipping->day, COLOUR_PLAIN, text_format("%s", text_str(&line))});
    }
    VEC_FREE(days);
    text_free(&line);
}

static void add_life_works(struct view *view)
{
    struct world *world = view->world;
    deed_vec deeds = {0};

    EACH (const person_id, id, dynasty_current(world)->forebears)
        gather_deeds(world, world_person(world, *id), &deeds);
    if (dynasty_current(world)->head)
        gather_deeds(world, world_person(world, dynasty_current(world)->head), &deeds);
    EACH (const struct deed, deed, deeds) {
        page_addf(&view->page, deed->colour, "Day %d: %s", deed->day, deed->text);
        free(deed->text);
    }
    VEC_FREE(deeds);
    const struct project *in_hand = projects_in_hand(world, PROJECT_AIM);

    if (in_hand)
        view_link_to(in_hand->def->founder
                         ? view_add_key(view, 'a', "Something for the town", "a for the town")
                         : view_add_key(view, 'a', "The life's work", "a life's work"),
                     project_page, PROJECT_AIM);
}

/* Every head is on it, whether or not they are kin to whoever is looking. */
static void add_tree(struct view *view)
{
    const struct dynasty *dynasty = dynasty_current(view->world);
    person_ids heads = {0};

    EACH (const person_id, id, dynasty->forebears)
        VEC_PUSH(heads, *id);
    if (dynasty->head && dynasty->head != view->self->id)
        VEC_PUSH(heads, dynasty->head);
    tree_add(&view->page, view->world, view->self, &heads);
    VEC_FREE(heads);
}

void family_page(struct view *view, int subject)
{
    struct page *page = &view->page;

    (void)subject;
    if (!view->self) {
        add_record(view, page);
        view_link_to(view_add_key(view, 'y', "Play another household", "y play another household"),
                     households_menu, 0)
            ->replaces = true;
        return;
    }
    view->each_member = true;
    page_add_title(page, "The %s family: a score of %d so far", dynasty_current(view->world)->name,
                   dynasty_score(view->world));
    honours_page_add_summary(view);
    page_add_gap(page);
    add_tree(view);
    page_add_gap(page);
    page_addf(page, COLOUR_PLAIN, "The head of the family is %s, in its generation %d.",
              view_owner(view, dynasty_current(view->world)->head),
              dynasty_current(view->world)->forebears.count + 1);
    add_life_works(view);
    const struct person *heir = world_person(view->world, view->self->heir);

    if (heir && heir->residency == RESIDENCY_HERE)
        page_addf(page, COLOUR_PLAIN, "%s's will names %s.", view->self->first,
                  view_owner(view, heir->id));
    else if (heir)
        page_addf(page, COLOUR_ORANGE, "%s's will is void, now that %s is gone.", view->self->first,
                  heir->first);
    view_link_to(view_add_key(view, 'w', "Make a will", "w will"), will_menu, 0);
    view_link_to(view_add_key(view, 'd', "Step down for an heir", "d step down"), handover_menu, 0);
    if (dynasty_current(view->world)->handover)
        view_link_to(view_add_key(view, 's', "The last succession", "s succession"),
                     succession_page, 0);
}
