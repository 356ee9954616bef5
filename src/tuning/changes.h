/* The sum of what a mod does to the data, for `check` to print. */
#ifndef PORCHLIGHT_TUNING_CHANGES_H
#define PORCHLIGHT_TUNING_CHANGES_H

#include "tuning/source.h"

/* Notes what the folder just read adds and alters. There were `before` sections without it. */
void changes_note(const struct source *source, const char *folder, int before);

#endif
