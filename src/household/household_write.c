#include <stdlib.h>
#include <string.h>

#include "household/household.h"
#include "household/household_file.h"
#include "lot/edit_plan.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "person/looks.h"

/* None of these starts a comment or a quotation, or has another letter case among them. */
static const char spare_marks[] = "_abcdefghijklmnopqrstuvwxyz0123456789+-=*~^%!?$&@<>(){}";

static int place_in(const person_ids *members, person_id id)
{
    for (int i = 0; i < members->count; i++)
        if (members->items[i] == id)
            return i + 1;
    return 0;
}

/* Quotes keep what would be read as a comment, trimmed, or taken for quotes itself. */
static void add_name(struct text *out, const char *key, const char *name)
{
    bool quoted = strpbrk(name, ";#\"") || strstr(name, "\xe2\x80") || *name == ' ' ||
                  (*name && name[strlen(name) - 1] == ' ');

    text_addf(out, "%-10s = %s", key, quoted ? "\"" : "");
    for (const char *c = name; *c; c++)
        text_addf(out, *c == '"' ? "%c\"" : "%c", *c);
    text_add(out, quoted ? "\"\n" : "\n");
}

/* As a file gives it. */
static int days_into_stage(const struct world *world, const struct person *person)
{
    simtime into = age_of(world, person) - age_of_stage(world, age_stage(world, person)->sym.index);

    return (int)MIN(into / DAY, 10000);
}

/* A child can catch up with a parent who has not aged. A file cannot say that. */
static bool can_be_parent(const struct world *world, const struct person *parent,
                          const struct person *child)
{
    const struct stage_def *stage = age_stage(world, parent);

    return stage->grown && (stage != age_stage(world, child)
                                ? stage > age_stage(world, child)
                                : days_into_stage(world, parent) > days_into_stage(world, child));
}

static void add_character(const struct world *world, const struct person *person, struct text *out)
{
    for (enum look_kind kind = 0; kind < LOOK_KINDS; kind++)
        if (looks_of(world, person, kind))
            text_addf(out, "%-10s = %s\n", look_kind_names[kind],
                      looks_of(world, person, kind)->sym.id);
    if (person->colour)
        text_addf(out, "colour     = %s\n", colour_names[person->colour]);
    for (int i = 0; i < person->traits.count; i++)
        text_addf(out, "%s%s%s", i % 4 ? ", " : "traits     = ", person->traits.items[i]->sym.id,
                  i % 4 == 3 || i == person->traits.count - 1 ? "\n" : "");
    EACH (const struct skill, skill, person->skills)
        if (skill->level > 0)
            text_addf(out, "skills     = %s %d\n", skill->def->sym.id, skill->level);
    if (person->hopes.aspiration)
        text_addf(out, "aspiration = %s\n", person->hopes.aspiration->sym.id);
    if (career_is_working(&person->job))
        text_addf(out, "career     = %s\nlevel      = %d\n", person->job.career->sym.id,
                  career_level(&person->job));
}

static bool has_parent_among(const struct person *person, const person_ids *members)
{
    EACH (const person_id, parent, person->parents)
        if (place_in(members, *parent))
            return true;
    return false;
}

static void add_ties(const struct world *world, const struct person *person,
                     const person_ids *members, struct text *out)
{
    bool placed = false;

    if (place_in(members, person->partner))
        text_addf(out, "partner    = p%d\ntie        = %s\n", place_in(members, person->partner),
                  tie_names[person->tie]);
    EACH (const person_id, parent, person->parents) {
        if (place_in(members, *parent) &&
            can_be_parent(world, world_person(world, *parent), person)) {
            text_addf(out, "parents    = p%d\n", place_in(members, *parent));
            placed = true;
        }
    }
    for (int i = 0; members->items[i] != person->id; i++) {
        const struct bond *bond = bond_between(&world->town, person->id, members->items[i]);
        const struct person *other = world_person(world, members->items[i]);

        /* Whoever is named a sibling shares their parents, which a half-sibling here does not. */
        if (!placed && kin_siblings(person, other) && !has_parent_among(other, members)) {
            text_addf(out, "sibling    = p%d\n", i + 1);
            placed = true;
        }
        for (enum track track = 0; bond && track < TRACK_COUNT; track++)
            if (track == TRACK_FRIENDSHIP || fixed_round(bonds_level(world, bond, track)) != 0)
                text_addf(out, "%-10s = p%d %d\n", track_names[track], i + 1,
                          fixed_round(bonds_level(world, bond, track)));
    }
}

static void add_person(const struct world *world, const struct person *person,
                       const person_ids *members, struct text *out)
{
    const struct stage_def *stage = age_stage(world, person);

    text_addf(out, "\n[person p%d]\n", place_in(members, person->id));
    add_name(out, "name", person->first);
    add_name(out, "surname", person->last);
    text_addf(out, "stage      = %s\ndays       = %d\npronouns   = %s\n", stage->sym.id,
              days_into_stage(world, person), person->pronoun->sym.id);
    add_character(world, person, out);
    add_ties(world, person, members, out);
}

/* A ground is drawn as its own glyph where that is free and safe. */
static char choose_mark(const struct ground_def *ground, const char *taken)
{
    const char *spare = spare_marks;

    if (strchr("|/.,':", ground->glyph) && !strchr(taken, ground->glyph))
        return ground->glyph;
    while (spare[1] && strchr(taken, *spare))
        spare++;
    return *spare;
}

static void add_house(const struct tuning *tuning, const struct lot *lot, struct text *out)
{
    char *marks = mem_alloc((size_t)tuning->grounds.count);
    struct text taken = {0}, rows = {0};

    text_add(out, "\n[house plan]\n");
    for (int i = 0; i < lot->cells.count; i++) {
        const struct ground_def *ground = lot->cells.items[i].ground;
        char *mark = &marks[ground->sym.index];
        if (!*mark) {
            *mark = choose_mark(ground, text_str(&taken));
            text_add_bytes(&taken, mark, 1);
            text_addf(out, "legend = %c %s\n", *mark, ground->sym.id);
        }
        text_addf(&rows, "%s%c%s", i % lot->width ? "" : "row    = ", *mark,
                  (i + 1) % lot->width ? "" : "\n");
    }
    text_addf(out, "%sgate   = %d\n", text_str(&rows), lot->gate.x);
    for (int i = 0; i < lot->cells.count; i++)
        if (lot->cells.items[i].back)
            text_addf(out, "back   = %s %d %d\n", lot->cells.items[i].back->sym.id, i % lot->width,
                      i / lot->width);
    EACH_PTR (const struct object, object, lot->objects)
        if (edit_can_trade(object->def))
            text_addf(out, "object = %s %d %d%s\n", object->def->sym.id, object->at.x, object->at.y,
                      object->turned ? " turned" : "");
    free(marks);
    text_free(&taken);
    text_free(&rows);
}

void household_file_write(const struct world *world, household_id id, struct text *out)
{
    const struct household *household = town_household(&world->town, id);
    const struct lot *lot = world_known_lot(world, household->home);

    text_addf(
        out,
        "# A household for Porchlight. See porchlight-data(5).\n\n[household home]\nfunds = %d\n",
        MIN(household->funds, DRAFT_FUNDS_MAX));
    EACH (const person_id, member, household->members)
        add_person(world, world_person(world, *member), &household->members, out);
    if (lot)
        add_house(world->tuning, lot, out);
}
