#include "world/drift.h"

static void settle(struct drift *drift, simtime now, int64_t units)
{
    drift->value = CLAMP(units, -DRIFT_LIMIT, DRIFT_LIMIT);
    drift->since = now;
}

void drift_set(struct drift *drift, simtime now, fixed points)
{
    settle(drift, now, drift_from_points(points));
}

void drift_add(struct drift *drift, simtime now, fixed points)
{
    settle(drift, now, drift_units(drift, now) + drift_from_points(points));
}

void drift_set_rate(struct drift *drift, simtime now, fixed points_a_minute)
{
    int64_t rate = drift_from_points(points_a_minute) / MINUTE;

    rate = CLAMP(rate, -DRIFT_RATE_MAX, DRIFT_RATE_MAX);
    if (rate != drift->rate)
        settle(drift, now, drift_units(drift, now));
    drift->rate = rate;
}

simtime drift_crossing(const struct drift *drift, simtime now, fixed points)
{
    int64_t above = drift_units(drift, now) - drift_from_points(points);

    if (drift->rate < 0 && above > 0)
        return now + (above - drift->rate - 1) / -drift->rate;
    if (drift->rate > 0 && above <= 0)
        return now + -above / drift->rate + 1;
    return NEVER;
}
