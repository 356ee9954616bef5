/* The screens for a dynasty: its tree, and its end. */
#ifndef PORCHLIGHT_UI_FAMILY_H
#define PORCHLIGHT_UI_FAMILY_H

#include "ui/app.h"

void family_tree(struct app *app);
/* With nobody left: the record, the score list, and the choice of another household. */
void family_mourn(struct app *app);

#endif
