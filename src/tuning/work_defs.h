/* Careers, dilemmas and bills. work_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_WORK_DEFS_H
#define PORCHLIGHT_TUNING_WORK_DEFS_H

#include "tuning/action_defs.h"
#include "tuning/place_defs.h"
#include "tuning/values.h"

struct rung {
    const char *title;
    int pay; /* dollars an hour */
    simtime start, length;
    int first_day, last_day;       /* of the week, from 1; the run may wrap round */
    const struct skill_def *skill; /* may be null */
    int skill_level;
};

struct dilemma_def {
    struct symbol sym;
    const struct dilemma_def *for_kin;
    const struct phrase *text;
    const struct expr *when, *weight, *about;
    simtime rest, after, keeps, waits;
    const struct phrase *first, *second;
    effect_list if_first, if_second;
    const struct expr *first_takes;
    const struct expr *second_takes;
    int later;
    const struct phrase *first_pending, *second_pending;
    const struct expr *mended, *lasts;
    const struct skill_def *practise;
    bool furnish;
    effect_list then_first, then_second, if_gone;
    const char *account, *first_account;
};

struct career_def {
    struct symbol sym;
    const char *name;
    const struct place_def *at;
    const struct career_def *branch_of;
    const struct expr *open_to, *appeal;
    bool unlisted;
    LIST(struct rung) level;
    LIST(const struct dilemma_def *) dilemmas;
    const struct dilemma_def *fork;
};

struct effort_def {
    struct symbol sym;
    const char *name, *about;
    fixed factor;
    effect_list effects;
};

struct utility_def {
    struct symbol sym;
    const char *name;
    simtime after;
    tag_list feeds;
};

struct work_settings {
    const struct action_def *commute;
    const struct effort_def *effort;
    const struct expr *bonus, *loss, *may_retire, *head_start, *rival, *interview;
    LIST(int) gain;
    simtime tick, leave, prepare, dilemma_gap;
    fixed full_pay, pension, dilemma_chance, dilemma_again;
    int promotion, demotion, dismissal, absence, shifts_a_day_off;
    effect_list at_work, hired, promoted, demoted, dismissed, quit, retired, passed_over, preferred;
    const struct event_def *rival_promoted;
    const struct action_def *errand;
    simtime settling;
    struct range sequel_hours;
    const struct career_def *hand;
};

struct school_settings {
    const struct action_def *commute;
    const struct expr *pupil, *progress;
    simtime start, length;
    struct range days;
    string_list grades;
    int absence;
    effect_list at_school, after, better, worse;
};

struct bills_settings {
    int weekday;
    simtime time, grace;
    curve rate;
};

#endif
