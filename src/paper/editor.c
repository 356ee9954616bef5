#include "paper/editor.h"

#include "base/utf8.h"
#include "world/prose.h"

struct item {
    event_id event;
    fixed news;
    bool told;
};

struct desk {
    struct world *world;
    const struct paper_settings *settings;
    struct edition edition;
    VEC(struct item) items; /* most newsworthy first */
};

static struct event *event_of(const struct desk *desk, const struct item *item)
{
    return chronicle_event(&desk->world->chronicle, item->event);
}

static int by_news(const void *left, const void *right)
{
    const struct item *a = left, *b = right;

    return a->news != b->news ? ORDER(b->news, a->news) : ORDER(a->event, b->event);
}

static void gather(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;

    while (chronicle->reported < chronicle->events.count) {
        const struct event *event = chronicle_event(chronicle, ++chronicle->reported);
        struct scope scope = scope_of_event(desk->world, event);

        VEC_PUSH(desk->items,
                 (struct item){event->id, expr_number(event->kind->news, &scope), false});
    }
    VEC_SORT(desk->items, by_news);
}

static const struct story_def *draw_shape(struct world *world, const struct event *event)
{
    struct scope scope = scope_of_event(world, event);
    const struct story_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct story_def, shape, world->tuning->stories)
        if (shape->event == event->kind && expr_holds(shape->when, &scope) &&
            pcg_offer(&world->prose, &total, shape->weight))
            drawn = shape;
    return drawn;
}

static void add_sentence(const phrasing_list *phrasings, const struct scope *scope,
                         struct text *out)
{
    struct text sentence = {0};

    prose_write(phrasings, scope, &sentence);
    text_capitalise(&sentence, 0);
    text_add(out, out->length && sentence.length ? " " : "");
    text_add(out, text_str(&sentence));
    text_free(&sentence);
}

static char *heading_for(const struct desk *desk, enum page_section section,
                         const struct story_def *shape, const struct scope *scope)
{
    const char *const titles[SECTION_COUNT] = {
        [SECTION_CONTINUING] = desk->settings->continuing_title,
        [SECTION_KNOWN] = desk->settings->known_title,
        [SECTION_TOWN] = desk->settings->town_title,
    };
    struct text plain = {0}, upper = {0};

    if (section == SECTION_LEAD)
        prose_write(&shape->headline, scope, &plain);
    else
        text_add(&plain, titles[section]);
    utf8_add_upper(&upper, text_str(&plain));
    text_free(&plain);
    return text_take(&upper);
}

/* The day on which the event's cause was a story, if that was in an earlier edition. */
static int continues(const struct desk *desk, const struct event *event)
{
    const struct event *cause = chronicle_event(&desk->world->chronicle, event->cause);

    return cause && cause->printed < desk->edition.day ? cause->printed : 0;
}

static bool tell(struct desk *desk, struct item *item, enum page_section section)
{
    struct event *event = event_of(desk, item);
    struct scope scope = scope_of_event(desk->world, event);
    const struct story_def *shape = draw_shape(desk->world, event);
    struct text text = {0};

    if (shape)
        add_sentence(&shape->opening, &scope, &text);
    if (!shape || text.length == 0) {
        text_free(&text);
        return false;
    }
    add_sentence(&shape->detail, &scope, &text);
    if (section == SECTION_LEAD)
        add_sentence(&shape->closing, &scope, &text);
    struct story story = {
        .section = section,
        .shape = mem_strdup(shape->sym.id),
        .heading = heading_for(desk, section, shape, &scope),
        .text = text_take(&text),
        .continues = continues(desk, event),
    };

    VEC_PUSH(story.events, event->id);
    VEC_PUSH(desk->edition.stories, story);
    event->printed = desk->edition.day;
    item->told = true;
    return true;
}

/* A page tells of a person once, and of a kind of event once for each house and each section. */
static bool is_covered(const struct desk *desk, const struct event *event,
                       enum page_section section)
{
    EACH (const struct story, story, desk->edition.stories) {
        const struct event *told = chronicle_event(&desk->world->chronicle, story->events.items[0]);

        if (told->people.items[0] == event->people.items[0] ||
            (told->home == event->home && told->kind == event->kind) ||
            (told->kind == event->kind && (section == SECTION_TOWN || story->section == section)))
            return true;
    }
    return false;
}

static bool belongs(const struct desk *desk, const struct event *event, enum page_section section)
{
    struct scope scope = scope_of_event(desk->world, event);

    if (section == SECTION_CONTINUING)
        return continues(desk, event) > 0;
    return section != SECTION_KNOWN || expr_holds(desk->settings->known, &scope);
}

static void fill_section(struct desk *desk, enum page_section section)
{
    int room = section == SECTION_LEAD ? 1 : desk->settings->section_stories;

    EACH (struct item, item, desk->items) {
        const struct event *event = event_of(desk, item);

        if (room == 0 || item->news <= 0 || desk->edition.stories.count >= desk->settings->stories)
            break;
        if (!item->told && belongs(desk, event, section) && !is_covered(desk, event, section))
            room -= tell(desk, item, section);
    }
}

static void print_quiet_lead(struct desk *desk)
{
    struct scope scope = {.world = desk->world};
    struct text text = {0};

    add_sentence(&desk->settings->quiet, &scope, &text);
    struct story story = {SECTION_LEAD, mem_strdup("quiet"), mem_strdup(""),
                          .text = text_take(&text)};

    VEC_PUSH(desk->edition.stories, story);
}

static void fill_register(struct desk *desk, const struct event_def *kind)
{
    struct story story = {.section = SECTION_REGISTER};
    struct text text = {0}, heading = {0};

    EACH (const struct item, item, desk->items) {
        const struct event *event = event_of(desk, item);
        struct scope scope = scope_of_event(desk->world, event);

        if (item->told || event->kind != kind)
            continue;
        if (story.events.count < desk->settings->register_names) {
            text_add(&text, story.events.count ? "; " : "");
            phrase_write(kind->brief, &scope, &text);
        }
        VEC_PUSH(story.events, event->id);
    }
    if (story.events.count == 0)
        return;
    if (story.events.count > desk->settings->register_names)
        text_addf(&text, "; and %d more", story.events.count - desk->settings->register_names);
    text_add(&text, ".");
    text_capitalise(&text, 0);
    utf8_add_upper(&heading, kind->heading);
    story.shape = mem_strdup(kind->sym.id);
    story.heading = text_take(&heading);
    story.text = text_take(&text);
    VEC_PUSH(desk->edition.stories, story);
}

static struct edition blank_edition(struct world *world)
{
    const struct chronicle *chronicle = &world->chronicle;
    struct scope scope = {.world = world};
    struct text plain = {0}, masthead = {0};
    int population = world->town.population;

    phrase_write(world->tuning->paper.masthead, &scope, &plain);
    utf8_add_upper(&masthead, text_str(&plain));
    text_free(&plain);
    return (struct edition){
        .day = clock_day(world->now),
        .population = population,
        .change =
            chronicle->editions.count ? population - VEC_LAST(chronicle->editions).population : 0,
        .masthead = text_take(&masthead),
    };
}

void editor_print(struct world *world)
{
    if (chronicle_latest(&world->chronicle) == clock_day(world->now))
        return;
    struct desk desk = {world, &world->tuning->paper, blank_edition(world), {0}};

    gather(&desk);
    for (enum page_section section = SECTION_LEAD; section < SECTION_REGISTER; section++)
        fill_section(&desk, section);
    if (desk.edition.stories.count == 0)
        print_quiet_lead(&desk);
    EACH (const struct event_def, kind, world->tuning->events)
        if (kind->heading)
            fill_register(&desk, kind);
    VEC_PUSH(world->chronicle.editions, desk.edition);
    VEC_FREE(desk.items);
}
