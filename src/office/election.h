/* Who stands for the council, and who is elected. */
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

/* The points that canvassing has won a candidate with every voter. A townsperson starts with some.
 */
fixed election_canvassed(const struct world *world, person_id id);
/* How many of so many more they would win: fewer, the more voters have heard them already. */
fixed election_canvass_gain(const struct world *world, person_id id, fixed points);

/* What living with someone adds to a candidate's backing, or takes from it. */
fixed election_housemate_points(struct world *world, person_id candidate, person_id housemate);

struct vote_count {
    person_id person;
    int votes;
    /* Their points with the average voter, from each source. */
    fixed canvassed, backing, name, record;
};

typedef VEC(struct vote_count) vote_count_vec;

/*
 * How a vote would go today, best first, for the caller to free. `also`, if not 0, is counted in as
 * if they stood. Until the townspeople declare, their places are taken by those likeliest to.
 */
vote_count_vec election_poll(struct world *world, person_id also);

/* Fills any empty seat: with an event, unless the town has never had a council. */
void election_fill_seats(struct world *world);
/* The campaign's start and its end, on their nights. */
void election_night(struct world *world);
/* The paper's poll, if one is due: after all else that could sway a voter tonight. */
void election_press_time(struct world *world);

/* A member gives up their seat, if anyone can be found to take it. */
void election_resign(struct world *world, const struct person *person, event_id cause);

/* They are standing, or are likely to. */
bool election_is_contender(struct world *world, person_id id);

#endif
