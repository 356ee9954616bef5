/*
 * Keeping each move as it is made, so that a kill loses next to nothing, and replaying them. In a
 * shared town the journal is also how processes hear of each other's moves: to act, one takes its
 * turn, replays what is new, and appends its own line. That may load the world again, in place, so
 * no pointer into it outlives a call to any of these.
 */
#ifndef PORCHLIGHT_COMMAND_JOURNAL_H
#define PORCHLIGHT_COMMAND_JOURNAL_H

#include "command/entry.h"
#include "store/folder.h"
#include "store/store.h"
#include "town/draft.h"

/*
 * The saved game, with all that was done since its snapshot. Null, with the reason, if it is
 * damaged. The focus is on the store's player; in a shared town without them, the world is a
 * spectator's.
 */
struct world *journal_open(struct store *store, const struct tuning *tuning, struct text *why);

/* Takes the lock of a game that is about to be opened, or a place among those in a shared town. */
bool journal_lock(struct store *store, struct text *why);
/* Once it is open and its mods are settled. A shared town is refused if others have it under other
 * rules. */
bool journal_attend(struct store *store, struct world *world, struct text *why);

/* Replays what others have done, without a turn. */
bool journal_follow(struct store *store, struct world *world, struct text *why);

enum journal_outcome { JOURNAL_KEPT, JOURNAL_REFUSED, JOURNAL_UNSAVED };

/* Runs a command for the player in focus, and keeps it. `how` has AS_ bits. Unless it is kept,
 * `why` gets the reason. */
enum journal_outcome journal_command(struct store *store, struct world *world, const char *line,
                                     unsigned how, struct text *why);

/* These go round any game_advance(). Nothing may be done if the first fails. */
bool journal_begin(struct store *store, struct world *world, struct text *why);
bool journal_end(struct store *store, struct world *world, struct text *why);
/* Alone, those keep nothing: this keeps whatever time has passed. */
bool journal_clock(struct store *store, struct world *world, struct text *why);

/* Lives the nights that are due by the real clock, and saves. */
bool journal_catch_up(struct store *store, struct world *world, struct text *why);
/* The same, for a player who will now be shown the card. */
bool journal_sit_down(struct store *store, struct world *world, struct text *why);

/* The store's player joins a shared town; or has a player, who may be themselves, removed from it.
 */
bool journal_join(struct store *store, struct world *world, const struct draft *draft,
                  struct text *why);
bool journal_remove(struct store *store, struct world *world, const char *name, struct text *why);

/* A snapshot; but a shared town makes its own, at night and when its journal is long. */
bool journal_save(struct store *store, struct world *world, struct text *why);
/* On leaving, after that: the last to go makes the backup. */
bool journal_close(struct store *store, struct world *world, struct text *why);

#endif
