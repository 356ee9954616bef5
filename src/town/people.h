/* Making people, and the families that they come in. */
#ifndef PORCHLIGHT_TOWN_PEOPLE_H
#define PORCHLIGHT_TOWN_PEOPLE_H

#include "world/world.h"

/* A resident with no household yet, whose first name nobody in `avoid` has. */
struct person *people_make(struct world *world, struct pcg *dice, const struct pronoun_def *pronoun,
                           const char *surname, const person_ids *avoid);

/* Gives someone the traits and skills that their stage calls for. */
void people_round_out(struct world *world, struct person *person);
/* Whether the town's stories may touch them: not the played or the protected. */
bool people_can_be_cast(const struct world *world, const struct person *person);
/* Nor, for an arc, their partners, or those in the last level of detail. */
bool people_can_be_in_arcs(const struct world *world, const struct person *person);
/* Drawn by weight. */
const struct pronoun_def *people_draw_pronoun(const struct world *world, struct pcg *dice);

/* The pronouns whose names include this one; failing that, the plural ones. */
const struct pronoun_def *people_pronoun_for(const struct tuning *tuning, const char *name);
void people_add_parent(struct person *child, struct person *parent);

/* Takes someone off the town's books, by an event that is in the chronicle. */
void people_lose(struct world *world, struct person *person, enum residency residency,
                 event_id cause);

/* Makes someone the child of a person and of any partner who lives with them. */
void people_add_child(struct world *world, struct person *parent, struct person *child);

/* One with nobody in it yet, which brings its money from outside. */
household_id people_new_household(struct world *world, int funds);
/* A new household of this shape and of at most `limit` people, with no home yet. */
household_id people_make_family(struct world *world, struct pcg *dice,
                                const struct family_def *family, int limit);

/* Moves a person into a household, out of any other and with their share of its money. Homes are
 * left to the caller. */
void people_join(struct world *world, struct person *person, household_id id);

/* A resident whom the town's stories may touch, drawn by a score; or null. */
struct person *people_draw(struct world *world, struct pcg *dice, const struct expr *weight);
/* Whether one says yes to the other. Asking again on the same day gets the same answer. */
bool people_agree(const struct world *world, person_id asked, person_id asking, fixed odds);

#endif
