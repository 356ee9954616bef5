/* The modder's workshop: the examples, what `check` says, the inspector and the balance report. */
#include "program.h"

#include <jansson.h>
#include <stdio.h>

#include "base/file.h"
#include "game/vocabulary.h"
#include "person/bonds.h"
#include "person/presence.h"
#include "town/life.h"
#include "tuning/schema.h"

#define EXAMPLES SOURCE_FOLDER "/data/examples/"

/* All that `check` says of a mod. */
static const char *checked(const char *ini)
{
    struct outcome outcome = run_program("", keep(text_format("check %s", write_mod(ini))));

    return keep(text_format("%s%s", outcome.out, outcome.err));
}

static const struct tuning *example(const char *name)
{
    const char *ini = read_file(keep(text_format(EXAMPLES "%s/%s.ini", name, name)));

    assert_null(strstr(checked(ini), "warning"));
    return modded(ini);
}

TEST(the_example_object_runs_its_steps)
{
    struct world *world = stage(example("pottery"), "....\n1.w.\n2...\n", "w potters_wheel");
    int funds = world_household(world)->funds;

    script(world, "do Ann throw_a_pot; wait 10m");
    assert_string_equal(doing(world, 1), "throw_a_pot");
    assert_true(world_household(world)->funds < funds);
    script(world, "wait 4h");
    assert_string_equal(doing(world, 1), "");
    assert_sound(world);
}

TEST(the_example_need_is_in_the_bars_in_free_will_and_in_saves)
{
    const struct tuning *tuning = example("thirst");
    struct world *world = start(tuning, 4);

    script(world, "set #1 need.thirst -60");
    assert_near(level(reloaded(world, tuning), 1, "thirst"), -60, 0.1);
    script(world, "wait 90m");
    assert_true(level(world, 1, "thirst") > -40);

    struct tty tty = tty_new_game("--mod " EXAMPLES "thirst");

    tty_type(&tty, ":wait 1m\r");
    tty_expect(&tty, "Thirst  [");
    tty_quit(&tty);
}

TEST(the_example_arc_is_printed)
{
    struct world *world = start_town(example("marrow"), 4, 100);

    script(world, "arc prize_marrow");
    assert_int_equal(count_events(world, "marrow_sown"), 1);
    output_of("new a --seed 4 --population 100 --mod " EXAMPLES "marrow");
    run_program("arc prize_marrow\nwait 14d\n",
                "run a --script - --safe --wizard --mod " EXAMPLES "marrow");
    assert_has(output_of("log a --last 14 --mod " EXAMPLES "marrow"), "marrow");
}

TEST(a_mod_removes_sections_and_adds_to_lists)
{
    const struct tuning *tuning =
        modded("[arc raffle]\nremove = yes\n[action take_shower]\nstep += do earn 3\n");
    const struct action_def *before = tuning_find(shipped(), "action", "take_shower"),
                            *after = tuning_find(tuning, "action", "take_shower");

    assert_null(tuning_find(tuning, "arc", "raffle"));
    assert_int_equal(after->step.count, before->step.count + 1);
}

TEST(check_suggests_names_and_warns_of_what_cannot_work)
{
    static const char *const cases[][2] = {
        {"[need fun]\ndecai = 1\n", "'decay'"},
        {"[action take_shower]\non = showr\n", "'shower'"},
        {"[need fun]\ndecay = 1\n", "overrides decay of [need fun]"},
        {"[tag spare]\n", "nothing uses this tag"},
        {"[action take_shower]\nadvertise = hunger 9\n", "advertises of hunger"},
        {"[tag x]\n[action y]\nlabel = Y\ndoing = y\non = x\nlength = 1m\nstep = use target for "
         "1m\n",
         "nobody can reach"},
        {"[event raffle_rigged]\nnext = raffle_rigged\n", "has no ending"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(checked(cases[i][0]), cases[i][1]);
    assert_null(strstr(checked(""), "warning"));
}

TEST(mods_in_the_folder_load_in_order_and_a_clash_is_named)
{
    assert_true(file_make_folder(scratch("porchlight/mods/a")) &&
                file_make_folder(scratch("porchlight/mods/b")));
    write_file("porchlight/mods/a/x.ini", "[need fun]\nname = Larks\n");
    write_file("porchlight/mods/b/x.ini", "[need fun]\nname = Japes\n");
    assert_has(checked(""), "clash");
    output_of("new a --seed 4 --population 40");
    assert_has(output_of("show a"), "Japes");
}

TEST(a_game_without_its_mod_loses_nothing_until_the_player_agrees)
{
    const char *mod = write_mod("[object orrery]\nname = orrery\nglyph = i\n");

    output_of(keep(text_format("new a --seed 4 --population 40 --mod %s", mod)));
    struct point at = open_tile(open_save("a"));

    assert_int_equal(run_program(keep(text_format("place orrery %d %d\n", at.x, at.y)),
                                 keep(text_format("run a --script - --wizard --mod %s", mod)))
                         .status,
                     0);
    const char *before = file_hash("a.save");

    assert_fails(run_program("", "run a --days 1"), 1, "would lose [object orrery]");
    struct tty tty = tty_start("xterm-256color", "");

    tty_expect(&tty, "y go on without");
    tty_type(&tty, "q");
    tty_finish(&tty);
    assert_string_equal(file_hash("a.save"), before);
    assert_int_equal(run_program("", "run a --days 1 --accept-losses").status, 0);
    output_of("run a --days 1");
}

TEST(the_inspector_steps_evaluates_and_keeps_the_old_data_when_a_reload_fails)
{
    const char *mod = write_mod(""), *file = keep(text_format("%s/mod.ini", strrchr(mod, '/') + 1));
    struct tty tty = tty_new_game(keep(text_format("--mod %s --wizard", mod)));

    tty_type(&tty, ":do #1 take_shower\rIs");
    tty_expect(&tty, "> use target for 40m");
    tty_type(&tty, "e1000 + 234\r");
    tty_expect(&tty, "1234");
    write_file(file, "[need fun]\nname = Japes\ndecay = x\n");
    tty_type(&tty, "r");
    tty_expect(&tty, "mod.ini:3");
    tty_back_out(&tty);
    tty_expect(&tty, "Fun     [");
    write_file(file, "[need fun]\nname = Japes\n");
    tty_type(&tty, "Ir");
    tty_expect(&tty, "has been reloaded");
    tty_back_out(&tty);
    tty_expect(&tty, "Japes   [");
    tty_quit(&tty);
}

TEST(a_rule_that_asks_for_its_own_answer_gets_nought)
{
    struct world *world =
        stage(modded("[settings household]\nwaking = 5 + until_waking\n"), "12\n", "");

    assert_int_equal(clock_hour(presence_waking(world, world_body(world, 1))), FIXED(5));
}

TEST(the_balance_report_shows_what_a_mod_changes)
{
    const char *arguments = keep(text_format("balance --seeds 1 --days 2 --mod %s",
                                             write_mod("[need bladder]\ndecay = 30\n")));
    json_t *report = json_loads(output_of(keep(text_format("%s --json", arguments))), 0, NULL);
    double modded_failures = 0, plain_failures = 0;

    assert_has(output_of(arguments), "without mods");
    assert_int_equal(json_unpack(report, "{s{sF} s{s{sF}}}", "needs", "failures a person a day",
                                 &modded_failures, "default", "needs", "failures a person a day",
                                 &plain_failures),
                     0);
    assert_true(modded_failures > plain_failures);
    json_decref(report);
}

static const char *greatest(json_t *table, double *most)
{
    const char *name, *best = NULL;
    json_t *value;

    *most = 0;
    json_object_foreach (table, name, value) {
        if (json_number_value(value) > *most && strcmp(name, "sleep") != 0) {
            *most = json_number_value(value);
            best = name;
        }
    }
    assert_non_null(best);
    return best;
}

TEST(no_action_fills_the_day_and_no_career_is_best_at_everything)
{
    json_t *report = json_loads(output_of("balance --seeds 5 --json"), 0, NULL), *hours;
    double share, first_pay, top_pay;
    const char *start = greatest(json_object_get(report, "first_pay"), &first_pay),
               *summit = greatest(json_object_get(report, "top_pay"), &top_pay), *name;
    const struct career_def *richest = def(stage(shipped(), "12\n", ""), "career", summit);
    int easier = 0;

    greatest(json_object_get(report, "time"), &share);
    assert_true(share < 15);
    assert_string_not_equal(richest->branch_of->sym.id, start);
    json_t *table = json_object_get(report, "top_hours");

    json_object_foreach (table, name, hours)
        easier += json_number_value(hours) < json_number_value(json_object_get(table, summit));
    assert_true(easier > 0);
    json_decref(report);
}

TEST(the_manual_has_every_section_key_and_word)
{
    const char *manual = read_file(keep(text_format(
        "%.*s/man/porchlight-data.5", (int)(strrchr(PROGRAM, '/') - PROGRAM), PROGRAM)));

    for (const struct kind *const *table = schema; *table; table++) {
        for (const struct kind *kind = *table; kind->name; kind++) {
            const char *section = strstr(manual, keep(text_format(".SS [%s %s]", kind->name,
                                                                  kind->only ? kind->only : "ID")));

            assert_non_null(section);
            section =
                keep(text_format("%.*s", (int)(strstr(section + 1, "\n.S") - section), section));
            for (const struct field *field = kind->fields; field->key; field++)
                assert_has(section, field->key);
        }
    }
    for (const struct word *const *table = game_vocabulary.tables; *table; table++)
        for (const struct word *word = *table; word->name; word++)
            assert_has(manual, keep(text_format("\\fB%s\\fP", word->name)));
}

/* Each new family may move the list of households, and the mourners' with it. */
TEST(mourning_may_bring_families_to_town)
{
    struct text mod = {0};

    text_add(&mod, "[settings bonds]\nmourning = say \"{name} mourns.\"\n");
    for (int i = 0; i < 30; i++)
        text_add(&mod, "mourning = move_in\n");
    const struct tuning *tuning = modded(keep(text_take(&mod)));
    struct world *world = reloaded(start_town(tuning, 1, 100), tuning); /* with no room to spare */
    int households = world->town.households.count;

    for (person_id id = 1; id <= 2; id++)
        bonds_meet(world, world_person(world, id), world_person(world, 50));
    life_end(world, &world->scene->dice, world_person(world, 50), def(world, "fate", "stairs"));
    game_settle(world);
    assert_true(world->town.households.count > households);
    assert_has(messages(world), keep(text_format("%s mourns.", world_person(world, 2)->first)));
}

TEST(check_names_a_word_that_has_nobody_to_be_about)
{
    static const char *const cases[][2] = {
        {"[object stove]\nevery = 1h\ntick = say \"{name} is warm.\"\n",
         "mod.ini:3: warning: tick: there is no person here for 'name', so it will be blank"},
        {"[pass din]\nmeasure = 0\nodds = above: 50%, 1\ndo = record came_of_age\n",
         "mod.ini:4: warning: do: there is no person here for 'record', so it will do nothing"},
        {"[lines hum]\nline = {name} hums.\n[object stove]\nevery = 1h\ntick = tell hum\n",
         "mod.ini:5: warning: tick: there is no person here for 'name' in those lines"},
        {"[happening wave]\ndo = say \"{other.name} waved.\"\n",
         "no second person here for 'other.name'"},
        {"[need fun]\nfailure = remove\n", "no object here for 'remove'"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct outcome outcome =
            run_program("", keep(text_format("check %s", write_mod(cases[i][0]))));

        assert_has(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 0);
    }
    output_of(keep(text_format(
        "check %s", write_mod("[object stove]\nevery = 1h\ntick = say \"{head.name}.\"\n"))));
}

TEST(mods_are_found_however_they_were_unzipped_and_strays_are_named)
{
    static const char *const folders[] = {"__MACOSX/deep", "deep/deep", "empty"};

    for (int i = 0; i < COUNT_OF(folders); i++)
        assert_true(file_make_folder(scratch(keep(text_format("porchlight/mods/%s", folders[i])))));
    write_file("porchlight/mods/__MACOSX/deep/._a.ini", "\x05\x16\x07");
    write_file("porchlight/mods/deep/deep/a.ini", "[need fun]\ndecay = 1\n");
    write_file("porchlight/mods/loose.ini", "[need hunger]\ndecay = 1\n");
    assert_string_equal(output_of("list"), "");
    assert_has(output_of("check"), "a.ini:2: overrides decay");
    assert_has(output_of("check"), "loose.ini:2: overrides decay");
    write_file("porchlight/mods/deep/deep/b.ini.txt", "");
    write_file("porchlight/config.ini.txt", "");
    struct outcome outcome = run_program("", "list");

    assert_has(outcome.err, "b.ini.txt: warning: this is not read");
    assert_has(outcome.err, "config.ini.txt: warning: this is not read");
    assert_int_equal(outcome.status, 0);
}

TEST(check_counts_what_a_mod_adds_and_alters)
{
    const char *out =
        checked("[tag one]\n[need fun]\ndecay = 1\n[tag two]\n[settings council]\nterm = 9\n");

    assert_has(out, ": adds 2 tags\n");
    assert_has(out, "1 need");
    assert_has(out, "1 set of settings");
    assert_has(out, "The data is sound");
}

TEST(check_refuses_prose_with_a_word_that_cannot_be_filled)
{
    static const char *const cases[][2] = {
        {"[trade grocer]\nsign = The {street} Hive\n",
         "mod.ini:2: sign: there is no event here for 'street'"},
        {"[trade grocer]\nsign = {other.name}'s\n",
         "mod.ini:2: sign: there is no second person here for 'other.name'"},
        {"[need fun]\nwarning = {cause.name} is dull.\n",
         "mod.ini:2: warning: there is no event here for 'cause.name'"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct outcome outcome =
            run_program("", keep(text_format("check %s", write_mod(cases[i][0]))));

        assert_has(outcome.err, cases[i][1]);
        assert_null(strstr(outcome.out, "is sound"));
        assert_int_equal(outcome.status, 1);
    }
}

int mods_tests(void)
{
    const struct CMUnitTest mods[] = {
        CASE(the_example_object_runs_its_steps),
        CASE(the_example_need_is_in_the_bars_in_free_will_and_in_saves),
        CASE(the_example_arc_is_printed),
        CASE(a_mod_removes_sections_and_adds_to_lists),
        CASE(check_suggests_names_and_warns_of_what_cannot_work),
        CASE(mods_in_the_folder_load_in_order_and_a_clash_is_named),
        CASE(a_game_without_its_mod_loses_nothing_until_the_player_agrees),
        CASE(the_inspector_steps_evaluates_and_keeps_the_old_data_when_a_reload_fails),
        CASE(a_rule_that_asks_for_its_own_answer_gets_nought),
        CASE(the_balance_report_shows_what_a_mod_changes),
        CASE(no_action_fills_the_day_and_no_career_is_best_at_everything),
        CASE(the_manual_has_every_section_key_and_word),
        CASE(mourning_may_bring_families_to_town),
        CASE(check_names_a_word_that_has_nobody_to_be_about),
        CASE(mods_are_found_however_they_were_unzipped_and_strays_are_named),
        CASE(check_counts_what_a_mod_adds_and_alters),
        CASE(check_refuses_prose_with_a_word_that_cannot_be_filled),
    };

    return cmocka_run_group_tests(mods, NULL, NULL);
}
