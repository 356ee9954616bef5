#include <string.h>

#include "paper/introduce.h"
#include "paper/rank.h"
#include "paper/words.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "rules/phrase.h"
#include "world/chronicle.h"
#include "world/clock.h"
#include "world/knowledge.h"
#include "world/prose.h"
#include "world/scope.h"
#include "world/town.h"
#include "world/world.h"

static const struct event *what(const struct call *call)
{
    return call->subject;
}

static void write_who(const struct call *call, struct text *out)
{
    const struct person *person = call->subject;
    struct telling *telling = call->scope->telling;

    if (telling && person_ids_have(&telling->named, person->id)) {
        scope_write_name(call->scope, person, out);
        return;
    }
    text_add(out, person->first);
    text_add(out, " ");
    text_add(out, person->last);
    if (telling)
        VEC_PUSH(telling->named, person->id);
}

static void write_clause_of(const struct scope *within, const struct event *event, struct text *out)
{
    enum { DEPTH_MAX = 2 };
    struct scope scope = scope_of_event(within->world, event);

    scope.telling = within->telling;
    scope.depth = within->depth + 1;
    if (scope.depth <= DEPTH_MAX)
        phrase_write(event->kind->clause, &scope, out);
}

static void write_clause(const struct call *call, struct text *out)
{
    write_clause_of(call->scope, what(call), out);
}

static fixed read_gap(const struct call *call)
{
    const struct event *cause = chronicle_event(&call->scope->world->chronicle, what(call)->cause);

    return cause ? FIXED(clock_day(what(call)->time) - clock_day(cause->time)) : 0;
}

static fixed read_moved_by(const struct call *call)
{
    return what(call)->reasons.motive ? what(call)->reasons.motive->sym.index : -1;
}

static fixed read_long_brewing(const struct call *call)
{
    const struct world *world = call->scope->world;

    return what(call)->root != what(call)->cause &&
           knowledge_is_public(world, chronicle_event(&world->chronicle, what(call)->root));
}

static void write_arc_name(const struct call *call, struct text *out)
{
    text_add(out, what(call)->arc ? what(call)->arc->name : "");
}

static fixed read_same_arc(const struct call *call)
{
    const struct event *now = chronicle_event(&call->scope->world->chronicle, call->scope->event);

    return now && now->arc && now->arc == what(call)->arc;
}

static fixed read_same_doer(const struct call *call)
{
    const struct event *now = chronicle_event(&call->scope->world->chronicle, call->scope->event);

    return now && now->people.items[0] == what(call)->people.items[0];
}

static fixed read_has_venue(const struct call *call)
{
    return what(call)->place != NULL;
}

static void write_venue(const struct call *call, struct text *out)
{
    if (what(call)->place)
        text_add(out, town_place_name(&call->scope->world->town, what(call)->place));
}

static fixed read_next_in(const struct call *call)
{
    const struct world *world = call->scope->world;

    EACH (const struct running_arc, running, world->town.running_arcs)
        if (running->last == what(call)->id && running->arc == what(call)->arc && running->chapter)
            return FIXED(running->due - clock_day(world->now));
    return FIXED_MAX;
}

/* A firm may have two such posts, but the reader would take them for one. */
static bool has_just_hired(const struct world *world, const struct event *left)
{
    for (event_id id = chronicle_last(&world->chronicle); id > left->id; id--) {
        const struct event *event = chronicle_event(&world->chronicle, id);

        if (event->time < world->now - DAY)
            break;
        if (event->kind == world->tuning->town.hired && event->post == left->post)
            return true;
    }
    return false;
}

static fixed read_still_vacant(const struct call *call)
{
    EACH (const struct vacancy, vacancy, call->scope->world->town.vacancies)
        if (vacancy->cause == what(call)->id && vacancy->post == what(call)->post)
            return !has_just_hired(call->scope->world, what(call));
    return false;
}

static fixed read_vacant_at_work(const struct call *call)
{
    const struct person *actor = world_person(call->scope->world, call->scope->actor);

    EACH (const struct vacancy, vacancy, call->scope->world->town.vacancies)
        if (actor && vacancy->cause == what(call)->id &&
            (vacancy->workplace ? vacancy->workplace : vacancy->post->at) ==
                career_workplace(actor))
            return true;
    return false;
}

static fixed read_still_empty(const struct call *call)
{
    const struct home *home = town_home(&call->scope->world->town, what(call)->home);

    return home && !home->household && home->emptied == what(call)->id;
}

static fixed read_still_tabled(const struct call *call)
{
    const struct division *tabled = &call->scope->world->town.council.tabled;

    return tabled->motion.bylaw && tabled->event == what(call)->id;
}

static fixed read_had_seat(const struct call *call)
{
    return introduce_successor(call->scope->world, what(call)) != NULL;
}

static fixed read_had_chair(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *successor = introduce_successor(world, what(call));

    return successor && successor->id == world->town.council.seats[SEAT_MAYOR];
}

static const struct event *lead_event(const struct world *world)
{
    const struct story *lead =
        world->chronicle.editions.count ? VEC_LAST(world->chronicle.editions).stories.items : NULL;

    return lead && lead->events.count ? chronicle_event(&world->chronicle, lead->events.items[0])
                                      : NULL;
}

static fixed read_has_news(const struct call *call)
{
    const struct event *lead = lead_event(call->subject);

    return lead && lead->kind->clause && !chronicle_involves(lead, call->scope->actor) &&
           (!call->scope->other || !chronicle_involves(lead, call->scope->other));
}

static void write_front_page(const struct call *call, struct text *out)
{
    if (lead_event(call->subject))
        write_clause_of(call->scope, lead_event(call->subject), out);
}

static fixed read_in_paper(const struct call *call)
{
    const struct chronicle *chronicle = &call->scope->world->chronicle;
    const struct person *person = call->subject;

    for (int i = 0;
         chronicle->editions.count > 0 && i < VEC_LAST(chronicle->editions).stories.count; i++) {
        const struct story *story = &VEC_LAST(chronicle->editions).stories.items[i];
        if (story->section < SECTION_COLUMN && story->events.count &&
            chronicle_involves(chronicle_event(chronicle, story->events.items[0]), person->id))
            return true;
    }
    return false;
}

static fixed read_days_widowed(const struct call *call)
{
    int days = WORLD_DAYS_MAX;

    EACH (const struct clipping, clipping, call_person(call)->clippings)
        if (clipping->kind == call->scope->world->tuning->town.death && !clipping->first)
            days = clock_day(call->scope->world->now) - clipping->day;
    return FIXED(days);
}

/* clang-format off */
const struct word press_words[] = {
    {"who", WORD_TEXT, ABOUT_PERSON, "Their full name; after that, in the same story, their first.",
     .write = write_who},
    {"clause", WORD_TEXT, ABOUT_EVENT, "What happened, as in cause.clause.", .write = write_clause},
    {"gap", WORD_NUMBER, ABOUT_EVENT, "Days from its cause to it.", .read = read_gap},
    {"moved_by", WORD_ID, ABOUT_EVENT, "The motive that it was done for.", .gives = "motive",
     .read = read_moved_by},
    {"long_brewing", WORD_TRUTH, ABOUT_EVENT, "That motive began with something public, before its cause.",
     .read = read_long_brewing},
    {"arc_name", WORD_TEXT, ABOUT_EVENT, "The name of the arc that it belongs to.",
     .write = write_arc_name},
    {"same_arc", WORD_TRUTH, ABOUT_EVENT, "It belongs to the arc that tonight's event does, as in then.same_arc.",
     .read = read_same_arc},
    {"same_doer", WORD_TRUTH, ABOUT_EVENT, "Its first person is that of tonight's event, as in cause.same_doer.",
     .read = read_same_doer},
    {"has_venue", WORD_TRUTH, ABOUT_EVENT, "It names a place, as a meeting may.",
     .read = read_has_venue},
    {"venue", WORD_TEXT, ABOUT_EVENT, "That place.", .write = write_venue},
    {"next_in", WORD_NUMBER, ABOUT_EVENT, "Nights until the chapter after this one; else a billion.",
     .read = read_next_in},
    {"still_vacant", WORD_TRUTH, ABOUT_EVENT, "Nobody has taken the post that it left vacant, or today one like it.",
     .read = read_still_vacant},
    {"vacant_at_work", WORD_TRUTH, ABOUT_EVENT, "It left a post vacant where the actor works.",
     .read = read_vacant_at_work},
    {"still_empty", WORD_TRUTH, ABOUT_EVENT, "Nobody has taken the home that it left empty.",
     .read = read_still_empty},
    {"still_tabled", WORD_TRUTH, ABOUT_EVENT, "The motion that it put down is still to be voted on.",
     .read = read_still_tabled},
    {"had_seat", WORD_TRUTH, ABOUT_EVENT, "It is a death that left a seat on the council empty.",
     .read = read_had_seat},
    {"had_chair", WORD_TRUTH, ABOUT_EVENT, "That seat was the mayor's.", .read = read_had_chair},
    {"has_news", WORD_TRUTH, ABOUT_WORLD, "The latest lead is about neither actor nor other.",
     .read = read_has_news},
    {"front_page", WORD_TEXT, ABOUT_WORLD, "Its clause.", .write = write_front_page},
    {"in_paper", WORD_TRUTH, ABOUT_PERSON, "They are in one of the latest edition's stories.",
     .read = read_in_paper},
    {"days_widowed", WORD_NUMBER, ABOUT_PERSON, "Since the paper's files have them losing a partner; very many if they do not.",
         .read = read_days_widowed},
    {0},
};
/* clang-format on */
