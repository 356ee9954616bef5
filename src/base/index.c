#include "base/index.h"

#include <stdlib.h>

#include "base/mem.h"

struct index_probe index_probe(const char *name)
{
    uint32_t hash = UINT32_C(2166136261);

    for (; *name; name++)
        hash = (hash ^ ((unsigned char)*name | 0x20U)) * UINT32_C(16777619);
    return (struct index_probe){hash, hash};
}

static void put(struct index *index, struct index_slot slot)
{
    uint32_t mask = (uint32_t)index->room - 1, at = slot.hash;

    while (index->slots[at & mask].number)
        at++;
    index->slots[at & mask] = slot;
    index->count++;
}

void index_add(struct index *index, const char *name, int number)
{
    if (index->count * 2 >= index->room) {
        struct index larger = {.room = MAX(64, index->room * 4)};
        larger.slots = mem_alloc((size_t)larger.room * sizeof *larger.slots);
        for (int i = 0; i < index->room; i++)
            if (index->slots[i].number)
                put(&larger, index->slots[i]);
        index_free(index);
        *index = larger;
    }
    put(index, (struct index_slot){index_probe(name).hash, number + 1});
}

int index_next(const struct index *index, struct index_probe *probe)
{
    while (index->room > 0) {
        struct index_slot slot = index->slots[probe->at++ & ((uint32_t)index->room - 1)];
        if (!slot.number || slot.hash == probe->hash)
            return slot.number - 1;
    }
    return -1;
}

void index_free(struct index *index)
{
    free(index->slots);
    *index = (struct index){0};
}
