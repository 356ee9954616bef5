/* Files as the first release wrote or took them. They never change, and must always open. */
#include "program.h"

#include "base/file.h"
#include "save/save.h"

#define RELEASE SOURCE_FOLDER "/tests/fixtures/release1/"
#define MOD " --mod " RELEASE "mod"

TEST(a_save_of_each_format_opens_whole_and_plays_on)
{
    for (int format = 1; format <= SAVE_VERSION; format++) {
        struct text bytes = {0};

        assert_true(file_read(keep(text_format(RELEASE "format%d.save", format)), 1 << 20, &bytes));
        assert_true(file_replace(scratch("a.save"), &bytes, NULL));
        text_free(&bytes);
        assert_string_equal(output_of("log a --last 4" MOD),
                            read_file(keep(text_format(RELEASE "format%d.txt", format))));
        assert_has(output_of("show a" MOD), "Kamala Kaya");
        output_of("run a --days 2" MOD);
        assert_has(output_of("log a" MOD), "day 6");
    }
}

TEST(its_household_file_script_mod_and_settings_are_taken)
{
    assert_true(file_make_folder(scratch("porchlight")));
    write_file("porchlight/config.ini", read_file(RELEASE "config.ini"));
    assert_has(output_of("check" MOD), "The data is sound");
    output_of("new a --seed 4 --population 40 --household " RELEASE "household.ini" MOD);
    output_of("run a --script " RELEASE "play.script" MOD);
    assert_has(output_of("show a" MOD), "Kamala Kaya");
}

int release_tests(void)
{
    const struct CMUnitTest release[] = {
        CASE(a_save_of_each_format_opens_whole_and_plays_on),
        CASE(its_household_file_script_mod_and_settings_are_taken),
    };

    return cmocka_run_group_tests(release, NULL, NULL);
}
