/* An edition while it is being made up, and fitting stories onto its page. */
#ifndef PORCHLIGHT_PAPER_DESK_H
#define PORCHLIGHT_PAPER_DESK_H

#include "paper/rank.h"

struct desk {
    struct world *world;
    const struct paper_settings *settings;
    struct pcg dice;
    struct edition edition;
    item_vec items; /* the day's events, highest first */
    int rows;       /* that the page may take so far */
};

/* Puts the story in its section if the page has room, and otherwise frees it. */
bool desk_fit(struct desk *desk, struct story story);
/* Whether the page already has a story about the event's first person, or the event itself. */
bool desk_covers(const struct desk *desk, const struct event *event);

#endif
