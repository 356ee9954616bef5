/* The past: every event that mattered, and every edition of the paper exactly as it was printed. */
#ifndef PORCHLIGHT_WORLD_CHRONICLE_H
#define PORCHLIGHT_WORLD_CHRONICLE_H

#include "world/archive.h"
#include "world/town.h"

struct event {
    event_id id, cause;
    const struct event_def *kind;
    simtime time;
    person_ids people; /* the one it is about comes first; fixed once it is recorded */
    const struct place_def *place;
    const struct arc_def *arc;
    const struct post_def *post;
    const struct fate_def *fate;
    person_id absent; /* someone else that it concerns, who may be dead or gone */
    home_id home;
    event_id topic,
        root; /* further causes: the secret that it is about, and what began its motive */
    const struct move_def *move;
    struct reasons reasons;
    char *why;  /* its people's reasons, as they were then; or null */
    char *tie;  /* and what the first two were to each other; or null */
    char *said; /* the actor's own account, from a model; or null */
    int secret; /* how many of its people know of it, from the first; 0 if it is public */
    bool deed;  /* a player ordered it, or chose it in an answer */
    business_id business;
    int jobs;        /* lost by its closing: those of the last of its people */
    int amount;      /* dollars */
    int debt;        /* one more than the kind of debt that it is about, or 0 */
    bool to_council; /* the other party is the town */
    struct motion motion;
    int ayes, noes; /* on that; or in an election, their votes and the next one's */
    int days;       /* how long the job or the stay that it ends had lasted */
    int printed;    /* the day it was a story, or 0 */
    char *text;     /* as a sentence, from the night after it; null until then */
    char *kind_id, *post_id, *fate_id; /* of those that the data no longer has; otherwise null */
};

enum page_section {
    SECTION_LEAD,
    SECTION_CONTINUING,
    SECTION_KNOWN,
    SECTION_TOWN,
    SECTION_COLUMN,
    SECTION_REGISTER,
    SECTION_TOMORROW,
    SECTION_MARGIN,
    SECTION_COUNT
};

struct story {
    enum page_section section;
    char *shape;
    char *heading; /* a headline, a section's title or a register's heading; may be empty */
    char *text;
    int rank;            /* the editor's, that night */
    event_ids events;    /* all that it draws on, the one that it reports first */
    int continues;       /* the day of the story that it follows, or 0 */
    household_id reader; /* whose margin it is in, or 0 */
};

struct edition {
    int day, population, change;
    event_id first, last; /* the events of its day */
    int64_t published;    /* real seconds since 1970; 0 until it is first stored */
    char *masthead;
    char *weather;             /* may be null */
    VEC(struct story) stories; /* in order of section */
    VEC(struct story) margins; /* each household's own */
};

/* A phrasing, a pattern or a plot that the paper has used. */
struct wording {
    int fingerprint, day;
    int rests; /* the days that it is remembered for, if more than the cooldown */
};

/* What the paper has yet to print: the outcome of what it announced, or a sure item that had no
 * room. */
struct promise {
    event_id event;   /* that it has announced the sequel of, or 0 */
    event_id outcome; /* 0 until there is one */
    int day;
    const struct story_def *shape; /* that announced it; may be null */
};

struct event_block {
    VEC(struct event) events;
};

struct event_list {
    VEC(event_id) ids;
};

/*
 * The past is sealed a few days behind the present, and never changes after that. What is sealed is
 * then filed whenever the game is next stored, and from then on is read from the archive.
 */
struct chronicle {
    VEC(struct event) events; /* those that have not been filed */

    VEC(struct edition) editions; /* the same, in order of day; the latest is always here */
    VEC(struct wording) wordings; /* oldest first */
    person_ids cast;              /* those it keeps coming back to, the latest last */
    event_id reported;            /* the last event that the editor has seen */
    event_id clipped;             /* and the last that has been put on people's files */
    VEC(struct wording) plots;    /* of the leads, oldest first */
    VEC(struct promise) promises;
    int sealed_events, sealed_days;
    uint64_t digest; /* of all that is sealed */
    int filed_events, filed_days;
    int filed_people; /* how many have a list of their events there */

    /* Not saved. */
    struct archive *archive;
    struct shelved {
        VEC(struct event_block *) blocks;
        VEC(struct edition *) editions; /* by day */
    } * recalled;                       /* null where they have not been */
};

static inline event_id chronicle_last(const struct chronicle *chronicle)
{
    return chronicle->filed_events + chronicle->events.count;
}

/* The slow way. Call chronicle_event(). */
struct event *chronicle_recall(const struct chronicle *chronicle, event_id id);

/* Null if there is none. The pointer is good until the next one is added, or the game is stored. */
static inline struct event *chronicle_event(const struct chronicle *chronicle, event_id id)
{
    if (VEC_HAS_ID(chronicle->events, id - chronicle->filed_events))
        return &chronicle->events.items[id - chronicle->filed_events - 1];
    return id >= 1 && id <= chronicle->filed_events ? chronicle_recall(chronicle, id) : NULL;
}

const struct edition *chronicle_edition(const struct chronicle *chronicle, int day);

/* Whether the event names a person, present or absent. */
bool chronicle_involves(const struct event *event, person_id id);
/* The day of the newest edition, or 0. */
int chronicle_latest(const struct chronicle *chronicle);
/* In order, for the caller to free: the events that name a person, and those that one caused. */
struct event_list chronicle_life(const struct chronicle *chronicle, person_id id);
struct event_list chronicle_effects(const struct chronicle *chronicle, event_id cause);

/* Drops what has been read from the archive. */
void chronicle_forget(const struct chronicle *chronicle);
void chronicle_free_event(struct event *event);
void chronicle_free_block(struct event_block *block);
void chronicle_free_edition(struct edition *edition);
void chronicle_free_story(struct story *story);
void chronicle_free(struct chronicle *chronicle);

/* The words for why one with a motive was done: as part of a sentence, and as a whole one. */
const struct phrase *chronicle_reason(const struct event *event);
/* It is of a move that did not come off. */
bool chronicle_is_failure(const struct event *event);
const phrasing_list *chronicle_accounts(const struct event *event);

#endif
