/* What a save holds of illness, tenancies, pacing and markets. */
#include "save/columns.h"

/* clang-format off */
const struct column ailment_columns[] = {
    {1, AT(ailment, def), DEF("illness", DROPPABLE)},
    {2, AT(ailment, severity), INT(0, 100)},
    {3, AT(ailment, since), DAY_NUMBER},
    {4, AT(ailment, nursed), DAY_NUMBER},
    {5, AT(ailment, warned), DAY_NUMBER},
    {6, AT(ailment, immune), DAY_NUMBER},
    {7, AT(ailment, cause), ID(EVENT)},
    {0},
};

const struct column tenancy_columns[] = {
    {1, AT(tenancy, fixtures), DOLLARS},
    {2, AT(tenancy, noticed), .type = COLUMN_FLAG},
    {3, AT(tenancy, roofless), .type = COLUMN_FLAG},
    {4, AT(tenancy, host), ID(PERSON)},
    {5, AT(tenancy, host_until), DAY_NUMBER},
    {6, AT(tenancy, cause), ID(EVENT)},
    {7, AT(tenancy, cheap), .type = COLUMN_FLAG},
    {0},
};

const struct column pace_columns[] = {
    {1, AT(pace, pressure), WIDE(0, FIXED(10))},
    {2, AT(pace, pressing), .type = COLUMN_FLAG},
    {3, AT(pace, until), DAY_NUMBER},
    {0},
};

const struct column glut_columns[] = {
    {1, AT(glut, market), DEF("market", DROPPABLE)},
    {2, AT(glut, sold), DOLLARS},
    {0},
};
/* clang-format on */
