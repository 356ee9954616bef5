/* The whole state of a game, as plain data. The layers above give it behaviour. */
#ifndef PORCHLIGHT_WORLD_WORLD_H
#define PORCHLIGHT_WORLD_WORLD_H

#include "world/alarm.h"
#include "world/body.h"
#include "world/bond.h"
#include "world/chronicle.h"
#include "world/player.h"

enum {
    WORLD_DAYS_MAX = 1000000,   /* the clock stops here */
    WORLD_RUN_DAYS_MAX = 10000, /* in one command */
    DAY_LENGTH_MAX = 30 * 24 * 60 * 60,
};

/* Something that happened low down and that a higher layer must answer. game/ routes it. */
enum fact_kind {
    FACT_DISTRESS,    /* person, need */
    FACT_FAILURE,     /* person, need */
    FACT_FULL,        /* person, need */
    FACT_FORCED,      /* person, action */
    FACT_INTERRUPTED, /* person */
    FACT_SUMMONED,    /* person, whom a child is calling for */
    FACT_DEPARTED,    /* person, who is to leave the scene if they are in it */
    FACT_RISEN,       /* person, who is dead; object */
    FACT_OBJECT_GONE, /* object, thing */
    FACT_LOT_CHANGED, /* something now blocks tiles that were open */

    /* The rest concern every scene. */
    FACT_LOST,      /* person, who has died or left town; household, which was theirs */
    FACT_JOINED,    /* person, who is now of a played household; dollars that they brought */
    FACT_MOVED_OUT, /* person; household, which is played; dollars that they took */
};

struct fact {
    enum fact_kind kind;
    person_id person;
    object_id object;
    const struct need_def *need;
    const struct action_def *action;
    const struct object_def *thing;
    household_id household;
    int dollars;
    struct scene *scene; /* that was in focus; world_post() fills it in */
};

enum { FEUD_RECORD_MAX = 100 };

struct feud {
    person_id enemy;    /* who began it, or 0 if there is none */
    person_id champion; /* who carries it on; 0 until one has faced a new head */
    int won, lost;      /* bouts */
    int last_bout;      /* the day */
    int record;         /* earlier feuds won, less those lost */
};

/* A played family, from its first day to its last heir. */
struct dynasty {
    char *name;
    simtime began, ended; /* 0 while it lasts */
    person_id head;       /* 0 until one has been settled on */
    event_id handover;    /* the latest succession, or 0 */
    person_ids forebears; /* its earlier heads, the founder first */
    char *record;         /* empty until then; its lines end in DYNASTY_BREAK */
    int moved_after;      /* how many of its heads had died when it last moved house */
    int estate;           /* the worth of what its head came into */
    struct feud feud;
};

/* Saved text holds no control characters, so this stands for a newline. */
#define DYNASTY_BREAK "\u00b6"

/* How the game's days keep up with the real world's. */
struct real_days {
    int length;         /* seconds; 0 if the game moves only when it is played */
    int64_t last_night; /* real milliseconds since 1970 */
    int dated;          /* the edition whose night that was; 0 until the store has dated one */
};

/* How often a pass or a chapter has run, and how often its table says that it should have. */
struct tally {
    fixed expected;
    int count;
};

/*
 * One scene at a time is in focus, and with it its player. The layers below game/ work on that one:
 * it is where a person has their `body`, whose household pays, and who is told what happens.
 */
struct world {
    const struct tuning *tuning;
    uint64_t seed;
    uint64_t identity; /* tells it from other games of its seed; 0 until it is first stored */
    const struct lifespan_def *lifespan;
    const struct start_def *start;
    const struct difficulty_def *difficulty;
    mod_vec mods; /* that it was last played with */
    simtime began;
    struct alarms alarms; /* the town's, which ring by the earliest of the players' clocks */

    struct town town;
    struct chronicle chronicle;
    VEC(struct bond *) bonds;
    VEC(struct lot) lots; /* homes that have been played and are not now */
    object_id last_object;
    int last_conversation;
    event_id noticed; /* the last event that wants have been tried against */
    VEC(struct player *) players;
    VEC(struct dynasty) dynasties;
    struct real_days real_days;
    bool shared;               /* several processes may play it at once */
    bool closed;               /* to newcomers */
    const struct cup_def *cup; /* that the players are competing for, or null */
    int cup_until;             /* its last day */

    /* Not saved. */
    struct scene *scene;
    struct player *player;
    simtime now;            /* by that player's clock */
    struct arena arena;     /* what the short lists that were loaded borrow */
    VEC(struct fact) facts; /* empty between alarms */
    struct text lost;       /* what the save had and the data lacks, as a list */
    event_id cause;         /* of anything recorded now that names none */
    event_id settled;       /* the last event before the latest command */
    bool spectator;         /* whoever is reading has no household, and knows only what is public */
    bool all_seeing;        /* a wizard is reading, so nothing is secret */
    struct tally *tallies;  /* by a definition's serial; null unless someone is counting */
    simtime horizon;        /* the clocks stop here; 0 for the usual */
};

/* One with a player, who has no household yet, and a bare scene. The tuning must outlive it. */
struct world *world_new(const struct tuning *tuning);
/* One with a household of nobody, in which to try out a lot. */
struct world *world_new_empty(const struct tuning *tuning, uint64_t seed);
void world_free(struct world *world);
/* Gives a world the contents of another, which is used up. Every pointer into it goes bad. */
void world_replace(struct world *world, struct world *fresh);

/* Null for 0 or an unknown id, and for a body, when the person is not on the lot. */
static inline struct person *world_person(const struct world *world, person_id id)
{
    return town_person(&world->town, id);
}

static inline struct body *world_body(const struct world *world, person_id id)
{
    const struct person *person = world_person(world, id);

    return person ? person->body : NULL;
}

static inline const person_ids *world_members_of(const struct world *world,
                                                 const struct player *player)
{
    return &town_household(&world->town, player->household)->members;
}

/* Both are of the player in focus. The pointers are good until a household is added. */
static inline struct household *world_household(const struct world *world)
{
    return town_household(&world->town, world->player->household);
}

static inline const person_ids *world_members(const struct world *world)
{
    return &world_household(world)->members;
}

/* Null for a household that nobody plays. */
static inline struct player *world_player_of(const struct world *world, household_id id)
{
    for (int i = 0; i < world->players.count; i++)
        if (world->players.items[i]->household == id)
            return id ? world->players.items[i] : NULL;
    return NULL;
}

/* By any player. */
static inline bool world_plays(const struct world *world, const struct person *person)
{
    return world_player_of(world, person->household) != NULL;
}

/* By the player in focus; and by any other. */
static inline bool world_is_ours(const struct world *world, const struct person *person)
{
    return person->household && person->household == world->player->household;
}

static inline bool world_is_rivals(const struct world *world, const struct person *person)
{
    return !world_is_ours(world, person) && world_plays(world, person);
}

/* Each is played, and not by the same player. */
static inline bool world_plays_apart(const struct world *world, const struct person *a,
                                     const struct person *b)
{
    return a->household != b->household && world_plays(world, a) && world_plays(world, b);
}

/* The plan is waiting for this player's answer. */
static inline bool world_plan_awaits(const struct world *world, const struct plan *plan,
                                     const struct player *player)
{
    return plan->stage == PLAN_ASKING &&
           person_ids_have(world_members_of(world, player), plan->intent.other);
}

/* In any letter case; or null. */
struct player *world_player_called(const struct world *world, const char *name);

/* By --safe if they are played, and otherwise by a player's protection. */
bool world_looks_after(const struct world *world, const struct person *person);

/* One with no household yet, and a bare scene, at the town's clock. */
struct player *world_add_player(struct world *world);
/* Returns the scene that was in focus. */
struct scene *world_focus(struct world *world, struct scene *scene);
/* On wherever someone who is played is, and gives their body. For anyone else, null and no change.
 */
struct body *world_focus_on(struct world *world, person_id id);
/* On wherever the first of a player's household is. */
void world_focus_player(struct world *world, struct player *player);

/* The earliest of the players' clocks, less one player's if that is not null; or NEVER. */
simtime world_town_clock(const struct world *world, const struct player *but);

/* The scene in focus is not the household's home. */
static inline bool world_is_away(const struct world *world)
{
    return world->scene != player_home(world->player);
}

static inline const struct lot *world_home_lot(const struct world *world)
{
    return &player_home(world->player)->lot;
}

/* A home as whoever has played it left it, or null if nobody has. */
const struct lot *world_known_lot(const struct world *world, home_id home);
void world_tally(const struct world *world, const struct symbol *def, fixed expected, int count);
bool world_gives_free_will(const struct world *world, const struct body *body);

/* The tile that a person is on at this moment of their walk. */
struct point world_body_at(const struct world *world, const struct body *body);

/* Who is on a tile, or null. Of several, the preferred one. */
struct body *world_body_on(const struct world *world, struct point at, person_id preferred);

/* Adds an event to the chronicle, at this moment. It takes over the list of people. */
event_id world_record(struct world *world, struct event event);

/* The same, about one person and any other. Neither has to be here still. */
event_id world_record_for(struct world *world, struct event event, person_id first,
                          owner_id second);

void world_post(struct world *world, struct fact fact);

/* The strongest tone of the messages since there had been `seen` in all. */
enum tone world_tone_since(const struct world *world, int seen);

/* Takes over the remark's text. */
void world_remark(struct world *world, struct remark remark);

/* Notes that the last message told of something that cannot be undone. */
void world_mark_loss(struct world *world);
/* Of what has just been said. Where nothing may have been, use player_weigh(). */
void world_weigh_last(struct world *world, enum weight weight);
/* Of what world_tell() has just told this person, if they are played. */
void world_weigh_told(struct world *world, person_id id, enum weight weight);

/* Tells whoever plays this person, if anyone does. */
void world_tell(struct world *world, owner_id whom, enum tone tone, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Tells the player. The first letter is capitalised. */
void world_say(struct world *world, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Too ill for work or school. */
static inline bool world_is_laid_up(const struct world *world, const struct person *person)
{
    return person->ailment.def && person->ailment.severity >= world->tuning->stakes.bedridden;
}

#endif
