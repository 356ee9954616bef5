/* What every screen shares: the game, the player's place in it, and saving it in time. */
#ifndef PORCHLIGHT_UI_APP_H
#define PORCHLIGHT_UI_APP_H

#include "game/game.h"
#include "game/new_game.h"
#include "store/store.h"
#include "ui/draw.h"
#include "ui/model_client.h"
#include "view/config.h"
#include "view/sightings.h"
#include "view/view.h"

enum tool { TOOL_NONE, TOOL_ROOM, TOOL_GROUND, TOOL_DEMOLISH, TOOL_BUY, TOOL_MOVE };

/* What is in hand while building. */
struct hand {
    bool building;
    enum tool tool;
    const struct ground_def *ground;
    struct object object; /* only its kind, id and turn */
    bool anchored;
    struct point anchor;
    int funds; /* when building began */
};

struct play_options {
    bool ascii, wizard;
    bool accept; /* whatever a missing mod loses */
    simtime wait_limit;
    const char *voice;      /* the helper program, or null if there is to be none */
    const char *own_folder; /* the player's, even when the game is in the commons */
    const char *watched;    /* a player whose screen is only to be shown, or null */
    struct page *farewell;  /* gets the card, for the shell's screen */
    string_list folders;    /* the data, and then the mods */
};

enum { TOWN_POLL_MS = 250 }; /* how often a shared town is asked for news */

struct app {
    struct term term;
    struct store *store;
    struct world *world;
    struct tuning *tuning;
    struct config *config;
    struct play_options options;
    struct model_client model, counsel; /* for what is typed, and for what the circle decides */
    int counselled;                     /* the last plan that the model was asked about */
    simtime next_hint;
    int put_off_at;       /* the count of messages when a decision was last put off */
    bool newcomer;        /* they have yet to see a second day, in any game */
    bool exploring;       /* but they have gone looking for more */
    bool just_moved_in;   /* by the one key of the plain title screen */
    int opening_messages; /* how many there had been when the game was opened */
    struct text hinted;   /* the ids of the hints that have been shown, each between newlines */

    struct game_plan plan; /* the choices so far, for a game that is being made */
    person_id selected;
    struct location shown; /* the lot that the cursor is on */
    struct box map;        /* where that lot was last drawn */
    struct point cursor;
    bool following; /* the cursor keeps to the selected person */
    struct {
        struct position at;
        int scale;
        sighting_vec sightings; /* while it is open */
    } town_map;                 /* the town map's cursor, and its metres to a column */
    struct point built_at;      /* where the cursor was when building last ended */
    int built_on;               /* and the day, or 0 */
    struct hand hand;
    int speed; /* an index into the data's speeds */
    bool paused;
    bool done;
    int read_up_to;
    struct text named;  /* what the page said, while its names are being listed */
    struct text notice; /* stands in for the line under the lot until the next key */

    int64_t unsaved_since; /* by term_clock(), or 0 if the snapshot is current */
    bool warned;           /* q has been refused once since the last good save */
    int64_t journalled_at; /* by term_clock() */
    bool warned_of_journal, warned_of_damage;
    simtime morning; /* the one that a goodnight has yet to reach, or 0 */
};

/* The selected person, moving on to another if they have gone. The focus goes to them. Null if the
 * house is empty. */
struct body *app_body(struct app *app);

void app_next_person(struct app *app);

void app_move_cursor(struct app *app, struct point by);
/* Puts the cursor in a room of the home, unless that is 0 or another lot is shown. */
void app_point_into(struct app *app, int room);
/* How far a key moves a cursor: nowhere, unless it is an arrow or one of hjkl and HJKL. */
struct point app_direction(int key);
void app_notice(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sends a command. If it is refused, the notice says why. */
bool app_command(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* These go round letting time pass. None may, if the first is false. */
bool app_begin_time(struct app *app);
void app_end_time(struct app *app);
/* The player has reached the night, and others have not. */
bool app_is_waiting(const struct app *app);

/* What to press for a screen. */
const char *app_key(const struct app *app, const char *screen);
struct viewer app_viewer(struct app *app);

/* Notes that the world has changed since it was saved. */
void app_touch(struct app *app);

/* On failure the notice says why. */
bool app_save(struct app *app);

/* term_wait(), which also saves when a save is due and sets `done` when the terminal is gone. */
int app_wait(struct app *app, int milliseconds);

/* Hears from a shared town's other players. No pointer into the world outlives this. */
void app_follow_town(struct app *app);

/* On a player's very first day, needs, moods, scores and most of the keys are kept back, until
 * they explore or another player deals with them. */
bool app_is_veiled(const struct app *app);
/* In a game's first days, signs are spelled out. */
bool app_is_learning(const struct app *app);
/* And until they start the clock or skip, it stands still and is not shown, nor is their money. */
bool app_is_on_doorstep(const struct app *app);

#endif
