#include "base/vec.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void *vec_grow(void *items, int count, int *room, size_t size)
{
    if (items && count < *room)
        return items;
    bool borrowed = items && *room == 0;

    *room = MAX(size > sizeof(void *) ? 4 : 8, count * 2);
    void *grown = mem_resize(borrowed ? NULL : items, (size_t)*room * size);

    return borrowed ? memcpy(grown, items, (size_t)count * size) : grown;
}

void vec_remove(void *items, int *count, int at, size_t size)
{
    assert(items && at >= 0 && at < *count);
    char *hole = (char *)items + (size_t)at * size;

    --*count;
    memmove(hole, hole + size, (size_t)(*count - at) * size);
}

void vec_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(items, (size_t)count, size, compare);
}
