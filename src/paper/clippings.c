#include "paper/clippings.h"

#include "world/scope.h"

/* A small thing may still make a pattern, so none counts for less than this. */
enum { THEMED_WEIGHT = 25 };
/* What somebody else did must have been this big, to be among the deeds of a life. */
enum { SHARED_DEED_WEIGHT = 55 };

/* What they did counts for more than what was done near them, what they are known for most of all,
 * and what was printed for more than what was not. */
static int worth_of(const struct clipping *clipping)
{
    return clipping->kind ? (clipping->kind->known_for ? 3 : 1) * clipping->weight *
                                (clipping->printed ? 3 : 2) * (clipping->first ? 3 : 2)
                          : 0;
}

/* A head's life is told by its highlights first, and keeps them longest. */
static int precedence(const struct person *person, const struct clipping *clipping)
{
    enum { HIGHLIGHT = 10000 };

    return person->led && clipping->kind && clipping->kind->highlight ? HIGHLIGHT : 0;
}

static int rank_of(const struct person *person, const struct clipping *clipping)
{
    return worth_of(clipping) + precedence(person, clipping);
}

static void drop_slightest(struct person *person)
{
    const struct clipping *clippings = person->clippings.items;
    int slightest = 0;

    for (int i = 1; i < person->clippings.count - 1; i++)
        if (clippings[i].weight + precedence(person, &clippings[i]) <
            clippings[slightest].weight + precedence(person, &clippings[slightest]))
            slightest = i;
    VEC_REMOVE(person->clippings, slightest);
}

static void clip(struct world *world, const struct event *event)
{
    enum { WEIGHT_MAX = 100 };
    const struct paper_settings *settings = &world->tuning->paper;
    struct scope scope = scope_of_event(world, event);
    int stakes =
        event->secret || !event->kind->clause || event->kind == world->tuning->plots.cut_short
            ? -1
            : fixed_round(expr_number(event->kind->news, &scope));

    if (stakes < (event->kind->themed ? 0 : settings->least))
        return;
    /* A death is filed under the partner who is left, and nothing in their life outweighs it. */
    if (event->kind == world->tuning->town.death)
        stakes = WEIGHT_MAX;
    for (int i = event->kind == world->tuning->town.death; i < MIN(event->people.count, 2); i++) {
        struct person *person = world_person(world, event->people.items[i]);

        if (person->sealed)
            continue;
        VEC_PUSH(person->clippings,
                 (struct clipping){
                     event->id, event->kind, i ? scope.actor : scope.other, clock_day(event->time),
                     CLAMP(stakes, event->kind->themed ? THEMED_WEIGHT : 0, WEIGHT_MAX), i == 0,
                     event->printed != 0});
        if (person->clippings.count > settings->clippings)
            drop_slightest(person);
    }
}

void clippings_update(struct world *world)
{
    struct chronicle *chronicle = &world->chronicle;

    while (chronicle->clipped < chronicle_last(chronicle))
        clip(world, chronicle_event(chronicle, ++chronicle->clipped));
}

void clippings_mark_printed(struct world *world, const struct event *event)
{
    EACH (const person_id, id, event->people)
        EACH (struct clipping, clipping, world_person(world, *id)->clippings)
            clipping->printed = clipping->printed || clipping->event == event->id;
}

static bool is_covered(const struct person *person, const event_ids *chosen,
                       const struct clipping *candidate)
{
    EACH (const struct clipping, clipping, person->clippings)
        if (person_ids_have(chosen, clipping->event) &&
            (clipping->kind == candidate->kind || clipping->day == candidate->day ||
             (clipping->with && clipping->with == candidate->with)))
            return true;
    return false;
}

event_ids clippings_best(struct world *world, const struct person *person, int most,
                         const event_ids *except, clipping_test *fits)
{
    event_ids chosen = {0}, ordered = {0};

    EACH (const event_id, id, *except)
        VEC_PUSH(chosen, *id);
    for (int round = 0; round < most; round++) {
        const struct clipping *best = NULL;

        EACH (const struct clipping, clipping, person->clippings)
            if (rank_of(person, clipping) > (best ? rank_of(person, best) : 0) &&
                !clipping->kind->formality &&
                (!clipping->kind->no_deed || precedence(person, clipping)) &&
                !(clipping->kind->of_a_child && clipping->first) &&
                (clipping->first || clipping->kind->of_a_child || person->led ||
                 clipping->weight >= SHARED_DEED_WEIGHT) &&
                clipping->weight > THEMED_WEIGHT && !is_covered(person, &chosen, clipping) &&
                (!fits || fits(world, clipping->event, person)))
                best = clipping;
        if (best)
            VEC_PUSH(chosen, best->event);
    }
    EACH (const struct clipping, clipping, person->clippings)
        if (person_ids_have(&chosen, clipping->event) && !person_ids_have(except, clipping->event))
            VEC_PUSH(ordered, clipping->event);
    VEC_FREE(chosen);
    return ordered;
}
