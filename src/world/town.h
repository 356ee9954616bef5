/* The town's records. Nobody is ever deleted: the dead and the departed keep their names and kin.
 */
#ifndef PORCHLIGHT_WORLD_TOWN_H
#define PORCHLIGHT_WORLD_TOWN_H

#include "tuning/tuning.h"
#include "world/archive.h"
#include "world/council.h"
#include "world/economy.h"
#include "world/hopes.h"
#include "world/intrigue.h"
#include "world/stakes.h"

enum { FAME_MAX = 100 };

enum residency { RESIDENCY_HERE, RESIDENCY_MOVED, RESIDENCY_DEAD };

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
    const struct place_def
        *at;  /* where, if another player has hired them; null for the career's own */
    int rung; /* within that trunk or branch, from 0 */
    fixed performance;
    const struct effort_def *effort; /* null for the usual */
    simtime shift;                   /* when the present or next one starts */
    simtime attended;                /* of it so far */
    bool off;                        /* it is being taken as a day off */
    bool retired;
    bool keeps_house; /* with no career, by the player's choice */
    bool stalled;     /* they have been told that only a skill holds them back */
    bool sick;        /* this shift is being missed, unpaid, for illness */
    bool applied;     /* for promotion, which is settled at the end of the next shift */
    person_id rival;  /* for that; may be 0 */
    int refusals;     /* of this promotion */
    int shifts, days_off;
};

static inline const struct place_def *job_place(const struct job *job)
{
    return job->at ? job->at : job->career->at;
}

struct schooling {
    fixed marks;      /* from -100 to 100 */
    simtime attended; /* of today */
};

/* A dilemma that is waiting for the player. */
struct question {
    const struct dilemma_def *def; /* null for none */
    person_id other, third;
};

/* An answer to one that takes time to carry out. */
struct errand {
    struct question question;
    bool first;
};

enum tie { TIE_COURTING, TIE_ENGAGED, TIE_MARRIED };

struct need_reading {
    const struct need_def *need;
    fixed level;
};

/* An event in someone's file at the paper: enough to match a pattern by, without reading the event.
 */
struct clipping {
    event_id event;
    const struct event_def *kind; /* null if the data no longer has it */
    person_id with;               /* or 0 */
    int day, weight;
    bool first, printed; /* they were its first person; it was a story */
};

typedef VEC(const struct trait_def *) trait_vec;

/* What the night asks of everyone comes first, so that it is in few cache lines. */
struct person {
    person_id id;
    enum residency residency;
    household_id household; /* 0 unless resident */
    person_id partner;
    simtime born, arrived;
    simtime held, held_since; /* how long they have not aged for, and when that began again, or 0 */
    trait_vec traits;

    /* These are not saved. */
    struct body *body;        /* in the scene that is in focus */
    int scenes;               /* how many they have a body in */
    int deeds;                /* how many homes they own */
    uint64_t busy;            /* a bit for each pass that has them in an arc */
    VEC(struct bond *) bonds; /* in order of the other's id */
    person_ids known;         /* those ids, so that a search need not visit the bonds */
    int last_found;           /* where in those to look first */
    uint64_t knows[4];        /* a bit for each of those ids, modulo 256, to rule out strangers */

    char *first, *last;
    const struct pronoun_def *pronoun;
    const struct look_def *looks[LOOK_KINDS]; /* null where nobody has chosen */
    enum colour colour;                       /* of their @; plain if nobody has chosen */
    simtime died;                             /* if dead */
    enum tie tie;                             /* to that partner */
    simtime due;                              /* a baby, or 0 */
    person_id co_parent;                      /* of that baby */
    person_ids parents, children;
    person_ids step_parents; /* by marriages that have ended */
    person_ids guardians;
    int trust; /* the dollars that are kept for a player's ward */
    const struct post_def *post;
    const struct place_def *workplace; /* of that post; null for the post's own */
    simtime hired;
    const struct place_def *keeps; /* the premises of a business that they own; may be null */
    int defaulted;                 /* the day that they last did, or 0 */

    event_id work_event; /* the last hiring or leaving */

    struct job job;
    struct schooling school;
    struct question question;
    struct errand errand;
    struct hopes hopes;
    int dynasty;    /* the latest that they were played in, from 1; or 0 */
    event_id ended; /* their death or their leaving town */
    VEC(struct skill) skills;
    simtime left_lot;
    VEC(struct need_reading) last_needs; /* as they were then */

    const struct detail_def *detail; /* null for the usual */
    const struct routine_def *habit; /* one that they keep whatever its chance; may be null */
    int fame;
    fixed standing;              /* by what is public */
    event_id scandal;            /* the last thing that the town has heard against them, or 0 */
    bool talked_of, in_the_know; /* some secret has shamed them; they have known one */
    struct ailment ailment;
    person_id heir;   /* by their will, or 0 */
    fixed upbringing; /* from -100 to 100 */
    bool ex_mayor;    /* they have given up the chair, or died in it */
    bool led;         /* they are or were the head of a played family */
    VEC(const struct place_def *)
    blots; /* the employers that they have left badly, once for each time */
    VEC(struct motive) motives;
    VEC(struct attempt) attempts;
    VEC(struct clipping) clippings; /* oldest first */
    int mentions;                   /* the editions that they have been in */
    bool sealed;   /* they are long gone, and nothing that is going on needs them */
    bool stand_in; /* for someone whose record is damaged; not saved */
};

struct ledger_line {
    int day, dollars;
    char *cause;
    char *party; /* who paid or was paid; null for someone out of town */
};

struct household {
    home_id home; /* 0 once it has nobody left */
    person_ids members;
    int funds;
    int owed;                       /* in unpaid bills */
    simtime owed_for;               /* how long they have been let slide */
    VEC(struct ledger_line) ledger; /* kept while it is played */
    struct tenancy tenancy;
    int lost_home;  /* the day that it last did while it was played, or 0 */
    char *left_by;  /* the player of a shared town who gave it up, and would get it back; or null */
    bool sheltered; /* a player has protected it from the town's stories */
};

/* A venue, or else a home. */
struct location {
    const struct place_def *place;
    home_id home;
};

static inline bool location_equal(struct location a, struct location b)
{
    return a.place == b.place && a.home == b.home;
}

#define TOWN_MAP_CREDIT                                                                            \
    "Streets \u00a9 OpenStreetMap contributors (ODbL). The people are fictional."

/* Metres east and south of the town's corner. */
struct position {
    int x, y;
};

/* A straight stretch of street. */
struct road {
    struct position from, to;
    int street; /* from 1, or 0 if it has no name */
};

/* Where a place stands in this town. */
struct site {
    const struct place_def *def;
    char *name; /* empty for the data's */
    int street;
    struct position at;
    owner_id owner;
    business_id business; /* the latest to trade here, which may have closed */
    int closes;           /* an hour that a by-law has set, or 0 */
};

/* An arc that is under way. */
struct running_arc {
    const struct arc_def *arc;
    const struct event_def *chapter; /* the latest, or null before the first */
    person_id cast[CAST_SIZE];
    bool third_absent; /* they are only who it is about, and may be dead */
    event_id last;     /* the cause of whatever comes next */
    int due;           /* the day of the next chapter */
    fixed sway;        /* what the household has had to say */
    bool calling;      /* the lead has yet to put the chapter's dilemma */
};

/* When an arc that rests last began. */
struct arc_run {
    const struct arc_def *arc;
    int day;
};

struct home {
    int street, number;
    struct position at;
    household_id household;
    event_id emptied; /* why it last fell empty */
    owner_id owner;
    int rent; /* that its owner asks; 0 for the going rent, or if they are played and it is empty,
                 not to let */
};

struct vacancy {
    const struct post_def *post;
    event_id cause;
    const struct place_def *workplace;
};

struct town {
    char *name;
    int founded_with, population;
    VEC(char *) streets;
    VEC(struct person *) people; /* null for those who are in the archive: use town_person() */
    int people_ever;             /* their number, while they are being saved or loaded */
    VEC(struct household) households;
    VEC(struct home) homes;
    VEC(struct vacancy) vacancies; /* every post that nobody holds, the latest last */
    VEC(struct road) roads;
    VEC(struct site) sites; /* in the tuning's order */
    VEC(struct running_arc) running_arcs;
    VEC(struct arc_run) arc_runs;
    event_id stirred; /* the last event that has had its chance of starting an arc */
    VEC(int) census;  /* for each night: the population, and then the children */
    bool mapped;      /* its streets are real ones */
    const struct weather_def *weather, *forecast; /* today's and tomorrow's */
    struct economy economy;
    struct council council;
    struct intrigue intrigue;

    /* Not saved. */
    VEC(struct person *) residents; /* in order of id */
    int occupied;                   /* homes */
    struct ways *ways;              /* what town/ways.h has worked out */
    struct arena *ways_arena; /* apart, so that `ways` can point at it while the town is moved */
    struct archive *archive;
};

/* The slow way. Call town_person(). */
struct person *town_recall(const struct town *town, person_id id);

/*
 * Each gives null for an id that is 0 or unknown. Only the pointer to a person stays good, and if
 * they are sealed, only until the game is stored.
 */
static inline struct person *town_person(const struct town *town, person_id id)
{
    if (!VEC_HAS_ID(town->people, id))
        return NULL;
    return town->people.items[id - 1] ? town->people.items[id - 1] : town_recall(town, id);
}

/* Visits everyone who is not sealed: the residents, anyone ever played, and the lately gone. */
#define EACH_UNSEALED(it, town)                                                                    \
    for (struct person *it = NULL; (it = town_next_unsealed(town, it ? it->id : 0)) != NULL;)
struct person *town_next_unsealed(const struct town *town, person_id after);

static inline struct household *town_household(const struct town *town, household_id id)
{
    return VEC_HAS_ID(town->households, id) ? &town->households.items[id - 1] : NULL;
}

static inline struct home *town_home(const struct town *town, home_id id)
{
    return VEC_HAS_ID(town->homes, id) ? &town->homes.items[id - 1] : NULL;
}

static inline struct business *town_business(const struct town *town, business_id id)
{
    return VEC_HAS_ID(town->economy.businesses, id) ? &town->economy.businesses.items[id - 1]
                                                    : NULL;
}

static inline business_id town_business_id(const struct town *town, const struct business *business)
{
    return business ? (business_id)(business - town->economy.businesses.items) + 1 : 0;
}

static inline struct site *town_site(const struct town *town, const struct place_def *place)
{
    return &town->sites.items[place->sym.index];
}

/* The one that is trading there, or null. The place may be null. */
static inline struct business *town_business_at(const struct town *town,
                                                const struct place_def *place)
{
    struct business *business =
        place ? town_business(town, town_site(town, place)->business) : NULL;

    return business && !business->shut ? business : NULL;
}

/* They want the same townspeople's custom, and nobody owns both. */
static inline bool town_are_rivals(const struct business *one, const struct business *other)
{
    return one->trade == other->trade && one->trade->share > 0 && one->place != other->place &&
           (one->owner <= 0 || one->owner != other->owner);
}

/* Whether it is premises that nobody is trading in. */
static inline bool town_is_shut(const struct town *town, const struct place_def *place)
{
    return (place->to_let || town_site(town, place)->business) && !town_business_at(town, place);
}

/* Where a person lives, or 0. */
home_id town_home_of(const struct town *town, const struct person *person);

/* "14 Alder Row". */
void town_write_address(const struct town *town, home_id id, struct text *out);

const char *town_place_name(const struct town *town, const struct place_def *place);
/* "Ann Lee", "the bank" or "the council". */
void town_write_owner(const struct town *town, owner_id owner, struct text *out);
/* "the bandstand on Mill Lane", and "repair the bandstand on Mill Lane". */
void town_write_landmark(const struct town *town, const struct landmark_def *def, struct text *out);
void town_write_motion(const struct town *town, struct motion motion, struct text *out);
/* Its name or its address. */
void town_write_location(const struct town *town, struct location at, struct text *out);
/* A couple who were married or lived together have ended, but each stays kin to the other's
 * children. */
void town_keep_stepchildren(const struct town *town, const struct person *a,
                            const struct person *b);
/* Whether any of these people has this first name. */
bool town_has_name(const struct town *town, const person_ids *ids, const char *first);

bool person_ids_have(const person_ids *ids, person_id id);
/* Neither does anything if that is so already. */
void person_ids_add(person_ids *ids, person_id id);
void person_ids_remove(person_ids *ids, person_id id);
/* Drops someone who has only been read from the archive to be looked at. */
void town_forget(struct town *town, person_id id);
void town_free_person(struct person *person);
void town_free(struct town *town);

/* The only way that a home changes owner. */
void town_convey(const struct town *town, struct home *home, owner_id to);

#endif
