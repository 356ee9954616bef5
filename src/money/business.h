/* A business's life: who has it, who works there, and its opening and closing. */
#ifndef PORCHLIGHT_MONEY_BUSINESS_H
#define PORCHLIGHT_MONEY_BUSINESS_H

#include "world/world.h"

/* Visits those that are trading. None may be opened meanwhile. */
#define EACH_BUSINESS(it, town)                                                                    \
    for (struct business *it = NULL; (it = business_next(town, it)) != NULL;)
struct business *business_next(const struct town *town, const struct business *after);

/* Owned by the household in focus. It may be null. */
bool business_is_ours(const struct world *world, const struct business *business);
bool business_is_played(const struct world *world, const struct business *business);
bool business_is_for_sale(const struct business *business);
/* Its owner or one of its staff is looked after, so it cannot fail. */
bool business_is_spared(const struct world *world, const struct business *business);
/* Whether the household can go to a place, if it is not shut; and what goes on when it does. */
bool business_welcomes(const struct world *world, const struct place_def *place);
const struct situation_def *business_outing(const struct world *world,
                                            const struct place_def *place);

/* Those in its posts, and with `careers`, those whose career is there. For the caller to free. */
person_ids business_staff(const struct world *world, const struct business *business, bool careers);
/* Whom someone there answers to: its owner, or its senior hand, or the mayor; or 0. */
person_id business_boss(const struct world *world, const struct business *business, person_id of);
/* How good someone is at a trade, up to 100. */
fixed business_flair(struct world *world, const struct trade_def *trade, person_id id);
/* Over so many of its latest days. */
struct trading_day business_totals(const struct business *business, int days);
/* Its fittings, its goodwill and its till; and what a buyer must pay. */
int business_worth(const struct world *world, const struct business *business);
int business_price(const struct world *world, const struct business *business);

bool business_can_open_at(const struct world *world, const struct trade_def *trade,
                          const struct place_def *place);
/* The one whose sale still keeps their household out of a trade, or null; and the first day that it
 * does not. */
const struct business *business_covenant(const struct world *world, const struct person *founder,
                                         const struct trade_def *trade);
int business_covenant_ends(const struct world *world, const struct business *business);
/* With no money and no event, as at the founding of a town. */
struct business *business_add(struct world *world, const struct trade_def *trade,
                              const struct place_def *place, const char *name);
/* The founder pays for its fittings, and puts in a float, as far as they can. */
struct business *business_open(struct world *world, struct person *founder,
                               const struct trade_def *trade, const struct place_def *place);
void business_rename(struct world *world, struct business *business, const char *name);
/* No money moves. */
void business_hand_over(struct world *world, struct business *business, owner_id to);
/* At its price; and to the bank, for less. */
void business_buy(struct world *world, struct business *business, struct person *buyer, int price);
void business_sell(struct world *world, struct business *business);
void business_close(struct world *world, struct business *business, event_id cause);

/* One of its posts, or null if it has none. */
const struct post_def *business_draw_post(const struct world *world,
                                          const struct business *business, struct pcg *dice);
/* The one that it would offer someone. */
const struct post_def *business_post_for(const struct world *world, const struct business *business,
                                         const struct person *person);
void business_hire(struct world *world, const struct business *business, struct person *person,
                   const struct post_def *post);
/* The job goes with them. */
void business_lay_off(struct world *world, const struct business *business, struct person *person,
                      event_id cause);
void business_sack(struct world *world, const struct business *business, struct person *person);
/* Leaves it with at most so many vacancies, and gives how many it has. */
int business_trim_vacancies(struct world *world, const struct business *business, int most);

/* What the bank would give for it. */
int business_bank_offer(const struct world *world, const struct business *business);

#endif
