/* What there is to lose. stakes_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_STAKES_DEFS_H
#define PORCHLIGHT_TUNING_STAKES_DEFS_H

#include "tuning/paper_defs.h"
#include "tuning/town_defs.h"
#include "tuning/values.h"

struct difficulty_def {
    struct symbol sym;
    const char *name, *about;
    fixed let, glut, duty, lull;
    const struct expr *rent, *upkeep, *pressure, *troubles;
    int arrears_days, bailiff_days, notice_days, courting_days;
    const struct expr *respite;
    bool promotes, patient;
};

struct weather_def {
    struct symbol sym;
    const char *name;
    const struct expr *weight;
    int wet, chill, density;
    char glyph;
    enum colour colour;
};

struct illness_def {
    struct symbol sym;
    const char *name;
    int onset, immunity;
    const struct expr *course, *catching;
};

struct market_def {
    struct symbol sym;
    const char *name;
    int depth;
};

struct matter_def {
    struct symbol sym;
    const struct expr *when, *about, *due, *pressing, *stale, *things;
    const struct phrase *text;
    const char *screen;
    const struct object_def *buy;
    action_list actions;
    LIST(const struct move_def *) moves;
    bool each, next, danger;
};

struct strategy_def {
    struct symbol sym;
    const char *name;
    phrasing_list order;
};

struct stakes_settings {
    const struct difficulty_def *usual, *mildest;
    int heir_grace, duty_days;
    int rent_day, keep, sofa_days, relief_days, marked_days, quiet_days, apart_days, kind_days,
        bedridden, grave, warning_days, orders;
    struct range pressing, resting;
    fixed recovery, auction;
    const struct expr *seizable, *host;
    const struct event_def *goods_taken, *notice, *put_up, *outstayed, *fell_ill, *gravely_ill,
        *recovered;
    const struct fate_def *fate;
};

#endif
