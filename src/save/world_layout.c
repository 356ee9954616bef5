/* What a save holds of the world as a whole, and its players. */
#include "save/columns.h"

/* clang-format off */
const struct column message_columns[] = {
    {1, AT(message, time), TIME},
    {2, AT(message, tone), INT(0, TONE_ALARM)},
    {3, AT(message, text), TEXT},
    {4, AT(message, weight), INT(0, WEIGHT_GREAT)},
    {0},
};

const struct column remark_columns[] = {
    {1, AT(remark, time), WIDE(0, NEVER)},
    {2, AT(remark, conversation), COUNTER},
    {3, AT(remark, speaker), ID(PERSON)},
    {4, AT(remark, listener), ID(PERSON)},
    {5, AT(remark, social), DEF("social", DROPPABLE)},
    {6, AT(remark, went), INT(0, WENT_COUNT - 1)},
    {7, AT(remark, text), TEXT},
    {8, AT(remark, change[TRACK_FRIENDSHIP]), NUMBER},
    {9, AT(remark, change[TRACK_ROMANCE]), NUMBER},
    {0},
};

const struct column asking_columns[] = {
    {1, AT(asking, def), DEF("dilemma", DROPPABLE)},
    {2, AT(asking, time), TIME},
    {3, AT(asking, person), ID(PERSON)},
    {0},
};

static const struct column sequel_columns[] = {
    {1, AT(sequel, person), SOMEBODY},
    {2, AT(sequel, answer), OF(errand)},
    {3, AT(sequel, due), DAY_NUMBER},
    {0},
};

static const struct column project_columns[] = {
    {1, AT(project, def), DEF("project", DROPPABLE)},
    {2, AT(project, whose), SOMEBODY},
    {3, AT(project, other), ID(PERSON)},
    {4, AT(project, until), DAY_NUMBER},
    {5, AT(project, over), .type = COLUMN_FLAG},
    {6, AT(project, price), DOLLARS},
    {7, AT(project, since), DAY_NUMBER},
    {8, AT(project, steps), COUNTER},
    {9, AT(project, next), DAY_NUMBER},
    {0},
};

static const struct column cup_start_columns[] = {
    {1, AT(cup_start, person), ID(PERSON)},
    {2, AT(cup_start, value), INT(-DOLLARS_MAX, DOLLARS_MAX)},
    {0},
};

static const struct column player_columns[] = {
    {1, AT(player, household), ID(HOUSEHOLD)},
    {2, AT(player, home), ID(HOME)},
    {3, AT(player, dynasty), COUNTER},
    {4, AT(player, now), WIDE(0, WORLD_DAYS_MAX * DAY)},
    {5, AT(player, alarms.listed), OF(alarm), MANY},
    {6, AT(player, scenes), BOX(scene), MANY},
    {7, AT(player, free_will), .type = COLUMN_FLAG},
    {8, AT(player, calm), INT(-900, 100)},
    {9, AT(player, need_failures), COUNTER},
    {10, AT(player, followed), IDS(PERSON)},
    {11, AT(player, muted), IDS(PERSON)},
    {12, AT(player, askings), OF(asking), MANY},
    {13, AT(player, messages), OF(message), MANY},
    {14, AT(player, messages_ever), COUNTER},
    {15, AT(player, remarks), OF(remark), MANY},
    {16, AT(player, prose), OF(pcg)},
    {17, AT(player, wordings), INT(0, INT32_MAX), MANY},
    {18, AT(player, circle), IDS(PERSON)},
    {19, AT(player, learned), IDS(EVENT)},
    {20, AT(player, pace), OF(pace)},
    {21, AT(player, last_order), TIME},
    {22, AT(player, sequels), OF(sequel), MANY},
    {23, AT(player, name), .type = COLUMN_TEXT},
    {24, AT(player, founder), .type = COLUMN_FLAG},
    {25, AT(player, missed), .type = COLUMN_FLAG},
    {26, AT(player, watchable), .type = COLUMN_FLAG},
    {27, AT(player, ignored), INT(0, IGNORED_MAX)},
    {28, AT(player, projects), OF(project), MANY},
    {40, AT(player, offers), OF(attempt), MANY},
    {41, AT(player, mourns_until), TIME},
    {44, AT(player, parting.day), COUNTER},
    {45, AT(player, parting.funds), INT(-DOLLARS_MAX, DOLLARS_MAX)},
    {46, AT(player, parting.messages), COUNTER},
    {47, AT(player, looked_in), .type = COLUMN_FLAG},
    {48, AT(player, woke_with), INT(-DOLLARS_MAX, DOLLARS_MAX)},
    {50, AT(player, cup_starts), OF(cup_start), MANY},
    {51, AT(player, cups), COUNTER},
    {58, AT(player, cup_banked), INT(-DOLLARS_MAX, DOLLARS_MAX)},
    {0},
};

const struct column dynasty_columns[] = {
    {1, AT(dynasty, name), TEXT},
    {2, AT(dynasty, began), TIME},
    {3, AT(dynasty, ended), TIME},
    {4, AT(dynasty, record), TEXT},
    {5, AT(dynasty, head), ID(PERSON)},
    {6, AT(dynasty, handover), ID(EVENT)},
    {7, AT(dynasty, forebears), IDS(PERSON)},
    {8, AT(dynasty, moved_after), COUNTER},
    {9, AT(dynasty, estate), DOLLARS},
    {10, AT(dynasty, feud.enemy), ID(PERSON)},
    {11, AT(dynasty, feud.champion), ID(PERSON)},
    {12, AT(dynasty, feud.won), INT(0, 100000)},
    {13, AT(dynasty, feud.lost), INT(0, 100000)},
    {14, AT(dynasty, feud.last_bout), DAY_NUMBER},
    {15, AT(dynasty, feud.record), INT(-FEUD_RECORD_MAX, FEUD_RECORD_MAX)},
    {0},
};

const struct column mod_columns[] = {
    {1, AT(mod, name), TEXT},
    {2, AT(mod, fingerprint), INT(0, INT32_MAX)},
    {0},
};

static const struct column world_columns[] = {
    {1, AT(world, seed), .type = COLUMN_BITS},
    {2, AT(world, identity), .type = COLUMN_BITS, .real_world = true},
    {3, AT(world, lifespan), DEF("lifespan", REQUIRED)},
    {4, AT(world, start), DEF("start", DROPPABLE)},
    {5, AT(world, mods), OF(mod), MANY},
    {6, AT(world, began), WIDE(0, DAY)},
    {7, AT(world, alarms.listed), OF(alarm), MANY},
    {8, AT(world, town), OF(town)},
    {9, AT(world, chronicle), OF(chronicle)},
    {10, AT(world, bonds), BOX(bond), MANY},
    {11, AT(world, lots), OF(lot), MANY},
    {12, AT(world, last_object), OBJECT},
    {13, AT(world, last_conversation), COUNTER},
    {14, AT(world, noticed), ID(EVENT)},
    {15, AT(world, players), BOX(player), MANY},
    {16, AT(world, dynasties), OF(dynasty), MANY},
    {17, AT(world, difficulty), DEF("difficulty", DROPPABLE)},
    {18, AT(world, real_days.length), INT(0, DAY_LENGTH_MAX)},
    {19, AT(world, real_days.last_night), WIDE(0, INT64_MAX / 1000000), .real_world = true},
    {20, AT(world, real_days.dated), COUNTER, .real_world = true},
    {21, AT(world, shared), .type = COLUMN_FLAG},
    {22, AT(world, closed), .type = COLUMN_FLAG},
    {23, AT(world, cup), DEF("cup", DROPPABLE)},
    {24, AT(world, cup_until), DAY_NUMBER},
    {0},
};
/* clang-format on */

const struct record world_record_layout = RECORD(world);
