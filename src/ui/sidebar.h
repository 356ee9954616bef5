/* The panel beside the lot: the selected person in full, and everyone else in brief. */
#ifndef PORCHLIGHT_UI_SIDEBAR_H
#define PORCHLIGHT_UI_SIDEBAR_H

#include "ui/app.h"

void sidebar_draw(struct app *app, struct box box);

#endif
