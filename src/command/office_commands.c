/* The commands for elections and the council. */
#include <strings.h>

#include "command/argument.h"
#include "household/dealings.h"
#include "office/election.h"
#include "office/meeting.h"

static bool run_stand(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);

    if (!person || !dealings_can_stand(request->world, person, request->why))
        return false;
    election_stand(request->world, person);
    world_say(request->world, TONE_PLAIN, "%s is a candidate. The town votes on day %d.",
              person->first, election_day(request->world));
    return true;
}

static bool vote_on_motion(const struct request *request, const struct person *person, bool aye)
{
    struct council *council = &request->world->town.council;

    if (council_seat_of(council, person->id) < 0)
        return text_fail(request->why, "%s is not on the council", person->first);
    if (!council->tabled.motion.bylaw)
        return text_fail(request->why, "there is no motion before the council");
    person_ids_remove(aye ? &council->tabled.noes : &council->tabled.ayes, person->id);
    person_ids_add(aye ? &council->tabled.ayes : &council->tabled.noes, person->id);
    return true;
}

static bool run_vote(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    bool aye = strcasecmp(request->words[1], "aye") == 0;

    if (!person || aye || strcasecmp(request->words[1], "no") == 0)
        return person && vote_on_motion(request, person, aye);
    const struct person *resident = argument_resident(request, request->words[1]);
    struct nominee *candidate =
        resident ? council_candidate(&request->world->town.council, resident->id) : NULL;

    if (!candidate)
        return resident && text_fail(request->why, "%s is not standing", resident->first);
    if (!election_is_elector(request->world, person))
        return text_fail(request->why, "%s has no vote", person->first);
    election_pledge(request->world, person->id, candidate);
    return true;
}

static bool run_propose(const struct request *request)
{
    struct world *world = request->world;
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct bylaw_def *bylaw =
        person ? argument_def(request, "bylaw", request->words[1]) : NULL;
    struct motion motion;

    if (!bylaw || !dealings_can_propose(world, person, request->why) ||
        !meeting_motion_for(world, bylaw, &motion, request->why))
        return false;
    meeting_move(world, person, motion);
    world_say(world, TONE_PLAIN, "%s's motion will be heard on the night of day %d.", person->first,
              meeting_day(world));
    return true;
}

/* clang-format off */
const struct command office_commands[] = {
    {"stand", "PERSON", "stand for the council", 1, 1, .run = run_stand},
    {"vote", "PERSON RESIDENT|aye|no", "for a candidate, or on the motion", 2, 2, true, .run = run_vote},
    {"propose", "PERSON BYLAW", "move it, or its repeal", 2, 2, .run = run_propose},
    {0},
};
/* clang-format on */
