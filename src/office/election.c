#include "office/election.h"

#include "town/people.h"
#include "world/ledger.h"
#include "world/scope.h"

/* The clock is the same just before the night and just after, but by then the paper is out. */
int election_today(const struct world *world)
{
    return MAX(clock_waking_day(world->tuning, world->now), chronicle_latest(&world->chronicle));
}

int election_day(const struct world *world)
{
    int term = world->tuning->council.term, today = election_today(world);

    return (today + term - 1) / term * term;
}

bool election_is_elector(struct world *world, const struct person *person)
{
    return person->residency == RESIDENCY_HERE &&
           expr_holds(world->tuning->council.may_stand,
                      &(struct scope){.world = world, .actor = person->id});
}

void election_stand(struct world *world, const struct person *person)
{
    const struct council_settings *settings = &world->tuning->council;
    struct nominee candidate = {.person = person->id};

    ledger_move(world, ledger_of_household(person->household), ACCOUNT_TOWN, settings->deposit,
                "Election deposit");
    candidate.stood =
        world_record_for(world,
                         (struct event){.kind = settings->stood,
                                        .days = election_day(world) - clock_day(world->now)},
                         person->id, 0);
    VEC_PUSH(world->town.council.candidates, candidate);
}

void election_pledge(struct world *world, person_id voter, struct nominee *candidate)
{
    EACH (struct nominee, other, world->town.council.candidates)
        person_ids_remove(&other->pledges, voter);
    VEC_PUSH(candidate->pledges, voter);
}

/* Each draws from their own stream, so the likeliest today are much the same as those on the night.
 */
person_id election_draw_candidate(struct world *world, const person_ids *taken)
{
    person_id best = 0;
    fixed lowest = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        struct pcg dice = pcg_keyed(world->seed, "standing", person->id, election_day(world));
        fixed weight = people_can_be_cast(world, person) && !person_ids_have(taken, person->id) &&
                               election_is_elector(world, person)
                           ? expr_number(world->tuning->council.stands,
                                         &(struct scope){.world = world, .actor = person->id})
                           : 0;
        fixed ticket = weight > 0 ? fixed_div(pcg_below(&dice, INT32_MAX), weight) : 0;

        if (weight > 0 && (!best || ticket < lowest)) {
            best = person->id;
            lowest = ticket;
        }
    }
    return best;
}

/* Those who have declared, and the townspeople who are yet to. For the caller to free. */
person_ids election_field(struct world *world)
{
    person_ids field = {0};
    int wanted = world->tuning->council.candidates;

    EACH (const struct nominee, candidate, world->town.council.candidates) {
        VEC_PUSH(field, candidate->person);
        wanted -= !world_plays(world, world_person(world, candidate->person));
    }
    for (person_id id; wanted > 0 && (id = election_draw_candidate(world, &field)) != 0; wanted--)
        VEC_PUSH(field, id);
    return field;
}
