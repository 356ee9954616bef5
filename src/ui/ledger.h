/* The page of the household's money. */
#ifndef PORCHLIGHT_UI_LEDGER_H
#define PORCHLIGHT_UI_LEDGER_H

#include "ui/app.h"

void ledger_show(struct app *app);

#endif
