#include "motive/plots.h"

#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/lies.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "person/audition.h"
#include "town/people.h"

enum { OPENING_MATTERS = 3, MOVERS_TRIED = 3 };

bool plots_in_circle(const struct world *world, person_id id)
{
    EACH_PTR (const struct player, player, world->players)
        if (person_ids_have(&player->circle, id))
            return true;
    return false;
}

static fixed closeness_of(struct world *world, const struct player *player,
                          const struct person *person)
{
    fixed most = 0;

    if (!people_can_be_cast(world, person))
        return 0;
    EACH (const person_id, member, *world_members_of(world, player)) {
        fixed closeness =
            expr_number(world->tuning->intrigue.closeness,
                        &(struct scope){.world = world, .actor = person->id, .other = *member});

        most = MAX(most, closeness);
    }
    return most;
}

/* Empty places are filled at once, and otherwise one may change hands. */
static void review_circle(struct world *world, struct player *player, bool changing)
{
    struct pcg dice = pcg_keyed(world->seed, "circle", player->household, clock_day(world->now));
    audition outsiders = {0};
    int furthest = -1;
    fixed least = FIXED_MAX;

    for (int i = player->circle.count - 1; i >= 0; i--)
        if (!people_can_be_cast(world, world_person(world, player->circle.items[i])))
            VEC_REMOVE(player->circle, i);
    for (int i = 0; changing && i < player->circle.count; i++) {
        fixed closeness = closeness_of(world, player, world_person(world, player->circle.items[i]));

        furthest = closeness < least ? i : furthest;
        least = MIN(least, closeness);
    }
    if (furthest >= 0)
        VEC_REMOVE(player->circle, furthest);
    if (player->circle.count >= world->tuning->intrigue.circle ||
        world_members_of(world, player)->count == 0)
        return;
    EACH_PTR (const struct person, person, world->town.residents)
        if (!person_ids_have(&player->circle, person->id))
            audition_add(&outsiders, &dice, person->id, closeness_of(world, player, person));
    for (person_id id; player->circle.count < world->tuning->intrigue.circle &&
                       (id = audition_draw(&outsiders, &dice, 1)) != 0;)
        VEC_PUSH(player->circle, id);
    VEC_FREE(outsiders);
}

static bool is_busy(const struct world *world, person_id id)
{
    EACH (const struct plan, plan, world->town.intrigue.plans)
        if (plan->intent.actor == id)
            return true;
    return false;
}

enum reach { REACH_ANYONE, REACH_PLAYERS, REACH_PRESSING };

static bool try_to_move(struct world *world, person_id id, enum reach reach)
{
    struct pcg dice = pcg_keyed(world->seed, "move", id, clock_day(world->now));
    const struct person *person = world_person(world, id);
    prospect_vec options = people_can_be_cast(world, person) && !is_busy(world, id)
                               ? choice_for_townsperson(world, person, reach != REACH_ANYONE)
                               : (prospect_vec){0};
    struct intent intent;

    for (int at = options.count - 1; reach == REACH_PRESSING && at >= 0; at--)
        if (!options.items[at].intent.reasons.motive->pressing)
            VEC_REMOVE(options, at);
    bool drawn = choice_draw(&options, &dice, &intent);

    VEC_FREE(options);
    if (drawn)
        moves_begin(world, &intent, plots_in_circle(world, id));
    return drawn;
}

/* Those that townspeople have put, and not other players. */
static int matters_of(const struct world *world, const struct player *player)
{
    int count = 0;

    EACH (const struct plan, plan, world->town.intrigue.plans)
        count += world_plan_awaits(world, plan, player) &&
                 !world_plays(world, world_person(world, plan->intent.actor));
    return count;
}

/* Someone who knows the household, and has a reason to, comes to it. */
static void approach(struct world *world, const struct player *player, struct pcg *dice)
{
    audition callers = {0};

    EACH (const person_id, member, *world_members_of(world, player)) {
        EACH_PTR (const struct bond, bond, world_person(world, *member)->bonds) {
            const struct person *known = world_person(world, bond_other(bond, *member));

            audition_add(&callers, dice, known->id,
                         motives_strongest(world, known, true) *
                             (plots_in_circle(world, known->id)
                                  ? world->tuning->intrigue.circle_weight
                                  : FIXED_ONE));
        }
    }
    for (person_id id; (id = audition_draw(&callers, dice, world->tuning->intrigue.best_of)) != 0 &&
                       !try_to_move(world, id, REACH_PLAYERS);)
        continue;
    VEC_FREE(callers);
}

/* Whoever has sworn to come after one of the household does not wait to be drawn. */
static void press(struct world *world, const struct player *player)
{
    person_ids sworn = {0};

    EACH (const person_id, member, *world_members_of(world, player)) {
        EACH_PTR (const struct bond, bond, world_person(world, *member)->bonds) {
            const struct person *known = world_person(world, bond_other(bond, *member));

            EACH (const struct motive, motive, known->motives)
                if (motive->def->pressing && motive->about == *member &&
                    motive->ripe <= clock_day(world->now))
                    person_ids_add(&sworn, known->id);
        }
    }
    EACH (const person_id, id, sworn)
        try_to_move(world, *id, REACH_PRESSING);
    VEC_FREE(sworn);
}

/* Nor does whoever has heard a player's lie about themselves, and wants to know whose it is. */
static void hunt_liars(struct world *world)
{
    person_ids victims = {0};

    EACH (const struct secret, lie, world->town.intrigue.secrets) {
        const struct knower *victim = lie->liar ? intrigue_knower(lie, lie->shamed) : NULL;
        struct pcg dice = pcg_keyed(world->seed, "hunt", lie->event, clock_day(world->now));

        if (victim && !victim->traced && world_plays(world, world_person(world, lie->liar)) &&
            pcg_chance(&dice, world->tuning->intrigue.hunts))
            person_ids_add(&victims, lie->shamed);
    }
    EACH (const person_id, id, victims)
        try_to_move(world, *id, REACH_ANYONE);
    VEC_FREE(victims);
}

/* The chance of each is in proportion to their strongest motive. */
static void move_town(struct world *world, struct pcg *dice)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    fixed share = world->town.population * settings->movers;
    int movers = (int)(share / FIXED_ONE) + pcg_chance(dice, share % FIXED_ONE);
    audition hopefuls = {0};

    EACH_PTR (const struct person, person, world->town.residents) {
        fixed weight =
            motives_strongest(world, person, true) *
            (person->motives.count && plots_in_circle(world, person->id) ? settings->circle_weight
                                                                         : FIXED_ONE);

        if (weight > 0)
            audition_add(&hopefuls, dice, person->id,
                         fixed_div(weight, 1 + pcg_below(dice, (int)FIXED_ONE)));
    }
    for (int tries = MOVERS_TRIED * movers; movers > 0 && tries > 0 && hopefuls.count > 0; tries--)
        movers -= try_to_move(world, audition_draw(&hopefuls, dice, 1), REACH_ANYONE);
    VEC_FREE(hopefuls);
}

fixed plots_forgotten(const struct world *world, const struct person *person)
{
    return fixed_mul(person->standing, MIN(world->tuning->intrigue.forgetting, FIXED_ONE));
}

void plots_night(struct world *world)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    struct pcg dice = pcg_keyed(world->seed, "intrigue", 0, clock_day(world->now));

    secrets_fade(world);
    secrets_correct(world);
    lies_night(world);
    impulses_run(world);
    EACH_PTR (struct person, person, world->town.residents) {
        person->standing -= plots_forgotten(world, person);
        if (person->motives.count + person->attempts.count > 0)
            motives_tidy(world, person);
    }
    moves_advance(world);
    EACH_PTR (struct player, player, world->players) {
        review_circle(world, player, clock_day(world->now) % WEEK_DAYS == 0);
        press(world, player);
        if (pcg_chance(&dice, settings->approaches / MAX(1, player->ignored)) &&
            matters_of(world, player) < OPENING_MATTERS)
            approach(world, player, &dice);
    }
    hunt_liars(world);
    move_town(world, &dice);
}

void plots_begin(struct world *world)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    struct pcg dice = pcg_keyed(world->seed, "intrigue", world->players.count - 1, 0);
    struct player *player = world->player;

    impulses_run(world);
    review_circle(world, player, false);
    for (int i = 0; i < player->circle.count && matters_of(world, player) < OPENING_MATTERS - 1 &&
                    world_members(world)->count > 0;
         i++) {
        struct scope scope = {.world = world,
                              .actor = player->circle.items[i],
                              .other = world_members(world)->items[i % world_members(world)->count],
                              .dice = &dice};
        struct intent intent;

        EACH (const struct effect, effect, settings->opening)
            if (effect_run(effect, &scope, &dice))
                break;
        impulses_run(world);
        EACH (struct motive, motive, world_person(world, scope.actor)->motives)
            motive->ripe = 0;
        prospect_vec options =
            choice_for_townsperson(world, world_person(world, scope.actor), true);

        for (int at = options.count - 1; at >= 0; at--)
            if (!options.items[at].intent.move->asks)
                VEC_REMOVE(options, at);
        if (choice_draw(&options, &dice, &intent))
            moves_make(world, &intent, NULL);
        VEC_FREE(options);
    }
}

void plots_restore(struct world *world, bool first_time)
{
    struct intrigue *intrigue = &world->town.intrigue;

    if (first_time)
        intrigue->felt = chronicle_last(&world->chronicle);
    EACH_UNSEALED (person, &world->town) {
        for (int i = person->motives.count - 1; i >= 0; i--)
            if (!person->motives.items[i].def)
                VEC_REMOVE(person->motives, i);
        for (int i = person->attempts.count - 1; i >= 0; i--)
            if (!person->attempts.items[i].move)
                VEC_REMOVE(person->attempts, i);
    }
    for (int i = intrigue->plans.count - 1; i >= 0; i--) {
        const struct plan *plan = &intrigue->plans.items[i];

        if (plan->intent.move && plan->intent.actor &&
            (plan->stage != PLAN_ASKING || plan->intent.other) &&
            (plan->stage != PLAN_ARRANGED || plan->intent.move->arranged))
            continue;
        free(plan->said);
        VEC_REMOVE(intrigue->plans, i);
    }
}
