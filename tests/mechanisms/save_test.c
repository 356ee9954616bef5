#include "support.h"

#include <zlib.h>

#include "game/mods.h"
#include "game/restore.h"
#include "save/save.h"

static const char flat[] = "F=S.Bs\n.1....\nh2..t.\n";
static const char legend[] = "F fridge = counter S stove B piano h chair t toilet s kitchen_sink";

static const char *fault_in(const struct text *bytes)
{
    struct text why = {0};

    assert_null(game_restore(shipped(), bytes, NULL, &why));
    return keep(text_take(&why));
}

static void reseal(struct text *bytes)
{
    uLong crc = crc32_z(0, (const Bytef *)bytes->data, bytes->length - SAVE_CRC_SIZE);

    for (size_t i = 0; i < SAVE_CRC_SIZE; i++)
        bytes->data[bytes->length - SAVE_CRC_SIZE + i] = (char)(crc >> (8 * i));
}

TEST(ten_days_in_forty_pieces_equal_ten_days_in_one)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct world *whole = start_town(shipped(), seed, 300),
                     *pieces = start_town(shipped(), seed, 300);
        struct pcg dice = test_dice(seed, 0);

        script(whole, "wait 10d");
        for (int piece = 1; piece <= 40; piece++) {
            game_advance(pieces, pieces->began + piece * (6 * HOUR) -
                                     (piece < 40 ? pcg_below(&dice, 20000) : 0));
            pieces = reloaded(pieces, shipped());
        }
        assert_int_equal(save_hash(pieces), save_hash(whole));
        script(pieces, "wait 1s");
        assert_int_not_equal(save_hash(pieces), save_hash(whole));
    }
}

TEST(speed_never_changes_a_day)
{
    struct world *slow = start(shipped(), 4), *fast = start(shipped(), 4);

    for (simtime passed = 0; passed < DAY; passed += 3)
        game_advance(slow, slow->now + 3);
    for (simtime passed = 0; passed < DAY; passed += 24)
        game_advance(fast, fast->now + 24);
    assert_int_equal(save_hash(slow), save_hash(fast));
}

TEST(a_meal_is_saved_in_the_middle_and_finished)
{
    struct world *world = stage(shipped(), flat, legend);

    script(world, "hazards 0; set Ann need.hunger -40; do Ann cook_meal; wait 20m");
    world = reloaded(world, shipped());
    assert_int_equal(find(world, "pan")->holder, 1);
    script(world, "wait 40m");
    assert_true(level(world, 1, "hunger") > 90);
}

TEST(an_action_whose_steps_were_edited_is_ended)
{
    struct world *world = stage(shipped(), flat, legend);

    script(world, "do Ann cook_meal; do Bob practise_music; wait 20m");
    world = reloaded(
        world, modded("[action fry]\nstep = stop\n[need thirst]\nname = Thirst\ndecay = 1\n"));
    assert_string_equal(doing(world, 1), "");
    assert_string_equal(doing(world, 2), "practise_music");
    assert_int_equal(find(world, "pan")->holder, 0);
    assert_sound(world);
    script(world, "wait 10m");
    assert_near(level(world, 1, "thirst"), 90, 0.001);
    assert_sound(reloaded(world, shipped()));
}

TEST(a_save_that_needs_a_mod_says_so)
{
    struct text bytes = {0};

    save_write(stage(modded("[object lamp]\nname = lamp\nglyph = i\n"), "1i2\n", "i lamp"), &bytes);
    struct world *world = game_restore(shipped(), &bytes, NULL, NULL);
    struct text changes = {0};

    mods_write_changes(world, &changes);
    assert_has(keep(text_take(&changes)), "is missing, so the game would lose [object lamp]");
    world_free(world);
    text_free(&bytes);
}

TEST(damage_is_noticed_and_named)
{
    struct pcg dice = test_dice(1, 1);
    struct text bytes = {0};

    assert_string_equal(fault_in(&bytes), "is empty");
    save_write(start(shipped(), 1), &bytes);
    for (int i = 0; i < 300; i++) {
        struct text cut = {bytes.data, 1 + (size_t)pcg_below(&dice, (int)bytes.length - 1), 0};
        char *byte =
            &bytes.data[SAVE_HEADER_SIZE + pcg_below(&dice, (int)bytes.length - SAVE_HEADER_SIZE)];
        char was = *byte;

        assert_string_equal(fault_in(&cut), "is cut short");
        *byte = (char)(was ^ 1 << pcg_below(&dice, 8));
        assert_has(fault_in(&bytes), "checksum");
        *byte = was;
    }
    bytes.data[SAVE_MAGIC_SIZE]++;
    assert_has(fault_in(&bytes), "checksum");
    reseal(&bytes);
    assert_has(fault_in(&bytes), "newer version");
    bytes.data[0] = 'x';
    assert_has(fault_in(&bytes), "not a Porchlight save");
    text_free(&bytes);
}

TEST(a_number_that_never_ends_is_refused)
{
    struct text bytes = {0};

    save_write(start(shipped(), 1), &bytes);
    memset(bytes.data + SAVE_HEADER_SIZE, 0xff, bytes.length - SAVE_HEADER_SIZE);
    reseal(&bytes);
    assert_has(fault_in(&bytes), "it has a wrong ending");
    bytes.data[bytes.length - SAVE_CRC_SIZE - 1] = 0;
    reseal(&bytes);
    assert_has(fault_in(&bytes), "it has a wrong number");
    text_free(&bytes);
}

TEST(wrong_contents_under_a_right_checksum_are_refused_or_harmless)
{
    struct world *world = start(shipped(), 1);
    struct pcg dice = test_dice(2, 2);
    struct text bytes = {0};
    int refused = 0;

    script(world, "wait 27h");
    /* A sentence may say anything, so flips there would be wasted. */
    EACH (struct event, event, world->chronicle.events) {
        free(event->text);
        event->text = NULL;
    }
    EACH (struct message, message, world->player->messages)
        message->text[1] = '\0';
    save_write(world, &bytes);
    for (int i = 0; i < 1500; i++) {
        char *byte =
            &bytes.data[SAVE_HEADER_SIZE +
                        pcg_below(&dice, (int)bytes.length - SAVE_HEADER_SIZE - SAVE_CRC_SIZE)];
        char was = *byte;

        *byte = (char)(was ^ 1 << pcg_below(&dice, 8));
        reseal(&bytes);
        struct world *loaded = game_restore(shipped(), &bytes, NULL, NULL);

        refused += !loaded;
        if (loaded)
            game_advance(loaded, loaded->now + 2 * HOUR);
        world_free(loaded);
        *byte = was;
    }
    assert_true(refused > 750);
    text_free(&bytes);
}

TEST(a_name_that_would_upset_a_screen_is_made_harmless_on_opening)
{
    struct world *world = start(shipped(), 1);

    free(world_person(world, 1)->first);
    world_person(world, 1)->first = mem_strdup("J\xef\xbf\xbfo");
    assert_string_equal(world_person(reloaded(world, shipped()), 1)->first, "J?o");
}

/* As when a third player joins a shared town. A pointer into the old shell is for ASan to find. */
TEST(a_world_that_is_replaced_where_it_stands_plays_on_like_any_other)
{
    struct world *world = start(shipped(), 5), *twin = reloaded(world, shipped());
    struct text bytes = {0};

    save_write(world, &bytes);
    world_replace(world, game_restore(shipped(), &bytes, NULL, NULL));
    text_free(&bytes);
    script(world, "wait 2d");
    script(twin, "wait 2d");
    assert_int_equal(save_hash(world), save_hash(twin));
}

int save_tests(void)
{
    const struct CMUnitTest save[] = {
        CASE(ten_days_in_forty_pieces_equal_ten_days_in_one),
        CASE(speed_never_changes_a_day),
        CASE(a_meal_is_saved_in_the_middle_and_finished),
        CASE(an_action_whose_steps_were_edited_is_ended),
        CASE(a_save_that_needs_a_mod_says_so),
        CASE(damage_is_noticed_and_named),
        CASE(a_number_that_never_ends_is_refused),
        CASE(wrong_contents_under_a_right_checksum_are_refused_or_harmless),
        CASE(a_name_that_would_upset_a_screen_is_made_harmless_on_opening),
        CASE(a_world_that_is_replaced_where_it_stands_plays_on_like_any_other),
    };

    return cmocka_run_group_tests(save, NULL, NULL);
}
