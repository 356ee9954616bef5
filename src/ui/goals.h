/* What the selected person wants: the menu of goals, aspirations and rewards. */
#ifndef PORCHLIGHT_UI_GOALS_H
#define PORCHLIGHT_UI_GOALS_H

#include "ui/app.h"

void goals_open(struct app *app);
/* The wish to show beside the lot, with its progress; nothing if they have none. */
void goals_write_next(struct world *world, const struct person *person, struct text *out);

#endif
