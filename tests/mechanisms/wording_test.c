/* How a story is told: its names, its dates, its causes and its reasons. */
#include "mechanisms/newsroom.h"

#include "money/business.h"
#include "motive/motives.h"
#include "paper/brief.h"
#include "paper/clippings.h"
#include "paper/compose.h"
#include "person/bonds.h"
#include "town/life.h"

TEST(namesakes_are_told_apart)
{
    struct world *world = stage(shipped(), "12\n", "");
    struct text text = {0};
    struct scope scope = {world, 1, .other = 2};

    script(world, "name #2 Ann");
    free(world_person(world, 2)->last);
    world_person(world, 2)->last = mem_strdup("Other");
    scope_write_name(&scope, world_person(world, 2), &text);
    assert_string_equal(keep(text_take(&text)), "Ann Other");
}

TEST(the_town_leaves_the_household_its_first_names)
{
    struct world *world = newsless_town("");
    struct person *stranger = nth_adult(world, 0);
    struct text name = {0};

    EACH_PTR (const struct person, person, world->town.people)
        assert_int_equal(town_has_name(&world->town, world_members(world), person->first),
                         world_plays(world, person));
    free(stranger->first);
    stranger->first = mem_strdup(world_person(world, 1)->first);
    scope_write_name(&(struct scope){.world = world}, stranger, &name);
    assert_has(keep(text_take(&name)), " ");
}

TEST(a_look_back_is_dated_in_weeks)
{
    struct world *world = newsless_town(KITES);
    const person_id other = nth_adult(world, 0)->id;

    stage_event(world, "kite_lost", other, 1);
    script(world, "protect on #%d; protect on #1; wait 14d", other);

    const event_id flown = stage_event(world, "kite_day", 1, other);

    script(world, "wait 1d");
    assert_has(story_on(world, flown)->text, "A fortnight ago, ");
}

TEST(an_anecdote_is_not_told_again_the_same_week)
{
    struct world *world = newsless_town(KITES);
    const person_id other = nth_adult(world, 0)->id;
    const event_id lost = stage_event(world, "kite_lost", other, 1);

    for (int telling = 0; telling < 2; telling++) {
        script(world, "protect on #%d; wait 4d", other);

        const event_id flown = stage_event(world, "kite_day", 1, other);

        script(world, "wait 1d");
        assert_int_equal(person_ids_have(&story_on(world, flown)->events, lost), telling == 0);
    }
}

TEST(an_old_dealing_is_not_given_as_the_cause_of_a_new_arc)
{
    struct world *world = newsless_town(KITES);
    const person_id other = nth_adult(world, 0)->id;
    struct event news = {.kind = def(world, "event", "caddy_empty"),
                         .cause = stage_event(world, "kite_lost", 1, other),
                         .arc = def(world, "arc", "caddy")};

    for (int week = 0; week < 2; week++) {
        const event_id id = world_record_for(world, news, 1, other);
        const struct brief brief = {chronicle_event(&world->chronicle, id), .cause = news.cause};

        assert_int_equal(brief_cause_explains_itself(world, &brief), week == 0);
        script(world, "protect on #%d; wait 7d", other);
    }
}

TEST(a_story_gives_its_cause_in_its_own_words_however_worn)
{
    struct world *world =
        newsless_town(KITES "[story kite_back]\nevent = kite_back\nopening = {Who} "
                            "flew kites.\nbecause = {name} owed a kite.\n");
    const struct event news = {.kind = def(world, "event", "kite_back"),
                               .cause = stage_event(world, "kite_lost", 1, 0)};
    const event_id id = world_record_for(world, news, 1, nth_adult(world, 0)->id);

    for (int telling = 0; telling < 2; telling++)
        assert_has(short_story_on(world, id), "owed a kite");
}

TEST(a_story_of_two_relatives_says_what_they_are_to_each_other)
{
    struct world *world = newsless_town(
        "[event kite_won]\nclause = {who} beat {other.who} at kites\nheadline = Kites\n");
    const struct person *child = NULL;

    EACH_PTR (const struct person, person, world->town.residents)
        child = person->parents.count > 0 ? person : child;
    assert_non_null(child);

    const struct person *parent = world_person(world, child->parents.items[0]);

    assert_has(short_story_on(world, stage_event(world, "kite_won", child->id, parent->id)),
               keep(text_format("%s's %s", child->first, parent->pronoun->parent)));
}

TEST(an_obituary_tells_only_what_the_dead_did_themselves)
{
    for (int theirs = 0; theirs < 2; theirs++) {
        struct world *world =
            newsless_town("[event kite_made]\nclause = {who} made a kite\nnews = 99\n[event "
                          "kite_taken]\nclause = the wind took {who}'s kite\nnews = 99\n");
        struct person *person = nth_adult(world, 0);

        person->clippings.count = 0;
        stage_event(world, theirs ? "kite_made" : "kite_taken", person->id, 0);
        script(world, "protect on #%d; wait 1d; protect off #%d", person->id, person->id);
        life_end(world, &world->scene->dice, person, def(world, "fate", "old_age"));
        assert_int_equal(strstr(short_story_on(world, person->ended), " kite") != NULL, theirs);
    }
}

TEST(a_lead_does_not_retell_each_chapter_of_one_week)
{
    for (int days = 1; days <= 8; days += 7) {
        struct world *world = newsless_town(KITES);
        const struct arc_def *arc = def(world, "arc", "caddy");
        const event_id first = world_record_for(
            world, (struct event){.kind = def(world, "event", "kite_lost"), .arc = arc}, 1, 0);

        script(world, "wait %dd", days);

        const event_id second = world_record_for(
            world,
            (struct event){.kind = def(world, "event", "kite_back"), .cause = first, .arc = arc}, 1,
            0);
        const event_id third = world_record_for(
            world,
            (struct event){.kind = def(world, "event", "kite_day"), .cause = second, .arc = arc}, 1,
            0);
        struct brief brief = {chronicle_event(&world->chronicle, third), .length = LENGTH_FULL};

        brief_research(world, &brief);
        assert_int_equal(brief.origin, days > 1 ? first : 0);
    }
}

TEST(an_entry_in_a_column_does_not_go_into_reasons)
{
    struct world *world = newsless_town(
        "[event kite_due]\nclause = {who} bought a kite\nwhy = It was windy.\n[story "
        "kite_due]\nevent = kite_due\ncolumn = tomorrow\nopening = {Who} is to fly a kite.\n");
    const event_id id = stage_event(world, "kite_due", 1, 0);

    script(world, "wait 1d");
    assert_non_null(story_on(world, id));
    assert_null(strstr(story_on(world, id)->text, "windy"));
}

TEST(a_story_does_not_cite_two_letters_that_read_as_one)
{
    struct world *world = newsless_town("");
    const person_id other = nth_adult(world, 0)->id;
    const event_id first = stage_event(world, "wrote_against", 1, other);
    const event_id second = stage_event(world, "wrote_against", 1, other);
    const event_id snub = world_record_for(
        world,
        (struct event){.kind = def(world, "event", "snubbed"), .cause = second, .root = first},
        other, 1);
    struct brief brief = {chronicle_event(&world->chronicle, snub), SECTION_LEAD,
                          .length = LENGTH_FULL};

    brief_research(world, &brief);
    assert_int_equal(brief.cause, second);
    assert_int_equal(brief.origin, 0);
}

TEST(a_motive_does_not_come_of_an_earlier_command)
{
    struct world *world = newsless_town("");
    const person_id other = nth_adult(world, 0)->id;
    const event_id hired = stage_event(world, "hired", 1, 0);

    script(world, "effect #1,#%d motive grudge 100", other);
    assert_true(VEC_LAST(world_person(world, 1)->motives).cause > hired);
}

TEST(a_failed_move_is_told_with_what_was_hoped_for)
{
    struct world *world = newsless_town(
        KITES "[motive wind]\nheld = Windy\nreason = to fly\nlasts = 9\n[move beg]\nname = "
              "begging\nlabel = Beg\nadvertise = wind 9\nevent = kite_back\nfails = kite_day\n");
    const person_id other = nth_adult(world, 0)->id;
    const struct event refusal = {.kind = def(world, "event", "kite_day"),
                                  .cause = stage_event(world, "kite_lost", other, 1),
                                  .move = def(world, "move", "beg"),
                                  .reasons = {.motive = def(world, "motive", "wind")}};

    assert_has(short_story_on(world, world_record_for(world, refusal, 1, other)),
               "had hoped to fly");
}

TEST(a_letter_gives_its_motive_though_the_cause_is_private)
{
    struct world *world = newsless_town("");
    const person_id other = nth_adult(world, 0)->id;

    stage_event(world, "pried", other, 1);
    motives_stir(world, world_person(world, 1), def(world, "motive", "hurt"), other, FIXED(90),
                 last_event(world, "pried")->id);
    script(world, "try #1 write_against #%d; wait 1d", other);
    assert_has(story_on(world, last_event(world, "wrote_against")->id)->text,
               "The letter was written because");
}

TEST(a_lifes_work_has_a_story_of_its_own_won_or_lost)
{
    struct world *world = newsless_town("");

    EACH (const struct event_def, kind, world->tuning->events)
        if (strncmp(kind->sym.id, "aim_", 4) == 0 &&
            (strstr(kind->sym.id, "_done") || strstr(kind->sym.id, "_lost")))
            assert_has(short_story_on(world, stage_event(world, kind->sym.id, 1, 0)), ". ");
    assert_has(short_story_on(world, stage_event(world, "aim_the_reading_room_done", 1, 0)),
               "thirty subscribers");
}

TEST(an_ambition_is_named_when_it_is_achieved)
{
    struct world *world = newsless_town("");
    const struct aspiration_def *aspiration = def(world, "aspiration", "in_print");

    script(world, "effect #1 trait %s", aspiration->trait->sym.id);
    assert_has(short_story_on(world, stage_event(world, "life_ambition", 1, 0)),
               ": to write novels, and get them published.");
}

TEST(the_loss_of_a_partner_stays_on_file_and_is_in_the_obituary)
{
    struct world *world = newsless_town(KITES "[settings paper]\nclippings = 2\n");
    struct person *widow = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        widow = person->partner && !world_plays(world, person) ? person : widow;
    assert_non_null(widow);
    life_end(world, &world->scene->dice, world_person(world, widow->partner),
             def(world, "fate", "old_age"));
    for (int i = 0; i < 3; i++)
        stage_event(world, "gave_the_bandstand", widow->id, 0);
    script(world, "protect on #%d; wait 2d; protect off #%d", widow->id, widow->id);
    life_end(world, &world->scene->dice, widow, def(world, "fate", "old_age"));
    assert_has(short_story_on(world, widow->ended), "own partner");
}

TEST(no_story_has_a_made_up_towns_name_for_a_place)
{
    static const char *const places[] = {"pike", "regal",         "bakery", "farm",
                                         "coop", "corn_exchange", "chapel"};
    struct world *world = start_town(shipped(), 3, 300);

    for (int i = 0; i < COUNT_OF(places); i++) {
        struct site *site = town_site(&world->town, def(world, "place", places[i]));

        if (town_business_at(&world->town, site->def))
            business_rename(world, town_business_at(&world->town, site->def), "Tretyakov");
        free(site->name);
        site->name = mem_strdup("Tretyakov");
    }

    const event_id first = chronicle_last(&world->chronicle);

    game_set_safe(world, true);
    script(world, "wait 12d");
    assert_has(papers(world), "Tretyakov");
    for (event_id id = first + 1; id <= chronicle_last(&world->chronicle); id++) {
        const char *text = chronicle_event(&world->chronicle, id)->text;

        if (text && (strstr(text, "the Pike") || strstr(text, "Drowsy") || strstr(text, "chapel") ||
                     strstr(text, "Regal") || strstr(text, "Crumb's")))
            fail_msg("%s", text);
    }
}

TEST(a_span_of_about_a_year_is_not_counted)
{
    struct world *world =
        newsless_town("[event kite_aged]\nclause = {who} made a kite {since} ago\n");
    struct event *event = chronicle_event(&world->chronicle, stage_event(world, "kite_aged", 1, 0));
    struct text text = {0};

    event->time -= 27 * DAY;
    compose_sentence(world, event, &text);
    assert_has(keep(text_take(&text)), "some time ago");
}

TEST(a_relative_is_placed_by_someone_already_named)
{
    struct world *world = newsless_town(
        "[event kite_won]\nclause = {other.who} lost at kites to {who}\nheadline = Kites\n");
    const struct person *child = NULL;

    EACH_PTR (const struct person, person, world->town.residents)
        child = person->parents.count > 0 ? person : child;
    assert_non_null(child);

    const struct person *parent = world_person(world, child->parents.items[0]);

    assert_has(short_story_on(world, stage_event(world, "kite_won", child->id, parent->id)),
               keep(text_format("%s %s, %s's ", child->first, child->last, parent->first)));
}

TEST(what_only_restates_a_chapter_is_not_a_story_however_big)
{
    struct world *world = newsless_town("[event kite_row]\nclause = {who} left the kite club in a "
                                        "rage\nheadline = Rage\nnews = 500\n"
                                        "[event kite_left]\nclause = {who} left the kite "
                                        "club\nheadline = Gone\nnews = 900\nrestates = yes\n");
    struct event event = {.kind = def(world, "event", "kite_row"),
                          .arc = def(world, "arc", "credit_taken")};

    event.cause = world_record_for(world, event, 1, 0);
    event.kind = def(world, "event", "kite_left");

    const event_id left = world_record_for(world, event, 1, 0);

    script(world, "wait 1d");
    assert_non_null(story_on(world, event.cause));
    assert_null(story_on(world, left));
}

TEST(a_feud_that_has_broken_out_afresh_is_not_dated_from_the_old_one)
{
    for (int afresh = 0; afresh < 2; afresh++) {
        struct world *world = newsless_town("");
        const person_id one = nth_adult(world, 0)->id, other = nth_adult(world, 5)->id;
        const event_id old = stage_event(world, "feud", one, other);

        chronicle_event(&world->chronicle, old)->time -= 20 * DAY;
        if (afresh)
            stage_event(world, "feud", one, other);
        clippings_update(world);

        const event_id truce = stage_event(world, "feud_truce", one, other);
        const struct angle angle = patterns_find(world, chronicle_event(&world->chronicle, truce));

        assert_int_equal(angle.pattern == def(world, "pattern", "the_long_feud_ends"), !afresh);
    }
}

static bool bears(struct world *world, person_id holder, const char *motive, person_id about)
{
    return motives_find(world, world_person(world, holder), def(world, "motive", motive), about);
}

static void stir(struct world *world, person_id holder, const char *motive, person_id about,
                 event_id cause)
{
    motives_stir(world, world_person(world, holder), def(world, "motive", motive), about,
                 FIXED(100), cause);
    assert_true(bears(world, holder, motive, about));
}

TEST(peace_ends_a_grudge_and_a_feud_ends_gratitude)
{
    struct world *world = newsless_town(KITES);
    const person_id one = nth_adult(world, 0)->id, other = nth_adult(world, 5)->id;

    stir(world, one, "gratitude", other, stage_event(world, "kite_lost", one, other));
    stage_event(world, "feud", one, other);
    assert_false(bears(world, one, "gratitude", other));
    assert_true(bears(world, one, "grudge", other));
    stage_event(world, "feud_mended", one, other);
    assert_false(bears(world, one, "grudge", other));
}

TEST(whoever_gave_the_grounds_for_a_divorce_is_not_the_one_who_is_hurt)
{
    struct world *world = newsless_town("");
    const person_id wronged = nth_adult(world, 0)->id, spendthrift = nth_adult(world, 5)->id;

    /* A person has room for only a few. */
    VEC_FREE(world_person(world, wronged)->motives);
    VEC_FREE(world_person(world, spendthrift)->motives);
    world->cause = stage_event(world, "caddy_bills", wronged, spendthrift);
    stage_event(world, "divorce", wronged, spendthrift);
    assert_true(bears(world, wronged, "hurt", spendthrift));
    assert_false(bears(world, spendthrift, "hurt", wronged));
}

TEST(a_players_apology_says_what_it_was_for)
{
    struct world *world = newsless_town(KITES "[move apologise]\nodds = 100%\n");
    struct person *other = nth_adult(world, 0);

    bonds_meet(world, world_person(world, 1), other);
    stir(world, other->id, "grudge", 1, stage_event(world, "kite_lost", 1, other->id));
    script(world, "try #1 apologise #%d", other->id);
    assert_has(short_story_on(world, last_event(world, "apologised")->id), "'s kite");
}

TEST(a_complaint_says_what_it_was_about)
{
    struct world *world =
        newsless_town("[event kite_cut]\nclause = {who} cut {other.who}'s string\nmatter = the "
                      "kite\n[move have_it_out]\nodds = 100%\n");
    struct person *other = nth_adult(world, 0);

    bonds_meet(world, world_person(world, 1), other);
    stir(world, 1, "grudge", other->id, stage_event(world, "kite_cut", other->id, 1));
    script(world, "try #1 have_it_out #%d", other->id);
    assert_has(short_story_on(world, last_event(world, "had_it_out")->id), " the kite");
}

TEST(a_day_about_a_year_ago_was_last_year)
{
    struct world *world = newsless_town("[event kite_aged]\nclause = {who} made a kite {when}\n");
    struct event *event = chronicle_event(&world->chronicle, stage_event(world, "kite_aged", 1, 0));
    struct text text = {0};

    event->time -= 30 * DAY;
    compose_sentence(world, event, &text);
    assert_has(keep(text_take(&text)), "made a kite last year.");
}

TEST(only_the_subject_of_a_sentence_is_introduced_by_an_old_deed)
{
    struct world *world =
        roomy_town("[event kite_won]\nclause = {who} won\nheadline = Won\nnews = 900\nknown_for = "
                   "who once won\n"
                   "[event kite_up]\nclause = {who} flew\n"
                   "[story kite_up]\nevent = kite_up\nopening = {Who} flew with {other.who}.\n");
    const person_id winner = nth_adult(world, 0)->id;

    stage_event(world, "kite_won", winner, 0);
    go_to_press(world);
    assert_has(short_story_on(world, stage_event(world, "kite_up", winner, 1)), "who once won");
    assert_null(
        strstr(short_story_on(world, stage_event(world, "kite_up", 1, winner)), "who once won"));
}

TEST(a_kinship_is_given_before_a_relative_clause)
{
    struct world *world = roomy_town(
        "[event kite_up]\nclause = {who} flew\n"
        "[story kite_up]\nevent = kite_up\nopening = {Who} flew with {other.who}, who fell.\n");
    struct person *parent = nth_adult(world, 0), *child = nth_adult(world, 7);

    person_ids_add(&parent->children, child->id);
    person_ids_add(&child->parents, parent->id);
    assert_has(short_story_on(world, stage_event(world, "kite_up", parent->id, child->id)),
               keep(text_format(", %s's ", parent->first)));
}

static event_id stage_reprisal(struct world *world, const char *kind, event_id cause, event_id root)
{
    const struct event event = {
        .kind = def(world, "event", kind),
        .cause = cause,
        .root = root,
        .reasons = {.motive = def(world, "motive", "grudge"), .about = nth_adult(world, 0)->id}};

    return world_record_for(world, event, 1, event.reasons.about);
}

TEST(grounds_are_told_twice_and_then_only_named)
{
    struct world *world = roomy_town(
        KITES "[event kite_torn]\nclause = {who} tore {other.who}'s kite\nmatter = the kite\n"
              "[story kite_day]\nevent = kite_day\nheadline = Kites\nopening = {Who} flew.\n");
    const event_id lost = stage_event(world, "kite_torn", nth_adult(world, 0)->id, 1);

    for (int night = 0; night < 3; night++) {
        const event_id reprisal = stage_reprisal(world, "kite_day", lost, 0);

        go_to_press(world);
        assert_has(story_on(world, reprisal)->text,
                   night < 2 ? "'s kite" : "goes back to the kite.");
    }
}

TEST(a_confession_gives_no_cause)
{
    struct world *world = roomy_town(KITES);
    const event_id lost = stage_event(world, "kite_lost", nth_adult(world, 0)->id, 1);

    assert_has(short_story_on(world, stage_reprisal(world, "denounced", lost, 0)), "kite");
    assert_null(
        strstr(short_story_on(world, stage_reprisal(world, "came_clean", lost, 0)), "kite"));
}

TEST(a_complaint_with_two_grounds_is_not_told_as_having_one)
{
    struct world *world = roomy_town(KITES);
    const event_id first = stage_event(world, "broke_the_mower", nth_adult(world, 0)->id, 1),
                   last = stage_event(world, "kite_lost", nth_adult(world, 0)->id, 1);
    const char *text = short_story_on(world, stage_reprisal(world, "had_it_out", last, first));

    assert_has(text, "The last straw");
    assert_null(strstr(text, "the mower"));
}

int wording_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(namesakes_are_told_apart),
        CASE(the_town_leaves_the_household_its_first_names),
        CASE(a_look_back_is_dated_in_weeks),
        CASE(an_anecdote_is_not_told_again_the_same_week),
        CASE(an_old_dealing_is_not_given_as_the_cause_of_a_new_arc),
        CASE(a_story_gives_its_cause_in_its_own_words_however_worn),
        CASE(a_story_of_two_relatives_says_what_they_are_to_each_other),
        CASE(an_obituary_tells_only_what_the_dead_did_themselves),
        CASE(a_lead_does_not_retell_each_chapter_of_one_week),
        CASE(an_entry_in_a_column_does_not_go_into_reasons),
        CASE(a_story_does_not_cite_two_letters_that_read_as_one),
        CASE(a_motive_does_not_come_of_an_earlier_command),
        CASE(a_failed_move_is_told_with_what_was_hoped_for),
        CASE(a_letter_gives_its_motive_though_the_cause_is_private),
        CASE(a_lifes_work_has_a_story_of_its_own_won_or_lost),
        CASE(an_ambition_is_named_when_it_is_achieved),
        CASE(the_loss_of_a_partner_stays_on_file_and_is_in_the_obituary),
        CASE(no_story_has_a_made_up_towns_name_for_a_place),
        CASE(a_span_of_about_a_year_is_not_counted),
        CASE(a_relative_is_placed_by_someone_already_named),
        CASE(what_only_restates_a_chapter_is_not_a_story_however_big),
        CASE(a_feud_that_has_broken_out_afresh_is_not_dated_from_the_old_one),
        CASE(peace_ends_a_grudge_and_a_feud_ends_gratitude),
        CASE(whoever_gave_the_grounds_for_a_divorce_is_not_the_one_who_is_hurt),
        CASE(a_players_apology_says_what_it_was_for),
        CASE(a_complaint_says_what_it_was_about),
        CASE(a_day_about_a_year_ago_was_last_year),
        CASE(only_the_subject_of_a_sentence_is_introduced_by_an_old_deed),
        CASE(a_kinship_is_given_before_a_relative_clause),
        CASE(grounds_are_told_twice_and_then_only_named),
        CASE(a_confession_gives_no_cause),
        CASE(a_complaint_with_two_grounds_is_not_told_as_having_one),
    };

    return cmocka_run_group_tests_name("wording", tests, NULL, NULL);
}
