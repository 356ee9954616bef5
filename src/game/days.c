#include "game/days.h"

#include <ctype.h>
#include <strings.h>
#include <time.h>

#include "game/game.h"

static const struct {
    char letter;
    int seconds;
    const char *name;
} units[] = {
    {'d', 24 * 60 * 60, "day"}, {'h', 60 * 60, "hour"}, {'m', 60, "minute"}, {'s', 1, "second"}};

bool days_read_length(const char *word, int *seconds, struct text *why)
{
    char *unit;
    long count = strtol(word, &unit, 10);

    *seconds = 0;
    for (int i = 0; i < COUNT_OF(units); i++)
        if (isdigit((unsigned char)*word) && tolower((unsigned char)*unit) == units[i].letter &&
            !unit[1] && count <= DAY_LENGTH_MAX / units[i].seconds)
            *seconds = (int)count * units[i].seconds;
    return *seconds > 0 || strcasecmp(word, "off") == 0 ||
           text_fail(why, "a day length is from 1s to 30d, as in 90m or 24h, or off; not '%s'",
                     word);
}

void days_write_length(int seconds, struct text *out)
{
    int i = seconds == units[0].seconds; /* people say 24 hours */

    while (seconds % units[i].seconds != 0)
        i++;
    text_addf(out, "%d %s%s", seconds / units[i].seconds, units[i].name,
              seconds == units[i].seconds ? "" : "s");
}

int64_t days_real_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct lapse days_due(const struct world *world, int64_t real_now)
{
    const struct real_days *days = &world->real_days;
    const int64_t length = days->length * INT64_C(1000);
    int64_t nights =
        length && days->dated == chronicle_latest(&world->chronicle) && game_can_wait(world, NULL)
            ? MAX(0, real_now - days->last_night) / length
            : 0;

    return (struct lapse){(int)MIN(nights, CATCH_UP_NIGHTS_MAX),
                          days->last_night + nights * length};
}

static void skip_all_to(struct world *world, simtime until)
{
    EACH_PTR (struct player, player, world->players) {
        world_focus_player(world, player);
        if (player->now < until)
            game_skip(world, until, TONE_COUNT);
    }
}

void days_note_parting(const struct world *world, struct player *player)
{
    const int today = clock_waking_day(world->tuning, player->now);

    if (player->parting.day != today)
        player->parting = (struct parting){
            today,
            player->woke_with ? player->woke_with
                              : town_household(&world->town, player->household)->funds,
            player->messages_ever};
}

/* Whoever has not reached the night by themselves has missed it. */
static void live_one_night(struct world *world)
{
    const simtime night = alarm_time(&world->alarms, ALARM_NIGHT, 0);

    EACH_PTR (struct player, player, world->players) {
        world_focus_player(world, player);
        player->missed = world->shared && player->now < night;
        if (player->looked_in)
            days_note_parting(world, player);
        player->overnight = player->looked_in && !world->shared;
        player->looked_in = false;
        if (player->now < night)
            game_set_safe(world, true);
    }
    skip_all_to(world, night);
    skip_all_to(world, clock_next(night, world->tuning->clock.start));
    EACH_PTR (struct player, player, world->players) {
        world_focus_player(world, player);
        player->overnight = false;
        if (player->safe)
            game_set_safe(world, false);
    }
}

void days_live(struct world *world, struct lapse lapse)
{
    struct player *present = world->player;

    for (int night = 0; night < lapse.nights; night++)
        live_one_night(world);
    world->real_days.last_night = lapse.last_night;
    world->real_days.dated = chronicle_latest(&world->chronicle);
    world_focus_player(world, present);
}

bool days_has_retired(const struct world *world, const struct player *player)
{
    return player->now >= alarm_time(&world->alarms, ALARM_NIGHT, 0);
}

bool days_is_early(const struct world *world)
{
    return clock_next(world->now, world->tuning->clock.start) <
           alarm_time(&world->alarms, ALARM_NIGHT, 0);
}

static bool is_awaited(const struct world *world, const struct player *player)
{
    return player->name && !player->missed && !days_has_retired(world, player);
}

void days_write_awaited(const struct world *world, struct text *out)
{
    int count = 0, at = 0;

    EACH_PTR (const struct player, player, world->players)
        count += player != world->player && is_awaited(world, player);
    EACH_PTR (const struct player, player, world->players) {
        if (player != world->player && is_awaited(world, player)) {
            text_add_separator(out, at++, count);
            text_add(out, player->name);
        }
    }
}

void days_settle(struct world *world)
{
    struct player *present = world->player;
    const simtime last_night = alarm_time(&world->alarms, ALARM_NIGHT, 0) - DAY,
                  horizon = world->horizon;
    bool awaited = false, retired = false;

    world->horizon = 0;
    EACH_PTR (struct player, player, world->players) {
        if (player->now == last_night) {
            world_focus_player(world, player);
            game_skip(world, clock_next(last_night, world->tuning->clock.start), TONE_COUNT);
        }
        awaited = awaited || is_awaited(world, player);
        retired = retired || days_has_retired(world, player);
    }
    if (retired && !awaited)
        live_one_night(world);
    world->horizon = horizon;
    world_focus_player(world, present);
}
