/* The editor, who turns a night's events into one page. */
#ifndef PORCHLIGHT_PAPER_EDITOR_H
#define PORCHLIGHT_PAPER_EDITOR_H

#include "world/world.h"

/* Prints today's edition from every event since the last. There is at most one a day. */
void editor_print(struct world *world);

#endif
