/*
 * A page or a menu, as data. One function makes it, and curses, line mode or JSON draws it.
 * Making one changes nothing: whatever can be done from it is a command, in one of its items.
 */
#ifndef PORCHLIGHT_VIEW_VIEW_H
#define PORCHLIGHT_VIEW_VIEW_H

#include "paper/page.h"
#include "view/keymap.h"
#include "world/world.h"

/* Who is looking, and through what. */
struct viewer {
    struct world *world;
    const struct keymap *keys;
    const char *folder; /* of saves */
    person_id selected; /* one of the household, or 0 if there is nobody left */
    struct point cursor;
    bool pointing; /* the cursor is not just following that person */
    int read_up_to;
    const char *words;         /* typed after the screen's name; may be null */
    const char *notice;        /* the last thing said in answer to a key; may be null */
    const struct view *before; /* what this replaces under the reader's eyes, or null */
    int width, rows;           /* of a page, and how many rows there are to fill */
    bool keyed;                /* items are chosen by single keys */
    bool items_only;           /* nobody will read the text */
    bool newcomer;             /* it is their very first day, and less is said */
    bool wizard;
    bool skipping; /* a skip to the morning will go on after this */
};

struct view;
/* `subject` is an id or an index, as the function says; 0 for a screen of the table. */
typedef void view_maker(struct view *view, int subject);

struct view_link {
    view_maker *make; /* null for none */
    int subject;
};

/* Choosing one gives its command, or follows its link, or says its notice, or returns its value. */
struct view_item {
    char *label;
    char *detail;         /* what it is good for, or why it is refused */
    const char *keywords; /* more words that find it, or null */
    const char *group;    /* what it goes under in a long spoken list, or null */
    enum colour colour;   /* of the detail */
    bool refused;
    bool unlisted;    /* it is not open yet, and only a search shows it */
    bool on_page;     /* the page gives it already, with its number */
    char key;         /* it is chosen by this, and not from the list */
    char letter;      /* its own in the list, wherever it stands; the rest are lettered round it */
    const char *hint; /* "key what", for the foot of the screen; may be null */

    char *command;
    char *prompt;                /* asks for words, which finish the command */
    bool takes_time;             /* nothing comes of it until the clock runs */
    bool stays;                  /* the page is shown again afterwards */
    fixed odds;                  /* that it goes well, or -1 if nothing is left to chance */
    const struct move_def *move; /* that it makes or answers; may be null */
    int cost;                    /* dollars */

    struct view_link link;
    person_id selects; /* whom that is for, if not the selected person */
    bool replaces;     /* leaving what it opens does not come back here; always so in a menu */
    char *notice;
    int value; /* -1 for none */
};

/* With lines it is a page, and without, a menu. With a notice it is only that. */
struct view {
    struct viewer viewer;
    struct view_link link; /* that made it */
    struct world *world;
    struct person *self; /* the selected person, or null */

    struct text title, about, notice;
    const char *way_out; /* the hint for leaving it, or null for the usual */
    person_id concerns;  /* someone on the lot whom it must not hide, any more than the selected
                            person; or 0 */
    const char *legend;  /* a key to the details, or null */
    struct page page;
    VEC(struct view_item) items;
    struct view_link back; /* where leaving it goes, if not to whatever opened it */
    struct arena arena;
    int read_day; /* whoever has seen it has read the paper of this day */

    bool at_once;  /* its one item is chosen without asking */
    bool filtered; /* typing narrows the list */
    bool alone;    /* nothing is drawn behind it */
    bool card;     /* it is a small page, over the screen behind */
    bool from_end;
    bool columns;       /* its details line up, and one that is too long is cut */
    bool steady;        /* what is refused keeps its place, so that no letter changes its meaning */
    int numbered_first; /* by lines, so many numbers are kept for the items on its page */
    int numbers_given;  /* by keys: the highest that it, or any that it replaced, has shown */
    bool each_member;   /* Tab moves on to the next of the household */
    bool live;          /* in a shared town, it is made again as the others play */
};

struct view view_make(const struct viewer *viewer, struct view_link link);
void view_free(struct view *view);

/* The label is copied. The pointer is good until the next item is added. */
struct view_item *view_add(struct view *view, const char *label, const char *detail, ...)
    PRINTF_LIKE(3, 4);
/* The same for an item that a key chooses. */
struct view_item *view_add_key(struct view *view, char key, const char *label, const char *hint);
/* Both return the item. */
struct view_item *view_command(struct view_item *item, const char *format, ...) PRINTF_LIKE(2, 3);
struct view_item *view_link_to(struct view_item *item, view_maker *make, int subject);
/* For the page to list the last item itself. What goes before its label there: its key and `gap`
 * spaces, or by lines its number. */
const char *view_mark_last(struct view *view, int gap);
/* Makes it a small page over the screen behind. Call it before adding any text. */
void view_make_card(struct view *view);

/* A card that only "y" answers with a yes. */
void view_make_question(struct view *view);
/* A string that lasts as long as the view. */
const char *view_string(struct view *view, const char *format, ...) PRINTF_LIKE(2, 3);
/* Where a screen of the table leads, by its name, which may be null; or nowhere. */
struct view_link view_screen(const struct view *view, const char *name);
/* What to press for a screen. */
const char *view_key(const struct view *view, const char *screen);
/* The selected person's body, or null. */
struct body *view_body(const struct view *view);
/* Null if no item has the key. */
const struct view_item *view_item_for(const struct view *view, int key);

enum colour view_tone_colour(enum tone tone);

/* Puts words at the front of its detail, unless it has them already. */
void view_lead_detail(struct view_item *item, const char *words);
/* An item that is greyed, with the reason for its detail, if `why` has one; which it then loses. */
struct view_item *view_add_unless(struct view *view, struct text *why, const char *label,
                                  const char *detail, ...) PRINTF_LIKE(4, 5);
/* "Ann Lee", "the bank" or "the council". */
const char *view_owner(struct view *view, owner_id owner);

/* All that it says, on one line, for finding names in. */
void view_write_text(const struct view *view, struct text *out);

#endif
