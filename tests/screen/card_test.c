/* What the card shows, in what order and at what length. */
#include "game/days.h"
#include "household/projects.h"
#include "money/deeds.h"
#include "motive/impulses.h"
#include "motive/secrets.h"
#include "pages.h"
#include "person/bonds.h"
#include "program.h"
#include "support.h"
#include "town/life.h"
#include "view/makers.h"
#include "view/screens.h"

static const char *card_of(struct world *world, int rows)
{
    struct keymap keys;
    struct text text = {0};

    screens_bind(&keys, true);
    struct view view =
        view_make(&(struct viewer){world, &keys, "", 1, .width = 78, .rows = rows, .keyed = true},
                  (struct view_link){card_page, 0});

    struct view page_alone = view;

    page_alone.items.count = 0;
    view_write_text(&page_alone, &text);
    view_free(&view);
    return keep(text_take(&text));
}

/* With so many pressing matters, each of which takes three rows in full and one cut short. */
static struct world *beset(int matters)
{
    struct text mod = {0};

    text_add(&mod, NO_LOSSES NO_PLOTS "witnessed = 0\n");
    for (int i = 0; i < matters; i++)
        text_addf(&mod,
                  "[matter leak_%d]\nwhen = grown\npressing = grown\ntext = Leak %d is dripping. "
                  "It has been doing so for longer than anyone can remember, and the bucket that "
                  "is under it is nearly full again, although it was emptied only this morning\n",
                  i, i);
    struct world *world = start(modded(keep(text_take(&mod))), 3);

    hush(world);

    return world;
}

TEST(a_crowded_card_cuts_matters_short_rather_than_hide_one)
{
    enum { LEAKS = 7 };
    struct world *world = beset(LEAKS);
    const char *card = card_of(world, 24);

    for (int i = 0; i < LEAKS; i++)
        assert_has(card, keep(text_format("Leak %d is dripping.", i)));
    assert_has(card, "Leak 0 is dripping. It has");
    assert_null(strstr(card, "Leak 6 is dripping. It has"));
    assert_has(card_of(world, 60), "Leak 6 is dripping. It has");
}

TEST(an_aim_waits_on_the_card_for_what_is_pressing)
{
    struct world *world = beset(1);

    script(world, "wait 4d");
    assert_true(projects_force(world, def(world, "project", "aim_the_town_clock")));
    const char *card = card_of(world, 60);

    assert_has(card, "Leak 0");
    assert_has(strstr(card, "Leak 0"), "town clock");
}

TEST(a_trouble_keeps_its_name_once_its_story_has_been_told)
{
    struct world *world = beset(0);

    set_funds(world, 5000);
    bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "project the_petition");
    struct project *trouble = projects_in_hand(world, PROJECT_TROUBLE);

    assert_has(card_of(world, 60), "is getting up a petition");
    trouble->since -= 2;
    assert_has(card_of(world, 60),
               keep(text_format("%s's petition.", world_person(world, trouble->other)->first)));
}

TEST(an_old_secret_is_news_on_the_day_that_it_is_dug_up)
{
    struct world *world = beset(0);
    const person_id cheat = stranger(world)->id;

    bonds_meet(world, world_person(world, 1), world_person(world, cheat));
    script(world, "effect #1,#%d other.stray petty_frauds", cheat);
    impulses_run(world);
    struct secret *secret = secrets_unheard(world, 1, cheat);

    assert_non_null(secret);
    secret->day -= 10;
    script(world, "effect #1,#%d uncover", cheat);
    assert_has(card_of(world, 60), "Your news   It has been checked");
    assert_has(card_of(world, 60), "A secret: ");
}

TEST(the_card_tells_a_projects_story_for_two_days_and_then_only_its_step)
{
    struct world *world =
        start(modded(NO_PLOTS "[project a_tale]\nsort = trouble\nweight = 1\ndays = 9\n"
                              "text = Long ago.\nrequire = day < 0 else \"Dig\"\n"),
              3);

    assert_true(projects_force(world, def(world, "project", "a_tale")));
    projects_in_hand(world, PROJECT_TROUBLE)->since--;
    assert_has(page_text(world, card_page), "Long ago.");
    projects_in_hand(world, PROJECT_TROUBLE)->since--;
    assert_null(strstr(page_text(world, card_page), "Long ago."));
    assert_has(page_text(world, card_page), "Dig.");
}

TEST(a_death_is_on_the_card_and_what_waited_for_the_dead_is_not)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "wait 1h");
    world_say(world, TONE_NEWS, "%0500d", 0);
    world_weigh_last(world, WEIGHT_DEALT);
    world_say(world, TONE_NEWS, "%s can deny it.", world_person(world, 1)->first);
    world_weigh_last(world, WEIGHT_DEALT);
    script(world, "effect #1 die old_age; wait 1h");
    assert_has(page_text(world, card_page), "has died.");
    assert_null(strstr(page_text(world, card_page), "can deny it"));
}

TEST(a_parents_engagement_heads_the_card)
{
    struct world *world = start_as(shipped(), (struct game_plan){5, 30, .calm = 100});
    const person_id parent = stranger(world)->id;

    script(world, "wait 1m");
    world_record_for(world, (struct event){.kind = def(world, "event", "engaged")}, parent, 0);
    assert_null(strstr(page_text(world, card_page), "Your news"));
    VEC_PUSH(world_person(world, 1)->parents, parent);
    assert_has(page_text(world, card_page), "Your news");
}

TEST(great_news_heads_the_card_however_much_has_been_said_since)
{
    struct world *world = start_as(shipped(), (struct game_plan){5, 30, .calm = 100});
    struct keymap keys;
    struct text text = {0};

    script(world, "effect #1 announce \"Twins.\", big_news");
    for (int i = 0; i < 9; i++) {
        world_say(world, TONE_NEWS, "A knee has clicked %d times.", i);
        world_weigh_last(world, WEIGHT_LASTING);
    }
    struct view view = made(world, card_page, &keys);

    view_write_text(&view, &text);
    view_free(&view);
    assert_has(keep(text_take(&text)), "Your news   Twins.");
}

TEST(a_landlords_death_heads_the_card)
{
    struct world *world = quiet_town();
    const person_id landlord = stranger(world)->id;

    deeds_convey(world, world->player->home, landlord);
    script(world, "wait 1m");
    life_end(world, &world->scene->dice, world_person(world, landlord),
             def(world, "fate", "old_age"));
    script(world, "wait 1m");
    assert_has(messages(world), ", who has died, to ");
    assert_has(page_text(world, card_page), "Your news");
}

TEST(a_warning_that_comes_twice_is_on_the_card_once)
{
    struct world *world = quiet_town();

    for (int i = 0; i < 2; i++) {
        world_say(world, TONE_NEWS, "Gnomes are missing.");
        world_weigh_last(world, WEIGHT_DEALT);
    }
    const char *first = strstr(page_text(world, card_page), "Gnomes");

    assert_non_null(first);
    assert_null(strstr(first + 1, "Gnomes"));
}

TEST(the_card_counts_money_and_news_from_the_last_sitting)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 30, .calm = 100});

    world->real_days.length = 60;
    script(world, "effect #1 earn 900, announce \"The osteopath has been.\"");
    const int left_with = world_household(world)->funds;

    assert_has(page_text(world, card_page), "osteopath");
    days_live(world, (struct lapse){1, 0});
    set_funds(world, left_with + 133);
    world = reloaded(world, world->tuning);
    assert_has(page_text(world, card_page), "(+$1,033)");
    assert_null(strstr(page_text(world, card_page), "osteopath"));
}

TEST(the_card_suggests_nothing_that_cannot_be_paid_for)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 200, .calm = 100});

    script(world, "job #1 civic; job #2 civic");
    set_funds(world, 1900);
    matter_vec matters = matters_list(world);
    int aims = 0;

    EACH (const struct matter, matter, matters) {
        aims += matter->next;
        assert_false(matter->next && strstr(matter->text, "shop"));
    }
    matters_free(&matters);
    assert_int_equal(aims, 1);
    struct keymap keys;
    struct view view = made(world, found_menu, &keys);

    assert_true(world->tuning->trades.items[view.items.items[0].link.subject].fitting <= 1900);
    view_free(&view);
}

TEST(how_a_trouble_came_out_heads_the_card)
{
    struct world *world = beset(0);

    set_funds(world, 5000);
    script(world, "project the_wrong_person");
    projects_in_hand(world, PROJECT_TROUBLE)->until = clock_day(world->now);
    script(world, "wait 24h");
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    const char *card = card_of(world, 24), *result = strstr(card, "outside the town hall");

    assert_true(result && result < strstr(card, "The paper"));
}

int card_tests(void)
{
    const struct CMUnitTest card[] = {
        CASE(a_crowded_card_cuts_matters_short_rather_than_hide_one),
        CASE(an_aim_waits_on_the_card_for_what_is_pressing),
        CASE(a_trouble_keeps_its_name_once_its_story_has_been_told),
        CASE(an_old_secret_is_news_on_the_day_that_it_is_dug_up),
        CASE(the_card_tells_a_projects_story_for_two_days_and_then_only_its_step),
        CASE(a_death_is_on_the_card_and_what_waited_for_the_dead_is_not),
        CASE(a_parents_engagement_heads_the_card),
        CASE(great_news_heads_the_card_however_much_has_been_said_since),
        CASE(a_landlords_death_heads_the_card),
        CASE(a_warning_that_comes_twice_is_on_the_card_once),
        CASE(the_card_counts_money_and_news_from_the_last_sitting),
        CASE(the_card_suggests_nothing_that_cannot_be_paid_for),
        CASE(how_a_trouble_came_out_heads_the_card),
    };

    return cmocka_run_group_tests(card, NULL, NULL);
}
