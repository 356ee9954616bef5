/* A played family's feud with another house of the town, kept in bouts down the generations. */
#ifndef PORCHLIGHT_HOUSEHOLD_FEUD_H
#define PORCHLIGHT_HOUSEHOLD_FEUD_H

#include "world/world.h"

/* That of their family, if they are played; otherwise null. It may have no enemy. */
struct feud *feud_of(const struct world *world, const struct person *person);

/* The rival house is whoever began it, their siblings, the descendants of those, and their
 * partners; and its champion, who may only have taken its side. Nobody who is played is of it. */
bool feud_is_rival(const struct world *world, const struct feud *feud, const struct person *person);

/* Counts a bout between one who is played and one of the rival house. With no feud, it begins one,
 * unless they are kin. */
void feud_count_bout(struct world *world, struct person *ours, struct person *theirs, bool won);
/* The days until a move can count as a bout. */
int feud_rest(const struct world *world, const struct feud *feud);
/* `result` goes on the family's record: 1 if it won, -1 if it lost, 0 for a peace. */
void feud_end(struct feud *feud, int result);

/* Finds the rival house a champion to face the head, if it needs one and there is anybody. */
void feud_review(struct world *world);

#endif
