/* Rule words for the family down the generations: its heads, and what they have taken on. */
#include "household/words.h"

#include "household/dynasty.h"
#include "household/honours.h"
#include "household/projects.h"
#include "household/succession.h"
#include "paper/compose.h"
#include "world/scope.h"

enum { STATURE_MAX = 6 };

static fixed read_generation(const struct call *call)
{
    return FIXED(dynasty_current(call->subject)->forebears.count + 1);
}

static fixed read_lineage(const struct call *call)
{
    return CLAMP(read_generation(call), FIXED(2), FIXED(STATURE_MAX));
}

static fixed read_stature(const struct call *call)
{
    return MIN(FIXED(STATURE_MAX),
               MAX(read_generation(call), FIXED(2 + projects_aims_won(call->subject))));
}

static fixed read_estate(const struct call *call)
{
    return FIXED(dynasty_current(call->subject)->estate);
}

static void write_first_head(const struct call *call, struct text *out)
{
    const struct dynasty *dynasty = dynasty_current(call->subject);
    const struct person *first = world_person(
        call->subject, dynasty->forebears.count ? dynasty->forebears.items[0] : dynasty->head);

    text_add(out, first ? first->first : "");
}

static fixed read_days_head(const struct call *call)
{
    const struct world *world = call->subject;
    const struct event *handover =
        chronicle_event(&world->chronicle, dynasty_current(world)->handover);

    return FIXED(MAX(0, clock_day(world->now) -
                            clock_day(handover ? handover->time : dynasty_current(world)->began)));
}

static fixed read_could_hand_over(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct person *person = call_person(call);
    const struct project *aim = projects_in_hand(world, PROJECT_AIM);

    if (person->id != dynasty_current(world)->head || (aim && aim->until))
        return 0;
    EACH_PTR (const struct bond, bond, person->bonds)
        if (succession_may_take_over(world, world_person(world, bond_other(bond, person->id)),
                                     NULL))
            return 1;
    return 0;
}

static fixed read_honours(const struct call *call)
{
    return FIXED(honours_won(call->subject, 0));
}

static void write_next_honour(const struct call *call, struct text *out)
{
    if (!call->scope->inner)
        honours_write_next(call->subject, out);
}

static fixed read_honours_left(const struct call *call)
{
    const struct world *world = call->subject;

    return FIXED(MIN(honours_total(world) - honours_won(world, 0),
                     world->tuning->dynasty.honours_each -
                         honours_won(world, dynasty_current(world)->head)));
}

static fixed read_generations_here(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct player *player = world_player_of(world, call_person(call)->household);

    if (!player)
        return 0;
    const struct dynasty *dynasty = &world->dynasties.items[player->dynasty - 1];

    return FIXED(dynasty->forebears.count - dynasty->moved_after + 1);
}

static fixed read_forebears_had(const struct call *call)
{
    EACH (const person_id, id, dynasty_current(call->subject)->forebears)
        EACH (const struct clipping, clipping, world_person(call->subject, *id)->clippings)
            if (clipping->kind == call->def && clipping->first)
                return 1;
    return 0;
}

static fixed read_crossed(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *person = call_person(call);

    EACH (const person_id, id, dynasty_current(world)->forebears)
        EACH (const struct clipping, clipping, world_person(world, *id)->clippings)
            if (clipping->kind == call->def &&
                (clipping->with == person->id || person_ids_have(&person->parents, clipping->with)))
                return 1;
    return 0;
}

static fixed read_in_hand(const struct call *call)
{
    EACH (const struct project, project, call->scope->world->player->projects)
        if (project->def == call->def && !project->over && project->whose == call_person(call)->id)
            return 1;
    return 0;
}

static struct project *theirs(const struct call *call, enum project_sort sort)
{
    struct project *project = projects_in_hand(call->scope->world, sort);

    return project && project->whose == call_person(call)->id ? project : NULL;
}

static fixed steps_of(const struct project *project)
{
    return project ? FIXED(project->steps) : 0;
}

static fixed wait_of(const struct call *call, const struct project *project)
{
    return project ? FIXED(MAX(0, project->next - clock_day(call->scope->world->now))) : 0;
}

static fixed read_steps(const struct call *call)
{
    return steps_of(theirs(call, PROJECT_AIM));
}

static fixed read_until_step(const struct call *call)
{
    return wait_of(call, theirs(call, PROJECT_AIM));
}

static void run_take_step(const struct call *call)
{
    if (theirs(call, PROJECT_AIM))
        projects_take_step(call->scope->world, theirs(call, PROJECT_AIM));
}

static fixed read_aim_price(const struct call *call)
{
    const struct project *aim = theirs(call, PROJECT_AIM);

    return aim ? FIXED(aim->price) : 0;
}

static fixed read_errands(const struct call *call)
{
    return steps_of(theirs(call, PROJECT_TROUBLE));
}

static fixed read_until_errand(const struct call *call)
{
    const struct project *trouble = theirs(call, PROJECT_TROUBLE);
    const int day = clock_day(call->scope->world->now + call->scope->ahead);

    return trouble ? FIXED(MAX(0, trouble->next - day)) : 0;
}

static void run_errand(const struct call *call)
{
    if (theirs(call, PROJECT_TROUBLE))
        projects_take_step(call->scope->world, theirs(call, PROJECT_TROUBLE));
}

static fixed read_outings(const struct call *call)
{
    return steps_of(theirs(call, PROJECT_FAMILY));
}

static fixed read_until_outing(const struct call *call)
{
    return wait_of(call, theirs(call, PROJECT_FAMILY));
}

static void run_outing(const struct call *call)
{
    if (theirs(call, PROJECT_FAMILY))
        projects_take_step(call->scope->world, theirs(call, PROJECT_FAMILY));
}

static void run_abate(const struct call *call)
{
    if (theirs(call, PROJECT_TROUBLE))
        projects_abate(theirs(call, PROJECT_TROUBLE), fixed_round(call->number));
}

static fixed read_inherited_shop(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct business *shop = town_business_at(&world->town, call_person(call)->keeps);
    const struct event *handover =
        chronicle_event(&world->chronicle, dynasty_current(world)->handover);

    return call_person(call)->keeps && shop && handover &&
           MAX(shop->opened, shop->changed_hands) <= clock_day(handover->time);
}

static const struct clipping *weightiest_with_forebears(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct clipping *best = NULL;

    EACH (const person_id, id, dynasty_current(world)->forebears)
        EACH (const struct clipping, clipping, world_person(world, *id)->clippings)
            if (clipping->kind && clipping->with == call_person(call)->id &&
                (!best || clipping->weight > best->weight))
                best = clipping;
    return best;
}

static fixed read_goes_back(const struct call *call)
{
    return weightiest_with_forebears(call) != NULL;
}

static void write_old_story(const struct call *call, struct text *out)
{
    struct world *world = call->scope->world;
    const struct clipping *clipping = call->scope->event ? NULL : weightiest_with_forebears(call);

    if (clipping)
        compose_sentence(world, chronicle_event(&world->chronicle, clipping->event), out);
}

static fixed read_has_life_work(const struct call *call)
{
    return projects_life_work(call->scope->world, call_person(call)->id) != NULL;
}

static void write_life_work(const struct call *call, struct text *out)
{
    const struct project *aim = projects_life_work(call->scope->world, call_person(call)->id);

    if (!aim || call->scope->inner)
        return;
    struct scope scope = projects_scope(call->scope->world, aim);

    scope.inner = true;
    phrase_write(aim->def->mark, &scope, out);
}

/* clang-format off */
const struct word dynasty_words[] = {
    {"generation", WORD_NUMBER, ABOUT_WORLD, "The generation of the family's head, from 1.", .read = read_generation},
    {"stature", WORD_NUMBER, ABOUT_WORLD, "That, or 2 and the aims that the family's heirs have finished if that is more. It stops at 6.", .read = read_stature},
    {"lineage", WORD_NUMBER, ABOUT_WORLD, "The generation, kept from 2 to 6. Unlike stature it holds still under one head, as a trouble's target should.", .read = read_lineage},
    {"estate", WORD_NUMBER, ABOUT_WORLD, "The worth of what its head came into, before duty and without what they brought with them.", .read = read_estate},
    {"first_head", WORD_TEXT, ABOUT_WORLD, "The first name of its founder.", .write = write_first_head},
    {"days_head", WORD_NUMBER, ABOUT_WORLD, "The days since its head became so.", .read = read_days_head},
    {"honours", WORD_NUMBER, ABOUT_WORLD, "How many its heads have won.", .read = read_honours},
    {"honours_left", WORD_NUMBER, ABOUT_WORLD, "How many more its present head may win.", .read = read_honours_left},
    {"next_honour", WORD_TEXT, ABOUT_WORLD, "The first step towards one.", .write = write_next_honour},
    {"could_hand_over", WORD_TRUTH, ABOUT_PERSON, "They are its head, have no dated aim in hand, and could step down today for someone.", .read = read_could_hand_over},
    {"generations_here", WORD_NUMBER, ABOUT_PERSON, "If they are played, how many heads their family has had in its present home.", .read = read_generations_here},
    {"forebears_had", WORD_TRUTH, ABOUT_WORLD, "A head who has died is remembered as the first person of such an event.",
     .takes = "event", .read = read_forebears_had},
    {"crossed", WORD_TRUTH, ABOUT_PERSON, "Such an event is remembered between one of those heads and them, or a parent of theirs.",
     .takes = "event", .read = read_crossed},
    {"in_hand", WORD_TRUTH, ABOUT_PERSON, "It is theirs, and is not over.", .takes = "project", .read = read_in_hand},
    {"goes_back", WORD_TRUTH, ABOUT_PERSON, "Any event is remembered between one of those heads and them.", .read = read_goes_back},
    {"old_story", WORD_TEXT, ABOUT_PERSON, "The weightiest, as a sentence. It is empty in the words of another event.", .write = write_old_story},
    {"steps", WORD_NUMBER, ABOUT_PERSON, "How many they have taken towards the aim that they have in hand.", .read = read_steps},
    {"until_step", WORD_NUMBER, ABOUT_PERSON, "The days until they can take another.", .read = read_until_step},
    {"take_step", WORD_EFFECT, ABOUT_PERSON, "They do, if that is 0.", .run = run_take_step},
    {"aim_price", WORD_NUMBER, ABOUT_PERSON, "That aim's price.", .read = read_aim_price},
    {"errands", WORD_NUMBER, ABOUT_PERSON, "As steps, for the trouble that they have in hand.", .read = read_errands},
    {"until_errand", WORD_NUMBER, ABOUT_PERSON, "The days until they can run another.", .read = read_until_errand},
    {"run_errand", WORD_EFFECT, ABOUT_PERSON, "They do, if that is 0.", .run = run_errand},
    {"outings", WORD_NUMBER, ABOUT_PERSON, "As steps, for the family project that they have in hand.", .read = read_outings},
    {"until_outing", WORD_NUMBER, ABOUT_PERSON, "The days until they can make another.", .read = read_until_outing},
    {"make_outing", WORD_EFFECT, ABOUT_PERSON, "They do, if that is 0.", .run = run_outing},
    {"abate", WORD_EFFECT, ABOUT_PERSON, "That trouble's price falls by so many per cent, or with a minus rises.",
     .argument = ARGUMENT_NUMBER, .run = run_abate},
    {"inherited_shop", WORD_TRUTH, ABOUT_PERSON, "Their business was the family's when its last head died.", .read = read_inherited_shop},
    {"has_life_work", WORD_TRUTH, ABOUT_PERSON, "They have finished an aim.", .read = read_has_life_work},
    {"life_work", WORD_TEXT, ABOUT_PERSON, "The mark of the latest.", .write = write_life_work},
    {0},
};
/* clang-format on */
