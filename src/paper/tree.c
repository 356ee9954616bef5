#include "paper/tree.h"

#include <string.h>

#include "person/age.h"

enum { GENERATIONS_UP = 3, GENERATIONS_DOWN = 12 };

struct outline {
    struct page *page;
    const struct world *world;
    const struct person *focus;
    person_ids shown;
    struct text rails; /* what stands left of the present generation */
};

static void write_person(const struct world *world, const struct person *person, struct text *out)
{
    text_addf(out, "%s %s", person->first, person->last);
    if (person->residency == RESIDENCY_DEAD)
        text_addf(out, " (died day %d)", clock_waking_day(world->tuning, person->died));
    else
        text_addf(out, " (%s)",
                  person->residency == RESIDENCY_MOVED ? "left town"
                                                       : age_stage(world, person)->name);
}

/* Their partner, or else whoever shares their latest child. */
static const struct person *other_half(const struct world *world, const struct person *person)
{
    if (person->partner || person->children.count == 0)
        return world_person(world, person->partner);
    EACH (const person_id, parent, world_person(world, VEC_LAST(person->children))->parents)
        if (*parent != person->id)
            return world_person(world, *parent);
    return NULL;
}

static void add_branch(struct outline *outline, const struct person *person, const char *twig,
                       int depth)
{
    const struct person *half = other_half(outline->world, person);
    bool again = person_ids_have(&outline->shown, person->id);
    size_t rails = outline->rails.length;
    struct text line = {0};

    text_addf(&line, "%s%s", text_str(&outline->rails), twig);
    write_person(outline->world, person, &line);
    if (again) {
        text_add(&line, ", as above");
    } else if (half) {
        text_add(&line, " + ");
        write_person(outline->world, half, &line);
        VEC_PUSH(outline->shown, half->id);
    }
    page_add(outline->page, person->residency == RESIDENCY_HERE ? COLOUR_PLAIN : COLOUR_GREY,
             person == outline->focus || half == outline->focus ? line.length : 0, text_str(&line));
    text_free(&line);
    VEC_PUSH(outline->shown, person->id);

    text_addf(&outline->rails, "%-*.*s", (int)strlen(twig), *twig == '|', "|");
    for (int i = 0; !again && depth < GENERATIONS_DOWN && i < person->children.count; i++)
        add_branch(outline, world_person(outline->world, person->children.items[i]),
                   i + 1 < person->children.count ? "|- " : "`- ", depth + 1);
    outline->rails.length = rails;
    text_add(&outline->rails, "");
}

static void add_roots(struct outline *outline, const struct person *person, int generations)
{
    if (person->parents.count > 0 && generations > 0 &&
        !person_ids_have(&outline->shown, person->id)) {
        EACH (const person_id, parent, person->parents)
            add_roots(outline, world_person(outline->world, *parent), generations - 1);
    } else if (!person_ids_have(&outline->shown, person->id)) {
        if (outline->shown.count > 0)
            page_add_gap(outline->page);
        add_branch(outline, person, "", 0);
    }
}

void tree_add(struct page *page, const struct world *world, const struct person *person,
              const person_ids *others)
{
    struct outline outline = {.page = page, .world = world, .focus = person};

    for (int i = 0; others && i < others->count; i++)
        add_roots(&outline, world_person(world, others->items[i]), 0);
    add_roots(&outline, person, GENERATIONS_UP);
    add_roots(&outline, person, 0);
    VEC_FREE(outline.shown);
    text_free(&outline.rails);
}
