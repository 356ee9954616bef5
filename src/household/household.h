/* Who is played: members joining and being lost, heirs coming home, and changing household. */
#ifndef PORCHLIGHT_HOUSEHOLD_HOUSEHOLD_H
#define PORCHLIGHT_HOUSEHOLD_HOUSEHOLD_H

#include "world/world.h"

/* Gives the played household their bodies, on a lot that is ready for them. */
void household_move_in(struct world *world);
/* Introduces someone who has come to the house with an heir. */
void household_say_who_came(struct world *world, const struct person *heir,
                            const struct person *with);

/* Stands them at the gate of a home that has just become theirs, and has what they lack brought. */
void household_settle_in(struct world *world);
/* The answers to FACT_JOINED, FACT_MOVED_OUT and FACT_LOST. Each may move the focus. */
void household_welcome(struct world *world, struct person *person, int dollars);
void household_let_go(struct world *world, struct person *person, household_id from, int dollars);
void household_mourn(struct world *world, struct person *person, household_id theirs);
/* Gives someone who has died their grave on the home lot. */
void household_bury(struct world *world, person_id dead);

/* If nobody is left, an heir's household takes the house; with no heir, the dynasty ends. */
void household_pass_on(struct world *world);

/* False, with the reason, while there is a fire, or a birth or the like, that leaving would end. */
bool household_can_pack(const struct world *world, struct text *why);
/* Gives the player in focus, whose home scene has no lot, a household in its own home. */
void household_take_up(struct world *world, household_id id);
/* The reverse: their people lose their bodies, and their home scene its lot. */
void household_give_up(struct world *world);

/* Plays another household, in its own home. False, with the reason, if that cannot be. */
bool household_can_switch(const struct world *world, household_id id, struct text *why);
bool household_switch(struct world *world, household_id id, struct text *why);

#endif
