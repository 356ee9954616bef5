#include "person/influence.h"

/* The person's influences one by one, and null after the last. */
static const struct influence *influence_at(const struct world *world, const struct body *body,
                                            int at)
{
    (void)world;
    return at < body->buffs.count ? &body->buffs.items[at].def->influence : NULL;
}

static fixed scaled(fixed value, const amount_list *multipliers, const void *def)
{
    return multipliers->count ? fixed_mul(value, amount_of(multipliers, def, FIXED_ONE)) : value;
}

fixed influence_desire(const struct world *world, const struct body *body,
                       const struct need_def *need, fixed desire)
{
    const struct influence *influence;
    fixed factor = FIXED_ONE;

    for (int i = 0; (influence = influence_at(world, body, i)) != NULL; i++) {
        desire += amount_of(&influence->extra_desire, need, 0);
        factor = scaled(factor, &influence->desire, need);
    }
    return fixed_mul(fixed_clamp(desire), factor);
}

fixed influence_decay(const struct world *world, const struct body *body,
                      const struct need_def *need)
{
    const struct influence *influence;
    fixed factor = FIXED_ONE;

    for (int i = 0; (influence = influence_at(world, body, i)) != NULL; i++)
        factor = scaled(factor, &influence->decay, need);
    return factor;
}

fixed influence_preference(const struct world *world, const struct body *body, const tag_list *tags)
{
    const struct influence *influence;
    fixed factor = FIXED_ONE;

    for (int i = 0; (influence = influence_at(world, body, i)) != NULL; i++)
        EACH_PTR (const struct tag_def, tag, *tags)
            factor = scaled(factor, &influence->prefer, tag);
    return factor;
}
