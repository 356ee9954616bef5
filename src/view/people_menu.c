/* The choice of whom to make a move towards. */
#include "view/makers.h"

#include "household/schemes.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "world/knowledge.h"

static const char *office_of(const struct world *world, person_id id)
{
    const int seat = council_seat_of(&world->town.council, id);

    return seat == SEAT_MAYOR                            ? "the mayor; "
           : seat >= 0                                   ? "a councillor; "
           : council_candidate(&world->town.council, id) ? "a candidate; "
                                                         : "";
}

/* The first reason that the selected person has to know who they are. */
static const char *place_of(const struct view *view, const struct person *person)
{
    const struct world *world = view->world;
    const struct home *ours = town_home(&world->town, world->player->home),
                      *theirs = town_home(&world->town, town_home_of(&world->town, person));
    const struct place_def *work = career_workplace(view->self);

    EACH (const struct plan, plan, world->town.intrigue.plans)
        if (plan->intent.actor == person->id && world_plan_awaits(world, plan, world->player))
            return "wants an answer; ";
    EACH (const struct debt, debt, world->town.economy.debts)
        if (debt->borrower == person->id && person_ids_have(world_members(world), debt->lender))
            return "owes you money; ";
    if (ours && ours->owner == person->id)
        return "your landlord; ";
    if (work && work == career_workplace(person))
        return "a colleague; ";
    return ours && theirs && ours->street == theirs->street ? "a neighbour; " : "";
}

/* Of someone that the selected person has not met. */
static const char *as_stranger(struct view *view, const struct person *person)
{
    EACH (const person_id, id, *world_members(view->world))
        if (bond_between(&view->world->town, *id, person->id))
            return view_string(view, "known to %s", world_person(view->world, *id)->first);
    return "not yet met";
}

static void add_person(struct view *view, const struct person *person)
{
    const struct world *world = view->world;
    const struct bond *bond = bond_between(&world->town, view->self->id, person->id);
    const struct label_def *label = bond ? bonds_label(world, bond, TRACK_FRIENDSHIP) : NULL;
    const char *kin = kin_name(world, view->self, person);

    view_link_to(view_add(view, view_owner(view, person->id), "%s%s%s",
                          office_of(world, person->id), place_of(view, person),
                          kin     ? kin
                          : label ? label->name
                          : bond  ? "Acquaintance"
                                  : as_stranger(view, person)),
                 moves_menu, person->id);
}

void moves_menu_offer(struct view *view)
{
    if (view->self)
        view_link_to(view_add_key(view, 'm', "Make a move", "m make a move"), people_menu, 0);
}

/* The circle first, and then everyone else that the selected person knows, those in politics, and
 * those in any secret that the household has. */
void people_menu(struct view *view, int subject)
{
    const struct world *world = view->world;
    struct text busy = {0};

    text_addf(&view->title, "Whom shall %s go and see?", view->self->first);
    if (!schemes_is_free(view->world, view->self, &busy))
        text_addf(&view->about, "It will be done later: %s.", text_str(&busy));
    text_free(&busy);
    view->filtered = true;
    person_ids people = {0};

    for (int seat = 0; subject == PEOPLE_COUNCIL_FIRST && seat < SEAT_COUNT; seat++)
        person_ids_add(&people, world->town.council.seats[seat]);
    EACH (const struct motive, motive, view->self->motives)
        person_ids_add(&people, motive->about);
    EACH (const person_id, id, world->player->circle)
        person_ids_add(&people, *id);
    EACH_PTR (const struct bond, bond, view->self->bonds)
        person_ids_add(&people, bond_other(bond, view->self->id));
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        person_ids_add(&people, world->town.council.seats[seat]);
    EACH (const struct nominee, candidate, world->town.council.candidates)
        person_ids_add(&people, candidate->person);
    EACH (const struct secret, secret, world->town.intrigue.secrets) {
        if (knowledge_in_household(world, world->player, secret)) {
            person_ids_add(&people, secret->shamed);
            person_ids_add(&people, secret->wronged);
        }
    }
    EACH (const person_id, id, people) {
        const struct person *person = world_person(world, *id);

        if (person && person->residency == RESIDENCY_HERE && !world_is_ours(world, person))
            add_person(view, person);
    }
    VEC_FREE(people);
    view_link_to(view_add(view, "Anyone else", "by way of the town's directory"),
                 view_screen(view, "town").make, 0);
    view_link_to(view_add(view, "Nobody", "what can be done alone"), moves_menu, 0);
}
