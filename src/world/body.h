/*
 * A person while they are on the lot: where they stand, how they feel and what they are doing.
 * Slots, rates and held buffs are all read from the tasks, so ending a task frees them.
 */
#ifndef PORCHLIGHT_WORLD_BODY_H
#define PORCHLIGHT_WORLD_BODY_H

#include "world/drift.h"
#include "world/lot.h"

/* The main task has the person's feet and hands. The others run alongside it, on the spot. */
enum { TASK_MAIN, TASK_COUNT = 3 };

struct need {
    const struct need_def *def;
    struct drift level;
    bool distressed, failed;
};

struct buff {
    const struct buff_def *def;
    simtime since;
    simtime until; /* NEVER while a band or a step holds it */
};

/* An action and what it is aimed at. */
struct order {
    const struct action_def *action;
    object_id target;
    person_id other;
    const struct social_def *social; /* to be said once the action has got them talking */
};

struct frame {
    const struct action_def *action;
    int step;
    int fingerprint; /* the action's, when the frame began */
};

struct fill {
    const struct need_def *need;
    fixed rate; /* points a minute */
};

enum origin { ORIGIN_FREE_WILL, ORIGIN_ORDER, ORIGIN_FORCED };

enum phase {
    PHASE_READY,   /* about to begin its step */
    PHASE_WAITING, /* for a slot or a person to be free */
    PHASE_WALKING,
    PHASE_ACTING,    /* spending the step's time */
    PHASE_RETURNING, /* walking home after leaving the lot */
};

struct task {
    VEC(struct frame) frames; /* none when nothing is running */
    object_id target;
    person_id other;
    enum origin origin;
    fixed worth; /* its score when it was chosen */

    enum phase phase;
    simtime since;  /* when the step was first tried */
    object_id used; /* whose slot it holds */
    int slot;
    int tries; /* walks made after someone who moved */
    int conversation;
    const struct social_def *social; /* ordered, and not yet said */
    VEC(struct fill) fills;
};

/* One line of the scorer's working. porchlight-rules(7) gives the formula. */
struct option_score {
    struct order order;
    const struct object_def *thing;
    bool alongside;

    const struct need_def *need; /* the one worth most, whose factors follow */
    fixed rate, efficiency, desire, weight, preference, already;
    fixed other_needs;
    fixed outdoors, relationship, group, situation, away;
    fixed interrupted, posture, kept, exclusive;
    fixed score;
};

struct choice {
    simtime time;
    VEC(struct option_score) finalists; /* best first */
    int chosen;
};

struct snub {
    object_id target;
    person_id other;
    simtime until;
};

/* How far a guest, or a whole gathering, has got. */
enum visit_stage {
    VISIT_NONE,
    VISIT_COMING,
    VISIT_KNOCKING,
    VISIT_INSIDE,
    VISIT_LEAVING,
    VISIT_HAUNTING
};

struct body {
    person_id id;
    enum visit_stage visit;        /* VISIT_NONE for the household */
    const struct stage_def *stage; /* as of their last birthday on the lot */
    struct point at;               /* where the path starts */
    VEC(struct point) path;        /* the tiles to come */
    struct point stood;            /* the last open tile of the last walk, to get off a seat by */
    simtime set_off;
    object_id held;
    struct location from; /* where they last walked to this lot from */
    simtime journey;      /* and how long that took */
    bool newcomer; /* they joined the household while it was out, and have yet to be settled in */

    VEC(struct need) needs; /* in the tuning's order */
    VEC(struct buff) buffs; /* oldest first */
    const struct emotion_def *mood;

    struct task tasks[TASK_COUNT];
    VEC(struct order) orders;
    VEC(struct order) later; /* errands that wait for their hour, and hold nothing up */
    struct choice choice;
    VEC(struct snub) snubs;
    VEC(const struct action_def *) recent;
};

/* What the task was started as, and the step it is on. Both are null if nothing is running. */
static inline const struct action_def *task_action(const struct task *task)
{
    return task->frames.count ? task->frames.items[0].action : NULL;
}

const struct step *task_step(const struct task *task);

/* The step whose time it is spending, or null. */
static inline const struct step *task_acting(const struct task *task)
{
    return task->phase == PHASE_ACTING ? task_step(task) : NULL;
}

bool body_idle(const struct body *body);
bool body_asleep(const struct body *body);
/* A NEED_BIT for each need that is in distress. */
uint64_t body_distressed(const struct body *body);

/* At work or the like: in a step that holds a buff marked `away`. */
bool body_away(const struct body *body);

/* Off the lot, in that way or in the middle of a leave step. */
bool body_out(const struct body *body);

/* Where the path ends: the tile itself, for someone standing still. */
struct point body_destination(const struct body *body);

/* Null if the person does not have it. */
static inline struct buff *body_buff(const struct body *body, const struct buff_def *def)
{
    EACH (struct buff, buff, body->buffs)
        if (buff->def == def)
            return buff;
    return NULL;
}

void body_free(struct body *body);

#endif
