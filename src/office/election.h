/* When the next election is, who may vote in it, and who stands. */
#ifndef PORCHLIGHT_OFFICE_ELECTION_H
#define PORCHLIGHT_OFFICE_ELECTION_H

#include "world/world.h"

/* The day whose night is the next to fall, or is falling. */
int election_today(const struct world *world);
/* The day of the next one, which is held that night. */
int election_day(const struct world *world);
/* They may vote, and stand. */
bool election_is_elector(struct world *world, const struct person *person);
/* They pay their deposit. */
void election_stand(struct world *world, const struct person *person);
/* A voter who is played makes up their mind. */
void election_pledge(struct world *world, person_id voter, struct nominee *candidate);

/* The townsperson likeliest to stand, of those not `taken`; or 0. */
person_id election_draw_candidate(struct world *world, const person_ids *taken);
/* Those who stand, and those likeliest to until the list is full. For the caller to free. */
person_ids election_field(struct world *world);

#endif
