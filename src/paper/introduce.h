/* Telling the reader who someone is. */
#ifndef PORCHLIGHT_PAPER_INTRODUCE_H
#define PORCHLIGHT_PAPER_INTRODUCE_H

#include "base/text.h"
#include "world/ids.h"
#include "world/scope.h"
#include "world/world.h"

/*
 * Puts what one of a story's people is known for after their name in its opening, if that reads
 * well: never before a possessive or in a list. It uses none of the story's own events.
 */
void introduce_subject(struct world *world, const event_ids *events, struct telling *telling,
                       struct text *opening);

/* Whoever took the seat on the council that a death left empty, or null. */
const struct person *introduce_successor(const struct world *world, const struct event *death);

#endif
