/* Actions, their steps, and the figures of free will. action_defs.c says what each key means. */
#ifndef PORCHLIGHT_TUNING_ACTION_DEFS_H
#define PORCHLIGHT_TUNING_ACTION_DEFS_H

#include "tuning/lot_defs.h"
#include "tuning/person_defs.h"
#include "tuning/trait_defs.h"
#include "tuning/values.h"

enum { CALL_DEPTH_MAX = 4, PRIORITY_MAX = 5, NEEDS_MAX = 64 };
#define NEED_BIT(index) (UINT64_C(1) << ((index) % NEEDS_MAX))

enum step_kind {
    STEP_DO,      /* run an effect */
    STEP_USE,     /* walk to a place, hold its slot, and spend time there */
    STEP_TALK,    /* walk to the other person and spend time in conversation */
    STEP_LEAVE,   /* walk off the lot, spend time away, and come back */
    STEP_TAKE,    /* make an item in the hands, or with no `item`, pick up the target */
    STEP_TURN,    /* change the carried item into another */
    STEP_PUT,     /* put it down */
    STEP_DISCARD, /* destroy it */
    STEP_CALL,    /* run another action's steps */
    STEP_STOP,    /* end the action here */
};

enum place_kind { PLACE_HERE, PLACE_TARGET, PLACE_BEST, PLACE_OTHER, PLACE_DOOR, PLACE_GATE };

struct place {
    enum place_kind kind;
    const struct tag_def *tag; /* PLACE_BEST */
    bool near_target;
};

struct fill_rule {
    const struct need_def *need;
    const struct expr *rate; /* points a minute */
};

struct step {
    enum step_kind kind;
    struct guard guard;
    int fingerprint; /* of its source, to tell whether it changed under a saved game */

    const char *source;
    struct effect effect;
    const struct object_def *item;
    const struct action_def *callee;

    /* For the steps that take time. */
    LIST(struct place) places;  /* the first that is available */
    const struct expr *minutes; /* null for none */
    LIST(struct fill_rule) fills;
    const struct need_def *until;
    const struct buff_def *with;
    const struct phrase *doing;
    const struct skill_def *skill;
    bool study; /* rather than practice */
};

enum target_kind {
    TARGET_OBJECT,
    TARGET_PERSON,
    TARGET_SELF,
    TARGET_PHONE,
    TARGET_CONTACT,
    TARGET_CALLER
};

struct action_def {
    struct symbol sym;
    const char *label;
    const struct phrase *doing;
    enum target_kind target;
    tag_list on, tags;
    requirement_list require;
    const struct stage_def *youngest, *oldest;
    uint64_t needs; /* worked out: a NEED_BIT for each that it promises something */
    const struct expr *when, *appeal;
    amount_list advertise, skill;
    simtime length;
    int priority, reach;
    fixed attention;
    bool multitask, guests, plea;
    LIST(struct step) step;

    int fingerprint;     /* of all its steps */
    amount_list rates;   /* what it advertises, in points a minute */
    amount_list favours; /* the points that it gives each need by being one of its favourites */
    bool vital;
};

struct autonomy_settings {
    fixed group_share, search_share, already, away, posture, exclusive, stale, quality_tiles;
    const struct expr *outdoors, *relationship, *group;
    int copies, finalists, object_range, walker_range, memory, queue_limit, circle;
    simtime first_run, after_order, snub, patience, retry;
    struct range busy, fruitless;
    curve attention;
    const struct action_def *join;
    int contacts;
};

/* Its largest promise to a need that has a bar, and the first skill that it teaches. May be null.
 */
const struct amount *action_chief_advert(const struct action_def *action);
const struct skill_def *action_skill(const struct action_def *action);

#endif
