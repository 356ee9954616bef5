/*
 * The screens that a player can open by a key or by name. A row here gives one its key, its line in
 * config.ini and in the help, its word in line mode, and its place in `page` and `options`.
 */
#ifndef PORCHLIGHT_VIEW_SCREENS_H
#define PORCHLIGHT_VIEW_SCREENS_H

#include "view/view.h"

struct screen {
    const char *name; /* null ends the table */
    char key;         /* the usual one; those with none come last */
    const char *help;
    view_maker *make; /* null for one that only curses can do */
    const char *also; /* another name for it, or null */
    bool personal;    /* it is about one of the household, who can be named after it */
    bool offers;      /* `options` lists its commands */
    bool yields;      /* it is newer than some config.ini, whose own use of its key comes first */
};

extern const struct screen screens[];

/* By either name, in any letter case; or null. */
const struct screen *screens_find(const char *name);
/* Each screen with its usual key or, for those who type, with none. */
void screens_bind(struct keymap *keymap, bool keyed);
/*
 * Makes the screen that a typed line names, as in "goals Ann". False if it names none; otherwise
 * the caller frees the view, whose notice has any complaint.
 */
bool screens_open_typed(const struct viewer *viewer, const char *line, struct view *view);

/* Warns of any definition that leads to a screen that there is not. */
void screens_lint(const struct tuning *tuning, struct diag *warnings);

#endif
