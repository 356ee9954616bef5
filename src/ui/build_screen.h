/* Build and buy: the lot with a tool in hand. Time stands still meanwhile. */
#ifndef PORCHLIGHT_UI_BUILD_SCREEN_H
#define PORCHLIGHT_UI_BUILD_SCREEN_H

#include "ui/app.h"

/* With the kind of object in hand, if one has been put there. */
void build_open(struct app *app);

#endif
