/* What a save holds of the town's businesses, debts and council. */
#include "save/columns.h"

/* clang-format off */
static const struct column trading_day_columns[] = {
    {1, AT(trading_day, takings), DOLLARS},
    {2, AT(trading_day, profit), INT(-DOLLARS_MAX, DOLLARS_MAX)},
    {3, AT(trading_day, customers), COUNTER},
    {4, AT(trading_day, turned_away), DOLLARS},
    {0},
};

static const struct column business_columns[] = {
    {1, AT(business, name), TEXT},
    {2, AT(business, trade), DEF("trade", DROPPABLE)},
    {3, AT(business, place), DEF("place", DROPPABLE)},
    {4, AT(business, owner), OWNER},
    {5, AT(business, last_keeper), ID(PERSON)},
    {6, AT(business, funds), DOLLARS},
    {7, AT(business, opened), DAY_NUMBER},
    {8, AT(business, changed_hands), DAY_NUMBER},
    {9, AT(business, closed), DAY_NUMBER},
    {10, AT(business, shut), .type = COLUMN_FLAG},
    {11, AT(business, price), INT(0, 1000)},
    {12, AT(business, quality), WIDE(0, FIXED(100))},
    {13, AT(business, hands_on), .type = COLUMN_FLAG},
    {14, AT(business, unpaid_nights), COUNTER},
    {15, AT(business, losing_weeks), COUNTER},
    {16, AT(business, news), ID(EVENT)},
    {17, AT(business, trouble), ID(EVENT)},
    {18, AT(business, books), OF(trading_day), MANY},
    {19, AT(business, seller), ID(PERSON)},
    {0},
};

static const struct column debt_columns[] = {
    {1, AT(debt, id), COUNTER},
    {2, AT(debt, kind), INT(0, DEBT_ARREARS)},
    {3, AT(debt, lender), OWNER},
    {4, AT(debt, borrower), SOMEBODY},
    {5, AT(debt, amount), DOLLARS},
    {6, AT(debt, instalment), DOLLARS},
    {7, AT(debt, due), DAY_NUMBER},
    {8, AT(debt, called), .type = COLUMN_FLAG},
    {9, AT(debt, home), ID(HOME)},
    {10, AT(debt, cause), ID(EVENT)},
    {11, AT(debt, missed), COUNTER},
    {12, AT(debt, reason), .type = COLUMN_TEXT},
    {13, AT(debt, interest), DOLLARS},
    {0},
};

const struct column economy_columns[] = {
    {1, AT(economy, treasury), DOLLARS},
    {2, AT(economy, outside), WIDE(INT64_MIN / 4, 0)},
    {3, AT(economy, businesses), OF(business), MANY},
    {4, AT(economy, debts), OF(debt), MANY},
    {5, AT(economy, last_debt), COUNTER},
    {6, AT(economy, gluts), OF(glut), MANY},
    {0},
};

static const struct column landmark_columns[] = {
    {1, AT(landmark, def), DEF("landmark", DROPPABLE)},
    {2, AT(landmark, street), COUNTER},
    {3, AT(landmark, upkeep), INT(UPKEEP_SOUND, UPKEEP_GONE)},
    {4, AT(landmark, cause), ID(EVENT)},
    {5, AT(landmark, patron), ID(PERSON)},
    {0},
};

const struct column motion_columns[] = {
    {1, AT(motion, bylaw), DEF("bylaw", DROPPABLE)},
    {2, AT(motion, repeal), .type = COLUMN_FLAG},
    {3, AT(motion, landmark), DEF("landmark", DROPPABLE)},
    {0},
};

static const struct column division_columns[] = {
    {1, AT(division, motion), OF(motion)},
    {2, AT(division, mover), ID(PERSON)},
    {3, AT(division, event), ID(EVENT)},
    {4, AT(division, day), DAY_NUMBER},
    {5, AT(division, ayes), IDS(PERSON)},
    {6, AT(division, noes), IDS(PERSON)},
    {0},
};

static const struct column swing_columns[] = {
    {1, AT(swing, event), ID(EVENT)},
    {2, AT(swing, points), NUMBER},
    {0},
};

static const struct column nominee_columns[] = {
    {1, AT(nominee, person), SOMEBODY},
    {2, AT(nominee, canvassed), NUMBER},
    {3, AT(nominee, stood), ID(EVENT)},
    {4, AT(nominee, pledges), IDS(PERSON)},
    {5, AT(nominee, backing), NUMBER},
    {6, AT(nominee, swings), OF(swing), MANY},
    {0},
};

static const struct column ballot_line_columns[] = {
    {1, AT(ballot_line, person), SOMEBODY},
    {2, AT(ballot_line, votes), COUNTER},
    {3, AT(ballot_line, co_opted), .type = COLUMN_FLAG},
    {0},
};

static const struct column enactment_columns[] = {
    {1, AT(enactment, bylaw), DEF("bylaw", DROPPABLE)},
    {2, AT(enactment, event), ID(EVENT)},
    {0},
};

const struct column council_columns[] = {
    {1, AT(council, seats[0]), ID(PERSON)},
    {2, AT(council, seats[1]), ID(PERSON)},
    {3, AT(council, seats[2]), ID(PERSON)},
    {4, AT(council, seats[3]), ID(PERSON)},
    {5, AT(council, seats[4]), ID(PERSON)},
    {6, AT(council, candidates), OF(nominee), MANY},
    {7, AT(council, tabled), OF(division)},
    {8, AT(council, minutes), OF(division), MANY},
    {9, AT(council, in_force), OF(enactment), MANY},
    {10, AT(council, landmarks), OF(landmark), MANY},
    {11, AT(council, result), OF(ballot_line), MANY},
    {12, AT(council, result_day), DAY_NUMBER},
    {0},
};
/* clang-format on */
