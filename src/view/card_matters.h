/* The card's open matters: which are shown, in what order and at what length. */
#ifndef PORCHLIGHT_VIEW_CARD_MATTERS_H
#define PORCHLIGHT_VIEW_CARD_MATTERS_H

#include "view/makers.h"

enum { CARD_ROWS_BELOW = 3 };

/* Those that belong on the card, for the caller to free. */
matter_vec card_matters_list(struct view *view);
/* What the first few take, with their heading, the gap above it and the line of who is still up. */
int card_matters_least_rows(struct view *view, const matter_vec *matters);
/* As many as leave the card on one screen, and fewer in a game's first days. Returns how many. */
int card_matters_add(struct view *view, matter_vec *matters);

#endif
