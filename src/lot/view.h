/* Changing which lot is in view. One that has been lived in is kept; any other is made afresh. */
#ifndef PORCHLIGHT_LOT_VIEW_H
#define PORCHLIGHT_LOT_VIEW_H

#include "world/world.h"

/* Nobody may be holding or using anything. The caller moves the bodies. */
void view_open(struct world *world, home_id home, const struct place_def *venue);

#endif
