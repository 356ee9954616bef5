/* Every page and menu. Each is for the selected person unless it names a subject. */
#ifndef PORCHLIGHT_VIEW_MAKERS_H
#define PORCHLIGHT_VIEW_MAKERS_H

#include "motive/choice.h"
#include "view/view.h"
#include "world/scope.h"

/* Orders. */
view_maker actions_menu, actions_here_menu, phone_menu, cancel_menu, free_will_menu, goodnight_menu;
view_maker talk_menu; /* whoever it is plain that they would talk to, or else the next */
view_maker talk_people_menu;
view_maker socials_menu; /* a person on the lot */
view_maker go_menu, goals_menu, work_menu;
view_maker decision_page; /* one of the household who has one to make */

/* The household. */
view_maker household_page, character_page, relationships_page, family_page, money_page, why_page;
view_maker succession_page, will_menu, handover_menu, rooms_page;
view_maker project_page; /* a sort */
void project_page_add_steps(struct view *view, const struct project *project);
/* How the family's roll stands, and the key that opens it. */
void honours_page_add_summary(struct view *view);
view_maker messages_page, overheard_page;

view_maker friendly_menu; /* the kind moves towards a person, even in a quarrel */
view_maker card_page;     /* its values are keys, as below */
view_maker jobs_menu, earnings_menu;
view_maker players_menu;
view_maker deal_menu;   /* one of another player's people */
view_maker haggle_menu; /* a plan */
view_maker bid_menu;    /* a business that another player owns */
view_maker game_menu, pages_menu;
view_maker placing_menu;  /* the kind of object to buy */
view_maker building_menu; /* the room for a cursor to start in, or 0 */
view_maker names_menu;    /* whatever the viewer's words name */

/* The town. */
view_maker paper_page, figures_page, directory_menu, town_menu;
view_maker who_page;    /* the resident named in the viewer's words, or a menu of those known */
view_maker person_page; /* a person */
view_maker home_menu;   /* a home that is lived in */
view_maker place_menu;  /* a place's index */
view_maker homes_menu;
view_maker move_house_menu; /* an empty home */

/* Those whose items have values, for the screen to act on. */
/* The index of an object, or of a ground. The first opens on what suits a room, if given one. */
view_maker catalogue_menu, grounds_menu;
view_maker keys_menu;                 /* the index of a binding */
view_maker theme_menu, pause_menu;    /* the present setting; and the one chosen */
view_maker listeners_menu;            /* a person on the lot */
view_maker model_menu;                /* a person on the lot; an enum model_purpose */
view_maker help_page, inspector_page; /* the key that was pressed */

enum model_purpose { PURPOSE_SAY, PURPOSE_EXPLAIN, PURPOSE_WANT, PURPOSE_HABIT };

/* Who the person would talk to without being asked, or 0 if that is not plain. */
person_id talk_menu_partner(const struct world *world, struct body *body);
/* An item that gives an order, with no detail unless it is refused. Null if it is hidden. */
struct view_item *actions_menu_add(struct view *view, const char *label, struct order order);
/* What its steps are sure to give a word, such as "pay". */
fixed actions_menu_amount(const struct action_def *action, const struct scope *scope,
                          const char *word);
/* Says what an item does to standing, and to a business's quality. */
void actions_menu_add_stakes(struct view *view, struct view_item *item, int standing, int quality);
/* Makes the view a menu of these actions, from whoever of the household could do them. Those that
 * are done to a person are offered only `towards` that one, unless it is 0. */
/* The first of these that is on offer, named for the step that it takes. */
void actions_menu_add_errand(struct view *view, const action_list *errands);
void actions_menu_add_remedies(struct view *view, const action_list *actions, person_id towards);
/* Items for whatever would teach the selected person a skill. */
void actions_menu_add_practice(struct view *view, const struct skill_def *skill);
/* An item that takes the selected person to a place, or else to see a resident. */
void go_menu_add_trip(struct view *view, const char *label, const struct place_def *place,
                      const struct person *resident);

/* Parts of pages, which subcommands print too. */
void paper_page_add_editions(struct page *page, const struct world *world,
                             const struct edition *editions, int count);
void person_page_add_namesakes(struct page *page, struct world *world, const person_ids *people);

/* Money and office. */
view_maker debts_menu, borrow_menu, lend_menu, property_menu;
view_maker businesses_menu, found_menu, council_page, campaign_menu, campaign_stand_page;
view_maker story_page; /* an event */
view_maker press_menu; /* a person to write about, or 0 */
/* Titles a menu of moves towards someone. The caller frees those that are open. */
prospect_vec moves_menu_begin(struct view *view, person_id other);
/* One that the selected person could make, with its odds, cost and time. */
void moves_menu_add(struct view *view, const struct intent *intent);
/* The best few kind things to do for someone, unless there is ill will between the two. */
void moves_menu_add_friendly(struct view *view, person_id other, int room);
/* Only if it can be made towards them. */
void moves_menu_add_open(struct view *view, const struct move_def *move, person_id other);
/* If that was a letter or a notice, it asks for its words first. */
void moves_menu_ask_words(struct view *view, const struct intent *intent);
view_maker business_page; /* a business */
/* Each is for a business of the household's. */
view_maker recovery_menu; /* what would help one of the household's businesses */
view_maker prices_menu, hire_menu, sack_menu, running_menu;

/* "$40 to the bank by day 12". */
void debts_write(const struct world *world, const struct debt *debt, bool ours, struct text *out);
/* What anyone may know of someone's work, home and means. */
const char *means_in_a_word(struct world *world, const struct person *person);
void means_add(struct page *page, struct world *world, const struct person *person);

/* Plots. */
enum { PEOPLE_COUNCIL_FIRST = 1 };
view_maker matters_page;
view_maker sequel_page;     /* its place among the player's */
view_maker people_menu;     /* 0, or that */
view_maker answer_page;     /* a plan */
view_maker errand_page;     /* of a plan that is arranged, or that waits for someone to be free */
view_maker traced_lie_menu; /* its event */
view_maker competitor_menu; /* towards the owner of a rival business */
view_maker secret_menu;     /* of one that the household has heard */
view_maker moves_menu;      /* towards a resident, or with 0, those that are made alone */

struct matter {
    char *text;
    int due; /* a day, or 0 */
    struct view_link link;
    const char *screen; /* the name of one that it leads to instead, or null */
    bool pressing;
    person_id whose;   /* one of the household, or 0 for any */
    const char *label; /* in place of a date; may be null */
    bool leads;        /* it comes next after what is pressing */
    bool aside;        /* it asks nothing of the household this week, and so comes after what does
                        */
    bool next;         /* it is only something to aim for, or to wait for */
    bool old;          /* it has no date, and is no longer news */
    bool off_card;     /* it is left off the card, like one that is old, but keeps its rank */
    bool whole;        /* it ends with figures that are its point, and is never cut short */
    bool brief;        /* the card is crowded, and gives only its beginning */
    int harm; /* the day on which it costs money, a home or a life, if that is near; or 0 */
    const struct project *project; /* that it is about, or null */
};

typedef VEC(struct matter) matter_vec;

/* Everything of the household's that is unfinished, soonest first. Free them with the other. */
matter_vec matters_list(struct world *world);
const char *matters_date(struct view *view, const struct matter *matter);
/* Where seeing to one leads. */
struct view_link matters_link(const struct view *view, const struct matter *matter);
void matters_free(matter_vec *matters);

/* "tonight", or "on Friday, day 6". */
const char *campaign_night_of(struct view *view, int day);
/* When the election is, and the poll if anyone has declared. */
void campaign_add_poll(struct view *view);
/* Adds the key that starts a move. */
void moves_menu_offer(struct view *view);

view_maker cup_page;
view_maker weak_point_menu; /* by a fingerprint of it; or with 0, the first */
/* The cup, its days and who leads, in a line or two; or null if there is none. */
const char *cup_page_summary(struct view *view);

enum league { LEAGUE_WORTH, LEAGUE_STANDING };
/* A shared town's three leading households, and the viewer's; or nothing, if all stand level. */
void players_write_league(struct world *world, enum league by, struct text *out);

#endif
