#include "person/influence.h"

#include <stddef.h>

#define PART(member) offsetof(struct influence, member)

/* One part of each of the person's influences in turn, and null after the last. */
static inline const amount_list *part_at(const struct person *person, size_t part, int at)
{
    const struct body *body = person->body;
    const struct influence *influence;

    if (at < body->buffs.count)
        influence = &body->buffs.items[at].def->influence;
    else if (at - body->buffs.count < person->traits.count)
        influence = &person->traits.items[at - body->buffs.count]->influence;
    else if (at == body->buffs.count + person->traits.count)
        influence = &body->stage->influence;
    else
        return NULL;
    return (const void *)((const char *)influence + part);
}

static fixed sum_of(const struct world *world, const struct body *body, size_t part,
                    const void *def)
{
    const struct person *person = world_person(world, body->id);
    const amount_list *amounts;
    fixed sum = 0;

    for (int i = 0; (amounts = part_at(person, part, i)) != NULL; i++)
        sum += amounts->count ? amount_of(amounts, def, 0) : 0;
    return sum;
}

static fixed product_of(const struct world *world, const struct body *body, size_t part,
                        const void *def)
{
    const struct person *person = world_person(world, body->id);
    const amount_list *amounts;
    fixed product = FIXED_ONE;

    for (int i = 0; (amounts = part_at(person, part, i)) != NULL; i++)
        EACH (const struct amount, amount, *amounts)
            if (amount->def == def)
                product = fixed_mul(product, amount->value);
    return product;
}

fixed influence_desire(const struct world *world, const struct body *body,
                       const struct need_def *need, fixed desire)
{
    desire = fixed_clamp(desire + sum_of(world, body, PART(extra_desire), need));
    return fixed_mul(desire, product_of(world, body, PART(desire), need));
}

fixed influence_decay(const struct world *world, const struct body *body,
                      const struct need_def *need)
{
    return product_of(world, body, PART(decay), need);
}

fixed influence_drain(const struct world *world, const struct body *body,
                      const struct need_def *need)
{
    return product_of(world, body, PART(drain), need);
}

fixed influence_preference(const struct world *world, const struct body *body, const tag_list *tags)
{
    fixed factor = FIXED_ONE;

    EACH_PTR (const struct tag_def, tag, *tags)
        factor = fixed_mul(factor, product_of(world, body, PART(prefer), tag));
    return factor;
}

fixed influence_learning(const struct world *world, const struct body *body,
                         const struct skill_def *skill)
{
    fixed factor = FIXED_ONE;

    EACH_PTR (const struct tag_def, tag, skill->tags) {
        factor = fixed_mul(factor, amount_of(&body->mood->learn, tag, FIXED_ONE));
        factor = fixed_mul(factor, product_of(world, body, PART(learn), tag));
    }
    return factor;
}

int influence_skill_bonus(const struct world *world, const struct body *body,
                          const struct skill_def *skill)
{
    fixed bonus = 0;

    EACH_PTR (const struct tag_def, tag, skill->tags)
        bonus += sum_of(world, body, PART(skill_bonus), tag);
    return fixed_round(bonus);
}
