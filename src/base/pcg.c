#include "base/pcg.h"

#include <assert.h>
#include <string.h>

#include "base/mem.h"

struct pcg pcg_seeded(uint64_t seed, uint64_t stream)
{
    struct pcg pcg = {.increment = stream << 1 | 1};

    pcg_next(&pcg);
    pcg.state += seed;
    pcg_next(&pcg);
    return pcg;
}

/* PCG streams with similar seeds start alike, so keys are scattered first. */
static uint64_t scatter(uint64_t key)
{
    key = (key ^ key >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    key = (key ^ key >> 27) * UINT64_C(0x94d049bb133111eb);
    return key ^ key >> 31;
}

struct pcg pcg_keyed(uint64_t seed, const char *purpose, int person, int day)
{
    return pcg_keyed_by(seed, text_hash(TEXT_HASH_START, purpose, strlen(purpose)), person, day);
}

struct pcg pcg_keyed_by(uint64_t seed, uint64_t stream, int person, int day)
{
    uint64_t key = (uint64_t)(uint32_t)person << 32 | (uint32_t)day;

    return pcg_seeded(scatter(scatter(seed ^ stream) + key), stream);
}

int64_t pcg_between(struct pcg *pcg, int64_t low, int64_t high)
{
    assert(low <= high);
    uint64_t upper = pcg_next(pcg);
    uint64_t lower = pcg_next(pcg);

    /* Our ranges are so far below 2^64 that the bias of a remainder cannot be seen. */
    return low + (int64_t)((upper << 32 | lower) % ((uint64_t)(high - low) + 1));
}

bool pcg_offer(struct pcg *pcg, int64_t *total, int64_t weight)
{
    if (weight <= 0)
        return false;
    *total += weight;
    return pcg_between(pcg, 1, *total) <= weight;
}

int *pcg_shuffled(struct pcg *pcg, int count)
{
    int *items = mem_alloc((size_t)count * sizeof *items);

    for (int i = 0; i < count; i++) {
        int other = pcg_below(pcg, i + 1);
        items[i] = items[other];
        items[other] = i;
    }
    return items;
}
