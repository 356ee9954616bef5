/* The town's stories, and how much it keeps of each person. arc_defs.c says what each key means. */
#ifndef PORCHLIGHT_TUNING_ARC_DEFS_H
#define PORCHLIGHT_TUNING_ARC_DEFS_H

#include "tuning/paper_defs.h"
#include "tuning/town_defs.h"

enum { CAST_SIZE = 3 };

struct arc_def {
    struct symbol sym;
    const char *name;
    const struct pass_def *pass;
    int weight, rests;
    LIST(const struct event_def *) after;
    fixed chance;
    bool sole, past, strangers;
    const struct expr *roles[CAST_SIZE], *lasts_while;
    const struct event_def *first;
};

struct detail_def {
    struct symbol sym;
    int cap, bonds;
    bool wants, sentiments;
};

struct plots_settings {
    int auditions, attempts, patience, past, culls, vogue_days, vogue_weight;
    fixed vogue, retold;
    const struct event_def *cut_short, *petered_out, *advised, *forgotten;
    const struct expr *confidant, *importance;
    const struct detail_def *played, *visited, *usual;
    fixed cut;
    int sample;
    simtime housekeeping, forget;
    string_list retired;
};

#endif
