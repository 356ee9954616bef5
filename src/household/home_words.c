/* Rule words for the household: who is in it, who minds whom, and what they aim for. */
#include <ctype.h>

#include "household/house_show.h"
#include "household/travel.h"
#include "household/words.h"
#include "person/age.h"
#include "person/mood.h"
#include "person/needs.h"
#include "world/scope.h"

static bool is_minder(const struct body *body)
{
    return body->visit == VISIT_NONE && body->stage->minds && !body_away(body);
}

static fixed read_minders(const struct call *call)
{
    int count = 0;

    EACH_PTR (const struct body, body, call->scope->world->scene->bodies)
        count += is_minder(body);
    return FIXED(count);
}

static fixed read_members(const struct call *call)
{
    const struct world *world = call->subject;
    int count = 0;

    EACH (const person_id, id, *world_members(world))
        count += age_stage(world, world_person(world, *id)) == call->def;
    return FIXED(count);
}

static fixed read_tended(const struct call *call)
{
    const struct body *self = call->subject;

    EACH_PTR (const struct body, body, call->scope->world->scene->bodies)
        if (body->tasks[TASK_MAIN].other == self->id && body->id != call->scope->actor &&
            body->stage->minds)
            return true;
    return false;
}

static fixed read_out(const struct call *call)
{
    return body_out(call->subject);
}

static fixed read_aspiration(const struct call *call)
{
    const struct person *person = call->subject;

    return person->hopes.aspiration ? person->hopes.aspiration->sym.index : -1;
}

/* Each leaves a trait, and traits are kept in the order that they came. */
static const struct aspiration_def *last_achieved(const struct call *call)
{
    const struct aspiration_def *last = NULL;

    EACH_PTR (const struct trait_def, trait, call_person(call)->traits)
        EACH (const struct aspiration_def, aspiration, call->scope->world->tuning->aspirations)
            last = aspiration->trait == trait ? aspiration : last;
    return last;
}

static fixed read_has_achieved(const struct call *call)
{
    return last_achieved(call) != NULL;
}

static void write_achieved(const struct call *call, struct text *out)
{
    const char *about = last_achieved(call) ? last_achieved(call)->about : "";
    const int length = (int)strlen(about);

    if (length > 1)
        text_addf(out, "%c%.*s", tolower((unsigned char)*about),
                  length - 1 - (about[length - 1] == '.'), about + 1);
}

static fixed read_satisfaction(const struct call *call)
{
    const struct person *person = call->subject;

    return FIXED(person->hopes.earned);
}

static void run_meet_on_the_way(const struct call *call)
{
    travel_meet_on_the_way(call->scope->world, call->subject);
}

static void run_summon(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct buff_def *buff = call->def;
    struct body *chosen = NULL;
    int64_t total = 0;

    EACH_PTR (struct body, body, world->scene->bodies)
        if (body != call->subject && is_minder(body) && !body_out(body) &&
            pcg_offer(&world->scene->dice, &total, body_asleep(body) ? 1 : FIXED_ONE))
            chosen = body;
    if (!chosen)
        return;
    buff_give(world, chosen, buff, world->now + buff->lasts);
    needs_settle(world, chosen);
    world_post(world, (struct fact){FACT_SUMMONED, .person = chosen->id});
}

static fixed read_until_show(const struct call *call)
{
    return FIXED(house_show_day(call->subject) - clock_day(call->scope->world->now));
}

static fixed read_marks(const struct call *call)
{
    return call->scope->inner ? 0 : FIXED(house_show_ours(call->subject).marks);
}

static fixed read_marks_to_beat(const struct call *call)
{
    return call->scope->inner ? 0 : FIXED(house_show_rival(call->subject).marks);
}

static void write_show_rival(const struct call *call, struct text *out)
{
    if (!call->scope->inner)
        town_write_owner(&call->scope->world->town, house_show_rival(call->subject).householder,
                         out);
}

/* clang-format off */
const struct word home_words[] = {
    {"members", WORD_NUMBER, ABOUT_WORLD, "How many of the household are at this stage.", .takes = "stage",
     .read = read_members},
    {"minders", WORD_NUMBER, ABOUT_WORLD, "How many of them could mind a child, and are not away.",
     .read = read_minders},
    {"tended", WORD_TRUTH, ABOUT_BODY, "A minder other than the actor is seeing to them.", .read = read_tended},
    {"out", WORD_TRUTH, ABOUT_BODY, "They have gone out for a while.", .read = read_out},
    {"has_achieved", WORD_TRUTH, ABOUT_PERSON, "They have fulfilled an aspiration.", .read = read_has_achieved},
    {"achieved", WORD_TEXT, ABOUT_PERSON, "The last, as in 'write novels, and get them published'.", .write = write_achieved},
    {"aspiration", WORD_ID, ABOUT_PERSON, "Their present one.", .gives = "aspiration", .read = read_aspiration},
    {"satisfaction", WORD_NUMBER, ABOUT_PERSON, "All that they have ever earned.", .read = read_satisfaction},
    {"summon", WORD_EFFECT, ABOUT_BODY,
     "Gives a buff to one minder, who thinks at once. A sleeper is woken only if nobody is up.",
     .takes = "buff", .run = run_summon},
    {"meet_on_the_way", WORD_EFFECT, ABOUT_BODY, "At the end of a journey: they meet someone whose way crossed theirs.",
     .run = run_meet_on_the_way},
    {"until_show", WORD_NUMBER, ABOUT_WORLD, "Days until the best-kept house is judged.", .read = read_until_show},
    {"marks", WORD_NUMBER, ABOUT_WORLD, "What the household's would be given.", .read = read_marks},
    {"marks_to_beat", WORD_NUMBER, ABOUT_WORLD, "And the best of the others.", .read = read_marks_to_beat},
    {"show_rival", WORD_TEXT, ABOUT_WORLD, "Whose that is.", .write = write_show_rival},
    {0},
};
/* clang-format on */
