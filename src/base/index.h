/* Finds numbered things by name, in any letter case. The caller keeps the things and their names.
 */
#ifndef PORCHLIGHT_BASE_INDEX_H
#define PORCHLIGHT_BASE_INDEX_H

#include <stdint.h>

/* A zeroed one is empty. */
struct index {
    struct index_slot {
        uint32_t hash;
        int number; /* plus one, so that 0 is an empty slot */
    } * slots;
    int count, room;
};

/* A walk over the numbers that may have a name. The caller must compare each. */
struct index_probe {
    uint32_t hash, at;
};

void index_add(struct index *index, const char *name, int number);
struct index_probe index_probe(const char *name);
/* -1 when there are no more. */
int index_next(const struct index *index, struct index_probe *probe);
void index_free(struct index *index);

#endif
