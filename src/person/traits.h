/* A person's traits: who gets which, how they alter buffs, and who suits whom. */
#ifndef PORCHLIGHT_PERSON_TRAITS_H
#define PORCHLIGHT_PERSON_TRAITS_H

#include "world/world.h"

enum { COMPATIBILITY_MAX = 2 };

static inline bool traits_have(const struct person *person, const struct trait_def *trait)
{
    EACH_PTR (const struct trait_def, held, person->traits)
        if (held == trait)
            return true;
    return false;
}

bool traits_conflict(const struct trait_def *a, const struct trait_def *b);

/* A parent has it. */
bool traits_run_in_family(const struct world *world, const struct person *person,
                          const struct trait_def *trait);

/* Drops any that conflict with it. */
void traits_add(struct person *person, const struct trait_def *trait);
void traits_remove(struct person *person, const struct trait_def *trait);

/*
 * Fills the person's empty slots. Nobody needs traits until they are met, so that is when they get
 * them, from a stream of their own that gives the same ones whenever it happens.
 */
void traits_fill(const struct world *world, struct person *person);

/* The buff that this person gets in place of another, which is usually itself. */
const struct buff_def *traits_swap(const struct person *person, const struct buff_def *buff);

/* A NEED_BIT for each need that they have: a private one comes only with a trait. */
uint64_t traits_needs(const struct tuning *tuning, const struct person *person);

/* From -COMPATIBILITY_MAX, which is awful, to COMPATIBILITY_MAX. */
int traits_compatibility(const struct world *world, const struct person *a, const struct person *b);

#endif
