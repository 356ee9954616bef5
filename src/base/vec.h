/*
 * Typed arrays. A LIST is fixed and borrows its storage. A VEC grows and owns its own, unless it
 * has items and no room: then it is borrowing too, until it first grows.
 */
#ifndef PORCHLIGHT_BASE_VEC_H
#define PORCHLIGHT_BASE_VEC_H

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

#define VEC(type)                                                                                  \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, room;                                                                           \
    }
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type const *items;                                                                         \
        int count;                                                                                 \
    }

/* Appends. Pointers into the vector do not survive it. */
#define VEC_PUSH(vec, ...)                                                                         \
    ((vec).items = (vec).items && (vec).count < (vec).room                                         \
                       ? (vec).items                                                               \
                       : vec_grow((vec).items, (vec).count, &(vec).room, sizeof *(vec).items),     \
     (vec).items[(vec).count] = (__VA_ARGS__), (void)(vec).count++)

/* Removes one item and keeps the order of the rest. */
#define VEC_REMOVE(vec, at) vec_remove((vec).items, &(vec).count, at, sizeof *(vec).items)
/* Whether an id, counting from 1, is that of one of its items. */
#define VEC_HAS_ID(vec, id) ((unsigned)(id)-1 < (unsigned)(vec).count)
#define VEC_LAST(vec) ((vec).items[(vec).count - 1])
#define VEC_FREE(vec)                                                                              \
    (free((vec).room ? (vec).items : NULL), (vec).items = NULL, (vec).count = (vec).room = 0)
#define VEC_SORT(vec, compare) vec_sort((vec).items, (vec).count, sizeof *(vec).items, compare)

/* Moves a vector's items into an arena, as a list. */
#define VEC_FREEZE(vec, arena, list)                                                               \
    ((list).items = arena_copy(arena, (vec).items, (size_t)(vec).count * sizeof *(vec).items),     \
     (list).count = (vec).count, VEC_FREE(vec))

/* Visits each item of a VEC or LIST through a pointer `it`. The array must not change meanwhile. */
#define EACH(type, it, vec)                                                                        \
    for (type *it = (vec).items, *const it##_end = (vec).count ? it + (vec).count : it;            \
         it != it##_end; it++)

/* The same for an array of pointers, none of them null: `it` is the item itself. */
#define EACH_PTR(type, it, vec)                                                                    \
    for (type *const *it##_at = (type *const *)(vec).items, *it = 0 ? *(vec).items : NULL,         \
                     *const *const it##_end = (vec).count ? it##_at + (vec).count : it##_at;       \
         it##_at != it##_end && (it = *it##_at, 1); it##_at++)

/* The layouts of every VEC and LIST, for table-driven code, which copies them in and out. */
struct any_vec {
    char *items;
    int count, room;
};

struct any_list {
    const char *items;
    int count;
};

/* Returns storage with room for one more than `count` items. */
void *vec_grow(void *items, int count, int *room, size_t size);
void vec_remove(void *items, int *count, int at, size_t size);

/* `compare` must never call two items equal, or the order would depend on the C library. */
void vec_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *));

/* -1, 0 or 1, for comparison functions. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

#endif
