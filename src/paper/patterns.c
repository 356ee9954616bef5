#include "paper/patterns.h"

#include <limits.h>

#include "world/knowledge.h"
#include "world/prose.h"

struct scope patterns_scope(struct world *world, const struct event *event,
                            const struct angle *angle)
{
    struct scope scope = scope_of_event(world, event);

    if (angle->swapped) {
        scope.actor = scope.other;
        scope.other = event->people.items[0];
    }
    scope.then = angle->then;
    scope.earlier = angle->earlier;
    return scope;
}

static bool is_of(const struct theme_def *theme, const struct event_def *kind)
{
    return theme && kind && theme->has[kind->sym.index];
}

static const struct person *owner_of(const struct scope *scope, struct precedent precedent)
{
    return world_person(scope->world,
                        precedent.whose >= WHOSE_BY_OTHER ? scope->other : scope->actor);
}

static bool fits(const struct scope *scope, struct precedent precedent,
                 const struct clipping *clipping)
{
    person_id partner = precedent.whose >= WHOSE_BY_OTHER ? scope->actor : scope->other;
    bool shared = partner && clipping->with == partner;

    if (!is_of(precedent.theme, clipping->kind) || shared != (precedent.whose <= WHOSE_REVERSED))
        return false;
    switch (precedent.whose) {
    case WHOSE_SAME:
    case WHOSE_BY_ACTOR:
    case WHOSE_BY_OTHER:
        return clipping->first;
    case WHOSE_REVERSED:
    case WHOSE_TO_ACTOR:
    case WHOSE_TO_OTHER:
        return !clipping->first;
    default:
        return true;
    }
}

/* The latest in a range of days, or null. */
static const struct clipping *latest(const struct scope *scope, struct precedent precedent,
                                     int from, int to)
{
    const struct person *owner = owner_of(scope, precedent);
    const struct clipping *found = NULL;

    for (int i = 0; owner && i < owner->clippings.count; i++) {
        const struct clipping *clipping = &owner->clippings.items[i];

        if (clipping->day >= from && clipping->day <= to && fits(scope, precedent, clipping) &&
            (!found || clipping->day >= found->day))
            found = clipping;
    }
    return found;
}

/* Either's file may have dropped it, so both are looked in. */
static bool is_undone(const struct scope *scope, const struct pattern_def *pattern,
                      const struct clipping *then)
{
    const person_id pair[] = {owner_of(scope, pattern->then)->id, then->with};

    for (int i = 0; pattern->unless && i < (then->with ? 2 : 1); i++)
        EACH (const struct clipping, later, world_person(scope->world, pair[i])->clippings)
            if (later->day >= then->day && later->event != scope->event &&
                later->event != then->event && (!then->with || later->with == pair[1 - i]) &&
                is_of(pattern->unless, later->kind))
                return true;
    return false;
}

/* "It is four days since" is false if the same thing happened again yesterday. */
static bool has_recurred(const struct scope *scope, struct precedent precedent,
                         const struct clipping *then)
{
    EACH (const struct clipping, later, owner_of(scope, precedent)->clippings)
        if (later->day > then->day && later->event != scope->event && later->kind == then->kind &&
            later->with == then->with && later->first == then->first)
            return true;
    return false;
}

static bool match_secret(struct world *world, const struct event *event, struct angle *angle)
{
    const struct event *secret = chronicle_event(&world->chronicle, event->topic);

    angle->then = event->topic;
    return knowledge_is_public(world, secret) && secret->secret &&
           FIXED(clock_day(event->time) - clock_day(secret->time)) >= angle->pattern->ago.from;
}

/* Two stories that look back to the same prank of childhood would read alike. */
static int fingerprint_of_past(const struct event_def *kind)
{
    return (int)(kind->sym.stream * 11 & INT32_MAX);
}

/* A pair who court, get engaged and marry would have the same anecdote told of them each time. */
static int fingerprint_of_event(event_id id)
{
    return (int)((unsigned)id * 2654435761U >> 1);
}

static bool match_past(struct world *world, const struct event *event, struct angle *angle)
{
    const struct pattern_def *pattern = angle->pattern;
    const struct scope scope = patterns_scope(world, event, angle);
    const int today = clock_day(event->time);
    const struct clipping *then =
        latest(&scope, pattern->then, today - fixed_round(pattern->ago.to),
               today - fixed_round(pattern->ago.from));

    if (!then || is_undone(&scope, pattern, then) || has_recurred(&scope, pattern->then, then) ||
        prose_last_printed(&world->chronicle, fingerprint_of_event(then->event)) ||
        (then->kind->of_a_child &&
         prose_last_printed(&world->chronicle, fingerprint_of_past(then->kind))))
        return false;
    angle->then = then->event;
    if (!pattern->earlier.theme)
        return true;

    const struct clipping *earlier = latest(&scope, pattern->earlier, INT_MIN, then->day - 1);

    angle->earlier = earlier ? earlier->event : 0;
    return earlier != NULL;
}

static bool match(struct world *world, const struct event *event, struct angle *angle)
{
    const struct precedent then = angle->pattern->then;

    if (then.whose == WHOSE_SECRET ? !match_secret(world, event, angle)
                                   : then.theme && !match_past(world, event, angle))
        return false;

    struct scope scope = patterns_scope(world, event, angle);

    return expr_holds(angle->pattern->when, &scope) &&
           phrasing_first(&angle->pattern->text, &scope);
}

static int fingerprint_of(const struct pattern_def *pattern)
{
    return (int)(pattern->sym.stream & INT32_MAX);
}

static bool is_about(const struct pattern_def *pattern, const struct event_def *kind)
{
    EACH_PTR (const struct theme_def, theme, pattern->now)
        if (is_of(theme, kind))
            return true;
    return false;
}

struct angle patterns_find(struct world *world, const struct event *event)
{
    struct angle best = {0};

    for (int i = 0; event->kind->themed && i < world->tuning->patterns.count; i++) {
        const struct pattern_def *pattern = &world->tuning->patterns.items[i];
        int ways = pattern->surprise > best.surprise && is_about(pattern, event->kind)
                       ? 1 + (pattern->either && event->people.count > 1)
                       : 0;

        for (int way = 0; way < ways; way++) {
            struct angle angle = {pattern, .swapped = way > 0};

            if (!match(world, event, &angle))
                continue;
            angle.resting = prose_last_printed(&world->chronicle, fingerprint_of(pattern));
            angle.surprise = angle.resting ? 0 : pattern->surprise;
            if (!best.pattern || angle.surprise > best.surprise)
                best = angle;
        }
    }
    return best;
}

void patterns_note_use(struct world *world, const struct angle *angle)
{
    const struct event *then = chronicle_event(&world->chronicle, angle->then);

    prose_note_printed(world, fingerprint_of(angle->pattern), 0);
    if (then)
        prose_note_printed(world, fingerprint_of_event(then->id), 0);
    if (then && then->kind->of_a_child)
        prose_note_printed(world, fingerprint_of_past(then->kind), 0);
}
