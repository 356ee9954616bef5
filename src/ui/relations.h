/* Everyone that the selected person knows. */
#ifndef PORCHLIGHT_UI_RELATIONS_H
#define PORCHLIGHT_UI_RELATIONS_H

#include "ui/app.h"

void relations_show(struct app *app);

#endif
