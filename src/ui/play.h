/* The game on a terminal. */
#ifndef PORCHLIGHT_UI_PLAY_H
#define PORCHLIGHT_UI_PLAY_H

#include "game/store.h"

struct play_options {
    bool ascii, wizard;
    const char *data; /* the folder */
};

/* Opens or starts the game, and returns when the player or a signal ends it. False on failure. */
bool play(struct store *store, const struct tuning *tuning, struct play_options options,
          struct text *why);

#endif
