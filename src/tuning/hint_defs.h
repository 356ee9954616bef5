/* What a newcomer is told about the keys. hint_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_HINT_DEFS_H
#define PORCHLIGHT_TUNING_HINT_DEFS_H

#include "rules/phrase.h"

struct hint_def {
    struct symbol sym;
    const struct expr *when;
    const struct phrase *text;
    bool leads_on, unveils;
};

#endif
