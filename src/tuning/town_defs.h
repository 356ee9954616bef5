/* What a town is made of, and how it changes. town_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_TOWN_DEFS_H
#define PORCHLIGHT_TUNING_TOWN_DEFS_H

#include "tuning/paper_defs.h"
#include "tuning/trait_defs.h"
#include "tuning/values.h"

struct family_def {
    struct symbol sym;
    int weight, newcomers;
    const struct stage_def *stage;
    struct range adults, children;
    bool couple, unwed;
    trait_list traits;
};

struct post_def {
    struct symbol sym;
    const char *title;
    const struct place_def *at;
    int weight, rank;
    struct range hours, days;
};

struct fate_def {
    struct symbol sym;
    const struct phrase *how;
    const struct expr *accident;
};

/* While the share is at or under the ceiling: the chance of starting so many stories. */
struct odds {
    fixed ceiling, chance;
    struct range stories;
};

struct pass_def {
    struct symbol sym;
    const struct expr *among, *share, *measure, *cast, *each, *limit;
    LIST(struct odds) odds;
    int per, stands;
    const struct expr *prompted;
    fixed arcs;
    bool housekeeping, past, called;
    effect_list effects;
    fixed most; /* worked out: `each` is never higher */
};

struct names_settings {
    string_list towns, streets, families;
};

struct town_settings {
    int population, capacity, capacity_for, street_homes, vacancies_known;
    const struct expr *rank;
    fixed most_children, spare_posts, spare_homes, same_pronoun, shared_name;
    simtime night, pregnancy;
    LIST(int) babies;
    const struct event_def *birth, *adoption, *taken_in, *death, *hired, *move_in, *move_out,
        *left_home, *coupled, *engaged, *wedding, *split, *divorce, *moved_together, *expecting,
        *moved_house;
    int plot, setback, street_gap;
};

#endif
