/* Finding places for a new room's furniture that leave every door and every slot usable. */
#ifndef PORCHLIGHT_LOT_FURNISH_H
#define PORCHLIGHT_LOT_FURNISH_H

#include "world/world.h"

/* Furnishes a room by its number, or the garden as room 0. False if something would not fit. */
bool furnish_room(struct world *world, struct pcg *dice, int room, const struct room_def *def);

/* Adds a suite to a lot that is lived in, wherever it fits best. False if it fits nowhere. */
bool furnish_deliver(struct world *world, const struct suite_def *suite, person_id owner);

#endif
