#include "world/town.h"

#include <stdlib.h>
#include <string.h>

RARE struct person *town_recall(const struct town *town, person_id id)
{
    return town->people.items[id - 1] = town->archive->recall(town->archive, SHELF_PERSON, id);
}

struct person *town_next_unsealed(const struct town *town, person_id after)
{
    for (int i = after; i < town->people.count; i++)
        if (town->people.items[i] && !town->people.items[i]->sealed)
            return town->people.items[i];
    return NULL;
}

home_id town_home_of(const struct town *town, const struct person *person)
{
    const struct household *household = town_household(town, person->household);

    return household ? household->home : 0;
}

void town_write_address(const struct town *town, home_id id, struct text *out)
{
    const struct home *home = town_home(town, id);

    if (home)
        text_addf(out, "%d %s", home->number, town->streets.items[home->street]);
}

const char *town_place_name(const struct town *town, const struct place_def *place)
{
    const char *name = town->sites.items[place->sym.index].name;

    return *name ? name : place->name;
}

void town_write_owner(const struct town *town, owner_id owner, struct text *out)
{
    const struct person *person = town_person(town, owner);

    if (person)
        text_addf(out, "%s %s", person->first, person->last);
    else
        text_add(out, owner == OWNER_TOWN ? "the council" : "the bank");
}

void town_write_landmark(const struct town *town, const struct landmark_def *def, struct text *out)
{
    const struct landmark *landmark = council_landmark(&town->council, def);

    if (landmark && landmark->patron) {
        const char *noun = strrchr(def->name, ' ');

        text_addf(out, "the %s %s", town_person(town, landmark->patron)->last,
                  noun ? noun + 1 : def->name);
    } else {
        text_add(out, def->name);
    }
    if (landmark)
        text_addf(out, " on %s", town->streets.items[landmark->street]);
}

void town_write_motion(const struct town *town, struct motion motion, struct text *out)
{
    if (motion.bylaw)
        text_add(out, motion.repeal && motion.bylaw->undoes ? motion.bylaw->undoes
                                                            : motion.bylaw->moves);
    if (motion.landmark) {
        text_add(out, motion.bylaw ? " " : "");
        town_write_landmark(town, motion.landmark, out);
    }
}

void town_write_location(const struct town *town, struct location at, struct text *out)
{
    if (at.place)
        text_add(out, town_place_name(town, at.place));
    else
        town_write_address(town, at.home, out);
}

static void keep_stepchildren(const struct town *town, const struct person *parent,
                              const struct person *spouse)
{
    EACH (const person_id, id, parent->children) {
        struct person *child = town_person(town, *id);

        if (!person_ids_have(&child->parents, spouse->id) && child->partner != spouse->id)
            person_ids_add(&child->step_parents, spouse->id);
    }
}

void town_keep_stepchildren(const struct town *town, const struct person *a, const struct person *b)
{
    keep_stepchildren(town, a, b);
    keep_stepchildren(town, b, a);
}

bool town_has_name(const struct town *town, const person_ids *ids, const char *first)
{
    EACH (const person_id, id, *ids)
        if (strcmp(town_person(town, *id)->first, first) == 0)
            return true;
    return false;
}

bool person_ids_have(const person_ids *ids, person_id id)
{
    EACH (const person_id, each, *ids)
        if (*each == id)
            return true;
    return false;
}

void person_ids_add(person_ids *ids, person_id id)
{
    if (!person_ids_have(ids, id))
        VEC_PUSH(*ids, id);
}

void person_ids_remove(person_ids *ids, person_id id)
{
    for (int i = ids->count - 1; i >= 0; i--)
        if (ids->items[i] == id)
            VEC_REMOVE(*ids, i);
}

void town_free_person(struct person *person)
{
    if (!person)
        return;
    free(person->first);
    free(person->last);
    VEC_FREE(person->parents);
    VEC_FREE(person->children);
    VEC_FREE(person->step_parents);
    VEC_FREE(person->guardians);
    VEC_FREE(person->traits);
    VEC_FREE(person->motives);
    VEC_FREE(person->blots);
    VEC_FREE(person->attempts);
    VEC_FREE(person->clippings);
    VEC_FREE(person->skills);
    VEC_FREE(person->last_needs);
    VEC_FREE(person->bonds);
    VEC_FREE(person->known);
    VEC_FREE(person->hopes.slots);
    VEC_FREE(person->hopes.resting);
    VEC_FREE(person->hopes.stirrings);
    VEC_FREE(person->hopes.passed);
    free(person);
}

void town_forget(struct town *town, person_id id)
{
    town_free_person(town->people.items[id - 1]);
    town->people.items[id - 1] = NULL;
}

void town_free(struct town *town)
{
    for (int i = 0; i < town->people.count; i++)
        town_free_person(town->people.items[i]);
    EACH (struct household, household, town->households) {
        EACH (struct ledger_line, line, household->ledger) {
            free(line->cause);
            free(line->party);
        }
        free(household->left_by);
        VEC_FREE(household->ledger);
        VEC_FREE(household->members);
    }
    EACH_PTR (char, street, town->streets)
        free(street);
    EACH (struct site, site, town->sites)
        free(site->name);
    EACH (struct business, business, town->economy.businesses) {
        free(business->name);
        VEC_FREE(business->books);
    }
    VEC_FREE(town->economy.businesses);
    EACH (struct debt, debt, town->economy.debts)
        free(debt->reason);
    VEC_FREE(town->economy.debts);
    VEC_FREE(town->economy.gluts);
    council_free(&town->council);
    intrigue_free(&town->intrigue);
    if (town->ways_arena)
        arena_free(town->ways_arena);
    free(town->ways_arena);
    free(town->name);
    VEC_FREE(town->roads);
    VEC_FREE(town->sites);
    VEC_FREE(town->running_arcs);
    VEC_FREE(town->arc_runs);
    VEC_FREE(town->census);
    VEC_FREE(town->residents);
    VEC_FREE(town->streets);
    VEC_FREE(town->people);
    VEC_FREE(town->households);
    VEC_FREE(town->homes);
    VEC_FREE(town->vacancies);
}

void town_convey(const struct town *town, struct home *home, owner_id to)
{
    if (home->owner > 0)
        town_person(town, home->owner)->deeds--;
    home->owner = to;
    if (to > 0)
        town_person(town, to)->deeds++;
}
