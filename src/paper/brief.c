#include "paper/brief.h"

#include "world/knowledge.h"
#include "world/prose.h"

enum { LINKS_MAX = 10, STILL_FRESH_DAYS = 6 };

/* What goes in the register, such as a wedding, may happen to anyone at any time. */
static bool is_set_piece(const struct event *event)
{
    return event->arc && !event->kind->heading;
}

/* Of a kind of chapter, or with a person, of its having been theirs. */
static int fingerprint_of(const struct event *event, person_id whose)
{
    return (int)((event->kind->sym.stream * 17 + (uint64_t)whose * 2654435761U) & INT32_MAX);
}

bool brief_is_worn(const struct world *world, const struct event *event)
{
    return is_set_piece(event) && prose_last_printed(&world->chronicle, fingerprint_of(event, 0)) &&
           !prose_last_printed(&world->chronicle, fingerprint_of(event, event->people.items[0]));
}

bool brief_is_good_turn(const struct event *event)
{
    return event->move && event->reasons.motive && event->reasons.motive->warm;
}

/* Or 0, if it belongs to none. */
static int fingerprint_of_strand(const struct event *event)
{
    return is_set_piece(event)         ? (int)(event->arc->sym.stream * 23 & INT32_MAX)
           : brief_is_good_turn(event) ? text_fingerprint("a good turn")
                                       : 0;
}

int brief_strand_last_told(const struct world *world, const struct event *event)
{
    const int fingerprint = fingerprint_of_strand(event);

    return fingerprint ? prose_last_printed(&world->chronicle, fingerprint) : 0;
}

void brief_note_strand(struct world *world, const struct event *event)
{
    const int fingerprint = fingerprint_of_strand(event);

    if (fingerprint)
        prose_note_printed(world, fingerprint, world->tuning->paper.stale_arc);
}

bool brief_is_superseded(const struct world *world, const struct event *event)
{
    const struct chronicle *chronicle = &world->chronicle;

    if (event->kind != world->tuning->council.co_opted)
        return false;
    for (event_id id = event->id + 1; id <= chronicle_last(chronicle); id++)
        if (chronicle_event(chronicle, id)->kind == world->tuning->council.election)
            return true;
    return false;
}

void brief_note_chapters(struct world *world, const event_ids *events)
{
    EACH (const event_id, id, *events) {
        const struct event *event = chronicle_event(&world->chronicle, *id);

        if (!is_set_piece(event) ||
            prose_last_printed(&world->chronicle, fingerprint_of(event, event->people.items[0])))
            continue;
        prose_note_printed(world, fingerprint_of(event, 0), 0);
        prose_note_printed(world, fingerprint_of(event, event->people.items[0]), 0);
    }
}

/* The same thing between the same people, on another day, reads as one event with two dates. */
static bool is_like(const struct world *world, const struct event *event, event_id id)
{
    const struct event *other = chronicle_event(&world->chronicle, id);

    return other && other->kind == event->kind && other->people.items[0] == event->people.items[0];
}

static bool is_worth_telling(const struct world *world, const struct brief *brief,
                             const struct event *event)
{
    return knowledge_is_public(world, event) && event->kind->clause && !event->kind->incidental &&
           !event->kind->formality && event->id != brief->event->topic &&
           !is_like(world, event, brief->angle.then) &&
           !is_like(world, event, brief->angle.earlier) &&
           event->kind != world->tuning->plots.forgotten;
}

static bool has_the_same_people(const struct event *early, const struct event *late)
{
    for (int i = 0; i < MIN(late->people.count, 2); i++)
        if (!chronicle_involves(early, late->people.items[i]))
            return false;
    return true;
}

bool brief_is_offence(const struct event *event)
{
    return event->arc && event->kind->matter && event->kind != event->arc->first &&
           event->arc->first->next.count > 1 && !event->arc->first->clause;
}

/* After the last chapter has been given as the cause, one from the same week only says it again. */
static bool repeats_the_cause(const struct world *world, const struct brief *brief,
                              const struct event *origin)
{
    const struct event *cause = chronicle_event(&world->chronicle, brief->cause);

    return cause && (origin->kind == cause->kind ||
                     (origin->arc && origin->arc == cause->arc && !brief_is_offence(origin) &&
                      clock_day(brief->event->time) - clock_day(origin->time) <= STILL_FRESH_DAYS));
}

/* The same arc may have run between the same people before. */
static bool opens_a_run(const struct event *link, const struct event *cause)
{
    return link->arc && link->arc->pass &&
           (link->arc != cause->arc ||
            clock_day(link->time) - clock_day(cause->time) > 2 * STILL_FRESH_DAYS);
}

/*
 * An arc that a pass began only came after what went before it, so the trail stops there. A move
 * goes back to what began its motive, and no further.
 */
static event_id origin_of(const struct world *world, const struct brief *brief)
{
    const struct event *link = brief->event, *root = chronicle_event(&world->chronicle, link->root);
    event_id origin = 0;

    if (is_worth_telling(world, brief, root) && root->id != brief->cause &&
        !repeats_the_cause(world, brief, root))
        return root->id;
    if (link->reasons.motive && brief->cause)
        return 0;
    for (int i = 0; i < LINKS_MAX; i++) {
        const struct event *cause = chronicle_event(&world->chronicle, link->cause);

        if (!knowledge_is_public(world, cause) || cause->kind->incidental ||
            cause->kind->of_a_child || opens_a_run(link, cause))
            break;
        if (cause->id != brief->cause && cause->time < brief->event->time &&
            cause->kind != brief->event->kind && is_worth_telling(world, brief, cause) &&
            has_the_same_people(cause, brief->event) && !repeats_the_cause(world, brief, cause))
            origin = cause->id;
        link = cause;
    }
    return origin;
}

/* What last passed between two people is no reason for a new arc, unless it has only just passed.
 */
bool brief_cause_explains_itself(const struct world *world, const struct brief *brief)
{
    const struct event *event = brief->event,
                       *cause = chronicle_event(&world->chronicle, brief->cause);

    if (!cause || !event->arc || !event->arc->pass)
        return cause != NULL;
    if (event->arc == cause->arc && event->kind != event->arc->first)
        return true;
    return has_the_same_people(cause, event) &&
           clock_day(event->time) - clock_day(cause->time) <= STILL_FRESH_DAYS;
}

/* A later chapter of a quarrel means little to a reader who has not been told of the offence. */
static event_id offence_of(const struct world *world, const struct brief *brief)
{
    const struct event *origin = chronicle_event(&world->chronicle, origin_of(world, brief));

    return origin && brief_is_offence(origin) && origin->arc == brief->event->arc &&
                   brief->section != SECTION_CONTINUING
               ? origin->id
               : 0;
}

static bool stands_alone(struct world *world, const struct brief *brief)
{
    struct scope scope = scope_of_event(world, brief->event);

    EACH_PTR (const struct story_def, shape, brief->event->kind->shapes)
        if (shape->no_cause && shape->column == brief->column && expr_holds(shape->when, &scope) &&
            expr_holds(shape->no_cause, &scope))
            return true;
    return false;
}

void brief_research(struct world *world, struct brief *brief)
{
    const struct event *cause = chronicle_event(&world->chronicle, brief->event->cause);

    brief->cause = brief->origin = 0;
    if (brief->length == LENGTH_BARE) {
        brief->angle = (struct angle){0};
        return;
    }
    if (stands_alone(world, brief))
        return;
    if (is_worth_telling(world, brief, cause) &&
        !(brief->event->kind->owed && brief->event->deed && brief->section == SECTION_COLUMN))
        brief->cause = cause->id;
    if (brief->column)
        return;
    /* A pattern looks back already, and two accounts of how it began would be at odds. */
    if (!brief->angle.pattern && (brief->length == LENGTH_FULL || !brief->cause))
        brief->origin = origin_of(world, brief);
    else if (!brief->angle.earlier)
        brief->origin = offence_of(world, brief);
    /* A jilting and the parting that it records are one event to a reader. */
    if (brief->cause && brief->origin && cause->kind->restates && cause->cause == brief->origin &&
        cause->time == chronicle_event(&world->chronicle, brief->origin)->time)
        brief->cause = 0;
}

bool brief_has_a_worn_past(struct world *world, struct brief brief)
{
    brief_research(world, &brief);

    const event_id past[] = {brief.cause, brief.origin};

    for (int i = 0; i < COUNT_OF(past); i++)
        if (past[i] && brief_is_worn(world, chronicle_event(&world->chronicle, past[i])))
            return true;
    return false;
}

event_ids brief_events(const struct world *world, const struct brief *brief)
{
    const struct event *topic = chronicle_event(&world->chronicle, brief->event->topic);
    const event_id all[] = {
        brief->event->id, brief->cause,      knowledge_is_public(world, topic) ? topic->id : 0,
        brief->origin,    brief->angle.then, brief->angle.earlier,
        brief->promised};
    event_ids events = {0};

    for (int i = 0; i < COUNT_OF(all); i++)
        if (all[i])
            person_ids_add(&events, all[i]);
    return events;
}
