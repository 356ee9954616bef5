#include "paper/causes.h"

#include "paper/compose.h"
#include "world/knowledge.h"
#include "world/scope.h"

enum { DATE_WIDTH = 13, CONSEQUENCES_MAX = 12, BACKGROUND_MAX = 5, BACKGROUND_DAYS = 14 };

static bool knows_why(const struct world *world, const struct event *event)
{
    const struct event *cause = chronicle_event(&world->chronicle, event->cause);

    return event->reasons.motive && cause && knowledge_of_player(world, event) == INKLING_ALL &&
           knowledge_of_player(world, cause) == INKLING_ALL;
}

/* Whether it is the first in its story to bring its two people together. */
static bool introduces(const struct world *world, const struct event *event)
{
    const struct event *cause = event;

    for (int i = 0;
         i < BACKGROUND_MAX && (cause = chronicle_event(&world->chronicle, cause->cause)) != NULL;
         i++)
        if (cause->tie && (cause->arc == event->arc || event->reasons.motive) &&
            chronicle_involves(cause, event->people.items[0]) &&
            chronicle_involves(cause, event->people.items[1]))
            return false;
    return true;
}

static bool share_people(const struct event *one, const struct event *another)
{
    EACH (const person_id, id, one->people)
        if (chronicle_involves(another, *id))
            return true;
    return false;
}

/* Whether all that its cause did for it was to leave a house empty. */
static bool fills_a_house(const struct world *world, const struct event *event,
                          const struct event *cause)
{
    const struct town_settings *town = &world->tuning->town;

    return cause && (event->kind == town->move_in || event->kind == town->left_home) &&
           !share_people(event, cause);
}

static void write_vacancy(const struct world *world, const struct event *event, struct text *out)
{
    const struct event *cause = chronicle_event(&world->chronicle, event->cause);

    if (fills_a_house(world, event, cause))
        text_add(out, " The house had been left empty.");
    else if (cause && cause->post && event->kind == world->tuning->town.hired &&
             !share_people(event, cause))
        text_add(out, " The post had fallen vacant.");
}

static void write_known(struct world *world, const struct event *event, enum inkling inkling,
                        struct text *out)
{
    struct scope scope = scope_of_event(world, event);
    struct telling telling = {0};

    scope.telling = &telling;
    if (inkling == INKLING_CLAIM) {
        text_add(out, "It was said that ");
        phrase_write(event->kind->claim, &scope, out);
        text_add(out, ".");
    } else {
        compose_sentence(world, event, out);
    }
    if (inkling == INKLING_ALL)
        write_vacancy(world, event, out);
    if (inkling == INKLING_ALL && event->tie && introduces(world, event))
        text_addf(out, " %s", event->tie);
    if (knows_why(world, event) && chronicle_accounts(event)->count == 0) {
        scope.other = event->reasons.about;
        text_add(out, chronicle_is_failure(event) ? " The attempt was made " : " That was ");
        phrase_write(chronicle_reason(event), &scope, out);
        text_add(out, ".");
    }
    if (event->why && (event->reasons.motive ? knows_why(world, event) : inkling == INKLING_ALL))
        text_addf(out, " %s", event->why);
    if (inkling == INKLING_ALL && !knowledge_is_public(world, event))
        text_add(out, " (Secret.)");
    VEC_FREE(telling.named);
}

/* Days before the game began have no number, and are counted back as the paper's columns do. */
static void write_date(const struct world *world, int day, struct text *out)
{
    const int ago = clock_day(world->now) - day, years = clock_years(world->tuning, ago),
              weeks = ago / world->tuning->clock.weekdays.count;
    const int count = years ? years : weeks ? weeks : ago;

    if (day >= 1)
        text_addf(out, "day %d", day);
    else
        text_addf(out, "%d %s%s ago", count,
                  years   ? "year"
                  : weeks ? "week"
                          : "day",
                  count == 1 ? "" : "s");
}

bool causes_add_dated(struct page *page, struct world *world, const struct event *event,
                      bool numbered, enum colour colour)
{
    enum inkling inkling = knowledge_of_player(world, event);
    struct text line = {0};

    if (inkling == INKLING_NONE)
        return false;
    write_date(world, clock_waking_day(world->tuning, event->time), &line);
    text_addf(&line, "%*s", MAX(1, DATE_WIDTH - (int)line.length), "");
    write_known(world, event, inkling, &line);
    if (numbered)
        text_addf(&line, " [%d]", event->id);
    page_add_hanging(page, colour, DATE_WIDTH, text_str(&line));
    text_free(&line);
    return true;
}

static fixed inclination(const struct event *event, const struct scope *scope)
{
    return fixed_mul(expr_number(event->move->appeal, scope),
                     expr_number(event->reasons.motive->force, scope));
}

/* Those of their traits without which they would have been less inclined to it. */
static void write_nature(struct world *world, const struct event *event, struct text *out)
{
    struct scope scope = scope_of_event(world, event);
    struct person *actor = world_person(world, scope.actor);
    const fixed as_they_are = inclination(event, &scope);
    const trait_vec all = actor->traits;
    int named = 0;

    for (int i = 0; i < all.count; i++) {
        actor->traits = (trait_vec){0};
        for (int j = 0; j < all.count; j++)
            if (j != i)
                VEC_PUSH(actor->traits, all.items[j]);
        if (inclination(event, &scope) < as_they_are)
            text_addf(out, named++ ? ", %s" : " It was in character: %s", all.items[i]->name);
        VEC_FREE(actor->traits);
    }
    actor->traits = all;
    text_add(out, named ? "." : "");
}

/* As the inspector does for a choice on the lot. */
static void add_choice(struct page *page, struct world *world, const struct event *event)
{
    const struct reasons *reasons = &event->reasons;
    struct scope scope = {world, event->people.items[0], .other = reasons->about};
    struct text line = {0};

    if (!reasons->weighed || !knows_why(world, event))
        return;
    phrase_write(reasons->motive->held, &scope, &line);
    text_addf(&line, ": %d out of 100, at the time", reasons->strength);
    if (reasons->weighed > 1)
        text_addf(&line, ". Of %d things to do, this had a chance of %d%%", reasons->weighed,
                  reasons->share);
    if (reasons->next)
        text_addf(&line, ", and %s had %d%%", reasons->next->name, reasons->next_share);
    text_add(&line, ".");
    if (event->move)
        write_nature(world, event, &line);
    if (event->said)
        text_addf(&line, " In their own words: \"%s\"", event->said);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "The choice");
    page_add(page, COLOUR_PLAIN, 0, text_str(&line));
    text_free(&line);
}

/* A cold goes from hand to hand, and the whole round of it would be only a list of names. */
static bool is_passed_on(const struct event *event, const struct event *cause)
{
    return cause && event->kind == cause->kind && event->kind->incidental;
}

/* Of those that only pass it on, it takes the ones that come straight from the story. */
static void add_known_effects(const struct world *world, event_id cause, bool direct,
                              event_ids *open)
{
    struct event_list effects = chronicle_effects(&world->chronicle, cause);

    EACH (const event_id, id, effects.ids) {
        const struct event *effect = chronicle_event(&world->chronicle, *id);

        if (knowledge_of_player(world, effect) == INKLING_ALL &&
            (direct || !is_passed_on(effect, chronicle_event(&world->chronicle, cause))))
            VEC_PUSH(*open, *id);
    }
    VEC_FREE(effects.ids);
}

/* The earliest few of its effects, and of theirs. */
static void add_consequences(struct page *page, struct world *world, event_id cause, bool numbered)
{
    event_ids open = {0};

    add_known_effects(world, cause, true, &open);
    if (open.count > 0) {
        page_add_gap(page);
        page_add_heading(page, COLOUR_CYAN, "What came of it");
    }
    for (int shown = 0; shown < CONSEQUENCES_MAX && open.count > 0; shown++) {
        event_id first = open.items[0];

        EACH (const event_id, id, open)
            first = MIN(first, *id);
        causes_add_dated(page, world, chronicle_event(&world->chronicle, first), numbered,
                         COLOUR_PLAIN);
        person_ids_remove(&open, first);
        add_known_effects(world, first, false, &open);
    }
    VEC_FREE(open);
}

static int by_id(const void *left, const void *right)
{
    return ORDER(*(const event_id *)left, *(const event_id *)right);
}

/*
 * A move is explained by its people's own late doings, and not by whatever set those in train. An
 * arc that a pass began only came after what went before it.
 */
static bool bears_on_move(const struct event *link, const struct event *cause, int since_move)
{
    if (link->move || link->topic || link->secret || cause->move)
        return true;
    return since_move < BACKGROUND_MAX && !cause->kind->incidental && !link->kind->incidental &&
           (!link->arc || !link->arc->pass || link->arc == cause->arc) &&
           share_people(link, cause) &&
           clock_day(link->time) - clock_day(cause->time) <= BACKGROUND_DAYS;
}

/* A parting that a chapter brought about would only say the chapter again. */
static bool restates_a_chapter(const struct world *world, const struct event *event)
{
    const struct event *cause = chronicle_event(&world->chronicle, event->cause);

    return event->arc && event->kind->restates && cause && cause->time == event->time;
}

/* The hiring or dismissal that a move made on the spot, which says where the job was. Or 0. */
static event_id change_of_job(const struct world *world, const struct event *move)
{
    const struct event *next = move->move ? chronicle_event(&world->chronicle, move->id + 1) : NULL;

    return next && next->time == move->time && next->post && next->kind->heading &&
                   share_people(move, next)
               ? next->id
               : 0;
}

/* Its first cause and that one's, back to the start, each with any others that it has. In order. */
static event_ids causes_of(const struct world *world, const struct event *event)
{
    event_ids chain = {0};
    int since_move = 0;

    for (const struct event *link = event; link;) {
        const struct event *cause = chronicle_event(&world->chronicle, link->cause),
                           *root = chronicle_event(&world->chronicle, link->root);

        if (!event->move || !restates_a_chapter(world, link))
            person_ids_add(&chain, link->id);
        /* What led up to a secret would say whose it was. */
        if (link != event && knowledge_of_player(world, link) != INKLING_ALL)
            break;
        if (link != event && change_of_job(world, link))
            person_ids_add(&chain, change_of_job(world, link));
        if (link->topic)
            person_ids_add(&chain, link->topic);
        if (root && !(cause && cause->kind == root->kind))
            person_ids_add(&chain, restates_a_chapter(world, root) ? root->cause : root->id);
        since_move = link->move ? 0 : since_move + 1;
        if (link != event && (fills_a_house(world, link, cause) || is_passed_on(link, cause)))
            break;
        link = cause && (!event->move || bears_on_move(link, cause, since_move)) ? cause : NULL;
    }
    VEC_SORT(chain, by_id);
    return chain;
}

void causes_add_chain(struct page *page, struct world *world, const struct event *event,
                      bool numbered)
{
    bool gap = false;

    if (knowledge_of_player(world, event) == INKLING_NONE) {
        page_addf(page, COLOUR_GREY, "The household knows nothing of that.");
        return;
    }
    /* Whoever has only heard a lie cannot see behind it. */
    event_ids chain = causes_of(world, knowledge_of_player(world, event) == INKLING_ALL
                                           ? event
                                           : &(struct event){.id = event->id});

    page_add_heading(page, COLOUR_CYAN,
                     chain.count > 1 ? "How it came about"
                     : knowledge_of_player(world, event) == INKLING_CLAIM
                         ? "What is being said"
                         : "No cause is on record");
    EACH (const event_id, id, chain) {
        bool shown = causes_add_dated(page, world, chronicle_event(&world->chronicle, *id),
                                      numbered, *id == event->id ? COLOUR_ORANGE : COLOUR_PLAIN);

        if (!shown && !gap)
            page_addf(page, COLOUR_GREY, "%-*sSomething that the household has not heard of.",
                      DATE_WIDTH, "?");
        gap = !shown;
    }
    VEC_FREE(chain);
    add_choice(page, world, event);
    add_consequences(page, world, event->id, numbered);
}
