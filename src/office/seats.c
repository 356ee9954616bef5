#include "office/seats.h"

#include "office/election.h"
#include "world/scope.h"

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
    return election_draw_candidate(world, &(person_ids){council->seats, SEAT_COUNT, 0});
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

void seats_give(struct world *world, int seat, person_id next)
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

    seats_give(world, seat, next);
    EACH (struct ballot_line, placing, council->result)
        placing->co_opted = placing->co_opted || placing->person == next;
    return next ? world_record_for(world, event, next, 0) : 0;
}

/* Tells the members, the candidates, and whoever is making the move that has brought it about. */
static void tell_council(struct world *world, const struct person *last, const char *news,
                         person_id heir, person_id joiner)
{
    const struct council *council = &world->town.council;
    const struct event *move = chronicle_event(&world->chronicle, world->cause);

    EACH_PTR (const struct player, player, world->players) {
        person_id told = 0;

        EACH (const person_id, id, *world_members_of(world, player))
            if (council_seat_of(council, *id) >= 0 ||
                council_candidate(&world->town.council, *id) ||
                (move && move->move && move->people.items[0] == *id))
                told = *id;
        if (!told || (player->household == last->household && last->residency == RESIDENCY_HERE))
            continue;
        const person_ids *members = world_members_of(world, player);

        world_tell(world, told,
                   person_ids_have(members, heir) || person_ids_have(members, joiner) ? TONE_ALARM
                                                                                      : TONE_NEWS,
                   "%s.", news);
        world_weigh_told(world, told, WEIGHT_GREAT);
    }
}

/*
 * `next`, who may be 0, joins the council, though a councillor has first claim on the chair.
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
    tell_council(world, last, text_str(&news), seats[seat], seats[opened]);
    text_free(&news);
}

void seats_fill(struct world *world)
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

void seats_resign(struct world *world, const struct person *person, event_id cause)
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
