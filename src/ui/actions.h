/* The menus of things to do: under the cursor, on the phone, and anywhere on the lot. */
#ifndef PORCHLIGHT_UI_ACTIONS_H
#define PORCHLIGHT_UI_ACTIONS_H

#include "ui/app.h"

enum action_menu { ACTIONS_HERE, ACTIONS_PHONE, ACTIONS_ALL };

/* Opens a menu over a screen, and gives the chosen order. */
void actions_choose(struct app *app, enum action_menu which, bool (*behind)(struct app *));

/* As many of the things that can be done under the cursor as fit in so many columns. */
void actions_summarise(struct app *app, int columns, struct text *out);

#endif
