/* What an event sets off: its repute, its secret, and the impulses that follow its kind. */
#ifndef PORCHLIGHT_MOTIVE_IMPULSES_H
#define PORCHLIGHT_MOTIVE_IMPULSES_H

#include "world/world.h"

/* Gives events since the last time their secrets, their repute and their impulses. */
void impulses_run(struct world *world);

#endif
