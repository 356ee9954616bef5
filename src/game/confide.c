#include "game/confide.h"

#include "act/dilemma.h"

static bool knows_the_household(const struct world *world, person_id caller)
{
    EACH (const person_id, id, *world_household(world))
        if (bond_between(&world->town, caller, *id))
            return true;
    return false;
}

static struct person *confidant_of(struct world *world, person_id caller)
{
    struct pcg dice = pcg_keyed(world->seed, "confide", caller, (int)(world->now / HOUR));
    struct person *drawn = NULL;
    int64_t total = 0;

    EACH (const person_id, id, *world_household(world)) {
        struct person *member = world_person(world, *id);
        struct scope scope = {.world = world, .actor = *id, .other = caller};
        if (member->question.def || !bond_between(&world->town, caller, *id))
            continue;

        if (pcg_offer(&dice, &total, expr_number(world->tuning->plots.confidant, &scope)))
            drawn = member;
    }
    return drawn;
}

void confide_hour(struct world *world)
{
    EACH (struct thread, thread, world->town.threads) {
        if (!thread->calling || !thread->chapter || !thread->chapter->calls ||
            world_person(world, thread->cast[0])->standing != STANDING_RESIDENT)
            continue;
        thread->calling = knows_the_household(world, thread->cast[0]);
        struct person *member = thread->calling ? confidant_of(world, thread->cast[0]) : NULL;
        if (member) {
            thread->calling = false;
            dilemma_ask(
                world, member,
                (struct question){thread->chapter->calls, thread->cast[0], thread->cast[1]});
            return;
        }
    }
}
