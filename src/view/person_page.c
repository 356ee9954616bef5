/* The town's people: finding one, reading their life, and what can be done about them. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "command/argument.h"
#include "household/household.h"
#include "paper/compose.h"
#include "paper/history.h"
#include "paper/page.h"
#include "person/age.h"
#include "town/arcs.h"
#include "town/routine.h"
#include "world/knowledge.h"
#include "world/scope.h"

/* Their standing, and any motive about the household whose cause it knows. */
static void add_feelings(struct page *page, struct world *world, const struct person *person)
{
    enum { NOTICEABLE = 8, STRONG = 25 };
    int standing = fixed_round(knowledge_standing(world, person));
    struct text line = {0};

    if (abs(standing) >= NOTICEABLE)
        text_add(&line, standing <= -STRONG ? "In disgrace. "
                        : standing < 0      ? "Under a cloud. "
                        : standing < STRONG ? "Well spoken of. "
                                            : "A pillar of the town. ");
    EACH (const struct motive, motive, person->motives) {
        const struct event *cause = chronicle_event(&world->chronicle, motive->cause);

        if (!person_ids_have(world_members(world), motive->about) || !cause ||
            knowledge_of_player(world, cause) != INKLING_ALL || motive->def->hidden)
            continue;
        phrase_write(motive->def->held, &(struct scope){world, person->id, .other = motive->about},
                     &line);
        text_add(&line, ". ");
    }
    if (line.length > 0)
        page_add(page, COLOUR_ORANGE, 0, text_str(&line));
    text_free(&line);
}

static void add_losses(struct page *page, struct world *world, const struct person *person)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    struct event_list life = chronicle_life(&world->chronicle, person->id);
    struct text line = {0};

    EACH (const event_id, id, life.ids) {
        const struct event *event = chronicle_event(&world->chronicle, *id);

        if (event->people.items[0] != person->id || !knowledge_is_public(world, event) ||
            world->now - event->time >= settings->fades * DAY)
            continue;
        EACH_PTR (const struct event_def, kind, settings->losses) {
            if (kind != event->kind)
                continue;
            text_clear(&line);
            compose_sentence(world, event, &line);
            page_addf(page, COLOUR_ORANGE, "Day %d: %s", clock_day(event->time), text_str(&line));
        }
    }
    text_free(&line);
    VEC_FREE(life.ids);
}

static void add_life(const struct view *view, struct page *page, const struct person *person)
{
    static const char *const regards[] = {[REGARD_NONE] = "",
                                          [REGARD_FOLLOWED] = "Followed in the paper.",
                                          [REGARD_MUTED] = "Muted in the paper."};
    struct world *world = view->world;
    struct text now = {0};

    page_add_title(page, "A life in %s", world->town.name);
    if (person->residency == RESIDENCY_HERE) {
        const struct running_arc *running = arcs_of(world, person);
        enum regard regard = player_regard(world->player, person->id);

        routine_describe(world, person, &now);
        if (running)
            text_addf(&now, ", and caught up in %s", running->arc->name);
        page_addf(page, COLOUR_PLAIN, "%s is now %s.", person->first, text_str(&now));
        if (world_is_rivals(world, person) && world_player_of(world, person->household)->name)
            page_addf(page, COLOUR_CYAN, "Played by %s.",
                      world_player_of(world, person->household)->name);
        means_add(page, world, person);
        add_feelings(page, world, person);
        add_losses(page, world, person);
        if (regard != REGARD_NONE)
            page_addf(page, COLOUR_PLAIN, "%s", regards[regard]);
        if (town_household(&world->town, person->household)->sheltered)
            page_addf(page, COLOUR_PLAIN, "Protected: they do not age.");
        page_add_gap(page);
    }
    history_add_life(page, world, person, false);
    text_free(&now);
}

static void switch_page(struct view *view, int subject)
{
    const struct person *person = world_person(view->world, subject);

    if (!household_can_switch(view->world, person->household, &view->notice))
        return;
    view->way_out = "Enter or Esc no";
    page_addf(&view->page, COLOUR_PLAIN,
              "Play %s's household instead? Yours will be looked after until you switch back: "
              "it will keep its house, its jobs and its money, and nobody in it will age.",
              person->first);
    view_command(view_add_key(view, 'y', view_string(view, "Play %s's household", person->first),
                              "y switch"),
                 "switch #%d", subject);
}

void person_page(struct view *view, int subject)
{
    const struct person *person = world_person(view->world, subject);
    bool followed = player_regard(view->world->player, person->id) == REGARD_FOLLOWED,
         muted = player_regard(view->world->player, person->id) == REGARD_MUTED;

    text_addf(&view->title, "%s %s", person->first, person->last);
    if (!view->viewer.items_only)
        add_life(view, &view->page, person);
    if (person->residency != RESIDENCY_HERE || world_is_ours(view->world, person))
        return;
    bool sheltered = town_household(&view->world->town, person->household)->sheltered;

    if (view->self) {
        view_link_to(view_add_key(view, 'a', "Make a move", "a act"), moves_menu, subject);
        go_menu_add_trip(view, "Go and see them", NULL, person);
        VEC_LAST(view->items).key = 'v';
        VEC_LAST(view->items).hint = "v visit";
    }
    view_command(view_add_key(view, 'f',
                              followed ? "Stop following them" : "Follow them in the paper",
                              "f follow"),
                 "%s #%d", followed ? "unfollow" : "follow", subject)
        ->stays = true;
    view_command(
        view_add_key(view, 'm', muted ? "Stop muting them" : "Mute them in the paper", "m mute"),
        "%s #%d", muted ? "unfollow" : "mute", subject)
        ->stays = true;
    view_command(view_add_key(view, 'p',
                              sheltered ? "Stop protecting them" : "Protect their household",
                              "p protect"),
                 "protect %s #%d", sheltered ? "off" : "on", subject)
        ->stays = true;
    if (view->self && world_is_rivals(view->world, person))
        view_link_to(view_add_key(view, 'd', "Deal with their player", "d deal"), deal_menu,
                     subject);
    else if (!view->world->shared)
        view_link_to(view_add_key(view, 's', "Play their household", "s switch"), switch_page,
                     subject);
}

static void add_person(struct view *view, const struct person *person)
{
    struct text detail = {0};

    if (person->residency == RESIDENCY_HERE) {
        text_addf(&detail, "%-12s", age_stage(view->world, person)->name);
        routine_describe(view->world, person, &detail);
    } else {
        text_add(&detail, person->residency == RESIDENCY_DEAD ? "died" : "left town");
    }
    struct view_item *item = view_add(view, view_string(view, "%s %s", person->first, person->last),
                                      "%s", text_str(&detail));

    view_link_to(item, person_page, person->id)->colour =
        person->residency == RESIDENCY_HERE ? COLOUR_CYAN : COLOUR_GREY;
    text_free(&detail);
}

static int residents_by_name(const void *left, const void *right)
{
    const struct person *a = *(const struct person *const *)left,
                        *b = *(const struct person *const *)right;
    int order = ORDER(a->residency != RESIDENCY_HERE, b->residency != RESIDENCY_HERE);

    order = order ? order : strcmp(a->first, b->first);
    order = order ? order : strcmp(a->last, b->last);
    return order ? order : ORDER(a->id, b->id);
}

void directory_menu(struct view *view, int subject)
{
    VEC(const struct person *) everyone = {0};

    (void)subject;
    text_add(&view->title, "Directory: the residents, then the dead and departed");
    view->filtered = true;
    for (person_id id = 1; id <= view->world->town.people.count; id++)
        VEC_PUSH(everyone, world_person(view->world, id));
    VEC_SORT(everyone, residents_by_name);
    EACH_PTR (const struct person, person, everyone)
        add_person(view, person);
    VEC_FREE(everyone);
}

void who_page(struct view *view, int subject)
{
    const char *name = view->viewer.words;

    (void)subject;
    if (name && *name) {
        const struct person *person =
            argument_resident(&(struct request){view->world, .why = &view->notice}, name);

        if (person)
            person_page(view, person->id);
        return;
    }
    if (!view->self)
        return;
    text_addf(&view->title, "The people %s knows", view->self->first);
    EACH_PTR (const struct bond, bond, view->self->bonds)
        add_person(view, world_person(view->world, bond_other(bond, view->self->id)));
}

void home_menu(struct view *view, int subject)
{
    const struct town *town = &view->world->town;

    town_write_address(town, subject, &view->title);
    text_addf(&view->about, "Owned by %s.", view_owner(view, town_home(town, subject)->owner));
    EACH (const person_id, id, town_household(town, town_home(town, subject)->household)->members)
        add_person(view, world_person(view->world, *id));
}

void place_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct place_def *place = &world->tuning->places.items[subject];
    const struct business *business = town_business_at(&world->town, place);

    text_add(&view->title, town_place_name(&world->town, place));
    text_add(&view->about, place->about ? place->about : "");
    if (view->self)
        go_menu_add_trip(view, "Go there", place, NULL);
    if (business)
        view_link_to(
            view_add(view, "The business", "owned by %s", view_owner(view, business->owner)),
            business_page, town_business_id(&world->town, business));
    else if (town_is_shut(&world->town, place))
        view_link_to(view_add(view, "Open a business", "these premises are free"), found_menu, 0);
    EACH_PTR (const struct person, person, world->town.residents)
        if (routine_finds_at(world, person, place))
            add_person(view, person);
}

/* The map, for those who cannot see one. */
void town_menu(struct view *view, int subject)
{
    const struct town *town = &view->world->town;

    (void)subject;
    text_addf(&view->title, "%s, pop. %d", town->name, town->population);
    view->filtered = true;
    view_link_to(view_add(view, "The people", "those that are known; who and a name finds anyone"),
                 who_page, 0)
        ->group = "Lists";
    view_link_to(view_add(view, "The town in figures", "%s", ""), figures_page, 0)->group = "Lists";
    EACH (const struct site, site, town->sites)
        if (!town_is_shut(town, site->def))
            view_link_to(view_add(view, town_place_name(town, site->def), "%s",
                                  town->streets.items[site->street]),
                         place_menu, site->def->sym.index)
                ->group = town->streets.items[site->street];
}

void person_page_add_namesakes(struct page *page, struct world *world, const person_ids *people)
{
    EACH (const person_id, id, *people) {
        struct text line = {0};

        text_addf(&line, "#%-6d", *id);
        history_write_person(world, world_person(world, *id), &line);
        page_add_hanging(page, COLOUR_PLAIN, 7, text_str(&line));
        text_free(&line);
    }
}
