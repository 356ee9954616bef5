/* Changing config.ini from within the game, which is a hosted player's only way to. */
#ifndef PORCHLIGHT_UI_SETTINGS_H
#define PORCHLIGHT_UI_SETTINGS_H

#include "ui/app.h"

void settings_rebind(struct app *app);
void settings_choose_theme(struct app *app);
void settings_choose_pause(struct app *app);

#endif
