/* Trades, and the figures that money moves by. money_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_MONEY_DEFS_H
#define PORCHLIGHT_TUNING_MONEY_DEFS_H

#include "tuning/paper_defs.h"
#include "tuning/social_defs.h"
#include "tuning/town_defs.h"
#include "tuning/values.h"

enum keeper { KEEPER_PERSON, KEEPER_TOWN, KEEPER_BANK };

struct trade_def {
    struct symbol sym;
    const char *name;
    enum keeper owner;
    fixed share, costs, swing;
    const struct expr *season, *flair;
    int serves, overheads, fitting, patience;
    LIST(const struct post_def *) posts;
    const struct place_def *lot;
    phrasing_list sign;
};

struct figure_def {
    struct symbol sym;
    const struct expr *base;
};

struct money_settings {
    const struct figure_def *wage, *benefit, *pension, *living, *spree, *rates, *rent, *home_price,
        *interest, *grant, *spending;
    LIST(fixed) ranks;
    fixed thrift, owned, mortgaged, let_privately, council_owned, deposit, fees, letting;
    int distraint, loan_days, mortgage_days, arrears_days, grace_days, blacklist_days;
    const struct expr *credit, *obliges, *landlord;
    const struct event_def *borrowed, *lent, *refused, *repaid, *called_in, *called_short, *overdue,
        *forgiven, *defaulted, *seized, *home_bought, *home_sold, *home_let, *evicted, *inherited;
    effect_list after_loan, after_demand, after_forgiving, after_default, after_eviction;
};

struct business_settings {
    const struct trade_def *usual;
    const struct place_def *shop;
    const struct post_def *hand;
    const struct situation_def *outing;
    const struct figure_def *visitors, *overheads, *shop_rent;
    curve by_price, by_quality, by_distance, by_liking, by_standing, loyalty;
    struct range prices;
    fixed elsewhere, stretch, drift, posts_a_head, content, optimism, premium, receivers, backing;
    int reserve_days, goodwill_days, unpaid_nights, unsold_days, covenant_days;
    const struct expr *founder, *recruit, *accepts, *sells, *following;
    const struct event_def *opened, *closed, *losing, *undercut, *laid_off, *sacked, *turned_down,
        *sold, *given_up, *gave_notice;
    effect_list after_sacking;
};

#endif
