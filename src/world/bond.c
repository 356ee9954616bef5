#include "world/bond.h"

#include <stdlib.h>

static uint64_t bit_of(person_id id)
{
    return UINT64_C(1) << (unsigned)id % 64;
}

/* Where the bond with someone is in a person's list, or would go. */
static int place_of(const struct person *person, person_id other)
{
    int low = 0, high = person->bonds.count;

    while (low < high) {
        int middle = (low + high) / 2;
        if (bond_other(person->bonds.items[middle], person->id) < other)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct bond *find(const struct person *person, person_id other)
{
    int at = place_of(person, other);

    return at < person->bonds.count && bond_other(person->bonds.items[at], person->id) == other
               ? person->bonds.items[at]
               : NULL;
}

struct bond *bond_between(const struct town *town, person_id one, person_id another)
{
    struct person *person = town_person(town, one);

    if (!person || !(person->knows & bit_of(another)))
        return NULL;
    if (person->last_found && bond_other(person->last_found, one) == another)
        return person->last_found;
    const struct person *other = town_person(town, another);

    if (!other || !(other->knows & bit_of(one)))
        return NULL;
    person->last_found =
        person->bonds.count < other->bonds.count ? find(person, another) : find(other, one);
    return person->last_found;
}

static void link_to(struct person *person, struct bond *bond)
{
    person_id other = bond_other(bond, person->id);
    int at = person->bonds.count;

    VEC_PUSH(person->bonds, bond);
    for (; at > 0 && bond_other(person->bonds.items[at - 1], person->id) > other; at--)
        person->bonds.items[at] = person->bonds.items[at - 1];
    person->bonds.items[at] = bond;
    person->knows |= bit_of(other);
}

void bond_link(const struct town *town, struct bond *bond)
{
    link_to(town_person(town, bond->a), bond);
    link_to(town_person(town, bond->b), bond);
}

static void unlink_from(struct person *person, const struct bond *bond)
{
    VEC_REMOVE(person->bonds, place_of(person, bond_other(bond, person->id)));
    person->last_found = NULL;
    person->knows = 0;
    EACH_PTR (const struct bond, kept, person->bonds)
        person->knows |= bit_of(bond_other(kept, person->id));
}

void bond_unlink(const struct town *town, const struct bond *bond)
{
    unlink_from(town_person(town, bond->a), bond);
    unlink_from(town_person(town, bond->b), bond);
}

void bond_free(struct bond *bond)
{
    VEC_FREE(bond->labels);
    VEC_FREE(bond->contexts);
    VEC_FREE(bond->sentiments);
    VEC_FREE(bond->recent);
    EACH_PTR (char, words, bond->words)
        free(words);
    VEC_FREE(bond->words);
    VEC_FREE(bond->history);
    free(bond);
}
