/* The wizard's inspector: the data, steps and alarms of whatever is under the cursor. */
#ifndef PORCHLIGHT_UI_INSPECT_H
#define PORCHLIGHT_UI_INSPECT_H

#include "ui/app.h"

void inspect_open(struct app *app);

#endif
