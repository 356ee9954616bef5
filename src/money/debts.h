/* Loans, mortgages and arrears, from their making to their end. */
#ifndef PORCHLIGHT_MONEY_DEBTS_H
#define PORCHLIGHT_MONEY_DEBTS_H

#include "world/world.h"

/* Null if there is none. A pointer is good until a debt is made or ended. */
struct debt *debts_find(const struct world *world, int id);
/* The oldest between the two. */
struct debt *debts_between(const struct world *world, owner_id lender, person_id borrower);
/* The mortgage on a home, or the arrears for it. */
struct debt *debts_on(const struct world *world, home_id home, enum debt_kind kind);
/* What a household owes, with or without mortgages. */
int debts_owed_by(const struct world *world, household_id id, bool mortgages);
/* Its overdue bills, its back rent, and whatever has been called in. */
int debts_arrears(const struct world *world, household_id id);
int debts_owed_to(const struct world *world, household_id id);

/* What more the bank would lend someone, and what they would owe for a sum. */
int debts_credit(struct world *world, const struct person *person);
int debts_with_interest(struct world *world, int dollars);
/* The chance that someone would lend so much. */
fixed debts_odds(struct world *world, const struct person *lender, const struct person *borrower,
                 int dollars);

/* With no money moved and no event. */
struct debt *debts_add(struct world *world, struct debt debt);
/* The `due` of one that runs for so many days from today, which lasts until its night. */
int debts_due_in(const struct world *world, int days);
/* Moves the money, as far as the lender has it. The bank's loans are paid back night by night. */
void debts_lend(struct world *world, owner_id lender, const struct person *borrower, int dollars);
/* From whoever they know is likeliest to agree, or else the bank. False if nobody will. */
bool debts_raise(struct world *world, const struct person *borrower, int dollars);
/* Rent that could not be paid. */
void debts_fall_behind(struct world *world, home_id id, int dollars);

/* Pays so much of it, as far as there is money. True if that is the end of it. */
bool debts_repay(struct world *world, struct debt *debt, int dollars);
/* What calling it in would ask for: before its day, the lender gives up any interest. */
int debts_on_demand(const struct world *world, const struct debt *debt);
bool debts_can_call_in(const struct world *world, const struct debt *debt, struct text *why);
/* Does nothing unless it can be. */
void debts_call_in(struct world *world, struct debt *debt);
/* The last day to pay, if it were called in now: never later than its own, unless that is past. */
int debts_demand_day(const struct world *world, const struct debt *debt);
/* Its day has gone by, and the days of grace begin. A lender who is played has made no demand. */
void debts_fall_overdue(struct world *world, struct debt *debt);
void debts_forgive(struct world *world, struct debt *debt);
/* An event about it, caused by the last, which it replaces. */
event_id debts_record(struct world *world, struct debt *debt, const struct event_def *kind);
void debts_strike_out(struct world *world, const struct debt *debt);

/* Runs the effects for its lender, if that is a person, with the borrower as other. */
void debts_react(struct world *world, const struct debt *debt, const effect_list *effects);

/* Arrears or a mortgage become a plain loan, with no home behind it. */
void debts_unsecure(struct debt *debt);
/* What must be paid each night to clear a sum in time. */
int debts_instalment(int owed, int days);

#endif
