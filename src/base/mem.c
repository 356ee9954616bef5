#include "base/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_UNITS = 2048 };

struct arena_block {
    struct arena_block *next;
    size_t used, room; /* in units */
    max_align_t units[];
};

static void *checked(void *memory)
{
    if (!memory) {
        fputs("porchlight: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *mem_alloc(size_t size)
{
    return checked(calloc(1, MAX(size, 1)));
}

void *mem_resize(void *memory, size_t size)
{
    return checked(realloc(memory, MAX(size, 1)));
}

char *mem_strdup(const char *string)
{
    return checked(strdup(string));
}

void *arena_alloc(struct arena *arena, size_t size)
{
    size_t units = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    struct arena_block *block = arena->blocks;

    if (!block || block->used + units > block->room) {
        size_t room = MAX(units, BLOCK_UNITS);

        block = mem_alloc(sizeof *block + room * sizeof(max_align_t));
        block->room = room;
        block->next = arena->blocks;
        arena->blocks = block;
    }
    block->used += units;
    return block->units + block->used - units;
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size)
{
    return size ? memcpy(arena_alloc(arena, size), bytes, size) : NULL;
}

char *arena_strndup(struct arena *arena, const char *string, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1), string, length);
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;

        free(arena->blocks);
        arena->blocks = next;
    }
}
