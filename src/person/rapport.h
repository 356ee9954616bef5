/* The quicker side of a relationship: contexts, the air that they make, and sentiments. */
#ifndef PORCHLIGHT_PERSON_RAPPORT_H
#define PORCHLIGHT_PERSON_RAPPORT_H

#include "world/world.h"

/* From -100 to 100. Apart, it drifts back to where the pair's sentiments put it. */
fixed rapport_context(const struct world *world, const struct bond *bond,
                      const struct context_def *def);

/* Moves one context, and lets the others relax a little. */
void rapport_stir(const struct world *world, struct bond *bond, const struct context_def *def,
                  fixed points);

/* Contexts hold still while the pair are in one conversation. */
void rapport_set_together(const struct world *world, struct bond *bond, bool together);

bool rapport_has_air(const struct world *world, const struct bond *bond, const struct air_def *air);

/* The first that holds, or null. */
const struct air_def *rapport_air(const struct world *world, const struct bond *bond);

bool rapport_feels(const struct world *world, const struct bond *bond, person_id holder,
                   const struct sentiment_def *def);
void rapport_set_feeling(const struct world *world, struct bond *bond, person_id holder,
                         const struct sentiment_def *def, bool felt);

/* Notes that a social has passed between them, and counts how often one has lately. */
void rapport_remember(const struct world *world, struct bond *bond,
                      const struct social_def *social);
int rapport_repeats(const struct world *world, const struct bond *bond,
                    const struct social_def *social);

#endif
