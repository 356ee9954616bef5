/* The store: history that is read on demand, the journal, and saves that cannot be written. */
#include "program.h"

#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "command/journal.h"
#include "save/save.h"

static const char *asked(const char *format, int number, const char *more)
{
    return output_of(keep(text_format("%s %d %s", format, number, more)));
}

static void alter_save(const char *statement, int64_t key)
{
    sqlite3 *handle;
    sqlite3_stmt *prepared;

    assert_int_equal(sqlite3_open(scratch("a.save"), &handle), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(handle, statement, -1, &prepared, NULL), SQLITE_OK);
    sqlite3_bind_int64(prepared, 1, key);
    assert_int_equal(sqlite3_step(prepared), SQLITE_DONE);
    sqlite3_finalize(prepared);
    sqlite3_close(handle);
}

TEST(an_old_day_reads_the_same_long_after_and_without_its_mod)
{
    const char *mod = keep(text_format(
        "--mod %s", write_mod("[event comet]\nclause = {who} saw a comet\nnews = 50\n")));

    output_of(keep(text_format("new a --seed 1 --population 40 %s", mod)));
    output_of(keep(text_format("run a --days 2 --safe %s", mod)));
    assert_int_equal(run_program("effect #1 record comet\nwait 1d\n",
                                 keep(text_format("--wizard run a --safe --script - %s", mod)))
                         .status,
                     0);
    const char *paper = asked("log a --day", 4, mod);

    assert_has(output_of(keep(text_format("who a #1 %s", mod))), "saw a comet");
    output_of(keep(text_format("run a --days %d --safe %s", sized(150, 5000), mod)));
    assert_int_equal(run_program("", "run a --days 1 --safe --accept-losses").status, 0);
    assert_string_equal(asked("log a --day", 4, ""), paper);
    assert_has(output_of("who a #1"), "saw a comet");
    assert_has(output_of("dump a"), "\"comet\"");
    assert_has(output_of("verify a"), "a is sound");
    const struct world *world = open_save("a");

    assert_in_range(world->chronicle.editions.count, 1, 4);
    assert_true(world->chronicle.events.count < chronicle_last(&world->chronicle) / 5);
}

TEST(filing_history_changes_nothing_that_happens)
{
    output_of("new a --seed 2 --population 60");
    output_of("new b --seed 2 --population 60");
    output_of("run a --days 42");
    for (int i = 0; i < 6; i++)
        output_of("run b --days 7");
    assert_string_equal(output_of("dump a"), output_of("dump b"));
    assert_string_equal(output_of("log a --last 42"), output_of("log b --last 42"));
}

/* Leaves it as a kill would: with its moves in the journal, and no last snapshot. */
static uint64_t play_and_vanish(const struct tuning *tuning)
{
    struct store store;

    output_of("new a --seed 1 --population 40");
    assert_true(store_open(&store, scratch(""), "a", NULL));
    struct world *world = journal_open(&store, tuning, NULL);
    struct point tile = open_tile(world);
    const char *lines[] = {keep(text_format("buy armchair %d %d", tile.x, tile.y)), "undo", "redo",
                           "wait 20m", "freewill off"};

    assert_true(store_save(&store, world, NULL));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        game_advance(world, world->now + 95);
        assert_int_equal(journal_command(&store, world, lines[i], false, NULL), JOURNAL_KEPT);
    }
    assert_int_equal(journal_command(&store, world, "buy moon", false, NULL), JOURNAL_REFUSED);
    assert_int_equal(store.generation, 2);
    uint64_t hash = save_hash(world);

    world_free(world);
    store_close(&store);
    return hash;
}

TEST(the_journal_is_replayed_on_opening)
{
    uint64_t hash = play_and_vanish(shipped());

    assert_int_equal(save_hash(open_save("a")), hash);
    assert_int_equal(run_program("undo\n", "run a --script -").status, 0);
}

TEST(a_journal_made_under_other_data_is_dropped_with_a_notice)
{
    play_and_vanish(modded("[need fun]\nname = Joy\n"));
    const struct world *world = open_save("a");

    assert_int_equal(world->now, 8 * HOUR);
    assert_has(messages(world), "up to a minute of play has been lost");
}

TEST(a_journal_cannot_lose_its_end_unnoticed)
{
    play_and_vanish(shipped());
    alter_save("DELETE FROM journal WHERE key > ?", 3);
    assert_fails(run_program("", "show a"), 1, "a part of it is missing; 'porchlight restore a'");
}

TEST(damage_in_an_old_day_stops_only_the_reading_of_it)
{
    output_of("new a --seed 1 --population 40");
    output_of("run a --days 30 --safe");
    const char *backup = file_hash("a.save.bak"), *paper = asked("log a --day", 3, "");

    alter_save("UPDATE history SET data = zeroblob(99) WHERE key = ?",
               (int64_t)SHELF_EDITION << 32 | 3);
    assert_fails(run_program("", "log a --day 3"), 1,
                 "in the paper of day 3; 'porchlight restore a'");
    assert_fails(run_program("", "verify a"), 1, "in the paper of day 3");
    assert_has(asked("log a --day", 4, ""), "day 4");
    struct outcome outcome = run_program("", "run a --days 1 --safe");

    assert_int_equal(outcome.status, 0);
    assert_has(outcome.err, "backup has been left as it was");
    assert_int_equal(clock_day(open_save("a")->now), 32);
    assert_string_equal(file_hash("a.save.bak"), backup);
    output_of("restore a");
    assert_string_equal(asked("log a --day", 3, ""), paper);
}

TEST(a_save_can_run_no_sql_of_its_own)
{
    output_of("new a --seed 1 --population 20");
    alter_save("CREATE TRIGGER harm AFTER INSERT ON snapshot BEGIN DELETE FROM history; END", 0);
    output_of("run a --days 9 --safe");
    assert_has(output_of("verify a"), "is sound");
}

TEST(a_closed_game_is_one_file_which_can_be_copied_and_read_where_nothing_can_be_written)
{
    output_of("new a --seed 1 --population 20");
    output_of("run a --days 9 --safe");
    const char *dump = output_of("dump a");

    assert_false(file_exists(scratch("a.save-wal")) || file_exists(scratch("a.save-shm")));
    assert_true(file_make_folder(scratch("disc")));
    copy_file(scratch("a.save"), "disc/a.save");
    assert_true(chmod(scratch("disc/a.save"), 0400) == 0 && chmod(scratch("disc"), 0500) == 0);
    struct outcome outcome = run_program("", keep(text_format("--dir %s dump a", scratch("disc"))));

    assert_int_equal(chmod(scratch("disc"), 0700), 0);
    assert_string_equal(outcome.out, dump);
}

int store_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_old_day_reads_the_same_long_after_and_without_its_mod),
        CASE(filing_history_changes_nothing_that_happens),
        CASE(the_journal_is_replayed_on_opening),
        CASE(a_journal_made_under_other_data_is_dropped_with_a_notice),
        CASE(a_journal_cannot_lose_its_end_unnoticed),
        CASE(damage_in_an_old_day_stops_only_the_reading_of_it),
        CASE(a_save_can_run_no_sql_of_its_own),
        CASE(a_closed_game_is_one_file_which_can_be_copied_and_read_where_nothing_can_be_written),
    };

    return cmocka_run_group_tests_name("store", tests, NULL, NULL);
}
