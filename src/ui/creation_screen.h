/* The screen on which a household is made up. */
#ifndef PORCHLIGHT_UI_CREATION_SCREEN_H
#define PORCHLIGHT_UI_CREATION_SCREEN_H

#include "game/new_game.h"
#include "ui/app.h"

/* Until `settle` has taken a draft, or the player backs out. */
typedef bool draft_taker(struct app *app, const struct draft *draft, struct text *why);
void create_household(struct app *app, draft_taker *settle);

#endif
