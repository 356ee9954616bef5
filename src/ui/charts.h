/* The town in figures. */
#ifndef PORCHLIGHT_UI_CHARTS_H
#define PORCHLIGHT_UI_CHARTS_H

#include "ui/app.h"

void charts_show(struct app *app);

#endif
