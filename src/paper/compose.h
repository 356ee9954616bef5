/* Putting one event into words. */
#ifndef PORCHLIGHT_PAPER_COMPOSE_H
#define PORCHLIGHT_PAPER_COMPOSE_H

#include "world/scope.h"

struct brief {
    const struct event *event;
    enum page_section section;
    const struct column_def *column; /* null for news */
    bool urgent;                     /* worn words are better than none */
    bool terse;                      /* no detail */
    bool causeless;                  /* the page has given that cause already, for someone else */
};

/* Whether the event has a cause that can be put into words. */
bool compose_has_cause(const struct world *world, const struct event *event);
/*
 * Fills in a story's shape, text, events and, for a lead, heading. False if no shape has fresh
 * words for it. The phrasings that it uses are noted in the chronicle.
 */
bool compose_story(struct world *world, struct pcg *dice, struct brief brief, struct story *story);
/* What happened, as a sentence that is true on any day. */
void compose_sentence(struct world *world, const struct event *event, struct text *out);

#endif
