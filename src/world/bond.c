#include "world/bond.h"
#include <stdlib.h>

person_id bond_other(const struct bond *bond, person_id one)
{
    return bond->a == one ? bond->b : bond->a;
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

struct bond *bond_between(const struct town *town, person_id one, person_id another)
{
    const struct person *person = another ? town_person(town, one) : NULL;
    int at = person ? place_of(person, another) : 0;

    return person && at < person->bonds.count && bond_other(person->bonds.items[at], one) == another
               ? person->bonds.items[at]
               : NULL;
}

static void link_to(struct person *person, struct bond *bond)
{
    person_id other = bond_other(bond, person->id);
    int at = person->bonds.count;

    VEC_PUSH(person->bonds, bond);
    for (; at > 0 && bond_other(person->bonds.items[at - 1], person->id) > other; at--)
        person->bonds.items[at] = person->bonds.items[at - 1];
    person->bonds.items[at] = bond;
}

void bond_link(const struct town *town, struct bond *bond)
{
    link_to(town_person(town, bond->a), bond);
    link_to(town_person(town, bond->b), bond);
}

void bond_unlink(const struct town *town, const struct bond *bond)
{
    struct person *a = town_person(town, bond->a), *b = town_person(town, bond->b);

    VEC_REMOVE(a->bonds, place_of(a, b->id));
    VEC_REMOVE(b->bonds, place_of(b, a->id));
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
