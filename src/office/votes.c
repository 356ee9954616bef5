#include "office/votes.h"

#include "office/election.h"
#include "world/knowledge.h"
#include "world/scope.h"

fixed votes_canvassed(const struct world *world, person_id id)
{
    const struct nominee *candidate = council_candidate(&world->town.council, id);
    struct pcg dice = pcg_keyed(world->seed, "canvass", id, election_day(world));

    return (candidate ? candidate->canvassed : 0) +
           (world_plays(world, world_person(world, id))
                ? 0
                : pcg_between(&dice, 0, world->tuning->council.effort));
}

fixed votes_canvass_gain(const struct world *world, person_id id, fixed points)
{
    const fixed most = world->tuning->council.earshot, left = most - votes_canvassed(world, id);

    return left > 0 && points > 0 ? MIN(left, fixed_mul(points, fixed_div(left, most))) : 0;
}

/* Winners and losers remember who voted which way. */
static void add_memories(struct world *world, person_id voter, const person_ids *field,
                         fixed *points)
{
    const struct council_settings *settings = &world->tuning->council;

    EACH (const struct division, division, world->town.council.minutes) {
        if (division->day <= election_day(world) - settings->term)
            continue;
        fixed stance = fixed_mul(expr_number(division->motion.bylaw->stance,
                                             &(struct scope){.world = world, .actor = voter}),
                                 division->motion.repeal ? -settings->memory : settings->memory);

        for (int i = 0; i < field->count; i++)
            points[i] += person_ids_have(&division->ayes, field->items[i])   ? stance
                         : person_ids_have(&division->noes, field->items[i]) ? -stance
                                                                             : 0;
    }
}

/* Most vote as they told the poll. */
static struct pcg whims_of(const struct world *world, person_id voter, bool ballot)
{
    if (ballot) {
        struct pcg dice = pcg_keyed(world->seed, "ballot", voter, election_day(world));

        if (pcg_chance(&dice, world->tuning->council.waverers))
            return dice;
    }
    return pcg_keyed(world->seed, "poll", voter, election_day(world));
}

/* The index of their choice. Adds their opinion of each candidate to `counts`. */
static int choice_of(struct world *world, person_id voter, const person_ids *field,
                     struct vote_count *counts, bool ballot)
{
    const struct council_settings *settings = &world->tuning->council;
    struct pcg dice = whims_of(world, voter, ballot);
    fixed *points = mem_alloc((size_t)field->count * sizeof *points);
    int best = 0;

    add_memories(world, voter, field, points);
    for (int i = 0; i < field->count; i++) {
        const struct nominee *candidate = council_candidate(&world->town.council, field->items[i]);
        struct scope scope = {.world = world, .actor = voter, .other = field->items[i]};
        const fixed name = voter == scope.other ? 0 : expr_number(settings->voter, &scope);

        counts[i].name += name;
        counts[i].record += points[i];
        points[i] +=
            counts[i].canvassed + counts[i].backing + name + pcg_between(&dice, 0, settings->whim);
        if (voter == scope.other)
            points[i] = FIXED_MAX - 1;
        if (candidate && person_ids_have(&candidate->pledges, voter))
            points[i] = FIXED_MAX;
        best = points[i] > points[best] ? i : best;
    }
    free(points);
    return best;
}

static int by_votes(const void *left, const void *right)
{
    const struct vote_count *a = left, *b = right;

    return a->votes != b->votes ? ORDER(b->votes, a->votes) : ORDER(a->person, b->person);
}

fixed votes_housemate_points(struct world *world, person_id candidate, person_id housemate)
{
    return candidate == housemate
               ? 0
               : expr_number(
                     world->tuning->council.housemate,
                     &(struct scope){.world = world, .actor = candidate, .other = housemate});
}

bool votes_is_withdrawn(const struct world *world, const struct nominee *candidate,
                        const struct swing *swing)
{
    const struct event *asking = chronicle_event(&world->chronicle, swing->event);

    if (swing->points <= 0 || !asking || asking->people.count < 2 ||
        asking->people.items[0] != candidate->person)
        return false;
    const person_id backer = asking->people.items[1];

    EACH (const struct swing, later, candidate->swings) {
        const struct event *blow = chronicle_event(&world->chronicle, later->event);

        if (later > swing && later->points < 0 && knowledge_is_public(world, blow) &&
            blow->people.count > 0 && blow->people.items[0] == backer)
            return true;
    }
    return world_person(world, backer)->residency != RESIDENCY_HERE;
}

static fixed backing_of(struct world *world, person_id id)
{
    const struct nominee *candidate = council_candidate(&world->town.council, id);
    fixed backing = candidate ? candidate->backing : 0;

    for (int i = 0; candidate && i < candidate->swings.count; i++)
        if (votes_is_withdrawn(world, candidate, &candidate->swings.items[i]))
            backing -= candidate->swings.items[i].points;
    EACH (const person_id, member,
          town_household(&world->town, world_person(world, id)->household)->members)
        backing += votes_housemate_points(world, id, *member);
    return backing;
}

vote_count_vec votes_count(struct world *world, const person_ids *field, bool ballot)
{
    vote_count_vec counts = {0};
    int voters = 0;

    EACH (const person_id, id, *field)
        VEC_PUSH(counts, (struct vote_count){*id, .canvassed = votes_canvassed(world, *id),
                                             .backing = backing_of(world, *id)});
    EACH_PTR (const struct person, voter, world->town.residents) {
        if (counts.count == 0 || !election_is_elector(world, voter))
            continue;
        counts.items[choice_of(world, voter->id, field, counts.items, ballot)].votes++;
        voters++;
    }
    EACH (struct vote_count, count, counts) {
        count->name /= MAX(1, voters);
        count->record /= MAX(1, voters);
    }
    VEC_SORT(counts, by_votes);
    return counts;
}

int votes_with(struct world *world, person_id id, fixed points)
{
    struct nominee *candidate = council_candidate(&world->town.council, id);
    int votes = 0;

    if (!candidate)
        return 0;
    candidate->canvassed += points;
    vote_count_vec poll = votes_poll(world, 0);

    candidate->canvassed -= points;
    EACH (const struct vote_count, count, poll)
        votes += count->person == id ? count->votes : 0;
    VEC_FREE(poll);
    return votes;
}

void votes_write_prospect(struct world *world, person_id id, int polled, struct text *out)
{
    const fixed left = world->tuning->council.earshot - votes_canvassed(world, id);
    const int votes = votes_with(world, id, MAX(0, left) * 9 / 10);

    if (votes > polled && election_day(world) - election_today(world) >= WEEK_DAYS)
        text_addf(out, ". Canvassing daily would make it about %d", votes);
}

bool election_is_contender(struct world *world, person_id id)
{
    person_ids field = election_field(world);
    const bool found = person_ids_have(&field, id);

    VEC_FREE(field);
    return found;
}

vote_count_vec votes_poll(struct world *world, person_id also)
{
    person_ids field = election_field(world);

    if (also)
        person_ids_add(&field, also);
    vote_count_vec counts = votes_count(world, &field, false);

    VEC_FREE(field);
    return counts;
}
