/* What a move would do to names and votes, read from its own effects. */
#ifndef PORCHLIGHT_VIEW_CONSEQUENCES_H
#define PORCHLIGHT_VIEW_CONSEQUENCES_H

#include "world/world.h"

/* As in "; standing -2, Vera's +5; if not: it comes out, standing -15". It may add nothing. Votes
 * take two polls to work out, so are given only if `polling`. */
void consequences_write(struct world *world, const struct intent *intent, bool polling,
                        struct text *out);

#endif
