/* Who and what a rule is about, and how a word finds its subject among them. */
#ifndef PORCHLIGHT_WORLD_SCOPE_H
#define PORCHLIGHT_WORLD_SCOPE_H

#include "world/world.h"

/* What a word's handler gets as its subject. */
enum about {
    ABOUT_WORLD = 1 << 0,  /* struct world */
    ABOUT_PERSON = 1 << 1, /* struct person */
    ABOUT_BODY = 1 << 2,   /* struct body: a person who is on the lot */
    ABOUT_OBJECT = 1 << 3, /* struct object */
    ABOUT_EVENT = 1 << 4,  /* struct event */
    ABOUT_PAIR = 1 << 5,   /* struct person, with respect to their counterpart */
};

/* One passage of the paper, or of a biography, as it is being written. */
struct telling {
    person_ids named; /* so far */
    struct pcg *dice; /* null unless it is going to print, when phrasings wear out */
    int rests;        /* the days for which a phrasing is then worn; 0 for the usual */
    bool strict;      /* rather nothing than a worn phrasing */
};

/* Ids, since an effect may remove what a later one is about. */
struct scope {
    struct world *world;
    person_id actor, other, third;
    object_id target, used;
    event_id event;
    event_id topic; /* the secret that a move is about */
    int depth;      /* of phrases within phrases */
    bool inner; /* the rule is being worked out for a word; such words give 0, and so cannot loop */
    bool private; /* it is for one player's eyes, so only their household is "ours" */
    const struct social_def *social;
    fixed score;                       /* the social's */
    const struct outcome_def *outcome; /* once it is known */
    struct pcg *dice;                  /* for effects that choose; null in a condition */
    fixed sway;                        /* the arc's */
    struct telling *telling;           /* may be null */
    int amount; /* dollars, and a business, in what one player puts to another */
    business_id business;
    int interest, days;     /* if it is a loan */
    event_id then, earlier; /* what a story looks back to */
    const char *account;    /* what the ledger is to call any money; may be null */
    int ahead;              /* seconds that the hour, the weekday and the dark are read ahead by */
};

extern const struct role scope_roles[];
subject_finder *scope_finder(int role, int about);
unsigned scope_needs(int role, const struct word *word);

/* Who an ABOUT_PAIR word is with respect to: other for the actor, else the actor. May be 0. */
static inline person_id scope_counterpart(const struct call *call)
{
    const struct person *self = call->subject;
    person_id them = self->id == call->scope->actor ? call->scope->other : call->scope->actor;

    return them == self->id ? 0 : them;
}

/* For a rule about one person on the lot. */
static inline struct scope scope_of(struct world *world, person_id actor)
{
    return (struct scope){.world = world, .actor = actor, .dice = &world->scene->dice};
}

struct scope scope_of_event(struct world *world, const struct event *event);

/* Their first name, and as much more as tells them from anyone else in the rule or the story. */
void scope_write_name(const struct scope *scope, const struct person *person, struct text *out);

/* The subject of a word that is about a person. */
static inline struct person *call_person(const struct call *call)
{
    return call->subject;
}

#endif
