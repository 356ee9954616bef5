#include "office/election.h"

#include "town/people.h"
#include "world/ledger.h"
#include "world/scope.h"

/* The clock is the same just before the night and just after, but by then the paper is out. */
int election_today(const struct world *world)
{
    return MAX(clock_waking_day(world->tuning, world->now), chronicle_latest(&world->chronicle));
}

int election_day(const struct world *world)
{
    int term = world->tuning->council.term, today = election_today(world);

    return (today + term - 1) / term * term;
}

bool election_is_elector(struct world *world, const struct person *person)
{
    return person->residency == RESIDENCY_HERE &&
           expr_holds(world->tuning->council.may_stand,
                      &(struct scope){.world = world, .actor = person->id});
}

void election_stand(struct world *world, const struct person *person)
{
    const struct council_settings *settings = &world->tuning->council;
    struct nominee candidate = {.person = person->id};

    ledger_move(world, ledger_of_household(person->household), ACCOUNT_TOWN, settings->deposit,
                "Election deposit");
    candidate.stood =
        world_record_for(world,
                         (struct event){.kind = settings->stood,
                                        .days = election_day(world) - clock_day(world->now)},
                         person->id, 0);
    VEC_PUSH(world->town.council.candidates, candidate);
}

void election_pledge(struct world *world, person_id voter, struct nominee *candidate)
{
    EACH (struct nominee, other, world->town.council.candidates)
        person_ids_remove(&other->pledges, voter);
    VEC_PUSH(candidate->pledges, voter);
}

/* Each draws from their own stream, so the likeliest today are much the same as those on the night.
 */
static person_id draw_townsperson(struct world *world, const person_ids *taken)
{
    person_id best = 0;
    fixed lowest = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        struct pcg dice = pcg_keyed(world->seed, "standing", person->id, election_day(world));
        fixed weight = people_can_be_cast(world, person) && !person_ids_have(taken, person->id) &&
                               election_is_elector(world, person)
                           ? expr_number(world->tuning->council.stands,
                                         &(struct scope){.world = world, .actor = person->id})
                           : 0;
        fixed ticket = weight > 0 ? fixed_div(pcg_below(&dice, INT32_MAX), weight) : 0;

        if (weight > 0 && (!best || ticket < lowest)) {
            best = person->id;
            lowest = ticket;
        }
    }
    return best;
}

/* Those who have declared, and the townspeople who are yet to. For the caller to free. */
static person_ids field_of(struct world *world)
{
    person_ids field = {0};
    int wanted = world->tuning->council.candidates;

    EACH (const struct nominee, candidate, world->town.council.candidates) {
        VEC_PUSH(field, candidate->person);
        wanted -= !world_plays(world, world_person(world, candidate->person));
    }
    for (person_id id; wanted > 0 && (id = draw_townsperson(world, &field)) != 0; wanted--)
        VEC_PUSH(field, id);
    return field;
}

fixed election_canvassed(const struct world *world, person_id id)
{
    const struct nominee *candidate = council_candidate(&world->town.council, id);
    struct pcg dice = pcg_keyed(world->seed, "canvass", id, election_day(world));

    return (candidate ? candidate->canvassed : 0) +
           (world_plays(world, world_person(world, id))
                ? 0
                : pcg_between(&dice, 0, world->tuning->council.effort));
}

fixed election_canvass_gain(const struct world *world, person_id id, fixed points)
{
    const fixed most = world->tuning->council.earshot, left = most - election_canvassed(world, id);

    return left > 0 && points > 0 ? MIN(left, fixed_mul(points, fixed_div(left, most))) : 0;
}

/* Winners and losers remember who voted which way. */
static void add_memories(struct world *world, person_id voter, const person_ids *field,
                         fixed *points)
{
    const struct council_settings *settings = &world->tuning->council;

    EACH (const struct division, division, world->town.council.minutes) {
        if (division->day <= election_day(world) - settings->term)
            continue;
        fixed stance = fixed_mul(expr_number(division->motion.bylaw->stance,
                                             &(struct scope){.world = world, .actor = voter}),
                                 division->motion.repeal ? -settings->memory : settings->memory);

        for (int i = 0; i < field->count; i++)
            points[i] += person_ids_have(&division->ayes, field->items[i])   ? stance
                         : person_ids_have(&division->noes, field->items[i]) ? -stance
                                                                             : 0;
    }
}

/* The index of their choice. Adds their opinion of each candidate to `counts`. */
static int choice_of(struct world *world, person_id voter, const person_ids *field,
                     struct vote_count *counts, const char *occasion)
{
    const struct council_settings *settings = &world->tuning->council;
    struct pcg dice = pcg_keyed(world->seed, occasion, voter, election_day(world));
    fixed *points = mem_alloc((size_t)field->count * sizeof *points);
    int best = 0;

    add_memories(world, voter, field, points);
    for (int i = 0; i < field->count; i++) {
        const struct nominee *candidate = council_candidate(&world->town.council, field->items[i]);
        struct scope scope = {.world = world, .actor = voter, .other = field->items[i]};
        const fixed name = voter == scope.other ? 0 : expr_number(settings->voter, &scope);

        counts[i].name += name;
        counts[i].record += points[i];
        points[i] +=
            counts[i].canvassed + counts[i].backing + name + pcg_between(&dice, 0, settings->whim);
        if (voter == scope.other)
            points[i] = FIXED_MAX - 1;
        if (candidate && person_ids_have(&candidate->pledges, voter))
            points[i] = FIXED_MAX;
        best = points[i] > points[best] ? i : best;
    }
    free(points);
    return best;
}

static int by_votes(const void *left, const void *right)
{
    const struct vote_count *a = left, *b = right;

    return a->votes != b->votes ? ORDER(b->votes, a->votes) : ORDER(a->person, b->person);
}

fixed election_housemate_points(struct world *world, person_id candidate, person_id housemate)
{
    return candidate == housemate
               ? 0
               : expr_number(
                     world->tuning->council.housemate,
                     &(struct scope){.world = world, .actor = candidate, .other = housemate});
}

static fixed backing_of(struct world *world, person_id id)
{
    const struct nominee *candidate = council_candidate(&world->town.council, id);
    fixed backing = candidate ? candidate->backing : 0;

    EACH (const person_id, member,
          town_household(&world->town, world_person(world, id)->household)->members)
        backing += election_housemate_points(world, id, *member);
    return backing;
}

static vote_count_vec count_votes(struct world *world, const person_ids *field,
                                  const char *occasion)
{
    vote_count_vec counts = {0};
    int voters = 0;

    EACH (const person_id, id, *field)
        VEC_PUSH(counts, (struct vote_count){*id, .canvassed = election_canvassed(world, *id),
                                             .backing = backing_of(world, *id)});
    EACH_PTR (const struct person, voter, world->town.residents) {
        if (counts.count == 0 || !election_is_elector(world, voter))
            continue;
        counts.items[choice_of(world, voter->id, field, counts.items, occasion)].votes++;
        voters++;
    }
    EACH (struct vote_count, count, counts) {
        count->name /= MAX(1, voters);
        count->record /= MAX(1, voters);
    }
    VEC_SORT(counts, by_votes);
    return counts;
}

bool election_is_contender(struct world *world, person_id id)
{
    person_ids field = field_of(world);
    const bool found = person_ids_have(&field, id);

    VEC_FREE(field);
    return found;
}

vote_count_vec election_poll(struct world *world, person_id also)
{
    person_ids field = field_of(world);

    if (also)
        person_ids_add(&field, also);
    vote_count_vec counts = count_votes(world, &field, "poll");

    VEC_FREE(field);
    return counts;
}

/* The last election's best loser who is still fit to stand, or else any townsperson; or 0. */
static person_id next_in_line(struct world *world)
{
    struct council *council = &world->town.council;

    for (int i = SEAT_COUNT; i < council->result.count; i++) {
        const struct ballot_line *placing = &council->result.items[i];

        if (!placing->co_opted && council_seat_of(council, placing->person) < 0 &&
            election_is_elector(world, world_person(world, placing->person)) &&
            expr_number(world->tuning->council.stands,
                        &(struct scope){.world = world, .actor = placing->person}) > 0)
            return placing->person;
    }
    return draw_townsperson(world, &(person_ids){council->seats, SEAT_COUNT, 0});
}

static bool is_sitting(const struct world *world, int seat)
{
    const struct person *member = world_person(world, world->town.council.seats[seat]);

    return member && member->residency == RESIDENCY_HERE;
}

/* The seat of the councillor to whom the others are most loyal, or the mayor's if there is none. */
static int favourite_seat(struct world *world)
{
    const person_id *seats = world->town.council.seats;
    int best = SEAT_MAYOR;
    fixed most = 0;

    for (int seat = SEAT_MAYOR + 1; seat < SEAT_COUNT; seat++) {
        fixed loyalty = 0;

        if (!is_sitting(world, seat))
            continue;
        for (int voter = SEAT_MAYOR + 1; voter < SEAT_COUNT; voter++)
            if (voter != seat && is_sitting(world, voter))
                loyalty += expr_number(
                    world->tuning->council.loyalty,
                    &(struct scope){.world = world, .actor = seats[voter], .other = seats[seat]});
        if (best == SEAT_MAYOR || loyalty > most) {
            best = seat;
            most = loyalty;
        }
    }
    return best;
}

static void give_seat(struct world *world, int seat, person_id next)
{
    struct person *last = world_person(world, world->town.council.seats[seat]);

    if (last && seat == SEAT_MAYOR)
        last->ex_mayor = true;
    world->town.council.seats[seat] = next;
}

static event_id co_opt(struct world *world, int seat, person_id next, event_id cause)
{
    struct council *council = &world->town.council;
    const struct event event = {.kind = world->tuning->council.co_opted,
                                .cause = cause,
                                .absent = council->seats[seat],
                                .ayes = seat == SEAT_MAYOR ? SEAT_COUNT - 1 : 0};

    give_seat(world, seat, next);
    EACH (struct ballot_line, placing, council->result)
        placing->co_opted = placing->co_opted || placing->person == next;
    return next ? world_record_for(world, event, next, 0) : 0;
}

/*
 * `next`, who may be 0, joins the council, though a councillor has first claim on the chair.
 * Whoever is played among the members, and the one who has gone, hear of it.
 */
static void replace_member(struct world *world, int seat, person_id next, event_id cause)
{
    const person_id *seats = world->town.council.seats;
    const struct person *last = world_person(world, seats[seat]),
                        *joiner = world_person(world, next);
    struct text news = {0};

    text_addf(&news, "%s %s %s", last->first, last->last,
              last->residency == RESIDENCY_HERE ? "has had to resign from the council"
                                                : "has left an empty seat on the council");
    const int opened = seat == SEAT_MAYOR ? favourite_seat(world) : seat;

    if (opened != seat) {
        const struct person *heir = world_person(world, seats[opened]);

        cause = co_opt(world, seat, heir->id, cause);
        text_addf(&news, ", and %s %s is now mayor, by the councillors' choice", heir->first,
                  heir->last);
    }
    co_opt(world, opened, next, cause);
    if (joiner)
        text_addf(&news, "%s %s %s %s", opened == seat ? ", and" : ".", joiner->first, joiner->last,
                  opened == SEAT_MAYOR ? "is now mayor" : "takes the seat");
    world_tell(world, last->id, TONE_ALARM, "%s.", text_str(&news));
    if (last->residency == RESIDENCY_HERE)
        world_weigh_told(world, last->id, WEIGHT_GREAT);
    for (int at = 0; at < SEAT_COUNT; at++)
        world_tell(world, seats[at], at == seat || at == opened ? TONE_ALARM : TONE_NEWS, "%s.",
                   text_str(&news));
    text_free(&news);
}

void election_fill_seats(struct world *world)
{
    struct council *council = &world->town.council;

    for (int i = council->candidates.count - 1; i >= 0; i--) {
        if (world_person(world, council->candidates.items[i].person)->residency == RESIDENCY_HERE)
            continue;
        council_free_nominee(&council->candidates.items[i]);
        VEC_REMOVE(council->candidates, i);
    }
    for (int at = 0; at < SEAT_COUNT; at++) {
        const struct person *holder = world_person(world, council->seats[at]);

        if (!holder)
            council->seats[at] = next_in_line(world);
        else if (!is_sitting(world, at))
            replace_member(world, at, next_in_line(world), holder->ended);
    }
}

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
    text_free(&text);
}

static void hold_election(struct world *world, const person_ids *field)
{
    struct council *council = &world->town.council;
    vote_count_vec counts = count_votes(world, field, "ballot");

    if (counts.count == 0)
        return;
    const struct nominee *winner = council_candidate(council, counts.items->person);
    struct event event = {.kind = world->tuning->council.election,
                          .cause = winner ? winner->stood : 0,
                          .absent = council->seats[SEAT_MAYOR],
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
        give_seat(world, at, at < counts.count ? counts.items[at].person : 0);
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
    vote_count_vec counts = election_poll(world, 0);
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
    vote_count_vec counts = election_poll(world, 0);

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

void election_resign(struct world *world, const struct person *person, event_id cause)
{
    struct council *council = &world->town.council;
    const int seat = council_seat_of(council, person->id);
    const person_id next = seat < 0 ? 0 : next_in_line(world);

    if (!next)
        return;
    replace_member(world, seat, next, cause);
    person_ids_remove(&council->tabled.ayes, person->id);
    person_ids_remove(&council->tabled.noes, person->id);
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

void election_night(struct world *world)
{
    const int left = nights_left(world);

    election_fill_seats(world);
    if (left > world->tuning->council.campaign)
        return;
    person_ids field = field_of(world);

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

void election_press_time(struct world *world)
{
    const int left = nights_left(world);

    if (left > 0 && left <= world->tuning->council.campaign &&
        world->town.council.candidates.count > 0 && (left == 1 || is_contested(world)))
        publish_poll(world);
}
