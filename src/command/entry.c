#include "command/entry.h"

#include <inttypes.h>

#include "base/file.h"
#include "command/command.h"
#include "game/days.h"
#include "game/game.h"

/* Not the whole hash, which would cost a key a millisecond, but enough to tell if a replay has
 * strayed. */
static int64_t check_of(const struct world *world)
{
    uint64_t check = (uint64_t)chronicle_last(&world->chronicle) * 1000003 +
                     (uint64_t)world_household(world)->funds;

    EACH_PTR (const struct scene, scene, world->player->scenes)
        check = check * 31 + scene->dice.state;
    return (int64_t)(check >> 1);
}

int entry_seat(const struct world *world)
{
    int seat = 0;

    while (world->players.items[seat] != world->player)
        seat++;
    return seat;
}

static void run_lapse(struct world *world, const char *command)
{
    const simtime horizon = world->horizon;
    char *rest;
    long nights = strtol(command, &rest, 10);
    int64_t last_night = strtoll(rest, NULL, 10);

    world->horizon = 0;
    days_live(world, (struct lapse){(int)CLAMP(nights, 0, CATCH_UP_NIGHTS_MAX),
                                    CLAMP(last_night, 0, INT64_MAX / 2)});
    world->horizon = horizon;
}

bool entry_run(struct world *world, unsigned how, const char *command, struct text *why)
{
    struct player *player = world->player;

    if (how & AS_LAPSE) {
        run_lapse(world, command);
        player->looked_in = how & AS_HEEDED;
        return true;
    }
    player->missed = false;
    player->heeded = how & AS_HEEDED;
    player->unattended = how & AS_UNATTENDED;
    if (how & AS_SAFE)
        game_set_safe(world, true);

    bool done = command_run(world, player, command, how & AS_WIZARD, why);

    if (how & AS_SAFE) {
        game_set_safe(world, false);
        game_settle(world);
    }
    player->unattended = false;
    return done;
}

char *entry_write(const struct world *world, unsigned how, const char *command)
{
    return text_format("%d %u %" PRId64 " %" PRId64 "%s%s", entry_seat(world), how, world->now,
                       check_of(world), *command ? " " : "", command);
}

bool entry_replay(struct world *world, const char *line)
{
    int64_t numbers[4];
    char *rest = NULL;

    for (int i = 0; i < COUNT_OF(numbers); i++, line = rest)
        numbers[i] = strtoll(line, &rest, 10);
    if (numbers[0] < 0 || numbers[0] >= world->players.count)
        return false;

    struct player *player = world->players.items[numbers[0]];
    const simtime horizon = world->horizon, clock = numbers[2];
    const bool heeded = player->heeded;
    const size_t losses = player->losses.length;

    if (clock < player->now || clock - player->now > (CATCH_UP_NIGHTS_MAX + 1) * DAY)
        return false;
    world_focus_player(world, player);
    /* A wait may have been cut short by a signal. */
    world->horizon = clock;
    entry_run(world, (unsigned)numbers[1], *line ? line + 1 : "", NULL);
    if (world->now < clock)
        game_advance(world, clock);
    player->heeded = heeded;
    world->horizon = horizon;

    bool same = world->now == clock && check_of(world) == numbers[3];

    if (same && world->shared)
        days_settle(world);
    if (losses == 0)
        text_clear(&player->losses);
    return same;
}
