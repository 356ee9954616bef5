/* The selected person's character sheet. */
#ifndef PORCHLIGHT_UI_SHEET_H
#define PORCHLIGHT_UI_SHEET_H

#include "ui/app.h"

void sheet_show(struct app *app);

#endif
