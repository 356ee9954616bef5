/* What a save holds of a scene, its lot and its bodies. */
#include "save/columns.h"

/* clang-format off */
static const struct column point_columns[] = {
    {1, AT(point, x), INT(0, LOT_SIDE_MAX - 1)},
    {2, AT(point, y), INT(0, LOT_SIDE_MAX - 1)},
    {0},
};

const struct column pcg_columns[] = {
    {1, AT(pcg, state), .type = COLUMN_BITS},
    {2, AT(pcg, increment), .type = COLUMN_BITS},
    {0},
};

static const struct column drift_columns[] = {
    {1, AT(drift, value), WIDE(-DRIFT_LIMIT, DRIFT_LIMIT)},
    {2, AT(drift, since), TIME},
    {3, AT(drift, rate), WIDE(-DRIFT_RATE_MAX, DRIFT_RATE_MAX)},
    {0},
};

const struct column alarm_columns[] = {
    {1, AT(alarm, time), WIDE(0, NEVER)},
    {2, AT(alarm, kind), INT(0, ALARM_KINDS - 1)},
    {3, AT(alarm, owner), COUNTER},
    {0},
};

static const struct column cell_columns[] = {
    {1, AT(cell, ground), DEF("ground", REQUIRED)},
    {2, AT(cell, room), COUNTER},
    {3, AT(cell, back), DEF("ground", DROPPABLE)},
    {0},
};

static const struct column state_columns[] = {
    {1, AT(state, def), DEF("state", DROPPABLE)},
    {2, AT(state, value), NUMBER},
    {0},
};

static const struct column object_columns[] = {
    {1, AT(object, id), OBJECT},
    {2, AT(object, def), DEF("object", DROPPABLE)},
    {3, AT(object, at), OF(point)},
    {4, AT(object, holder), ID(PERSON)},
    {5, AT(object, states), OF(state), MANY},
    {6, AT(object, owner), ID(PERSON)},
    {7, AT(object, turned), .type = COLUMN_FLAG},
    {8, AT(object, made), TIME},
    {0},
};

static const struct column patch_columns[] = {
    {1, AT(patch, at), OF(point)},
    {2, AT(patch, ground), DEF("ground", DROPPABLE)},
    {3, AT(patch, back), DEF("ground", DROPPABLE)},
    {0},
};

static const struct column edit_columns[] = {
    {1, AT(edit, patches), OF(patch), MANY},
    {2, AT(edit, id), OBJECT},
    {3, AT(edit, object), BOX(object)},
    {4, AT(edit, present), .type = COLUMN_FLAG},
    {5, AT(edit, dollars), INT(-1000000000, 1000000000)},
    {0},
};

const struct column lot_columns[] = {
    {1, AT(lot, width), INT(1, LOT_SIDE_MAX)},
    {2, AT(lot, height), INT(1, LOT_SIDE_MAX)},
    {3, AT(lot, home), ID(HOME)},
    {4, AT(lot, gate), OF(point)},
    {5, AT(lot, cells), OF(cell), MANY},
    {6, AT(lot, rooms), DEF("room", REQUIRED), MANY},
    {7, AT(lot, objects), BOX(object), MANY},
    {8, RETIRED("last_object")},
    {9, AT(lot, lived_in), .type = COLUMN_FLAG},
    {10, AT(lot, place), DEF("place", OPTIONAL)},
    {11, AT(lot, undo), OF(edit), MANY},
    {12, AT(lot, redo), OF(edit), MANY},
    {0},
};

static const struct column need_columns[] = {
    {1, AT(need, def), DEF("need", DROPPABLE)},
    {2, AT(need, level), OF(drift)},
    {3, AT(need, distressed), .type = COLUMN_FLAG},
    {4, AT(need, failed), .type = COLUMN_FLAG},
    {0},
};

static const struct column buff_columns[] = {
    {1, AT(buff, def), DEF("buff", DROPPABLE)},
    {2, AT(buff, since), TIME},
    {3, AT(buff, until), WIDE(0, NEVER)},
    {0},
};

static const struct column order_columns[] = {
    {1, AT(order, action), DEF("action", DROPPABLE)},
    {2, AT(order, target), OBJECT},
    {3, AT(order, other), ID(PERSON)},
    {4, AT(order, social), DEF("social", DROPPABLE)},
    {0},
};

static const struct column frame_columns[] = {
    {1, AT(frame, action), DEF("action", DROPPABLE)},
    {2, AT(frame, step), COUNTER},
    {3, AT(frame, fingerprint), INT(0, INT32_MAX)},
    {0},
};

static const struct column fill_columns[] = {
    {1, AT(fill, need), DEF("need", DROPPABLE)},
    {2, AT(fill, rate), NUMBER},
    {0},
};

static const struct column task_columns[] = {
    {1, AT(task, frames), OF(frame), MANY},
    {2, AT(task, target), OBJECT},
    {3, AT(task, other), ID(PERSON)},
    {4, AT(task, origin), INT(0, ORIGIN_FORCED)},
    {5, AT(task, worth), NUMBER},
    {6, AT(task, phase), INT(0, PHASE_RETURNING)},
    {7, AT(task, since), TIME},
    {8, AT(task, used), OBJECT},
    {9, AT(task, slot), COUNTER},
    {10, AT(task, tries), COUNTER},
    {11, AT(task, conversation), COUNTER},
    {12, AT(task, fills), OF(fill), MANY},
    {13, AT(task, social), DEF("social", DROPPABLE)},
    {0},
};

static const struct column option_score_columns[] = {
    {1, AT(option_score, order), OF(order)},
    {2, AT(option_score, thing), DEF("object", DROPPABLE)},
    {3, AT(option_score, alongside), .type = COLUMN_FLAG},
    {4, AT(option_score, need), DEF("need", DROPPABLE)},
    {5, AT(option_score, rate), NUMBER},
    {6, AT(option_score, efficiency), NUMBER},
    {7, AT(option_score, desire), NUMBER},
    {8, AT(option_score, weight), NUMBER},
    {9, AT(option_score, preference), NUMBER},
    {10, AT(option_score, already), NUMBER},
    {11, AT(option_score, other_needs), NUMBER},
    {12, AT(option_score, outdoors), NUMBER},
    {13, AT(option_score, relationship), NUMBER},
    {14, AT(option_score, group), NUMBER},
    {15, AT(option_score, situation), NUMBER},
    {16, AT(option_score, away), NUMBER},
    {17, AT(option_score, interrupted), NUMBER},
    {18, AT(option_score, posture), NUMBER},
    {19, AT(option_score, kept), NUMBER},
    {20, AT(option_score, exclusive), NUMBER},
    {21, AT(option_score, score), NUMBER},
    {0},
};

static const struct column choice_columns[] = {
    {1, AT(choice, time), TIME},
    {2, AT(choice, finalists), OF(option_score), MANY},
    {3, AT(choice, chosen), COUNTER},
    {0},
};

static const struct column snub_columns[] = {
    {1, AT(snub, target), OBJECT},
    {2, AT(snub, other), ID(PERSON)},
    {3, AT(snub, until), TIME},
    {0},
};

const struct column body_columns[] = {
    {1, AT(body, id), ID(PERSON)},
    {2, AT(body, at), OF(point)},
    {3, AT(body, path), OF(point), MANY},
    {4, AT(body, set_off), TIME},
    {5, AT(body, held), OBJECT},
    {6, AT(body, needs), OF(need), MANY},
    {7, AT(body, buffs), OF(buff), MANY},
    {8, AT(body, mood), DEF("emotion", DROPPABLE)},
    {9, AT(body, tasks[0]), OF(task)},
    {10, AT(body, tasks[1]), OF(task)},
    {11, AT(body, tasks[2]), OF(task)},
    {12, AT(body, orders), OF(order), MANY},
    {13, AT(body, choice), OF(choice)},
    {14, AT(body, snubs), OF(snub), MANY},
    {15, AT(body, recent), DEF("action", DROPPABLE), MANY},
    {16, AT(body, visit), INT(0, VISIT_HAUNTING)},
    {17, AT(body, stage), DEF("stage", DROPPABLE)},
    {18, AT(body, stood), OF(point)},
    {19, AT(body, from.place), DEF("place", DROPPABLE)},
    {20, AT(body, from.home), ID(HOME)},
    {21, AT(body, journey), WIDE(0, DAY)},
    {22, AT(body, newcomer), .type = COLUMN_FLAG},
    {30, AT(body, later), OF(order), MANY},
    {0},
};

const struct column gathering_columns[] = {
    {1, AT(gathering, def), DEF("situation", DROPPABLE)},
    {2, AT(gathering, host), ID(PERSON)},
    {3, AT(gathering, guests), IDS(PERSON)},
    {4, AT(gathering, stage), INT(0, VISIT_LEAVING)},
    {5, AT(gathering, until), TIME},
    {6, AT(gathering, progress), COUNTER, MANY},
    {7, AT(gathering, sought), ID(PERSON)},
    {8, AT(gathering, object), OBJECT},
    {0},
};

const struct column scene_columns[] = {
    {1, AT(scene, lot), OF(lot)},
    {2, AT(scene, bodies), BOX(body), MANY},
    {3, AT(scene, gathering), OF(gathering)},
    {4, AT(scene, dice), OF(pcg)},
    {5, AT(scene, alarms.listed), OF(alarm), MANY},
    {0},
};
/* clang-format on */
