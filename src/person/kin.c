#include "person/kin.h"

#include "person/age.h"

enum { LINE_GENERATIONS = 5, COUSIN_GENERATIONS = 2 };

/* Whether `elder` is a parent, or an ancestor within so many generations. */
static bool descends(const struct world *world, const struct person *person, person_id elder,
                     int generations)
{
    EACH (const person_id, id, person->parents) {
        const struct person *parent = world_person(world, *id);

        if (*id == elder || (generations > 1 && parent->parents.count > 0 &&
                             descends(world, parent, elder, generations - 1)))
            return true;
    }
    return false;
}

/* Whether one of the first's ancestors is also one of the second's parents or grandparents. */
static bool shares_forebear(const struct world *world, const struct person *a,
                            const struct person *b, int generations)
{
    EACH (const person_id, parent, a->parents)
        if (descends(world, b, *parent, COUSIN_GENERATIONS) ||
            (generations > 1 &&
             shares_forebear(world, world_person(world, *parent), b, generations - 1)))
            return true;
    return false;
}

bool kin_siblings(const struct person *a, const struct person *b)
{
    EACH (const person_id, parent, a->parents)
        if (a != b && person_ids_have(&b->parents, *parent))
            return true;
    return false;
}

static bool is_step_parent(const struct world *world, const struct person *elder,
                           const struct person *of)
{
    EACH (const person_id, parent, of->parents)
        if (world_person(world, *parent)->partner == elder->id && elder->tie == TIE_MARRIED)
            return true;
    return person_ids_have(&of->step_parents, elder->id);
}

static bool stands_as_parent(const struct world *world, const struct person *elder,
                             const struct person *of)
{
    return is_step_parent(world, elder, of) || person_ids_have(&of->guardians, elder->id);
}

bool kin_close(const struct world *world, const struct person *a, const struct person *b)
{
    return a == b || stands_as_parent(world, a, b) || stands_as_parent(world, b, a) ||
           descends(world, a, b->id, LINE_GENERATIONS) ||
           descends(world, b, a->id, LINE_GENERATIONS) ||
           (b->parents.count > 0 && shares_forebear(world, a, b, COUSIN_GENERATIONS));
}

static bool is_niece(const struct world *world, const struct person *person,
                     const struct person *of)
{
    EACH (const person_id, parent, person->parents)
        if (kin_siblings(world_person(world, *parent), of))
            return true;
    return false;
}

/* For close kin who are not parent, child or sibling. Null if the data has no word for it. */
static const char *further_name(const struct world *world, const struct person *person,
                                const struct person *other)
{
    if (descends(world, person, other->id, 2))
        return other->pronoun->grandparent;
    if (descends(world, other, person->id, 2))
        return other->pronoun->grandchild;
    if (stands_as_parent(world, other, person))
        return is_step_parent(world, other, person) ? world->tuning->bonds.step_parent
                                                    : world->tuning->bonds.guardian;
    if (stands_as_parent(world, person, other))
        return is_step_parent(world, person, other) ? world->tuning->bonds.stepchild
                                                    : world->tuning->bonds.ward;
    if (is_niece(world, person, other))
        return other->pronoun->aunt;
    if (is_niece(world, other, person))
        return other->pronoun->niece;
    return shares_forebear(world, person, other, COUSIN_GENERATIONS) ? world->tuning->bonds.cousin
                                                                     : NULL;
}

bool kin_widowed_by(const struct world *world, const struct person *person,
                    const struct person *other)
{
    const struct event *death = other->residency == RESIDENCY_DEAD
                                    ? chronicle_event(&world->chronicle, other->ended)
                                    : NULL;

    return death && death->people.count > 1 && death->people.items[1] == person->id;
}

const char *kin_partner_name(const struct world *world, const struct person *other)
{
    const char *const partners[] = {[TIE_COURTING] = world->tuning->bonds.sweetheart,
                                    [TIE_ENGAGED] = world->tuning->bonds.intended,
                                    [TIE_MARRIED] = other->pronoun->partner};

    return partners[other->tie];
}

const char *kin_name(const struct world *world, const struct person *person,
                     const struct person *other)
{
    if (person->partner == other->id)
        return kin_partner_name(world, other);
    if (person_ids_have(&person->parents, other->id))
        return other->pronoun->parent;
    if (person_ids_have(&person->children, other->id))
        return other->pronoun->child;
    if (kin_siblings(person, other))
        return other->pronoun->sibling;
    if (!kin_close(world, person, other))
        return NULL;
    const char *name = further_name(world, person, other);

    return name ? name : world->tuning->bonds.relative;
}

void kin_write_housemates(const struct world *world, const struct person *person, struct text *out)
{
    const struct household *household = town_household(&world->town, person->household);
    int written = 0;

    for (int i = 0; household && i < household->members.count; i++) {
        const struct person *other = world_person(world, household->members.items[i]);

        if (other == person)
            continue;
        const char *name = kin_name(world, person, other);

        if (written++ > 0)
            text_add(out, written == household->members.count - 1 ? " and " : ", ");
        text_addf(out, "%s (%s)", other->first, name ? name : "no relation");
    }
}

bool kin_allows_romance(const struct world *world, const struct person *a, const struct person *b,
                        struct text *why)
{
    if (!age_stage(world, a)->grown || !age_stage(world, b)->grown)
        return text_fail(why, "romance is only between grown-ups");
    if (a->residency == RESIDENCY_DEAD || b->residency == RESIDENCY_DEAD)
        return text_fail(why, "it is too late for that");
    if (world_plays_apart(world, a, b))
        return text_fail(why, "that is not for one player to decide");
    return !kin_close(world, a, b) || text_fail(why, "they are family");
}
