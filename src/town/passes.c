#include "town/passes.h"

#include "person/age.h"
#include "town/arcs.h"
#include "town/meetings.h"
#include "town/people.h"
#include "world/scope.h"

struct ticket {
    fixed draw; /* the lowest is cast first */
    person_id person;
};

static int turn_of(const struct world *world, const struct pass_def *pass)
{
    return pass->housekeeping ? (int)(world->now / world->tuning->plots.housekeeping)
                              : clock_day(world->now);
}

static struct pcg dice_for(const struct world *world, const struct pass_def *pass, person_id person)
{
    return pcg_keyed_by(world->seed, pass->sym.stream, person, turn_of(world, pass));
}

static fixed share_of(struct world *world, const struct pass_def *pass)
{
    const struct town *town = &world->town;
    const int stride = MAX(1, town->residents.count / world->tuning->plots.sample);
    struct scope scope = {.world = world};
    int among = 0, counted = 0;

    if (pass->measure)
        return expr_number(pass->measure, &scope);
    for (int i = abs(clock_day(world->now)) % stride; i < town->residents.count; i += stride) {
        scope.actor = town->residents.items[i]->id;
        if (expr_holds(pass->among, &scope)) {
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
        world_tally(world, &pass->sym,
                    rolls * fixed_mul(odds->chance, (odds->stories.from + odds->stories.to) / 2),
                    0);
        for (int i = 0; i < rolls; i++)
            if (pcg_chance(dice, odds->chance))
                stories += range_draw(odds->stories, dice);
        break;
    }
    return stories;
}

/* Everyone draws from their own stream, so one more resident changes nobody else's ticket. */
static void cast_stories(struct world *world, const struct pass_def *pass, int stories)
{
    VEC(struct ticket) tickets = {0};

    EACH_PTR (const struct person, person, world->town.residents) {
        struct scope scope = {.world = world, .actor = person->id};
        fixed weight = people_can_be_cast(world, person) ? expr_number(pass->cast, &scope) : 0;

        if (weight > 0) {
            struct pcg dice = dice_for(world, pass, person->id);

            VEC_PUSH(tickets,
                     (struct ticket){fixed_div(pcg_below(&dice, INT32_MAX), weight), person->id});
        }
    }
    while (tickets.count > 0 && stories > 0) {
        struct ticket *first = tickets.items;

        EACH (struct ticket, ticket, tickets)
            first = ticket->draw < first->draw ? ticket : first;
        struct pcg dice = dice_for(world, pass, -first->person);
        struct scope scope = {.world = world, .actor = first->person, .dice = &dice};

        VEC_REMOVE(tickets, (int)(first - tickets.items));
        /* An earlier story may have changed things. */
        if (people_can_be_cast(world, world_person(world, scope.actor)) &&
            expr_number(pass->cast, &scope) > 0) {
            effects_run(&pass->effects, &scope, &dice);
            world_tally(world, &pass->sym, 0, 1);
            stories--;
        }
    }
    VEC_FREE(tickets);
}

/* For one of so many slices of the residents. Nobody is touched until all have drawn. */
static void run_for_each(struct world *world, const struct pass_def *pass, int slice, int slices)
{
    const struct town *town = &world->town;
    const int turn = turn_of(world, pass);
    const uint64_t seed = world->seed, stream = pass->sym.stream;
    struct scope trial = {.world = world};
    person_ids chosen = {0};

    for (int i = slice; i < (slices == 1 ? town->residents.count : town->people.count);
         i += slices) {
        const struct person *person =
            slices == 1 ? town->residents.items[i] : town->people.items[i];

        if (!person)
            continue;
        /* The draw comes first, because it usually spares looking at the person at all. */
        trial.actor = slices == 1 ? person->id : i + 1;
        const fixed draw = pcg_keyed_draw(seed, stream, trial.actor, turn);

        if (draw < pass->most && person->residency == RESIDENCY_HERE &&
            draw < expr_number(pass->each, &trial))
            VEC_PUSH(chosen, person->id);
    }
    if (pass->limit && chosen.count > 0) {
        const int limit = fixed_round(expr_number(pass->limit, &(struct scope){.world = world}));

        chosen.count = CLAMP(limit, 1, chosen.count);
    }
    EACH (const person_id, id, chosen) {
        struct pcg dice = dice_for(world, pass, -*id);
        struct scope scope = {.world = world, .actor = *id, .dice = &dice};
        if (people_can_be_cast(world, world_person(world, *id)))
            effects_run(&pass->effects, &scope, &dice);
    }
    VEC_FREE(chosen);
}

static void run_by_odds(struct world *world, const struct pass_def *pass)
{
    struct pcg dice = dice_for(world, pass, 0);
    struct scope nobody = {.world = world, .dice = &dice};
    int stories = count_stories(world, pass, &dice), plain = 0;

    for (int i = 0; i < stories; i++)
        plain += !pcg_chance(&dice, pass->arcs) || !arcs_start_for(world, &dice, pass);
    world_tally(world, &pass->sym, 0, stories - plain);
    if (plain == 0 || pass->effects.count == 0)
        return;
    if (pass->cast)
        cast_stories(world, pass, plain);
    for (int i = 0; !pass->cast && i < plain; i++) {
        effects_run(&pass->effects, &nobody, &dice);
        world_tally(world, &pass->sym, 0, 1);
    }
}

static void run_pass(struct world *world, const struct pass_def *pass, int slice, int slices)
{
    if (pass->each)
        run_for_each(world, pass, slice, slices);
    else
        run_by_odds(world, pass);
}

/* Counts the town, and gives those who have had a birthday what goes with it. */
static void take_census(struct world *world)
{
    const struct stage_def *able = world->tuning->household.able;
    int children = 0;

    EACH_PTR (struct person, person, world->town.residents) {
        const struct stage_def *stage = age_stage(world, person);
        children += stage <= able;
        if (!person->scenes && age_of(world, person) - age_of_stage(world, stage->sym.index) < DAY)
            people_round_out(world, person);
    }
    VEC_PUSH(world->town.census, world->town.population);
    VEC_PUSH(world->town.census, children);
}

void passes_night(struct world *world)
{
    bool past = world->now < world->began;

    if (!past)
        take_census(world);
    meetings_run(world);
    arcs_advance(world);
    EACH (const struct pass_def, pass, world->tuning->passes)
        if (!pass->housekeeping && !pass->called && (pass->past || !past))
            run_pass(world, pass, 0, 1);
    arcs_follow_events(world);
}

void passes_call(struct world *world, const struct pass_def *pass)
{
    if (world->cause || !pass->called)
        return; /* so no pass or chapter can call another */
    world->cause = chronicle_last(&world->chronicle);
    run_pass(world, pass, 0, 1);
    world->cause = 0;
}

void passes_keep_house(struct world *world)
{
    simtime every = world->tuning->plots.housekeeping;
    int turn = (int)(world->now / every), jobs = 0, job = 0;

    alarm_set(&world->alarms, ALARM_HOUSEKEEPING, 0, (turn + 1) * every);
    EACH (const struct pass_def, pass, world->tuning->passes)
        jobs += pass->housekeeping;
    int rounds = (int)MAX(1, DAY / every / MAX(jobs, 1));
    EACH (const struct pass_def, pass, world->tuning->passes)
        if (pass->housekeeping && job++ == turn % MAX(jobs, 1))
            run_pass(world, pass, turn / MAX(jobs, 1) % rounds, rounds);
}
