#include "command/journal.h"

#include <inttypes.h>

#include "game/days.h"
#include "game/game.h"
#include "game/players.h"
#include "save/save.h"
#include "store/rows.h"
#include "store/store.h"
#include "store/turns.h"

enum { SHARED_LINES_MAX = 2000 };

static void take_seat(const struct store *store, struct world *world)
{
    struct player *player = world_player_called(world, store->player);

    world->spectator = world->shared && !player;
    world_focus_player(world, player ? player : world->players.items[0]);
}

static int replay_all(struct world *world, line_vec *lines, int most)
{
    int done = 0;

    while (world && done < MIN(most, lines->count) && entry_replay(world, lines->items[done]))
        done++;
    rows_drop_lines(lines);
    return done;
}

struct world *journal_open(struct store *store, const struct tuning *tuning, struct text *why)
{
    line_vec lines = {0};
    struct world *world = store_load(store, tuning, &lines, why);
    int count = lines.count, done = replay_all(world, &lines, count);

    /* The line that strayed has had its effect, so the rest are replayed afresh without it. */
    if (done < count) {
        world_free(world);
        world = store_load(store, tuning, &lines, why);
        replay_all(world, &lines, done);
        store->stale = true;
        store->differences++;
    }
    if (!world)
        return NULL;
    take_seat(store, world);
    if (done < count)
        world_say(world, TONE_NEWS,
                  "The game was not closed, and its last few moves could not be made again.");
    store->clock = world->now;
    return world;
}

bool journal_lock(struct store *store, struct text *why)
{
    return store_lock(store, why) || (store_is_shared(store) && turns_attend(store, why));
}

static bool reload(struct store *store, struct world *world, struct text *why)
{
    struct world *fresh = journal_open(store, world->tuning, why);

    if (fresh)
        world_replace(world, fresh);
    return fresh != NULL;
}

/* False if this copy has strayed. */
static bool replay_news(struct store *store, struct world *world, const struct news *news)
{
    for (int i = 0;; i++, store->next_line++) {
        if (i == news->snapshot_at && save_hash(world) != news->mark.hash)
            return false;
        if (i == news->snapshot_at)
            store_follow_snapshot(store, world, news->mark);
        if (i == news->lines.count)
            return true;
        if (!entry_replay(world, news->lines.items[i]))
            return false;
    }
}

static bool fail_for_rules(struct text *why)
{
    return text_fail(
        why, "others are playing this town with another version of the program, or other mods");
}

bool journal_follow(struct store *store, struct world *world, struct text *why)
{
    struct news news = {0};
    bool followed = !world->shared || (store_read_news(store, world->tuning, &news, why) &&
                                       (news.ours || fail_for_rules(why)));

    if (followed &&
        (news.too_much || news.lines.count > 0 || (world->shared && news.snapshot_at >= 0))) {
        bool strayed = !news.too_much && !replay_news(store, world, &news);

        store->differences += strayed;
        followed = !(news.too_much || strayed) || reload(store, world, why);
        take_seat(store, world);
    }
    rows_drop_lines(&news.lines);
    return followed;
}

bool journal_attend(struct store *store, struct world *world, struct text *why)
{
    struct news news = {0};

    if (!world->shared || !turns_attend(store, why))
        return !world->shared;
    if (!turns_take(store, why))
        return false;

    bool ready = store_read_news(store, world->tuning, &news, why);

    /* It was last played under other rules. These take over, unless someone is using those. */
    if (ready && !news.ours)
        ready = turns_alone(store, false) && news.lines.count == 0 && news.snapshot_at < 0 &&
                        store->stale
                    ? store_save(store, world, why)
                    : fail_for_rules(why);
    rows_drop_lines(&news.lines);
    turns_end(store);
    return ready;
}

static bool take_turn(struct store *store, struct world *world, struct text *why)
{
    if (!turns_take(store, why))
        return false;
    if (journal_follow(store, world, why))
        return true;
    turns_end(store);
    return false;
}

bool journal_begin(struct store *store, struct world *world, struct text *why)
{
    if (!world->shared)
        return true;
    if (!take_turn(store, world, why))
        return false;
    if (world->spectator) {
        turns_end(store);
        return text_fail(why, "you have no household in this town");
    }
    return true;
}

/* A night is too much work to do again on opening, and a new day length has to be dated. */
static bool wants_snapshot(const struct store *store, const struct world *world)
{
    return store->stale || chronicle_latest(&world->chronicle) != store->day ||
           !world->real_days.dated;
}

static bool append(struct store *store, const struct world *world, unsigned how,
                   const char *command, struct text *why)
{
    char *line = entry_write(world, how, command);
    bool kept = store_append(store, line, why);

    store->clock = kept ? world->now : store->clock;
    free(line);
    return kept;
}

static bool keep_alone(struct store *store, struct world *world, unsigned how, const char *command,
                       struct text *why)
{
    return wants_snapshot(store, world) ? store_save(store, world, why)
                                        : append(store, world, how, command, why);
}

/* Ends the turn. What cannot be kept did not happen, since nobody else will hear of it. */
static bool keep_shared(struct store *store, struct world *world, unsigned how, const char *command,
                        struct text *why)
{
    const bool stale = store->stale;
    bool kept = stale || append(store, world, how, command, why);

    if (kept)
        days_settle(world);
    if (kept &&
        (wants_snapshot(store, world) || store->next_line - store->first_line > SHARED_LINES_MAX)) {
        kept = store_save(store, world, stale ? why : NULL) || !stale;
        store->stale = false;
    }
    if (!kept)
        reload(store, world, NULL);
    turns_end(store);
    return kept;
}

bool journal_end(struct store *store, struct world *world, struct text *why)
{
    if (!world->shared)
        return true;
    entry_run(world, 0, "", NULL);
    return keep_shared(store, world, 0, "", why);
}

bool journal_clock(struct store *store, struct world *world, struct text *why)
{
    return world->shared || world->now == store->clock || keep_alone(store, world, 0, "", why);
}

static enum journal_outcome command_in_turn(struct store *store, struct world *world,
                                            const char *line, unsigned how, struct text *why)
{
    if (!journal_begin(store, world, why))
        return JOURNAL_REFUSED;
    if (!turns_count_command(store, entry_seat(world), why)) {
        turns_end(store);
        return JOURNAL_REFUSED;
    }

    const simtime horizon = world->horizon;

    /* One line crosses one night at most. */
    world->horizon = MIN(game_horizon(world), clock_next(alarm_time(&world->alarms, ALARM_NIGHT, 0),
                                                         world->tuning->clock.start));

    bool done = entry_run(world, how, line, why);

    world->horizon = horizon;
    /* Even a refusal lets alarms ring that another player's move has set. */
    return keep_shared(store, world, how, done ? line : "", done ? why : NULL) && done
               ? JOURNAL_KEPT
               : JOURNAL_REFUSED;
}

enum journal_outcome journal_command(struct store *store, struct world *world, const char *line,
                                     unsigned how, struct text *why)
{
    if (world->shared)
        return command_in_turn(store, world, line, how, why);
    /* If this fails, the command is kept in a snapshot, which makes up for it. */
    journal_clock(store, world, NULL);
    if (!entry_run(world, how, line, why))
        return JOURNAL_REFUSED;
    return keep_alone(store, world, how, line, why) ? JOURNAL_KEPT : JOURNAL_UNSAVED;
}

static bool catch_up(struct store *store, struct world *world, unsigned how, struct text *why)
{
    if (days_due(world, days_real_now()).nights == 0)
        return true;
    if (world->shared && !take_turn(store, world, why))
        return false;

    const struct lapse lapse = days_due(world, days_real_now());
    char *command = text_format("%d %" PRId64, lapse.nights, lapse.last_night);
    bool kept = true;

    if (lapse.nights == 0) {
        turns_end(store); /* another process was first */
    } else {
        entry_run(world, how, command, NULL);
        kept = (world->shared ? keep_shared : keep_alone)(store, world, how, command, why);
    }
    free(command);
    return kept;
}

bool journal_catch_up(struct store *store, struct world *world, struct text *why)
{
    return catch_up(store, world, AS_LAPSE, why);
}

bool journal_sit_down(struct store *store, struct world *world, struct text *why)
{
    return catch_up(store, world, AS_LAPSE | AS_HEEDED, why);
}

/* Ends a turn in which the world has changed in a way that no line can tell. */
static bool keep_whole(struct store *store, struct world *world, bool changed, struct text *why)
{
    if (changed) {
        store->stale = true;
        changed = store_save(store, world, why);
        if (!changed)
            reload(store, world, NULL);
    }
    take_seat(store, world);
    turns_end(store);
    return changed;
}

bool journal_join(struct store *store, struct world *world, const struct draft *draft,
                  struct text *why)
{
    return take_turn(store, world, why) &&
           keep_whole(store, world, players_join(world, store->player, draft, why), why);
}

bool journal_remove(struct store *store, struct world *world, const char *name, struct text *why)
{
    return take_turn(store, world, why) &&
           keep_whole(store, world, players_remove(world, name, store->player, why), why);
}

bool journal_save(struct store *store, struct world *world, struct text *why)
{
    return world->shared || store_save(store, world, why);
}

bool journal_close(struct store *store, struct world *world, struct text *why)
{
    if (!store->attending)
        return store_back_up(store, world, why);
    if (!turns_alone(store, true))
        return true;
    if (!journal_follow(store, world, NULL))
        return true;
    store->written = true;
    return (store->next_line == store->first_line || store_save(store, world, why)) &&
           store_back_up(store, world, why);
}
