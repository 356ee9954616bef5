#include "support.h"

#include "program.h"

static const struct need_def *hunger_under(const char *ini)
{
    return tuning_find(modded(ini), "need", "hunger");
}

TEST(a_mod_changes_only_the_keys_it_names)
{
    const struct need_def *hunger = hunger_under("[need hunger]\ndecay = 0.5\n");

    assert_int_equal(hunger->decay, 500000);
    assert_int_equal(hunger->weight, 285700);
    assert_int_equal(hunger->band.count, 3);
    assert_int_equal(hunger->sym.index, 0);
    assert_int_equal(hunger_under("[need hunger]\nband = below 0: desire 1\n")->band.count, 1);
    assert_int_equal(hunger_under("[need hunger]\nband =\n")->band.count, 0);
}

TEST(files_are_read_as_people_save_them)
{
    static const char *const variants[] = {
        "\xef\xbb\xbf[need hunger]\r\ndecay = 0.5\r\n",
        "\n\n  [ Need  HUNGER ] ; mine\n\n\tname = Food\n\tDecay\t=\t0,5 ; faster",
        "[need hunger]\ndecay=.5\n",
        "[need hunger]\ndecay: 1/2\n",
        "[need hunger]\rdecay = 0.5\r",
        "[need hunger]\nwarning = {name} is hungry.\n\u00a0\u00a0decay = 0.5\n",
        "\u00a0[need\u00a0hunger]\n\u00a0\n\u00a0# mine\n\u2003decay\u202f=\u200b 0.5\u3000\n",
        "[need fun]\n\xef\xbb\xbf[need hunger]\ndecay = \u201c0.5\u201d\n",
        "[need hunger]\ndecay = 0.5 ; caf\xe9\n",
    };

    for (int i = 0; i < COUNT_OF(variants); i++)
        assert_int_equal(hunger_under(variants[i])->decay, 500000);
    assert_int_equal(
        hunger_under(keep(text_format("[need hunger]\n#%0300d decay = 9\ndecay = 0.5\n", 0)))
            ->decay,
        500000);
}

TEST(a_comment_needs_a_space_before_it)
{
    static const char *const cases[][2] = {
        {"Food ; or drink", "Food"}, {"Food\t;drink", "Food"},
        {"Food # 2", "Food"},        {"Tea; jam", "Tea; jam"},
        {"Food #2", "Food #2"},      {"A;b #2 ; c", "A;b #2"},
        {"Thé ; ou café", "Thé"},    {"\"A ; \"\"b\"\"\" ; c", "A ; \"b\""},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            hunger_under(keep(text_format("[need hunger]\nname = %s\n", cases[i][0])))->name,
            cases[i][1]);
}

TEST(every_fault_names_its_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"[need hunger]\ndecay = fast\n", "mod.ini:2: decay: expected a number, found 'fast'"},
        {"[need hunger]\ndecay = -1\n", "mod.ini:2: decay: must be from 0 to 100"},
        {"[need hunger]\ndecay = 1\ndecay = 2\n", "mod.ini:3: decay: already set on line 2"},
        {"[need hunger]\n\ndecya = 1\n", "mod.ini:3: a [need] has no key 'decya'"},
        {"[need hunger]\ndecay\n", "mod.ini:2: expected 'key = value'"},
        {"[need hunger]\nname = caf\xe9\n", "mod.ini:2: this is not plain UTF-8"},
        {"[need hunger]\nname = a\xe2\x80\xaez\n",
         "mod.ini:2: this is not plain UTF-8 text: take out"},
        {"[need hunger]\n[need hunger]\n", "mod.ini:2: [need hunger] is already at"},
        {"decay = 1\n", "mod.ini:1: this key comes before any"},
        {"[hunger]\n", "mod.ini:1: a heading is [kind id]"},
        {"[nead hunger]\n", "mod.ini:1: [nead hunger] is not a known kind"},
        {"[object stove]\nprice = 1,200\n", "mod.ini:2: price: '1,200' is ambiguous"},
        {"[object stove]\nprice = 1.000\n", "mod.ini:2: price: expected a whole number"},
        {"[object lamp]\nname = lamp\n", "mod.ini:1: [object lamp] needs the key 'glyph'"},
        {"[buff hungry]\nlasts = 90\n", "mod.ini:2: lasts: expected a span"},
        {"[action eat]\nstep = call eat\n", "mod.ini:1: eat: its calls go round in a circle"},
        {"[action eat]\nstep = take stove\n", "mod.ini:1: eat: only an object with 'form = item'"},
        {"[action eat]\nstep = dance\n", "mod.ini:2: step: expected do, use"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(load_errors(cases[i][0]), cases[i][1]);
    assert_has(load_errors(keep(text_format("[need hunger]\nname = %03994d\n", 0))),
               "mod.ini:2: the line is longer than 4000");
    assert_has(load_errors(keep(text_format("%*s", 1 << 21, ""))), "mod.ini: larger than 1 MiB");
}

TEST(all_faults_are_reported_together)
{
    const char *errors =
        load_errors("[need hunger]\ndecay = x\nweight = y\n[buff hungry]\nemotion = z\n");

    assert_has(errors, ":2:");
    assert_has(errors, ":3:");
    assert_has(errors, ":5:");
}

TEST(a_new_object_needs_no_code)
{
    struct world *world =
        stage(modded("[tag gong]\n[object gong]\nname = gong\nglyph = G\ntags = gong\n"
                     "[action strike]\nlabel = Strike\ndoing = striking\non = gong\n"
                     "step = use target for 2m\nstep = do say \"{name} struck the {thing}.\"\n"),
              "1..G2\n", "G gong");

    script(world, "do Ann strike; wait 3m");
    assert_has(messages(world), "Ann struck the gong.");
}

TEST(a_line_holds_four_thousand_bytes_of_any_alphabet)
{
    struct text words = {0};

    for (int i = 0; i < (4000 - (int)strlen("warning = ")) / 2; i++)
        text_add(&words, "\u0436");
    struct world *world =
        stage(modded(keep(text_format("[need hunger]\nwarning = %s\n", words.data))), "12\n", "");

    script(world, "set Ann need.hunger -74; wait 3h");
    assert_has(messages(world), keep(text_take(&words)));
}

TEST(curled_quotes_and_typeset_minus_signs_read_as_plain_ones)
{
    struct world *world =
        stage(modded("[need hunger]\nname = \u201eEssen\u201c\n[need fun]\nfailure = "
                     "change hunger \u221250, change energy \u201320, say \u201cDull.\u201d, "
                     "say \"\u201cVery,\u201d said {name}.\"\n"),
              "12\n", "");

    script(world, "set Ann need.fun -100; wait 1s");
    assert_string_equal(world->tuning->needs.items[0].name, "Essen");
    assert_near(level(world, 1, "hunger"), 50, 0.1);
    assert_near(level(world, 1, "energy"), 80, 0.1);
    assert_has(messages(world), "\nDull.\n\u201cVery,\u201d said Ann.");
}

TEST(check_warns_of_a_project_a_pattern_or_a_motive_that_cannot_work)
{
    const char *warnings =
        run_program(
            "",
            keep(text_format(
                "check %s",
                write_mod("[project lost]\nweight = 1\ntext = Beat {other.name}.\nrequire = day > "
                          "9\nscreen = kitchn\n"
                          "[move court]\nodds = 50\n"
                          "[motive idle]\nheld = Idle\nreason = idly\nlasts = 3\n"
                          "[pattern far]\nnow = death\nsurprise = 5\ntext = {Then.when}, "
                          "{earlier.clause}.\n"))))
            .err;

    assert_has(warnings, "no second person here for 'other.name'");
    assert_has(warnings, "a require has no else");
    assert_has(warnings, "no screen called 'kitchn'");
    assert_has(warnings, "no effect gives anyone this motive");
    assert_has(warnings, "no move advertises to this motive");
    assert_has(warnings, "it has no then key");
    assert_has(warnings, "it has no earlier key");
    assert_has(warnings, "write 50%");
}

TEST(a_motive_lasts_for_plain_days)
{
    assert_has(load_errors("[motive grudge]\nlasts = 20d\n"), "write 20, and not 20d");
    assert_has(load_errors("[motive grudge]\nlasts = 36h\n"), "write 1.5, and not 36h");
    assert_has(load_errors("[move court]\nrest = 1d\n"), "a plain number");
}

int tuning_tests(void)
{
    const struct CMUnitTest tuning[] = {
        CASE(a_mod_changes_only_the_keys_it_names),
        CASE(files_are_read_as_people_save_them),
        CASE(a_comment_needs_a_space_before_it),
        CASE(every_fault_names_its_file_line_and_cause),
        CASE(all_faults_are_reported_together),
        CASE(a_new_object_needs_no_code),
        CASE(a_line_holds_four_thousand_bytes_of_any_alphabet),
        CASE(curled_quotes_and_typeset_minus_signs_read_as_plain_ones),
        CASE(check_warns_of_a_project_a_pattern_or_a_motive_that_cannot_work),
        CASE(a_motive_lasts_for_plain_days),
    };

    return cmocka_run_group_tests(tuning, NULL, NULL);
}
