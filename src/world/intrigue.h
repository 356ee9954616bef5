/* Motives, secrets and what is afoot, as plain records. motive/ gives them behaviour. */
#ifndef PORCHLIGHT_WORLD_INTRIGUE_H
#define PORCHLIGHT_WORLD_INTRIGUE_H

#include "tuning/tuning.h"
#include "world/ids.h"

/* It fades evenly, from `strength` on the day `since` to nothing on the day `until`. */
struct motive {
    const struct motive_def *def;
    person_id about; /* or 0 */
    int strength, since, until;
    int ripe;       /* the day from which it is acted on */
    event_id cause; /* the latest thing to feed it */
    event_id root;  /* and the first, if that was another and it is about someone */
};

/* A move that someone has lately made. */
struct attempt {
    const struct move_def *move;
    person_id other;
    int day;
};

struct knower {
    person_id person;
    person_id source; /* who told them; 0 if they were in it or saw it */
    bool traced;      /* they know whether it is true, and if not, whose lie it is */
    int day;          /* when they learned it, if they were played then; or 0 */
};

/* One that is still worth telling. */
struct secret {
    event_id event;
    person_id shamed, wronged, liar; /* the last two may be 0 */
    int repute, day;
    bool printed;           /* of a lie: everyone has heard it */
    bool denied;            /* and its victim has been believed by half of them */
    bool liar_named;        /* by its correction, so that there is nothing left to expose */
    person_id informant;    /* who took it to the paper, until that has been corrected */
    int printed_on, hinted; /* the days of that, and of a blind item; or 0 */
    int reported;           /* how many believed it when its liar was last told */
    VEC(struct knower) knowers;
};

/* Why a move was made, as `why` gives it. */
struct reasons {
    const struct motive_def *motive; /* null if there was none */
    person_id about;
    int strength;
    int weighed;           /* how many moves they had to choose from; 0 for a player's */
    int share, next_share; /* per cent of the draw: its own, and the likeliest other's */
    const struct move_def *next;
};

enum { INTEREST_MAX = 100, LOAN_DAYS_MAX = 112 };

/* A move with all its parts. */
struct intent {
    const struct move_def *move;
    person_id actor, other, third;
    event_id topic;
    event_id cause, root;
    struct reasons reasons;
    int amount; /* the terms of an offer between players */
    business_id business;
    int interest, days; /* of a loan: per cent on the whole, and how long it runs */
};

/* Saves hold these numbers. */
enum plan_stage {
    PLAN_PONDERING,
    PLAN_BREWING,
    PLAN_ASKING,
    PLAN_ARRANGED,
    PLAN_INTENDED, /* by one of a household, who is not yet free to go */
};

struct plan {
    int id;
    enum plan_stage stage;
    struct intent intent;
    int due;        /* the last day of it */
    event_id sign;  /* of its brewing */
    char *said;     /* their own account of it, from a model; or null */
    person_id went; /* of two players who have arranged it, the one whose evening came first */
};

struct intrigue {
    VEC(struct secret) secrets;
    event_ids revealed; /* secret events that have been made public */
    VEC(struct plan) plans;
    int last_plan;
    event_id felt; /* the last event that has had its impulses */
};

/* Each is null if there is none. */
struct secret *intrigue_secret(const struct intrigue *intrigue, event_id event);
struct knower *intrigue_knower(const struct secret *secret, person_id id);
struct plan *intrigue_plan(const struct intrigue *intrigue, int id);
/* What it does to the standing of whoever it shames, once everyone has heard. */
int intrigue_harm(const struct secret *secret);
int motive_strength(const struct motive *motive, int day);
void intrigue_free(struct intrigue *intrigue);

#endif
