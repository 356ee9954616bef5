#include "base/pcg.h"

#include <assert.h>
#include <string.h>

#include "base/mem.h"

struct pcg pcg_keyed(uint64_t seed, const char *purpose, int person, int day)
{
    return pcg_keyed_by(seed, text_hash(TEXT_HASH_START, purpose, strlen(purpose)), person, day);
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
