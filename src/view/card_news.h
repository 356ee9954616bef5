/* The top of the card: which of all that has happened since the last sitting is worth its rows. */
#ifndef PORCHLIGHT_VIEW_CARD_NEWS_H
#define PORCHLIGHT_VIEW_CARD_NEWS_H

#include "view/makers.h"

/* It leaves out whatever one of the matters will say. */
void card_add_news(struct view *view, const matter_vec *matters);
/* A line of the card, with its label in the margin. */
void card_add_labelled(struct page *page, enum colour colour, const char *label, const char *text);

#endif
