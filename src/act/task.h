/*
 * The life of a task: its start, the few things that every step needs, and the one way out, which
 * frees whatever it held. Nothing here runs a step; it sets the task's alarm, and steps.c does.
 */
#ifndef PORCHLIGHT_ACT_TASK_H
#define PORCHLIGHT_ACT_TASK_H

#include "lot/path.h"
#include "world/scope.h"

/* A task, with the person and the world that it runs in. */
struct run {
    struct world *world;
    struct body *body;
    struct task *task;
};

struct run run_of(struct world *world, struct body *body, int index);
struct scope run_scope(struct run run);
struct order task_order(const struct task *task);

/* What the player called it. */
const char *order_label(struct order order);
/* It takes them out, or is done for some end other than their needs. */
bool order_is_errand(const struct tuning *tuning, struct order order);

/* Starts an action, ending any that the task was running. */
void task_begin(struct run run, struct order order, enum origin origin, fixed worth);

/* The exit path: for finishing, cancelling, failing, losing an object and dying alike. */
void task_end(struct run run);
void task_end_all(struct world *world, struct body *body);

/* Whether they are in the middle of something that only death may end. */
bool task_is_vital(const struct task *task);

/* Ends it, snubs its target, and says why if the player had asked for it. */
void task_fail(struct run run, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same, but an errand that was ordered waits for the next hour that suits it. */
void task_interrupt(struct run run, const char *why);
/* The same, but any other order that has had no effect yet goes back to the head of the queue. */
void task_postpone(struct run run, const char *why);

/* Ends it to make way for something else. An unsaid social goes back to the head of the queue. */
void task_displace(struct run run);

/* The attention that everything running takes. */
fixed task_attention(const struct body *body);

/* Enters a phase until a time. */
void task_wait(struct run run, enum phase phase, simtime until);
simtime task_due(const struct world *world, const struct body *body, const struct task *task);

/* Sets off along a route, and ends what was running alongside if it will be out of reach. */
void task_walk(struct run run, const struct search *search, struct route route, enum phase phase);

/* Stops the person on the tile that they have got to. */
void task_halt(struct world *world, struct body *body);

/* Puts what the person carries on a surface beside them, or on the floor. */
void task_put_down(struct world *world, struct body *body);

/* Whether an order could go on alongside, without moving, from a tile. */
bool task_in_reach(const struct world *world, struct order order, struct point from);

/* The same for a running task, which in a conversation needs anyone in it within reach. */
bool task_survives(const struct world *world, const struct body *body, const struct task *task,
                   struct point from);

/* A free task for running something alongside, or -1. */
int task_spare(const struct body *body);

/* The task by which a person is in a conversation, or null. */
struct task *task_talking(struct body *body);
int task_circle_size(const struct world *world, int conversation);

/* Enters or leaves a conversation, which is also how people meet and part. */
void task_join_circle(struct run run, int conversation);
void task_leave_circle(struct run run);

/* The main task, or failing that the first that is running. */
int task_leading(const struct body *body);

#endif
