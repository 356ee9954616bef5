/*
 * The part of a world that is not in memory: old events and editions, and people who are long gone.
 * The chronicle and the town ask for a piece when it is wanted. save/sealed.h answers.
 */
#ifndef PORCHLIGHT_WORLD_ARCHIVE_H
#define PORCHLIGHT_WORLD_ARCHIVE_H

#include "base/text.h"
#include "base/vec.h"

enum { EVENT_BLOCK = 64 };

/* Saves hold these numbers. */
enum shelf {
    SHELF_EVENTS,  /* struct event_block, by its number from 0 */
    SHELF_EFFECTS, /* struct event_list: what the events of that block caused */
    SHELF_EDITION, /* struct edition, by its day */
    SHELF_PERSON,  /* struct person */
    SHELF_LIFE,    /* struct event_list: those that name a person */
    SHELF_COUNT,
};

/* Where the pieces are kept, as bytes. */
struct archive_source {
    /* With no `out`, it only says whether the piece is there and has its checksum. */
    bool (*fetch)(void *context, int64_t key, struct text *out);
    void (*release)(void *context);
    void *context;
};

struct archive {
    /* For the caller to keep or free. A piece that is damaged comes back as one that says so. */
    void *(*recall)(struct archive *archive, enum shelf shelf, int number);
    struct world *world;
    struct archive_source source;      /* zero for none */
    int recalled;                      /* pieces, since they were last dropped */
    struct text damage;                /* what the first of those was, or empty */
    void (*on_damage)(void *listener); /* may be null */
    void *listener;
};

#endif
