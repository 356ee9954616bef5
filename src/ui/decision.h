/* Putting the household's dilemmas to the player. */
#ifndef PORCHLIGHT_UI_DECISION_H
#define PORCHLIGHT_UI_DECISION_H

#include "ui/app.h"

/* Asks each that is waiting, until one is put off. False if there was none. */
bool decision_ask(struct app *app);
/* The same, unless the player never wants to be stopped, who gets a notice instead. */
void decision_announce(struct app *app);

#endif
