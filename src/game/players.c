#include "game/players.h"

#include <strings.h>

#include "game/days.h"
#include "game/game.h"
#include "game/new_game.h"
#include "household/cup.h"
#include "household/household.h"
#include "household/tenancy.h"
#include "lot/house.h"
#include "lot/storage.h"
#include "money/deeds.h"
#include "motive/plots.h"
#include "person/bonds.h"
#include "town/founding.h"
#include "town/homes.h"
#include "town/people.h"
#include "world/ledger.h"

static void drop(struct world *world, struct player *player)
{
    const simtime others = world_town_clock(world, player);
    int at = 0;

    /* The town's alarms keep the earliest clock, so that one must not jump. */
    world_focus_player(world, player);
    game_set_safe(world, true);
    game_skip(world, MIN(others, alarm_time(&world->alarms, ALARM_NIGHT, 0) - 1), TONE_COUNT);
    game_set_safe(world, false);
    EACH (const person_id, id, *world_members(world))
        world_person(world, *id)->question = (struct question){0};
    free(world_household(world)->left_by);
    world_household(world)->left_by = player->name ? mem_strdup(player->name) : NULL;
    household_give_up(world);
    world->facts.count = 0;
    while (world->players.items[at] != player)
        at++;
    VEC_REMOVE(world->players, at);
    world_focus_player(world, world->players.items[0]);
    world->player->founder = world->player->founder || player->founder;
    player_free(player);
}

/* The bank buys out whoever had it, and it is then the newcomers' to own or to rent. */
static void take_deeds(struct world *world, home_id home, person_id head)
{
    const owner_id owner = town_home(&world->town, home)->owner;

    if (owner > 0)
        ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_owner(&world->town, owner),
                    deeds_asking_price(world, home), NULL);
    deeds_convey(world, home, head);
}

/* Whatever a file says, nobody starts above the bottom rung, or with a better house than a start
 * could buy. */
static household_id make_household(struct world *world, struct pcg *dice, const struct draft *draft,
                                   home_id home)
{
    const household_id id = draft ? draft_settle(world, dice, draft)
                                  : people_make_family(world, dice, world->start->family,
                                                       world->tuning->household.size_limit);
    const bool modest =
        draft && draft->lot.cells.count > 0 && house_value(&draft->lot) <= world->start->funds;

    if (!draft)
        founding_start_young(world, dice, id);
    EACH (const person_id, member, town_household(&world->town, id)->members) {
        struct job *job = &world_person(world, *member)->job;

        *job = (struct job){.career = job->career && job->career->branch_of ? job->career->branch_of
                                                                            : job->career};
    }
    homes_occupy(&world->town, id, home);
    take_deeds(world, home, town_household(&world->town, id)->members.items[0]);
    storage_keep_copy(world, modest ? &draft->lot : &(struct lot){0}, home);
    return id;
}

static void give_fair_start(struct world *world, const struct draft *draft)
{
    const int fair = game_starting_funds(world);

    ledger_post(world,
                (draft && draft->funds >= 0 ? MIN(draft->funds, fair) : fair) -
                    world_household(world)->funds,
                NULL);
    tenancy_begin(world);
    world->player->woke_with = world_household(world)->funds;
}

/* So that the players can reach each other from the first day. */
static void introduce_players(struct world *world)
{
    EACH_PTR (const struct player, other, world->players) {
        if (other == world->player || world_members_of(world, other)->count == 0)
            continue;

        struct person *theirs = world_person(world, world_members_of(world, other)->items[0]),
                      *ours = world_person(world, world_members(world)->items[0]);

        bonds_meet(world, ours, theirs);
        world_tell(world, theirs->id, TONE_NEWS, "%s has joined the town, as %s %s.",
                   world->player->name, ours->first, ours->last);
    }
}

/* A newcomer starts by the town's clock. */
static void focus_on_earliest(struct world *world)
{
    EACH_PTR (struct player, player, world->players)
        if (player->now == world_town_clock(world, NULL))
            world_focus_player(world, player);
}

static struct player *seat(struct world *world, const char *name, household_id id, struct text *why)
{
    struct player *player = game_add_player(world, id, why);

    if (player) {
        player->name = mem_strdup(name);
        player->calm = world->players.items[0]->calm;
    }
    return player;
}

/* The one that this player gave up, if it is still in town and nobody has taken it; or 0. */
static household_id household_left_by(const struct world *world, const char *name)
{
    for (household_id id = world->town.households.count; id > 0; id--) {
        const struct household *household = town_household(&world->town, id);

        if (household->left_by && strcasecmp(household->left_by, name) == 0 &&
            household->members.count > 0 && !world_player_of(world, id))
            return id;
    }
    return 0;
}

/* Leaving is no way out of a debt. */
static bool come_back(struct world *world, const char *name, household_id id,
                      const struct draft *draft, struct text *why)
{
    if (draft)
        return text_fail(
            why, "%s's old household is still in town: join with no file, to take it up again",
            name);
    focus_on_earliest(world);
    if (!seat(world, name, id, why))
        return false;
    world_say(world, TONE_NEWS,
              "The household is as the town has left it, with what it owns and what it owes.");
    return true;
}

static bool move_in(struct world *world, const char *name, const struct draft *draft,
                    struct text *why)
{
    struct pcg dice = pcg_keyed(world->seed, "join", world->town.people.count, 0);
    const home_id home = homes_draw_ready(world, &dice);

    if (!home)
        return text_fail(why, "there is no empty home in %s", world->town.name);
    focus_on_earliest(world);
    struct player *player = seat(world, name, make_household(world, &dice, draft, home), why);

    if (!player)
        return false;
    give_fair_start(world, draft);
    homes_record_arrival(world, player->household);
    introduce_players(world);
    plots_begin(world);
    game_settle(world);
    return true;
}

bool players_join(struct world *world, const char *name, const struct draft *draft,
                  struct text *why)
{
    struct player *unclaimed = world->players.items[0]->name ? NULL : world->players.items[0];

    if (world_player_called(world, name))
        return text_fail(why, "%s has a household here already", name);
    if (world->closed)
        return text_fail(why, "its founder has closed %s to newcomers", world->town.name);
    const household_id old = household_left_by(world, name);

    if (unclaimed && !draft && !old) {
        unclaimed->name = mem_strdup(name);
        unclaimed->missed = false;
        return true;
    }
    if (old ? !come_back(world, name, old, draft, why) : !move_in(world, name, draft, why))
        return false;
    if (unclaimed)
        drop(world, unclaimed);
    cup_enter_all(world);
    return true;
}

bool players_remove(struct world *world, const char *name, const char *by, struct text *why)
{
    struct player *player = world_player_called(world, name);
    const struct player *asker = world_player_called(world, by);

    if (!player)
        return text_fail(why, "nobody called '%s' plays in %s", name, world->town.name);
    if (asker != player && !(asker && asker->founder))
        return text_fail(why, "only the town's founder can remove a player");
    if (world->players.count > 1) {
        drop(world, player);
        days_settle(world);
        return true;
    }
    /* A town always has a household in focus, so the last is left for whoever joins next. */
    free(player->name);
    player->name = NULL;
    player->watchable = world->closed = false;
    return true;
}

void players_make_modest(const struct start_def *start, struct draft *draft)
{
    draft->funds = -1;
    if (draft->lot.cells.count > 0 && house_value(&draft->lot) > start->funds) {
        lot_free(&draft->lot);
        draft->lot = (struct lot){0};
    }
}
