#include "base/heap.h"

#include <stdbool.h>

int heap_order(const void *left, const void *right)
{
    const struct heap_entry *a = left, *b = right;

    return a->time != b->time ? ORDER(a->time, b->time) : ORDER(a->sequence, b->sequence);
}

static inline bool is_before(const struct heap_entry *a, const struct heap_entry *b)
{
    return a->time < b->time || (a->time == b->time && a->sequence < b->sequence);
}

static void put(struct heap *heap, int at, struct heap_entry entry)
{
    heap->entries.items[at] = entry;
    heap->places.items[entry.key] = at;
}

/* Fills the hole at an index with an entry, moving the hole up or down to where it belongs. */
static void sift(struct heap *heap, int at, struct heap_entry entry)
{
    const struct heap_entry *entries = heap->entries.items;

    while (at > 0 && is_before(&entry, &entries[(at - 1) / 2])) {
        put(heap, at, entries[(at - 1) / 2]);
        at = (at - 1) / 2;
    }
    for (int child = 2 * at + 1; child < heap->entries.count; child = 2 * at + 1) {
        if (child + 1 < heap->entries.count && is_before(&entries[child + 1], &entries[child]))
            child++;
        if (!is_before(&entries[child], &entry))
            break;
        put(heap, at, entries[child]);
        at = child;
    }
    put(heap, at, entry);
}

void heap_set(struct heap *heap, struct heap_entry entry)
{
    while (heap->places.count <= entry.key)
        VEC_PUSH(heap->places, -1);
    int at = heap->places.items[entry.key];

    if (at < 0) {
        at = heap->entries.count;
        VEC_PUSH(heap->entries, entry);
    }
    sift(heap, at, entry);
}

void heap_remove(struct heap *heap, int key)
{
    if (!heap_find(heap, key))
        return;
    int at = heap->places.items[key];

    heap->places.items[key] = -1;
    heap->entries.count--;
    if (at < heap->entries.count)
        sift(heap, at, heap->entries.items[heap->entries.count]);
}

const struct heap_entry *heap_first(const struct heap *heap)
{
    return heap->entries.count ? heap->entries.items : NULL;
}

const struct heap_entry *heap_find(const struct heap *heap, int key)
{
    if (key >= heap->places.count || heap->places.items[key] < 0)
        return NULL;
    return &heap->entries.items[heap->places.items[key]];
}

void heap_free(struct heap *heap)
{
    VEC_FREE(heap->entries);
    VEC_FREE(heap->places);
}
