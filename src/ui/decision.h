/* Putting dilemmas to the player. Esc leaves one waiting. */
#ifndef PORCHLIGHT_UI_DECISION_H
#define PORCHLIGHT_UI_DECISION_H

#include "ui/app.h"

void decision_ask(struct app *app, const struct person *person);
/* Each that the household has waiting. */
void decision_ask_all(struct app *app);

#endif
