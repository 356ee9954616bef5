/* An edition while it is being made up, and fitting stories onto its page. */
#ifndef PORCHLIGHT_PAPER_DESK_H
#define PORCHLIGHT_PAPER_DESK_H

#include "paper/brief.h"
#include "paper/rank.h"

#define DESK_BLIND_SHAPE "blind"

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
/* Whether the page already has a story about either of the event's first two people, or about the
 * same thing. */
bool desk_covers(const struct desk *desk, const struct event *event);

/* Writes the story, and again shorter until it fits. The brief's length is the longest tried. */
bool desk_tell(struct desk *desk, struct brief brief, const struct item *item, const char *heading);

/* A line at the foot, about one event. The text is taken. */
bool desk_add_line(struct desk *desk, const char *heading, const char *shape, struct text *text,
                   event_id event);

int desk_rows_left(const struct desk *desk);

#endif
