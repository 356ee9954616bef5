/* Going through pages and menus by key, and giving the command that they end in. */
#ifndef PORCHLIGHT_UI_BROWSE_H
#define PORCHLIGHT_UI_BROWSE_H

#include "ui/app.h"

enum { BROWSE_BACK = -1, BROWSE_DONE = -2, BROWSE_BUILD = -3 };

/*
 * Opens a view over the screen that `behind` draws. Returns the value of the item that was chosen,
 * BROWSE_DONE if a command was given, BROWSE_BUILD if it led to building, which has a screen of its
 * own, or else BROWSE_BACK. Time stands still meanwhile.
 */
int browse(struct app *app, view_maker *make, int subject, bool (*behind)(struct app *));

#endif
