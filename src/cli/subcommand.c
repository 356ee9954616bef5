#include "cli/subcommand.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "cli/hosted.h"
#include "command/journal.h"
#include "game/vocabulary.h"
#include "tuning/load.h"

/* clang-format off */
static const struct subcommand subcommands[] = {
    {"play", "[GAME]", "play it, or the game saved last", 0, 1, FLAG(ACCEPT), ACCESS_NAME, .run = cli_line},
    {"new", "GAME [--seed N] [--population N] [--lifespan short|normal|long] [--start ID]\n"
     "        [--household FILE] [--map FILE [--at PLACE]] [--hazards PERCENT]\n"
     "        [--difficulty gentle|standard|harsh] [--day-length 24h] [--shared]",
     "start a game: ordinary, couple, penniless, single_parent or daily",
     1, 1, FLAG(SEED) | FLAG(POPULATION) | FLAG(LIFESPAN) | FLAG(START) | FLAG(HOUSEHOLD) | FLAG(HAZARDS) |
     FLAG(MAP) | FLAG(AT) | FLAG(DIFFICULTY) | FLAG(DAY_LENGTH) | FLAG(SHARED), ACCESS_NAME, .run = cli_new},
    {"run", "GAME (--days N | --script FILE) [--safe]", "let time pass, or follow a script",
     1, 1, FLAG(DAYS) | FLAG(SCRIPT) | FLAG(SAFE) | FLAG(ACCEPT), ACCESS_WRITE, .run = cli_run, .personal = true},
    {"log", "[GAME] [--day N | --last N | --unread] [--format text|json|html|atom]", "print the paper",
     0, 1, FLAG(DAY) | FLAG(LAST) | FLAG(UNREAD) | FLAG(FORMAT), ACCESS_READ, .run = cli_log},
    {"who", "[GAME] NAME", "a biography", 1, 5, 0, ACCESS_READ, .run = cli_who},
    {"why", "[GAME] EVENT", "the chain of causes", 1, 2, 0, ACCESS_READ, .run = cli_why},
    {"show", "GAME [--json]", "the household and the clock",
     1, 1, FLAG(JSON), ACCESS_READ, .run = cli_show, .personal = true},
    {"page", "GAME NAME [WORDS] [--json]", "any page or menu, as line mode gives it", 2, 5, FLAG(JSON),
     ACCESS_READ, .run = cli_page, .personal = true},
    {"options", "GAME [--json]", "every command that the household could give now", 1, 1, FLAG(JSON),
     ACCESS_READ, .run = cli_options, .personal = true},
    {"dump", "GAME", "the whole town, as JSON", 1, 1, 0, ACCESS_READ, .run = cli_dump},
    {"export", "GAME FILE [RESIDENT]", "write a household and its house", 2, 3, 0, ACCESS_READ, .run = cli_export, .personal = true},
    {"import", "GAME FILE", "move one in, as neighbours", 2, 2, FLAG(ACCEPT), ACCESS_WRITE, .run = cli_import},
    {"join", "GAME [--household FILE]", "take a household in a shared town, as --player", 1, 1, FLAG(HOUSEHOLD) | FLAG(ACCEPT), ACCESS_WRITE, .run = cli_join},
    {"leave", "GAME", "give it up: its people become residents", 1, 1, FLAG(ACCEPT), ACCESS_WRITE, .run = cli_leave, .personal = true},
    {"remove", "GAME PLAYER", "as the founder, put a player out", 2, 2, FLAG(ACCEPT), ACCESS_WRITE, .run = cli_leave, .personal = true},
    {"watch", "GAME PLAYER", "see the screen of a player who allows it", 2, 2, 0, ACCESS_NAME, .run = cli_line},
    {"give", "GAME", "offer your household to the commons", 1, 1, 0, ACCESS_READ, .run = cli_give, .personal = true},
    {"lobby", "", "your games, and the towns of the commons", 0, 0, 0, ACCESS_DATA, .run = cli_lobby},
    {"list", "", "the saved games", 0, 0, 0, ACCESS_DATA, .run = cli_list},
    {"scores", "", "the dynasties that have ended, best first", 0, 0, 0, ACCESS_NONE, .run = cli_scores},
    {"verify", "GAME", "read the whole save, history included", 1, 1, 0, ACCESS_READ, .run = cli_verify},
    {"restore", "GAME", "replace a damaged or missing save with its backup",
          1, 1, FLAG(ACCEPT), ACCESS_NAME, .run = cli_restore},
    {"balance", "[--stakes] [--seed N] [--seeds N] [--days N] [--json]", "how free will fares, and what mods change", 0, 0,
     FLAG(STAKES) | FLAG(SEED) | FLAG(SEEDS) | FLAG(DAYS) | FLAG(JSON), ACCESS_DATA, .run = cli_balance},
    {"check", "[DIR...]", "validate the data, with these mods",
     0, INT_MAX, 0, ACCESS_NONE, .run = cli_check},
    {0},
};
/* clang-format on */

void subcommand_print_help(void)
{
    puts("Porchlight: a life sim for the terminal. With no subcommand, it plays.\n\n"
         "usage: porchlight [OPTIONS] [SUBCOMMAND]\n");
    for (const struct subcommand *each = subcommands; each->name; each++)
        printf("  %s %s\n      %s\n", each->name, each->usage, each->help);
    puts("\noptions:\n"
         "  --dir DIR    where saves are kept (default $XDG_DATA_HOME/porchlight)\n"
         "  --data DIR   use this data instead of the game's own\n"
         "  --mod DIR    lay this data over it; may be repeated\n"
         "  --ascii      send only 7-bit text\n"
         "  --line       play by lines of text, for screen readers and dumb terminals\n"
         "  --player NAME     who you are, in a shared town\n"
         "  --commons DIR     where a host keeps the shared towns\n"
         "  --hosted     serve one player over SSH\n"
         "  --accept-losses   open a game although a mod that it uses has gone\n"
         "  --wizard     allow the commands that cheat\n"
         "  --help, --version\n\n"
         "The manual is porchlight(6).");
}

static bool at_most_one(unsigned flags)
{
    return (flags & (flags - 1)) == 0;
}

static bool fits(const struct subcommand *subcommand, const struct options *options)
{
    int arguments = MAX(0, options->words.count - 1);
    unsigned length = FLAG(DAYS) | FLAG(SCRIPT);

    if ((subcommand->flags & FLAG(SCRIPT)) && !(options->given & length))
        return false;
    return arguments >= subcommand->least && arguments <= subcommand->most &&
           at_most_one(options->given & length) &&
           at_most_one(options->given & (FLAG(DAY) | FLAG(LAST) | FLAG(UNREAD)));
}

const struct subcommand *subcommand_find(const struct options *options)
{
    const char *name = options->words.count ? options->words.items[0] : "play";
    const struct subcommand *found = subcommands;

    while (found->name && strcmp(found->name, name) != 0)
        found++;
    if (!found->name) {
        complain(STATUS_MISUSE, "unknown subcommand '%s': see porchlight --help", name);
        return NULL;
    }
    for (enum flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (options->given & ~found->flags & 1U << flag) {
            complain(STATUS_MISUSE, "--%s does not go with '%s'", options_flag_name(flag), name);
            return NULL;
        }
    }
    if (fits(found, options))
        return found;
    complain(STATUS_MISUSE, "usage: porchlight %s %.*s", name, (int)strcspn(found->usage, "\n"),
             found->usage);
    return NULL;
}

struct tuning *subcommand_load_data(const struct options *options)
{
    struct diag diag = {0};
    struct tuning *tuning =
        options->other_data || options->data.count > 1
            ? tuning_load(options->data.items, options->data.count, &game_vocabulary, &diag)
            : tuning_load_shipped(options->data.items[0], &game_vocabulary, &diag);

    if (diag.lines.count == 1)
        complain(STATUS_FAILED, "%s", diag.lines.items[0]);
    else if (diag.lines.count > 1)
        complain(STATUS_FAILED, "%s (and %d more: run porchlight check)", diag.lines.items[0],
                 diag.lines.count - 1);
    diag_free(&diag);
    return tuning;
}

/* For who and why, the first word is a game only if more follow and there is such a game. */
static char *name_game(const struct subcommand *subcommand, struct invocation *call)
{
    const struct options *options = call->options;
    bool named = options->words.count > 1;

    if (named && subcommand->least > 0 && subcommand->usage[0] == '[') {
        char *path = text_format("%s/%s.save", options->folder, options->words.items[1]),
             *common =
                 text_format("%s/%s.save", options->commons ? options->commons : options->folder,
                             options->words.items[1]);
        named = options->words.count > 2 && !strchr(options->words.items[1], '/') &&
                (file_exists(path) || file_exists(common) || subcommand->most == 2);
        free(path);
        free(common);
    }
    call->rest = 1 + named;

    char *name = named ? mem_strdup(options->words.items[1]) : store_latest(options->folder);
    return name || subcommand->run != cli_line ? name : mem_strdup("home");
}

static void complain_of_history(const struct invocation *call)
{
    struct text why = {0};

    text_addf(&why, "%s is damaged, in %s", call->store.path,
              text_str(&call->world->chronicle.archive->damage));
    invocation_complain_of_save(call, &why);
    text_free(&why);
}

/* A subcommand that only reads stops before it can print anything wrong. */
static void stop_at_damage(void *listener)
{
    struct invocation *call = listener;

    complain_of_history(call);
    store_close(&call->store);
    world_free(call->world);
    exit(STATUS_FAILED);
}

static enum status run_and_leave(const struct subcommand *subcommand, struct invocation *call)
{
    struct text why = {0};

    if (subcommand->access == ACCESS_READ) {
        call->world->all_seeing = call->options->wizard;
        struct archive *archive = call->world->chronicle.archive;

        archive->on_damage = stop_at_damage;
        archive->listener = call;
        if (archive->damage.length > 0)
            stop_at_damage(call);
    }
    enum status status = subcommand->run(call);

    if (call->world && !journal_close(&call->store, call->world, &why))
        complain(status, "%s", text_str(&why));
    text_free(&why);
    return status;
}

static enum status run_on_game(const struct subcommand *subcommand, struct invocation *call)
{
    const struct options *options = call->options;
    char *name = name_game(subcommand, call);
    struct text why = {0};
    enum status status;

    if (!name) {
        status = complain(STATUS_FAILED, "there are no games in %s", options->folder);
    } else if (!hosted_open_store(options, name, &call->store, &why)) {
        status = complain(STATUS_MISUSE, "%s", text_str(&why));
    } else {
        if (subcommand->access == ACCESS_WRITE)
            interrupt_catch();
        bool ready = subcommand->access < ACCESS_READ ||
                     (invocation_open_game(call, subcommand->access == ACCESS_WRITE) &&
                      (!subcommand->personal || invocation_has_household(call)) &&
                      (subcommand->run != cli_log || invocation_catch_up(call)));
        status = ready ? run_and_leave(subcommand, call) : STATUS_FAILED;
        store_close(&call->store);
    }
    free(name);
    text_free(&why);
    return status;
}

enum status subcommand_run(const struct subcommand *subcommand, const struct options *options)
{
    struct tuning *tuning =
        subcommand->access >= ACCESS_DATA ? subcommand_load_data(options) : NULL;
    struct invocation call = {.options = options, .tuning = tuning};

    if (subcommand->access >= ACCESS_DATA && !tuning)
        return STATUS_FAILED;
    enum status status =
        subcommand->access >= ACCESS_NAME ? run_on_game(subcommand, &call) : subcommand->run(&call);

    world_free(call.world);
    tuning_free(tuning);
    return status;
}
