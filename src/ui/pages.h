/* The screens that are only for reading. */
#ifndef PORCHLIGHT_UI_PAGES_H
#define PORCHLIGHT_UI_PAGES_H

#include "ui/app.h"

void pages_messages(struct app *app);

/* The goals of the visit, date or party. */
void pages_gathering(struct app *app);

void pages_sheet(struct app *app);
void pages_relations(struct app *app);

/* The selected person's last choice, with the scorer's working. */
void pages_why(struct app *app);

#endif
