#include "game/new_game.h"

#include <time.h>
#include <unistd.h>

#include "game/game.h"
#include "game/mods.h"
#include "household/dynasty.h"
#include "household/household.h"
#include "household/tenancy.h"
#include "lot/house.h"
#include "lot/storage.h"
#include "money/establish.h"
#include "motive/plots.h"
#include "office/office.h"
#include "stakes/weather.h"
#include "town/founding.h"
#include "world/ledger.h"
#include "world/scope.h"

uint64_t game_fresh_seed(const struct start_def *start)
{
    struct timespec now;
    struct tm date;

    clock_gettime(CLOCK_REALTIME, &now);
    if (start && start->daily && gmtime_r(&now.tv_sec, &date))
        return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
               (uint64_t)date.tm_mday;

    struct pcg dice =
        pcg_seeded((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec, (uint64_t)getpid());

    return (uint64_t)pcg_below(&dice, 1000000000);
}

static void move_in(struct world *world, bool drafted)
{
    const person_ids *members = world_members(world);
    struct scope scope = scope_of(world, members->items[0]);

    scope.other = members->count > 1 ? members->items[1] : 0;
    dynasty_take_up(world);
    household_move_in(world);
    if (!drafted)
        effects_run(&world->start->welcome, &scope, scope.dice);
}

/* A draft's own house comes free. */
static bool lay_lot(struct world *world, const struct draft *draft, struct text *why)
{
    if (draft && draft->lot.cells.count > 0)
        storage_copy(world, &draft->lot);
    else if (draft ? draft->bare : !world->start->house)
        house_build_none(world, 0);
    else if (!house_build(world, 0, NULL))
        return text_fail(why, "the data's rooms and furniture do not fit on its lot");
    return true;
}

int game_starting_funds(const struct world *world)
{
    const struct start_def *start = world->start;

    if (world->shared && start->even && world->difficulty->let > 0)
        return start->even;
    return MAX(start->spare, start->funds - house_value(world_home_lot(world)));
}

static void give_funds(struct world *world, const struct draft *draft)
{
    const int funds = draft && draft->funds >= 0 ? draft->funds : game_starting_funds(world);

    ledger_post(world, funds - world_household(world)->funds, NULL);
}

static void seed_player(struct world *world)
{
    int number = world->players.count - 1;

    world->scene->dice = pcg_keyed(world->seed, "lot", number, 0);
    world->player->prose = pcg_keyed(world->seed, "prose", number, 0);
}

struct world *game_new(const struct tuning *tuning, struct game_plan plan, struct text *why)
{
    struct world *world = world_new(tuning);

    world->seed = plan.seed;
    world->lifespan = plan.lifespan ? plan.lifespan : tuning->household.lifespan;
    world->now = world->player->now = world->began = tuning->clock.start;
    seed_player(world);
    mods_adopt(world);
    world->start = plan.start ? plan.start : tuning->starts.items;
    world->player->calm = plan.calm;
    world->real_days.length = plan.day_length;
    world->shared = world->player->founder = plan.shared;
    world->player->name = plan.shared && plan.player ? mem_strdup(plan.player) : NULL;
    world->difficulty = plan.difficulty ? plan.difficulty : tuning->stakes.usual;
    if (!lay_lot(world, plan.draft, why)) {
        world_free(world);
        return NULL;
    }
    founding_make_town(world, plan.population ? plan.population : tuning->town.population,
                       plan.draft, plan.street_map);
    give_funds(world, plan.draft);
    establish_economy(world);
    office_establish(world);
    weather_establish(world);
    tenancy_begin(world);
    move_in(world, plan.draft != NULL);
    plots_begin(world);
    game_start_town(world);
    game_start_player(world);
    return world;
}

struct player *game_add_player(struct world *world, household_id id, struct text *why)
{
    const struct household *household = town_household(&world->town, id);

    if (world->players.count >= PLAYERS_MAX) {
        text_fail(why, "a town has at most %d players", PLAYERS_MAX);
        return NULL;
    }
    if (!household || household->members.count == 0 || world_player_of(world, id)) {
        text_fail(why, "that household is not free to play");
        return NULL;
    }
    struct player *player = world_add_player(world);

    world_focus(world, player_home(player));
    seed_player(world);
    household_take_up(world, id);
    game_start_player(world);
    return player;
}
