/* Making a will, handing over, and the scene when the family has a new head. */
#include "household/dynasty.h"
#include "household/projects.h"
#include "household/succession.h"
#include "money/business.h"
#include "money/deeds.h"
#include "paper/clippings.h"
#include "paper/compose.h"
#include "person/age.h"
#include "person/kin.h"
#include "view/makers.h"
#include "world/knowledge.h"

enum { DEEDS_SHOWN = 4 };

static void add_heirs(struct view *view, bool children)
{
    const struct world *world = view->world;

    EACH_PTR (const struct bond, bond, view->self->bonds) {
        const struct person *known = world_person(world, bond_other(bond, view->self->id));
        const char *kin = kin_name(world, view->self, known);

        if (person_ids_have(&view->self->children, known->id) != children ||
            !succession_may_inherit(world, view->self, known, NULL))
            continue;
        view_command(view_add(view, view_owner(view, known->id), "%s%s, %s%s",
                              known->id == view->self->heir ? "(now) " : "", kin ? kin : "friend",
                              age_stage(world, known)->name,
                              known->household == view->self->household ? "" : "; would come home"),
                     "will #%d #%d", view->self->id, known->id)
            ->refused = known->id == view->self->heir;
    }
}

void will_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_addf(&view->title, "Whom shall %s leave it all to?", view->self->first);
    text_add(&view->about, "You carry on as the heir. Children who are passed over will mind.");
    add_heirs(view, true);
    add_heirs(view, false);
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has nobody to leave anything to.", view->self->first);
}

/* For an heir. */
static void handover_page(struct view *view, int subject)
{
    view_make_question(view);
    page_addf(&view->page, COLOUR_PLAIN,
              "Shall %s hand the family over to %s today? It cannot be undone.",
              world_person(view->world, dynasty_current(view->world)->head)->first,
              view_owner(view, subject));
    view_command(view_add_key(view, 'y', "Hand it over", "y hand it over"), "handover #%d",
                 subject);
}

static void add_successor(struct view *view, const struct person *head, const struct person *known)
{
    const char *kin = kin_name(view->world, head, known);
    struct view_item *item =
        view_add(view, view_owner(view, known->id), "%s%s, %s%s",
                 known->id == head->heir ? "(named heir) " : "", kin ? kin : "friend",
                 age_stage(view->world, known)->name,
                 known->household == head->household ? "" : "; would come home");

    if (view->viewer.items_only)
        view_command(item, "handover #%d", known->id);
    else
        view_link_to(item, handover_page, known->id);
}

/* Kin first. */
void handover_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct person *head = world_person(world, dynasty_current(world)->head);

    (void)subject;
    if (!succession_may_step_down(world, &view->notice))
        return;
    text_addf(&view->title, "To whom shall %s hand over?", head->first);
    text_addf(&view->about,
              "%s stays on at home%s. The heir is head from today, and any duty falls due. It "
              "cannot be undone.",
              head->first,
              projects_in_hand(world, PROJECT_AIM) ? ", and gives up the life's work" : "");
    for (int friends = 0; friends < 2; friends++) {
        EACH_PTR (const struct bond, bond, head->bonds) {
            const struct person *known = world_person(world, bond_other(bond, head->id));

            if ((kin_name(world, head, known) == NULL) == friends &&
                succession_may_take_over(world, known, NULL))
                add_successor(view, head, known);
        }
    }
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has no younger relation or friend who is of age.",
                  head->first);
}

static void add_life(struct page *page, struct world *world, const struct person *old)
{
    event_ids deeds = clippings_best(world, old, DEEDS_SHOWN, &(event_ids){0}, NULL);
    struct text line = {0};

    page_add_heading(page, COLOUR_CYAN,
                     old->ended ? "What this life was" : "What this life has been");
    if (old->ended)
        phrase_write(world->tuning->dynasty.epitaph,
                     &(struct scope){world, old->id, .event = old->ended}, &line);
    else
        text_addf(&line, "%s has handed over the keys, and kept the good chair.", old->first);
    page_add(page, COLOUR_PLAIN, 0, text_str(&line));
    EACH (const event_id, id, deeds) {
        text_clear(&line);
        compose_sentence(world, chronicle_event(&world->chronicle, *id), &line);
        page_add_hanging(page, COLOUR_PLAIN, 2, text_str(&line));
    }
    text_free(&line);
    VEC_FREE(deeds);
}

static void add_other_homes(const struct world *world, struct text *out)
{
    const struct player *player = world->player;
    const int count = deeds_count(world, player->household) -
                      deeds_held_by(world, player->household, player->home);
    int listed = 0;

    for (home_id home = 1; home <= world->town.homes.count; home++) {
        if (home == player->home || !deeds_held_by(world, player->household, home))
            continue;
        text_add(out, listed ? "" : ". It also owns ");
        text_add_separator(out, listed++, count);
        town_write_address(&world->town, home, out);
    }
}

/* Only the cash is on record, so on a later day the rest is given as it stands. */
static void add_estate(struct view *view, const struct person *old, const struct event *handover)
{
    struct world *world = view->world;
    household_id ours = world->player->household;
    int shops = 0, listed = 0;
    struct text line = {0};
    const bool today = clock_day(handover->time) == clock_day(world->now);

    page_add_heading(&view->page, COLOUR_CYAN, today ? "What it leaves" : "What it left");
    if (handover->amount > 0)
        text_addf(&line, "%s left %s in hand. ", old->first, MONEY(handover->amount));
    text_addf(&line, "%s household has %s ", today ? "The" : "Today the",
              deeds_held_by(world, ours, world->player->home) ? "the deeds of"
              : world_household(world)->tenancy.roofless ? "no roof, and is camping on the field at"
                                                         : "the lease of");
    town_write_address(&world->town, world->player->home, &line);
    add_other_homes(world, &line);
    EACH_BUSINESS (business, &world->town)
        shops += business_is_ours(world, business);
    EACH_BUSINESS (business, &world->town) {
        if (!business_is_ours(world, business))
            continue;
        text_add(&line, listed ? "" : ". It keeps ");
        text_add_separator(&line, listed++, shops);
        text_add(&line, business->name);
    }
    EACH_PTR (const struct object, object, world_home_lot(world)->objects)
        if (object->owner == old->id && object->def->price > 0)
            text_addf(&line, ". %s's %s", old->first, object->def->name);
    page_addf(&view->page, COLOUR_PLAIN, "%s.", text_str(&line));
    EACH (const struct debt, debt, world->town.economy.debts) {
        if (!person_ids_have(world_members(world), debt->borrower))
            continue;
        text_clear(&line);
        debts_write(world, debt, true, &line);
        page_addf(&view->page, COLOUR_RED, "%s: %s.", today ? "Owed" : "Owed today",
                  text_str(&line));
    }
    text_clear(&line);
    if (projects_in_hand(world, PROJECT_TROUBLE))
        projects_write(world, projects_in_hand(world, PROJECT_TROUBLE), &line);
    else
        projects_write_omen(world, &line);
    if (line.length > 0)
        page_add(&view->page, COLOUR_ORANGE, 0, text_str(&line));
    text_free(&line);
}

static void add_aim(struct view *view)
{
    const struct project *aim = projects_in_hand(view->world, PROJECT_AIM);

    if (!aim)
        return;
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN, "What this life is for");
    project_page_add_steps(view, aim);
    view_link_to(view_add_key(view, 'a', "The life's work", "a life's work"), project_page,
                 PROJECT_AIM);
}

void succession_page(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct event *handover =
        chronicle_event(&world->chronicle, dynasty_current(world)->handover);
    struct text line = {0};

    (void)subject;
    if (!handover || !handover->absent) {
        text_add(&view->notice, "the family has had only the one head.");
        return;
    }
    const struct person *old = world_person(world, handover->absent),
                        *heir = world_person(world, handover->people.items[0]);
    const char *kin = kin_name(world, old, heir);
    struct event_list reactions = chronicle_effects(&world->chronicle, handover->id);

    page_add_title(&view->page, "After %s %s", old->first, old->last);
    add_life(&view->page, world, old);
    page_add_gap(&view->page);
    add_estate(view, old, handover);
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN, "Who carries on");
    page_addf(&view->page, COLOUR_PLAIN, "%s %s, %s's %s, %s.", heir->first, heir->last, old->first,
              kin ? kin : "friend",
              !handover->cause        ? "by choice"
              : old->heir == heir->id ? "as the will says"
                                      : "for want of a will");
    EACH (const event_id, id, reactions.ids) {
        if (knowledge_of_player(world, chronicle_event(&world->chronicle, *id)) != INKLING_ALL)
            continue;
        text_clear(&line);
        compose_sentence(world, chronicle_event(&world->chronicle, *id), &line);
        page_add_hanging(&view->page, COLOUR_ORANGE, 2, text_str(&line));
    }
    honours_page_add_summary(view);
    add_aim(view);
    view_link_to(view_add_key(view, 'o', "Open matters", "o open matters"), matters_page, 0)
        ->replaces = true;
    VEC_FREE(reactions.ids);
    text_free(&line);
}
