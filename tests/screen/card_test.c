/* Which open matters the card shows, in what order and at what length. */
#include "household/projects.h"
#include "motive/impulses.h"
#include "motive/secrets.h"
#include "person/bonds.h"
#include "support.h"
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

int card_tests(void)
{
    const struct CMUnitTest card[] = {
        CASE(a_crowded_card_cuts_matters_short_rather_than_hide_one),
        CASE(an_aim_waits_on_the_card_for_what_is_pressing),
        CASE(a_trouble_keeps_its_name_once_its_story_has_been_told),
        CASE(an_old_secret_is_news_on_the_day_that_it_is_dug_up),
    };

    return cmocka_run_group_tests(card, NULL, NULL);
}
