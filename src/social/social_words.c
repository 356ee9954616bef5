#include "act/task.h"
#include "person/rapport.h"
#include "social/visit.h"
#include "social/words.h"

static fixed read_score(const struct call *call)
{
    return call->scope->score;
}

static fixed read_repeats(const struct call *call)
{
    const struct scope *scope = call->scope;

    return FIXED(rapport_repeats(scope->world,
                                 bond_between(&scope->world->town, scope->actor, scope->other),
                                 scope->social));
}

static fixed read_topic(const struct call *call)
{
    return call->scope->social && tags_have(&call->scope->social->tags, call->def);
}

static fixed read_went_well(const struct call *call)
{
    return call->scope->outcome && call->scope->outcome->went == WENT_WELL;
}

static fixed read_went_badly(const struct call *call)
{
    return call->scope->outcome && call->scope->outcome->went == WENT_BADLY;
}

static fixed read_guest(const struct call *call)
{
    const struct body *body = call->subject;

    return body->visit != VISIT_NONE && body->visit != VISIT_HAUNTING;
}

static fixed read_knocking(const struct call *call)
{
    const struct body *body = call->subject;

    return body->visit == VISIT_KNOCKING;
}

static fixed read_visiting(const struct call *call)
{
    return call->scope->world->scene->gathering.def != NULL;
}

static fixed read_occasion(const struct call *call)
{
    return visit_is_occasion(&call->scope->world->scene->gathering);
}

static fixed read_guests(const struct call *call)
{
    const struct gathering *gathering = &call->scope->world->scene->gathering;

    return gathering->def ? FIXED(gathering->guests.count) : 0;
}

static void write_guest_list(const struct call *call, struct text *out)
{
    const struct world *world = call->subject;
    int count = fixed_round(read_guests(call));

    for (int i = 0; i < count; i++) {
        text_add_separator(out, i, count);
        text_add(out, world_person(world, world->scene->gathering.guests.items[i])->first);
    }
}

static fixed read_goals_met(const struct call *call)
{
    const struct world *world = call->subject;

    return world->scene->gathering.def
               ? fixed_div(visit_goals_met(world), world->scene->gathering.def->goals.count)
               : 0;
}

static void run_part(const struct call *call)
{
    struct world *world = call->scope->world;
    struct task *task = task_talking(call->subject);

    if (task)
        task_wait((struct run){world, call->subject, task}, PHASE_ACTING, world->now);
}

static void run_host(const struct call *call)
{
    const struct person *host = call->subject;

    if (!world_is_ours(call->scope->world, host))
        return;
    visit_clear_for(call->scope->world, call->def);
    visit_begin(call->scope->world, call->def, host->id,
                scope_counterpart(call) ? scope_counterpart(call) : host->partner,
                call->scope->target);
}

static fixed read_invitable(const struct call *call)
{
    return visit_can_invite(call->scope->world, call->subject);
}

static void run_invite(const struct call *call)
{
    visit_invite(call->scope->world, call->subject);
}

static void run_admit(const struct call *call)
{
    visit_admit(call->subject);
}

static void run_send_home(const struct call *call)
{
    visit_dismiss(call->scope->world, call->subject);
}

static void run_depart(const struct call *call)
{
    const struct body *body = call->subject;

    if (body->visit == VISIT_LEAVING || body->visit == VISIT_HAUNTING)
        world_post(call->scope->world, (struct fact){FACT_DEPARTED, .person = body->id});
}

/* clang-format off */
const struct word social_words[] = {
    {"score", WORD_NUMBER, ABOUT_WORLD, "The sum of the social's terms.", .read = read_score},
    {"repeats", WORD_NUMBER, ABOUT_WORLD, "How often the pair have had this social lately.",
     .read = read_repeats},
    {"topic", WORD_TRUTH, ABOUT_WORLD, "The social, or its manner, has this tag.",
     .takes = "tag", .read = read_topic},
    {"went_well", WORD_TRUTH, ABOUT_WORLD, "The social has gone well.", .read = read_went_well},
    {"went_badly", WORD_TRUTH, ABOUT_WORLD, "Or badly.", .read = read_went_badly},
    {"guest", WORD_TRUTH, ABOUT_BODY, "They are visiting.", .read = read_guest},
    {"knocking", WORD_TRUTH, ABOUT_BODY, "They are waiting to be let in.", .read = read_knocking},
    {"visiting", WORD_TRUTH, ABOUT_WORLD, "Guests are here, or on their way.",
     .read = read_visiting},
    {"guests", WORD_NUMBER, ABOUT_WORLD, "How many.", .read = read_guests},
    {"guest_list", WORD_TEXT, ABOUT_WORLD, "Their first names.", .write = write_guest_list},
    {"occasion", WORD_TRUTH, ABOUT_WORLD, "They were asked, as for a date or a party.",
     .read = read_occasion},
    {"goals_met", WORD_NUMBER, ABOUT_WORLD, "The share of the situation's goals that are done.",
     .read = read_goals_met},
    {"part", WORD_EFFECT, ABOUT_BODY, "They leave the conversation.", .run = run_part},
    {"host", WORD_EFFECT, ABOUT_PERSON, "Starts a situation, with other, or else their partner, among the guests.",
     .takes = "situation", .run = run_host},
        {"invitable", WORD_TRUTH, ABOUT_PERSON, "A crowd has been asked round and has yet to come, and they could join it.",
     .read = read_invitable},
    {"invite", WORD_EFFECT, ABOUT_PERSON, "They join it, if they are invitable.", .run = run_invite},
{"admit", WORD_EFFECT, ABOUT_WORLD, "Lets in whoever is knocking.", .run = run_admit},
    {"send_home", WORD_EFFECT, ABOUT_BODY, "A guest says goodbye.", .run = run_send_home},
    {"depart", WORD_EFFECT, ABOUT_BODY, "A ghost, or a guest who is leaving, goes off the lot.",
     .run = run_depart},
    {0},
};
/* clang-format on */
