#include "office/office.h"

#include "office/campaign.h"
#include "office/meeting.h"
#include "office/seats.h"
#include "person/traits.h"

static void draw_landmarks(struct world *world)
{
    const struct tuning *tuning = world->tuning;
    struct council *council = &world->town.council;
    struct pcg dice = pcg_keyed(world->seed, "landmarks", 0, 0);
    int *order = pcg_shuffled(&dice, tuning->landmarks.count);

    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < tuning->landmarks.count; i++) {
            const struct landmark_def *def = &tuning->landmarks.items[order[i]];
            int street = pcg_below(&dice, world->town.streets.count);
            bool worn = pcg_chance(&dice, def->wear * tuning->council.term);

            if (round == 0 ? def->always
                           : !def->always && council->landmarks.count < tuning->council.landmarks)
                VEC_PUSH(council->landmarks,
                         (struct landmark){def, street, worn ? UPKEEP_WORN : UPKEEP_SOUND, 0, 0});
        }
    }
    free(order);
}

void office_establish(struct world *world)
{
    struct council *council = &world->town.council;

    for (int i = council->landmarks.count - 1; i >= 0; i--)
        if (!council->landmarks.items[i].def)
            VEC_REMOVE(council->landmarks, i);
    for (int i = council->in_force.count - 1; i >= 0; i--)
        if (!council->in_force.items[i].bylaw)
            VEC_REMOVE(council->in_force, i);
    for (int i = council->minutes.count - 1; i >= 0; i--) {
        if (!council->minutes.items[i].motion.bylaw) {
            council_free_division(&council->minutes.items[i]);
            VEC_REMOVE(council->minutes, i);
        }
    }
    if (council->landmarks.count > 0 || council->seats[SEAT_MAYOR])
        return;
    draw_landmarks(world);
    seats_fill(world);
}

static void hand_out_badges(const struct world *world)
{
    const struct trait_def *badge = world->tuning->council.badge;

    EACH_PTR (struct person, person, world->town.residents) {
        bool seated = council_seat_of(&world->town.council, person->id) >= 0;

        if (seated != traits_have(person, badge))
            (seated ? traits_add : traits_remove)(person, badge);
    }
}

void office_night(struct world *world)
{
    struct council *council = &world->town.council;
    struct pcg dice = pcg_keyed(world->seed, "wear", 0, clock_day(world->now));

    campaign_night(world);
    hand_out_badges(world);
    meeting_night(world);
    EACH (struct landmark, landmark, council->landmarks) {
        struct event event = {.kind = world->tuning->council.decayed,
                              .motion.landmark = landmark->def};

        if (!pcg_chance(&dice, landmark->def->wear) || landmark->upkeep != UPKEEP_SOUND ||
            !council->seats[SEAT_MAYOR])
            continue;
        landmark->upkeep = UPKEEP_WORN;
        landmark->cause = world_record_for(world, event, council->seats[SEAT_MAYOR], 0);
    }
}
