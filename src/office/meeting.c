#include "office/meeting.h"

#include "office/election.h"
#include "town/people.h"
#include "world/ledger.h"
#include "world/scope.h"

int meeting_day(const struct world *world)
{
    int week = world->tuning->clock.weekdays.count, today = election_today(world);

    return today + (world->tuning->council.weekday % week - today % week + week) % week;
}

static const struct landmark_def *landmark_for(const struct world *world,
                                               const struct bylaw_def *bylaw)
{
    const struct council *council = &world->town.council;

    EACH (const struct landmark, landmark, council->landmarks)
        if ((!bylaw->landmark || bylaw->landmark == landmark->def) &&
            landmark->upkeep != bylaw->leaves &&
            (bylaw->finds ? landmark->upkeep == bylaw->finds : landmark->upkeep != UPKEEP_GONE))
            return landmark->def;
    return NULL;
}

bool meeting_motion_for(struct world *world, const struct bylaw_def *bylaw, struct motion *motion,
                        struct text *why)
{
    *motion = (struct motion){bylaw, council_enactment(&world->town.council, bylaw) != NULL,
                              bylaw->leaves ? landmark_for(world, bylaw) : NULL};
    if (motion->repeal)
        return true;
    if ((bylaw->leaves && !motion->landmark) ||
        !expr_holds(bylaw->when, &(struct scope){.world = world}))
        return text_fail(why, "there is no call for that just now");
    return bylaw->costs <= world->town.economy.treasury ||
           text_fail(why, "the town has not the %s", MONEY(bylaw->costs));
}

void meeting_move(struct world *world, const struct person *mover, struct motion motion)
{
    struct council *council = &world->town.council;
    const struct enactment *enactment = council_enactment(council, motion.bylaw);
    const struct landmark *landmark = council_landmark(council, motion.landmark);
    struct event event = {.kind = world->tuning->council.moved,
                          .motion = motion,
                          .cause = enactment  ? enactment->event
                                   : landmark ? landmark->cause
                                              : 0};

    council_free_division(&council->tabled);
    council->tabled =
        (struct division){motion, mover->id, .event = world_record_for(world, event, mover->id, 0)};
}

static fixed stance_of(struct world *world, struct motion motion, person_id id)
{
    fixed stance = expr_number(motion.bylaw->stance, &(struct scope){.world = world, .actor = id});

    return motion.repeal ? -stance : stance;
}

fixed meeting_leaning(struct world *world, const struct division *division, person_id member)
{
    const struct council_settings *settings = &world->tuning->council;

    if (person_ids_have(&division->noes, member))
        return 0;
    if (member == division->mover || person_ids_have(&division->ayes, member))
        return FIXED_ONE;
    if (!member || world_plays(world, world_person(world, member)))
        return -1;
    fixed lean =
        stance_of(world, division->motion, member) +
        expr_number(settings->loyalty,
                    &(struct scope){.world = world, .actor = member, .other = division->mover});
    fixed chance = fixed_div(fixed_clamp(lean + settings->doubt), MAX(1, 2 * settings->doubt));

    return CLAMP(chance, 0, FIXED_ONE);
}

int meeting_likely_ayes(struct world *world, const struct division *division)
{
    fixed ayes = 0;

    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const fixed leaning = meeting_leaning(world, division, world->town.council.seats[seat]);

        ayes += MAX(0, leaning);
    }
    return fixed_round(ayes);
}

fixed meeting_odds(struct world *world, const struct division *division)
{
    fixed leanings[SEAT_COUNT], odds = 0;

    for (int seat = 0; seat < SEAT_COUNT; seat++)
        leanings[seat] = meeting_leaning(world, division, world->town.council.seats[seat]);
    /* Each bit is a member's aye. One who abstains is counted once, as a clear bit. */
    for (unsigned ayes = 0; ayes < 1U << SEAT_COUNT; ayes++) {
        fixed chance = FIXED_ONE;
        int majority = 0;

        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            bool aye = ayes >> seat & 1;

            chance = fixed_mul(chance,
                               aye ? MAX(0, leanings[seat]) : FIXED_ONE - MAX(0, leanings[seat]));
            majority += leanings[seat] < 0 ? 0 : aye ? 1 : -1;
        }
        odds += majority > 0 || (majority == 0 && ayes >> SEAT_MAYOR & 1) ? chance : 0;
    }
    return MIN(odds, FIXED_ONE);
}

static void enact(struct world *world, const struct division *division, struct pcg *dice)
{
    struct council *council = &world->town.council;
    const struct bylaw_def *bylaw = division->motion.bylaw;
    const struct enactment *enactment = council_enactment(council, bylaw);
    struct landmark *landmark = council_landmark(council, division->motion.landmark);
    struct scope scope = {.world = world, .actor = division->mover, .dice = dice};

    if (enactment) {
        VEC_REMOVE(council->in_force, (int)(enactment - council->in_force.items));
    } else {
        ledger_move(world, ACCOUNT_TOWN, ACCOUNT_OUTSIDE, bylaw->costs, NULL);
        ledger_move(world, ACCOUNT_OUTSIDE, ACCOUNT_TOWN, -bylaw->costs, NULL);
    }
    if (!enactment && bylaw->undoes)
        VEC_PUSH(council->in_force, (struct enactment){bylaw, division->event});
    if (landmark && bylaw->leaves)
        *landmark = (struct landmark){landmark->def, landmark->street, bylaw->leaves,
                                      division->event, landmark->patron};
    world->cause = division->event;
    effects_run(enactment ? &bylaw->undo : &bylaw->effects, &scope, dice);
    world->cause = 0;
}

/* Every household pays rent, takes it, or owns a house whose price goes with it. */
static void tell_of_rents(struct world *world, const char *motion)
{
    EACH_PTR (const struct player, player, world->players) {
        const person_ids *members = world_members_of(world, player);

        if (members->count == 0)
            continue;
        world_tell(world, members->items[0], TONE_NEWS, "The council has voted to %s.", motion);
        world_weigh_told(world, members->items[0], WEIGHT_GREAT);
    }
}

static void decide(struct world *world, struct pcg *dice)
{
    struct council *council = &world->town.council;
    struct division result = {council->tabled.motion, council->tabled.mover,
                              .day = clock_waking_day(world->tuning, world->now)};
    person_id opponent = 0;
    struct text motion = {0};

    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        person_id member = council->seats[seat];
        fixed leaning = meeting_leaning(world, &council->tabled, member);

        if (leaning >= 0)
            person_ids_add(pcg_chance(dice, leaning) ? &result.ayes : &result.noes, member);
        if (person_ids_have(&result.noes, member) &&
            (!opponent ||
             stance_of(world, result.motion, member) < stance_of(world, result.motion, opponent)))
            opponent = member;
    }
    bool carried = result.ayes.count > result.noes.count ||
                   (result.ayes.count == result.noes.count &&
                    person_ids_have(&result.ayes, council->seats[SEAT_MAYOR]));
    struct event event = {.kind = carried ? world->tuning->council.carried
                                          : world->tuning->council.rejected,
                          .cause = council->tabled.event,
                          .motion = result.motion,
                          .ayes = result.ayes.count,
                          .noes = result.noes.count};

    result.event = world_record_for(world, event, result.mover, opponent);
    town_write_motion(&world->town, result.motion, &motion);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        world_tell(world, council->seats[seat], TONE_NEWS, "The motion to %s was %s, %d to %d.",
                   text_str(&motion), carried ? "carried" : "lost", event.ayes, event.noes);
    if (carried &&
        amount_of(&result.motion.bylaw->scales, world->tuning->money.rent, FIXED_ONE) != FIXED_ONE)
        tell_of_rents(world, text_str(&motion));
    text_free(&motion);
    council_free_division(&council->tabled);
    VEC_PUSH(council->minutes, result);
    if (carried)
        enact(world, &result, dice);
}

static bool is_resting(const struct world *world, const struct bylaw_def *bylaw)
{
    EACH (const struct division, division, world->town.council.minutes)
        if (division->motion.bylaw == bylaw &&
            clock_day(world->now) - division->day < world->tuning->council.rest)
            return true;
    return false;
}

/* Whatever one of them wants, by how much they want it. */
static void table_next(struct world *world, struct pcg *dice)
{
    const struct person *mover = NULL;
    struct motion drawn = {0};
    int64_t total = 0;

    EACH (const struct bylaw_def, bylaw, world->tuning->bylaws) {
        struct motion motion;

        for (int seat = 0; seat < SEAT_COUNT && !is_resting(world, bylaw) &&
                           meeting_motion_for(world, bylaw, &motion, NULL);
             seat++) {
            const struct person *member = world_person(world, world->town.council.seats[seat]);

            if (member && people_can_be_cast(world, member) &&
                pcg_offer(dice, &total, MAX(1, stance_of(world, motion, member->id)))) {
                mover = member;
                drawn = motion;
            }
        }
    }
    if (mover)
        meeting_move(world, mover, drawn);
}

static void let_lapse(struct world *world)
{
    struct division *tabled = &world->town.council.tabled;
    const struct event event = {
        .kind = world->tuning->council.lapsed, .cause = tabled->event, .motion = tabled->motion};

    if (tabled->motion.bylaw)
        world_record_for(world, event, tabled->mover, 0);
    council_free_division(tabled);
}

void meeting_night(struct world *world)
{
    const struct council_settings *settings = &world->tuning->council;
    struct council *council = &world->town.council;
    int week = world->tuning->clock.weekdays.count,
        ended = clock_waking_day(world->tuning, world->now);
    struct pcg dice = pcg_keyed(world->seed, "meeting", 0, ended);

    while (council->minutes.count > 0 &&
           ended - council->minutes.items->day > MAX(settings->term, settings->rest)) {
        council_free_division(council->minutes.items);
        VEC_REMOVE(council->minutes, 0);
    }
    if (council_seat_of(council, council->tabled.mover) < 0)
        let_lapse(world);
    if (council->tabled.motion.bylaw && ended % week == settings->weekday % week)
        decide(world, &dice);
    else if (!council->tabled.motion.bylaw && meeting_day(world) - ended <= settings->notice)
        table_next(world, &dice);
}
