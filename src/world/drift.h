/*
 * A value from -100 to 100 that changes at a steady rate, and costs nothing until it is read.
 * A point is 86,400,000 units, so a thousandth of a point a day is one unit a second, and settling
 * loses nothing however often it is done.
 */
#ifndef PORCHLIGHT_WORLD_DRIFT_H
#define PORCHLIGHT_WORLD_DRIFT_H

#include "world/clock.h"

#define DRIFT_POINT INT64_C(86400000)
#define DRIFT_LIMIT (100 * DRIFT_POINT)
#define DRIFT_RATE_MAX DRIFT_POINT

struct drift {
    int64_t value; /* units, at `since` */
    simtime since;
    int64_t rate; /* units a second */
};

static inline int64_t drift_units(const struct drift *drift, simtime now)
{
    /* Any rate has crossed the whole range by then, and the product cannot overflow. */
    simtime elapsed = MIN(now - drift->since, 2 * DRIFT_LIMIT);
    int64_t units = drift->value + drift->rate * elapsed;

    return CLAMP(units, -DRIFT_LIMIT, DRIFT_LIMIT);
}

static inline fixed drift_to_points(int64_t units)
{
    return units * FIXED_ONE / DRIFT_POINT;
}

static inline fixed drift_points(const struct drift *drift, simtime now)
{
    return drift_to_points(drift_units(drift, now));
}

/* Each settles first, so the past keeps the old rate. */
void drift_set(struct drift *drift, simtime now, fixed points);
void drift_add(struct drift *drift, simtime now, fixed points);
void drift_set_rate(struct drift *drift, simtime now, fixed points_a_minute);

/* When it will fall to `points` or below, or rise above them; NEVER if it is going the other way.
 */
simtime drift_crossing(const struct drift *drift, simtime now, fixed points);

static inline int64_t drift_from_points(fixed points)
{
    return CLAMP(points, FIXED(-1000), FIXED(1000)) * DRIFT_POINT / FIXED_ONE;
}

#endif
