/* Projects: what one of the household has set their heart on, for the house or for the family; and
 * troubles, which are projects that nobody asked for. */
#ifndef PORCHLIGHT_HOUSEHOLD_PROJECTS_H
#define PORCHLIGHT_HOUSEHOLD_PROJECTS_H

#include "world/scope.h"

/* The player's of this sort, or null. The pointer is good until the next is taken up. */
struct project *projects_in_hand(const struct world *world, enum project_sort sort);
struct scope projects_scope(struct world *world, const struct project *project);
/* All its steps are met. */
bool projects_is_done(struct world *world, const struct project *project);
/* The first step that is yet to be taken; and who wants what, with that step or the threat. */
void projects_write_step(struct world *world, const struct project *project, struct text *out);
void projects_write(struct world *world, const struct project *project, struct text *out);
/* For one who knows all that: whose it is, the step, and what would pay a trouble off. */
void projects_write_reminder(struct world *world, const struct project *project, struct text *out);
/* A warning of the trouble that is likely to come next, if it has one. */
void projects_write_omen(struct world *world, struct text *out);

/* The project whose next step this action would take for them, or null. */
const struct project *projects_of_errand(const struct world *world, person_id id,
                                         const struct action_def *action);

/* Finishes those that are done. It needs the home in focus, as do the two below. */
void projects_review(struct world *world);
/* That; and ends those that have run out, and at its hour thinks of new ones. */
void projects_hour(struct world *world);
/* Gives the head an aim, unless they have one or have lately let one go. */
void projects_find_aim(struct world *world);
/* It is an aim with errands, and none has been run. */
bool projects_is_unbegun(const struct project *project);
/* Lets such an aim go, at no cost. */
bool projects_forgo(struct world *world, struct text *why);
/* A trouble that has a price passes from a head who has died, and its days begin again. */
void projects_inherit(struct world *world, const struct person *old, const struct person *heir);
/* Takes so much off its price, or with a minus adds it. */
void projects_abate(struct project *project, int percent);
/* Counts a step, unless it is too soon after the last. It needs the holder in focus. */
void projects_take_step(struct world *world, struct project *project);
/* What its next step would do to its holder by an effect that takes a number, such as pay. */
int projects_foresee(struct world *world, struct project *project, const char *word);
/* The chances in 100 that its steps earn, if it is a trouble with a knack; or else 0. */
int projects_odds(struct world *world, const struct project *project);

/* A step that is met, less where it starts from: "bring logic from 4 to 3" is "bring logic to 3".
 */
void projects_write_met(const char *step, struct text *out);

/* It has an errand left, whose day is still to come and is within its term. */
bool projects_awaits_step(struct world *world, const struct project *project);
/* The latest aim that someone has finished, or null. */
const struct project *projects_life_work(const struct world *world, person_id id);
/* It is an aim, and was finished. */
bool projects_is_won(const struct project *project);
/* By the heads of the family who inherited it. */
int projects_aims_won(const struct world *world);
/* Puts the house's aside, and takes up another if there is one. */
bool projects_shelve(struct world *world, struct text *why);

/* Ends the household's trouble, at its price. */
bool projects_pay(struct world *world, struct text *why);

/* In place of any of its sort. False if it fits nobody. */
bool projects_force(struct world *world, const struct project_def *def);

/* Puts aside any of this sort, with no word said. */
void projects_drop(struct world *world, enum project_sort sort);

#endif
