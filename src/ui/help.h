/* The help page: a short guide, the live keys, a legend and the commands. Keys are rebound here. */
#ifndef PORCHLIGHT_UI_HELP_H
#define PORCHLIGHT_UI_HELP_H

#include "ui/app.h"

void help_show(struct app *app);

#endif
