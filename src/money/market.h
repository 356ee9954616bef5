/* Where the town's households do their shopping, and so what a business takes or would take. */
#ifndef PORCHLIGHT_MONEY_MARKET_H
#define PORCHLIGHT_MONEY_MARKET_H

#include "world/world.h"

/* Prices move by so many per cent at a time. */
enum { MARKET_PRICE_STEP = 10 };

/* What one sold tonight. `goods` are dollars at the usual price, whatever it charged. */
struct sales {
    int goods, takings, customers, turned_away;
};

/* A night's shopping. Both arrays are by place: the hands at work in each, and what it sold. */
void market_night(struct world *world, const int *hands, struct sales *sales);

/* An ordinary day, with as many staff as its custom calls for. */
struct forecast {
    int takings, profit, staff;
    fixed share; /* of its trade's custom */
    int hands;   /* those of the staff who are other players' people */
};

/* For one that is trading, or a copy of one with changes, or one that is only being thought of. */
struct forecast market_forecast(struct world *world, const struct business *business);
/* What a forecast is to take as otherwise than it is. */
struct supposing {
    const struct business *rival;   /* a changed copy of one, or null */
    const struct business *without; /* one that is not there, or null */
    bool unblemished;               /* nobody stays away because of its owner's standing */
    bool this_week;                 /* trade is as brisk or as slack as it is now */
    bool staffed;                   /* it has `staff`, whatever its custom calls for */
    int staff;
    int hands;  /* how many of those are other players' people, who are paid by the shift */
    int custom; /* the dollars a day that a new one of them would bring */
};

struct forecast market_suppose(struct world *world, const struct business *business,
                               struct supposing supposing);
/* What a founder would have, at the usual prices. */
struct business market_prospect(struct world *world, const struct person *founder,
                                const struct trade_def *trade, const struct place_def *place);
/* The custom that other players bring to a player's shop, in dollars a day at the usual prices: by
 * working in it, and by lending to its owner. It is taken from no other shop. */
struct goodwill {
    int hands, following, backing;
};

struct goodwill market_goodwill(struct world *world, const struct business *business);
/* What one would bring in each of those ways. */
int market_following(struct world *world, const struct business *business, person_id hand);
int market_backing(struct world *world, const struct business *business, person_id lender,
                   int dollars);
/* What the till finds in a week for another player's person. */
int market_hand_wage(struct world *world);
/* Its overheads and its rent, for a day. */
int market_overheads(struct world *world, const struct business *business);
int market_rent(struct world *world, const struct business *business);
/* The rival that is another player's, or else that took most last week; or null. */
struct business *market_rival(const struct world *world, const struct business *business);

#endif
