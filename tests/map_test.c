/* Towns made from an OpenStreetMap file: tests/fixtures/village.osm, which is invented. */
#include "program.h"

#include <unistd.h>

static const char *village(void)
{
#ifndef HAVE_READOSM
    skip();
#endif
    return read_file(SOURCE_FOLDER "/tests/fixtures/village.osm");
}

static struct outcome found_on(const char *name, const char *contents, const char *more)
{
    return run_program("", keep(text_format("new a --seed 1 --population 60 --map %s %s",
                                            write_file(name, contents), more)));
}

TEST(a_sparse_map_gives_a_town_that_needs_the_file_no_more)
{
    assert_int_equal(found_on("v.osm", village(), "").status, 0);
    unlink(scratch("v.osm"));
    output_of("run a --days 20 --safe");
    const char *dump = output_of("dump a"), *papers = output_of("log a --last 20");

    assert_has(dump, "Eel Pie Lane");

    assert_has(papers, "OpenStreetMap");
    assert_true(strstr(papers, "Eel Pie Lane") || strstr(papers, "Rue des Pr\u00e9s"));
    assert_sound(open_save("a"));

    struct tty tty = tty_resume("");

    tty_type(&tty, "\033t");
    tty_expect(&tty, "OpenStreetMap");
    tty_back_out(&tty);
    tty_type(&tty, "v");
    tty_expect(&tty, "The Second Kettle");
    tty_hang_up(&tty);
    assert_int_equal(tty_finish(&tty), 0);
}

TEST(a_map_that_cannot_be_used_says_why)
{
    const char *map = village();

    assert_fails(found_on("v.xml", map, ""), 1, "must end in .osm or .osm.pbf");
    assert_fails(found_on("v.osm.pbf", map, ""), 1, "is not the OpenStreetMap file");
    assert_fails(found_on("v.osm", keep(text_format("%.900s", map)), ""), 1, "is cut short");
    assert_fails(found_on("v.osm", "<osm version=\"0.6\"></osm>", ""), 1, "has no streets");
    assert_fails(found_on("v.osm", map, "--at Nowhere"), 1, "no street 'Nowhere'");
    assert_fails(found_on("v.osm", map, "--at 10.5,10.5"), 1, "no streets within");
    assert_int_equal(truncate(write_file("big.osm", ""), 201 << 20), 0);
    assert_fails(run_program("", keep(text_format("new a --map %s", scratch("big.osm")))), 1,
                 "at most 200 MB");
    assert_int_equal(found_on("v.osm", map, "--at towpath").status, 0);
}

int map_tests(void)
{
    const struct CMUnitTest map[] = {
        CASE(a_sparse_map_gives_a_town_that_needs_the_file_no_more),
        CASE(a_map_that_cannot_be_used_says_why),
    };

    return cmocka_run_group_tests(map, NULL, NULL);
}
