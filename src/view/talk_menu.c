/* The menus of who to talk to and what to say, with a hint of how each would go. */
#include "view/makers.h"

#include <stdlib.h>

#include "act/approach.h"
#include "household/travel.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/mood.h"
#include "person/rapport.h"
#include "person/skills.h"
#include "social/social.h"
#include "town/passers_by.h"

enum { ODDS_WIDTH = 8 };

/* From the marks on the bar, so that one bar always has one word. */
static const char *odds_word(int well, int badly)
{
    if (badly > ODDS_WIDTH / 2)
        return "hopeless";
    if (badly > 1)
        return badly > well ? "risky" : "chancy";
    if (well == ODDS_WIDTH)
        return "certain";
    return well > ODDS_WIDTH / 2 ? "a good bet" : "safe";
}

/* "++++...- safe". Returns the chance that it goes well. */
static fixed write_odds(struct world *world, const struct body *body, struct order order,
                        struct text *out)
{
    struct scope scope = social_scope(world, order.social, body->id, order.other);
    fixed odds[WENT_COUNT];

    social_odds(&scope, odds);
    int well = fixed_round(odds[WENT_WELL] * ODDS_WIDTH),
        badly = fixed_round(odds[WENT_BADLY] * ODDS_WIDTH);

    for (int i = 0; i < ODDS_WIDTH; i++) {
        if (i < well)
            text_add(out, "+");
        else
            text_add(out, i < ODDS_WIDTH - badly ? "." : "-");
    }
    text_addf(out, " %s",
              odds[WENT_FLAT] > FIXED_ONE / 2 ? "said too often" : odds_word(well, badly));
    return odds[WENT_WELL];
}

/* What would open something that is hidden. False if that is not to be told. */
static bool write_opening(const struct view *view, struct order order, struct text *out)
{
    struct world *world = view->world;
    const struct social_def *social = order.social;
    const struct person *them = world_person(world, order.other);
    struct scope scope = social_scope(world, social, view->self->id, order.other);
    const struct requirement *unmet = requirements_unmet(&social->require, &scope);

    if (age_stage(world, them) < world->tuning->household.able ||
        (social->manner->romantic &&
         !(age_stage(world, view->self)->grown && age_stage(world, them)->grown)))
        return false;
    if (social->manner->romantic && !kin_allows_romance(world, view->self, them, out))
        return true;
    if (!unmet || unmet->reason)
        return skills_short_of(view->self, &social->skill, out) > 0;
    text_add(out, social->opens ? social->opens : "");
    return social->opens != NULL;
}

static void offer_unlisted(struct view *view, struct order order)
{
    struct text why = {0};

    if (write_opening(view, order, &why)) {
        struct view_item *item = view_add(view, order_label(order), "%-12s%s",
                                          order.social->manner->name, text_str(&why));

        item->refused = item->unlisted = true;
    }
    text_free(&why);
}

static void offer(struct view *view, struct order order)
{
    const struct manner_def *manner = order.social ? order.social->manner : NULL;
    struct view_item *item = actions_menu_add(view, order_label(order), order);
    struct text detail = {0};

    if (!item && manner && view->viewer.keyed)
        offer_unlisted(view, order);
    if (!item)
        return;
    text_addf(&detail, "%-12s", manner ? manner->name : "");
    if (item->refused)
        text_add(&detail, item->detail);
    else if (manner)
        item->odds = write_odds(view->world, view_body(view), order, &detail);
    else
        clock_write_span(&detail, order.action->length);
    free(item->detail);
    item->detail = text_take(&detail);
    item->colour = manner ? manner->colour : COLOUR_PLAIN;
    item->group = manner ? manner->name : "Other";
}

static void offer_socials(struct view *view, person_id other)
{
    const struct tuning *tuning = view->world->tuning;

    EACH (const struct manner_def, manner, tuning->manners)
        EACH (const struct social_def, social, tuning->socials)
            if (social->manner == manner)
                offer(view,
                      (struct order){tuning->talk.approach, .other = other, .social = social});
}

static void write_title(struct view *view, const struct body *other)
{
    const struct bond *bond = bond_between(&view->world->town, view->self->id, other->id);
    const struct air_def *air = rapport_air(view->world, bond);

    text_addf(&view->title, "%s to %s, who is %s", view->self->first,
              world_person(view->world, other->id)->first, mood_name(other));
    if (bond && bond->together && air)
        text_addf(&view->title, ". The air is %s", air->name);
}

/* Too young to converse, and so there to be looked after. */
static bool is_small(const struct world *world, const struct body *body)
{
    return body->stage < world->tuning->household.able && !body_out(body);
}

static bool can_be_addressed(const struct view *view, struct body *other, struct text *why)
{
    return approach_together(view_body(view), other) || is_small(view->world, other) ||
           approach_available(view->world, other, why);
}

void socials_menu(struct view *view, int subject)
{
    const struct tuning *tuning = view->world->tuning;
    struct body *other = world_body(view->world, subject);

    if (!view->self || !other)
        return;
    if (!can_be_addressed(view, other, &view->notice)) {
        text_add(&view->notice, ".");
        return;
    }
    bool met = approach_together(view_body(view), other) || other->stage < tuning->household.able;

    write_title(view, other);
    view->filtered = true;
    view->concerns = subject;
    view->legend = "+ goes well  . passes off  - goes badly";
    /* By priority, so that answering the door comes first and saying goodbye last. */
    for (int priority = PRIORITY_MAX; priority > 0; priority--) {
        EACH (const struct action_def, action, tuning->actions)
            if (action->target == TARGET_PERSON && action->priority == priority &&
                !(action == tuning->talk.approach && met))
                offer(view, (struct order){action, .other = other->id});
        if (priority == tuning->talk.approach->priority)
            offer_socials(view, other->id);
    }
    if (!world_is_ours(view->world, world_person(view->world, subject)))
        view_link_to(view_add(view, "Bring something up", "a secret, a favour, or somebody else"),
                     moves_menu, subject);
    if (!view->viewer.keyed && met)
        view_command(view_add(view, "Ask a question", "about a person, an event or themselves"),
                     "ask #%d #%d", view->self->id, subject)
            ->prompt = mem_strdup("The question is: ");
    if (view->world->scene->bodies.count > 2)
        view_link_to(view_add_key(view, '\t', "Someone else", "Tab someone else"), talk_people_menu,
                     0);
}

/* In full, unless the lot is there to be seen and nobody else on it is called the same. */
static const char *name_for_list(struct view *view, const struct person *person)
{
    bool full = !view->viewer.keyed;

    EACH_PTR (const struct body, body, view->world->scene->bodies)
        full = full || (body->id != person->id &&
                        strcmp(world_person(view->world, body->id)->first, person->first) == 0);
    return full ? view_owner(view, person->id) : person->first;
}

static void add_person(struct view *view, struct body *other)
{
    const struct world *world = view->world;
    const struct person *them = world_person(world, other->id);
    const struct bond *bond = bond_between(&world->town, view->self->id, them->id);
    const char *kin = kin_name(world, view->self, them);
    struct text detail = {0};
    bool refused = !can_be_addressed(view, other, &detail);

    if (!refused && bond)
        text_addf(&detail, "%s%sfriendship %d", kin ? kin : "", kin ? ", " : "",
                  fixed_round(bonds_level(world, bond, TRACK_FRIENDSHIP)));
    else if (!refused)
        text_add(&detail, "a stranger");
    struct view_item *item = view_add(view, name_for_list(view, them), "%s%s", text_str(&detail),
                                      other->visit == VISIT_KNOCKING ? ", at the door" : "");

    view_link_to(item, socials_menu, other->id);
    item->refused = refused;
    text_free(&detail);
}

static void add_passers_by(struct view *view)
{
    walker_vec walkers = street_walkers(view->world);

    EACH (const struct walker, walker, walkers)
        if (travel_can_greet(view->world, walker->person, NULL))
            view_command(
                view_add(view, name_for_list(view, walker->person), "passing by: say hello"),
                "greet #%d #%d", view->self->id, walker->person->id);
    VEC_FREE(walkers);
}

/* Guests come first. */
void talk_people_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_add(&view->title, "Talk to");
    for (int pass = 0; pass < 2; pass++)
        EACH_PTR (struct body, other, view->world->scene->bodies)
            if (other != view_body(view) && (other->visit == VISIT_NONE) == pass)
                add_person(view, other);
    add_passers_by(view);
    if (view->items.count == 0)
        text_addf(&view->notice, "there is nobody here to talk to. Press %s to ring someone.",
                  view_key(view, "phone"));
}

person_id talk_menu_partner(const struct world *world, struct body *body)
{
    const struct task *talking = task_talking(body);

    EACH_PTR (const struct body, caller, world->scene->bodies)
        if (caller->visit == VISIT_KNOCKING)
            return caller->id;
    if (talking && task_circle_size(world, talking->conversation) == 2)
        return approach_partner(world, body)->id;
    return world->scene->bodies.count == 2
               ? world->scene->bodies.items[world->scene->bodies.items[0] == body]->id
               : 0;
}

void talk_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    person_id partner = talk_menu_partner(view->world, view_body(view));

    if (body_away(view_body(view)))
        text_addf(&view->notice, "%s is out.", view->self->first);
    else
        (partner ? socials_menu : talk_people_menu)(view, partner);
}

void listeners_menu(struct view *view, int subject)
{
    talk_people_menu(view, subject);
    EACH (struct view_item, item, view->items) {
        item->refused = item->refused || item->command;
        item->value = item->link.subject;
        item->link.make = NULL;
    }
}

void model_menu(struct view *view, int subject)
{
    const struct person *resident = world_person(view->world, subject);
    bool ours = world_is_ours(view->world, resident);

    text_add(&view->title, resident->first);
    view_add(view, "Say something", "in your own words");
    view_add(view, "Ask what they are doing", "and why");
    view_add(view, "Let them choose a want", "for the household")->refused = !ours;
    view_add(view, "Let them change their week", "for townspeople")->refused = ours;
    for (int i = 0; i < view->items.count; i++)
        view->items.items[i].value = i;
}
