#include "money/figures.h"

fixed figure_of(struct world *world, const struct figure_def *figure)
{
    fixed value = expr_number(figure->base, &(struct scope){.world = world, .depth = 1});

    EACH (const struct enactment, enactment, world->town.council.in_force)
        value = fixed_mul(value, amount_of(&enactment->bylaw->scales, figure, FIXED_ONE));
    return MAX(0, fixed_clamp(value));
}

int figure_dollars(struct world *world, const struct figure_def *figure)
{
    return fixed_round(figure_of(world, figure));
}

fixed figure_custom(struct world *world, const struct trade_def *trade)
{
    fixed value = expr_number(trade->season, &(struct scope){.world = world});

    EACH (const struct enactment, enactment, world->town.council.in_force)
        value = fixed_mul(value, amount_of(&enactment->bylaw->custom, trade, FIXED_ONE));
    return CLAMP(value, 0, FIXED(100));
}

int figure_wage(struct world *world, const struct post_def *post)
{
    const struct money_settings *settings = &world->tuning->money;

    return figure_share(
        figure_dollars(world, settings->wage),
        settings->ranks.items[MIN(post ? post->rank : 1, settings->ranks.count) - 1]);
}

fixed figure_score(struct world *world, const struct expr *score, person_id actor, person_id other)
{
    return expr_number(score, &(struct scope){.world = world, .actor = actor, .other = other});
}
