/* What people are made of. person_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_PERSON_DEFS_H
#define PORCHLIGHT_TUNING_PERSON_DEFS_H

#include "tuning/values.h"

enum { NEED_LIMIT = 100 }; /* needs run from -NEED_LIMIT to NEED_LIMIT */

enum polarity { POLARITY_NEUTRAL, POLARITY_POSITIVE, POLARITY_NEGATIVE };

struct emotion_def {
    struct symbol sym;
    string_list name;
    enum polarity polarity;
    LIST(int) levels;
    amount_list learn;
    enum colour colour;
};

/* How something about a person bends their needs and choices. */
enum bend {
    BEND_DESIRE,
    BEND_EXTRA_DESIRE,
    BEND_DECAY,
    BEND_DRAIN, /* those are of needs, and these of tags */
    BEND_PREFER,
    BEND_LEARN,
    BEND_SKILL_BONUS,
    BEND_COUNT,
};

struct influence {
    amount_list on[BEND_COUNT];
};

struct buff_def {
    struct symbol sym;
    const char *name, *from;
    const struct emotion_def *emotion;
    int weight;
    simtime lasts;
    bool hidden, asleep, away, exclusive;
    struct influence influence;
    amount_list suits;
    bool swapped; /* worked out: some trait puts another in its place */
};

/* The stretch of a need from `edge` down to the next band. */
struct band {
    fixed edge;
    struct range desire; /* at its top and at its bottom */
    fixed decay;
    const struct buff_def *buff;
};

struct need_def {
    struct symbol sym;
    const char *name, *keywords;
    fixed decay, weight, distress;
    struct range desire, start;
    LIST(struct band) band;
    bool hidden, private;
    amount_list favourite;
    curve townsfolk;
    phrasing_list warning;
    bool deadly;
    effect_list failure;
};

struct stage_def {
    struct symbol sym;
    const char *name;
    int days;
    bool grown, carried, minds;
    fixed employed, bonding;
    int traits;
    struct influence influence;
    effect_list reached;
};

struct lifespan_def {
    struct symbol sym;
    fixed scale;
    LIST(simtime) ages; /* worked out: where each stage begins, and then where the last ends */
};

struct pronoun_def {
    struct symbol sym;
    const char *they, *them, *their;
    bool plural;
    int weight;
    const char *parent, *child, *partner, *sibling;
    const char *grandparent, *grandchild, *aunt, *niece; /* may be null */
    string_list names;
};

enum look_kind { LOOK_HAIR, LOOK_SKIN, LOOK_BUILD, LOOK_STYLE, LOOK_KINDS };

struct look_def {
    struct symbol sym;
    const char *name;
    enum look_kind kind;
    bool inherited;
};

extern const char *const look_kind_names[];

struct clock_settings {
    simtime start;
    int minute_ms, tick_ms, autosave_ms, idle_speed;
    LIST(int) speeds;
    string_list weekdays, seasons;
};

struct household_settings {
    int size_limit, neighbour_funds;

    const struct stage_def *able;
    const struct emotion_def *calm;
    const struct lifespan_def *lifespan;
    const struct expr *waking, *sleep;
    const struct buff_def *bedtime;
    effect_list arrival, joined, new_baby, burial;
};

#endif
