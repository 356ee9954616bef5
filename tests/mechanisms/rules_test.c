#include "support.h"

#include "game/vocabulary.h"
#include "world/scope.h"

/* What a phrase prints for Ann and Bob, or what is wrong with it. */
static const char *print(struct world *world, const char *source)
{
    struct arena arena = {0};
    struct parser parser = tuning_parser(world->tuning, &game_vocabulary, &arena);
    struct scope scope = {.world = world, .actor = 1, .other = 2};
    struct text text = {0};

    parser_start(&parser, "");
    const struct phrase *phrase = phrase_parse(&parser, source);

    if (parser.failed)
        text_add(&text, parser.error);
    else
        phrase_write(phrase, &scope, &text);
    arena_free(&arena);
    return keep(text_take(&text));
}

static struct world *room(void)
{
    return stage(shipped(), "12.\n", "");
}

TEST(arithmetic_has_the_usual_precedence)
{
    struct world *world = room();

    assert_string_equal(print(world, "{1 + 2 * 3} {(1 + 2) * 3} {10 - 4 - 3} {-2 * -3} {7 / 0}"),
                        "7 9 3 6 0");
    assert_string_equal(print(world, "{2h + 30m} {1d} {200 * 25%} {07:30 * 2} {0,5 * 4}"),
                        "150 1440 50 15 2");
    assert_string_equal(print(world, "{5 if 1 > 2 else 6 if 2 > 1 else 7} {5 if 1 > 2}"), "6 0");
    assert_string_equal(print(world, "{not 1 > 2 and 1 > 2 or 2 > 1? yes|no}"), "yes");
}

TEST(words_read_the_world_by_role)
{
    struct world *world = room();

    script(world, "set Bob need.fun -40");
    assert_string_equal(print(world, "{name} {other.name} {other.need.fun} {NEED.Fun}"),
                        "Ann Bob -40 100");
    assert_string_equal(print(world, "{stage >= teen? grown}, {stage == other.stage? alike}"),
                        "grown, alike");
    assert_string_equal(print(world, "{Stage_name}; {third.exists? {third.name}|nobody}"),
                        "Young adult; nobody");
}

TEST(mistakes_are_caught_when_compiling)
{
    static const char *const cases[][2] = {
        {"{funds + dark}", "expected a number, found a condition"},
        {"{funds and dark? x}", "expected a condition, found a number"},
        {"{need.hungr}", "there is no [need hungr]"},
        {"{stage == happy? x}", "there is no [stage happy]"},
        {"{fnuds}", "there is no word 'fnuds'"},
        {"{held.name}", "'name' does not go with 'held'"},
        {"{other.funds}", "What it means: The household's dollars"},
        {"{pay 5}", "there is no word 'pay'"},
        {"{1,000}", "is ambiguous"},
        {"{5kg}", "unknown unit"},
        {"{name", "not closed"},
        {"{((((((((((((((((((((((((((1))))))))))))))))))))))))))}", "nested"},
    };
    struct world *world = room();

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(print(world, cases[i][0]), cases[i][1]);
}

TEST(a_name_is_never_read_as_a_slot_or_a_format)
{
    struct world *world = room();
    struct person *ann = world_person(world, 1);

    free(ann->first);
    ann->first = mem_strdup("{funds}%s%n");
    script(world, "effect #1 say \"{name} waved.\"");
    assert_has(messages(world), "{funds}%s%n waved.");
}

TEST(a_slot_that_is_repeated_keeps_its_own_form)
{
    assert_string_equal(
        print(room(), "{name} {other.name} {name} {a name} {2} {2:day} {2} {2 + 1}"),
        "Ann Bob Ann an Ann 2 two days 2 3");
    assert_has(print(room(), "{name} {name"), "not closed");
}

TEST(guards_test_then_roll)
{
    struct world *world = room();

    set_funds(world, 0);
    for (int i = 0; i < 2000; i++)
        script(world,
               "effect Ann if hour < 9, chance 25%%: earn 2, pay 1; effect Ann if dark: earn 1000");
    assert_near(world_household(world)->funds, 500, 60);
}

TEST(no_word_is_hidden_by_another_of_its_name)
{
    VEC(const struct word *) words = {0};

    for (const struct word *const *table = game_vocabulary.tables; *table; table++)
        for (const struct word *word = *table; word->name; word++)
            VEC_PUSH(words, word);
    for (int i = 0; i < words.count; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(words.items[i]->name, words.items[j]->name) == 0 &&
                (words.items[i]->type == WORD_EFFECT) == (words.items[j]->type == WORD_EFFECT))
                fail_msg("%s is defined twice", words.items[i]->name);
    VEC_FREE(words);
}

int rules_tests(void)
{
    const struct CMUnitTest rules[] = {
        CASE(arithmetic_has_the_usual_precedence),
        CASE(words_read_the_world_by_role),
        CASE(mistakes_are_caught_when_compiling),
        CASE(a_name_is_never_read_as_a_slot_or_a_format),
        CASE(a_slot_that_is_repeated_keeps_its_own_form),
        CASE(guards_test_then_roll),
        CASE(no_word_is_hidden_by_another_of_its_name),
    };

    return cmocka_run_group_tests(rules, NULL, NULL);
}
