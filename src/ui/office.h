/* The screens for work and money. */
#ifndef PORCHLIGHT_UI_OFFICE_H
#define PORCHLIGHT_UI_OFFICE_H

#include "ui/app.h"

/* The selected person's dilemma, or their job, or the jobs that they could take. */
void office_open(struct app *app);

/* Puts each of the household's dilemmas to the player. Esc leaves one waiting. */
void office_ask(struct app *app);

void office_ledger(struct app *app);

#endif
