#include <stdlib.h>

#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/rapport.h"
#include "person/traits.h"
#include "person/words.h"
#include "world/scope.h"

/* The word's subject, and their counterpart. */
struct pair {
    struct world *world;
    struct person *self, *them; /* `them` may be null */
    struct bond *bond;          /* null for strangers */
};

static struct pair pair_of(const struct call *call)
{
    const struct scope *scope = call->scope;
    struct pair pair = {.world = scope->world, .self = call->subject};
    person_id them = scope_counterpart(call);

    pair.them = world_person(pair.world, them);
    pair.bond = bond_between(&pair.world->town, pair.self->id, them);
    return pair;
}

/* For an effect, which introduces them if need be. */
static struct pair met_pair_of(const struct call *call)
{
    struct pair pair = pair_of(call);

    if (pair.them)
        pair.bond = bonds_meet(pair.world, pair.self, pair.them);
    return pair;
}

static fixed read_friendship(const struct call *call)
{
    return bonds_level(call->scope->world, pair_of(call).bond, TRACK_FRIENDSHIP);
}

static fixed read_romance(const struct call *call)
{
    return bonds_level(call->scope->world, pair_of(call).bond, TRACK_ROMANCE);
}

static fixed read_compatibility(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them ? FIXED(traits_compatibility(pair.world, pair.self, pair.them)) : 0;
}

static fixed read_context(const struct call *call)
{
    return rapport_context(call->scope->world, pair_of(call).bond, call->def);
}

static fixed read_air(const struct call *call)
{
    return rapport_has_air(call->scope->world, pair_of(call).bond, call->def);
}

static fixed read_label(const struct call *call)
{
    return bonds_has_label(call->scope->world, pair_of(call).bond, call->def);
}

static fixed read_feels(const struct call *call)
{
    struct pair pair = pair_of(call);

    return rapport_feels(pair.world, pair.bond, pair.self->id, call->def);
}

static fixed read_met(const struct call *call)
{
    return pair_of(call).bond != NULL;
}

static fixed read_knows_third(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *person = call->subject, *third = world_person(world, call->scope->third);

    return third &&
           (person->household == third->household ||
            bond_between(&world->town, person->id, third->id) || kin_close(world, person, third));
}

static fixed read_talks(const struct call *call)
{
    const struct bond *bond = pair_of(call).bond;

    return bond ? FIXED(bond->talks) : 0;
}

static fixed read_apart(const struct call *call)
{
    const struct bond *bond = pair_of(call).bond;

    if (!bond)
        return FIXED_MAX;
    return bond->together ? 0 : span_to_minutes(call->scope->world->now - bond->spoke);
}

static fixed read_known(const struct call *call)
{
    struct pair pair = pair_of(call);
    int known = 0;

    EACH_PTR (const struct bond, bond, pair.self->bonds)
        known +=
            world_person(pair.world, bond_other(bond, pair.self->id))->residency == RESIDENCY_HERE;
    return FIXED(known);
}

static fixed read_labels(const struct call *call)
{
    struct pair pair = pair_of(call);
    int count = 0;

    /* The living have lost whoever has died. The dead keep what they had. */
    EACH_PTR (const struct bond, bond, pair.self->bonds)
        count += bonds_has_label(pair.world, bond, call->def) &&
                 (pair.self->residency == RESIDENCY_DEAD ||
                  world_person(pair.world, bond_other(bond, pair.self->id))->residency !=
                      RESIDENCY_DEAD);
    return FIXED(count);
}

static fixed read_familiar(const struct call *call)
{
    struct pair pair = pair_of(call);

    EACH_PTR (const struct player, player, pair.world->players)
        EACH (const person_id, member, *world_members_of(pair.world, player))
            if (bond_between(&pair.world->town, pair.self->id, *member))
                return true;
    return false;
}

static fixed read_kin(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && kin_close(pair.world, pair.self, pair.them);
}

static fixed read_is_parent(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && person_ids_have(&pair.self->parents, pair.them->id);
}

static fixed read_is_child(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && person_ids_have(&pair.self->children, pair.them->id);
}

static fixed read_is_sibling(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && kin_siblings(pair.self, pair.them);
}

static fixed read_is_partner(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && pair.self->partner == pair.them->id;
}

static fixed read_was_partner(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && kin_widowed_by(pair.world, pair.self, pair.them);
}

static fixed read_attached(const struct call *call)
{
    return pair_of(call).self->partner && !read_is_partner(call);
}

static fixed read_housemate(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && pair.self->household && pair.self->household == pair.them->household;
}

static void write_lives_with(const struct call *call, struct text *out)
{
    kin_write_housemates(call->scope->world, call_person(call), out);
}

static fixed read_can_romance(const struct call *call)
{
    struct pair pair = pair_of(call);

    return pair.them && kin_allows_romance(pair.world, pair.self, pair.them, NULL);
}

static fixed read_life_gap(const struct call *call)
{
    struct pair pair = pair_of(call);
    simtime gap =
        pair.them ? llabs(age_of(pair.world, pair.self) - age_of(pair.world, pair.them)) : 0;

    return fixed_div(gap, age_of_stage(pair.world, pair.world->tuning->stages.count));
}

static fixed days_since(const struct call *call, const struct event_def *one,
                        const struct event_def *another)
{
    struct pair pair = pair_of(call);
    const struct bond *bond =
        pair.them ? bond_between(&pair.world->town, pair.self->id, pair.them->id) : NULL;

    for (int i = bond ? bond->history.count : 0; i-- > 0;) {
        const struct event *event = chronicle_event(&pair.world->chronicle, bond->history.items[i]);
        if (event->kind == one || event->kind == another)
            return FIXED((pair.world->now - event->time) / DAY);
    }
    return FIXED(WORLD_DAYS_MAX);
}

static fixed read_days_parted(const struct call *call)
{
    const struct town_settings *town = &call->scope->world->tuning->town;

    return days_since(call, town->divorce, town->split);
}

static fixed read_days_wed(const struct call *call)
{
    const struct town_settings *town = &call->scope->world->tuning->town;

    return days_since(call, town->wedding, town->wedding);
}

static void write_relation(const struct call *call, struct text *out)
{
    struct pair pair = pair_of(call);
    const struct bonds_settings *settings = &pair.world->tuning->bonds;
    const char *name = !pair.them               ? ""
                       : read_was_partner(call) ? kin_partner_name(pair.world, pair.them)
                                                : kin_name(pair.world, pair.self, pair.them);

    text_add(out, name ? name : settings->acquaintance);
}

static void shift(const struct call *call, enum track track)
{
    struct pair pair = met_pair_of(call);

    if (pair.bond)
        bonds_shift(pair.world, pair.bond, track, call->def);
}

static void run_friendship(const struct call *call)
{
    shift(call, TRACK_FRIENDSHIP);
}

static void run_romance(const struct call *call)
{
    shift(call, TRACK_ROMANCE);
}

static void run_stir(const struct call *call)
{
    struct pair pair = met_pair_of(call);

    if (pair.bond)
        rapport_stir(pair.world, pair.bond, call->def, call->number);
}

static void set_feeling(const struct call *call, bool felt)
{
    struct pair pair = met_pair_of(call);

    if (pair.bond)
        rapport_set_feeling(pair.world, pair.bond, pair.self->id, call->def, felt);
}

static void run_feel(const struct call *call)
{
    set_feeling(call, true);
}

static void run_unfeel(const struct call *call)
{
    set_feeling(call, false);
}

static void set_label(const struct call *call, bool wanted)
{
    struct pair pair = met_pair_of(call);

    if (pair.bond)
        bonds_set_label(pair.world, pair.bond, call->def, wanted);
}

static void run_label(const struct call *call)
{
    set_label(call, true);
}

static void run_unlabel(const struct call *call)
{
    set_label(call, false);
}

static void run_remember(const struct call *call)
{
    struct pair pair = met_pair_of(call);

    if (pair.bond)
        bonds_record(pair.world, pair.bond, pair.self->id, call->def);
}

static fixed read_acquainted(const struct call *call)
{
    struct pair pair = pair_of(call);
    const struct event *first =
        pair.bond && pair.bond->history.count
            ? chronicle_event(&pair.world->chronicle, pair.bond->history.items[0])
            : NULL;

    if (!pair.bond)
        return 0;
    return first && first->kind == pair.world->tuning->bonds.met
               ? fixed_div(pair.world->now - first->time, DAY)
               : FIXED(WORLD_DAYS_MAX);
}

static fixed read_days_coupled(const struct call *call)
{
    const struct town_settings *town = &call->scope->world->tuning->town;

    return days_since(call, town->coupled, town->coupled);
}

/* clang-format off */
const struct word pair_words[] = {
    {"friendship", WORD_NUMBER, ABOUT_PAIR, "From -100 to 100.", .read = read_friendship},
    {"romance", WORD_NUMBER, ABOUT_PAIR, "The same.", .read = read_romance},
    {"compatibility", WORD_NUMBER, ABOUT_PAIR, "From -2 to 2.", .read = read_compatibility},
    {"context", WORD_NUMBER, ABOUT_PAIR, "From -100 to 100.",
     .takes = "context", .read = read_context},
    {"air", WORD_TRUTH, ABOUT_PAIR, "It holds.", .takes = "air", .read = read_air},
    {"label", WORD_TRUTH, ABOUT_PAIR, "They have it.", .takes = "label", .read = read_label},
    {"feels", WORD_TRUTH, ABOUT_PAIR, "The first feels it about the second.",
     .takes = "sentiment", .read = read_feels},
    {"met", WORD_TRUTH, ABOUT_PAIR, "They know each other.", .read = read_met},
    {"talks", WORD_NUMBER, ABOUT_PAIR, "The socials that have passed between them.",
     .read = read_talks},
    {"apart", WORD_NUMBER, ABOUT_PAIR, "Minutes since they last spoke.", .read = read_apart},
    {"known", WORD_NUMBER, ABOUT_PERSON, "How many residents they know.", .read = read_known},
    {"labels", WORD_NUMBER, ABOUT_PERSON, "With how many people they have this label.", .takes = "label",
     .read = read_labels},
    {"familiar", WORD_TRUTH, ABOUT_PERSON, "One of the household knows them.",
     .read = read_familiar},
    {"kin", WORD_TRUTH, ABOUT_PAIR, "They are close kin.", .read = read_kin},
    {"is_parent", WORD_TRUTH, ABOUT_PAIR, "The second is the first's parent.",
     .read = read_is_parent},
    {"is_child", WORD_TRUTH, ABOUT_PAIR, "Or child.", .read = read_is_child},
    {"is_sibling", WORD_TRUTH, ABOUT_PAIR, "Or sibling.", .read = read_is_sibling},
    {"is_partner", WORD_TRUTH, ABOUT_PAIR, "Or partner.", .read = read_is_partner},
    {"was_partner", WORD_TRUTH, ABOUT_PAIR, "Or was, until the second died.", .read = read_was_partner},
    {"attached", WORD_TRUTH, ABOUT_PAIR, "The first has some other partner.",
     .read = read_attached},
    {"knows_third", WORD_TRUTH, ABOUT_PERSON, "They have met third, or are of one family or house.",
     .read = read_knows_third},
    {"housemate", WORD_TRUTH, ABOUT_PAIR, "They live together.", .read = read_housemate},
    {"can_romance", WORD_TRUTH, ABOUT_PAIR, "Both are grown, and they are not kin.",
     .read = read_can_romance},
            {"life_gap", WORD_NUMBER, ABOUT_PAIR, "The difference in their ages, as a share of a life.",
     .read = read_life_gap},
{"days_parted", WORD_NUMBER, ABOUT_PAIR, "Since they parted or divorced; very many if they never have.",
     .read = read_days_parted},
    {"days_wed", WORD_NUMBER, ABOUT_PAIR, "Since they married; very many if they never have.", .read = read_days_wed},
    {"lives_with", WORD_TEXT, ABOUT_PERSON, "The rest of their household, as in 'Bob (brother)'.", .write = write_lives_with},
    {"relation", WORD_TEXT, ABOUT_PAIR, "What the second is to the first, as in 'mother'.",
     .write = write_relation},
    {"friendship", WORD_EFFECT, ABOUT_PAIR, "Moves the track.",
     .takes = "shift", .run = run_friendship},
    {"romance", WORD_EFFECT, ABOUT_PAIR, "The same, if they can_romance.",
     .takes = "shift", .run = run_romance},
    {"stir", WORD_EFFECT, ABOUT_PAIR, "Moves a context, and relaxes the others.",
     .takes = "context", .argument = ARGUMENT_NUMBER, .run = run_stir},
    {"feel", WORD_EFFECT, ABOUT_PAIR, "Gives the first a sentiment about the second.",
     .takes = "sentiment", .run = run_feel},
    {"unfeel", WORD_EFFECT, ABOUT_PAIR, "Ends it.", .takes = "sentiment", .run = run_unfeel},
    {"label", WORD_EFFECT, ABOUT_PAIR, "Gives a label, if the track has reached it.",
     .takes = "label", .run = run_label},
    {"unlabel", WORD_EFFECT, ABOUT_PAIR, "Takes one away.", .takes = "label", .run = run_unlabel},
    {"remember", WORD_EFFECT, ABOUT_PAIR, "Adds an event to the chronicle and to their history.",
     .takes = "event", .run = run_remember},
    {"acquainted", WORD_NUMBER, ABOUT_PAIR, "Days since they met; very many if that is not on record.",
         .read = read_acquainted},
    {"days_coupled", WORD_NUMBER, ABOUT_PAIR, "Since they became a couple; very many if that is not on record.",
         .read = read_days_coupled},
    {0},
};
/* clang-format on */
