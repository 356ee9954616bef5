#include "world/bond.h"

#include <stdlib.h>

static bool may_know(const struct person *person, person_id id)
{
    return person->knows[(unsigned)id / 64 % COUNT_OF(person->knows)] >> (unsigned)id % 64 & 1;
}

static void note_known(struct person *person, person_id id)
{
    person->knows[(unsigned)id / 64 % COUNT_OF(person->knows)] |= UINT64_C(1) << (unsigned)id % 64;
}

/* Where the bond with someone is in a person's list, or would go. */
static int place_of(const struct person *person, person_id other)
{
    int low = 0, high = person->bonds.count;

    while (low < high) {
        int middle = (low + high) / 2;
        if (person->known.items[middle] < other)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct person *person, int at, person_id other)
{
    return at < person->known.count && person->known.items[at] == other;
}

struct bond *bond_between(const struct town *town, person_id one, person_id another)
{
    struct person *person = town_person(town, one);

    if (!person || !may_know(person, another))
        return NULL;
    int at = person->last_found;

    /* A rule asks about one pair many times over, and is then asked of the next. */
    if (is_at(person, at, another))
        return person->bonds.items[at];
    if (!is_at(person, ++at, another))
        at = place_of(person, another);
    person->last_found = at;
    return is_at(person, at, another) ? person->bonds.items[at] : NULL;
}

static void link_to(struct person *person, struct bond *bond)
{
    person_id other = bond_other(bond, person->id);
    int at = person->bonds.count;

    VEC_PUSH(person->bonds, bond);
    VEC_PUSH(person->known, other);
    for (; at > 0 && person->known.items[at - 1] > other; at--) {
        person->bonds.items[at] = person->bonds.items[at - 1];
        person->known.items[at] = person->known.items[at - 1];
    }
    person->bonds.items[at] = bond;
    person->known.items[at] = other;
    note_known(person, other);
}

void bond_link(const struct town *town, struct bond *bond)
{
    link_to(town_person(town, bond->a), bond);
    link_to(town_person(town, bond->b), bond);
}

static void unlink_from(struct person *person, const struct bond *bond)
{
    const int at = place_of(person, bond_other(bond, person->id));

    VEC_REMOVE(person->bonds, at);
    VEC_REMOVE(person->known, at);
    memset(person->knows, 0, sizeof person->knows);
    EACH (const person_id, kept, person->known)
        note_known(person, *kept);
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
