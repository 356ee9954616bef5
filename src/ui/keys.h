/* The keys of the main screen. */
#ifndef PORCHLIGHT_UI_KEYS_H
#define PORCHLIGHT_UI_KEYS_H

#include "ui/app.h"

void keys_handle(struct app *app, int key);

/* How far a key moves a cursor: nowhere, unless it is an arrow or one of hjkl and HJKL. */
struct point keys_direction(int key);

#endif
