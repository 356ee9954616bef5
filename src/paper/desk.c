#include "paper/desk.h"

#include "base/utf8.h"
#include "paper/compose.h"
#include "paper/page.h"

int desk_rows_left(const struct desk *desk)
{
    struct page page = {.width = PAGE_WIDTH, .draft = true};

    page_add_edition(&page, desk->world, &desk->edition, true);

    int left = desk->rows - page.lines.count;

    page_free(&page);
    return left;
}

bool desk_fit(struct desk *desk, struct story story)
{
    struct edition *edition = &desk->edition;
    int at = edition->stories.count;

    VEC_PUSH(edition->stories, story);
    for (; at > 0 && edition->stories.items[at - 1].section > story.section; at--)
        edition->stories.items[at] = edition->stories.items[at - 1];
    edition->stories.items[at] = story;
    if ((story.section == SECTION_LEAD && desk->rows >= desk->settings->rows) ||
        desk_rows_left(desk) >= 0)
        return true;
    VEC_REMOVE(edition->stories, at);
    chronicle_free_story(&story);
    return false;
}

/* One of a played household may be in two stories, so long as each is with someone else. */
static bool overlap(const struct world *world, const struct event *told, const struct event *event)
{
    int shared = 0;

    if (told->kind == world->tuning->council.polled)
        return told == event; /* which is no reason to leave out news of a candidate */
    if (told->id == event->cause || told->cause == event->id ||
        (told->home == event->home && told->kind == event->kind && !event->move))
        return true;
    for (int i = 0; i < MIN(event->people.count, 2); i++)
        if (person_ids_have(&told->people, event->people.items[i]))
            shared += world_plays(world, world_person(world, event->people.items[i])) ? 1 : 2;
    return shared >= 2;
}

/* A blind item names nobody, so it is no reason to leave out news of them. */
bool desk_covers(const struct desk *desk, const struct event *event)
{
    EACH (const struct story, story, desk->edition.stories)
        if (story->events.count && strcmp(story->shape, DESK_BLIND_SHAPE) != 0 &&
            overlap(desk->world, chronicle_event(&desk->world->chronicle, story->events.items[0]),
                    event))
            return true;
    return false;
}

bool desk_tell(struct desk *desk, struct brief brief, const struct item *item, const char *heading)
{
    struct chronicle *chronicle = &desk->world->chronicle;
    const int wordings = chronicle->wordings.count;
    /* A story that is cut to its opening is not worth its room, unless it has to be printed. */
    const int least = brief.urgent || brief.column ? LENGTH_BARE : LENGTH_SHORT;
    struct story story;

    brief.page = &desk->edition;
    for (int length = (int)brief.length; length >= least; length--) {
        brief.length = (enum length)length;
        brief_research(desk->world, &brief);
        if (!compose_story(desk->world, &desk->dice, &brief, &story))
            break;
        if (!*story.heading) {
            free(story.heading);
            story.heading = utf8_capitals(heading);
        }
        story.continues = brief.section < SECTION_COLUMN ? item->continues : 0;
        story.rank = item->rank;
        brief_note_chapters(desk->world, &story.events);
        if (desk_fit(desk, story))
            return true;
        chronicle->wordings.count = wordings;
    }
    return false;
}

bool desk_add_line(struct desk *desk, const char *heading, const char *shape, struct text *text,
                   event_id event)
{
    struct story story = {SECTION_COLUMN, mem_strdup(shape), utf8_capitals(heading),
                          .text = text_take(text)};

    VEC_PUSH(story.events, event);
    return desk_fit(desk, story);
}
