/* What the tests of rooms, projects, troubles, heirs and aims share. */
#ifndef PORCHLIGHT_TESTS_MECHANISMS_HOMES_H
#define PORCHLIGHT_TESTS_MECHANISMS_HOMES_H

#include "household/projects.h"

/* Two unfurnished rooms and $10,000, in a town with no plots, under a mod. */
struct world *bare_rooms(const char *mod);

/* Skips to the hour at which projects are taken up and fall due. */
void think_of_projects(struct world *world);

/* The id of the project of a sort, or "". */
const char *in_hand(const struct world *world, enum project_sort sort);

/* The head dies, and leaves it all to a friend. */
struct person *succeed(struct world *world);

#endif
