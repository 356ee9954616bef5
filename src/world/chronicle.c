#include "world/chronicle.h"

#include <stdlib.h>

const struct edition *chronicle_edition(const struct chronicle *chronicle, int day)
{
    EACH (const struct edition, edition, chronicle->editions)
        if (edition->day == day)
            return edition;
    return NULL;
}

bool chronicle_involves(const struct event *event, person_id id)
{
    return event->absent == id || person_ids_have(&event->people, id);
}

int chronicle_latest(const struct chronicle *chronicle)
{
    return chronicle->editions.count ? VEC_LAST(chronicle->editions).day : 0;
}

void chronicle_free_story(struct story *story)
{
    free(story->shape);
    free(story->heading);
    free(story->text);
    VEC_FREE(story->events);
}

void chronicle_free(struct chronicle *chronicle)
{
    EACH (struct event, event, chronicle->events)
        VEC_FREE(event->people);
    EACH (struct edition, edition, chronicle->editions) {
        EACH (struct story, story, edition->stories)
            chronicle_free_story(story);
        free(edition->masthead);
        VEC_FREE(edition->stories);
    }
    VEC_FREE(chronicle->wordings);
    VEC_FREE(chronicle->cast);
    VEC_FREE(chronicle->events);
    VEC_FREE(chronicle->editions);
}
