/* What a player can and cannot do through --hosted. tests/hosting.sh puts a real sshd in front. */
#include "program.h"

#include "base/file.h"

static struct outcome remote(const char *command, const char *input)
{
    setenv("SSH_ORIGINAL_COMMAND", command, 1);
    struct outcome outcome = run_program(input, "--hosted");

    unsetenv("SSH_ORIGINAL_COMMAND");
    return outcome;
}

TEST(a_hosted_player_reads_without_a_terminal)
{
    assert_int_equal(remote("new a --seed 4 --population 40", "").status, 0);
    const struct person *person = world_person(open_save("a"), 1);

    assert_has(remote("log", "").out, "PORCHLIGHT");
    assert_has(remote(keep(text_format("who \"%s %s\"", person->first, person->last)), "").out,
               person->last);
    assert_string_equal(remote("why 1", "").out, output_of("why a 1"));
    assert_has(remote("help", "").out, "ssh -t");
    assert_null(strstr(remote("--help", "").out, "wizard"));
}

TEST(a_hosted_player_reaches_no_wizard_folder_file_or_shell)
{
    static const char *const cases[][2] = {
        {"play --wizard", "not allowed"},
        {"log --dir elsewhere", "not yours"},
        {"log --di=elsewhere", "not yours"},
        {"log --mod elsewhere", "not yours"},
        {"log --data elsewhere", "not yours"},
        {"new b --household h.ini", "--household is not allowed"},
        {"new b --map m.osm", "not allowed"},
        {"new ../b", "cannot name"},
        {"run a --script s", "the commands here"},
        {"export a out.ini", "the commands here"},
        {"check", "the commands here"},
        {"log; touch made", "the commands here"},
        {"log $(pwd)", "cannot name"},
        {"log\nlist", "one line"},
        {"new b --population 1001", "at most 1000"},
    };

    output_of("new a --seed 4 --population 40");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_fails(remote(cases[i][0], ""), 2, cases[i][1]);
    const char *said = remote("play a --line", "effect #1 earn 5\nwait 8d\n").out;

    assert_has(said, "wizard");
    assert_has(said, "longer than 7 days");
    assert_int_equal(open_save("a")->now, 8 * HOUR);
}

TEST(a_hosted_player_has_five_games)
{
    for (int i = 0; i < 5; i++)
        assert_int_equal(remote(keep(text_format("new g%d --population 20", i)), "").status, 0);
    assert_fails(remote("new more --population 20", ""), 2, "at most 5 games");
    assert_fails(remote("play more --line", ""), 2, "at most 5 games");
    assert_false(file_exists(scratch("more.save")));
}

int hosted_tests(void)
{
    const struct CMUnitTest hosted[] = {
        CASE(a_hosted_player_reads_without_a_terminal),
        CASE(a_hosted_player_reaches_no_wizard_folder_file_or_shell),
        CASE(a_hosted_player_has_five_games),
    };

    return cmocka_run_group_tests(hosted, NULL, NULL);
}
