/* The menu of things to buy. */
#ifndef PORCHLIGHT_UI_CATALOGUE_H
#define PORCHLIGHT_UI_CATALOGUE_H

#include "ui/app.h"

/* Buys something for the tile under the cursor, or sells what is there. */
void catalogue_open(struct app *app);

#endif
