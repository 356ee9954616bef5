/* When night falls: once every player has said goodnight, or a day length of real time has run out.
 */
#ifndef PORCHLIGHT_GAME_DAYS_H
#define PORCHLIGHT_GAME_DAYS_H

#include "base/text.h"
#include "world/world.h"

enum { CATCH_UP_NIGHTS_MAX = 3 };

/* "24h", "90m", "1s", "7d" or "off", as seconds. */
bool days_read_length(const char *word, int *seconds, struct text *why);
/* "24 hours". */
void days_write_length(int seconds, struct text *out);

/* Milliseconds since 1970. */
int64_t days_real_now(void);

struct lapse {
    int nights;
    int64_t last_night; /* when the last of them is taken to have fallen, so that they keep their
                           hour */
};

/* The nights that are due at a real time. With a clock that has been set back, there are none. */
struct lapse days_due(const struct world *world, int64_t real_now);

/* Lives them, each to the morning, with every household that is not ready looked after. */
void days_live(struct world *world, struct lapse lapse);

/* They have reached the night, and are waiting for it to fall. */
bool days_has_retired(const struct world *world, const struct player *player);
/* "ann and bob": the others that it is waiting for. */
void days_write_awaited(const struct world *world, struct text *out);

/* In a shared town, after any move: brings the night if nobody is awaited, and its sleepers to the
 * morning. */
void days_settle(struct world *world);
/* The night has fallen and the morning has not come, so a goodnight now does not end the day. */
bool days_is_early(const struct world *world);
/* The card counts its money and its news from here. A goodnight that is interrupted, and said
 * again, counts from the first. */
void days_note_parting(const struct world *world, struct player *player);

#endif
