/* The town's businesses and debts, as plain records. money/ gives them behaviour. */
#ifndef PORCHLIGHT_WORLD_ECONOMY_H
#define PORCHLIGHT_WORLD_ECONOMY_H

#include "tuning/tuning.h"
#include "world/ids.h"
#include "world/stakes.h"

enum { DOLLARS_MAX = 1000000000, BOOK_DAYS = 28 };

struct trading_day {
    int takings, profit, customers;
    int turned_away; /* dollars of custom that it had not the hands for */
};

struct business {
    char *name;
    const struct trade_def *trade; /* once it has closed, these two may be null */
    const struct place_def *place;
    owner_id owner; /* the bank, for a person's trade, has it up for sale */
    person_id last_keeper;
    person_id seller; /* whom its owner bought it from, or 0 */
    int funds;
    int opened, changed_hands, closed; /* days */
    bool shut;
    int price;     /* per cent of the usual */
    fixed quality; /* up to 100 */
    bool hands_on; /* its owner is played, and has not left it to the staff */
    int unpaid_nights, losing_weeks;
    event_id news;    /* its opening, or the latest thing since that could win it custom */
    event_id trouble; /* why it is losing money, or 0 */
    VEC(struct trading_day) books; /* the latest last */
};

/* Saves hold these numbers. */
enum debt_kind { DEBT_LOAN, DEBT_MORTGAGE, DEBT_ARREARS };

/* It is between people, and their households' money answers for it. */
struct debt {
    int id;
    enum debt_kind kind;
    owner_id lender;
    person_id borrower;
    int amount;     /* that is left */
    int interest;   /* the dollars of that which a lender gives up by calling it in early */
    int instalment; /* each night, or 0 */
    int due;        /* the day */
    int missed;     /* instalments, running */
    bool called;    /* so that on that day it is in default */
    home_id home;   /* that a mortgage or arrears are for */
    event_id cause; /* the latest thing to happen to it; 0 if it is older than the chronicle */
    char *reason;   /* for one that was imposed, as in "Death duty"; otherwise null */
};

struct economy {
    int treasury;
    int64_t outside; /* what the rest of the world has had from the town, less what it has given */
    VEC(struct business) businesses; /* every one that there has been */
    VEC(struct debt) debts;
    int last_debt;
    VEC(struct glut) gluts;
};

#endif
