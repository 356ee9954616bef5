#include "world/intrigue.h"

struct secret *intrigue_secret(const struct intrigue *intrigue, event_id event)
{
    EACH (struct secret, secret, intrigue->secrets)
        if (secret->event == event)
            return secret;
    return NULL;
}

struct knower *intrigue_knower(const struct secret *secret, person_id id)
{
    for (int i = 0; secret && i < secret->knowers.count; i++)
        if (secret->knowers.items[i].person == id)
            return &secret->knowers.items[i];
    return NULL;
}

struct plan *intrigue_plan(const struct intrigue *intrigue, int id)
{
    EACH (struct plan, plan, intrigue->plans)
        if (plan->id == id)
            return plan;
    return NULL;
}

int intrigue_harm(const struct secret *secret)
{
    return secret->denied ? secret->repute / 2 : secret->repute;
}

int motive_strength(const struct motive *motive, int day)
{
    return day >= motive->until ? 0
                                : motive->strength * (motive->until - MAX(day, motive->since)) /
                                      MAX(1, motive->until - motive->since);
}

void intrigue_free(struct intrigue *intrigue)
{
    EACH (struct secret, secret, intrigue->secrets)
        VEC_FREE(secret->knowers);
    EACH (struct plan, plan, intrigue->plans)
        free(plan->said);
    VEC_FREE(intrigue->secrets);
    VEC_FREE(intrigue->revealed);
    VEC_FREE(intrigue->plans);
}
