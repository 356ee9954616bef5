#include "motive/motives.h"

#include "person/age.h"
#include "world/knowledge.h"

struct motive *motives_find(const struct world *world, const struct person *holder,
                            const struct motive_def *def, person_id about)
{
    struct motive *found = NULL;
    int most = 0;

    EACH (struct motive, motive, holder->motives) {
        int strength = motive->def == def && (about == ANYONE || motive->about == about)
                           ? motive_strength(motive, clock_day(world->now))
                           : 0;

        found = strength > most ? motive : found;
        most = MAX(most, strength);
    }
    return found;
}

int motives_strongest(const struct world *world, const struct person *holder, bool ripe)
{
    int most = 0, day = holder->motives.count ? clock_day(world->now) : 0;

    EACH (const struct motive, motive, holder->motives)
        if (!ripe || motive->ripe <= day)
            most = MAX(most, motive_strength(motive, day));
    return most;
}

static void drop_weakest(const struct world *world, struct person *holder)
{
    int weakest = 0, day = clock_day(world->now);

    for (int i = 1; i < holder->motives.count; i++)
        if (motive_strength(&holder->motives.items[i], day) <
            motive_strength(&holder->motives.items[weakest], day))
            weakest = i;
    VEC_REMOVE(holder->motives, weakest);
}

const struct event *motives_grounds(const struct world *world, event_id cause)
{
    const struct event *event = chronicle_event(&world->chronicle, cause);
    const struct event *found = event && event->kind == world->tuning->intrigue.found_out
                                    ? chronicle_event(&world->chronicle, event->topic)
                                    : NULL;

    if (found && found->kind->matter)
        return found;
    return event && event->kind->matter ? event : NULL;
}

void motives_stir(struct world *world, struct person *holder, const struct motive_def *def,
                  person_id about, fixed strength, event_id cause)
{
    const struct event *event = chronicle_event(&world->chronicle, cause);
    struct scope scope = {.world = world, .actor = holder->id, .other = about};
    int day = clock_day(world->now);

    if (!event || holder->residency != RESIDENCY_HERE || about == holder->id ||
        !age_stage(world, holder)->minds ||
        (about && world_person(world, about)->residency != RESIDENCY_HERE) ||
        !knowledge_has(world, holder->id, event))
        return;
    fixed keenness =
        about && world_plays(world, world_person(world, about)) && !world_plays(world, holder)
            ? world->tuning->intrigue.keenness
            : FIXED_ONE;
    int gain =
            fixed_round(fixed_mul(fixed_mul(strength, keenness), expr_number(def->force, &scope))),
        days = fixed_round(fixed_mul(keenness, expr_number(def->lasts, &scope)));
    struct motive *old = motives_find(world, holder, def, about);
    struct motive motive = {
        def, about, MIN(gain, 100), day, day + CLAMP(days, 1, 1000), day + def->ripens, cause, 0};

    if (gain <= 0)
        return;
    if (old) {
        motive.strength = MIN(motive.strength + motive_strength(old, day), 100);
        if (about)
            motive.root = old->root ? old->root : old->cause == cause ? 0 : old->cause;
        motive.ripe = old->ripe;
        *old = motive;
        return;
    }
    VEC_PUSH(holder->motives, motive);
    if (holder->motives.count > world->tuning->intrigue.motives)
        drop_weakest(world, holder);
}

void motives_ease(const struct world *world, struct motive *motive, int by)
{
    int day = clock_day(world->now);

    motive->strength = CLAMP(motive_strength(motive, day) - by, 0, 100);
    motive->since = day;
    motive->ripe = day + motive->def->ripens;
}

bool motives_show_ill_will(const struct world *world, const struct person *holder, person_id about)
{
    EACH (const struct motive, motive, holder->motives)
        if (motive->about == about && motive->def->hostile && !motive->def->hidden &&
            motive_strength(motive, clock_day(world->now)) >= world->tuning->intrigue.spur)
            return true;
    return false;
}

void motives_tidy(struct world *world, struct person *holder)
{
    int day = clock_day(world->now);

    for (int i = holder->motives.count - 1; i >= 0; i--) {
        const struct motive *motive = &holder->motives.items[i];

        if (!motive->def || motive_strength(motive, day) == 0 ||
            (motive->about && world_person(world, motive->about)->residency != RESIDENCY_HERE))
            VEC_REMOVE(holder->motives, i);
    }
    for (int i = holder->attempts.count - 1; i >= 0; i--)
        if (!holder->attempts.items[i].move ||
            day - holder->attempts.items[i].day >= holder->attempts.items[i].move->rest)
            VEC_REMOVE(holder->attempts, i);
}

static void inherit(struct world *world, struct person *heir, person_id parent,
                    const struct motive *motive)
{
    const struct person *other = world_person(world, motive->about);
    const struct event *cause = chronicle_event(&world->chronicle, motive->cause);

    if (heir->residency != RESIDENCY_HERE || !age_stage(world, heir)->minds || !other ||
        other == heir || other->residency != RESIDENCY_HERE || !cause ||
        !knowledge_has(world, heir->id, cause))
        return;
    event_id taken_up = world_record_for(world,
                                         (struct event){.kind = world->tuning->intrigue.inherited,
                                                        .cause = cause->id,
                                                        .root = motive->root,
                                                        .absent = parent},
                                         heir->id, other->id);

    motives_stir(world, heir, motive->def, other->id,
                 FIXED(motive_strength(motive, clock_day(world->now))), taken_up);
}

void motives_bequeath(struct world *world, struct person *person)
{
    int strongest = motives_strongest(world, person, false);

    EACH (const struct motive, motive, person->motives) {
        if (person->residency != RESIDENCY_DEAD || !motive->def->inherited ||
            motive_strength(motive, clock_day(world->now)) <
                MAX(strongest, 2 * world->tuning->intrigue.spur))
            continue;
        EACH (const person_id, child, person->children)
            inherit(world, world_person(world, *child), person->id, motive);
    }
    VEC_FREE(person->motives);
    VEC_FREE(person->attempts);
}
