/* What a save holds of motives, secrets and what is afoot. */
#include "save/columns.h"

/* clang-format off */
const struct column motive_columns[] = {
    {1, AT(motive, def), DEF("motive", DROPPABLE)},
    {2, AT(motive, about), ID(PERSON)},
    {3, AT(motive, strength), INT(0, 100)},
    {4, AT(motive, since), DAY_NUMBER},
    {5, AT(motive, until), DAY_NUMBER},
    {6, AT(motive, ripe), DAY_NUMBER},
    {7, AT(motive, cause), ID(EVENT)},
    {8, AT(motive, root), ID(EVENT)},
    {0},
};

const struct column attempt_columns[] = {
    {1, AT(attempt, move), DEF("move", DROPPABLE)},
    {2, AT(attempt, other), ID(PERSON)},
    {3, AT(attempt, day), DAY_NUMBER},
    {0},
};

const struct column reasons_columns[] = {
    {1, AT(reasons, motive), DEF("motive", DROPPABLE)},
    {2, AT(reasons, about), ID(PERSON)},
    {3, AT(reasons, strength), INT(0, 100)},
    {4, AT(reasons, weighed), COUNTER},
    {5, AT(reasons, share), INT(0, 100)},
    {6, AT(reasons, next_share), INT(0, 100)},
    {7, AT(reasons, next), DEF("move", DROPPABLE)},
    {0},
};

static const struct column knower_columns[] = {
    {1, AT(knower, person), SOMEBODY},
    {2, AT(knower, source), ID(PERSON)},
    {3, AT(knower, traced), .type = COLUMN_FLAG},
    {4, AT(knower, day), INT(0, WORLD_DAYS_MAX)},
    {0},
};

static const struct column secret_columns[] = {
    {1, AT(secret, event), ID(EVENT), .min = 1, .required = true},
    {2, AT(secret, shamed), SOMEBODY},
    {3, AT(secret, wronged), ID(PERSON)},
    {4, AT(secret, liar), ID(PERSON)},
    {5, AT(secret, repute), INT(-100, 100)},
    {6, AT(secret, day), DAY_NUMBER},
    {7, AT(secret, printed), .type = COLUMN_FLAG},
    {8, AT(secret, knowers), OF(knower), MANY},
    {9, AT(secret, informant), ID(PERSON)},
    {10, AT(secret, printed_on), COUNTER},
    {11, AT(secret, hinted), COUNTER},
    {12, AT(secret, denied), .type = COLUMN_FLAG},
    {13, AT(secret, reported), COUNTER},
    {14, AT(secret, liar_named), .type = COLUMN_FLAG},
    {0},
};

static const struct column intent_columns[] = {
    {1, AT(intent, move), DEF("move", DROPPABLE)},
    {2, AT(intent, actor), ID(PERSON)},
    {3, AT(intent, other), ID(PERSON)},
    {4, AT(intent, third), ID(PERSON)},
    {5, AT(intent, topic), ID(EVENT)},
    {6, AT(intent, cause), ID(EVENT)},
    {7, AT(intent, root), ID(EVENT)},
    {8, AT(intent, reasons), OF(reasons)},
    {9, AT(intent, amount), DOLLARS},
    {10, AT(intent, business), ID(BUSINESS)},
    {11, AT(intent, interest), INT(0, INTEREST_MAX)},
    {12, AT(intent, days), INT(0, LOAN_DAYS_MAX)},
    {0},
};

static const struct column plan_columns[] = {
    {1, AT(plan, id), COUNTER},
    {2, AT(plan, stage), INT(0, PLAN_INTENDED)},
    {3, AT(plan, intent), OF(intent)},
    {4, AT(plan, due), DAY_NUMBER},
    {5, AT(plan, sign), ID(EVENT)},
    {6, AT(plan, said), .type = COLUMN_TEXT},
    {7, AT(plan, went), ID(PERSON)},
    {0},
};

const struct column intrigue_columns[] = {
    {1, AT(intrigue, secrets), OF(secret), MANY},
    {2, AT(intrigue, revealed), IDS(EVENT)},
    {3, AT(intrigue, plans), OF(plan), MANY},
    {4, AT(intrigue, last_plan), COUNTER},
    {5, AT(intrigue, felt), ID(EVENT)},
    {0},
};
/* clang-format on */
