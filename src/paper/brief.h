/* Deciding what a story will draw on, before it has any words. */
#ifndef PORCHLIGHT_PAPER_BRIEF_H
#define PORCHLIGHT_PAPER_BRIEF_H

#include "paper/patterns.h"
#include "world/chronicle.h"
#include "world/world.h"

enum length { LENGTH_BARE, LENGTH_SHORT, LENGTH_FULL };

struct brief {
    const struct event *event;
    enum page_section section;
    const struct column_def *column; /* null for news */
    enum length length;
    bool urgent; /* worn words are better than none */
    struct angle angle;
    event_id promised;          /* the event whose sequel the paper announced, if this is it */
    const struct edition *page; /* as it stands so far; may be null */
    event_id cause, origin;     /* those that it gives; either may be 0 */
};

/* It is a chapter of an arc, and the like has lately been printed of other people. */
bool brief_is_worn(const struct world *world, const struct event *event);
bool brief_is_good_turn(const struct event *event);
/* A strand is news that reads alike: an arc's chapters, or all good turns. This is the day that the
 * event's last had a headline, or 0. */
int brief_strand_last_told(const struct world *world, const struct event *event);
void brief_note_strand(struct world *world, const struct event *event);
/* It is one of several that its arc might have begun with, so no later chapter can allude to it. */
bool brief_is_offence(const struct event *event);
/* It filled a seat until the next election, which has now been held. */
bool brief_is_superseded(const struct world *world, const struct event *event);
/* Notes the chapters that a story has told or looked back to. */
void brief_note_chapters(struct world *world, const event_ids *events);

/* Fills in the cause and the origin, and drops the angle if there is no room for it. */
void brief_research(struct world *world, struct brief *brief);

/* It could not be explained without a chapter that is worn. */
bool brief_has_a_worn_past(struct world *world, struct brief brief);

/* All that it draws on, the one that it reports first. For the caller to free. */
event_ids brief_events(const struct world *world, const struct brief *brief);

/* False for whatever merely befell one of its people before a pass began their arc. */
bool brief_cause_explains_itself(const struct world *world, const struct brief *brief);

#endif
