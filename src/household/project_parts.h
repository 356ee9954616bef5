/* What the files behind projects.h share. */
#ifndef PORCHLIGHT_HOUSEHOLD_PROJECT_PARTS_H
#define PORCHLIGHT_HOUSEHOLD_PROJECT_PARTS_H

#include "household/projects.h"

enum { PRICE_STEP = 50 };

bool projects_is_chancy(const struct project *project);
bool projects_has_errand(const struct project_def *def, const struct action_def *action);
bool projects_is_live(struct world *world, const struct project *project);
/* More than half of its steps. */
bool projects_is_mostly_done(struct world *world, const struct project *project);
bool projects_comes_once(const struct project_def *def);
void projects_put_to_rest(struct world *world, struct project *project, int days);

/* For one that is neither worked off, paid nor lost. */
void projects_say_trouble_is_over(struct world *world, const struct project *trouble);
bool projects_take_up(struct world *world, enum project_sort sort,
                      const struct project_def *wanted);
/* Of the aims that have a date and errands, and that fit today. */
const struct project_def *projects_livelier_aim(struct world *world);
/* The morning's draw, for each sort that has none in hand. */
void projects_think_of_more(struct world *world);

/* It is a quarrel, and whoever brought it has since made peace or fallen for its holder. */
bool projects_is_relented(struct world *world, const struct project *project);

#endif
