/* The paper, read over a hundred nights. */
#include "support.h"

#include <ctype.h>

#include "command/argument.h"
#include "paper/causes.h"
#include "paper/history.h"
#include "paper/page.h"
#include "person/bonds.h"
#include "save/save.h"
#include "town/life.h"
#include "world/scope.h"

struct sentence {
    int fingerprint, day;
};

struct reading {
    int editions, caused, continued, sentences, repeats;
    VEC(struct sentence) seen;
    int *leads; /* by shape */
};

static void assert_reads_well(const char *text)
{
    static const char *const slips[] = {"  ",       " .",        " ,",       "..",      "{",
                                        "}",        " the the ", "The the ", " a a ",   " a the ",
                                        " an the ", " a an ",    "days old", " 1 days", " one days",
                                        " -1",      "000000",    " 's"};

    for (int i = 0; i < COUNT_OF(slips); i++)
        if (strstr(text, slips[i]))
            fail_msg("'%s' in: %s", slips[i], text);
}

/* An event that is about another, as the exposing of a secret is, takes in that one's people. */
static bool is_in_event(const struct world *world, event_id id, const char *name)
{
    const struct event *event = chronicle_event(&world->chronicle, id);

    for (int i = -1; i < event->people.count; i++) {
        const struct person *person =
            world_person(world, i < 0 ? event->absent : event->people.items[i]);
        if (person && argument_is_called(person, name))
            return true;
    }
    return event->topic && is_in_event(world, event->topic, name);
}

static bool is_cited(const struct world *world, const struct story *story, const char *name)
{
    EACH (const event_id, id, story->events)
        if (is_in_event(world, *id, name))
            return true;
    return false;
}

/* A townsperson may have the same name as one of the household. */
static bool is_a_played_name(const struct world *world, const struct person *named)
{
    EACH_PTR (const struct person, person, world->town.people)
        if (world_plays(world, person) && strcmp(person->first, named->first) == 0 &&
            strcmp(person->last, named->last) == 0)
            return true;
    return false;
}

/* Anyone named in full is in a cited event, and so is any address or workplace's job. */
static void check_facts(const struct world *world, const struct edition *edition,
                        const struct story *story)
{
    const struct event *event = chronicle_event(&world->chronicle, story->events.items[0]);

    assert_true(clock_day(event->time) <= edition->day);
    assert_true(story->section >= SECTION_COLUMN || edition->day == 1 ||
                edition->day - clock_day(event->time) <= 1);
    for (int i = 1; story->section != SECTION_REGISTER && i < story->events.count; i++)
        assert_true(story->events.items[i] < event->id);
    EACH_PTR (const struct person, person, world->town.people) {
        for (const char *at = story->text; (at = strstr(at, person->first)) != NULL; at++) {
            const char *after = at + strlen(person->first);
            size_t length = strlen(person->last);
            if (*after == ' ' && strncmp(after + 1, person->last, length) == 0 &&
                !isalpha((unsigned char)after[1 + length]) &&
                (at == story->text || at[-1] == ' ') &&
                !(after[1 + length] == '\'' &&
                  is_a_played_name(world, person)) && /* "Ann Lee's friend" */
                !is_cited(world, story, keep(text_format("%s %s", person->first, person->last))))
                fail_msg("%s %s is in no event of: %s", person->first, person->last, story->text);
        }
    }
}

/* Every word with a capital or a digit is masked, but for the first, unless that is a name. */
static int mask(const struct world *world, const char *start, const char *end)
{
    struct text masked = {0};
    bool gap = false;

    for (const char *word = start; word < end; word += strspn(word, " ")) {
        size_t length = MIN(strcspn(word, " "), (size_t)(end - word));
        bool name =
            isdigit((unsigned char)*word) || (!islower((unsigned char)*word) && word > start);
        EACH_PTR (const struct person, person, world->town.people)
            name = name || (word == start && strcspn(word, " ',") == strlen(person->first) &&
                            strncmp(word, person->first, strlen(person->first)) == 0);
        if (!name || !gap)
            text_addf(&masked, "%.*s ", name ? 1 : (int)length, name ? "_" : word);
        gap = name;
        word += length;
    }
    return text_fingerprint(keep(text_take(&masked)));
}

static void count_repeats(const struct world *world, const struct story *story, int day,
                          struct reading *reading)
{
    for (const char *start = story->text, *end; *start; start = end + strspn(end, ". ")) {
        end = strstr(start, ". ") ? strstr(start, ". ") : start + strlen(start) - 1;
        struct sentence sentence = {mask(world, start, MAX(end, start + 1)), day};
        bool repeated = false;
        EACH (const struct sentence, earlier, reading->seen)
            repeated = repeated ||
                       (earlier->fingerprint == sentence.fingerprint && day - earlier->day <= 14);
        reading->sentences++;
        reading->repeats += repeated;
        VEC_PUSH(reading->seen, sentence);
        end = MAX(end, start + 1);
    }
}

static void read_edition(const struct world *world, const struct edition *edition,
                         struct reading *reading)
{
    const struct story *lead = edition->stories.items;
    const struct story_def *shape = tuning_find(world->tuning, "story", lead->shape);
    struct page page = {.width = PAGE_WIDTH};
    bool continued = false;

    page_add_edition(&page, world, edition, true);
    assert_in_range(page.lines.count, 3, 23);
    page_free(&page);
    assert_int_equal(lead->section, SECTION_LEAD);
    reading->editions++;
    reading->caused += lead->events.count > 1;
    reading->leads[shape ? shape->sym.index : world->tuning->stories.count]++;
    EACH (const struct story, story, edition->stories) {
        assert_reads_well(story->text);
        assert_reads_well(story->heading);
        assert_true(story->events.count > 0 || strcmp(story->shape, "quiet") == 0);
        if (story->events.count > 0)
            check_facts(world, edition, story);
        if (story->section != SECTION_REGISTER)
            count_repeats(world, story, edition->day, reading);
        assert_true(!story->continues || chronicle_edition(&world->chronicle, story->continues));
        continued = continued || story->continues;
    }
    reading->continued += continued;
}

TEST(a_hundred_nights_are_true_caused_continued_and_fresh)
{
    struct reading reading = {.leads =
                                  mem_alloc((size_t)(shipped()->stories.count + 1) * sizeof(int))};
    int commonest = 0;

    for (int seed = 1; seed <= sized(8, 20); seed++) {
        struct world *world = start_town(shipped(), (uint64_t)seed, 300);
        world->player->unattended = true;
        game_set_safe(world, true);
        script(world, "wait 100d");
        reading.seen.count = 0;
        EACH (const struct edition, edition, world->chronicle.editions)
            read_edition(world, edition, &reading);
        assert_in_range(world->chronicle.cast.count, 12, 20);
        finish(world);
    }
    for (int i = 0; i <= shipped()->stories.count; i++)
        commonest = MAX(commonest, reading.leads[i]);
    free(reading.leads);
    VEC_FREE(reading.seen);
    print_message(
        "Leads with a cause %.1f%%; editions that continue %.1f%%; commonest lead %.1f%%; repeated "
        "sentences %.1f%%\n",
        100.0 * reading.caused / reading.editions, 100.0 * reading.continued / reading.editions,
        100.0 * commonest / reading.editions, 100.0 * reading.repeats / reading.sentences);
    assert_true(reading.caused * 10 >= reading.editions * 9);
    assert_true(reading.continued * 2 >= reading.editions);
    assert_true(commonest * 100 <= reading.editions * 15);
    assert_true(reading.repeats * 20 < reading.sentences);
}

static void try_shapes(struct world *world, const struct event *event, bool *reached)
{
    struct scope scope = scope_of_event(world, event);

    EACH_PTR (const struct story_def, shape, event->kind->shapes) {
        const phrasing_list *parts[] = {&shape->headline, &shape->opening, &shape->because,
                                        &shape->fact,     &shape->quote,   &shape->detail,
                                        &shape->closing};
        if (!expr_holds(shape->when, &scope))
            continue;
        for (int i = 0; i < COUNT_OF(parts) && (!reached[shape->sym.index] || event->id % 16 == 0);
             i++) {
            EACH (const struct phrasing, phrasing, *parts[i]) {
                struct text text = {0};
                if (expr_holds(phrasing->condition, &scope) &&
                    phrase_is_whole(phrasing->phrase, &scope) &&
                    (parts[i] != &shape->because || event->cause))
                    phrase_write(phrasing->phrase, &scope, &text);
                assert_reads_well(text_str(&text));
                text_free(&text);
            }
        }
        reached[shape->sym.index] = true;
    }
}

TEST(every_phrasing_fills_its_slots_for_the_events_that_a_town_has)
{
    bool *reached = mem_alloc((size_t)shipped()->stories.count),
         *seen = mem_alloc((size_t)shipped()->events.count);
    struct world *world = town_alone(restless(), 1, 600);
    int told = 0;

    keep((char *)reached);
    keep((char *)seen);
    for (int night = 0, next = world->chronicle.events.count; night < 150; night++) {
        game_advance(world, clock_next(world->now, world->tuning->town.night));
        for (; next < world->chronicle.events.count; next++)
            try_shapes(world, &world->chronicle.events.items[next], reached);
    }
    /* Only a played family has a life's work. */
    EACH (const struct event_def, kind, world->tuning->events) {
        if (strncmp(kind->sym.id, "aim_", 4) != 0)
            continue;
        const event_id id = world_record_for(world, (struct event){.kind = kind},
                                             world->town.residents.items[0]->id,
                                             VEC_LAST(world->town.residents)->id);

        try_shapes(world, chronicle_event(&world->chronicle, id), reached);
    }
    EACH (const struct story_def, shape, shipped()->stories)
        told += reached[shape->sym.index];
    assert_true(told * 10 >= shipped()->stories.count * 8);
    EACH (const struct event_def, event, shipped()->events)
        if (!event->clause && !strstr(event->sym.file, "arcs_"))
            fail_msg("[event %s] has no clause", event->sym.id);
}

static const struct story *story_of(const struct world *world, event_id id)
{
    EACH (const struct story, story, VEC_LAST(world->chronicle.editions).stories)
        if (story->section < SECTION_COLUMN && story->events.count > 0 &&
            story->events.items[0] == id)
            return story;
    return NULL;
}

TEST(a_friends_death_is_on_the_first_screen_of_a_crowded_night)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct world *world = start_town(shipped(), seed, 1500);
        struct person *friend = world_person(world, 700);
        bonds_preset(world, bonds_meet(world, world_person(world, 1), friend), TRACK_FRIENDSHIP,
                     FIXED(40));
        life_end(world, &world->scene->dice, friend, def(world, "fate", "old_age"));
        for (person_id id = 800; id < 850; id++)
            if (world_person(world, id)->residency == RESIDENCY_HERE &&
                !bond_between(&world->town, 1, id) && !bond_between(&world->town, 2, id))
                life_end(world, &world->scene->dice, world_person(world, id),
                         def(world, "fate", "stairs"));
        script(world, "wait 19h");
        assert_true(VEC_LAST(world->chronicle.editions).last -
                        VEC_LAST(world->chronicle.editions).first >=
                    200);
        assert_non_null(story_of(world, friend->ended));
        finish(world);
    }
}

TEST(a_public_decision_is_in_the_next_mornings_paper)
{
    struct world *world = start_town(shipped(), 2, 300);

    script(world, "effect #1 earn 50000; effect #1 ask home_hospital_wing; answer #1 2");
    event_id gift = world->chronicle.events.count;

    script(world, "wait 24h");
    assert_non_null(story_of(world, gift));
    assert_int_equal(story_of(world, gift)->section, SECTION_LEAD);
    assert_has(story_of(world, gift)->text, "children's wing");
    finish(world);
}

TEST(the_followed_are_printed_and_the_muted_are_not)
{
    for (int muted = 0; muted < 2; muted++) {
        struct world *world = start_town(shipped(), 1, 300);
        script(world, "%s #200", muted ? "mute" : "follow");
        life_end(world, &world->scene->dice, world_person(world, 200),
                 def(world, "fate", "stairs"));
        script(world, "wait 19h");
        assert_int_equal(story_of(world, world_person(world, 200)->ended) == NULL, muted);
    }
}

TEST(looking_things_up_changes_nothing)
{
    struct world *world = town_alone(shipped(), 1, 100);
    struct page page = {.width = PAGE_WIDTH};
    struct arena arena = {0};

    script(world, "wait 20d");
    uint64_t before = save_hash(world);
    EACH_PTR (const struct person, person, world->town.people)
        history_add_life(&page, world, person, true);
    causes_add_chain(&page, world, &VEC_LAST(world->chronicle.events), true);
    history_add_day(&page, world, &VEC_LAST(world->chronicle.editions));
    struct edition digest = history_catch_up(world, 1, &arena);
    assert_int_equal(digest.stories.count, 5);
    assert_int_equal(save_hash(world), before);
    VEC_FREE(digest.stories);
    arena_free(&arena);
    page_free(&page);
}

TEST(a_phrasing_with_nobody_for_a_slot_is_never_chosen)
{
    struct world *world = stage(
        modded(
            "[lines glad]\nline = Glad for {other.name}.\nline = {grown? {other.name}|x} waves.\n"
            "line = {name} is glad.\n"),
        "12\n", "");

    script(world, "effect Ann tell glad, tell glad, tell glad");
    assert_has(messages(world), "Ann is glad.\nAnn is glad.\nAnn is glad.\n");
}

int editions_tests(void)
{
    const struct CMUnitTest editions[] = {
        CASE(a_hundred_nights_are_true_caused_continued_and_fresh),
        CASE(every_phrasing_fills_its_slots_for_the_events_that_a_town_has),
        CASE(a_friends_death_is_on_the_first_screen_of_a_crowded_night),
        CASE(a_public_decision_is_in_the_next_mornings_paper),
        CASE(the_followed_are_printed_and_the_muted_are_not),
        CASE(looking_things_up_changes_nothing),
        CASE(a_phrasing_with_nobody_for_a_slot_is_never_chosen),
    };

    return cmocka_run_group_tests(editions, NULL, NULL);
}
