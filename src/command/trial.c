#include "command/trial.h"

#include "command/command.h"
#include "game/new_game.h"
#include "money/debts.h"
#include "money/worth.h"
#include "world/ledger.h"
#include "world/scope.h"

enum { FAIR_WARNING_DAYS = 2, DAYS_TO_RUIN = 60 };

static bool give_order(struct world *world, const struct strategy_def *strategy, person_id id)
{
    struct text line = {0};
    bool given = false;

    for (int i = 0; !given && i < strategy->order.count && world_focus_on(world, id); i++) {
        struct scope scope = {.world = world, .actor = id};

        if (!expr_holds(strategy->order.items[i].condition, &scope))
            continue;
        text_clear(&line);
        phrase_write(strategy->order.items[i].phrase, &scope, &line);
        given = command_run(world, world->player, text_str(&line), false, NULL);
    }
    text_free(&line);
    return given;
}

static void live_day(struct world *world, const struct strategy_def *strategy)
{
    int left = strategy ? world->tuning->stakes.orders : 0;

    for (simtime end = world->now + DAY; world->now < end;) {
        for (int i = 0; left > 0 && i < world_members(world)->count; i++)
            left -= give_order(world, strategy, world_members(world)->items[i]);
        game_advance(world, left > 0 ? MIN(end, world->now + HOUR) : end);
    }
}

static void reach_the_field(struct world *world)
{
    for (int day = 0; day < DAYS_TO_RUIN && !world_household(world)->tenancy.roofless; day++) {
        game_advance(world, clock_next(world->now, world->tuning->town.night) - 1);
        ledger_post(world, -world_household(world)->funds, NULL);
        game_advance(world, clock_next(world->now, world->tuning->clock.start));
    }
}

static bool was_warned(const struct world *world, const struct event *loss,
                       const struct event_def *warning)
{
    for (const struct event *cause = loss; cause;
         cause = chronicle_event(&world->chronicle, cause->cause))
        if (cause->kind == warning)
            return loss->time - cause->time >= FAIR_WARNING_DAYS * DAY;
    return false;
}

static int count_unwarned(const struct world *world)
{
    const struct tuning *tuning = world->tuning;
    int count = 0;

    EACH (const struct event, event, world->chronicle.events) {
        if (event->kind == tuning->town.death && event->fate == tuning->stakes.fate)
            count += !was_warned(world, event, tuning->stakes.gravely_ill);
        else if (event->kind == tuning->money.evicted &&
                 world_person(world, event->people.items[0])->dynasty)
            count += !was_warned(world, event, tuning->stakes.notice);
    }
    return count;
}

struct trial_result trial_run(const struct tuning *tuning, struct trial trial)
{
    struct world *world = game_new(
        tuning, (struct game_plan){.seed = trial.seed, .difficulty = trial.difficulty, .calm = 100},
        NULL);
    struct trial_result result = {0};

    if (!world)
        return result;
    int64_t start = worth_of_household(world, world->player->household);

    world->player->unattended = true;
    if (trial.from_field)
        reach_the_field(world);
    result.evicted = world_household(world)->tenancy.roofless;
    for (int day = 0;
         day < trial.days && (!trial.from_field || world_household(world)->tenancy.roofless);
         day++) {
        result.days_roofless += world_household(world)->tenancy.roofless;
        live_day(world, trial.strategy);
        result.in_arrears |= debts_arrears(world, world->player->household) > 0;
        result.evicted |= world_household(world)->tenancy.roofless;
    }
    result.gain = (int)CLAMP(worth_of_household(world, world->player->household) - start,
                             -DOLLARS_MAX, DOLLARS_MAX);
    result.died_out = world_members(world)->count == 0;
    result.unwarned = count_unwarned(world);
    world_free(world);
    return result;
}
