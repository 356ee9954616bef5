#include "town/passes.h"

#include "world/scope.h"

struct ticket {
    fixed draw; /* the lowest is cast first */
    person_id person;
};

static bool can_be_cast(const struct world *world, const struct person *person)
{
    return person->standing == STANDING_RESIDENT && !world_plays(world, person);
}

static struct pcg dice_for(const struct world *world, const struct pass_def *pass, person_id person)
{
    return pcg_keyed(world->seed, pass->sym.id, person, clock_day(world->now));
}

static fixed share_of(struct world *world, const struct pass_def *pass)
{
    struct scope scope = {.world = world};
    int among = 0, counted = 0;

    if (pass->measure)
        return expr_number(pass->measure, &scope);
    EACH_PTR (const struct person, person, world->town.people) {
        scope.actor = person->id;
        if (person->standing == STANDING_RESIDENT && expr_holds(pass->among, &scope)) {
            among++;
            counted += expr_holds(pass->share, &scope);
        }
    }
    return fixed_div(counted, among);
}

static int count_stories(struct world *world, const struct pass_def *pass, struct pcg *dice)
{
    fixed share = share_of(world, pass);
    int rolls = pass->per ? MAX(1, (world->town.population + pass->per / 2) / pass->per) : 1;
    int stories = 0;

    EACH (const struct odds, odds, pass->odds) {
        if (share > odds->ceiling)
            continue;
        for (int i = 0; i < rolls; i++)
            if (pcg_chance(dice, odds->chance))
                stories += range_draw(odds->stories, dice);
        break;
    }
    return stories;
}

static int by_draw(const void *left, const void *right)
{
    const struct ticket *a = left, *b = right;

    return a->draw != b->draw ? ORDER(a->draw, b->draw) : ORDER(a->person, b->person);
}

/* Everyone draws from their own stream, so one more resident changes nobody else's ticket. */
static void cast_stories(struct world *world, const struct pass_def *pass, int stories)
{
    VEC(struct ticket) tickets = {0};

    EACH_PTR (const struct person, person, world->town.people) {
        struct scope scope = {.world = world, .actor = person->id};
        fixed weight = can_be_cast(world, person) ? expr_number(pass->cast, &scope) : 0;

        if (weight > 0) {
            struct pcg dice = dice_for(world, pass, person->id);

            VEC_PUSH(tickets,
                     (struct ticket){fixed_div(pcg_below(&dice, INT32_MAX), weight), person->id});
        }
    }
    VEC_SORT(tickets, by_draw);
    for (int i = 0; i < tickets.count && stories > 0; i++) {
        struct pcg dice = dice_for(world, pass, -tickets.items[i].person);
        struct scope scope = {.world = world, .actor = tickets.items[i].person, .dice = &dice};

        /* An earlier story may have changed things. */
        if (can_be_cast(world, world_person(world, scope.actor)) &&
            expr_number(pass->cast, &scope) > 0) {
            effects_run(&pass->effects, &scope, &dice);
            stories--;
        }
    }
    VEC_FREE(tickets);
}

static void run_for_each(struct world *world, const struct pass_def *pass)
{
    for (person_id id = 1, last = world->town.people.count; id <= last; id++) {
        struct scope scope = {.world = world, .actor = id};
        fixed chance =
            can_be_cast(world, world_person(world, id)) ? expr_number(pass->each, &scope) : 0;

        if (chance <= 0)
            continue;
        struct pcg dice = dice_for(world, pass, id);

        scope.dice = &dice;
        if (pcg_chance(&dice, chance))
            effects_run(&pass->effects, &scope, &dice);
    }
}

static void run_by_odds(struct world *world, const struct pass_def *pass)
{
    struct pcg dice = dice_for(world, pass, 0);
    struct scope nobody = {.world = world, .dice = &dice};
    int stories = count_stories(world, pass, &dice);

    if (pass->cast && stories > 0)
        cast_stories(world, pass, stories);
    for (int i = 0; !pass->cast && i < stories; i++)
        effects_run(&pass->effects, &nobody, &dice);
}

void passes_run(struct world *world)
{
    EACH (const struct pass_def, pass, world->tuning->passes) {
        if (pass->each)
            run_for_each(world, pass);
        else
            run_by_odds(world, pass);
    }
}
