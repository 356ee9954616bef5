/* PCG32 (XSH RR 64/32), Melissa O'Neill's generator, and the draws made from it. */
#ifndef PORCHLIGHT_BASE_PCG_H
#define PORCHLIGHT_BASE_PCG_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/fixed.h"

struct pcg {
    uint64_t state, increment;
};

/* The stream for one purpose, person and day, which no other draw disturbs. */
struct pcg pcg_keyed(uint64_t seed, const char *purpose, int person, int day);

static inline uint32_t pcg_next(struct pcg *pcg)
{
    uint64_t old = pcg->state;
    uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    uint32_t turn = (uint32_t)(old >> 59);

    pcg->state = old * UINT64_C(6364136223846793005) + pcg->increment;
    return mixed >> turn | mixed << ((32 - turn) & 31);
}

static inline struct pcg pcg_seeded(uint64_t seed, uint64_t stream)
{
    struct pcg pcg = {.increment = stream << 1 | 1};

    pcg_next(&pcg);
    pcg.state += seed;
    pcg_next(&pcg);
    return pcg;
}

/* PCG streams with similar seeds start alike, so keys are scattered first. */
static inline uint64_t pcg_scatter(uint64_t key)
{
    key = (key ^ key >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    key = (key ^ key >> 27) * UINT64_C(0x94d049bb133111eb);
    return key ^ key >> 31;
}

/* As pcg_keyed(), for a purpose whose text_hash() is known. */
static inline struct pcg pcg_keyed_by(uint64_t seed, uint64_t stream, int person, int day)
{
    uint64_t key = (uint64_t)(uint32_t)person << 32 | (uint32_t)day;

    return pcg_seeded(pcg_scatter(pcg_scatter(seed ^ stream) + key), stream);
}

/* From 0 to just under FIXED_ONE, for a purpose that needs only one draw and so no stream. */
static inline fixed pcg_keyed_draw(uint64_t seed, uint64_t stream, int person, int day)
{
    uint64_t key = (uint64_t)(uint32_t)person << 32 | (uint32_t)day;

    return (fixed)((pcg_scatter(pcg_scatter(seed ^ stream) + key) >> 32) * FIXED_ONE >> 32);
}

/* Uniform from 0 to bound - 1. The bound must be positive. */
static inline int pcg_below(struct pcg *pcg, int bound)
{
    assert(bound > 0);
    uint32_t range = (uint32_t)bound;
    uint32_t uneven = (UINT32_MAX - range + 1) % range;
    uint32_t draw;

    do
        draw = pcg_next(pcg);
    while (draw < uneven);
    return (int)(draw % range);
}

/* Uniform from low to high, both included. */
int64_t pcg_between(struct pcg *pcg, int64_t low, int64_t high);

/* True with a probability from 0 to FIXED_ONE. Always draws once. */
static inline bool pcg_chance(struct pcg *pcg, fixed chance)
{
    return pcg_below(pcg, (int)FIXED_ONE) < chance;
}

/*
 * A weighted draw in one pass, with no list. Offer each candidate with a running total that
 * starts at zero; the last for which this returns true has won. Weights under 1 never win.
 */
bool pcg_offer(struct pcg *pcg, int64_t *total, int64_t weight);

/* The numbers from 0 to count - 1 in a random order, for the caller to free. */
int *pcg_shuffled(struct pcg *pcg, int count);

#endif
