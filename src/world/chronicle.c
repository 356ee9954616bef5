#include "world/chronicle.h"

#include <stdlib.h>

struct event *chronicle_recall(const struct chronicle *chronicle, event_id id)
{
    struct shelved *recalled = chronicle->recalled;
    int number = (id - 1) / EVENT_BLOCK;

    while (recalled->blocks.count <= number)
        VEC_PUSH(recalled->blocks, NULL);
    if (!recalled->blocks.items[number])
        recalled->blocks.items[number] =
            chronicle->archive->recall(chronicle->archive, SHELF_EVENTS, number);
    return &recalled->blocks.items[number]->events.items[(id - 1) % EVENT_BLOCK];
}

const struct edition *chronicle_edition(const struct chronicle *chronicle, int day)
{
    struct shelved *recalled = chronicle->recalled;

    if (day > chronicle->filed_days || day < 1) {
        int at = chronicle->editions.count - 1;

        while (at >= 0 && chronicle->editions.items[at].day > day)
            at--;
        return at >= 0 && chronicle->editions.items[at].day == day ? &chronicle->editions.items[at]
                                                                   : NULL;
    }
    while (recalled->editions.count <= day)
        VEC_PUSH(recalled->editions, NULL);
    if (!recalled->editions.items[day])
        recalled->editions.items[day] =
            chronicle->archive->recall(chronicle->archive, SHELF_EDITION, day);
    return recalled->editions.items[day]->stories.count > 0 ? recalled->editions.items[day] : NULL;
}

static struct event_list recall_list(const struct chronicle *chronicle, enum shelf shelf,
                                     int number)
{
    struct event_list *kept = chronicle->archive->recall(chronicle->archive, shelf, number),
                      list = *kept;

    free(kept);
    return list;
}

struct event_list chronicle_life(const struct chronicle *chronicle, person_id id)
{
    struct event_list life = id <= chronicle->filed_people ? recall_list(chronicle, SHELF_LIFE, id)
                                                           : (struct event_list){0};

    EACH (const struct event, event, chronicle->events)
        if (chronicle_involves(event, id))
            VEC_PUSH(life.ids, event->id);
    return life;
}

struct event_list chronicle_effects(const struct chronicle *chronicle, event_id cause)
{
    struct event_list effects = {0}, of_block = {0};

    if (cause <= chronicle->filed_events)
        of_block = recall_list(chronicle, SHELF_EFFECTS, (cause - 1) / EVENT_BLOCK);
    EACH (const event_id, id, of_block.ids)
        if (chronicle_event(chronicle, *id)->cause == cause)
            VEC_PUSH(effects.ids, *id);
    EACH (const struct event, event, chronicle->events)
        if (event->cause == cause)
            VEC_PUSH(effects.ids, event->id);
    VEC_FREE(of_block.ids);
    return effects;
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

void chronicle_free_event(struct event *event)
{
    VEC_FREE(event->people);
    free(event->text);
    free(event->said);
    free(event->why);
    free(event->tie);
    free(event->kind_id);
    free(event->post_id);
    free(event->fate_id);
}

void chronicle_free_block(struct event_block *block)
{
    EACH (struct event, event, block->events)
        chronicle_free_event(event);
    VEC_FREE(block->events);
}

void chronicle_free_edition(struct edition *edition)
{
    EACH (struct story, story, edition->stories)
        chronicle_free_story(story);
    EACH (struct story, story, edition->margins)
        chronicle_free_story(story);
    VEC_FREE(edition->margins);
    free(edition->masthead);
    free(edition->weather);
    VEC_FREE(edition->stories);
}

void chronicle_forget(const struct chronicle *chronicle)
{
    struct shelved *recalled = chronicle->recalled;

    for (int i = 0; i < recalled->blocks.count; i++) {
        if (recalled->blocks.items[i])
            chronicle_free_block(recalled->blocks.items[i]);
        free(recalled->blocks.items[i]);
    }
    for (int i = 0; i < recalled->editions.count; i++) {
        if (recalled->editions.items[i])
            chronicle_free_edition(recalled->editions.items[i]);
        free(recalled->editions.items[i]);
    }
    VEC_FREE(recalled->blocks);
    VEC_FREE(recalled->editions);
}

void chronicle_free(struct chronicle *chronicle)
{
    EACH (struct event, event, chronicle->events)
        chronicle_free_event(event);
    EACH (struct edition, edition, chronicle->editions)
        chronicle_free_edition(edition);
    if (chronicle->recalled)
        chronicle_forget(chronicle);
    free(chronicle->recalled);
    VEC_FREE(chronicle->wordings);
    VEC_FREE(chronicle->cast);
    VEC_FREE(chronicle->plots);
    VEC_FREE(chronicle->promises);
    VEC_FREE(chronicle->events);
    VEC_FREE(chronicle->editions);
}

const struct phrase *chronicle_reason(const struct event *event)
{
    return event->move && event->move->reason ? event->move->reason : event->reasons.motive->reason;
}

bool chronicle_is_failure(const struct event *event)
{
    return event->move && event->kind == event->move->fails;
}

const phrasing_list *chronicle_accounts(const struct event *event)
{
    return event->move && event->move->account.count ? &event->move->account
                                                     : &event->reasons.motive->account;
}
