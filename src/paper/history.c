#include "paper/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "paper/causes.h"
#include "paper/compose.h"
#include "paper/rank.h"
#include "paper/tree.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "world/knowledge.h"

enum { CIRCLE_SHOWN = 4, CATCH_UP_STORIES = 5 };

void history_write_person(struct world *world, const struct person *person, struct text *out)
{
    const struct town *town = &world->town;
    const struct event *end = chronicle_event(&world->chronicle, person->ended);

    text_addf(out, "%s %s", person->first, person->last);
    if (!end && person->residency != RESIDENCY_HERE) {
        text_add(out, ", who lives elsewhere");
        return;
    }
    if (end) {
        text_addf(out,
                  person->residency == RESIDENCY_DEAD ? ", who died on day %d"
                                                      : ", who left town on day %d",
                  clock_waking_day(world->tuning, end->time));
        return;
    }
    text_addf(out, ", %s, of ", age_stage(world, person)->name);
    town_write_address(town, town_home_of(town, person), out);
    if (career_title(person))
        text_addf(out, ", %s at %s", career_title(person),
                  town_place_name(town, career_workplace(person)));
}

/* The strongest of their friendships, or with a sign of -1, of their dislikes. */
static void add_circle(struct page *page, const struct world *world, const struct person *person,
                       int sign)
{
    struct text names = {0};
    person_ids shown = {0};

    while (shown.count < CIRCLE_SHOWN) {
        const struct person *best = NULL;
        fixed most = 0;
        EACH_PTR (const struct bond, bond, person->bonds) {
            const struct person *other = world_person(world, bond_other(bond, person->id));
            fixed level = sign * bonds_level(world, bond, TRACK_FRIENDSHIP);
            if (level > most && other->residency == RESIDENCY_HERE &&
                bonds_label(world, bond, TRACK_FRIENDSHIP) && !kin_name(world, person, other) &&
                !person_ids_have(&shown, other->id)) {
                most = level;
                best = other;
            }
        }
        if (!best)
            break;
        text_addf(&names, "%s%s %s", shown.count ? ", " : "", best->first, best->last);
        VEC_PUSH(shown, best->id);
    }
    if (shown.count > 0)
        page_addf(page, sign > 0 ? COLOUR_GREEN : COLOUR_RED, "%s %s.",
                  sign > 0 ? "Gets on with" : "Does not get on with", text_str(&names));
    VEC_FREE(shown);
    text_free(&names);
}

static int by_time(const void *left, const void *right)
{
    const struct event *a = *(const struct event *const *)left,
                       *b = *(const struct event *const *)right;

    return a->time != b->time ? ORDER(a->time, b->time) : ORDER(a->id, b->id);
}

/* As a mayor's seat does the election. */
static bool repeats_its_cause(struct world *world, const struct event *event)
{
    const struct event *cause = chronicle_event(&world->chronicle, event->cause);
    struct text ours = {0}, theirs = {0};

    if (!cause || cause->time != event->time)
        return false;
    compose_sentence(world, event, &ours);
    compose_sentence(world, cause, &theirs);
    const bool same = strcmp(text_str(&ours), text_str(&theirs)) == 0;

    text_free(&ours);
    text_free(&theirs);
    return same;
}

void history_add_life(struct page *page, struct world *world, const struct person *person,
                      bool numbered)
{
    VEC(const struct event *) events = {0};
    struct text line = {0};

    history_write_person(world, person, &line);
    text_add(&line, ".");
    EACH_PTR (const struct trait_def, trait, person->traits)
        if (trait->kind != TRAIT_LIKE && trait->kind != TRAIT_DISLIKE)
            text_addf(&line, " %s.", trait->name);
    page_add(page, COLOUR_PLAIN, strlen(person->first) + 1 + strlen(person->last), text_str(&line));
    text_free(&line);
    add_circle(page, world, person, 1);
    add_circle(page, world, person, -1);
    if (person->partner || person->parents.count + person->children.count > 0) {
        page_add_gap(page);
        page_add_heading(page, COLOUR_CYAN, "Family");
        tree_add(page, world, person, NULL);
    }

    /* Most meetings came to nothing, and would drown the rest. */
    struct event_list life = chronicle_life(&world->chronicle, person->id);

    EACH (const event_id, id, life.ids) {
        const struct event *event = chronicle_event(&world->chronicle, *id);

        /* Whoever has only heard a lie knows whom it is about, and not whose it is. */
        if (knowledge_of_player(world, event) == INKLING_CLAIM &&
            VEC_LAST(event->people) != person->id)
            continue;
        if (repeats_its_cause(world, event))
            continue;
        if (event->kind != world->tuning->bonds.met ||
            (person->partner && chronicle_involves(event, person->partner)))
            VEC_PUSH(events, event);
    }
    VEC_FREE(life.ids);
    VEC_SORT(events, by_time);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, events.count ? "Life" : "Nothing is on record yet");
    EACH_PTR (const struct event, event, events)
        causes_add_dated(page, world, event, numbered, COLOUR_PLAIN);
    VEC_FREE(events);
}

static item_vec rank_day(struct world *world, const struct edition *edition)
{
    item_vec items = {0};

    for (event_id id = MAX(edition->first, 1); id <= edition->last; id++)
        if (!chronicle_event(&world->chronicle, id)->secret)
            VEC_PUSH(items, rank_event(world, chronicle_event(&world->chronicle, id)));
    rank_sort(world, &items);
    return items;
}

static void add_item(struct page *page, struct world *world, const struct item *item)
{
    struct text line = {0};

    compose_sentence(world, chronicle_event(&world->chronicle, item->event), &line);
    page_add_hanging(page, item->stakes > 0 ? COLOUR_PLAIN : COLOUR_GREY, 2, text_str(&line));
    text_free(&line);
}

void history_add_day(struct page *page, struct world *world, const struct edition *edition)
{
    item_vec items = rank_day(world, edition);

    EACH (const struct item, item, items)
        add_item(page, world, item);
    VEC_FREE(items);
}

static bool is_told(const struct edition *edition, event_id id)
{
    EACH (const struct story, story, edition->stories)
        EACH (const event_id, told, story->events)
            if (*told == id)
                return true;
    return false;
}

void history_add_overflow(struct page *page, struct world *world, const struct edition *edition,
                          int rows)
{
    enum { TITLE_ROWS = 2, ITEM_ROWS = 2 };
    item_vec items = rank_day(world, edition);
    bool *used = mem_alloc((size_t)world->tuning->events.count); /* by kind: once is enough */
    int added = 0;

    EACH (const struct item, item, items) {
        int kind = chronicle_event(&world->chronicle, item->event)->kind->sym.index;

        if (item->stakes <= 0 || used[kind] || is_told(edition, item->event) ||
            page->lines.count + (added ? 0 : TITLE_ROWS) + ITEM_ROWS > rows)
            continue;
        used[kind] = true;
        if (added++ == 0) {
            char *title = utf8_capitals(world->tuning->paper.overflow_title);

            page_add_gap(page);
            page_add_heading(page, COLOUR_CYAN, title);
            free(title);
        }
        add_item(page, world, item);
    }
    free(used);
    VEC_FREE(items);
}

/* Whether one of the digest's stories is this one, or follows from it, or leads to it. */
static bool is_digested(const struct chronicle *chronicle, const struct edition *digest,
                        const struct story *story)
{
    EACH (const struct story, chosen, digest->stories) {
        event_id early = MIN(chosen->events.items[0], story->events.items[0]),
                 late = MAX(chosen->events.items[0], story->events.items[0]);
        while (late > early)
            late = chronicle_event(chronicle, late)->cause;
        if (late == early)
            return true;
    }
    return false;
}

static int by_event(const void *left, const void *right)
{
    return ORDER(((const struct story *)left)->events.items[0],
                 ((const struct story *)right)->events.items[0]);
}

struct edition history_catch_up(const struct world *world, int read_up_to, struct arena *arena)
{
    const struct chronicle *chronicle = &world->chronicle;
    const struct edition *latest = &VEC_LAST(chronicle->editions);
    char *title = utf8_capitals(world->tuning->paper.catch_up_title);
    struct edition digest = {latest->day, latest->population,
                             .masthead = arena_strndup(arena, title, strlen(title))};

    free(title);
    while (digest.stories.count < CATCH_UP_STORIES) {
        struct story best = {.rank = -1};
        int day = 0;
        for (int unread = latest->day; unread > read_up_to; unread--) {
            const struct edition *edition = chronicle_edition(chronicle, unread);

            if (!edition)
                continue;
            EACH (const struct story, story, edition->stories) {
                if (story->section < SECTION_COLUMN && story->events.count > 0 &&
                    story->rank > best.rank && !is_digested(chronicle, &digest, story)) {
                    best = *story;
                    day = edition->day;
                }
            }
        }
        if (!day)
            break;
        title = text_format("%s, day %d", clock_weekday(world->tuning, day), day);
        best.heading = arena_strndup(arena, title, strlen(title));
        free(title);
        VEC_PUSH(digest.stories, best);
    }
    VEC_SORT(digest.stories, by_event);
    return digest;
}
