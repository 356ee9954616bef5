#include "person/influence.h"

#include <string.h>

typedef void bender(void *result, const struct amount *amount);

static inline void bend_by(const struct influence *influence, enum bend what, bender *bend,
                           void *result)
{
    for (int i = 0; i < influence->on[what].count; i++)
        bend(result, &influence->on[what].items[i]);
}

/* Hands over every amount that the person has of one sort. */
static inline void bend_by_all(const struct world *world, const struct body *body, enum bend what,
                               bender *bend, void *result)
{
    EACH (const struct buff, buff, body->buffs)
        bend_by(&buff->def->influence, what, bend, result);
    EACH_PTR (const struct trait_def, trait, world_person(world, body->id)->traits)
        bend_by(&trait->influence, what, bend, result);
    bend_by(&body->stage->influence, what, bend, result);
}

static fixed *value_for(void *values, const struct amount *amount)
{
    return (fixed *)values + ((const struct symbol *)amount->def)->index;
}

static void multiply(void *values, const struct amount *amount)
{
    *value_for(values, amount) = fixed_mul(*value_for(values, amount), amount->value);
}

static void add(void *values, const struct amount *amount)
{
    *value_for(values, amount) = fixed_clamp(*value_for(values, amount) + amount->value);
}

void influence_multiply(const struct world *world, const struct body *body, enum bend what,
                        fixed *values)
{
    bend_by_all(world, body, what, multiply, values);
}

void influence_add(const struct world *world, const struct body *body, enum bend what,
                   fixed *values)
{
    bend_by_all(world, body, what, add, values);
}

fixed influence_drain(const struct world *world, const struct body *body,
                      const struct need_def *need)
{
    fixed factors[NEEDS_MAX];

    for (int i = 0; i < body->needs.count; i++)
        factors[i] = FIXED_ONE;
    influence_multiply(world, body, BEND_DRAIN, factors);
    return factors[need->sym.index];
}

fixed *influence_preferences(const struct world *world, const struct body *body)
{
    size_t size = (size_t)world->tuning->tags.count * sizeof(fixed);
    fixed *factors = memcpy(mem_resize(NULL, size), world->tuning->no_preferences, size);

    influence_multiply(world, body, BEND_PREFER, factors);
    return factors;
}

struct for_skill {
    const struct skill_def *skill;
    fixed value;
};

static void multiply_for_skill(void *result, const struct amount *amount)
{
    struct for_skill *total = result;

    if (tags_have(&total->skill->tags, amount->def))
        total->value = fixed_mul(total->value, amount->value);
}

static void add_for_skill(void *result, const struct amount *amount)
{
    struct for_skill *total = result;

    total->value += tags_have(&total->skill->tags, amount->def) ? amount->value : 0;
}

fixed influence_learning(const struct world *world, const struct body *body,
                         const struct skill_def *skill)
{
    struct for_skill total = {skill, FIXED_ONE};

    EACH (const struct amount, amount, body->mood->learn)
        multiply_for_skill(&total, amount);
    bend_by_all(world, body, BEND_LEARN, multiply_for_skill, &total);
    return total.value;
}

int influence_skill_bonus(const struct world *world, const struct body *body,
                          const struct skill_def *skill)
{
    struct for_skill total = {skill, 0};

    bend_by_all(world, body, BEND_SKILL_BONUS, add_for_skill, &total);
    return fixed_round(total.value);
}
