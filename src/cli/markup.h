/* Editions of the paper as a web page and as a feed. All text is escaped. */
#ifndef PORCHLIGHT_CLI_MARKUP_H
#define PORCHLIGHT_CLI_MARKUP_H

#include "world/world.h"

/* One page that needs no other file. Names link to short lives at its foot. */
void markup_html(struct world *world, const struct edition *editions, int count, struct text *out);
/* `updated` is the real time of the newest edition; the others are dated a second apart. */
void markup_atom(struct world *world, const struct edition *editions, int count, int64_t updated,
                 struct text *out);

#endif
