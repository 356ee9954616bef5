#include "world/council.h"

int council_seat_of(const struct council *council, person_id id)
{
    for (int seat = 0; id && seat < SEAT_COUNT; seat++)
        if (council->seats[seat] == id)
            return seat;
    return -1;
}

struct nominee *council_candidate(const struct council *council, person_id id)
{
    EACH (struct nominee, candidate, council->candidates)
        if (candidate->person == id)
            return candidate;
    return NULL;
}

const struct enactment *council_enactment(const struct council *council,
                                          const struct bylaw_def *bylaw)
{
    EACH (const struct enactment, enactment, council->in_force)
        if (enactment->bylaw == bylaw)
            return enactment;
    return NULL;
}

struct landmark *council_landmark(const struct council *council, const struct landmark_def *def)
{
    EACH (struct landmark, landmark, council->landmarks)
        if (landmark->def == def)
            return landmark;
    return NULL;
}

void council_free_nominee(struct nominee *candidate)
{
    VEC_FREE(candidate->swings);
    VEC_FREE(candidate->pledges);
}

void council_free_division(struct division *division)
{
    VEC_FREE(division->ayes);
    VEC_FREE(division->noes);
    *division = (struct division){0};
}

void council_free(struct council *council)
{
    EACH (struct nominee, candidate, council->candidates)
        council_free_nominee(candidate);
    EACH (struct division, division, council->minutes)
        council_free_division(division);
    council_free_division(&council->tabled);
    VEC_FREE(council->candidates);
    VEC_FREE(council->result);
    VEC_FREE(council->minutes);
    VEC_FREE(council->in_force);
    VEC_FREE(council->landmarks);
}
