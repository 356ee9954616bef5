#include "household/house_show.h"

#include "world/ledger.h"
#include "world/scope.h"

int house_show_day(const struct world *world)
{
    const int term = world->tuning->council.term,
              today = clock_waking_day(world->tuning, world->now);

    return today + ((world->tuning->house.show_day - today) % term + term) % term;
}

/* A played house's marks, or how a townsperson's ranks. */
static int score_of(struct world *world, const struct household *household,
                    const struct player *player)
{
    if (household->members.count == 0 || household->tenancy.roofless)
        return 0;
    const struct house_settings *settings = &world->tuning->house;
    struct scene *was = world_focus(world, player ? player_home(player) : world->scene);
    struct scope scope = {world, .actor = household->members.items[0], .inner = true};
    fixed score = expr_number(player ? settings->marks : settings->rival, &scope);

    world_focus(world, was);
    return MAX(0, fixed_round(score));
}

/* What brings the best of the townspeople's houses to the standard, whoever's that is today. */
static int allowance(struct world *world)
{
    int best = 0;

    for (household_id id = 1; id <= world->town.households.count; id++) {
        const int score = world_player_of(world, id)
                              ? 0
                              : score_of(world, town_household(&world->town, id), NULL);

        best = MAX(best, score);
    }
    return fixed_round(
               expr_number(world->tuning->house.standard, &(struct scope){world, .inner = true})) -
           best;
}

static struct entrant judge(struct world *world, household_id id, int allowed)
{
    const struct household *household = town_household(&world->town, id);
    const struct player *player = world_player_of(world, id);
    const int score = score_of(world, household, player);

    if (household->members.count == 0 || household->tenancy.roofless)
        return (struct entrant){0};
    return (struct entrant){household->members.items[0],
                            player || score == 0 ? score : score + allowed};
}

/* A tie goes to the older household. */
static struct entrant best_but(struct world *world, household_id passed_over)
{
    const int allowed = allowance(world);
    struct entrant best = {0};

    for (household_id id = 1; id <= world->town.households.count; id++) {
        struct entrant entrant = id == passed_over ? best : judge(world, id, allowed);

        best = entrant.marks > best.marks ? entrant : best;
    }
    return best;
}

struct entrant house_show_ours(struct world *world)
{
    return judge(world, world->player->household, 0);
}

struct entrant house_show_rival(struct world *world)
{
    return best_but(world, world->player->household);
}

static void award(struct world *world, struct entrant entrant, int dollars)
{
    ledger_move(world, ACCOUNT_TOWN, ledger_of_owner(&world->town, entrant.householder), dollars,
                "Best-kept house");
}

static void tell_player(struct world *world, struct entrant first, struct entrant second)
{
    const struct house_settings *settings = &world->tuning->house;
    const struct entrant ours = house_show_ours(world);
    const struct person *winner = world_person(world, first.householder);

    if (ours.householder == first.householder)
        world_say(world, TONE_NEWS,
                  "The house is the best kept in %s, with %d marks. The prize is %s.",
                  world->town.name, ours.marks, MONEY(settings->prize));
    else if (ours.householder == second.householder)
        world_say(world, TONE_NEWS,
                  "The house came second, with %d marks to %s %s's %d. That is worth %s.",
                  ours.marks, winner->first, winner->last, first.marks,
                  MONEY(settings->second_prize));
    else if (ours.householder)
        world_say(world, TONE_PLAIN, "The judges gave the house %d marks. %s %s won, with %d.",
                  ours.marks, winner->first, winner->last, first.marks);
    if (ours.householder)
        world_weigh_last(world, ours.householder == first.householder ||
                                        ours.householder == second.householder
                                    ? WEIGHT_GREAT
                                    : WEIGHT_LASTING);
}

void house_show_night(struct world *world)
{
    if (house_show_day(world) != clock_waking_day(world->tuning, world->now))
        return;
    const struct entrant first = best_but(world, 0);
    const struct person *winner = world_person(world, first.householder);
    const struct entrant second = winner ? best_but(world, winner->household) : first;
    struct scene *was = world->scene;

    if (!winner || !second.householder)
        return;
    world_record_for(world,
                     (struct event){.kind = world->tuning->house.won,
                                    .home = town_home_of(&world->town, winner),
                                    .ayes = first.marks,
                                    .noes = second.marks,
                                    .amount = world->tuning->house.prize},
                     first.householder, second.householder);
    award(world, first, world->tuning->house.prize);
    award(world, second, world->tuning->house.second_prize);
    EACH_PTR (const struct player, player, world->players) {
        world_focus(world, player_home(player));
        tell_player(world, first, second);
    }
    world_focus(world, was);
}
