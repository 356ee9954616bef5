/* What people hope for. want_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_WANT_DEFS_H
#define PORCHLIGHT_TUNING_WANT_DEFS_H

#include "tuning/action_defs.h"
#include "tuning/social_defs.h"
#include "tuning/trait_defs.h"

struct wantset_def {
    struct symbol sym;
    const char *name;
    const struct expr *when, *about;
    bool fear;
};

struct want_def {
    struct symbol sym;
    const struct wantset_def *set; /* null for a milestone */
    const struct phrase *text, *hint;
    const struct expr *when, *done, *measure;
    LIST(const struct action_def *) action;
    LIST(const struct social_def *) social;
    const struct tag_def *tag;
    fixed by, reach;
    int times, points, weight;
    simtime lasts;
    effect_list effects;
};

struct aspiration_def {
    struct symbol sym;
    const char *name, *about;
    const struct expr *when, *appeal;
    LIST(const struct want_def *) milestones;
    const struct trait_def *trait;
};

struct reward_def {
    struct symbol sym;
    const char *name, *about;
    int cost;
    requirement_list require;
    effect_list effects;
};

struct wishing_settings {
    int slots, priority, fresh_priority, mention;
    fixed fear_chance;
    simtime fresh, rest;
    effect_list fulfilled;
};

#endif
