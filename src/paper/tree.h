/* A family tree, as an outline. */
#ifndef PORCHLIGHT_PAPER_TREE_H
#define PORCHLIGHT_PAPER_TREE_H

#include "paper/page.h"
#include "world/world.h"

/* The person's family, after the descendants of any others, who need not be kin. `others` may be
 * null. */
void tree_add(struct page *page, const struct world *world, const struct person *person,
              const person_ids *others);

#endif
