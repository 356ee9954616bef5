/* Why people act in the town, and what they can do. motive_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_MOTIVE_DEFS_H
#define PORCHLIGHT_TUNING_MOTIVE_DEFS_H

#include "tuning/action_defs.h"

struct motive_def {
    struct symbol sym;
    const struct phrase *held, *reason;
    phrasing_list account;
    const struct expr *force, *lasts;
    int ripens;
    bool inherited, hidden, hostile, warm, pressing;
};

struct impulse_def {
    struct symbol sym;
    LIST(const struct event_def *) after;
    const struct expr *when;
    effect_list effects, one_of, onlookers;
};

enum aim { AIM_ABOUT, AIM_ACQUAINTANCE, AIM_NOBODY };
enum topic {
    TOPIC_NONE,
    TOPIC_ANY,
    TOPIC_THEIRS,
    TOPIC_WRONGS_THEM,
    TOPIC_OURS,
    TOPIC_HEARSAY,
    TOPIC_THEIR_LIE,
    TOPIC_SCANDAL,
    TOPIC_HINTED
};

enum { REPLIES_MAX = 4 };

struct move_def {
    struct symbol sym;
    const char *name;
    const struct phrase *label, *reason, *proviso;
    phrasing_list account;
    enum aim aim;
    bool third, strangers, weighty, press;
    enum topic topic;
    requirement_list require;
    amount_list advertise;
    const struct expr *appeal, *cost, *odds, *works;
    simtime takes, at;
    int rest, brews;
    const struct event_def *event, *fails, *sign;
    effect_list effects, otherwise;
    const struct move_def *counter;
    const struct phrase *terms;
    const char *concerning;
    bool foul, lapses, answers, competitive, once, unrepeated;
    const struct phrase *arranged, *asks, *replies[REPLIES_MAX];
    const struct event_def *outcomes[REPLIES_MAX]; /* of the third and fourth */
    const struct expr *prices[REPLIES_MAX];
    effect_list after[REPLIES_MAX];
};

struct intrigue_settings {
    int motives, spur, secrets, fades, gets_about, lies_rest, circle, best_of, answer_days;
    int lie_nights, lie_hearers, gets_home;
    fixed movers, circle_weight, household_weight, keenness, approaches, spent, forgetting, rumour,
        hunts;
    struct range hours;
    effect_list opening, disgraced, unanswered;
    phrasing_list ties;
    const struct expr *tells, *closeness, *witnessed, *spotless;
    const struct move_def *offer_loan, *seek_loan, *offer_job, *give_notice, *bid, *note,
        *seek_time;
    const struct event_def *found_out, *slandered, *thwarted, *stirred, *inherited;
    LIST(const struct event_def *) losses;
};

#endif
