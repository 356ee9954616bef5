#include "person/looks.h"

#include "person/age.h"

static const struct look_def *looks_draw(const struct tuning *tuning, struct pcg *dice,
                                         enum look_kind kind)
{
    const struct look_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct look_def, look, tuning->looks)
        if (look->kind == kind && pcg_offer(dice, &total, 1))
            drawn = look;
    return drawn;
}

static const struct look_def *look_within(const struct world *world, const struct person *person,
                                          enum look_kind kind, int generations)
{
    struct pcg dice = pcg_keyed(world->seed, "looks", person->id, (int)kind);
    const struct look_def *look = person->looks[kind];

    if (!look && person->parents.count > 0 && generations > 0) {
        look = look_within(
            world,
            world_person(world, person->parents.items[pcg_below(&dice, person->parents.count)]),
            kind, generations - 1);
        look = look && look->inherited ? look : NULL;
    }
    return look ? look : looks_draw(world->tuning, &dice, kind);
}

const struct look_def *looks_of(const struct world *world, const struct person *person,
                                enum look_kind kind)
{
    enum { GENERATIONS_MAX = 100 };

    return look_within(world, person, kind, GENERATIONS_MAX);
}

void looks_fix(const struct world *world, struct person *person)
{
    for (enum look_kind kind = 0; kind < LOOK_KINDS; kind++)
        person->looks[kind] = looks_of(world, person, kind);
}

void looks_write(const struct world *world, const struct person *person, struct text *out)
{
    size_t start = out->length;

    for (enum look_kind kind = 0;
         kind < (age_stage(world, person)->minds ? LOOK_KINDS : LOOK_BUILD); kind++) {
        const struct look_def *look = looks_of(world, person, kind);
        if (look)
            text_addf(out, "%s%s", out->length > start ? ", " : "", look->name);
    }
    text_add(out, out->length > start ? "." : "");
    text_capitalise(out, start);
}
