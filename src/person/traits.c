#include "person/traits.h"

#include <stdlib.h>

#include "person/age.h"

static bool lists(const trait_list *list, const struct trait_def *trait)
{
    EACH_PTR (const struct trait_def, each, *list)
        if (each == trait)
            return true;
    return false;
}

bool traits_conflict(const struct trait_def *a, const struct trait_def *b)
{
    return lists(&a->conflicts, b) || lists(&b->conflicts, a);
}

void traits_remove(struct person *person, const struct trait_def *trait)
{
    for (int i = person->traits.count - 1; i >= 0; i--)
        if (person->traits.items[i] == trait)
            VEC_REMOVE(person->traits, i);
}

void traits_add(struct person *person, const struct trait_def *trait)
{
    for (int i = person->traits.count - 1; i >= 0; i--)
        if (person->traits.items[i] == trait || traits_conflict(person->traits.items[i], trait))
            VEC_REMOVE(person->traits, i);
    VEC_PUSH(person->traits, trait);
}

static bool fits(const struct person *person, const struct trait_def *trait)
{
    EACH_PTR (const struct trait_def, held, person->traits)
        if (held == trait || traits_conflict(held, trait))
            return false;
    return true;
}

bool traits_run_in_family(const struct world *world, const struct person *person,
                          const struct trait_def *trait)
{
    EACH (const person_id, parent, person->parents)
        if (traits_have(world_person(world, *parent), trait))
            return true;
    return false;
}

static const struct trait_def *draw_trait(const struct world *world, const struct person *person,
                                          enum trait_kind kind, bool inherited, struct pcg *dice)
{
    const struct stage_def *stage = age_stage(world, person);
    const struct trait_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct trait_def, trait, world->tuning->traits)
        if (trait->kind == kind && (!trait->youngest || stage >= trait->youngest) &&
            (!inherited || traits_run_in_family(world, person, trait)) && fits(person, trait) &&
            pcg_offer(dice, &total, trait->weight))
            drawn = trait;
    return drawn;
}

static void fill_kind(const struct world *world, struct person *person, enum trait_kind kind,
                      int slots)
{
    int slot = 0;

    EACH_PTR (const struct trait_def, held, person->traits)
        slot += held->kind == kind;
    for (; slot < slots; slot++) {
        struct pcg dice = pcg_keyed(world->seed, "traits", person->id, (int)kind * 100 + slot);
        bool inherited =
            person->parents.count > 0 && pcg_chance(&dice, world->tuning->character.inherit);
        const struct trait_def *drawn =
            inherited ? draw_trait(world, person, kind, true, &dice) : NULL;

        if (!drawn)
            drawn = draw_trait(world, person, kind, false, &dice);
        if (drawn)
            VEC_PUSH(person->traits, drawn);
    }
}

void traits_fill(const struct world *world, struct person *person)
{
    int slots = age_stage(world, person)->traits;

    EACH (const person_id, id, person->parents)
        if (world_person(world, *id)->traits.count == 0)
            traits_fill(world, world_person(world, *id));
    fill_kind(world, person, TRAIT_PERSONALITY, slots);
    fill_kind(world, person, TRAIT_LIKE, MIN(slots, world->tuning->character.likes));
    fill_kind(world, person, TRAIT_DISLIKE, MIN(slots, world->tuning->character.dislikes));
}

const struct buff_def *traits_swap(const struct person *person, const struct buff_def *buff)
{
    if (!buff->swapped)
        return buff;
    EACH_PTR (const struct trait_def, trait, person->traits)
        EACH (const struct buff_rule, rule, trait->swap)
            if (rule->def == buff)
                return rule->buff;
    return buff;
}

uint64_t traits_needs(const struct tuning *tuning, const struct person *person)
{
    uint64_t needs = tuning->common_needs;

    EACH_PTR (const struct trait_def, trait, person->traits)
        needs |= trait->need ? NEED_BIT(trait->need->sym.index) : 0;
    return needs;
}

int traits_compatibility(const struct world *world, const struct person *a, const struct person *b)
{
    int sum = 0;

    EACH_PTR (const struct trait_def, mine, a->traits)
        EACH_PTR (const struct trait_def, theirs, b->traits)
            sum += mine->affinity[theirs->sym.index];
    int size = abs(sum) >= world->tuning->bonds.strong_match ? COMPATIBILITY_MAX : sum != 0;

    return sum < 0 ? -size : size;
}
