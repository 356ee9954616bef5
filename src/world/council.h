/* The town's offices, by-laws and landmarks, as plain records. office/ gives them behaviour. */
#ifndef PORCHLIGHT_WORLD_COUNCIL_H
#define PORCHLIGHT_WORLD_COUNCIL_H

#include "tuning/tuning.h"
#include "world/ids.h"

enum { SEAT_MAYOR, SEAT_COUNT = 5 };

struct landmark {
    const struct landmark_def *def;
    int street;
    enum upkeep upkeep;
    event_id cause;   /* of its being so */
    person_id patron; /* whose family it is named after, or 0 */
};

struct motion {
    const struct bylaw_def *bylaw; /* null for none */
    bool repeal;
    const struct landmark_def *landmark;
};

struct division {
    struct motion motion;
    person_id mover;
    event_id event;        /* its moving, and then its result */
    int day;               /* of that result */
    person_ids ayes, noes; /* until then, only those who are played and have said */
};

/* Something that won a candidate backing, or lost them some. */
struct swing {
    event_id event;
    fixed points;
};

struct nominee {
    person_id person;
    fixed canvassed;          /* points with every voter, by their own legwork */
    fixed backing;            /* and by what others have said for or against them */
    VEC(struct swing) swings; /* as much of that as came of events */
    event_id stood;
    person_ids pledges; /* voters who are played */
};

struct ballot_line {
    person_id person;
    int votes;
    bool co_opted; /* they lost, and have since been given a seat */
};

struct enactment {
    const struct bylaw_def *bylaw;
    event_id event;
};

struct council {
    person_id seats[SEAT_COUNT];
    VEC(struct nominee) candidates;
    VEC(struct ballot_line) result; /* of the last election, best first */
    int result_day;
    struct division tabled;
    VEC(struct division) minutes; /* the last year's or two, the latest last */
    VEC(struct enactment) in_force;
    VEC(struct landmark) landmarks;
};

/* -1 for none. */
int council_seat_of(const struct council *council, person_id id);
/* Each is null if there is none. */
struct nominee *council_candidate(const struct council *council, person_id id);
const struct enactment *council_enactment(const struct council *council,
                                          const struct bylaw_def *bylaw);
struct landmark *council_landmark(const struct council *council, const struct landmark_def *def);
void council_free_nominee(struct nominee *candidate);
void council_free_division(struct division *division);
void council_free(struct council *council);

#endif
