#include "cli/hosted.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { COMMAND_BYTES = 400, WORDS_MAX = 16 };

static bool is_in(const char *folder, const char *name)
{
    struct store store;

    if (!folder || !store_open(&store, folder, name, NULL))
        return false;

    bool found = store_has_game(&store);

    store_close(&store);
    return found;
}

static bool is_in_commons(const struct options *options, const char *name)
{
    return options->commons && !is_in(options->folder, name) &&
           ((options->given & FLAG(SHARED)) || is_in(options->commons, name));
}

bool hosted_open_store(const struct options *options, const char *name, struct store *store,
                       struct text *why)
{
    const bool common = is_in_commons(options, name);

    if (!store_open(store, common ? options->commons : options->folder, name, why))
        return false;
    /* A game of a hosted player's own keeps its mark, whoever they are called. */
    store->player = common || !options->hosted ? options->player : NULL;
    if (options->hosted)
        store->quota = (struct quota){common ? HOSTED_TOWNS_MAX : HOSTED_GAMES_MAX, HOSTED_DAYS_MAX,
                                      common ? HOSTED_FOUNDED_MAX : 0, HOSTED_COMMANDS_MAX,
                                      (int64_t)HOSTED_MEGABYTES_MAX << 20};
    if (!common || !store_has_game(store) || store_is_shared(store))
        return true;
    store_close(store);
    return text_fail(why, "'%s' is not a shared town", name);
}

/* Ends the next word and moves past it. A quote groups words only if it starts one: O'Hara is a
 * name. */
static char *take_word(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    char *close = *word == '"' || *word == '\'' ? strchr(word + 1, *word) : NULL;

    while (close && close[1] != ' ' && close[1] != '\0')
        close = strchr(close + 1, *word);
    char *end = close ? close : word + strcspn(word, " ");

    *rest = end + (*end != '\0');
    *end = '\0';
    return close ? word + 1 : *word ? word : NULL;
}

/* No shell ever sees it. */
static bool take_command(struct options *options, const char *command, struct text *why)
{
    char *words[WORDS_MAX + 1] = {NULL};
    int count = 1;

    if (strlen(command) > COMMAND_BYTES || !utf8_printable(command, NULL))
        return text_fail(why, "a command is one line of at most %d bytes", COMMAND_BYTES);
    char *rest = words[0] = options->remote = mem_strdup(command);

    for (char *word; (word = take_word(&rest)) != NULL;) {
        if (count == WORDS_MAX)
            return text_fail(why, "a command has at most %d words", WORDS_MAX - 1);
        words[count++] = word;
    }
    options->placed = false;
    options->words.count = count > 1 ? 0 : options->words.count;
    if (!options_parse_more(options, count, words, why))
        return false;
    return !options->placed ||
           text_fail(why,
                     "--dir, --data, --mod, --player and --commons are not yours to give here");
}

/* So that a mistyped name is refused at once. The store has the last word, under a lock. */
static bool has_room(const struct options *options, const char *name, struct text *why)
{
    struct file_names games = store_list(options->folder);
    bool room = games.names.count < HOSTED_GAMES_MAX;

    EACH_PTR (const char, game, games.names)
        room = room || strcmp(game, name) == 0;
    file_names_free(&games);
    return room || text_fail(why, "you have no game '%.70s', and can have at most %d games here",
                             name, HOSTED_GAMES_MAX);
}

static bool is_among(const char *word, const char *words)
{
    char *padded = text_format(" %s ", word);
    bool found = !strchr(word, ' ') && strstr(words, padded);

    free(padded);
    return found;
}

/* A household is named, or comes by standard input or output. No path on the host is anyone's to
 * give. */
static bool keeps_to_the_pipes(const struct options *options, const char *name, struct text *why)
{
    const bool exchange = is_among(name, " export import ") && options->words.count > 2;
    const char *file = exchange ? options->words.items[2] : options->household;
    const bool piped = !file || strcmp(file, "-") == 0;

    if (strcmp(name, "export") == 0 && (!piped || options->words.count > 3))
        return text_fail(why, "here it is 'export GAME -', of your own household");
    if (options->script && strcmp(options->script, "-") != 0)
        return text_fail(why, "here it is '--script -'");
    if (strcmp(name, "run") == 0 && options->words.count > 1 &&
        !is_in_commons(options, options->words.items[1]))
        return text_fail(why, "here, run is for the shared towns");
    return piped || player_name_is_allowed(file) ||
           text_fail(why, "a household here is '-', or a name that the lobby lists");
}

static bool has_allowed_flags(const struct options *options, struct text *why)
{
    const unsigned flags =
        FLAG(SEED) | FLAG(POPULATION) | FLAG(LIFESPAN) | FLAG(START) | FLAG(HAZARDS) |
        FLAG(DIFFICULTY) | FLAG(DAY_LENGTH) | FLAG(DAY) | FLAG(LAST) | FLAG(UNREAD) | FLAG(FORMAT) |
        (options->commons ? FLAG(SHARED) | FLAG(HOUSEHOLD) | FLAG(SCRIPT) | FLAG(JSON) : 0);

    if (options->wizard)
        return text_fail(why, "--wizard is not allowed here");
    for (enum flag flag = 0; flag < FLAG_COUNT; flag++)
        if (options->given & ~flags & 1U << flag)
            return text_fail(why, "--%s is not allowed here", options_flag_name(flag));
    return options->population <= HOSTED_POPULATION_MAX ||
           text_fail(why, "a town here has at most %d residents", HOSTED_POPULATION_MAX);
}

bool hosted_admit(struct options *options, struct text *why)
{
    static const char
        for_anyone[] = " play new list scores log who why ",
        for_the_commons[] =
            " lobby join leave remove watch run show page options give export import ";
    const char *command = getenv("SSH_ORIGINAL_COMMAND");

    if (options->commons && !options->player)
        return text_fail(why, "--commons needs --player");
    if (command && !take_command(options, command, why))
        return false;

    const char *name = options->words.count ? options->words.items[0] : "play";

    options->help = options->help || strcmp(name, "help") == 0;
    if (options->help)
        return true;
    if (!is_among(name, for_anyone) && !(options->commons && is_among(name, for_the_commons)))
        return text_fail(
            why, options->commons
                     ? "that is not one of the commands here: help lists them"
                     : "the commands here are play, new, list, scores, log, who, why and help");
    return has_allowed_flags(options, why) && keeps_to_the_pipes(options, name, why) &&
           (!is_among(name, " play new ") || options->words.count < 2 ||
            is_in_commons(options, options->words.items[1]) ||
            has_room(options, options->words.items[1], why));
}

void hosted_print_help(const struct options *options)
{
    printf(
        "Porchlight: a life sim for the terminal. Put one of these after ssh and the host:\n\n"
        "  play [GAME]          play it, or the game saved last; needs ssh -t\n"
        "  play [GAME] --line   play by lines of text, for screen readers\n"
        "  new GAME [--seed N] [--population N] [--lifespan short|normal|long]\n"
        "           [--start ordinary|couple|penniless|single_parent|daily] [--hazards PERCENT]\n"
        "           [--difficulty gentle|standard|harsh] [--day-length 24h]\n"
        "  log [GAME] [--day N | --last N | --unread] [--format text|json|html|atom]\n"
        "  who [GAME] NAME      a biography\n"
        "  why [GAME] EVENT     the chain of causes\n"
        "  list                 your games\n"
        "  scores               the dynasties that have ended\n\n"
        "You can have %d games, each founded with at most %d residents.\n"
        "A game's clock stops after %d days, or when its save reaches %d MB.\n",
        HOSTED_GAMES_MAX, HOSTED_POPULATION_MAX, HOSTED_DAYS_MAX, HOSTED_MEGABYTES_MAX);
    if (!options->commons)
        return;
    printf("\nShared towns:\n\n"
           "  lobby                the towns, who is on, and the households on offer\n"
           "  new TOWN --shared    found one\n"
           "  join TOWN [--household NAME|-]\n"
           "  leave TOWN           your people become residents\n"
           "  remove TOWN PLAYER   if you founded it\n"
           "  watch TOWN PLAYER    if they allow it; needs ssh -t\n"
           "  run TOWN --script -  and show, page and options, as in porchlight(6)\n"
           "  give GAME            offer your household to the commons\n"
           "  export GAME -        or take it home; import GAME - brings one\n\n"
           "There are at most %d towns, of %d players, and you can found %d.\n"
           "A town takes %d commands a minute from each player.\n",
           HOSTED_TOWNS_MAX, PLAYERS_MAX, HOSTED_FOUNDED_MAX, HOSTED_COMMANDS_MAX);
}
