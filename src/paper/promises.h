/* What the paper must print: the outcome of all that it announces, its regulars' obituaries, and
 * players' letters. */
#ifndef PORCHLIGHT_PAPER_PROMISES_H
#define PORCHLIGHT_PAPER_PROMISES_H

#include "paper/desk.h"
#include "world/ids.h"

/* The edition has announced the sequel of an event. */
void promises_make(struct desk *desk, event_id event);

/* Finds the outcomes and the sure items among the night's events, before any is told. */
void promises_review(struct desk *desk);

/* About how many rows they will take at the foot. */
int promises_rows(const struct desk *desk);

/* Puts at the foot those that no story has told. One with no room waits for tomorrow. */
void promises_keep(struct desk *desk);
/* It will be printed, at the foot if not as a story. */
void promises_owe(struct desk *desk, event_id event);

#endif
