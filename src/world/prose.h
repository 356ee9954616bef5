/* Choosing among ways of saying a thing, so that the same words come back as seldom as they can. */
#ifndef PORCHLIGHT_WORLD_PROSE_H
#define PORCHLIGHT_WORLD_PROSE_H

#include "world/scope.h"

/* Appends whichever phrasing that fits has gone longest unused. False if none fits. */
bool prose_write(const phrasing_list *phrasings, const struct scope *scope, struct text *out);

/* The first that holds, with nothing drawn and nothing noted; or null. */
const struct phrase *prose_first(const phrasing_list *phrasings, const struct scope *scope);
/* The same, as a message to the player. */
void prose_say(const phrasing_list *phrasings, const struct scope *scope, enum tone tone);

#endif
