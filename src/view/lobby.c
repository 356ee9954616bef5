#include "view/lobby.h"

#include "command/journal.h"
#include "store/scores.h"
#include "store/store.h"
#include "store/turns.h"

void lobby_describe_game(const struct world *world, struct text *out)
{
    const person_ids *members = world_members(world);

    text_addf(out, "day %d in %s: ", clock_day(world->now), world->town.name);
    if (world->shared) {
        int taken = world->players.count - !world->players.items[0]->name;

        text_addf(out, "%d player%s, ", taken, taken == 1 ? "" : "s");
        text_addf(out, world->closed ? "closed" : "%d places free", PLAYERS_MAX - taken);
        return;
    }
    for (int i = 0; i < members->count; i++) {
        text_add_separator(out, i, members->count);
        text_add(out, world_person(world, members->items[i])->first);
    }
    if (members->count == 0)
        text_add(out, "an empty house");
}

static void add_town(struct lobby *lobby, const struct store *store, const struct world *world)
{
    struct text about = {0};
    int on = 0;

    lobby_describe_game(world, &about);
    text_addf(&about, ". %s", VEC_LAST(world->chronicle.editions).stories.items[0].heading);
    EACH_PTR (const struct player, player, world->players)
        if (player->name && turns_is_on(store, player->name))
            text_addf(&about, "%s%s", on++ ? ", " : ". On now: ", player->name);
    VEC_PUSH(lobby->doors,
             (struct door){mem_strdup(store->name), NULL,
                           text_format("%s %s", world->spectator ? "Join" : "Play", store->name),
                           text_take(&about)});
    /* Others may be waiting in a town that the player is in, so that comes first. */
    for (int at = lobby->doors.count - 1; at > 0 && !world->spectator; at--) {
        const struct door door = lobby->doors.items[at];

        lobby->doors.items[at] = lobby->doors.items[at - 1];
        lobby->doors.items[at - 1] = door;
    }
    EACH_PTR (const struct player, player, world->players)
        if (player->name && player->watchable && turns_is_on(store, player->name))
            VEC_PUSH(lobby->doors, (struct door){mem_strdup(store->name), mem_strdup(player->name),
                                                 text_format("Watch %s", player->name),
                                                 text_format("in %s", store->name)});
}

static void add_folder(struct lobby *lobby, const struct tuning *tuning, const char *folder,
                       const char *player, bool common)
{
    struct file_names games = store_list(folder), scores = scores_list(folder);

    EACH_PTR (const char, name, games.names) {
        struct store store;
        struct text about = {0};

        if (!store_open(&store, folder, name, NULL))
            continue;
        store.player = player;

        struct world *world = journal_open(&store, tuning, NULL);

        if (world && world->shared) {
            add_town(lobby, &store, world);
        } else if (!common) {
            if (world)
                lobby_describe_game(world, &about);
            VEC_PUSH(lobby->doors, (struct door){mem_strdup(name), NULL,
                                                 text_format("Play %s", name), text_take(&about)});
        }
        world_free(world);
        store_close(&store);
    }
    EACH_PTR (const char, line, scores.names)
        VEC_PUSH(lobby->scores.names, mem_strdup(line));
    file_names_free(&games);
    file_names_free(&scores);
}

struct lobby lobby_gather(const struct tuning *tuning, const char *folder, const char *commons,
                          const char *player)
{
    struct lobby lobby = {0};

    add_folder(&lobby, tuning, folder, player, false);
    if (lobby.doors.count == 0)
        VEC_PUSH(lobby.doors, (struct door){mem_strdup("home"), NULL, mem_strdup("Play home"),
                                            mem_strdup("a new game, in a town of your own")});
    if (!commons)
        return lobby;
    add_folder(&lobby, tuning, commons, player, true);

    char *given = text_format("%s/households", commons);

    file_list(given, ".ini", &lobby.households);
    EACH_PTR (char, name, lobby.households.names)
        *strrchr(name, '.') = '\0';
    free(given);
    return lobby;
}

void lobby_free(struct lobby *lobby)
{
    EACH (struct door, door, lobby->doors) {
        free(door->game);
        free(door->watched);
        free(door->label);
        free(door->detail);
    }
    VEC_FREE(lobby->doors);
    file_names_free(&lobby->scores);
    file_names_free(&lobby->households);
}
