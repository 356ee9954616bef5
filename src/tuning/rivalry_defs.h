/* What the players of a shared town compete for, and how they get at each other. rivalry_defs.c
 * says what each member means. */
#ifndef PORCHLIGHT_TUNING_RIVALRY_DEFS_H
#define PORCHLIGHT_TUNING_RIVALRY_DEFS_H

#include "rules/effect.h"
#include "rules/phrase.h"
#include "tuning/values.h"

struct event_def;
struct move_def;

struct cup_def {
    struct symbol sym;
    const char *name, *goal, *advice, *screen, *unit;
    const struct expr *measure;
    bool each;
    int step, days, prize;
    const struct event_def *won, *tied;
    effect_list effects;
};

struct weakness_def {
    struct symbol sym;
    const struct expr *weight;
    const struct phrase *text;
    LIST(const struct move_def *) moves;
    bool quiet;
};

#endif
