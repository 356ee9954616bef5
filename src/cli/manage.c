/* The subcommands that look after games and data: new, restore, list, scores and check. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/installed_mods.h"
#include "cli/output.h"
#include "cli/subcommand.h"
#include "command/journal.h"
#include "game/new_game.h"
#include "game/players.h"
#include "game/vocabulary.h"
#include "osm/neighbourhood.h"
#include "store/scores.h"
#include "tuning/lint.h"
#include "tuning/load.h"
#include "view/config.h"
#include "view/lobby.h"
#include "view/screens.h"

static enum status report(bool done, struct text *why)
{
    enum status status = done ? STATUS_OK : complain(STATUS_FAILED, "%s", text_str(why));

    text_free(why);
    return status;
}

static bool create(struct invocation *call, struct game_plan plan, struct text *why)
{
    struct store *store = &call->store;

    if (file_exists(store->path))
        return text_fail(why, "there is already a game '%s' in %s", store->name, store->folder);
    if (store_has_game(store))
        return text_fail(why,
                         "the save of '%s' is gone, but its backup is not: 'porchlight restore %s' "
                         "brings it back, and removing %s.bak frees the name",
                         store->name, store->name, store->path);
    if (!store_lock(&call->store, why))
        return false;
    call->world = game_new(call->tuning, plan, why);
    return call->world && store_create(store, call->world, why);
}

static bool read_map(const struct invocation *call, struct street_map *street_map, struct text *why)
{
    const struct options *options = call->options;

    if (options->map && options->population > MAP_POPULATION_MAX)
        return text_fail(why, "a town on a map has at most %d residents", MAP_POPULATION_MAX);
#ifdef HAVE_READOSM
    return !options->map ||
           neighbourhood_read(call->tuning,
                              (struct map_request){options->map, options->at, output_progress},
                              street_map, why);
#else
    (void)street_map;
    return !options->map || text_fail(why, "this build cannot read maps: install libreadosm-dev "
                                           "and libexpat1-dev, and build again");
#endif
}

/* The flag is named after the kind of section whose ids it takes. */
static enum status complain_of_choice(const struct tuning *tuning, const char *kind,
                                      const char *given)
{
    struct text ids = {0};

    for (int serial = 0; serial < tuning->serials; serial++) {
        const struct catalogued *entry = &tuning->catalogue[serial];

        if (entry->symbol && strcmp(entry->kind, kind) == 0)
            text_addf(&ids, "%s%s", ids.length ? ", " : "", entry->symbol->id);
    }
    complain(STATUS_MISUSE, "--%s takes one of %s, not '%s'", kind, text_str(&ids), given);
    text_free(&ids);
    return STATUS_MISUSE;
}

enum status cli_new(struct invocation *call)
{
    const struct options *options = call->options;
    struct game_plan plan = {.seed = options->seed,
                             .population = options->population,
                             .calm = 100 - options->hazards,
                             .day_length = options->day_length,
                             .shared = options->given & FLAG(SHARED),
                             .player = options->player};
    struct draft draft = {0};
    struct street_map street_map = {0};
    struct text why = {0};

    if (options->at && !options->map)
        return complain(STATUS_MISUSE, "--at goes with --map");
    if (options->start && (plan.start = tuning_find(call->tuning, "start", options->start)) == NULL)
        return complain_of_choice(call->tuning, "start", options->start);
    if (!(options->given & FLAG(SEED)))
        plan.seed = game_fresh_seed(plan.start);

    if (options->lifespan &&
        (plan.lifespan = tuning_find(call->tuning, "lifespan", options->lifespan)) == NULL)
        return complain_of_choice(call->tuning, "lifespan", options->lifespan);
    if (options->difficulty &&
        (plan.difficulty = tuning_find(call->tuning, "difficulty", options->difficulty)) == NULL)
        return complain_of_choice(call->tuning, "difficulty", options->difficulty);
    if (options->household && !cli_read_household(call, options->household, &draft)) {
        draft_free(&draft);
        return STATUS_FAILED;
    }
    plan.draft = options->household ? &draft : NULL;
    if (plan.shared)
        players_make_modest(plan.start ? plan.start : call->tuning->starts.items, &draft);

    plan.street_map = options->map ? &street_map : NULL;

    bool done = read_map(call, &street_map, &why) && create(call, plan, &why);
    street_map_free(&street_map);
    draft_free(&draft);

    if (done)
        output_line(options, "%s: %s, population %d, from seed %" PRIu64, call->store.name,
                    call->world->town.name, call->world->town.population, plan.seed);
    return report(done, &why);
}

static bool open_backup(struct invocation *call, struct text *why)
{
    if (!store_has_game(&call->store))
        return text_fail(why, "there is no game '%s' in %s", call->store.name, call->store.folder);
    if (!store_lock(&call->store, why))
        return false;
    call->world = journal_open(&call->store, call->tuning, NULL);
    if (call->world && store_verify(&call->store, call->world, NULL))
        return text_fail(why, "%s is not damaged", call->store.path);
    world_free(call->world);
    call->world = store_load_backup(&call->store, call->tuning, why);
    return call->world != NULL;
}

enum status cli_restore(struct invocation *call)
{
    struct text why = {0};

    if (!open_backup(call, &why))
        return report(false, &why);
    return invocation_recover(call) ? STATUS_OK : STATUS_FAILED;
}

enum status cli_verify(struct invocation *call)
{
    const struct world *world = call->world;
    struct text why = {0};
    bool sound = store_verify(&call->store, call->world, &why);

    if (sound)
        output_line(call->options, "%s is sound: %d days, %d people and %d events.",
                    call->store.name, clock_day(world->now), world->town.people.count,
                    chronicle_last(&world->chronicle));
    else
        invocation_complain_of_save(call, &why);
    text_free(&why);
    return sound ? STATUS_OK : STATUS_FAILED;
}

enum status cli_list(struct invocation *call)
{
    struct file_names games = store_list(call->options->folder);

    EACH_PTR (const char, name, games.names) {
        struct store store;
        struct text about = {0};

        if (!store_open(&store, call->options->folder, name, NULL))
            continue;
        struct world *world = journal_open(&store, call->tuning, &about);

        if (world)
            lobby_describe_game(world, &about);
        else if (!file_exists(store.path))
            text_fail(&about, "only its backup is left");
        output_line(call->options, "%-12s  %s", name, text_str(&about));
        world_free(world);
        text_free(&about);
        store_close(&store);
    }
    file_names_free(&games);
    return STATUS_OK;
}

enum status cli_scores(struct invocation *call)
{
    struct file_names scores = scores_list(call->options->folder);

    EACH_PTR (const char, line, scores.names)
        output_line(call->options, "%s", line);
    if (scores.names.count == 0)
        output_line(call->options, "No dynasty has ended yet.");
    file_names_free(&scores);
    return STATUS_OK;
}

static bool check_config(const struct options *options)
{
    char *path = options_config_path(options);
    struct config config;
    struct diag diag = {0};
    struct text keys = {0};
    bool sound = config_read(&config, path, &diag);

    EACH_PTR (const char, line, diag.lines)
        fprintf(stderr, "%s\n", line);
    EACH (const struct binding, binding, config.keys)
        text_add(&keys, binding->key ? binding->spelt : "");
    if (sound && file_exists(path))
        output_line(
            options,
            "config.ini: theme %s, %d frames a second, pause %s, hints %s, keys %s, voice %s.",
            theme_names[config.theme], config.frame_rate, pause_names[config.pause],
            config.hints ? "on" : "off", text_str(&keys), config.url ? config.url : "off");
    text_free(&keys);
    config_free(&config);
    diag_free(&diag);
    free(path);
    return sound;
}

enum status cli_check(struct invocation *call)
{
    const struct options *options = call->options;
    VEC(const char *) folders = {0};
    struct diag diag = {0}, warnings = {0};
    struct text why = {0};

    EACH_PTR (const char, folder, options->data)
        VEC_PUSH(folders, folder);
    for (int i = 1; i < options->words.count; i++) {
        VEC_PUSH(folders, options->words.items[i]);
        installed_note_misnamed(options->words.items[i], &warnings);
    }
    struct tuning *tuning =
        tuning_load_to_lint(folders.items, folders.count, &game_vocabulary, &diag);
    struct world *trial = tuning ? game_new(tuning, (struct game_plan){.seed = 1}, &why) : NULL;
    const bool sound = tuning && lint_tuning(tuning, &warnings);

    EACH_PTR (const char, line, diag.lines)
        fprintf(stderr, "%s\n", line);
    if (tuning) {
        EACH_PTR (const char, line, tuning->notes.lines)
            output_line(options, "%s", line);
        screens_lint(tuning, &warnings);
    }
    EACH_PTR (const char, line, warnings.lines)
        fprintf(stderr, "%s\n", line);
    diag_free(&warnings);
    if (trial && sound)
        printf("The data is sound: %d objects, %d actions, %d buffs and %d story shapes.\n",
               tuning->objects.count, tuning->actions.count, tuning->buffs.count,
               tuning->stories.count);
    enum status status = sound ? report(trial != NULL, &why) : STATUS_FAILED;

    world_free(trial);
    tuning_free(tuning);
    diag_free(&diag);
    VEC_FREE(folders);
    return check_config(options) ? status : STATUS_FAILED;
}
