#include "store/store.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "game/restore.h"
#include "save/save.h"
#include "save/sealed.h"
#include "store/database.h"
#include "store/packing.h"
#include "store/scores.h"

/*
 * Gives a game its identity, and each new edition its date, once and for good. A save of the first
 * release has neither, so there they come from its file until it is saved again.
 */
static void stamp(const struct store *store, struct world *world, int64_t nanoseconds)
{
    const struct chronicle *chronicle = &world->chronicle;
    uint64_t facts[] = {world->seed, (uint64_t)nanoseconds};
    int64_t last = 0;

    if (!world->identity)
        world->identity = text_hash(text_hash(TEXT_HASH_START, facts, sizeof facts), store->name,
                                    strlen(store->name));
    if (world->real_days.dated != chronicle_latest(chronicle)) {
        world->real_days.dated = chronicle_latest(chronicle);
        world->real_days.last_night = MAX(0, nanoseconds / (NANOSECONDS / 1000));
    }
    /* Readers sort by date, so no two share one. */
    EACH (struct edition, edition, chronicle->editions) {
        if (!edition->published)
            edition->published = MAX(last + 1, nanoseconds / NANOSECONDS -
                                                   (chronicle_latest(chronicle) - edition->day));
        last = edition->published;
    }
}

static void apply_quota(const struct store *store, struct world *world)
{
    bool full = store->quota.bytes && file_size(store->path) >= store->quota.bytes;

    world->horizon = full ? world->now : store->quota.days * DAY;
}

static bool fetch_piece(void *database, int64_t key, struct text *out)
{
    struct text packed = {0};
    bool found = database_get(database, TABLE_HISTORY, key, &packed) == ROW_FOUND &&
                 (out ? packing_unpack(&packed, out) : !packing_is_empty(&packed));

    text_free(&packed);
    return found;
}

static bool put_piece(void *database, int64_t key, const struct text *bytes)
{
    struct text packed = {0};

    packing_pack(bytes, &packed);
    bool put = database_put(database, TABLE_HISTORY, key, &packed);

    text_free(&packed);
    return put;
}

static void release_source(void *database)
{
    database_release(database);
}

static struct archive_source source_of(struct database *database)
{
    return (struct archive_source){fetch_piece, release_source, database_share(database)};
}

static struct world *read_snapshot(struct database *database, const struct tuning *tuning,
                                   int64_t generation, struct text *fault)
{
    struct text bytes = {0};
    struct world *world = NULL;

    if (database_get(database, TABLE_SNAPSHOT, generation % 2, &bytes) == ROW_FOUND) {
        struct archive_source source = source_of(database);

        world = game_restore(tuning, &bytes, &source, fault);
    }
    text_free(&bytes);
    return world;
}

/* In one transaction, since the game may be being played meanwhile. */
static struct world *read_game(struct store *store, const struct tuning *tuning, line_vec *lines,
                               struct text *fault)
{
    struct database *database = store->database;
    struct head head = {0};
    bool read = database_begin_reading(database) && rows_read_head(database, tuning, &head);

    store->next_line = head.first_line;
    read = read && rows_read_journal(database, lines, &store->next_line);

    struct world *world = read ? read_snapshot(database, tuning, head.generation, fault) : NULL;

    if (!world && fault->length == 0)
        text_add(fault, database_fault(database));
    database_end(database, false);
    store->generation = head.generation;
    store->first_line = head.first_line;
    store->stale = !head.ours;
    if (world && !head.ours && lines->count > 0)
        world_say(world, TONE_NEWS,
                  "The game was not closed, and the program or its data has changed since, so up "
                  "to a minute of play has been lost.");
    if (!world || !head.ours)
        rows_drop_lines(lines);
    return world;
}

/* The first release's save is a bare snapshot. */
static bool is_bare(const char *path)
{
    char start[SAVE_MAGIC_SIZE] = "";
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(start, 1, sizeof start, file) : 0;

    if (file)
        fclose(file);
    return memcmp(start, SAVE_MAGIC, length) == 0;
}

static struct world *load(struct store *store, const char *path, const struct tuning *tuning,
                          line_vec *lines, struct text *why)
{
    struct text bytes = {0}, fault = {0};
    struct world *world = NULL;

    store->stale = true;
    if (store->database || !is_bare(path)) {
        store->database = store->database ? store->database : database_at(path);
        world = read_game(store, tuning, lines, &fault);
    } else if (file_read(path, SAVE_SIZE_MAX, &bytes)) {
        world = game_restore(tuning, &bytes, NULL, &fault);
    } else {
        text_fail(why, "cannot read %s: %s", path, strerror(errno));
    }
    if (world) {
        stamp(store, world, file_changed_at(path));
        apply_quota(store, world);
        store->clock = world->now;
        store->day = chronicle_latest(&world->chronicle);
    } else if (fault.length > 0) {
        text_fail(why, "%s %s", path, text_str(&fault));
    }
    text_free(&bytes);
    text_free(&fault);
    return world;
}

struct world *store_load(struct store *store, const struct tuning *tuning, line_vec *lines,
                         struct text *why)
{
    return load(store, store->path, tuning, lines, why);
}

static bool check_history(const char *path, struct world *world, const struct filer *filer,
                          struct text *why)
{
    return sealed_check(world, filer) || text_fail(why, "%s is damaged, in %s", path,
                                                   text_str(&world->chronicle.archive->damage));
}

/* Frees the world unless all its history can be fetched. */
static struct world *if_whole(struct world *world, const char *path, struct text *why)
{
    if (world && check_history(path, world, &(struct filer){0}, why))
        return world;
    world_free(world);
    return NULL;
}

static struct world *load_previous(const struct store *store, const struct tuning *tuning)
{
    struct database *database = database_at(store->path);
    struct head head;
    struct world *world = rows_read_head(database, tuning, &head) && head.generation > 1
                              ? read_snapshot(database, tuning, head.generation - 1, NULL)
                              : NULL;

    database_release(database);
    return if_whole(world, store->path, NULL);
}

struct world *store_load_backup(const struct store *store, const struct tuning *tuning,
                                struct text *why)
{
    char *path = store_sibling(store, "save.bak");
    struct store copy = {store->folder, store->name, path, .quota = store->quota};
    line_vec lines = {0};
    struct world *backup = if_whole(load(&copy, path, tuning, &lines, why), path, why),
                 *previous = load_previous(store, tuning);
    bool later = previous && (!backup || previous->now > backup->now);

    world_free(later ? backup : previous);
    rows_drop_lines(&lines);
    database_release(copy.database);
    free(path);
    return later ? previous : backup;
}

static bool write_game(const struct store *store, struct database *database, struct world *world,
                       int64_t nanoseconds)
{
    struct text bytes = {0};

    save_write_unsealed(world, &bytes);
    /* The lines since the snapshot before are kept, for any process that has yet to read them. */
    bool written =
        sealed_file(world, &(struct filer){put_piece, database}) &&
        database_put(database, TABLE_SNAPSHOT, (store->generation + 1) % 2, &bytes) &&
        rows_write_head(database, world->tuning, store->generation + 1, store->next_line) &&
        (!world->shared ||
         rows_write_mark(database, (struct mark){save_hash(world), nanoseconds, !store->stale})) &&
        rows_end_journal(database, store->next_line) &&
        database_trim_journal(database, store->first_line);

    text_free(&bytes);
    return written;
}

static int64_t date_now(const struct store *store, struct world *world)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    stamp(store, world, now.tv_sec * NANOSECONDS + now.tv_nsec);
    return now.tv_sec * NANOSECONDS + now.tv_nsec;
}

static void note_filed(struct store *store, struct world *world)
{
    sealed_filed(world);
    store->generation++;
    store->first_line = store->next_line;
    store->clock = world->now;
    store->day = chronicle_latest(&world->chronicle);
    store->stale = false;
    apply_quota(store, world);
}

static void note_saved(struct store *store, struct world *world)
{
    note_filed(store, world);
    store->written = true;
    if (!scores_file(store->folder, store->name, world)) {
        world_say(world, TONE_NEWS, "The family's record could not be filed: %s.", strerror(errno));
        world_mark_loss(world);
        store->stale = true;
    }
}

/* Whether a new file gives back the game that went into it. */
static bool reads_back(struct database *database, const struct world *world, int64_t generation)
{
    struct world *copy = read_snapshot(database, world->tuning, generation, NULL);
    bool same = copy && sealed_check(copy, NULL) &&
                chronicle_last(&copy->chronicle) == chronicle_last(&world->chronicle) &&
                copy->town.people.count == world->town.people.count;

    world_free(copy);
    return same;
}

/* A log that was left beside an earlier file would be taken for this one's. */
static void set_log_aside(const char *path, const char *kept)
{
    static const char *const endings[] = {"-wal", "-shm"};
    char *target = file_follow_links(path);

    for (int i = 0; i < COUNT_OF(endings); i++) {
        char *from = text_format("%s%s", target, endings[i]),
             *to = text_format("%s%s", kept ? kept : "", endings[i]);

        if (!kept || i > 0 || rename(from, to) != 0)
            unlink(from);
        free(from);
        free(to);
    }
    free(target);
}

/* Makes a whole new file in memory, checks it, and only then puts it in place. */
static bool install(struct store *store, struct world *world, const char *kept, struct text *why)
{
    struct database *fresh = database_in_memory();
    struct text image = {0};
    const int64_t date = date_now(store, world);

    store->generation = 0;
    store->first_line = store->next_line = 1;
    bool made = database_begin_writing(fresh, false) &&
                sealed_check(world, &(struct filer){put_piece, fresh}) &&
                write_game(store, fresh, world, date);

    made = (database_end(fresh, made) && reads_back(fresh, world, 1)) ||
           text_fail(why, "cannot save %s: the new file %s", store->path,
                     *database_fault(fresh) ? database_fault(fresh) : "did not read back");
    if (made) {
        database_image(fresh, &image);
        database_release(store->database);
        store->database = NULL;
        set_log_aside(store->path, kept);
    }
    database_release(fresh);
    made = made && (file_replace(store->path, &image, kept) ||
                    text_fail(why, "cannot save %s: %s", store->path, strerror(errno)));
    text_free(&image);
    if (!made)
        return false;
    store->database = database_at(store->path);
    struct archive_source source = source_of(store->database);

    sealed_attach(world, &source);
    note_saved(store, world);
    return true;
}

static bool fail_to_save(struct store *store, struct text *why)
{
    store->stale = true;
    return text_fail(why, "cannot save %s: it %s", store->path, database_fault(store->database));
}

bool store_save(struct store *store, struct world *world, struct text *why)
{
    if (!store->database) {
        char *backup = store_sibling(store, "save.bak");
        bool saved = install(store, world, backup, why);

        free(backup);
        return saved;
    }

    const int64_t date = date_now(store, world);

    if (!database_end(store->database, database_begin_writing(store->database, true) &&
                                           write_game(store, store->database, world, date)))
        return fail_to_save(store, why);
    note_saved(store, world);
    return true;
}

bool store_is_shared(const struct store *store)
{
    struct database *database = is_bare(store->path) ? NULL : database_at(store->path);
    struct mark mark;
    bool shared = database && rows_read_mark(database, &mark);

    database_release(database);
    return shared;
}

bool store_read_news(struct store *store, const struct tuning *tuning, struct news *news,
                     struct text *why)
{
    struct database *database = store->database;
    struct head head = {0};
    bool read = database_begin_reading(database) && rows_read_head(database, tuning, &head);
    const bool moved = head.generation != store->generation;

    *news = (struct news){.ours = head.ours,
                          .snapshot_at = moved ? (int)(head.first_line - store->next_line) : -1};
    read = read && (!moved || rows_read_mark(database, &news->mark));
    news->too_much = moved && (head.generation != store->generation + 1 || !news->mark.follows ||
                               news->snapshot_at < 0);

    int64_t next = store->next_line;

    read = read && (news->too_much || rows_read_journal(database, &news->lines, &next));
    if (!read)
        text_fail(why, "%s %s", store->path, database_fault(database));
    database_end(database, false);
    return read;
}

void store_follow_snapshot(struct store *store, struct world *world, struct mark mark)
{
    stamp(store, world, mark.nanoseconds);
    note_filed(store, world);
}

bool store_append(struct store *store, const char *line, struct text *why)
{
    struct text bytes = {0};

    text_add(&bytes, line);
    bool kept =
        database_end(store->database,
                     database_begin_writing(store->database, false) &&
                         database_put(store->database, TABLE_JOURNAL, store->next_line, &bytes) &&
                         rows_end_journal(store->database, store->next_line + 1));

    text_free(&bytes);
    store->next_line += kept;
    store->written = store->written || kept;
    return kept || fail_to_save(store, why);
}

bool store_create(struct store *store, struct world *world, struct text *why)
{
    if (store_has_game(store))
        return text_fail(why, "there is already a game '%s' in %s", store->name, store->folder);
    int turn = store->quota.games ? store_lock_folder(store, why) : -1;
    /* An earlier game of this name may have left a mark. */
    bool made = (!store->quota.games || (turn >= 0 && store_has_room(store, why))) &&
                store_mark_read(store, 0, why) && install(store, world, NULL, why);

    if (turn >= 0)
        close(turn);
    return made;
}

bool store_recover(struct store *store, struct world *world, struct text *kept, struct text *why)
{
    int latest = chronicle_latest(&world->chronicle);
    char *backup = store_sibling(store, "save.bak");
    bool there = file_changed_at(store->path) != 0;

    for (int tries = 1; there && (tries == 1 || file_exists(text_str(kept))); tries++) {
        text_clear(kept);
        text_addf(kept, "%s.damaged", store->path);
        if (tries > 1)
            text_addf(kept, ".%d", tries);
    }
    if (!there)
        set_log_aside(store->path, NULL);
    /* With no save to take its mode from, the backup stands in for one. */
    bool ready = there || file_copy(backup, store->path) ||
                 text_fail(why, "cannot save %s: %s", store->path, strerror(errno));

    free(backup);
    return ready && (store_read_up_to(store) <= latest || store_mark_read(store, latest, why)) &&
           install(store, world, there ? text_str(kept) : NULL, why);
}

static bool check_pages(const struct store *store, struct text *why)
{
    return !store->database || database_check(store->database) ||
           text_fail(why, "%s %s", store->path, database_fault(store->database));
}

/* In one transaction, since each costs more than the row that it reads. */
static bool check_stored_history(const struct store *store, struct world *world, struct text *why)
{
    if (!database_begin_reading(store->database))
        return text_fail(why, "%s %s", store->path, database_fault(store->database));
    const bool sound = check_history(store->path, world, &(struct filer){0}, why);

    database_end(store->database, false);
    return sound;
}

bool store_back_up(struct store *store, struct world *world, struct text *why)
{
    if (!store->written || !store->database)
        return true;
    char *backup = store_sibling(store, "save.bak");
    struct text fault = {0};
    bool made = check_stored_history(store, world, &fault) && check_pages(store, &fault) &&
                (database_close(store->database) ||
                 text_fail(&fault, "%s %s", store->path, database_fault(store->database))) &&
                (file_copy(store->path, backup) || text_fail(&fault, "%s", strerror(errno)));

    if (!made)
        text_fail(why, "the game is saved, but its backup has been left as it was: %s",
                  text_str(&fault));
    store->written = false;
    text_free(&fault);
    free(backup);
    return made;
}

bool store_verify(const struct store *store, struct world *world, struct text *why)
{
    struct text bytes = {0};
    bool sound = check_history(store->path, world, NULL, why) && check_pages(store, why) &&
                 (!store->database || store->generation < 2 ||
                  database_get(store->database, TABLE_SNAPSHOT, (store->generation - 1) % 2,
                               &bytes) == ROW_FOUND ||
                  text_fail(why, "%s is damaged, in the snapshot before last", store->path));

    text_free(&bytes);
    return sound;
}

void store_close(struct store *store)
{
    database_release(store->database);
    store_unlock(store);
    free(store->folder);
    free(store->name);
    free(store->path);
}
