#include "command/command.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "command/argument.h"
#include "game/game.h"

const struct command *const command_tables[] = {
    household_commands, money_commands,    business_commands,   office_commands,
    move_commands,      building_commands, typed_talk_commands, NULL};

static const struct command *find_in(const struct command *table, const char *name)
{
    for (; table->name; table++)
        if (strcasecmp(table->name, name) == 0)
            return table;
    return NULL;
}

const struct command *command_find(const char *name)
{
    const struct command *command = NULL;

    for (const struct command *const *table = command_tables; *table && !command; table++)
        command = find_in(*table, name);
    return command;
}

bool command_is_open(const struct world *world, const struct command *command, struct text *why)
{
    if (command->only && (command->only == ONLY_SHARED) != world->shared)
        return text_fail(why, "'%s' is %s for a shared town", command->name,
                         world->shared ? "not" : "only");
    return !command->founders || !world->shared || world->player->founder ||
           text_fail(why, "only the town's founder can say '%s'", command->name);
}

/* What an order recorded of the player's own people, but not what came of that in turn. */
static void mark_deeds(struct world *world, const struct player *player, event_id before)
{
    for (event_id id = before + 1; id <= chronicle_last(&world->chronicle); id++) {
        struct event *event = chronicle_event(&world->chronicle, id);

        for (int i = 0; event->cause <= before && i < MIN(event->people.count, 2); i++)
            event->deed = event->deed || world_person(world, event->people.items[i])->household ==
                                             player->household;
    }
}

/* What one player's order tells another is theirs to find on their card. */
static bool carry_out(const struct command *command, const struct request *request)
{
    struct world *world = request->world;
    struct player *player = world->player;
    const int players = world->players.count;
    int seen[PLAYERS_MAX] = {0};

    for (int i = 0; i < players; i++)
        seen[i] = world->players.items[i]->messages_ever;
    const event_id before = chronicle_last(&world->chronicle);
    const simtime began = player->now;
    const bool done = command->run(request);

    if (!done || command->idle)
        return done;
    if (player->now == began && command == command_find(command->name))
        mark_deeds(world, player, before);
    player->last_order = world->now;
    player->looked_in = true;
    for (int i = 0; i < players && world->players.count == players; i++)
        if (world->players.items[i] != player)
            player_weigh(world->players.items[i], seen[i], WEIGHT_DEALT);
    return true;
}

/* If a word and the next are a resident's full name, makes them one word again. */
static void join_full_name(const struct world *world, char *word, char **rest)
{
    const size_t first = strlen(word), second = *rest ? strcspn(*rest, " ") : 0;

    if (second == 0 || *word == '#')
        return;

    char *both = text_format("%s %.*s", word, (int)second, *rest);
    bool named = false;

    EACH_PTR (const struct person, person, world->town.residents)
        named = named || argument_is_called(person, both);
    free(both);
    if (named) {
        word[first] = ' ';
        strtok_r(NULL, " ", rest);
    }
}

static const char *past_article(const char *text)
{
    text += *text == '"';
    return strncasecmp(text, "the ", 4) == 0 ? text + 4
           : strncasecmp(text, "a ", 2) == 0 ? text + 2
                                             : text;
}

/* The longest name that what is typed begins with. */
struct naming {
    const char *typed, *id;
    size_t length;
};

/* Letter case, quotes, an article and underscores for spaces do not matter. */
static void try_name(struct naming *best, const char *name, const char *id)
{
    const char *at = past_article(best->typed);

    for (name = past_article(name); *name; name++, at++)
        if (tolower((unsigned char)*name) != tolower((unsigned char)*at) &&
            !(strchr(" _", *name) && *at && strchr(" _", *at)))
            return;
    at += *at == '"';
    if ((!*at || *at == ' ') && (size_t)(at - best->typed) > best->length)
        *best = (struct naming){best->typed, id, (size_t)(at - best->typed)};
}

static bool usage_takes(const char *usage, int argument, const char *what)
{
    for (; argument > 0 && strchr(usage, ' '); argument--)
        usage = strchr(usage, ' ') + 1;
    const char *found = strstr(usage, what);

    return found && found < usage + strcspn(usage, " ");
}

/* If the next argument is a trade, a ground, a place or a business, and is given as it is shown,
 * takes its words and gives its id. */
static const char *take_name(const struct world *world, const struct command *command, int argument,
                             char **rest)
{
    struct naming best = {.typed = *rest};

    if (!*rest || !**rest || argument >= command->most)
        return NULL;
    if (usage_takes(command->usage, argument, "TRADE")) {
        EACH (const struct trade_def, trade, world->tuning->trades) {
            try_name(&best, trade->sym.id, trade->sym.id);
            try_name(&best, trade->name, trade->sym.id);
        }
    } else if (usage_takes(command->usage, argument, "GROUND")) {
        EACH (const struct ground_def, ground, world->tuning->grounds)
            try_name(&best, ground->name, ground->sym.id);
    } else if (strcmp(command->name, "buy") == 0 && argument == 0) {
        EACH (const struct object_def, object, world->tuning->objects)
            try_name(&best, object->sym.id, object->sym.id);
        EACH (const struct object_def, object, world->tuning->objects)
            if (object->price > 0)
                try_name(&best, object->name, object->sym.id);
    } else if (usage_takes(command->usage, argument, "PLACE") ||
               usage_takes(command->usage, argument, "BUSINESS")) {
        EACH (const struct place_def, place, world->tuning->places) {
            try_name(&best, place->sym.id, place->sym.id);
            try_name(&best, town_place_name(&world->town, place), place->sym.id);
        }
        /* Failing those, the first shop of a trade, where no money hangs on which. */
        EACH (const struct place_def, place, world->tuning->places) {
            const struct business *business = town_business_at(&world->town, place);

            if (business)
                try_name(&best, business->name, place->sym.id);
            if (business && usage_takes(command->usage, argument, "|PLACE"))
                try_name(&best, business->trade->name, place->sym.id);
        }
    }
    if (!best.id || (argument == command->most - 1 && best.typed[best.length]))
        return NULL;
    *rest += best.length + (best.typed[best.length] == ' ');
    return best.id;
}

static bool split_and_run(struct request *request, char *line, bool wizard)
{
    char *rest = NULL;
    const char *name = strtok_r(line, " ", &rest);
    const struct command *command = command_find(name);

    if (!command && (command = find_in(wizard_commands, name)) != NULL && !wizard)
        return text_fail(request->why, "'%s' needs --wizard", command->name);
    if (!command)
        return text_fail(request->why, "there is no command '%s'", name);
    if (!command_is_open(request->world, command, request->why))
        return false;
    if (command->at_home)
        world_focus(request->world, player_home(request->world->player));
    for (;;) {
        const char *id = take_name(request->world, command, request->count, &rest);

        if (id) {
            request->words[request->count++] = id;
            continue;
        }
        bool last = command->greedy && request->count == command->most - 1;
        char *word = strtok_r(NULL, last ? "" : " ", &rest);

        if (!word && request->count >= command->least)
            return carry_out(command, request);
        if (!word || request->count == command->most)
            return text_fail(request->why, "usage: %s %s", command->name, command->usage);
        if (command->full_names && !last)
            join_full_name(request->world, word, &rest);
        request->words[request->count++] = word + strspn(word, " ");
    }
}

static bool is_verbatim(const char *line)
{
    char *name = mem_strndup(line, strcspn(line, " "));
    const struct command *command = command_find(name);

    free(name);
    return command && command->verbatim;
}

bool command_run(struct world *world, struct player *player, const char *line, bool wizard,
                 struct text *why)
{
    if (strlen(line) > COMMAND_BYTES_MAX)
        return text_fail(why, "the line is longer than %d bytes", COMMAND_BYTES_MAX);
    struct request request = {.world = world, .why = why};
    char *copy = mem_strdup(line);

    world_focus_player(world, player);
    world->settled = chronicle_last(&world->chronicle);
    utf8_tidy(copy);
    char *comment = is_verbatim(copy) ? NULL : strstr(copy, " # ");

    if (comment) {
        *comment = '\0';
        utf8_tidy(copy);
    }
    bool done = !*copy || *copy == '#' ||
                (utf8_printable(copy, why) && split_and_run(&request, copy, wizard));

    free(copy);
    game_settle(world);
    return done;
}

void command_write_order(struct text *out, person_id person, struct order order)
{
    text_addf(out, "do #%d %s", person, order.social ? order.social->sym.id : order.action->sym.id);
    if (order.target || order.other)
        text_addf(out, " #%d", order.target ? order.target : order.other);
}

void command_write_move(struct text *out, const struct intent *intent)
{
    const int parts[] = {intent->other, intent->third, intent->topic};

    text_addf(out, "try #%d %s", intent->actor, intent->move->sym.id);
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            text_addf(out, " #%d", parts[i]);
}
