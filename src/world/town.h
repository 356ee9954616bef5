/*
 * The town's records. Ids count from 1, are never reused, and 0 means none. Nobody is ever
 * deleted: the dead and the departed keep their names and kin.
 */
#ifndef PORCHLIGHT_WORLD_TOWN_H
#define PORCHLIGHT_WORLD_TOWN_H

#include "tuning/tuning.h"

#include "world/hopes.h"

typedef int person_id;
typedef int household_id;
typedef int home_id;
typedef int event_id;

typedef VEC(person_id) person_ids;

enum standing { STANDING_RESIDENT, STANDING_MOVED, STANDING_DEAD };

/* A skill point is this many units, so that points a minute are units a second. */
#define SKILL_POINT (FIXED_ONE * MINUTE)

struct skill {
    const struct skill_def *def;
    int64_t units; /* at `since` */
    simtime since;
    fixed rate;
    int level;
};

/* A career of one of the household. Townspeople have a post instead. */
struct job {
    const struct career_def *career; /* null for none */
    int rung;                        /* within that trunk or branch, from 0 */
    fixed performance;
    const struct effort_def *effort; /* null for the usual */
    simtime shift;                   /* when the present or next one starts */
    simtime attended;                /* of it so far */
    bool off;                        /* it is being taken as a day off */
    bool retired;
    int shifts, days_off;
};

struct schooling {
    fixed marks;      /* from -100 to 100 */
    simtime attended; /* of today */
};

/* A dilemma that is waiting for the player. */
struct question {
    const struct dilemma_def *def; /* null for none */
    person_id other;
};

enum tie { TIE_COURTING, TIE_ENGAGED, TIE_MARRIED };

struct need_reading {
    const struct need_def *need;
    fixed level;
};

struct person {
    person_id id;
    char *first, *last;
    const struct pronoun_def *pronoun;
    simtime born, arrived;
    simtime died; /* if dead */
    enum standing standing;
    household_id household; /* 0 unless resident */
    person_id partner;
    enum tie tie;        /* to that partner */
    simtime due;         /* a baby, or 0 */
    person_id co_parent; /* of that baby */
    person_ids parents, children;
    const struct post_def *post;
    simtime hired;

    event_id work_event; /* the last hiring or leaving */

    struct job job;
    struct schooling school;
    struct question question;
    struct hopes hopes;
    int dynasty;    /* the latest that they were played in, from 1; or 0 */
    event_id ended; /* their death or their leaving town */
    VEC(const struct trait_def *) traits;
    VEC(struct skill) skills;
    simtime left_lot;
    VEC(struct need_reading) last_needs; /* as they were then */

    /* Not saved. */
    struct body *body; /* while on the lot */
    VEC(struct bond *) bonds;
};

struct household {
    home_id home; /* 0 once it has nobody left */
    int funds;    /* while it is not being played */
    person_ids members;
};

struct home {
    int street, number;
    household_id household;
    event_id emptied; /* why it last fell empty */
};

struct vacancy {
    const struct post_def *post;
    event_id cause;
};

struct town {
    char *name;
    int founded_with, population;
    VEC(char *) streets;
    VEC(struct person *) people;
    VEC(struct household) households;
    VEC(struct home) homes;
    VEC(struct vacancy) vacancies;
};

/* Each gives null for an id that is 0 or unknown. Only the pointer to a person stays good. */
struct person *town_person(const struct town *town, person_id id);
struct household *town_household(const struct town *town, household_id id);
struct home *town_home(const struct town *town, home_id id);

/* Where a person lives, or 0. */
home_id town_home_of(const struct town *town, const struct person *person);

/* "14 Alder Row". */
void town_write_address(const struct town *town, home_id id, struct text *out);

/* Whether any of these people has this first name. */
bool town_has_name(const struct town *town, const person_ids *ids, const char *first);

bool person_ids_have(const person_ids *ids, person_id id);
void town_free(struct town *town);

#endif
