/* What players are told of a move that has been made. */
#ifndef PORCHLIGHT_MOTIVE_MOVE_NEWS_H
#define PORCHLIGHT_MOTIVE_MOVE_NEWS_H

#include "world/world.h"

/* Each of its people who is played, and knows of the event. */
void move_news_tell(struct world *world, const struct intent *intent, event_id id);
/* Whoever does not know of a move that was aimed at them still finds what it left behind. */
void move_news_tell_traces(struct world *world, const struct intent *intent, event_id deed);

/* 0 for anyone but a candidate who is played. */
int move_news_votes(struct world *world, const struct person *person);
/* If they are no longer what they were. */
void move_news_tell_swing(struct world *world, const struct person *person, int before);

#endif
