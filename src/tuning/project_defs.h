/* What a household works at for days, and how a house is judged. project_defs.c says what each
 * member means. */
#ifndef PORCHLIGHT_TUNING_PROJECT_DEFS_H
#define PORCHLIGHT_TUNING_PROJECT_DEFS_H

#include "rules/effect.h"
#include "tuning/paper_defs.h"
#include "tuning/values.h"

/* A household has at most one project of each. */
enum project_sort {
    PROJECT_HOUSE,
    PROJECT_FAMILY,
    PROJECT_TROUBLE,
    PROJECT_AIM,
    PROJECT_HONOUR,
    PROJECT_SORTS
};

struct move_def;
struct room_def;
struct skill_def;

struct project_def {
    struct symbol sym;
    enum project_sort sort;
    const struct expr *weight, *about, *lasts_while, *precedent, *price;
    const struct phrase *heading, *text, *threat, *payment, *mark, *omen;
    requirement_list require;
    const char *screen, *account, *shape;
    const struct room_def *room;
    action_list errands, actions;
    LIST(const struct skill_def *) skills;
    LIST(const struct move_def *) moves;
    const struct skill_def *knack;
    const struct label_def *befriend;
    int points, days, rest, pace, abates;
    effect_list effects, otherwise, forfeit, paid, stepped;
    bool founder, once, again, dullest, passes, personal, urgent, feud, best_skill;
};

struct charm_def {
    struct symbol sym;
    const char *name;
    int from;
};

struct house_settings {
    int smallest_room, most_alike, most_light, most_charm, show_day, stale, stalled, shelved,
        forgone;
    simtime project_hour;
    const struct expr *marks, *standard, *rival, *trouble_odds;
    int prize, second_prize;
    const struct event_def *won;
};

#endif
