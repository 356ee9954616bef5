/* Everything that bends a person's needs, choices and learning: buffs, traits and stage, combined.
 */
#ifndef PORCHLIGHT_PERSON_INFLUENCE_H
#define PORCHLIGHT_PERSON_INFLUENCE_H

#include "world/world.h"

/* For every need or tag at once: multiplies, or adds to, an array of values by their index. */
void influence_multiply(const struct world *world, const struct body *body, enum bend what,
                        fixed *values);
void influence_add(const struct world *world, const struct body *body, enum bend what,
                   fixed *values);

/* Multipliers, which are 1 when nothing applies. Learning counts the mood too. */
fixed influence_drain(const struct world *world, const struct body *body,
                      const struct need_def *need);
fixed influence_learning(const struct world *world, const struct body *body,
                         const struct skill_def *skill);
/* Levels. */
int influence_skill_bonus(const struct world *world, const struct body *body,
                          const struct skill_def *skill);

/* The preference for each tag, by its index, for the caller to free. */
fixed *influence_preferences(const struct world *world, const struct body *body);

/* What those come to for something with these tags. */
static inline fixed influence_preference(const fixed *preferences, const tag_list *tags)
{
    fixed factor = FIXED_ONE;

    EACH_PTR (const struct tag_def, tag, *tags)
        if (preferences[tag->sym.index] != FIXED_ONE)
            factor = fixed_mul(factor, preferences[tag->sym.index]);
    return factor;
}

#endif
