#include "shared_town.h"

#include "person/age.h"
#include "person/bonds.h"
#include "town/people.h"
#include "view/makers.h"
#include "view/screens.h"

struct outcome as(const char *player, const char *arguments, const char *input)
{
    return run_program(input, keep(text_format("--player %s %s", player, arguments)));
}

const char *read_as(const char *player, const char *arguments)
{
    return output_of(keep(text_format("--player %s %s", player, arguments)));
}

struct outcome order(const char *player, const char *lines)
{
    return as(player, "--wizard run town --script -", lines);
}

void must(const char *player, const char *lines)
{
    assert_string_equal(order(player, lines).err, "");
}

const char *name_of(int seat)
{
    return keep(text_format("p%d", seat));
}

void found(int players)
{
    read_as("p0", "new town --shared --seed 4 --population 80 --hazards 0 --difficulty gentle");
    for (int seat = 1; seat < players; seat++)
        read_as(name_of(seat), "join town");
}

void keep_in(int seat)
{
    must(name_of(seat), "freewill off\n");
}

const struct player *seat_of(const struct world *world, int seat)
{
    return world->players.items[seat];
}

person_id head_of(const struct world *world, int seat)
{
    return world_members_of(world, seat_of(world, seat))->items[0];
}

int funds_of(const struct world *world, int seat)
{
    return town_household(&world->town, seat_of(world, seat)->household)->funds;
}

int latest_edition(void)
{
    return chronicle_latest(&open_save("town")->chronicle);
}

int count_in(const char *text, const char *word)
{
    int count = 0;

    for (; (text = strstr(text, word)) != NULL; text++)
        count++;
    return count;
}

int last_plan(void)
{
    return open_save("town")->town.intrigue.last_plan;
}

/* A grown townsperson, whom the first player's head is now a friend of. */
struct person *befriend(struct world *world)
{
    struct person *head = world_person(world, head_of(world, 0));

    EACH_PTR (struct person, person, world->town.residents) {
        if (people_can_be_cast(world, person) && age_stage(world, person)->grown &&
            !bond_between(&world->town, head->id, person->id)) {
            bonds_preset(world, bonds_meet(world, head, person), TRACK_FRIENDSHIP, FIXED(30));
            return person;
        }
    }
    fail();
    return NULL;
}

void all_say_goodnight(int players)
{
    for (int seat = 0; seat < players; seat++)
        must(name_of(seat), "goodnight\n");
}

/* Gives its number. */
business_id open_a_shop(int seat)
{
    const person_id head = head_of(open_save("town"), seat);

    must(name_of(seat), keep(text_format("effect #%d earn 50000\nfound #%d cafe\n", head, head)));
    return open_save("town")->town.economy.businesses.count;
}

const char *text_of(struct world *world, person_id reader, struct view_link link)
{
    struct keymap keys;
    struct text text = {0};

    world_focus_on(world, reader);
    screens_bind(&keys, true);
    struct view view = view_make(&(struct viewer){world, &keys, "", reader, .width = 78}, link);

    view_write_text(&view, &text);
    view_free(&view);
    return keep(text_take(&text));
}

const char *matters_of(struct world *world, int seat)
{
    struct text text = {0};

    world_focus_player(world, world->players.items[seat]);
    matter_vec matters = matters_list(world);

    EACH (const struct matter, matter, matters)
        text_addf(&text, "%s\n", matter->text);
    matters_free(&matters);
    return keep(text_take(&text));
}
