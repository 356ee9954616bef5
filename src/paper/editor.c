#include "paper/editor.h"

#include <limits.h>

#include "base/utf8.h"
#include "paper/clippings.h"
#include "paper/desk.h"
#include "paper/foot.h"
#include "paper/margin.h"
#include "paper/promises.h"
#include "paper/rank.h"
#include "paper/readers.h"
#include "world/prose.h"

enum { LEAD_ROWS = 10, STORY_ROWS = 4, MISFITS_MAX = 4, LEAD_CANDIDATES = 16, PLOTS_KEPT = 1000 };

static struct event *event_of(const struct desk *desk, const struct item *item)
{
    return chronicle_event(&desk->world->chronicle, item->event);
}

/* News of someone who has since died is not printed beside their obituary. */
static bool is_overtaken(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);

    EACH (const person_id, id, event->people) {
        const struct person *person = world_person(desk->world, *id);
        if ((!event->arc || id - event->people.items < 2) && person->residency == RESIDENCY_DEAD &&
            person->ended > event->id && event->kind != desk->world->tuning->town.birth &&
            event->kind != desk->world->tuning->town.wedding &&
            event->kind != desk->world->tuning->town.death)
            return true;
    }
    return brief_is_superseded(desk->world, event);
}

/*
 * A story tells how things stand at press time, once. So of a night's events that concern one pair,
 * the last is told, unless it is only the effect of a chapter.
 */
static void merge(struct desk *desk, struct item *item)
{
    const struct event *event = event_of(desk, item);

    EACH (struct item, before, desk->items) {
        const struct event *earlier = event_of(desk, before);

        if (earlier->arc && before->event == event->cause && earlier->time == event->time &&
            (earlier->arc == event->arc || (!event->arc && event->kind->restates)) &&
            !earlier->kind->formality) {
            before->rank = MAX(before->rank, item->rank);
            before->stakes = MAX(before->stakes, item->stakes);
            item->echo = event->kind->restates || item->stakes < desk->settings->urgent;
            item->rank = before->rank - 1;
        } else if (event->people.count > 1 && earlier->people.count > 1 &&
                   item->stakes >= before->stakes &&
                   chronicle_involves(earlier, event->people.items[0]) &&
                   chronicle_involves(earlier, event->people.items[1]) && !earlier->kind->owed &&
                   !earlier->kind->in_print) {
            before->echo = true;
        } else if (before->event == event->cause && !before->echo &&
                   before->stakes >= MAX(item->stakes + 1, desk->settings->urgent)) {
            item->echo = true; /* or a beaten candidate would crowd out the election */
        }
    }
}

static bool is_played(const struct desk *desk, const struct event *event, int nth)
{
    return nth < event->people.count &&
           world_plays(desk->world, world_person(desk->world, event->people.items[nth]));
}

static bool is_at_home(const struct desk *desk, const struct event *event)
{
    return is_played(desk, event, 0) || is_played(desk, event, 1);
}

/* Of so many days' rest, since a day that may be 0 for never. */
static int unrested(const struct desk *desk, int since, int days)
{
    const int left = days + 1 - (desk->edition.day - since);

    return since && left > 0 ? desk->settings->humdrum * left / (days + 1) : 0;
}

/* An arc is followed to its end, and one that opens in many ways is soon fresh again. Good turns
 * beget each other, so they rest even then. */
static int staleness_of_strand(const struct desk *desk, const struct item *item)
{
    const struct paper_settings *settings = desk->settings;
    const struct event *event = event_of(desk, item);
    const bool kindness = brief_is_good_turn(event);

    if (!kindness &&
        (item->continues || item->closeness >= settings->dear || is_at_home(desk, event)))
        return 0;
    return unrested(desk, brief_strand_last_told(desk->world, event),
                    kindness || brief_is_offence(event) ? settings->stale_in_hand
                                                        : settings->stale_arc);
}

/* What it loses because the reader has had the same story under other names, which is less the
 * longer ago that was. No two lives or motions are alike. */
static int staleness(const struct desk *desk, const struct item *item)
{
    const struct paper_settings *settings = desk->settings;
    const struct event *event = event_of(desk, item);
    const int days = is_at_home(desk, event) ? settings->stale_at_home
                     : item->continues       ? settings->stale_in_hand
                                             : settings->stale;

    if (item->echo || 2 * item->stakes < settings->least || item->followed ||
        item->stakes >= settings->urgent || item->angle.surprise >= settings->twist ||
        event->kind == desk->world->tuning->town.death || event->motion.bylaw)
        return 0;
    const int last = prose_last_headline(&desk->world->chronicle, event->kind,
                                         is_at_home(desk, event)),
              of_kind = unrested(desk, last, days), of_strand = staleness_of_strand(desk, item);

    return MAX(of_kind, of_strand);
}

/* The next thing in a story that has been printed is not, unless it is only a ceremony. Nor is news
 * of the household's kin. */
static bool is_routine(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);
    struct scope scope = scope_of_event(desk->world, event);

    return event->kind->routine && !item->followed && (!item->continues || event->kind->ceremony) &&
           (item->closeness < desk->settings->dear || is_at_home(desk, event)) &&
           item->angle.surprise < desk->settings->twist && expr_holds(event->kind->routine, &scope);
}

/* The reader has followed it so far, and has not been promised the end already. */
static bool ends_a_story(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);

    return item->continues && !item->promised && !item->echo && !item->muted && event->arc &&
           event->kind->next.count == 0;
}

static void gather(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;

    desk->edition.first = chronicle->reported + 1;
    clippings_update(desk->world);
    while (chronicle->reported < chronicle_last(chronicle)) {
        struct item item =
            rank_event(desk->world, chronicle_event(chronicle, ++chronicle->reported));

        if (item.stakes <= 0 || is_overtaken(desk, &item))
            continue;
        merge(desk, &item);
        /* A wedding that a death has followed goes in the obituary, and the register. */
        EACH (const person_id, id, event_of(desk, &item)->people)
            item.echo =
                item.echo || (event_of(desk, &item)->kind == desk->world->tuning->town.wedding &&
                              world_person(desk->world, *id)->residency == RESIDENCY_DEAD);
        VEC_PUSH(desk->items, item);
    }
    desk->edition.last = chronicle->reported;
    promises_review(desk);
    desk->edition.first = MIN(desk->edition.first, desk->edition.last);
    EACH (struct item, item, desk->items) {
        if (!item->echo)
            item->angle = patterns_find(desk->world, event_of(desk, item));
        item->rank += item->angle.surprise + (item->promised ? desk->settings->payoff : 0);
        const bool routine = is_routine(desk, item);
        const int stale = routine ? 0 : staleness(desk, item);

        item->routine = routine || stale > 0;
        item->rank -= routine ? desk->settings->humdrum : stale;
        if (stale > 0 && ends_a_story(desk, item))
            promises_owe(desk, item->event);
    }
    rank_sort(desk->world, &desk->items);
}

static int count_in(const struct desk *desk, enum page_section section,
                    const struct event_def *kind)
{
    int count = 0;

    EACH (const struct story, story, desk->edition.stories)
        count +=
            kind
                ? story->events.count &&
                      chronicle_event(&desk->world->chronicle, story->events.items[0])->kind == kind
                : story->section == section;
    return count;
}

/* Townspeople are not worth a story for doing just what others have lately done, unless it has a
 * twist, or their story is being followed. */
static bool is_old_hat(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);

    return item->angle.surprise < desk->settings->twist && !item->continues &&
           item->stakes < desk->settings->urgent && !is_at_home(desk, event) &&
           brief_is_worn(desk->world, event);
}

/* It was done in print, and has no heading of its own to go under at the foot. */
static bool is_disclosure(const struct desk *desk, const struct item *item)
{
    const struct event_def *kind = event_of(desk, item)->kind;

    return kind->in_print && !kind->heading && !item->told && !item->muted;
}

/* A councillor cannot cling on over a scandal that the reader has yet to be told of. */
static bool awaits_disclosure(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);

    if (event->kind->in_print || item->stakes >= desk->settings->urgent)
        return false;
    EACH (const struct item, other, desk->items)
        if (other->event < item->event && is_disclosure(desk, other) &&
            chronicle_involves(event_of(desk, other), event->people.items[0]))
            return true;
    return false;
}

/* However quietly it ends, a reader who has had the chapter before wants to know. */
static bool is_awaited_end(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item),
                       *cause = chronicle_event(&desk->world->chronicle, event->cause);

    return ends_a_story(desk, item) && cause->printed && cause->arc == event->arc;
}

static bool is_news(const struct desk *desk, const struct item *item)
{
    const struct event *event = event_of(desk, item);
    const bool ours = event->deed || is_at_home(desk, event);
    const int least = desk->settings->least / (ours || is_awaited_end(desk, item) ? 2 : 1);

    return !item->told && !item->muted && !item->echo && !awaits_disclosure(desk, item) &&
           (item->followed ||
            (item->stakes + item->angle.surprise >= least && !is_old_hat(desk, item)));
}

/* A quiet day is short: the room under the lead is not filled with strangers' small doings. */
static bool is_filler(const struct desk *desk, const struct item *item)
{
    return item->routine ||
           (!item->continues && !item->followed && item->closeness < desk->settings->known &&
            item->stakes + item->angle.surprise < desk->settings->notable);
}

static struct brief brief_for(const struct desk *desk, const struct item *item,
                              enum page_section section)
{
    const struct angle none = {0};
    return (struct brief){event_of(desk, item),
                          section,
                          .length = section == SECTION_LEAD ? LENGTH_FULL : LENGTH_SHORT,
                          .urgent = item->followed || is_disclosure(desk, item) ||
                                    item->rank - item->angle.surprise >= desk->settings->urgent,
                          .angle =
                              item->angle.resting && section != SECTION_LEAD ? none : item->angle,
                          .promised = item->promised};
}

static bool has_run_tonight(const struct desk *desk, const struct item *item)
{
    EACH (const struct item, other, desk->items)
        if (other->told && item->angle.surprise && other->angle.pattern == item->angle.pattern)
            return true;
    return false;
}

/* Told without its cause it would be a riddle, and with it, another pair's story over again. */
static bool is_second_hand(const struct desk *desk, const struct brief *brief)
{
    return brief->section == SECTION_TOWN && !brief->event->move &&
           brief_has_a_worn_past(desk->world, *brief);
}

static bool has_a_place(const struct desk *desk, const struct item *item, const struct brief *brief)
{
    return (brief->section == SECTION_LEAD || !is_filler(desk, item)) && is_news(desk, item) &&
           !desk_covers(desk, brief->event) &&
           (brief->urgent || (count_in(desk, brief->section, brief->event->kind) == 0 &&
                              !has_run_tonight(desk, item) && !is_second_hand(desk, brief)));
}

/* Returns whether it went in. `misfits` counts those that were tried and did not. */
static bool tell(struct desk *desk, struct item *item, enum page_section section, int *misfits)
{
    const char *const titles[SECTION_COUNT] = {[SECTION_LEAD] = "",
                                               [SECTION_CONTINUING] =
                                                   desk->settings->continuing_title,
                                               [SECTION_KNOWN] = desk->settings->known_title,
                                               [SECTION_TOWN] = desk->settings->town_title};
    struct brief brief = brief_for(desk, item, section);

    if (!is_disclosure(desk, item) && !has_a_place(desk, item, &brief))
        return false;
    item->told = desk_tell(desk, brief, item, titles[section]);
    if (item->told) {
        event_of(desk, item)->printed = desk->edition.day;
        clippings_mark_printed(desk->world, brief.event);
        brief_note_strand(desk->world, brief.event);
        prose_note_headline(desk->world, brief.event->kind, is_at_home(desk, brief.event));
    }
    *misfits += !item->told;
    return item->told;
}

/* The same for any story with the same kinds of event in the same order. */
static int plot_of(const struct chronicle *chronicle, const event_ids *events)
{
    uint64_t hash = 0;

    EACH (const event_id, id, *events)
        hash = hash * 31 + chronicle_event(chronicle, *id)->kind->sym.stream;
    return (int)(hash >> 8 & INT32_MAX);
}

static int64_t worth_of_plot(const struct desk *desk, const event_ids *events)
{
    const struct chronicle *chronicle = &desk->world->chronicle;
    const int plot = plot_of(chronicle, events);
    int64_t worth = events->count > 1 ? 0 : -desk->settings->uncaused;
    bool old = false;

    EACH (const event_id, id, *events)
        old = old || desk->edition.day - clock_day(chronicle_event(chronicle, *id)->time) >
                         desk->settings->cooldown;
    EACH (const struct wording, led, chronicle->plots)
        worth -= led->fingerprint == plot ? desk->settings->old_plot : 0;
    return worth + (old && events->count >= 3 ? desk->settings->history : 0);
}

static int lead_rank(const struct desk *desk, const struct item *item)
{
    const struct chronicle *chronicle = &desk->world->chronicle;
    const struct event *event = event_of(desk, item);
    struct brief brief = brief_for(desk, item, SECTION_LEAD);

    if (item->routine && event->kind->ceremony)
        return item->rank - desk->settings->uncaused;
    brief_research(desk->world, &brief);

    event_ids events = brief_events(desk->world, &brief);
    /* An election needs no history to be worth the lead. */
    int64_t rank = item->rank + (item->stakes >= desk->settings->urgent && !item->routine
                                     ? desk->settings->history + desk->settings->uncaused
                                     : worth_of_plot(desk, &events));

    VEC_FREE(events);

    for (int ago = 0; ago < desk->settings->cooldown; ago++) {
        const struct edition *edition =
            chronicle_edition(chronicle, chronicle_latest(chronicle) - ago);
        const struct story *lead = edition ? edition->stories.items : NULL;

        if (lead && lead->events.count &&
            chronicle_event(chronicle, lead->events.items[0])->kind == event->kind)
            rank -= desk->settings->repetition;
    }
    return (int)CLAMP(rank, INT32_MIN + 1, INT32_MAX);
}

static void note_plot(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;

    if (chronicle->plots.count >= PLOTS_KEPT)
        VEC_REMOVE(chronicle->plots, 0);
    VEC_PUSH(chronicle->plots,
             (struct wording){plot_of(chronicle, &desk->edition.stories.items[0].events),
                              .day = desk->edition.day});
}

static bool choose_lead(struct desk *desk)
{
    struct item *candidates[LEAD_CANDIDATES];
    int ranks[LEAD_CANDIDATES], count = 0, misfits = 0;

    EACH (struct item, item, desk->items) {
        if (count < LEAD_CANDIDATES && is_news(desk, item)) {
            candidates[count] = item;
            ranks[count++] = lead_rank(desk, item);
        }
    }
    for (int round = 0; round < count; round++) {
        int best = 0;

        for (int i = 1; i < count; i++)
            best = ranks[i] > ranks[best] ? i : best;
        desk->rows =
            candidates[best]->stakes >= desk->settings->urgent ? desk->settings->rows : LEAD_ROWS;
        if (tell(desk, candidates[best], SECTION_LEAD, &misfits)) {
            note_plot(desk);
            return true;
        }
        ranks[best] = INT32_MIN;
    }
    return false;
}

static void lead_with_nothing(struct desk *desk)
{
    struct scope scope = {.world = desk->world, .telling = &(struct telling){.dice = &desk->dice}};
    struct text quiet = {0};

    prose_write(&desk->settings->quiet, &scope, &quiet);
    desk->rows = desk->settings->rows;
    desk_fit(desk, (struct story){SECTION_LEAD, mem_strdup("quiet"), mem_strdup(""),
                                  .text = text_take(&quiet)});
    VEC_FREE(scope.telling->named);
}

static enum page_section section_for(const struct desk *desk, const struct item *item)
{
    if (item->continues)
        return SECTION_CONTINUING;
    return item->closeness >= desk->settings->known ? SECTION_KNOWN : SECTION_TOWN;
}

/* Up to so many, the best first. */
static void add_stories(struct desk *desk, int most)
{
    const int limits[SECTION_COUNT] = {[SECTION_CONTINUING] = desk->settings->continuing_stories,
                                       [SECTION_KNOWN] = desk->settings->known_stories,
                                       [SECTION_TOWN] = INT_MAX};
    int misfits = 0, room = desk_rows_left(desk);

    EACH (struct item, item, desk->items) {
        const enum page_section section = section_for(desk, item);

        if (most == 0 || misfits >= MISFITS_MAX || room < STORY_ROWS)
            break;
        if (count_in(desk, section, NULL) < limits[section] &&
            tell(desk, item, section, &misfits)) {
            most--;
            room = desk_rows_left(desk);
        }
    }
}

/* In order of what a reader would most miss. */
static void make_up(struct desk *desk)
{
    const int rows =
        desk->settings->rows - desk->world->town.mapped; /* a real map's credit takes one */
    int misfits = 0;

    if (!choose_lead(desk))
        lead_with_nothing(desk);
    EACH (struct item, item, desk->items) {
        if (!is_disclosure(desk, item))
            continue;
        desk->rows = rows - promises_rows(desk);
        tell(desk, item, section_for(desk, item), &misfits);
    }
    desk->rows = rows - margin_rows(desk);
    EACH (struct item, item, desk->items)
        if (item->followed && (item->told || tell(desk, item, section_for(desk, item), &misfits)))
            break;
    EACH (struct item, item, desk->items)
        if (is_at_home(desk, event_of(desk, item)) &&
            (item->told || tell(desk, item, section_for(desk, item), &misfits)))
            break;
    desk->rows -= promises_rows(desk);
    add_stories(desk, 1);
    desk->rows = rows;
    promises_keep(desk);
    desk->rows = rows - margin_rows(desk);
    foot_add_blind_item(desk);
    foot_add_columns(desk, true);
    add_stories(desk, INT_MAX);
    foot_add_columns(desk, false);
    foot_add_register(desk);
    desk->rows = rows;
    margin_add_all(desk);
}

static struct edition blank_edition(struct world *world)
{
    const struct chronicle *chronicle = &world->chronicle;
    struct scope scope = {.world = world};
    struct text plain = {0};
    int population = world->town.population;

    phrase_write(world->tuning->paper.masthead, &scope, &plain);
    struct edition edition = {
        .day = clock_day(world->now),
        .population = population,
        .change =
            chronicle->editions.count ? population - VEC_LAST(chronicle->editions).population : 0,
        .masthead = utf8_capitals(text_str(&plain)),
        .weather = world->town.weather ? mem_strdup(world->town.weather->name) : NULL,
    };
    text_free(&plain);
    return edition;
}

void editor_print(struct world *world)
{
    struct chronicle *chronicle = &world->chronicle;
    int day = clock_day(world->now);

    if (chronicle_latest(chronicle) == day)
        return;
    struct desk desk = {world, &world->tuning->paper, pcg_keyed(world->seed, "paper", 0, day),
                        .edition = blank_edition(world)};

    prose_forget(world);
    gather(&desk);
    make_up(&desk);
    VEC_PUSH(chronicle->editions, desk.edition);
    VEC_FREE(desk.items);
    readers_take_in(world, &VEC_LAST(chronicle->editions));
}
