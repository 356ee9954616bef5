#include "household/confide.h"

#include "household/dilemma.h"
#include "person/kin.h"

static bool knows_the_household(const struct world *world, person_id caller)
{
    EACH (const person_id, id, *world_members(world))
        if (bond_between(&world->town, caller, *id))
            return true;
    return false;
}

/* Nobody is told of their own family as if it were news. */
static struct person *confidant_of(struct world *world, const struct running_arc *running)
{
    const person_id caller = running->cast[0];
    const struct person *subject =
        running->third_absent ? world_person(world, running->cast[2]) : NULL;
    struct pcg dice = pcg_keyed(world->seed, "confide", caller, (int)(world->now / HOUR));
    struct person *drawn = NULL;
    int64_t total = 0;

    EACH (const person_id, id, *world_members(world)) {
        struct person *member = world_person(world, *id);
        struct scope scope = {.world = world, .actor = *id, .other = caller};
        if (member->question.def || (subject && kin_close(world, member, subject)) ||
            !bond_between(&world->town, caller, *id) || !world_focus_on(world, *id))
            continue;

        if (pcg_offer(&dice, &total, expr_number(world->tuning->plots.confidant, &scope)))
            drawn = member;
    }
    return drawn;
}

/* True if it is about close kin of the household's, and so is for nobody else. */
static bool call_on_kin(struct world *world, struct running_arc *running)
{
    const struct dilemma_def *def = running->chapter->calls->for_kin;
    const struct person *subject =
        running->third_absent ? world_person(world, running->cast[2]) : NULL;
    bool theirs = false;

    if (!def || !subject)
        return false;
    EACH (const person_id, id, *world_members(world)) {
        struct person *member = world_person(world, *id);
        const struct scope scope = {world, *id, .other = running->cast[0], .third = subject->id};

        if (!kin_close(world, member, subject))
            continue;
        theirs = true;
        if (running->calling && !member->question.def && !member->errand.question.def &&
            dilemma_is_fresh(world, def) && world_focus_on(world, *id) &&
            expr_holds(def->when, &scope)) {
            running->calling = false;
            dilemma_ask(world, member, (struct question){def, scope.other, scope.third});
        }
    }
    return theirs;
}

void confide_hour(struct world *world)
{
    EACH (struct running_arc, running, world->town.running_arcs) {
        if (!running->calling || !running->chapter || !running->chapter->calls ||
            world_person(world, running->cast[0])->residency != RESIDENCY_HERE ||
            call_on_kin(world, running))
            continue;
        const struct person *second = world_person(world, running->cast[1]);

        running->calling = world->player->ignored < IGNORED_MAX - 1 &&
                           knows_the_household(world, running->cast[0]) &&
                           dilemma_is_fresh(world, running->chapter->calls) &&
                           (!second || second->residency == RESIDENCY_HERE);
        struct person *member =
            running->calling && !dilemma_is_next_door(world, running->chapter->calls)
                ? confidant_of(world, running)
                : NULL;
        if (member) {
            running->calling = false;
            dilemma_ask(
                world, member,
                (struct question){running->chapter->calls, running->cast[0], running->cast[1]});
            return;
        }
    }
}
