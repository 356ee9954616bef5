/* Hints, each shown once at the moment that it helps, and the word for a returning player. */
#ifndef PORCHLIGHT_UI_HINTS_H
#define PORCHLIGHT_UI_HINTS_H

#include "ui/app.h"

/* Reads which have been shown, and so whether this is a newcomer. */
void hints_read(struct app *app);
/* Says what matters most on opening a game. */
void hints_open(struct app *app);
/* Puts one on the notice line, if that is free and one applies. */
void hints_consider(struct app *app);

/* A screen that the first day does not call for lifts the veil. */
void hints_note_screen(struct app *app, const char *name);

#endif
