/* Building and buying, on a real pty. */
#include "program.h"

/* A wizard's game on a lot of 70 by 20 that is all lawn. */
static struct tty on_a_big_lawn(void)
{
    struct text file = {0};

    text_add(&file, "[person ann]\nname = Ann\nstage = adult\n[house big]\ngate = 1\n"
                    "legend = 0 lawn\n");
    for (int row = 0; row < 20; row++)
        text_addf(&file, "row = %070d\n", 0);
    output_of(keep(text_format("new a --seed 4 --population 40 --household %s",
                               write_file("big.ini", keep(text_take(&file))))));
    return tty_resume("--wizard");
}

TEST(the_cursor_comes_back_onto_a_smaller_lot)
{
    struct tty tty = on_a_big_lawn();

    tty_type(&tty, "LLLLLLLLLLLLLLLJJJJJ");
    tty_expect(&tty, " 69 19 ");
    tty_type(&tty, ":go park\r");
    tty_expect_gone(&tty, " 69 19 ");
    tty_quit(&tty);
    assert_true(open_save("a")->scene->lot.width < 70);
}

TEST(a_bed_that_has_lost_a_place_is_pointed_out)
{
    struct tty tty = on_a_big_lawn();

    tty_type(&tty, ":effect #1 earn 5000\r:buy double_bed 9 9\rb");
    tty_expect(&tty, "BB");
    tty_expect(&tty, "Esc back to life");
    assert_null(strstr(tty_screen(&tty), "can get to the"));
    tty_back_out(&tty);
    tty_type(&tty, ":buy double_bed 0 0\rb");
    tty_expect(&tty, "Only 1 can get to the double bed.");
    tty_back_out(&tty);
    tty_quit(&tty);
}

/* With the cursor in it, on a big lawn. */
static struct tty in_a_bare_room(void)
{
    struct tty tty = on_a_big_lawn();

    tty_type(&tty, ":effect #1 earn 5000\r:build room 3 3 8 8\rb");
    tty_expect(&tty, "Esc back to life");
    tty_type(&tty, "HHHHHHHHHHHHHHKKKKLJ");
    tty_expect(&tty, "charm 0, bare");
    return tty;
}

TEST(a_room_is_priced_and_then_painted_by_one_key)
{
    struct tty tty = in_a_bare_room();

    tty_type(&tty, "fduck\r");
    tty_expect(&tty, "$3 a tile, and $");
    tty_type(&tty, "\r");
    tty_expect(&tty, " spent.");
    tty_type(&tty, "q");
    tty_expect(&tty, "Esc back to life");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(build_mode_says_what_a_change_did_for_the_room_and_the_project)
{
    struct tty tty = in_a_bare_room();

    tty_type(&tty, "foak\r\r");
    tty_expect(&tty, "Charm 0 to 5: the room is now plain.");
    tty_type(&tty, "q");
    tty_expect(&tty, "Esc back to life");
    tty_back_out(&tty);
    tty_type(&tty, ":project kitchen_garden\rb");
    tty_expect(&tty, "Dig two new vegetable patches");
    tty_type(&tty, "LLoapple tree\r\r");
    tty_expect(&tty, "That is 1 of the project's 2 steps.");
    tty_type(&tty, "Lovegetable patch\r\rLovegetable patch\r\r");
    tty_expect(&tty, "That finishes the project.");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(building_from_a_project_starts_in_its_room)
{
    struct tty tty = in_a_bare_room();

    tty_type(&tty, "oeasel\r\rLLL");
    tty_expect_gone(&tty, "This room:");
    tty_back_out(&tty);
    tty_type(&tty, ":project studio\rR");
    tty_expect(&tty, "The project");
    tty_type(&tty, "b");
    tty_expect(&tty, "This studio:");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(a_matter_that_names_a_thing_opens_building_with_it_in_hand)
{
    struct tty tty = in_a_bare_room();

    tty_back_out(&tty);
    tty_type(&tty, ":effect #1 buff watched\rO");
    tty_expect(&tty, "looking the house over");
    tty_type(&tty, "a");
    tty_expect(&tty, "In hand: burglar alarm");
    tty_type(&tty, "\r");
    tty_expect(&tty, "$250 spent");
    tty_back_out(&tty);
    tty_quit(&tty);
}

TEST(paint_stays_in_hand_and_building_resumes_where_it_left_off)
{
    struct tty tty = in_a_bare_room();

    tty_type(&tty, "fduck\r\r");
    tty_expect(&tty, "Charm 0 to");
    tty_expect(&tty, "In hand:");
    tty_type(&tty, "q");
    tty_expect(&tty, "Esc back to life");
    tty_back_out(&tty);
    tty_type(&tty, "b");
    tty_expect(&tty, "This room:");
    tty_back_out(&tty);
    tty_quit(&tty);
}

int build_mode_tests(void)
{
    const struct CMUnitTest build_mode[] = {
        CASE(the_cursor_comes_back_onto_a_smaller_lot),
        CASE(a_bed_that_has_lost_a_place_is_pointed_out),
        CASE(a_room_is_priced_and_then_painted_by_one_key),
        CASE(build_mode_says_what_a_change_did_for_the_room_and_the_project),
        CASE(building_from_a_project_starts_in_its_room),
        CASE(a_matter_that_names_a_thing_opens_building_with_it_in_hand),
        CASE(paint_stays_in_hand_and_building_resumes_where_it_left_off),
    };

    return cmocka_run_group_tests(build_mode, NULL, NULL);
}
