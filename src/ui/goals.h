/* What the selected person wants: the menu of goals, aspirations and rewards. */
#ifndef PORCHLIGHT_UI_GOALS_H
#define PORCHLIGHT_UI_GOALS_H

#include "ui/app.h"

void goals_open(struct app *app);

#endif
