#include "office/words.h"

#include "office/election.h"
#include "office/meeting.h"
#include "office/seats.h"
#include "office/votes.h"
#include "world/scope.h"

static struct council *council_of(const struct call *call)
{
    return &call->scope->world->town.council;
}

static person_id id_of(const struct call *call)
{
    return ((const struct person *)call->subject)->id;
}

static fixed read_in_office(const struct call *call)
{
    return council_seat_of(council_of(call), id_of(call)) >= 0;
}

static fixed read_mayor(const struct call *call)
{
    return council_seat_of(council_of(call), id_of(call)) == SEAT_MAYOR;
}

static fixed read_has_been_mayor(const struct call *call)
{
    return read_mayor(call) || call_person(call)->ex_mayor;
}

static fixed read_candidate(const struct call *call)
{
    return council_candidate(council_of(call), id_of(call)) != NULL;
}

static fixed read_polled(const struct call *call)
{
    vote_count_vec poll = votes_poll(call->scope->world, 0);
    int votes = 0;

    EACH (const struct vote_count, count, poll)
        votes += count->person == call_person(call)->id ? count->votes : 0;
    VEC_FREE(poll);
    return FIXED(votes);
}

static fixed read_canvassed(const struct call *call)
{
    return read_candidate(call) ? votes_canvassed(call->scope->world, id_of(call)) : 0;
}

static fixed read_backing(const struct call *call)
{
    const struct nominee *candidate = council_candidate(council_of(call), id_of(call));

    return candidate ? candidate->backing : 0;
}

static fixed read_contender(const struct call *call)
{
    return election_is_contender(call->scope->world, id_of(call));
}

static fixed read_until_election(const struct call *call)
{
    return FIXED(election_day(call->subject) - clock_day(call->scope->world->now));
}

static fixed read_until_meeting(const struct call *call)
{
    return FIXED(meeting_day(call->subject) - clock_day(call->scope->world->now));
}

static fixed read_bylaw(const struct call *call)
{
    return council_enactment(council_of(call), call->def) != NULL;
}

static fixed read_stands(const struct call *call)
{
    const struct landmark *landmark = council_landmark(council_of(call), call->def);

    return landmark && landmark->upkeep != UPKEEP_GONE;
}

static fixed read_sights(const struct call *call)
{
    int count = 0;

    EACH (const struct landmark, landmark, council_of(call)->landmarks)
        count += landmark->upkeep == UPKEEP_SOUND;
    return FIXED(count);
}

static void write_sight(const struct call *call, struct text *out)
{
    town_write_landmark(&call->scope->world->town, call->def, out);
}

static void run_stand(const struct call *call)
{
    if (!read_candidate(call) && election_is_elector(call->scope->world, call->subject))
        election_stand(call->scope->world, call->subject);
}

static void run_canvass(const struct call *call)
{
    struct nominee *candidate = council_candidate(council_of(call), id_of(call));

    if (candidate)
        candidate->canvassed +=
            votes_canvass_gain(call->scope->world, candidate->person, call->number);
}

static void run_back(const struct call *call)
{
    struct nominee *candidate = council_candidate(council_of(call), id_of(call));

    if (!candidate)
        return;
    candidate->backing = fixed_clamp(candidate->backing + call->number);
    if (call->scope->event)
        VEC_PUSH(candidate->swings, (struct swing){call->scope->event, call->number});
}

static void run_promise_vote(const struct call *call)
{
    struct division *tabled = &council_of(call)->tabled;

    if (!read_in_office(call) || !tabled->motion.bylaw)
        return;
    person_ids_remove(call->number > 0 ? &tabled->noes : &tabled->ayes, id_of(call));
    person_ids_add(call->number > 0 ? &tabled->ayes : &tabled->noes, id_of(call));
}

static fixed read_stance(const struct call *call)
{
    struct motion motion = council_of(call)->tabled.motion;
    struct scope scope = {.world = call->scope->world, .actor = id_of(call), .inner = true};
    fixed stance =
        motion.bylaw && !call->scope->inner ? expr_number(motion.bylaw->stance, &scope) : 0;

    const struct person *mover = world_person(call->scope->world, council_of(call)->tabled.mover);

    if (motion.repeal)
        stance = -stance;
    /* A player is for their own motion, whatever their people's interest. */
    return mover && mover->household == call_person(call)->household &&
                   world_plays(call->scope->world, mover)
               ? MAX(stance, FIXED_ONE)
               : stance;
}

static fixed read_mover(const struct call *call)
{
    return council_of(call)->tabled.mover == id_of(call);
}

static fixed read_sitting(const struct call *call)
{
    return council_of(call)->tabled.motion.bylaw != NULL;
}

static void run_propose(const struct call *call)
{
    struct motion motion;

    if (read_in_office(call) && meeting_motion_for(call->scope->world, call->def, &motion, NULL))
        meeting_move(call->scope->world, call->subject, motion);
}

static fixed read_unendowed(const struct call *call)
{
    int count = 0;

    EACH (const struct landmark, landmark, call->scope->world->town.council.landmarks)
        count += !landmark->patron && landmark->upkeep != UPKEEP_GONE;
    return FIXED(count);
}

static void leave_landmark(const struct call *call, enum upkeep upkeep)
{
    struct landmark *landmark = council_landmark(&call->scope->world->town.council, call->def);

    if (landmark) {
        landmark->upkeep = upkeep;
        landmark->cause = call->scope->event;
    }
}

static void run_restore(const struct call *call)
{
    leave_landmark(call, UPKEEP_SOUND);
}

static void run_scrap(const struct call *call)
{
    leave_landmark(call, UPKEEP_GONE);
}

static void run_endow(const struct call *call)
{
    struct world *world = call->scope->world;
    struct event *event = chronicle_event(&world->chronicle, call->scope->event);
    struct landmark *worst = NULL;

    EACH (struct landmark, landmark, world->town.council.landmarks)
        if (!landmark->patron && landmark->upkeep != UPKEEP_GONE &&
            (!worst || landmark->upkeep >= worst->upkeep))
            worst = landmark;
    if (!worst)
        return;
    *worst = (struct landmark){worst->def, worst->street, UPKEEP_SOUND, call->scope->event,
                               ((const struct person *)call->subject)->id};
    if (event && !event->text)
        event->motion.landmark = worst->def;
}

static void run_resign(const struct call *call)
{
    seats_resign(call->scope->world, call->subject, chronicle_last(&call->scope->world->chronicle));
}

/* clang-format off */
const struct word office_words[] = {
    {"in_office", WORD_TRUTH, ABOUT_PERSON, "They are on the council.", .read = read_in_office},
    {"mayor", WORD_TRUTH, ABOUT_PERSON, "They chair it.", .read = read_mayor},
    {"has_been_mayor", WORD_TRUTH, ABOUT_PERSON, "They do, or ever did.", .read = read_has_been_mayor},
    {"candidate", WORD_TRUTH, ABOUT_PERSON, "They are standing for it.", .read = read_candidate},
    {"polled", WORD_NUMBER, ABOUT_PERSON, "Their votes in today's poll. It asks every voter, so keep it for prose.", .read = read_polled},
    {"canvassed", WORD_NUMBER, ABOUT_PERSON, "The points that their canvassing has won with every voter.", .read = read_canvassed},
    {"backing", WORD_NUMBER, ABOUT_PERSON, "Those that they have from backers, less scandals.", .read = read_backing},
    {"contender", WORD_TRUTH, ABOUT_PERSON, "They are standing, or are likely to. It is slow to work out.", .read = read_contender},
    {"until_election", WORD_NUMBER, ABOUT_WORLD, "Days until the next; 0 on its day.", .read = read_until_election},
    {"until_meeting", WORD_NUMBER, ABOUT_WORLD, "The same for the council's meeting.", .read = read_until_meeting},
    {"bylaw", WORD_TRUTH, ABOUT_WORLD, "It is in force.", .takes = "bylaw", .read = read_bylaw},
    {"stands", WORD_TRUTH, ABOUT_WORLD, "The town has this landmark still.", .takes = "landmark", .read = read_stands},
    {"restore_landmark", WORD_EFFECT, ABOUT_WORLD, "It is sound again, if the town ever had it.", .takes = "landmark", .run = run_restore},
    {"scrap_landmark", WORD_EFFECT, ABOUT_WORLD, "It is gone for good.", .takes = "landmark", .run = run_scrap},
    {"sight", WORD_TEXT, ABOUT_WORLD, "Its name and its street.", .takes = "landmark", .write = write_sight},
    {"sights", WORD_NUMBER, ABOUT_WORLD, "How many of the town's are sound.", .read = read_sights},
    {"stand", WORD_EFFECT, ABOUT_PERSON, "They become a candidate.", .run = run_stand},
    {"back", WORD_EFFECT, ABOUT_PERSON, "A candidate's backing changes by so many points.", .argument = ARGUMENT_NUMBER, .run = run_back},
    {"canvass", WORD_EFFECT, ABOUT_PERSON, "A candidate wins up to so many points: fewer as they near the council's earshot.", .argument = ARGUMENT_NUMBER, .run = run_canvass},
    {"propose", WORD_EFFECT, ABOUT_PERSON, "A member moves this by-law, or its repeal.", .takes = "bylaw", .run = run_propose},
    {"sitting", WORD_TRUTH, ABOUT_WORLD, "There is a motion before the council.", .read = read_sitting},
    {"mover", WORD_TRUTH, ABOUT_PERSON, "It is theirs.", .read = read_mover},
    {"stance", WORD_NUMBER, ABOUT_PERSON, "How much they want it.", .read = read_stance},
    {"promise_vote", WORD_EFFECT, ABOUT_PERSON, "A member will vote for it, or if this is not above 0, against.", .argument = ARGUMENT_NUMBER, .run = run_promise_vote},
    {"unendowed", WORD_NUMBER, ABOUT_WORLD, "How many landmarks still stand that bear no family name.",
         .read = read_unendowed},
    {"endow", WORD_EFFECT, ABOUT_PERSON, "The most worn of those is mended, takes their name, and is what the event is about.",
         .run = run_endow},
    {"resign", WORD_EFFECT, ABOUT_PERSON, "A member gives up their seat.", .run = run_resign},
    {0},
};
/* clang-format on */
