/* libFuzzer's way in to everything that reads a stranger's bytes. $TARGET says which. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/file.h"
#include "base/utf8.h"
#include "command/command.h"
#include "command/entry.h"
#include "game/game.h"
#include "game/new_game.h"
#include "game/restore.h"
#include "game/vocabulary.h"
#include "household/household_file.h"
#include "save/save.h"
#include "tuning/load.h"
#include "world/scope.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { POPULATION = 20 };

static const struct tuning *shipped;
static struct text fresh_save;
static struct world *untouched;

static void live_a_little(struct world *world)
{
    if (world)
        game_advance(world, world->now + HOUR);
    world_free(world);
}

/* The readers take paths. The fuzzer runs in a folder of its own. */
static const char *as_file(const struct text *input)
{
    FILE *file = file_make_folder("mod") ? fopen("mod/input.ini", "w") : NULL;

    if (!file)
        abort();
    fwrite(input->data, 1, input->length, file);
    fclose(file);
    return "mod/input.ini";
}

/* The length and checksum are put right, so that the checks behind them are reached. */
static void fuzz_save(struct text *input)
{
    if (input->length >= SAVE_HEADER_SIZE + SAVE_CRC_SIZE) {
        size_t body = input->length - SAVE_CRC_SIZE;

        for (size_t i = 0; i < 4; i++)
            input->data[SAVE_HEADER_SIZE - 4 + i] = (char)(input->length >> (8 * i));
        uLong crc = crc32_z(0, (const Bytef *)input->data, body);

        for (size_t i = 0; i < SAVE_CRC_SIZE; i++)
            input->data[body + i] = (char)(crc >> (8 * i));
    }
    live_a_little(game_restore(shipped, input, NULL, NULL));
}

/* Alone, which is quick, but leaves every id unknown. */
static void fuzz_ini(struct text *input)
{
    static const char *const folder = "mod";
    struct diag diag = {0};

    as_file(input);
    tuning_free(tuning_load(&folder, 1, &game_vocabulary, &diag));
    diag_free(&diag);
}

static void fuzz_mod(struct text *input)
{
    static const char *const folders[] = {DATA_FOLDER, "mod"};
    struct diag diag = {0};

    as_file(input);
    struct tuning *tuning = tuning_load(folders, COUNT_OF(folders), &game_vocabulary, &diag);

    if (tuning)
        live_a_little(game_new(tuning, (struct game_plan){.population = POPULATION}, NULL));
    tuning_free(tuning);
    diag_free(&diag);
}

static void fuzz_script(struct text *input)
{
    struct world *world = game_restore(shipped, &fresh_save, NULL, NULL);
    char *rest = NULL;

    world->player->wait_limit = 3 * HOUR;
    for (char *line = strtok_r(input->data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        command_run(world, world->player, line, true, NULL);
    live_a_little(world);
}

/* Every line is tried, although the game stops at the first that strays. */
static void fuzz_journal(struct text *input)
{
    struct world *world = game_restore(shipped, &fresh_save, NULL, NULL);
    const simtime began = world->now;
    char *rest = NULL;

    for (char *line = strtok_r(input->data, "\n", &rest); line && world->now < began + DAY;
         line = strtok_r(NULL, "\n", &rest))
        entry_replay(world, line);
    live_a_little(world);
}

/* Reading changes nothing, so one world serves for all. Effects are run by the script target. */
static void fuzz_rules(struct text *input)
{
    struct arena arena = {0};
    struct parser parser = tuning_parser(shipped, &game_vocabulary, &arena);
    struct scope scope = {untouched, 1, 2, 3, .target = 1, .event = 1};
    struct text out = {0};

    parser_start(&parser, input->data);
    effect_parse(&parser);
    parser_start(&parser, input->data);
    const struct expr *expr = expr_parse(&parser);

    if (!parser.failed)
        expr_write(expr, &scope, &out);
    parser_start(&parser, "");
    const struct phrase *phrase = phrase_parse(&parser, input->data);

    if (!parser.failed)
        phrase_write(phrase, &scope, &out);
    text_free(&out);
    arena_free(&arena);
}

static void fuzz_household(struct text *input)
{
    struct draft draft = {0};
    struct diag diag = {0};

    if (household_file_read(shipped, as_file(input), &draft, &diag))
        live_a_little(
            game_new(shipped, (struct game_plan){.population = POPULATION, .draft = &draft}, NULL));
    draft_free(&draft);
    diag_free(&diag);
}

static void set_up(const char *target)
{
    static const char *const folder = DATA_FOLDER;
    struct diag diag = {0};

    utf8_init();
    shipped = tuning_load(&folder, 1, &game_vocabulary, &diag);
    untouched = game_new(shipped, (struct game_plan){.population = POPULATION}, NULL);
    save_write(untouched, &fresh_save);
    /* A snapshot in today's format is the best start for that target. */
    if (strcmp(target, "save") == 0)
        file_replace("corpus/fresh", &fresh_save, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*run)(struct text *input);
    } targets[] = {{"save", fuzz_save},      {"ini", fuzz_ini},       {"mod", fuzz_mod},
                   {"rules", fuzz_rules},    {"script", fuzz_script}, {"household", fuzz_household},
                   {"journal", fuzz_journal}};
    const char *wanted = getenv("TARGET");
    struct text input = {0};

    if (size == 0 || !wanted)
        return 0;
    if (!shipped)
        set_up(wanted);
    text_add_bytes(&input, (const char *)data, size);
    for (int i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i].name, wanted) == 0)
            targets[i].run(&input);
    text_free(&input);
    return 0;
}
