/* Finding, in people's pasts, what makes today's event a better story. */
#ifndef PORCHLIGHT_PAPER_PATTERNS_H
#define PORCHLIGHT_PAPER_PATTERNS_H

#include "world/chronicle.h"
#include "world/ids.h"
#include "world/scope.h"

struct angle {
    const struct pattern_def *pattern; /* null for none */
    bool swapped;                      /* its actor is the event's second person */
    event_id then, earlier;
    int surprise;
    bool resting; /* the pattern has run lately, and only a lead may use its facts */
};

/* The most surprising that fits, or failing that one that is resting. */
struct angle patterns_find(struct world *world, const struct event *event);

/* For the pattern's own rules and phrases. */
struct scope patterns_scope(struct world *world, const struct event *event,
                            const struct angle *angle);

/* So that it rests for a while. */
void patterns_note_use(struct world *world, const struct angle *angle);

#endif
