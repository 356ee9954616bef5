#include "world/bond.h"

person_id bond_other(const struct bond *bond, person_id one)
{
    return bond->a == one ? bond->b : bond->a;
}

struct bond *bond_between(const struct town *town, person_id one, person_id another)
{
    const struct person *person = town_person(town, one);

    for (int i = 0; person && i < person->bonds.count; i++)
        if (bond_other(person->bonds.items[i], one) == another)
            return person->bonds.items[i];
    return NULL;
}

void bond_link(const struct town *town, struct bond *bond)
{
    struct person *a = town_person(town, bond->a), *b = town_person(town, bond->b);

    VEC_PUSH(a->bonds, bond);
    VEC_PUSH(b->bonds, bond);
}

void bond_free(struct bond *bond)
{
    VEC_FREE(bond->labels);
    VEC_FREE(bond->contexts);
    VEC_FREE(bond->sentiments);
    VEC_FREE(bond->recent);
    VEC_FREE(bond->history);
    free(bond);
}
