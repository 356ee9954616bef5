/* The town's figures and the custom of its trades, as its by-laws have left them. */
#ifndef PORCHLIGHT_MONEY_FIGURES_H
#define PORCHLIGHT_MONEY_FIGURES_H

#include "world/scope.h"

fixed figure_of(struct world *world, const struct figure_def *figure);
/* The same, as whole dollars that are never negative. */
int figure_dollars(struct world *world, const struct figure_def *figure);
/* What multiplies a trade's custom tonight: its season, and the by-laws. */
fixed figure_custom(struct world *world, const struct trade_def *trade);
/* A day's pay in a post, or with null, in the lowest. */
int figure_wage(struct world *world, const struct post_def *post);
/* A share of a sum, within what an account can hold. */
static inline int figure_share(int dollars, fixed share)
{
    return fixed_round(fixed_clamp(fixed_mul(FIXED(dollars), share)));
}

/* A score from the data, for a person and any other. */
fixed figure_score(struct world *world, const struct expr *score, person_id actor, person_id other);

#endif
