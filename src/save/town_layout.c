/* What a save holds of the town, its people and its past. */
#include "save/columns.h"

/* clang-format off */
static const struct column skill_columns[] = {
    {1, AT(skill, def), DEF("skill", DROPPABLE)},
    {2, AT(skill, units), WIDE(0, 60 * FIXED_MAX)},
    {3, AT(skill, since), TIME},
    {4, AT(skill, rate), WIDE(0, FIXED_MAX)},
    {5, AT(skill, level), INT(0, 1000)},
    {0},
};

static const struct column need_reading_columns[] = {
    {1, AT(need_reading, need), DEF("need", DROPPABLE)},
    {2, AT(need_reading, level), WIDE(FIXED(-NEED_LIMIT), FIXED(NEED_LIMIT))},
    {0},
};

static const struct column job_columns[] = {
    {1, AT(job, career), DEF("career", DROPPABLE)},
    {2, AT(job, rung), INT(0, 1000)},
    {3, AT(job, performance), NUMBER},
    {4, AT(job, effort), DEF("effort", DROPPABLE)},
    {5, AT(job, shift), TIME},
    {6, AT(job, attended), WIDE(0, DAY)},
    {7, AT(job, off), .type = COLUMN_FLAG},
    {8, AT(job, retired), .type = COLUMN_FLAG},
    {9, AT(job, shifts), COUNTER},
    {10, AT(job, days_off), COUNTER},
    {11, AT(job, stalled), .type = COLUMN_FLAG},
    {12, AT(job, sick), .type = COLUMN_FLAG},
    {13, AT(job, applied), .type = COLUMN_FLAG},
    {14, AT(job, rival), ID(PERSON)},
    {15, AT(job, at), DEF("place", DROPPABLE)},
    {16, AT(job, refusals), COUNTER},
    {17, AT(job, keeps_house), .type = COLUMN_FLAG},
    {0},
};

static const struct column schooling_columns[] = {
    {1, AT(schooling, marks), WIDE(FIXED(-100), FIXED(100))},
    {2, AT(schooling, attended), WIDE(0, DAY)},
    {0},
};

static const struct column question_columns[] = {
    {1, AT(question, def), DEF("dilemma", DROPPABLE)},
    {2, AT(question, other), ID(PERSON)},
    {3, AT(question, third), ID(PERSON)},
    {0},
};

const struct column errand_columns[] = {
    {1, AT(errand, question), OF(question)},
    {2, AT(errand, first), .type = COLUMN_FLAG},
    {0},
};

static const struct column wish_columns[] = {
    {1, AT(wish, def), DEF("want", DROPPABLE)},
    {2, AT(wish, other), ID(PERSON)},
    {3, AT(wish, base), NUMBER},
    {4, AT(wish, count), COUNTER},
    {5, AT(wish, since), TIME},
    {0},
};

static const struct column stirring_columns[] = {
    {1, AT(stirring, set), DEF("wantset", DROPPABLE)},
    {2, AT(stirring, since), TIME},
    {0},
};

static const struct column hopes_columns[] = {
    {1, AT(hopes, slots), OF(wish), MANY},
    {2, AT(hopes, resting), OF(wish), MANY},
    {3, AT(hopes, stirrings), OF(stirring), MANY},
    {4, AT(hopes, draws), COUNTER},
    {5, AT(hopes, aspiration), DEF("aspiration", DROPPABLE)},
    {6, AT(hopes, milestone), OF(wish)},
    {7, AT(hopes, passed), DEF("want", DROPPABLE), MANY},
    {8, AT(hopes, satisfaction), COUNTER},
    {9, AT(hopes, earned), COUNTER},
    {0},
};

static const struct column clipping_columns[] = {
    {1, AT(clipping, event), ID(EVENT), .min = 1, .required = true},
    {2, AT(clipping, kind), DEF("event", DROPPABLE)},
    {3, AT(clipping, with), ID(PERSON)},
    {4, AT(clipping, day), DAY_NUMBER},
    {5, AT(clipping, weight), COUNTER},
    {6, AT(clipping, first), .type = COLUMN_FLAG},
    {7, AT(clipping, printed), .type = COLUMN_FLAG},
    {0},
};

static const struct column person_columns[] = {
    {1, AT(person, id), ID(PERSON)},
    {2, AT(person, first), TEXT},
    {3, AT(person, last), TEXT},
    {4, AT(person, pronoun), DEF("pronoun", REQUIRED)},
    {5, AT(person, born), TIME},
    {6, AT(person, arrived), TIME},
    {7, AT(person, died), TIME},
    {8, AT(person, residency), INT(0, RESIDENCY_DEAD)},
    {9, AT(person, household), ID(HOUSEHOLD)},
    {10, AT(person, partner), ID(PERSON)},
    {11, AT(person, parents), IDS(PERSON)},
    {12, AT(person, children), IDS(PERSON)},
    {13, AT(person, post), DEF("post", OPTIONAL)},
    {14, AT(person, hired), TIME},
    {15, AT(person, work_event), ID(EVENT)},
    {16, AT(person, dynasty), COUNTER},
    {17, AT(person, traits), DEF("trait", DROPPABLE), MANY},
    {18, AT(person, skills), OF(skill), MANY},
    {19, AT(person, left_lot), TIME},
    {20, AT(person, last_needs), OF(need_reading), MANY},
    {21, AT(person, job), OF(job)},
    {22, AT(person, tie), INT(0, TIE_MARRIED)},
    {23, AT(person, due), TIME},
    {24, AT(person, co_parent), ID(PERSON)},
    {25, AT(person, school), OF(schooling)},
    {26, AT(person, question), OF(question)},
    {27, AT(person, hopes), OF(hopes)},
    {28, AT(person, ended), ID(EVENT)},
    {29, AT(person, detail), DEF("detail", DROPPABLE)},
    {30, AT(person, fame), INT(0, 1000)},
    {31, RETIRED("regard")},
    {32, AT(person, looks[LOOK_HAIR]), DEF("look", DROPPABLE)},
    {33, AT(person, looks[LOOK_SKIN]), DEF("look", DROPPABLE)},
    {34, AT(person, looks[LOOK_BUILD]), DEF("look", DROPPABLE)},
    {35, AT(person, looks[LOOK_STYLE]), DEF("look", DROPPABLE)},
    {36, AT(person, colour), INT(0, COLOUR_COUNT - 1)},
    {37, AT(person, habit), DEF("routine", DROPPABLE)},
    {38, AT(person, held), WIDE(0, WORLD_DAYS_MAX * DAY)},
    {39, AT(person, held_since), WIDE(0, WORLD_DAYS_MAX * DAY)},
    {40, AT(person, step_parents), IDS(PERSON)},
    {41, AT(person, guardians), IDS(PERSON)},
    {42, AT(person, errand), OF(errand)},
    {43, AT(person, sealed), .type = COLUMN_FLAG},
    {44, AT(person, workplace), DEF("place", OPTIONAL)},
    {45, AT(person, keeps), DEF("place", DROPPABLE)},
    {46, AT(person, defaulted), COUNTER},
    {47, AT(person, standing), WIDE(FIXED(-100), FIXED(100))},
    {48, AT(person, talked_of), .type = COLUMN_FLAG},
    {49, AT(person, motives), OF(motive), MANY},
    {50, AT(person, attempts), OF(attempt), MANY},
    {51, AT(person, in_the_know), .type = COLUMN_FLAG},
    {52, AT(person, scandal), ID(EVENT)},
    {53, AT(person, ailment), OF(ailment)},
    {54, AT(person, heir), ID(PERSON)},
    {55, AT(person, upbringing), WIDE(FIXED(-100), FIXED(100))},
    {56, AT(person, led), .type = COLUMN_FLAG},
    {57, AT(person, blots), DEF("place", DROPPABLE), MANY},
    {58, AT(person, clippings), OF(clipping), MANY},
    {59, AT(person, mentions), COUNTER},
    {60, AT(person, ex_mayor), .type = COLUMN_FLAG},
    {80, AT(person, trust), DOLLARS},
    {0},
};

const struct column ledger_line_columns[] = {
    {1, AT(ledger_line, day), COUNTER},
    {2, AT(ledger_line, dollars), INT(-1000000000, 1000000000)},
    {3, AT(ledger_line, cause), TEXT},
    {4, AT(ledger_line, party), .type = COLUMN_TEXT},
    {0},
};

static const struct column household_columns[] = {
    {1, AT(household, home), ID(HOME)},
    {2, AT(household, members), IDS(PERSON)},
    {3, AT(household, funds), COUNTER},
    {4, AT(household, sheltered), .type = COLUMN_FLAG},
    {5, AT(household, owed), COUNTER},
    {6, AT(household, owed_for), WIDE(0, WORLD_DAYS_MAX * DAY)},
    {7, AT(household, ledger), OF(ledger_line), MANY},
    {8, AT(household, tenancy), OF(tenancy)},
    {9, AT(household, left_by), .type = COLUMN_TEXT},
    {10, AT(household, lost_home), DAY_NUMBER},
    {0},
};

static const struct column position_columns[] = {
    {1, AT(position, x), INT(0, 50000000)},
    {2, AT(position, y), INT(0, 50000000)},
    {0},
};

static const struct column road_columns[] = {
    {1, AT(road, from), OF(position)},
    {2, AT(road, to), OF(position)},
    {3, AT(road, street), COUNTER},
    {0},
};

static const struct column site_columns[] = {
    {1, AT(site, def), DEF("place", DROPPABLE)},
    {2, AT(site, name), TEXT},
    {3, AT(site, street), COUNTER},
    {4, AT(site, at), OF(position)},
    {5, AT(site, owner), OWNER},
    {6, AT(site, business), ID(BUSINESS)},
    {7, AT(site, closes), INT(0, 24)},
    {0},
};

static const struct column running_arc_columns[] = {
    {1, AT(running_arc, arc), DEF("arc", DROPPABLE)},
    {2, AT(running_arc, chapter), DEF("event", DROPPABLE)},
    {3, AT(running_arc, cast[0]), ID(PERSON)},
    {4, AT(running_arc, cast[1]), ID(PERSON)},
    {5, AT(running_arc, cast[2]), ID(PERSON)},
    {6, AT(running_arc, third_absent), .type = COLUMN_FLAG},
    {7, AT(running_arc, last), ID(EVENT)},
    {8, AT(running_arc, due), INT(-1000, INT64_C(2) * WORLD_DAYS_MAX)},
    {9, AT(running_arc, sway), NUMBER},
    {10, AT(running_arc, calling), .type = COLUMN_FLAG},
    {0},
};

static const struct column home_columns[] = {
    {1, AT(home, street), COUNTER},
    {2, AT(home, number), COUNTER},
    {3, AT(home, household), ID(HOUSEHOLD)},
    {4, AT(home, emptied), ID(EVENT)},
    {5, AT(home, at), OF(position)},
    {6, RETIRED("walks"), MANY},
    {7, AT(home, owner), OWNER},
    {8, AT(home, rent), DOLLARS},
    {0},
};

static const struct column vacancy_columns[] = {
    {1, AT(vacancy, post), DEF("post", REQUIRED)},
    {2, AT(vacancy, cause), ID(EVENT)},
    {3, AT(vacancy, workplace), DEF("place", DROPPABLE)},
    {0},
};

static const struct column arc_run_columns[] = {
    {1, AT(arc_run, arc), DEF("arc", DROPPABLE)},
    {2, AT(arc_run, day), DAY_NUMBER},
    {0},
};

const struct column town_columns[] = {
    {1, AT(town, name), TEXT},
    {2, AT(town, founded_with), COUNTER},
    {3, AT(town, population), COUNTER},
    {4, AT(town, streets), COLUMN_TEXT, MANY},
    {5, AT(town, people), BOX(person), MANY},
    {6, AT(town, households), OF(household), MANY},
    {7, AT(town, homes), OF(home), MANY},
    {8, AT(town, vacancies), OF(vacancy), MANY},
    {9, AT(town, roads), OF(road), MANY},
    {10, AT(town, sites), OF(site), MANY},
    {11, AT(town, running_arcs), OF(running_arc), MANY},
    {12, AT(town, stirred), ID(EVENT)},
    {13, AT(town, census), COUNTER, MANY},
    {14, AT(town, mapped), .type = COLUMN_FLAG},
    {15, AT(town, people_ever), INT(0, 20000000)},
    {16, AT(town, economy), OF(economy)},
    {17, AT(town, council), OF(council)},
    {18, AT(town, intrigue), OF(intrigue)},
    {19, AT(town, arc_runs), OF(arc_run), MANY},
    {20, AT(town, weather), DEF("weather", DROPPABLE)},
    {21, AT(town, forecast), DEF("weather", DROPPABLE)},
    {0},
};

static const struct column event_columns[] = {
    {1, AT(event, id), ID(EVENT)},
    {2, AT(event, kind), DEF("event", DROPPABLE), ORPHAN(event, kind_id)},
    {3, AT(event, time), TIME},
    {4, AT(event, people), IDS(PERSON)},
    {5, AT(event, cause), ID(EVENT)},
    {6, AT(event, home), ID(HOME)},
    {7, AT(event, post), DEF("post", DROPPABLE), ORPHAN(event, post_id)},
    {8, AT(event, fate), DEF("fate", DROPPABLE), ORPHAN(event, fate_id)},
    {9, AT(event, days), COUNTER},
    {10, AT(event, printed), COUNTER},
    {11, AT(event, absent), ID(PERSON)},
    {12, AT(event, place), DEF("place", DROPPABLE)},
    {13, AT(event, arc), DEF("arc", DROPPABLE)},
    {14, AT(event, text), .type = COLUMN_TEXT},
    {15, AT(event, kind_id), .type = COLUMN_TEXT},
    {16, AT(event, post_id), .type = COLUMN_TEXT},
    {17, AT(event, fate_id), .type = COLUMN_TEXT},
    {18, AT(event, business), ID(BUSINESS)},
    {19, AT(event, amount), DOLLARS},
    {20, AT(event, motion), OF(motion)},
    {21, AT(event, ayes), COUNTER},
    {22, AT(event, noes), COUNTER},
    {23, AT(event, debt), INT(0, DEBT_ARREARS + 1)},
    {24, AT(event, to_council), .type = COLUMN_FLAG},
    {25, AT(event, jobs), COUNTER},
    {26, AT(event, topic), ID(EVENT)},
    {27, AT(event, root), ID(EVENT)},
    {28, AT(event, move), DEF("move", DROPPABLE)},
    {29, AT(event, reasons), OF(reasons)},
    {30, AT(event, said), .type = COLUMN_TEXT},
    {31, AT(event, secret), INT(0, 3)},
    {32, AT(event, deed), .type = COLUMN_FLAG},
    {33, AT(event, why), .type = COLUMN_TEXT},
    {34, AT(event, tie), .type = COLUMN_TEXT},
    {0},
};

static const struct column story_columns[] = {
    {1, AT(story, section), INT(0, SECTION_COUNT - 1)},
    {2, AT(story, shape), TEXT},
    {3, AT(story, heading), TEXT},
    {4, AT(story, text), TEXT},
    {5, AT(story, events), IDS(EVENT)},
    {6, AT(story, continues), COUNTER},
    {7, AT(story, rank), INT(-1000000000, 1000000000)},
    {8, AT(story, reader), ID(HOUSEHOLD)},
    {0},
};

static const struct column edition_columns[] = {
    {1, AT(edition, day), COUNTER},
    {2, AT(edition, population), COUNTER},
    {3, AT(edition, change), INT(-1000000000, 1000000000)},
    {4, AT(edition, masthead), TEXT},
    {5, AT(edition, stories), OF(story), MANY},
    {6, AT(edition, first), ID(EVENT)},
    {7, AT(edition, last), ID(EVENT)},
    {8, AT(edition, published), WIDE(0, INT64_MAX / 1000000000), .real_world = true},
    {9, AT(edition, weather), .type = COLUMN_TEXT},
    {10, AT(edition, margins), OF(story), MANY},
    {0},
};

static const struct column wording_columns[] = {
    {1, AT(wording, fingerprint), INT(0, INT32_MAX)},
    {2, AT(wording, day), COUNTER},
    {3, AT(wording, rests), COUNTER},
    {0},
};

static const struct column promise_columns[] = {
    {1, AT(promise, event), ID(EVENT)},
    {2, AT(promise, outcome), ID(EVENT)},
    {3, AT(promise, day), COUNTER},
    {4, AT(promise, shape), DEF("story", DROPPABLE)},
    {0},
};

const struct column chronicle_columns[] = {
    {1, AT(chronicle, events), OF(event), MANY},
    {2, AT(chronicle, editions), OF(edition), MANY},
    {3, AT(chronicle, reported), ID(EVENT)},
    {4, AT(chronicle, wordings), OF(wording), MANY},
    {5, AT(chronicle, cast), IDS(PERSON)},
    {6, AT(chronicle, sealed_events), COUNTER},
    {7, AT(chronicle, sealed_days), COUNTER},
    {8, AT(chronicle, digest), .type = COLUMN_BITS},
    {9, AT(chronicle, filed_events), COUNTER, .real_world = true},
    {10, AT(chronicle, filed_days), COUNTER, .real_world = true},
    {11, AT(chronicle, filed_people), COUNTER, .real_world = true},
    {12, AT(chronicle, clipped), ID(EVENT)},
    {13, AT(chronicle, plots), OF(wording), MANY},
    {14, AT(chronicle, promises), OF(promise), MANY},
    {0},
};

static const struct column bond_track_columns[] = {
    {1, AT(bond_track, value), WIDE(-DRIFT_LIMIT, DRIFT_LIMIT)},
    {2, AT(bond_track, changed), TIME},
    {0},
};

static const struct column context_columns[] = {
    {1, AT(context, def), DEF("context", DROPPABLE)},
    {2, AT(context, value), NUMBER},
    {0},
};

static const struct column sentiment_columns[] = {
    {1, AT(sentiment, def), DEF("sentiment", DROPPABLE)},
    {2, AT(sentiment, holder), ID(PERSON)},
    {3, AT(sentiment, until), TIME},
    {0},
};

const struct column bond_columns[] = {
    {1, AT(bond, a), ID(PERSON)},
    {2, AT(bond, b), ID(PERSON)},
    {3, AT(bond, tracks[TRACK_FRIENDSHIP]), OF(bond_track)},
    {4, AT(bond, tracks[TRACK_ROMANCE]), OF(bond_track)},
    {5, AT(bond, labels), DEF("label", DROPPABLE), MANY},
    {6, AT(bond, contexts), OF(context), MANY},
    {7, AT(bond, sentiments), OF(sentiment), MANY},
    {8, AT(bond, together), .type = COLUMN_FLAG},
    {9, AT(bond, settled), TIME},
    {10, AT(bond, recent), DEF("social", DROPPABLE), MANY},
    {11, AT(bond, talks), COUNTER},
    {12, AT(bond, history), IDS(EVENT)},
    {13, AT(bond, spoke), TIME},
    {14, AT(bond, words), COLUMN_TEXT, MANY},
    {0},
};

static const struct column event_block_columns[] = {
    {1, AT(event_block, events), OF(event), MANY},
    {0},
};

static const struct column event_list_columns[] = {
    {1, AT(event_list, ids), COUNTER, MANY},
    {0},
};
/* clang-format on */

const struct record shelf_layouts[SHELF_COUNT] = {
    [SHELF_EVENTS] = RECORD(event_block), [SHELF_EFFECTS] = RECORD(event_list),
    [SHELF_EDITION] = RECORD(edition),    [SHELF_PERSON] = RECORD(person),
    [SHELF_LIFE] = RECORD(event_list),
};
