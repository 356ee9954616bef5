/* Changes to the household's lot, which are checked whole, paid for, and can be taken back. */
#ifndef PORCHLIGHT_LOT_EDIT_H
#define PORCHLIGHT_LOT_EDIT_H

#include "world/world.h"

/* Each is false, with the reason, if it cannot be done, and then nothing has changed. */
bool edit_allowed(struct world *world, const struct edit *edit, struct text *why);
/* Takes the edit over, whether or not it is made. */
bool edit_make(struct world *world, struct edit edit, struct text *why);
bool edit_undo(struct world *world, struct text *why);
bool edit_redo(struct world *world, struct text *why);

/* Of an edit that is allowed: a thing that nobody could then get to and use, or null. */
const struct object_def *edit_puts_out_of_reach(const struct world *world, const struct edit *edit);
/* And what the house would then be worth. */
int edit_house_value(const struct world *world, const struct edit *edit);
/* Of a purchase or a move, which it frees: money aside, it is allowed and is in nobody's way. */
bool edit_is_harmless(struct world *world, struct edit edit);
/* Those with the tag that nobody can get to now. */
int edit_count_out_of_reach(const struct lot *lot, const struct tag_def *tag);

#endif
