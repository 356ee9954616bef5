/* The menu of things to say to someone, with a hint of how each would go. */
#ifndef PORCHLIGHT_UI_SOCIALS_H
#define PORCHLIGHT_UI_SOCIALS_H

#include "ui/app.h"

/* `other` may be 0, for whoever the person is talking to, or else a choice of who is about. */
void socials_choose(struct app *app, person_id other, bool (*behind)(struct app *));

/* Who the selected person is to talk to, or 0 or less. It asks only if that is not plain. */
person_id socials_choose_person(struct app *app, bool (*behind)(struct app *));

#endif
