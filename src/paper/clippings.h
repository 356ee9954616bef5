/* The paper's file on each person: their weightiest public events, indexed for patterns and
 * obituaries. */
#ifndef PORCHLIGHT_PAPER_CLIPPINGS_H
#define PORCHLIGHT_PAPER_CLIPPINGS_H

#include "world/chronicle.h"
#include "world/ids.h"
#include "world/world.h"

/* Files whatever has happened since the last time. */
void clippings_update(struct world *world);

/* Notes that an event has been a story. */
void clippings_mark_printed(struct world *world, const struct event *event);

/* What a life is remembered for: no two of one kind or about one person, and none that is in
 * `except` or fails `fits`, which may be null. In order of time, for the caller to free. */
typedef bool clipping_test(struct world *world, event_id id, const struct person *person);
event_ids clippings_best(struct world *world, const struct person *person, int most,
                         const event_ids *except, clipping_test *fits);

#endif
