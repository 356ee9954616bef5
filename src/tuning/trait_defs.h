/* What makes one person unlike another. trait_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_TRAIT_DEFS_H
#define PORCHLIGHT_TUNING_TRAIT_DEFS_H

#include "tuning/person_defs.h"

enum trait_kind { TRAIT_PERSONALITY, TRAIT_LIKE, TRAIT_DISLIKE, TRAIT_FEAR, TRAIT_BONUS };

/* "sad_ending good_cry": one definition, and the buff that goes with it. */
struct buff_rule {
    const void *def;
    const struct buff_def *buff;
};

typedef LIST(struct buff_rule) buff_rule_list;
typedef LIST(const struct trait_def *) trait_list;

struct trait_def {
    struct symbol sym;
    const char *name, *about;
    enum trait_kind kind;
    int weight;
    const struct stage_def *youngest;
    trait_list conflicts, gets_on, grates;
    struct influence influence;
    const struct need_def *need;
    buff_rule_list swap, after;
    amount_list speaks, hears;
    effect_list hourly;
    amount_list knack;
    const signed char *affinity; /* worked out, by the other trait: 1 suits it, and -1 grates */
};

struct skill_def {
    struct symbol sym;
    const char *name, *hint, *contest;
    tag_list tags;
    bool minor;
    phrasing_list line;
};

struct character_settings {
    int likes, dislikes, minor_levels, townsfolk_skills, townsfolk_level, foresight;
    LIST(int) level_costs;
    curve study;
    fixed practice, after_chance, inherit;
    struct range hour_shift;
};

#endif
