/* A family tree, as an outline. */
#ifndef PORCHLIGHT_PAPER_TREE_H
#define PORCHLIGHT_PAPER_TREE_H

#include "paper/page.h"
#include "world/world.h"

/* Every line that the person comes from, down to its youngest. The person is emphasised. */
void tree_add(struct page *page, const struct world *world, const struct person *person);

#endif
