#include "household/estate.h"

#include "household/dynasty.h"
#include "household/household.h"
#include "household/rent.h"
#include "household/scenes.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "lot/storage.h"
#include "money/bailiff.h"
#include "money/deeds.h"
#include "person/traits.h"
#include "social/visit.h"
#include "town/homes.h"
#include "town/routine.h"
#include "world/ledger.h"

struct world *estate_model(const struct world *world, home_id home)
{
    struct world *model = world_new_empty(world->tuning, world->seed);
    const struct lot *known = world_known_lot(world, home);

    if (known)
        storage_copy(model, known);
    else
        storage_take_out(model, home);
    return model;
}

static bool owns_home(const struct world *world)
{
    return deeds_held_by(world, world->player->household, world->player->home);
}

int estate_value(const struct world *world, home_id home, bool bare)
{
    struct world *model = bare ? NULL : estate_model(world, home);
    int value = model ? house_value(&model->scene->lot) : 0;

    world_free(model);
    return value;
}

/* Those who rent go on renting, furnished, unless the new home is their own. */
static bool would_rent(const struct world *world, home_id home)
{
    return !owns_home(world) && !deeds_held_by(world, world->player->household, home) &&
           (world_household(world)->tenancy.fixtures > 0 ||
            world_household(world)->tenancy.roofless);
}

static int rent_if_moved(struct world *world, bool bare)
{
    struct tenancy *tenancy = &world_household(world)->tenancy, was = *tenancy;

    tenancy->fixtures = !bare;
    tenancy->cheap = false;
    int rent = rent_weekly(world);

    *tenancy = was;
    return rent;
}

/* Half a week's rent, for a household that has been turned out, until the council vouches for it.
 */
static int advance_on(struct world *world, home_id home, bool bare)
{
    const struct tenancy *tenancy = &world_household(world)->tenancy;
    const struct event *eviction = chronicle_event(&world->chronicle, tenancy->cause);

    if (!tenancy->roofless || !would_rent(world, home) ||
        (eviction && world->now - eviction->time >= world->tuning->stakes.relief_days * DAY))
        return 0;
    return rent_if_moved(world, bare) / 2;
}

int estate_price(struct world *world, home_id home, bool bare)
{
    return (would_rent(world, home) ? advance_on(world, home, bare)
                                    : estate_value(world, home, bare)) -
           bailiff_equity(world, world->player->household);
}

void estate_write_price(struct world *world, home_id home, bool bare, struct text *out)
{
    int price = estate_price(world, home, bare);

    text_addf(out, "%s, you %s ", would_rent(world, home) ? "to rent it" : "after the sale",
              price > 0 ? "pay" : "gain");
    text_add_money(out, abs(price));
    if (would_rent(world, home))
        text_addf(out, ", then %s a week", MONEY(rent_if_moved(world, bare)));
}

/* Whose graves are on the lot. The caller frees the list. */
static person_ids buried_here(const struct world *world)
{
    person_ids dead = {0};

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        if (object->owner && world_person(world, object->owner)->residency == RESIDENCY_DEAD)
            person_ids_add(&dead, object->owner);
    return dead;
}

/* It stays theirs, though they have died out, until they play another household. */
static bool is_a_players(const struct world *world, home_id home)
{
    EACH_PTR (const struct player, player, world->players)
        if (player->home == home)
            return true;
    return false;
}

static void change_lots(struct world *world, home_id home, bool bare)
{
    struct location from = scene_location(world->scene);
    struct scene *scene = world->scene;

    for (int i = scene->bodies.count - 1; i >= 0; i--)
        scenes_see_off(world, world_person(world, scene->bodies.items[i]->id));
    EACH_PTR (struct body, body, scene->bodies)
        scenes_set_off(world, body, from, routine_walk(world, from, (struct location){NULL, home}));
    scene->lot.lived_in = false;
    storage_put_away(world);
    if (bare) {
        storage_keep_copy(world, &(struct lot){0}, home);
        house_build_none(world, home);
    } else {
        storage_take_out(world, home);
    }
    world->player->home = scene->lot.home = home;
    dynasty_current(world)->moved_after = dynasty_current(world)->forebears.count;
}

static bool has_income(const struct world *world)
{
    EACH (const person_id, id, *world_members(world))
        if (world_person(world, *id)->job.career || world_person(world, *id)->keeps)
            return true;
    return false;
}

/* With their graves and heirlooms. */
static void remove_to(struct world *world, home_id home, bool bare)
{
    person_ids dead = buried_here(world);

    visit_cancel(world);
    change_lots(world, home, bare);
    household_settle_in(world);
    EACH (const person_id, id, dead)
        household_bury(world, *id);
    VEC_FREE(dead);
}

bool estate_can_move(struct world *world, home_id home, bool bare, struct text *why)
{
    if (!town_home(&world->town, home) || town_home(&world->town, home)->household ||
        is_a_players(world, home))
        return text_fail(why, "that is not an empty home");
    const struct person *owner = world_person(world, town_home(&world->town, home)->owner);

    if (owner && world_plays(world, owner) && owner->household != world->player->household)
        return text_fail(why, "it belongs to %s %s", owner->first, owner->last);
    if (world->player->scenes.count > 1 || world_members(world)->count == 0)
        return text_fail(why, "the household must be at home to pack");
    if (!household_can_pack(world, why))
        return false;
    if (rent_arrears(world))
        return text_fail(why, "the back rent must be paid first");
    if (world_household(world)->tenancy.roofless && !has_income(world))
        return text_fail(why, "no landlord will have them until someone has a job");
    int price = estate_price(world, home, bare);

    if (price <= world_household(world)->funds)
        return true;
    const int plot = estate_price(world, home, true);

    if (plot >= price)
        return text_fail(why, "it would cost %s after selling up", MONEY(price));
    return text_fail(
        why, "furnished, it would cost %s after selling up; bare, with no house built, %s %s",
        MONEY(price), plot > 0 ? "only" : "you would gain", MONEY(abs(plot)));
}

bool estate_move(struct world *world, home_id home, bool bare, struct text *why)
{
    struct town *town = &world->town;
    struct event event = {.kind = world->tuning->town.moved_house};

    if (!estate_can_move(world, home, bare, why))
        return false;
    int price = estate_price(world, home, bare);

    EACH (const person_id, member, *world_members(world))
        VEC_PUSH(event.people, *member);
    bool renting = would_rent(world, home);

    event.home = home;
    event.cause = world_household(world)->tenancy.cause;
    deeds_exchange(world, world->player->household, home);
    homes_rehouse(town, world->player->household, home, world_record(world, event));
    ledger_post(world, -price, "Moving house");
    world_household(world)->tenancy =
        (struct tenancy){.fixtures = renting ? estate_value(world, home, bare) : 0};
    struct text address = {0};

    town_write_address(town, home, &address);
    world_say(world, TONE_NEWS, "The household has %s %s.",
              renting ? "taken the lease of" : "sold up, and moved to", text_str(&address));
    text_free(&address);
    remove_to(world, home, bare);
    return true;
}

home_id estate_nearest_empty(const struct world *world)
{
    home_id nearest = 0;
    int fewest = INT32_MAX;

    for (home_id id = 1; id <= world->town.homes.count; id++) {
        bool our_street = town_home(&world->town, id)->street ==
                          town_home(&world->town, world->player->home)->street;
        int metres = ways_distance(&world->town, (struct location){NULL, world->player->home},
                                   (struct location){NULL, id}) /
                         2 +
                     (our_street ? 0 : INT32_MAX / 4);
        if (!town_home(&world->town, id)->household && !is_a_players(world, id) &&
            metres < fewest) {
            fewest = metres;
            nearest = id;
        }
    }
    return nearest;
}

bool estate_is_still(const struct world *world)
{
    return world->player->scenes.count == 1 && household_can_pack(world, NULL);
}

void estate_turn_out(struct world *world, event_id cause)
{
    home_id field = estate_nearest_empty(world);

    if (field)
        homes_rehouse(&world->town, world->player->household, field, cause);
    remove_to(world, field ? field : world->player->home, true);
}

bool estate_import(struct world *world, const struct draft *draft, struct text *why)
{
    struct pcg dice = pcg_keyed(world->seed, "import", world->town.people.count, 0);
    home_id home = estate_nearest_empty(world);

    if (!home)
        return text_fail(why, "there is no empty home in %s", world->town.name);
    household_id id = draft_settle(world, &dice, draft);
    homes_occupy(&world->town, id, home);
    homes_record_arrival(world, id);
    if (draft->lot.cells.count > 0 && town_home(&world->town, home)->owner <= OWNER_BANK)
        deeds_convey(world, home, town_household(&world->town, id)->members.items[0]);
    EACH (const person_id, member, town_household(&world->town, id)->members)
        traits_fill(world, world_person(world, *member));
    storage_keep_copy(world, &draft->lot, home);
    return true;
}
