/* The town map. */
#ifndef PORCHLIGHT_UI_ATLAS_H
#define PORCHLIGHT_UI_ATLAS_H

#include "ui/app.h"

void atlas_open(struct app *app);

#endif
