/* How the town would vote, and why. */
#ifndef PORCHLIGHT_OFFICE_VOTES_H
#define PORCHLIGHT_OFFICE_VOTES_H

#include "world/world.h"

/* The points that canvassing has won a candidate with every voter. A townsperson starts with some.
 */
fixed votes_canvassed(const struct world *world, person_id id);
/* How many of so many more they would win: fewer, the more voters have heard them already. */
fixed votes_canvass_gain(const struct world *world, person_id id, fixed points);

/* What living with someone adds to a candidate's backing, or takes from it. */
fixed votes_housemate_points(struct world *world, person_id candidate, person_id housemate);

/* It was the backing of someone who has since died, left, or turned on the candidate. */
bool votes_is_withdrawn(const struct world *world, const struct nominee *candidate,
                        const struct swing *swing);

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
vote_count_vec votes_poll(struct world *world, person_id also);

/* They are standing, or are likely to. */
bool election_is_contender(struct world *world, person_id id);

/* The same for a given field. At the ballot itself, a few change their minds. */
vote_count_vec votes_count(struct world *world, const person_ids *field, bool ballot);

/* A candidate's in today's poll, if their canvassing had won so many more points. */
int votes_with(struct world *world, person_id id, fixed points);
/* A further sentence on what canvassing could yet win them, if there is time and it would help. */
void votes_write_prospect(struct world *world, person_id id, int polled, struct text *out);

#endif
