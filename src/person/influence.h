/* Everything that bends a person's needs, choices and learning: buffs, traits and stage, combined.
 */
#ifndef PORCHLIGHT_PERSON_INFLUENCE_H
#define PORCHLIGHT_PERSON_INFLUENCE_H

#include "world/world.h"

/* A desire from the need's curve, with what is added to it and what multiplies it. */
fixed influence_desire(const struct world *world, const struct body *body,
                       const struct need_def *need, fixed desire);

/* Multipliers, which are 1 when nothing applies. Learning counts the mood too. */
fixed influence_decay(const struct world *world, const struct body *body,
                      const struct need_def *need);
fixed influence_drain(const struct world *world, const struct body *body,
                      const struct need_def *need);
fixed influence_preference(const struct world *world, const struct body *body,
                           const tag_list *tags);
fixed influence_learning(const struct world *world, const struct body *body,
                         const struct skill_def *skill);

/* Levels. */
int influence_skill_bonus(const struct world *world, const struct body *body,
                          const struct skill_def *skill);

#endif
