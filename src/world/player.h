/* Someone who plays a household: their clock, their scenes, and what they have been told. */
#ifndef PORCHLIGHT_WORLD_PLAYER_H
#define PORCHLIGHT_WORLD_PLAYER_H

#include "world/intrigue.h"
#include "world/scene.h"

enum { PLAYERS_MAX = 16, PLAYER_NAME_MAX = 16, MESSAGES_KEPT = 200, REMARKS_KEPT = 60 };

enum tone {
    TONE_PLAIN,
    TONE_NEWS,  /* worth stopping a skip for */
    TONE_ALARM, /* worth stopping time for */
    TONE_COUNT,
};

/* Whether a message is still worth reading on coming back. */
enum weight {
    WEIGHT_USUAL,
    WEIGHT_PASSING,
    WEIGHT_LASTING,
    WEIGHT_DEALT, /* it is another player's doing, or an unknown hand's */
    WEIGHT_GREAT, /* a birth, a death, a promotion: it heads the card */
};

struct message {
    simtime time;
    enum tone tone;
    char *text;
    enum weight weight;
};

/* One line of a conversation. */
struct remark {
    simtime time;
    int conversation;
    person_id speaker, listener;     /* no listener for an onlooker's reaction */
    const struct social_def *social; /* may be null */
    enum went went;
    char *text;
    fixed change[TRACK_COUNT];
};

/* When a dilemma was last put to the household. */
struct asking {
    const struct dilemma_def *def;
    simtime time;
    person_id person;
};

/* How things stood when the player last left the day to run on without them. */
struct parting {
    int day;      /* 0 if they never have */
    int funds;    /* on that morning's card */
    int messages; /* that there had ever been */
};

/* What is yet to come of an answer to one. */
struct sequel {
    person_id person;
    struct errand answer;
    int due;
};

/* One that is over is kept for as long as it rests. One that comes only once is kept for good,
 * and its `until` is then the day that it was finished, or 0 if it never was. */
struct project {
    const struct project_def *def;
    person_id whose, other; /* the second may be 0 */
    int until;              /* its last day, or 0; once it is over, that of its rest */
    int since;
    int price; /* that would end it, or 0 */
    int steps; /* that have been taken */
    int next;  /* the first day for another; or, once it is over, for another of its sort */
    bool over;
};

/* Where someone stood by the measure of the players' cup, when their count began. */
struct cup_start {
    person_id person; /* 0 for the whole household */
    int value;
};

/* What a player has asked of the paper. */
enum regard { REGARD_NONE, REGARD_FOLLOWED, REGARD_MUTED };

enum { IGNORED_MAX = 4 };

struct player {
    char *name; /* in a shared town, once someone has taken this place; otherwise null */
    bool founder;
    bool missed; /* they missed the last night and have not been back, so nobody waits for them */
    bool watchable;
    household_id household;
    home_id home; /* its home, or the one that it left empty */
    int dynasty;  /* its number, from 1 */
    simtime now;
    struct alarms alarms;
    VEC(struct scene *) scenes; /* the home, always, and then wherever else any of them is */

    bool free_will;
    int calm; /* how many per cent rarer than usual hazards are; negative for commoner */
    struct pace pace;
    simtime last_order; /* when they last gave a command that was more than waiting */
    struct parting parting;
    int woke_with;        /* dollars, when the day began; 0 if that is not known */
    bool looked_in;       /* they have seen the card, or given an order, since a day last passed by
                             itself */
    int64_t bequeathed;   /* by the last of the household, until an heir comes; not saved */
    simtime mourns_until; /* it is asked nothing new before then */
    VEC(struct sequel) sequels;
    VEC(struct project) projects;
    VEC(struct cup_start) cup_starts;
    int cup_banked; /* its gain as it stood on each past night of this cup, added up */
    int cups;       /* that it has won */
    int need_failures;
    int ignored; /* the town's asks that it has let lapse or declined, less those taken up */
    person_ids followed, muted;
    person_ids circle;            /* the townspeople who are nearest to the household */
    event_ids learned;            /* the secret events that it has come to know of */
    VEC(struct asking) askings;   /* one for each dilemma that has been, the latest last */
    VEC(struct attempt) offers;   /* the moves that the town puts only once, and has */
    VEC(struct message) messages; /* the latest, oldest first */
    int messages_ever;
    VEC(struct remark) remarks; /* the latest, oldest first */
    struct pcg prose;           /* for wording, which never changes an outcome */
    VEC(int) wordings;          /* fingerprints of the phrasings used lately, oldest first */

    /* Not saved. */
    simtime wait_limit; /* for one command; 0 for the usual */
    bool heeded;        /* they are there, so a wait stops for danger or a decision */
    bool unattended;    /* there is no screen, so dilemmas take their defaults */
    bool skipping;      /* they are skipping ahead, so there is free will */
    bool safe;          /* the household is looked after */
    bool overnight;     /* but only for the night after a sitting, so that its dates stand */
    int takings;        /* what the last sale fetched */
    struct text losses; /* the messages of what cannot be undone, a line each */
};

static inline struct scene *player_home(const struct player *player)
{
    return player->scenes.items[0];
}

static inline bool player_mourns(const struct player *player, simtime now)
{
    return now < player->mourns_until;
}

/* While this holds, no trouble comes, and the dates of troubles and answers are put off. */
static inline bool player_is_spared(const struct player *player)
{
    return player->safe && !player->overnight;
}

/* An empty one, after their others. */
struct scene *player_add_scene(struct player *player);
/* The one of theirs that has this person's body, or null. */
struct scene *player_scene_of(const struct player *player, person_id id);
enum regard player_regard(const struct player *player, person_id id);
void player_set_regard(struct player *player, person_id id, enum regard regard);
/* Gives a weight to each message that has come since `messages_ever` was `seen`. */
void player_weigh(struct player *player, int seen, enum weight weight);
void player_free(struct player *player);

/* Letters, digits, - and _: it is safe on any screen, and in a file's name. */
bool player_name_is_allowed(const char *name);

#endif
