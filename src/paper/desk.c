#include "paper/desk.h"

#include "paper/page.h"

bool desk_fit(struct desk *desk, struct story story)
{
    struct edition *edition = &desk->edition;
    struct page page = {.width = PAGE_WIDTH, .draft = true};
    int at = edition->stories.count;

    VEC_PUSH(edition->stories, story);
    for (; at > 0 && edition->stories.items[at - 1].section > story.section; at--)
        edition->stories.items[at] = edition->stories.items[at - 1];
    edition->stories.items[at] = story;

    page_add_edition(&page, desk->world->tuning, edition, true);
    bool fits = page.lines.count <= desk->rows || story.section == SECTION_LEAD;
    page_free(&page);
    if (!fits) {
        VEC_REMOVE(edition->stories, at);
        chronicle_free_story(&story);
    }
    return fits;
}

bool desk_covers(const struct desk *desk, const struct event *event)
{
    EACH (const struct story, story, desk->edition.stories) {
        const struct event *told =
            story->events.count ? chronicle_event(&desk->world->chronicle, story->events.items[0])
                                : NULL;
        if (told && (person_ids_have(&told->people, event->people.items[0]) ||
                     (told->home == event->home && told->kind == event->kind)))
            return true;
    }
    return false;
}
