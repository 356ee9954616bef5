/* Everything that bends a person's needs and choices, combined. */
#ifndef PORCHLIGHT_PERSON_INFLUENCE_H
#define PORCHLIGHT_PERSON_INFLUENCE_H

#include "world/world.h"

/* A desire from the need's curve, with what is added to it and what multiplies it. */
fixed influence_desire(const struct world *world, const struct body *body,
                       const struct need_def *need, fixed desire);

/* Multipliers, which are 1 when nothing applies. */
fixed influence_decay(const struct world *world, const struct body *body,
                      const struct need_def *need);
fixed influence_preference(const struct world *world, const struct body *body,
                           const tag_list *tags);

#endif
