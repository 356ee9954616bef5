#include "office/campaign.h"
#include "office/election.h"

#include "office/seats.h"
#include "office/votes.h"
#include "world/scope.h"

static void tell_result(struct world *world, const vote_count_vec *counts, int place,
                        event_id election)
{
    const struct council_settings *settings = &world->tuning->council;
    const struct vote_count *count = &counts->items[place];
    const struct person *person = world_person(world, count->person);
    bool won = place < SEAT_COUNT;
    struct event event = {.kind = won ? settings->seat_won : settings->seat_lost,
                          .cause = election,
                          .ayes = count->votes,
                          .noes = counts->items[MIN(SEAT_COUNT - !won, counts->count - 1)].votes};

    if (world_plays(world, person) ||
        (!won && council_seat_of(&world->town.council, person->id) >= 0))
        world_record_for(world, event, person->id, 0);
    const struct person *mayor = world_person(world, counts->items->person);
    struct text text = {0};

    text_addf(&text, "%s %s, with %d vote%s", person->first,
              place == SEAT_MAYOR ? "has been elected mayor"
              : won               ? "has been elected to the council"
                                  : "was not elected",
              count->votes, count->votes == 1 ? "" : "s");
    if (place != SEAT_MAYOR)
        text_addf(&text, ": number %d of %d. %s %s is mayor, with %d", place + 1, counts->count,
                  mayor->first, mayor->last, counts->items->votes);
    else if (counts->count > 1)
        text_addf(&text, " to the runner-up's %d", counts->items[1].votes);
    world_tell(world, person->id, TONE_ALARM, "%s. The council page has the full count.",
               text_str(&text));
    world_weigh_told(world, person->id, WEIGHT_GREAT);
    text_free(&text);
}

/* 1 or 2: the first place to go otherwise than the eve's poll had it. 0 if neither did. */
static int upset_place(const struct world *world, const vote_count_vec *counts)
{
    const struct chronicle *chronicle = &world->chronicle;
    const struct event *poll = chronicle_event(chronicle, chronicle_last(chronicle));

    while (poll && poll->kind != world->tuning->council.polled && world->now - poll->time <= DAY)
        poll = chronicle_event(chronicle, poll->id - 1);
    if (!poll || poll->kind != world->tuning->council.polled)
        return 0;
    for (int place = 0; place < MIN(2, counts->count); place++)
        if (counts->items[place].person != poll->people.items[place])
            return place + 1;
    return 0;
}

static void hold_election(struct world *world, const person_ids *field)
{
    struct council *council = &world->town.council;
    vote_count_vec counts = votes_count(world, field, true);

    if (counts.count == 0)
        return;
    const struct nominee *winner = council_candidate(council, counts.items->person);
    struct event event = {.kind = world->tuning->council.election,
                          .cause = winner ? winner->stood : 0,
                          .absent = council->seats[SEAT_MAYOR],
                          .amount = upset_place(world, &counts),
                          .ayes = counts.items->votes,
                          .noes = counts.items[counts.count > 1].votes};

    for (int i = 0; i < MIN(SEAT_COUNT, counts.count); i++)
        VEC_PUSH(event.people, counts.items[i].person);
    event_id election = world_record(world, event);

    council->result.count = 0;
    council->result_day = election_day(world);
    for (int i = 0; i < counts.count; i++) {
        VEC_PUSH(council->result,
                 (struct ballot_line){counts.items[i].person, .votes = counts.items[i].votes});
        tell_result(world, &counts, i, election);
    }
    for (int at = 0; at < SEAT_COUNT; at++) {
        if (council->seats[at] && !person_ids_have(field, council->seats[at]))
            world_tell(world, council->seats[at], TONE_ALARM,
                       "%s did not stand again, and is no longer on the council.",
                       world_person(world, council->seats[at])->first);
        seats_give(world, at, at < counts.count ? counts.items[at].person : 0);
    }
    EACH (struct nominee, candidate, council->candidates)
        council_free_nominee(candidate);
    council->candidates.count = 0;
    VEC_FREE(counts);
}

/* A poll asks every voter, which is too slow to do nightly unless a player is standing. */
static bool is_contested(const struct world *world)
{
    EACH (const struct nominee, candidate, world->town.council.candidates)
        if (world_plays(world, world_person(world, candidate->person)))
            return true;
    return false;
}

static void publish_poll(struct world *world)
{
    vote_count_vec counts = votes_poll(world, 0);
    struct event event = {.kind = world->tuning->council.polled};

    if (counts.count >= 2) {
        event.ayes = counts.items[0].votes;
        event.noes = counts.items[1].votes;
        for (int i = 0; i < counts.count && event.people.count < 3; i++) {
            if (i >= 2 && !world_plays(world, world_person(world, counts.items[i].person)))
                continue;
            VEC_PUSH(event.people, counts.items[i].person);
            event.amount = i >= 2 ? counts.items[i].votes : 0;
        }
        world_record(world, event);
    }
    VEC_FREE(counts);
}

/* The townspeople do not stand by while a player runs away with it. */
static void answer_players(struct world *world)
{
    struct pcg dice = pcg_keyed(world->seed, "challenge", 0, clock_day(world->now));
    struct scope scope = {world, .dice = &dice};
    vote_count_vec counts = votes_poll(world, 0);

    for (int place = counts.count - 1; place >= 0; place--) {
        if (!world_plays(world, world_person(world, counts.items[place].person)))
            scope.actor = counts.items[place].person;
        else if (place < 2)
            scope.other = counts.items[place].person;
    }
    VEC_FREE(counts);
    struct scene *was = world->scene;

    if (scope.actor && scope.other && world_focus_on(world, scope.other))
        effects_run(&world->tuning->council.challenge, &scope, &dice);
    world_focus(world, was);
}

static int nights_left(struct world *world)
{
    return election_day(world) - clock_waking_day(world->tuning, world->now);
}

/* One who is played may yet stand. */
static void note_absent_mayor(struct world *world, const person_ids *field)
{
    const struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    if (mayor && !world_plays(world, mayor) && !person_ids_have(field, mayor->id))
        world_record_for(world, (struct event){.kind = world->tuning->council.stood_down},
                         mayor->id, 0);
}

/* Whoever a player has to beat stays in the race. */
static void declare_leader(struct world *world)
{
    vote_count_vec counts = votes_poll(world, 0);

    if (counts.count > 0 && !council_candidate(&world->town.council, counts.items->person))
        election_stand(world, world_person(world, counts.items->person));
    VEC_FREE(counts);
}

void campaign_night(struct world *world)
{
    const int left = nights_left(world);

    seats_fill(world);
    if (left > world->tuning->council.campaign) {
        if (is_contested(world))
            declare_leader(world);
        return;
    }
    person_ids field = election_field(world);

    EACH (const person_id, id, field)
        if (!council_candidate(&world->town.council, *id))
            election_stand(world, world_person(world, *id));
    if (left == world->tuning->council.campaign)
        note_absent_mayor(world, &field);
    if (left == 0)
        hold_election(world, &field);
    else if (is_contested(world))
        answer_players(world);
    VEC_FREE(field);
}

void campaign_press_time(struct world *world)
{
    const int left = nights_left(world);

    if (left > 0 && left <= world->tuning->council.campaign &&
        world->town.council.candidates.count > 0 && (left == 1 || is_contested(world)))
        publish_poll(world);
}
