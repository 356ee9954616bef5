/* The day's card on the screen. */
#ifndef PORCHLIGHT_UI_CARD_H
#define PORCHLIGHT_UI_CARD_H

#include "ui/app.h"

/* Shows it, and again after whatever is done from it, until the player goes to the lot.
 * Gives 'q' or ':' if it was left by one of those. */
int card_open(struct app *app);

/* If the family has been handed on since that event, says so and selects the heir. */
void card_tell_succession(struct app *app, event_id since, bool (*behind)(struct app *));

#endif
