#include "paper/promises.h"

#include "paper/compose.h"
#include "paper/introduce.h"
#include "world/prose.h"

enum { PATIENCE_DAYS = 2, LINKS_MAX = 3 };

void promises_make(struct desk *desk, event_id event)
{
    const struct story_def *shape = NULL;

    EACH (const struct story, story, desk->edition.stories)
        if (story->section == SECTION_TOMORROW && story->events.items[0] == event)
            shape = tuning_find(desk->world->tuning, "story", story->shape);
    VEC_PUSH(desk->world->chronicle.promises, (struct promise){event, 0, desk->edition.day, shape});
}

static bool is_outcome(const struct world *world, const struct promise *promise,
                       const struct event *event)
{
    const struct event *announced = chronicle_event(&world->chronicle, promise->event),
                       *link = event;
    const struct person *subject = world_person(world, announced->people.items[0]);

    if (event->secret || !event->kind->clause)
        return false;
    if (promise->shape && promise->shape->kept_by.count > 0) {
        EACH_PTR (const struct event_def, kind, promise->shape->kept_by)
            if (kind == event->kind &&
                (event->cause == announced->id || chronicle_involves(event, subject->id)))
                return true;
        return event->id == subject->ended && !announced->motion.bylaw;
    }
    for (int i = 0; i < LINKS_MAX && link && link->cause >= announced->id;
         i++, link = chronicle_event(&world->chronicle, link->cause))
        if (link->cause == announced->id)
            return event->arc == announced->arc && event->kind != world->tuning->plots.advised;
    return false;
}

/* The paper is about to report on them, and must not seem to think them alive. */
static bool is_awaited(const struct chronicle *chronicle, person_id id)
{
    EACH (const struct promise, promise, chronicle->promises)
        if (promise->event && chronicle_involves(chronicle_event(chronicle, promise->event), id))
            return true;
    return false;
}

static bool is_sure(const struct world *world, const struct event *event)
{
    const struct person *subject = world_person(world, event->people.items[0]);

    if (event->kind == world->tuning->town.death)
        return subject->mentions >= world->tuning->paper.obituary || subject->led ||
               introduce_successor(world, event) || is_awaited(&world->chronicle, subject->id);
    return event->kind == world->tuning->council.co_opted ||
           event->kind == world->tuning->council.carried ||
           event->kind == world->tuning->council.lapsed ||
           event->kind == world->tuning->council.stood_down ||
           event->kind == world->tuning->council.election ||
           event->kind == world->tuning->council.polled ||
           event->kind == world->tuning->paper.correction || event->kind->in_print ||
           (event->kind->owed && event->deed);
}

void promises_owe(struct desk *desk, event_id event)
{
    VEC_PUSH(desk->world->chronicle.promises, (struct promise){0, event, .day = desk->edition.day});
}

/* A new reader looks for their own people, so the best of their first day has a line. */
static void owe_a_welcome(struct desk *desk)
{
    struct world *world = desk->world;
    const struct item *best = NULL;

    EACH (const struct item, item, desk->items) {
        const struct event *event = chronicle_event(&world->chronicle, item->event);

        if (event->kind->heading && event->time >= world->began && !item->echo && !item->muted &&
            !is_sure(world, event) &&
            world_plays(world, world_person(world, event->people.items[0])) &&
            (!best || item->rank > best->rank))
            best = item;
    }
    if (best)
        promises_owe(desk, best->event);
}

void promises_review(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;

    if (desk->edition.day == clock_day(desk->world->began) + 1)
        owe_a_welcome(desk);
    for (event_id id = desk->edition.first; id >= 1 && id <= desk->edition.last; id++) {
        const struct event *event = chronicle_event(chronicle, id);
        bool keeps = false;

        EACH (struct promise, promise, chronicle->promises) {
            if (promise->outcome || !promise->event || !is_outcome(desk->world, promise, event))
                continue;
            promise->outcome = id;
            keeps = true;
            EACH (struct item, item, desk->items)
                item->promised = item->event == id ? promise->event : item->promised;
        }
        if (!keeps && is_sure(desk->world, event))
            promises_owe(desk, id);
    }
}

static bool is_told(const struct desk *desk, event_id id)
{
    EACH (const struct story, story, desk->edition.stories)
        if (story->events.count > 0 && story->events.items[0] == id)
            return true;
    return false;
}

/* A deed that is owed a line has had it, if a story gave it as the cause. Words are owed in full.
 */
static bool is_paid(const struct desk *desk, const struct promise *promise)
{
    const struct event *event = chronicle_event(&desk->world->chronicle, promise->outcome);

    if (event->kind->owed && !event->kind->in_print && !event->said && !promise->event)
        EACH (const struct story, story, desk->edition.stories)
            if (person_ids_have(&story->events, event->id))
                return true;
    return is_told(desk, event->id);
}

int promises_rows(const struct desk *desk)
{
    int rows = 1;

    EACH (const struct promise, promise, desk->world->chronicle.promises)
        rows += promise->outcome && !is_paid(desk, promise) ? 2 : 0;
    return rows;
}

static bool add_unkept(struct desk *desk, const struct promise *promise)
{
    struct scope scope =
        scope_of_event(desk->world, chronicle_event(&desk->world->chronicle, promise->event));
    struct text text = {0};

    scope.telling = &(struct telling){.dice = &desk->dice};
    prose_write(&desk->settings->unkept, &scope, &text);
    VEC_FREE(scope.telling->named);
    return desk_add_line(desk, desk->settings->kept_title, "unkept", &text, promise->event);
}

/* The pattern that the editor found for an event of tonight, unless it is resting. */
static struct angle angle_on(const struct desk *desk, const struct event *event)
{
    EACH (const struct item, item, desk->items)
        if (item->event == event->id && !item->angle.resting)
            return item->angle;
    return (struct angle){0};
}

static bool add_outcome(struct desk *desk, const struct promise *promise)
{
    struct world *world = desk->world;
    const struct event *event = chronicle_event(&world->chronicle, promise->outcome);
    const char *heading = event->kind->heading ? event->kind->heading
                          : promise->event     ? desk->settings->kept_title
                                               : desk->settings->brief_title;
    const struct angle angle = angle_on(desk, event);
    const bool bare = promise->event && event->kind != world->tuning->town.death &&
                      !event->motion.bylaw && !angle.pattern;
    struct brief brief = {
        event,          SECTION_COLUMN, .length = bare ? LENGTH_BARE : LENGTH_SHORT,
        .urgent = true, .angle = angle, .promised = promise->event};
    struct text text = {0};

    if (desk_tell(desk, brief, &(struct item){0}, heading))
        return true;
    if (event->kind == world->tuning->town.death || event->said)
        return false;
    compose_sentence(world, event, &text);
    if (!desk_add_line(desk, heading, event->kind->sym.id, &text, event->id))
        return false;
    EACH (struct story, story, desk->edition.stories)
        if (promise->event && story->events.count == 1 && story->events.items[0] == event->id)
            VEC_PUSH(story->events, promise->event);
    return true;
}

static bool is_poll(const struct world *world, const struct promise *promise)
{
    return promise->outcome && chronicle_event(&world->chronicle, promise->outcome)->kind ==
                                   world->tuning->council.polled;
}

static bool keep(struct desk *desk, const struct promise *promise)
{
    enum { GIVEN_UP_DAYS = 28 };

    if (desk->edition.day - promise->day > (is_poll(desk->world, promise) ? 0 : GIVEN_UP_DAYS))
        return true;
    if (!promise->outcome)
        return !promise->event ||
               (desk->edition.day - promise->day >= PATIENCE_DAYS && add_unkept(desk, promise));
    if (brief_is_superseded(desk->world,
                            chronicle_event(&desk->world->chronicle, promise->outcome)))
        return true;
    if (!is_paid(desk, promise) && !add_outcome(desk, promise))
        return false;
    EACH (struct item, item, desk->items)
        item->told = item->told || item->event == promise->outcome;
    return true;
}

/* An announcement and a poll have a date, and what is done in print has had its effects. */
static bool is_pressing(const struct world *world, const struct promise *promise)
{
    return promise->event || is_poll(world, promise) ||
           (promise->outcome &&
            chronicle_event(&world->chronicle, promise->outcome)->kind->in_print);
}

void promises_keep(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;

    for (int pressing = 1; pressing >= 0; pressing--)
        for (int i = 0; i < chronicle->promises.count; i++)
            if (is_pressing(desk->world, &chronicle->promises.items[i]) == pressing &&
                keep(desk, &chronicle->promises.items[i]))
                VEC_REMOVE(chronicle->promises, i--);
}
