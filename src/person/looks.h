/* What a person looks like. Unless it was chosen, it is worked out from the seed and the parents.
 */
#ifndef PORCHLIGHT_PERSON_LOOKS_H
#define PORCHLIGHT_PERSON_LOOKS_H

#include "world/world.h"

/* Null if the data has none of the kind. */
const struct look_def *looks_of(const struct world *world, const struct person *person,
                                enum look_kind kind);
/* As they are now, whatever parents they come by later. */
void looks_fix(const struct world *world, struct person *person);
/* "Grey curls, olive skin, wiry, in tweed." */
void looks_write(const struct world *world, const struct person *person, struct text *out);

#endif
