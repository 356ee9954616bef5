/* Everyone that the selected person knows. */
#include "view/makers.h"

#include <stdlib.h>

#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "person/traits.h"
#include "world/scope.h"

enum { HALF_BAR = 5, MEMORIES_SHOWN = 4, INDENT = 2 };

struct acquaintance {
    const struct bond *bond;
    const struct person *person;
    fixed strength;
};

static int by_strength(const void *left, const void *right)
{
    const struct acquaintance *a = left, *b = right;

    return a->strength != b->strength ? ORDER(b->strength, a->strength)
                                      : ORDER(a->person->id, b->person->id);
}

/* "Friendship [     |###  ]  52 Friends" */
static void write_track(const struct world *world, const struct bond *bond, enum track track,
                        struct text *out)
{
    const struct label_def *label = bonds_label(world, bond, track);
    int level = fixed_round(bonds_level(world, bond, track));
    int marks = (abs(level) * HALF_BAR + 99) / 100;

    text_addf(out, "%-10s [%*.*s|%-*.*s]%4d %s", track == TRACK_ROMANCE ? "Romance" : "Friendship",
              HALF_BAR, level < 0 ? marks : 0, "-----", HALF_BAR, level > 0 ? marks : 0, "#####",
              level, label ? label->name : "");
}

static void add_indented(struct page *page, enum colour colour, struct text *line)
{
    if (line->length > 0) {
        char *indented = text_format("%*s%s", INDENT, "", text_str(line));

        page_add_hanging(page, colour, INDENT, indented);
        free(indented);
    }
    text_clear(line);
}

static void write_who(const struct world *world, const struct person *self,
                      const struct person *them, struct text *out)
{
    const char *kin = kin_name(world, self, them);

    if (kin)
        text_addf(out, ", %s's %s", self->first, kin);
    if (them->residency != RESIDENCY_HERE)
        text_add(out, them->residency == RESIDENCY_DEAD ? ", who has died" : ", who has left town");
    else if (world_is_ours(world, them))
        text_add(out, ", at home");
    else if (them->post)
        text_addf(out, ", %s at %s", them->post->title,
                  town_place_name(&world->town, career_workplace(them)));
    if (them->partner && them->partner != self->id)
        text_addf(out, ", with %s", world_person(world, them->partner)->first);
}

static void write_character(const struct world *world, const struct person *self,
                            const struct person *them, struct text *out)
{
    static const char *const matches[] = {"An awful", "A poor", "A fair", "A good", "An amazing"};

    EACH_PTR (const struct trait_def, trait, them->traits)
        if (trait->kind == TRAIT_PERSONALITY)
            text_addf(out, "%s%s", out->length ? ", " : "", trait->name);
    text_addf(out, "%s%s match.", out->length ? ". " : "",
              matches[traits_compatibility(world, self, them) + COMPATIBILITY_MAX]);
}

static void write_feelings(const struct world *world, const struct bond *bond, struct text *out)
{
    EACH (const struct sentiment, sentiment, bond->sentiments) {
        const struct person *holder = world_person(world, sentiment->holder);

        if (holder && sentiment->until > world->now)
            text_addf(out, "%s%s %s %s.", out->length ? " " : "", holder->first,
                      sentiment->def->name,
                      world_person(world, bond_other(bond, holder->id))->first);
    }
}

static void write_history(struct world *world, const struct bond *bond, struct text *out)
{
    int first = bond->history.count;

    for (int shown = 0; first > 0 && shown < MEMORIES_SHOWN;)
        shown +=
            chronicle_event(&world->chronicle, bond->history.items[--first])->kind->memory != NULL;
    for (int i = first; i < bond->history.count; i++) {
        const struct event *event = chronicle_event(&world->chronicle, bond->history.items[i]);
        struct scope scope = scope_of_event(world, event);

        if (!event->kind->memory)
            continue;
        text_add(out, out->length ? "; " : "");
        phrase_write(event->kind->memory, &scope, out);
        /* The town's day is recorded in the night that follows it. */
        text_addf(out, event->time < world->began ? " before you came" : " on day %d",
                  clock_waking_day(world->tuning, event->time));
    }
    if (bond->talks > 0 && !bond->together)
        text_addf(out, "%slast spoke on day %d", out->length ? "; " : "",
                  clock_day(MAX(bond->spoke, 0)));
    text_add(out, out->length ? "." : "");
    text_capitalise(out, 0);
}

static void add_acquaintance(struct page *page, struct world *world, const struct person *self,
                             const struct acquaintance *known)
{
    const struct person *them = known->person;
    struct text line = {0};

    page_add_gap(page);
    text_addf(&line, "%s %s", them->first, them->last);
    size_t bold = line.length;

    write_who(world, self, them, &line);
    page_add(page, COLOUR_PLAIN, bold, text_str(&line));
    text_clear(&line);
    write_track(world, known->bond, TRACK_FRIENDSHIP, &line);
    add_indented(page,
                 bonds_level(world, known->bond, TRACK_FRIENDSHIP) < 0 ? COLOUR_RED : COLOUR_GREEN,
                 &line);
    if (kin_allows_romance(world, self, them, NULL))
        write_track(world, known->bond, TRACK_ROMANCE, &line);
    add_indented(page, COLOUR_PINK, &line);
    write_character(world, self, them, &line);
    add_indented(page, COLOUR_PLAIN, &line);
    write_feelings(world, known->bond, &line);
    add_indented(page, COLOUR_ORANGE, &line);
    write_history(world, known->bond, &line);
    add_indented(page, COLOUR_GREY, &line);
    text_free(&line);
}

void relationships_page(struct view *view, int subject)
{
    struct page *page = &view->page;
    struct world *world = view->world;
    const struct person *self = view->self;
    VEC(struct acquaintance) everyone = {0};

    (void)subject;
    if (!view->self)
        return;
    view->each_member = true;
    page_add_title(page, "The people %s knows", self->first);
    EACH_PTR (const struct bond, bond, self->bonds) {
        struct acquaintance known = {bond, world_person(world, bond_other(bond, self->id)), 0};

        for (enum track track = 0; track < TRACK_COUNT; track++)
            known.strength += llabs(bonds_level(world, bond, track));
        if (known.person && known.person->residency != RESIDENCY_HERE)
            known.strength -= FIXED(1000);
        VEC_PUSH(everyone, known);
    }
    VEC_SORT(everyone, by_strength);
    EACH (const struct acquaintance, known, everyone)
        add_acquaintance(page, world, self, known);
    VEC_FREE(everyone);
}
