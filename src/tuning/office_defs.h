/* The council, its by-laws, and the landmarks that they alter. office_defs.c says what each means.
 */
#ifndef PORCHLIGHT_TUNING_OFFICE_DEFS_H
#define PORCHLIGHT_TUNING_OFFICE_DEFS_H

#include "tuning/action_defs.h"
#include "tuning/paper_defs.h"
#include "tuning/trait_defs.h"

/* Saves hold these numbers. */
enum upkeep { UPKEEP_NONE, UPKEEP_SOUND, UPKEEP_WORN, UPKEEP_GONE };

struct landmark_def {
    struct symbol sym;
    const char *name;
    bool always;
    fixed wear;
};

struct bylaw_def {
    struct symbol sym;
    const char *moves, *undoes, *about, *winners, *losers;
    const struct expr *when, *stance;
    amount_list scales, custom;
    int costs;
    const struct landmark_def *landmark;
    enum upkeep finds, leaves;
    effect_list effects, undo;
};

struct council_settings {
    int weekday, notice, term, campaign, candidates, deposit, allowance, landmarks, rest;
    fixed whim, waverers, effort, earshot, memory, doubt;
    const struct expr *may_stand, *stands, *voter, *housemate, *loyalty;
    const struct trait_def *badge;
    const struct event_def *stood, *election, *seat_won, *seat_lost, *co_opted, *moved, *carried,
        *rejected, *lapsed, *stood_down, *decayed, *polled;
    LIST(const struct action_def *) canvassing;
    LIST(const struct move_def *) electioneering;
    effect_list challenge;
};

#endif
