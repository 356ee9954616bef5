/* The menus of things to buy and to build with. */
#ifndef PORCHLIGHT_UI_CATALOGUE_H
#define PORCHLIGHT_UI_CATALOGUE_H

#include "ui/app.h"

/* Both give null if nothing was chosen. */
const struct object_def *catalogue_object(struct app *app, bool (*behind)(struct app *));
const struct ground_def *catalogue_ground(struct app *app, bool (*behind)(struct app *));

#endif
