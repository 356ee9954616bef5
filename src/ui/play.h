/* The game on a terminal. */
#ifndef PORCHLIGHT_UI_PLAY_H
#define PORCHLIGHT_UI_PLAY_H

#include "game/config.h"
#include "game/store.h"

struct play_options {
    bool ascii, wizard;
    bool accept; /* whatever a missing mod loses */
    simtime wait_limit;
    const char *voice;   /* the helper program, or null if there is to be none */
    string_list folders; /* the data, and then the mods */
};

/*
 * Opens or starts the game, and returns when the player or a signal ends it. False on failure.
 * It takes over the tuning, which a wizard may reload.
 */
bool play(struct store *store, struct tuning *tuning, struct config *config,
          struct play_options options, struct text *why);

#endif
