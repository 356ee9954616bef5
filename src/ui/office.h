/* The screens for work. */
#ifndef PORCHLIGHT_UI_OFFICE_H
#define PORCHLIGHT_UI_OFFICE_H

#include "ui/app.h"

/* The selected person's dilemma, or their job, or the jobs that they could take. */
void office_open(struct app *app);

#endif
