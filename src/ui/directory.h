/* The town's people: finding one, reading their life, and what can be done about them. */
#ifndef PORCHLIGHT_UI_DIRECTORY_H
#define PORCHLIGHT_UI_DIRECTORY_H

#include "ui/app.h"

/* Each returns true if the household has set off or been changed, so the lot should be shown. */
bool directory_show_person(struct app *app, person_id id);
/* Everyone who has ever lived here, narrowed by typing. */
bool directory_search(struct app *app, bool (*behind)(struct app *));
bool directory_show_home(struct app *app, home_id home, bool (*behind)(struct app *));
bool directory_show_place(struct app *app, const struct place_def *place,
                          bool (*behind)(struct app *));

#endif
