#include "town/culling.h"

#include <stdlib.h>

#include "person/bonds.h"
#include "person/kin.h"
#include "town/homes.h"
#include "town/people.h"

struct ranked {
    fixed score;
    int id;
};

typedef VEC(struct ranked) ranking;

static int lowest_first(const void *left, const void *right)
{
    const struct ranked *a = left, *b = right;

    return a->score != b->score ? ORDER(a->score, b->score) : ORDER(a->id, b->id);
}

static const struct detail_def *culling_detail(const struct world *world,
                                               const struct person *person)
{
    return person->detail ? person->detail : world->tuning->plots.usual;
}

/* Caps grow in proportion for a town that was founded large. */
static int scaled(const struct world *world, int count)
{
    int usual = world->tuning->town.capacity_for;

    return (int)((int64_t)count * MAX(world->town.founded_with, usual) / usual);
}

static void demote(struct person *person, const struct detail_def *detail)
{
    person->detail = detail;
    if (!detail->wants)
        person->hopes.slots.count = person->hopes.resting.count = person->hopes.stirrings.count =
            person->hopes.satisfaction = 0;
    EACH_PTR (struct bond, bond, person->bonds)
        for (int i = bond->sentiments.count - 1; i >= 0 && !detail->sentiments; i--)
            if (bond->sentiments.items[i].holder == person->id)
                VEC_REMOVE(bond->sentiments, i);
}

static bool is_spared(const struct world *world, const struct person *person)
{
    return person->scenes || !people_can_be_cast(world, person);
}

static bool is_our_kin(const struct world *world, const struct person *person)
{
    EACH_PTR (const struct player, player, world->players)
        EACH (const person_id, member, *world_members_of(world, player))
            if (person->partner == *member ||
                kin_close(world, person, world_person(world, *member)))
                return true;
    return person->dynasty != 0;
}

/* Sends the person's household away, if nobody in it has to stay. Returns how many went. */
static int send_away(struct world *world, struct person *person)
{
    const person_ids *members = &town_household(&world->town, person->household)->members;
    int count = members->count;

    EACH (const person_id, id, *members)
        if (is_spared(world, world_person(world, *id)) ||
            is_our_kin(world, world_person(world, *id)))
            return 0;
    homes_move_out(world, person);
    return count;
}

static void cut_level(struct world *world, const struct detail_def *detail, int excess)
{
    const struct detail_def *last = &VEC_LAST(world->tuning->details);
    int culls = scaled(world, world->tuning->plots.culls);
    ranking people = {0};

    EACH_PTR (const struct person, person, world->town.residents) {
        struct scope scope = {.world = world, .actor = person->id};
        if (culling_detail(world, person) == detail && !is_spared(world, person))
            VEC_PUSH(people, (struct ranked){expr_number(world->tuning->plots.importance, &scope),
                                             person->id});
    }
    VEC_SORT(people, lowest_first);
    for (int i = 0; i < people.count && excess > 0 && culls > 0; i++) {
        struct person *person = world_person(world, people.items[i].id);
        if (person->residency != RESIDENCY_HERE)
            continue;
        if (detail + 1 < last || is_our_kin(world, person)) {
            demote(person, detail + 1);
            excess--;
        } else {
            int gone = send_away(world, person);
            excess -= gone;
            culls -= gone > 0;
        }
    }
    VEC_FREE(people);
}

void culling_run(struct world *world)
{
    const struct tuning *tuning = world->tuning;
    int unused = tuning->household.size_limit - world_members(world)->count;

    for (const struct detail_def *detail = tuning->details.items;
         detail < &VEC_LAST(tuning->details); detail++) {
        int cap = scaled(world, detail->cap) + unused, count = 0;
        EACH_PTR (const struct person, person, world->town.residents)
            count += culling_detail(world, person) == detail && !world_plays(world, person);
        if (count > cap) {
            int target = cap - fixed_round(scaled(world, detail->cap) * tuning->plots.cut);
            cut_level(world, detail, count - target);
            count = target;
        }
        unused = cap - count;
    }
}

static bool is_long_gone(const struct world *world, const struct person *person)
{
    const struct event *end = chronicle_event(&world->chronicle, person->ended);

    return end && world->now - end->time >= world->tuning->plots.forget;
}

static bool is_kept(const struct world *world, const struct person *person,
                    const struct person *other)
{
    return other->dynasty || person->partner == other->id || (person->busy & other->busy) ||
           (person->scenes && other->scenes) || kin_close(world, person, other);
}

void culling_trim(struct world *world, const struct person *person)
{
    ranking weak = {0};

    if (person->dynasty)
        return;
    for (int i = person->bonds.count - 1; i >= 0; i--) {
        const struct person *other = world_person(world, person->known.items[i]);

        if (other->residency != RESIDENCY_HERE && other->ended && !other->dynasty &&
            is_long_gone(world, other))
            bonds_forget(world, person->bonds.items[i]);
    }
    int limit = culling_detail(world, person)->bonds;
    for (int i = 0; i < person->bonds.count && person->bonds.count > limit; i++) {
        const struct bond *bond = person->bonds.items[i];
        const struct person *other = world_person(world, person->known.items[i]);
        if (!is_kept(world, person, other))
            VEC_PUSH(weak, (struct ranked){llabs(bonds_level(world, bond, TRACK_FRIENDSHIP)) +
                                               llabs(bonds_level(world, bond, TRACK_ROMANCE)),
                                           other->id});
    }
    VEC_SORT(weak, lowest_first);
    for (int i = 0; i < weak.count && i < weak.count - limit; i++)
        bonds_forget(world, bond_between(&world->town, person->id, weak.items[i].id));
    VEC_FREE(weak);
}
