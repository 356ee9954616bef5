/* Building, buying and undoing. */
#include "program.h"

#include "command/command.h"
#include "household/household_file.h"
#include "lot/edit.h"
#include "lot/edit_plan.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "lot/path.h"
#include "lot/rooms.h"
#include "world/ledger.h"

static struct world *field(void)
{
    struct world *world =
        start_as(shipped(),
                 (struct game_plan){1, 30, .start = tuning_find(shipped(), "start", "penniless")});

    set_funds(world, 10000);
    return world;
}

static const char *room_at(const struct world *world, int x, int y)
{
    int room = lot_room(&world->scene->lot, (struct point){x, y});

    return room ? world->scene->lot.rooms.items[room - 1]->sym.id : "";
}

TEST(a_room_is_drawn_with_a_door_named_by_its_contents_and_lost_with_a_wall)
{
    struct world *world = field();

    script(world, "build room 10 8 2 2");
    assert_int_equal(world_household(world)->funds, 10000 - 27 * 15 - 60 - 35 * 11);
    assert_string_equal(room_at(world, 5, 5), "room");
    script(world, "buy single_bed 3 3 turned");
    assert_true(object_covers(find(world, "single_bed"), (struct point){3, 4}));
    assert_string_equal(room_at(world, 5, 5), "bedroom");
    script(world, "build fence 20 2 26 8");
    assert_string_equal(room_at(world, 23, 5), "");
    script(world, "demolish 6 2");
    assert_string_equal(room_at(world, 5, 5), "");
}

TEST(a_refused_change_says_why)
{
    struct world *world = field();

    script(world, "build room 2 2 10 8; buy fridge 3 3");
    assert_has(refusal(world, "buy stove 3 3"), "the fridge is in the way");
    assert_has(refusal(world, "buy stove 2 4"), "the wall is in the way");
    assert_has(refusal(world, "buy stove 2 15"), "belongs to the town");
    assert_has(refusal(world, "build wall 3 3"), "the fridge is in the way");
    assert_has(refusal(world, "build room 40 2 60 6"), "off the edge");
    assert_has(refusal(world, "buy flame 5 5"), "not for sale");
    assert_has(refusal(world, "build door 20 5"), "change nothing");
    assert_has(refusal(world, "redo"), "nothing to redo");
    world_body(world, 1)->at = (struct point){30, 5};
    assert_has(refusal(world, "build wall 29 4 31 6"), "would shut");
    set_funds(world, 10);
    assert_has(refusal(world, "buy stove 5 5"), "it costs $400");
}

TEST(an_object_loses_a_fifth_after_its_first_day_and_half_when_broken)
{
    struct world *world = field();

    script(world, "hazards 0; buy television 5 5");
    struct object *television = find(world, "television");
    assert_int_equal(edit_resale(world, television), 500);
    assert_in_range(real(object_state(television, def(world, "state", "condition"))), 90, 100);
    world->now += DAY;
    assert_int_equal(edit_resale(world, television), 400);
    objects_set_state(television, def(world, "state", "fault"), FIXED_ONE);
    assert_int_equal(edit_resale(world, television), 200);
}

static const char *random_edit(const struct world *world, struct pcg *dice)
{
    static const char *const grounds[] = {"room",  "wall",    "door",     "window",
                                          "fence", "parquet", "wallpaper"};
    const struct object *object =
        world->scene->lot.objects.items[pcg_below(dice, world->scene->lot.objects.count)];
    int x = pcg_below(dice, 50), y = pcg_below(dice, 14), across = pcg_below(dice, 7),
        down = pcg_below(dice, 5), pick = pcg_below(dice, 1000);

    switch (pcg_below(dice, 9)) {
    case 0:
        return keep(text_format(
            "buy %s %d %d",
            world->tuning->objects.items[pick % world->tuning->objects.count].sym.id, x, y));
    case 1:
        return keep(text_format("move #%d %d %d", object->id, x, y));
    case 2:
        return keep(text_format("%s #%d", pick % 3 ? "turn" : "sell", object->id));
    case 3:
        return keep(text_format("demolish %d %d", x, y));
    case 4:
        return "undo";
    case 5:
        return pick % 2 ? "undo" : "redo";
    default:
        return keep(text_format("build %s %d %d %d %d", grounds[pick % COUNT_OF(grounds)], x, y,
                                x + across, y + down));
    }
}

static int spent_on_living(const struct world *world)
{
    int dollars = 0;

    EACH (const struct ledger_line, line, world_household(world)->ledger)
        dollars += strcmp(line->cause, "Furniture") != 0 && strcmp(line->cause, "Building") != 0
                       ? line->dollars
                       : 0;
    return dollars;
}

TEST(random_building_while_people_act_leaves_nobody_stuck_and_the_money_exact)
{
    for (uint64_t seed = 1; seed <= (uint64_t)sized(20, 300); seed++) {
        struct world *world = start(shipped(), seed);
        struct pcg dice = test_dice(seed, 7);
        int value = house_value(world_home_lot(world)), made = 0;
        set_funds(world, 50000);
        script(world, "hazards 0");
        for (int i = 0; i < 200; i++) {
            made += command_run(world, world->player, random_edit(world, &dice), false, NULL);
            script(world, "wait 3m");
            assert_sound(world);
            EACH_PTR (const struct body, body, world->scene->bodies) {
                struct search search =
                    search_from_body(&world->scene->lot, body, world_body_at(world, body));
                assert_int_not_equal(search_to(&search, world->scene->lot.gate).tiles, UNREACHABLE);
                search_end(&search);
            }
            /* On the first day everything sells for what it cost, unless it has broken. */
            int owed = 0;
            EACH (const struct edit, edit, world->scene->lot.undo)
                owed += edit->dollars;
            assert_int_equal(world_household(world)->funds + owed, 50000 + spent_on_living(world));
        }
        assert_true(made > 30);
        while (command_run(world, world->player, "undo", false, NULL))
            continue;
        assert_true(world->scene->lot.undo.count > 0 ||
                    house_value(world_home_lot(world)) == value);
        finish(world);
    }
}

TEST(moving_house_sells_the_old_and_pays_for_the_new)
{
    struct world *world = start(shipped(), 1);
    home_id old = world->player->home, home = 1;
    int wealth = world_household(world)->funds + house_value(world_home_lot(world));

    while (town_home(&world->town, home)->household)
        home++;
    script(world, "relocate #%d bare", home);
    assert_int_equal(world_household(world)->funds, wealth);
    assert_int_equal(world->scene->lot.rooms.count, 0);
    ledger_post(world, 5000, NULL);
    script(world, "wait 1h");
    wealth = world_household(world)->funds;
    script(world, "relocate #%d", old);
    assert_int_equal(world_household(world)->funds + house_value(world_home_lot(world)), wealth);
    script(world, "wait 1d");
    assert_sound(reloaded(world, shipped()));
}

TEST(decoration_light_and_mess_change_a_rooms_mood)
{
    struct world *world = field();

    script(world, "build room 2 2 10 8");
    assert_int_equal(rooms_ambience(world, 1), 0);
    script(world, "build parquet 2 2 10 8; buy house_plant 3 3; build window 5 2");
    assert_int_equal(rooms_ambience(world, 1), FIXED(5));
    assert_int_equal(rooms_light(world, 1), FIXED(2));
    for (int x = 3; x < 10; x++)
        script(world, "place dirty_plate %d 5", x);
    world_body(world, 1)->at = (struct point){6, 6};
    script(world, "freewill off; wait 1h");
    assert_true(has_buff(world, 1, "squalid_room"));
}

static const char *exported(const struct world *world, household_id id)
{
    struct text file = {0};

    household_file_write(world, id, &file);
    return keep(text_take(&file));
}

static struct world *start_from(const char *path)
{
    struct draft draft;
    struct diag diag = {0};

    if (!household_file_read(shipped(), path, &draft, &diag))
        fail_msg("%s in:\n%s", diag.lines.items[0], read_file(path));
    struct world *world = start_as(shipped(), (struct game_plan){1, 20, .draft = &draft});

    draft_free(&draft);
    return world;
}

/* What the file left out may have been drawn since. All that it said must still be so. */
static void assert_loads_the_same(const char *file)
{
    struct world *world = start_from(write_file("h.ini", file));
    const char *at = exported(world, world->player->household);

    for (const char *line = file, *end; (end = strchr(line + 1, '\n')) != NULL; line = end) {
        const char *wanted = keep(mem_strndup(line, (size_t)(end - line)));

        assert_has(at, wanted);
        at = strstr(at, wanted) + strlen(wanted);
    }
    finish(world);
}

TEST(whatever_is_built_and_whatever_people_are_called_the_export_loads_the_same)
{
    static const char *const names[] = {"Jo ; Ann", "\"Bo\"",         "Al #2",  "A \"B\" C",
                                        ";",        "\u201cDi\u201d", "x = [y]"};

    for (uint64_t seed = 1; seed <= (uint64_t)sized(14, 200); seed++) {
        struct world *world = start(shipped(), seed);
        struct pcg dice = test_dice(seed, 3);

        script(world, "effect #1 earn 5000000");
        assert_true(command_run(world, world->player,
                                keep(text_format("name #1 %s", names[seed % COUNT_OF(names)])),
                                false, NULL));
        for (int i = 0; i < 150; i++) {
            const struct object *moved =
                world->scene->lot.objects.items[pcg_below(&dice, world->scene->lot.objects.count)];
            const struct object *onto =
                world->scene->lot.objects.items[pcg_below(&dice, world->scene->lot.objects.count)];

            command_run(world, world->player,
                        keep(text_format("move #%d %d %d", moved->id, onto->at.x, onto->at.y)),
                        false, NULL);
            command_run(world, world->player, random_edit(world, &dice), false, NULL);
        }
        script(world, "wait 1h");
        assert_loads_the_same(exported(world, world->player->household));
        finish(world);
    }
}

TEST(every_household_of_an_old_town_can_be_exported_and_played)
{
    struct world *world = town_alone(shipped(), 1, sized(200, 2000));

    script(world, "wait 150d");
    EACH (const struct home, home, world->town.homes)
        if (home->household && town_household(&world->town, home->household)->members.count > 0)
            assert_loads_the_same(exported(world, home->household));
}

TEST(the_first_releases_export_of_a_chair_on_a_rug_loads)
{
    const struct world *world = start_from(SOURCE_FOLDER "/tests/fixtures/release1/rug.ini");

    assert_true(object_covers(find(world, "rag_rug"), (struct point){46, 6}));
    assert_string_equal(objects_at(&world->scene->lot, (struct point){46, 6})->def->sym.id,
                        "chair");
}

TEST(the_graves_move_house_with_the_family)
{
    struct world *world = start(shipped(), 1);
    home_id home = 1;
    int graves = 0;

    while (town_home(&world->town, home)->household)
        home++;
    script(world, "effect #2 die hunger; relocate #%d bare", home);
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        graves += object->owner == 2;
    assert_int_equal(graves, 1);
    assert_sound(world);
}

TEST(a_plan_says_what_it_would_put_out_of_reach)
{
    struct world *world =
        stage(shipped(), "#######\n#F#.#.#\n#.###.#\n#.1.2.#\n###+###\n,,,,,,,\n", "F fridge");
    const struct object_def *stove = def(world, "object", "stove");
    const struct {
        struct point at;
        const struct object_def *lost;
    } cases[] = {{{3, 1}, stove}, {{1, 2}, def(world, "object", "fridge")}, {{5, 1}, NULL}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct edit edit = edit_plan_buy(world, stove, cases[i].at, false);

        assert_ptr_equal(edit_puts_out_of_reach(world, &edit), cases[i].lost);
        edit_free(&edit);
    }
}

int building_tests(void)
{
    const struct CMUnitTest building[] = {
        CASE(a_room_is_drawn_with_a_door_named_by_its_contents_and_lost_with_a_wall),
        CASE(a_refused_change_says_why),
        CASE(an_object_loses_a_fifth_after_its_first_day_and_half_when_broken),
        CASE(random_building_while_people_act_leaves_nobody_stuck_and_the_money_exact),
        CASE(moving_house_sells_the_old_and_pays_for_the_new),
        CASE(decoration_light_and_mess_change_a_rooms_mood),
        CASE(whatever_is_built_and_whatever_people_are_called_the_export_loads_the_same),
        CASE(every_household_of_an_old_town_can_be_exported_and_played),
        CASE(the_first_releases_export_of_a_chair_on_a_rug_loads),
        CASE(the_graves_move_house_with_the_family),
        CASE(a_plan_says_what_it_would_put_out_of_reach),
    };

    return cmocka_run_group_tests(building, NULL, NULL);
}
