#include "paper/foot.h"

#include "base/utf8.h"
#include "paper/compose.h"
#include "paper/promises.h"
#include "world/prose.h"
#include "world/scope.h"

static bool has_shape_in(const struct event_def *kind, const struct column_def *column, bool *any)
{
    EACH_PTR (const struct story_def, shape, kind->shapes) {
        if (shape->column == column) {
            *any = !shape->event;
            return true;
        }
    }
    return false;
}

/* A couple who name the day twice have only one wedding to announce. */
static bool is_promised(const struct chronicle *chronicle, const struct event *event)
{
    EACH (const struct promise, promise, chronicle->promises) {
        const struct event *announced = chronicle_event(chronicle, promise->event);

        if (announced && announced->kind == event->kind &&
            chronicle_involves(announced, event->people.items[0]))
            return true;
    }
    return false;
}

/* The rank of tonight's biggest story, by the measure that a column's events are ranked by. */
static int best_tonight(const struct desk *desk)
{
    int best = 0;

    EACH (const struct item, item, desk->items)
        if (item->told)
            best = MAX(
                best, rank_event(desk->world, chronicle_event(&desk->world->chronicle, item->event))
                          .rank);
    return best;
}

/*
 * The events of a column's days that it has a shape for. One for any event looks back on the chief
 * news, so it takes only stories, and none that tonight's have outdone.
 */
static item_vec gather(const struct desk *desk, const struct column_def *column)
{
    struct world *world = desk->world;
    item_vec items = {0};

    simtime earliest = (desk->edition.day - 1 - column->ago.to / FIXED_ONE) * DAY;
    simtime end = (desk->edition.day - fixed_round(column->ago.from)) * DAY;
    const struct edition *after =
        chronicle_edition(&world->chronicle, MAX(clock_day(end), clock_day(world->began)));
    int bar = -1;

    for (event_id id = after ? after->last : chronicle_last(&world->chronicle); id > 0; id--) {
        const struct event *event = chronicle_event(&world->chronicle, id);
        bool any = false;

        if (event->time >= end || event->secret ||
            event->kind == world->tuning->bonds.met) /* which may be backdated */
            continue;
        if (event->time < earliest && event->time >= world->began)
            break;
        if (event->time < earliest || !(event->printed || event->kind->in_columns) ||
            (event->deed && event->kind->owed) || !has_shape_in(event->kind, column, &any) ||
            (any && !event->printed) || (column->tomorrow && is_promised(&world->chronicle, event)))
            continue;
        const struct item item = rank_event(world, event);

        bar = any && bar < 0 ? best_tonight(desk) : bar;
        if (!any || item.rank >= bar)
            VEC_PUSH(items, item);
    }
    rank_sort(world, &items);
    return items;
}

static bool add_column(struct desk *desk, const struct column_def *column)
{
    enum { TRIES_MAX = 8 };
    struct chronicle *chronicle = &desk->world->chronicle;
    item_vec items = gather(desk, column);
    int added = 0;

    for (int i = 0, tries = 0; i < items.count && added < column->most && tries < TRIES_MAX; i++) {
        const struct item *item = &items.items[i];
        struct brief brief = {chronicle_event(chronicle, item->event),
                              column->tomorrow ? SECTION_TOMORROW : SECTION_COLUMN, column,
                              .length = LENGTH_SHORT};

        if (item->muted || !brief.event ||
            (column->tomorrow ? is_promised(chronicle, brief.event)
                              : desk_covers(desk, brief.event)))
            continue;
        tries += !column->tomorrow;
        if (!desk_tell(desk, brief, item, column->heading))
            continue;
        added++;
        if (column->tomorrow)
            promises_make(desk, item->event);
    }
    VEC_FREE(items);
    return added > 0;
}

void foot_add_columns(struct desk *desk, bool tomorrow)
{
    struct scope scope = {.world = desk->world};

    EACH (const struct column_def, column, desk->world->tuning->columns)
        if (column->tomorrow == tomorrow && expr_holds(column->when, &scope) &&
            add_column(desk, column) && !tomorrow)
            return;
}

static bool awaits_register(const struct item *item)
{
    return !item->told && !item->muted && !item->echo;
}

static void register_kind(struct desk *desk, const struct event_def *kind)
{
    struct story story = {.section = SECTION_REGISTER};
    struct text text = {0};
    int names = desk->settings->register_names;

    EACH (struct item, item, desk->items) {
        const struct event *event = chronicle_event(&desk->world->chronicle, item->event);
        struct scope scope = scope_of_event(desk->world, event);
        if (!awaits_register(item) || event->kind != kind)
            continue;
        if (story.events.count < names) {
            text_add(&text, story.events.count ? "; " : "");
            phrase_write(kind->brief, &scope, &text);
        }
        VEC_PUSH(story.events, event->id);
        item->told = true;
    }
    if (story.events.count > names)
        text_addf(&text, " (+%d)", story.events.count - names);
    text_add(&text, ".");
    text_capitalise(&text, 0);
    story.shape = mem_strdup(kind->sym.id);
    story.heading = utf8_capitals(kind->heading);
    story.text = text_take(&text);
    desk_fit(desk, story);
}

/* Kinds that share a heading, such as the sale of a house and of a shop, stand together. */
static void register_heading(struct desk *desk, const char *heading)
{
    EACH (const struct item, item, desk->items) {
        const struct event_def *kind = chronicle_event(&desk->world->chronicle, item->event)->kind;
        if (kind->heading && awaits_register(item) && strcmp(kind->heading, heading) == 0)
            register_kind(desk, kind);
    }
}

void foot_add_register(struct desk *desk)
{
    enum { HEADINGS_MAX = 4 };
    int headings = 0;

    EACH (const struct item, item, desk->items) {
        const struct event_def *kind = chronicle_event(&desk->world->chronicle, item->event)->kind;
        if (kind->heading && awaits_register(item) && headings++ < HEADINGS_MAX)
            register_heading(desk, kind->heading);
    }
}

/* A hint at who wrote a note must wait until the note itself has been printed. */
static bool led_to_tonights_news(const struct desk *desk, const struct event *event)
{
    EACH (const struct item, item, desk->items)
        if (chronicle_event(&desk->world->chronicle, item->event)->cause == event->id)
            return true;
    return false;
}

/* The one that most people have heard, of those that it has words for. */
void foot_add_blind_item(struct desk *desk)
{
    struct world *world = desk->world;
    struct secret *best = NULL;
    struct text text = {0};

    EACH (struct secret, secret, world->town.intrigue.secrets) {
        const struct event *event =
            secret->hinted || secret->printed || secret->knowers.count < 2 ||
                    desk->edition.day - secret->day > desk->settings->cooldown
                ? NULL
                : chronicle_event(&world->chronicle, secret->event);

        if (event && event->kind->blind.count > 0 && !led_to_tonights_news(desk, event) &&
            secret->knowers.count > (secret->liar ? 1 : event->secret) &&
            (!best || secret->knowers.count >= best->knowers.count))
            best = secret;
    }
    if (!best)
        return;

    const struct event *event = chronicle_event(&world->chronicle, best->event);
    struct scope scope = scope_of_event(world, event);

    scope.telling = &(struct telling){.dice = &desk->dice, .strict = true};
    if (prose_write(&event->kind->blind, &scope, &text) &&
        desk_add_line(desk, desk->settings->blind_title, DESK_BLIND_SHAPE, &text, event->id))
        best->hinted = desk->edition.day;
    VEC_FREE(scope.telling->named);
    text_free(&text);
}
