/* Earlier messages, and what has been said lately. */
#ifndef PORCHLIGHT_UI_MESSAGES_H
#define PORCHLIGHT_UI_MESSAGES_H

#include "ui/app.h"

void messages_show(struct app *app);

#endif
