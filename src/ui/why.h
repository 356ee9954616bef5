/* The selected person's last choice, with the scorer's working. */
#ifndef PORCHLIGHT_UI_WHY_H
#define PORCHLIGHT_UI_WHY_H

#include "ui/app.h"

void why_show(struct app *app);

#endif
