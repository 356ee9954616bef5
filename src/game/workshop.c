#include "game/workshop.h"

#include "person/age.h"
#include "person/traits.h"
#include "town/people.h"
#include "tuning/schema.h"
#include "world/scope.h"

static bool is_trait(enum facet facet)
{
    return facet >= FACET_TRAIT && facet < FACET_ASPIRATION;
}

static int count_options(const struct tuning *tuning, enum facet facet)
{
    const int counts[FACET_COUNT] = {[FACET_PRONOUNS] = tuning->pronouns.count,
                                     [FACET_STAGE] = tuning->stages.count,
                                     [FACET_COLOUR] = COLOUR_COUNT,
                                     [FACET_ASPIRATION] = tuning->aspirations.count,
                                     [FACET_RELATION] = RELATION_COUNT};

    if (facet >= FACET_LOOK && facet < FACET_COLOUR)
        return tuning->looks.count;
    return is_trait(facet) ? tuning->traits.count : counts[facet];
}

static const struct stage_def *stage_of(const struct workshop *shop, int member)
{
    return &shop->tuning->stages.items[shop->figures[member].choices[FACET_STAGE]];
}

static bool suits_trait(const struct workshop *shop, int member, enum facet facet,
                        const struct trait_def *trait)
{
    for (enum facet earlier = FACET_TRAIT; earlier < facet; earlier++) {
        const struct trait_def *held =
            &shop->tuning->traits.items[shop->figures[member].choices[earlier]];
        if (held == trait || traits_conflict(held, trait))
            return false;
    }
    return trait->kind == TRAIT_PERSONALITY &&
           (!trait->youngest || stage_of(shop, member) >= trait->youngest) &&
           (int)facet - FACET_TRAIT < stage_of(shop, member)->traits;
}

static bool suits_aspiration(const struct workshop *shop, int member,
                             const struct aspiration_def *def)
{
    struct world *world = world_new_empty(shop->tuning, 0);
    struct person *person =
        people_make(world, &(struct pcg){0, 1}, shop->tuning->pronouns.items, "", &(person_ids){0});
    struct scope scope = scope_of(world, person->id);

    person->born = -age_of_stage(world, stage_of(shop, member)->sym.index);
    bool suits =
        stage_of(shop, member) >= shop->tuning->household.able && expr_holds(def->when, &scope);
    world_free(world);
    return suits;
}

static bool suits_relation(const struct workshop *shop, int member, enum relation relation)
{
    const struct stage_def *mine = stage_of(shop, member), *first = stage_of(shop, 0);

    if (relation == RELATION_SWEETHEART || relation == RELATION_SPOUSE)
        return member > 0 && mine->grown && first->grown;
    if (relation == RELATION_CHILD || relation == RELATION_PARENT)
        return relation == RELATION_CHILD ? first->grown && first > mine
                                          : mine->grown && mine > first;
    return member > 0;
}

static bool is_open(const struct workshop *shop, int member, enum facet facet, int option)
{
    const struct tuning *tuning = shop->tuning;

    if (option >= count_options(tuning, facet))
        return false;
    if (facet >= FACET_LOOK && facet < FACET_COLOUR)
        return (int)tuning->looks.items[option].kind == (int)facet - FACET_LOOK;
    if (is_trait(facet))
        return suits_trait(shop, member, facet, &tuning->traits.items[option]);
    if (facet == FACET_ASPIRATION)
        return suits_aspiration(shop, member, &tuning->aspirations.items[option]);
    if (facet == FACET_RELATION)
        return suits_relation(shop, member, (enum relation)option);
    return facet != FACET_COLOUR || option > COLOUR_GREY;
}

static void draw_option(struct workshop *shop, int member, enum facet facet)
{
    int *choice = &shop->figures[member].choices[facet], old = *choice;
    int64_t total = 0;

    for (int option = 0; option < count_options(shop->tuning, facet); option++)
        if (is_open(shop, member, facet, option) &&
            pcg_offer(&shop->dice, &total, option == old ? 1 : FIXED_ONE))
            *choice = option;
}

/* One change can rule out other choices, the member's own or, for the first, anybody's. */
static void mend(struct workshop *shop)
{
    for (int member = 0; member < shop->count; member++) {
        int *choices = shop->figures[member].choices;
        for (enum facet facet = FACET_PRONOUNS; facet < FACET_RELATION; facet++)
            if (!is_open(shop, member, facet, choices[facet]))
                draw_option(shop, member, facet);
        if (!is_open(shop, member, FACET_RELATION, choices[FACET_RELATION]))
            choices[FACET_RELATION] = RELATION_HOUSEMATE;
    }
}

void workshop_reroll(struct workshop *shop, int member, enum facet facet)
{
    struct figure *figure = &shop->figures[member];
    const string_list *names =
        facet == FACET_NAME ? &shop->tuning->pronouns.items[figure->choices[FACET_PRONOUNS]].names
                            : &shop->tuning->names.families;

    if (facet <= FACET_SURNAME) {
        text_clear(&figure->names[facet]);
        text_add(&figure->names[facet], names->items[pcg_below(&shop->dice, names->count)]);
    }
    draw_option(shop, member, facet);
    mend(shop);
}

void workshop_step(struct workshop *shop, int member, enum facet facet, int way)
{
    int count = count_options(shop->tuning, facet), *choice = &shop->figures[member].choices[facet];

    for (int i = 1; i < count; i++) {
        int option = (*choice + count + way * i) % count;
        if (is_open(shop, member, facet, option)) {
            *choice = option;
            break;
        }
    }
    mend(shop);
}

bool workshop_add(struct workshop *shop)
{
    int member = shop->count;
    struct figure *figure = &shop->figures[MIN(member, WORKSHOP_MEMBERS_MAX - 1)];

    if (member >= MIN(shop->tuning->household.size_limit, WORKSHOP_MEMBERS_MAX))
        return false;
    *figure = (struct figure){.choices[FACET_STAGE] =
                                  shop->tuning->starts.items->family->stage->sym.index};
    shop->count++;
    draw_option(shop, member, FACET_PRONOUNS);
    for (enum facet facet = 0; facet < FACET_RELATION; facet++)
        if (facet != FACET_STAGE && facet != FACET_PRONOUNS)
            workshop_reroll(shop, member, facet);
    if (member > 0) {
        text_clear(&figure->names[FACET_SURNAME]);
        text_add(&figure->names[FACET_SURNAME], text_str(&shop->figures[0].names[FACET_SURNAME]));
    }
    return true;
}

void workshop_remove(struct workshop *shop, int member)
{
    text_free(&shop->figures[member].names[FACET_NAME]);
    text_free(&shop->figures[member].names[FACET_SURNAME]);
    vec_remove(shop->figures, &shop->count, member, sizeof *shop->figures);
    mend(shop);
}

const char *workshop_show(const struct workshop *shop, int member, enum facet facet,
                          const char **about)
{
    static const char *const relations[RELATION_COUNT] = {"housemate", "sweetheart", "spouse",
                                                          "child",     "sibling",    "parent"};
    const struct tuning *tuning = shop->tuning;
    int choice = shop->figures[member].choices[facet];

    if (facet <= FACET_SURNAME)
        return text_str(&shop->figures[member].names[facet]);
    if (!is_open(shop, member, facet, choice))
        return NULL;
    if (is_trait(facet) || facet == FACET_ASPIRATION) {
        *about = is_trait(facet) ? tuning->traits.items[choice].about
                                 : tuning->aspirations.items[choice].about;
        return is_trait(facet) ? tuning->traits.items[choice].name
                               : tuning->aspirations.items[choice].name;
    }
    if (facet == FACET_PRONOUNS || facet == FACET_STAGE)
        return facet == FACET_STAGE ? tuning->stages.items[choice].name
                                    : tuning->pronouns.items[choice].they;
    if (facet == FACET_COLOUR || facet == FACET_RELATION)
        return facet == FACET_COLOUR ? colour_names[choice] : relations[choice];
    return tuning->looks.items[choice].name;
}

static struct sketch sketch_of(const struct workshop *shop, int member, struct arena *arena)
{
    const struct tuning *tuning = shop->tuning;
    const struct figure *figure = &shop->figures[member];
    const int *choices = figure->choices;
    VEC(const struct trait_def *) traits = {0};
    struct sketch sketch = {
        .sym.index = member,
        .name = text_str(&figure->names[FACET_NAME]),
        .surname = figure->names[FACET_SURNAME].length ? figure->names[FACET_SURNAME].data : NULL,
        .pronouns = &tuning->pronouns.items[choices[FACET_PRONOUNS]],
        .stage = stage_of(shop, member),
        .colour = (enum colour)choices[FACET_COLOUR],
    };

    for (enum facet facet = FACET_LOOK; facet <= FACET_ASPIRATION; facet++) {
        if (!is_open(shop, member, facet, choices[facet]))
            continue;
        if (facet < FACET_COLOUR)
            sketch.looks[facet - FACET_LOOK] = &tuning->looks.items[choices[facet]];
        else if (is_trait(facet))
            VEC_PUSH(traits, &tuning->traits.items[choices[facet]]);
        else if (facet == FACET_ASPIRATION)
            sketch.aspiration = &tuning->aspirations.items[choices[facet]];
    }
    VEC_FREEZE(traits, arena, sketch.traits);
    return sketch;
}

static void add_parent(struct arena *arena, struct sketch *child, const struct sketch *parent)
{
    VEC(const struct sketch *) parents = {0};

    EACH_PTR (const struct sketch, earlier, child->parents)
        VEC_PUSH(parents, earlier);
    VEC_PUSH(parents, parent);
    VEC_FREEZE(parents, arena, child->parents);
}

static void relate(const struct workshop *shop, struct arena *arena, struct sketch *members)
{
    for (int i = 1; i < shop->count; i++) {
        enum relation relation = (enum relation)shop->figures[i].choices[FACET_RELATION];
        if (relation == RELATION_SWEETHEART || relation == RELATION_SPOUSE) {
            members[i].partner = members;
            members[i].tie = relation == RELATION_SPOUSE ? TIE_MARRIED : TIE_COURTING;
        } else if (relation == RELATION_SIBLING) {
            members[i].sibling = members;
        } else if (relation != RELATION_HOUSEMATE) {
            add_parent(arena, relation == RELATION_CHILD ? &members[i] : members,
                       relation == RELATION_CHILD ? members : &members[i]);
        }
    }
    /* The first member's children are their spouse's too. */
    for (int spouse = 1; spouse < shop->count; spouse++)
        for (int i = 1; i < shop->count && members[spouse].tie == TIE_MARRIED; i++)
            if (members[i].parents.count == 1 && members[i].stage < members[spouse].stage)
                add_parent(arena, &members[i], &members[spouse]);
}

bool workshop_draft(const struct workshop *shop, struct draft *draft, struct text *why)
{
    *draft = (struct draft){.funds = -1};
    struct sketch *members = arena_alloc(&draft->arena, (size_t)shop->count * sizeof *members);

    for (int i = 0; i < shop->count; i++)
        members[i] = sketch_of(shop, i, &draft->arena);
    relate(shop, &draft->arena, members);
    draft->members.items = members;
    draft->members.count = shop->count;
    for (int i = 0; i < shop->count; i++)
        if (!draft_check_member(draft, &members[i], why))
            return false;
    return draft_check(shop->tuning, draft, why);
}

void workshop_free(struct workshop *shop)
{
    while (shop->count > 0)
        workshop_remove(shop, shop->count - 1);
}
