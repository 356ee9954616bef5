/* Finding places for a new room's furniture that leave every door and every slot usable. */
#ifndef PORCHLIGHT_LOT_FURNISH_H
#define PORCHLIGHT_LOT_FURNISH_H

#include "world/world.h"

/* Furnishes a room by its number, or the garden as room 0. False if something would not fit. */
bool furnish_room(struct world *world, struct pcg *dice, int room, const struct room_def *def);

#endif
