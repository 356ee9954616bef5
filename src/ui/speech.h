/* Talking to someone in the player's own words, with a model's help if one is set. */
#ifndef PORCHLIGHT_UI_SPEECH_H
#define PORCHLIGHT_UI_SPEECH_H

#include "ui/app.h"

void speech_open(struct app *app);
/* Acts on a model's reply, if it has come. */
void speech_listen(struct app *app);

#endif
