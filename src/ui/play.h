/* The game on a terminal. */
#ifndef PORCHLIGHT_UI_PLAY_H
#define PORCHLIGHT_UI_PLAY_H

#include "ui/app.h"

/*
 * Opens or starts the game, and returns when the player or a signal ends it. False on failure.
 * It takes over the tuning, which a wizard may reload.
 */
bool play(struct store *store, struct tuning *tuning, struct config *config,
          struct play_options options, struct text *why);

#endif
