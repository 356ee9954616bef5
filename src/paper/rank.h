/* How much an event matters to this reader. */
#ifndef PORCHLIGHT_PAPER_RANK_H
#define PORCHLIGHT_PAPER_RANK_H

#include "paper/patterns.h"
#include "world/world.h"

struct item {
    event_id event;
    int stakes, closeness, rank;
    int continues;      /* the day of the story that it follows, or 0 */
    int alike;          /* how many of its kind there were, which only breaks ties */
    bool followed;      /* it is about someone whom the player follows */
    struct angle angle; /* only once the editor has looked for one */
    event_id promised;  /* what the paper said that it would follow */
    bool routine;       /* it may lead for want of better, and has no headline otherwise */
    bool muted, told;
    bool echo; /* another of the night's events tells it better, or has overtaken it */
};

typedef VEC(struct item) item_vec;

struct item rank_event(struct world *world, const struct event *event);
/* Highest first. */
void rank_sort(const struct world *world, item_vec *items);
/* The one of the household to whom a person matters most, and how much. May be 0. */
person_id rank_closest(struct world *world, person_id id, int *closeness);

#endif
