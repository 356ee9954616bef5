/* The mods that a game remembers being played with. */
#ifndef PORCHLIGHT_GAME_MODS_H
#define PORCHLIGHT_GAME_MODS_H

#include "world/world.h"

/* How the mods differ from those that the game was last played with, and what that would lose. */
void mods_write_changes(const struct world *world, struct text *out);
/* Makes the present mods the game's own, and tells the player of any difference. */
void mods_adopt(struct world *world);

#endif
