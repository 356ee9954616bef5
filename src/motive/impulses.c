#include "motive/impulses.h"

#include "motive/secrets.h"
#include "world/knowledge.h"
#include "world/scope.h"

static void run_impulse(struct world *world, const struct impulse_def *impulse, event_id id)
{
    struct pcg dice = pcg_keyed_by(world->seed, impulse->sym.stream, id, 0);
    struct scope scope = scope_of_event(world, chronicle_event(&world->chronicle, id));
    const struct person *subject = world_person(world, scope.actor);
    person_ids onlookers = {0};

    if (!expr_holds(impulse->when, &scope))
        return;
    scope.dice = &dice;
    effects_run(&impulse->effects, &scope, &dice);
    EACH (const struct effect, effect, impulse->one_of)
        if (effect_run(effect, &scope, &dice))
            break;
    for (int i = 0; impulse->onlookers.count > 0 && i < subject->bonds.count; i++)
        VEC_PUSH(onlookers, bond_other(subject->bonds.items[i], subject->id));
    scope.third = scope.other;
    scope.other = subject->id;
    EACH (const person_id, onlooker, onlookers) {
        const struct event *event = chronicle_event(&world->chronicle, id);

        scope.actor = *onlooker;
        if (world_person(world, *onlooker)->residency == RESIDENCY_HERE &&
            !chronicle_involves(event, *onlooker) && knowledge_is_public(world, event))
            effects_run(&impulse->onlookers, &scope, &dice);
    }
    VEC_FREE(onlookers);
}

void impulses_run(struct world *world)
{
    event_id outer = world->cause;

    /* What impulses record has none of its own until the next time, so they cannot go on for ever.
     */
    for (event_id last = chronicle_last(&world->chronicle); world->town.intrigue.felt < last;) {
        const struct event *event = chronicle_event(&world->chronicle, ++world->town.intrigue.felt);
        const struct event_def *kind = event->kind;
        struct person *subject =
            kind->repute && !event->secret ? world_person(world, event->people.items[0]) : NULL;

        world->cause = event->id;
        if (subject)
            knowledge_add_repute(subject, FIXED(kind->repute), event->id);
        if (event->secret)
            secrets_begin(world, event->id);
        EACH_PTR (const struct impulse_def, impulse, kind->impulses)
            run_impulse(world, impulse, world->town.intrigue.felt);
        if (kind->secret)
            secrets_witness(world, world->town.intrigue.felt);
    }
    world->cause = outer;
}
