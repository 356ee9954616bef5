/* The course of a household's life. life_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_LIFE_DEFS_H
#define PORCHLIGHT_TUNING_LIFE_DEFS_H

#include "tuning/lot_defs.h"
#include "tuning/town_defs.h"

struct start_def {
    struct symbol sym;
    const char *name;
    const struct phrase *about;
    const struct family_def *family;
    int funds, spare, even;
    bool house, daily;
    effect_list welcome;
};

struct happening_def {
    struct symbol sym;
    const struct expr *when, *about, *chance;
    fixed most; /* worked out: the chance is never higher */
    const char *account;
    bool guests, anytime;
    effect_list effects;
};

struct dynasty_settings {
    const struct expr *score;
    const struct phrase *epitaph, *tribute;
    const char *reckoning;
    const struct event_def *succession, *ending, *took_over, *carried_over, *will_made;
    effect_list handover;
    const struct expr *may_step_down;
    const struct phrase *ambition;
    int honours_each;
};

struct feud_settings {
    const struct expr *begins, *relents, *champion, *ally;
    const struct family_def *cousin;
    const struct phrase *summary;
    effect_list taken_up, stood_down, after_bout;
    int rest;
};

#endif
