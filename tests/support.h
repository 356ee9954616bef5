/* What the tests share: data, small exact worlds, scripts, and the invariants of any world. */
#ifndef PORCHLIGHT_TESTS_SUPPORT_H
#define PORCHLIGHT_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "game/game.h"
#include "game/new_game.h"

/* A failed assertion never returns, which the static analyser cannot see through cmocka. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif

/* For a mod under which no townsperson makes a move. */
#define NO_PLOTS                                                                                   \
    "[pass temptation]\neach = 0\n[settings intrigue]\nmovers = 0\napproaches = 0\nopening =\n"

/* For one under which nobody dies or leaves, and so nobody has a legacy. */
#define NO_LOSSES                                                                                  \
    "[pass old_age]\neach = 0\n[pass accidents]\nodds = above: 0\n[pass departures]\nodds = "      \
    "above: 0\n"

/* An aim that money alone will finish. */
#define A_FORTUNE                                                                                  \
    "[project aim_the_fortune]\nsort = aim\nweight = 1000000\ntext = A fortune.\n"                 \
    "require = worth >= 500000 else \"Get it\"\nmark = made the family's fortune\n"                \
    "do = record made_a_fortune\n[event made_a_fortune]\nclause = {who} made the family's "        \
    "fortune\n"                                                                                    \
    "headline = A fortune\nnews = 130\nowed = yes\n"

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test_teardown(name, tidy_up)

#define assert_near(actual, expected, margin)                                                      \
    check_near(actual, expected, margin, __FILE__, __LINE__)
#define assert_has(text, part) check_has(text, part, __FILE__, __LINE__)
void check_near(double actual, double expected, double margin, const char *file, int line);
void check_has(const char *text, const char *part, const char *file, int line);
double real(fixed value);

/* Frees everything that the functions below have handed out, and empties the scratch folder. */
int tidy_up(void **state);
void tidy_all(void);

/* Strings that last until the test ends. */
const char *keep(char *string);
const char *scratch(const char *name);
const char *write_file(const char *name, const char *contents);

/* A folder holding one INI file. */
const char *write_mod(const char *ini);

/* The shipped data, and that data under a mod. `load_errors` gives a faulty mod's complaints. */
const struct tuning *shipped(void);
const struct tuning *modded(const char *ini);
/* With no arc ever resting, so that a short run reaches the rare ones. */
const struct tuning *restless(void);
const struct tuning *with_mod_at(const char *path);
const char *load_errors(const char *ini);

/*
 * PORCHLIGHT_SEED_SHIFT moves every seed of the suite at once: those of the functions below, and
 * each --seed that the program is given. A test must pass under any shift.
 */
uint64_t test_seed(uint64_t seed);
struct pcg test_dice(uint64_t seed, uint64_t stream);

/* A new game. The first is small and gentle, with hazards always at their published rates. */
struct world *start(const struct tuning *tuning, uint64_t seed);
struct world *start_town(const struct tuning *tuning, uint64_t seed, int population);
struct world *start_as(const struct tuning *tuning, struct game_plan plan);
/* One whose household has died out, so that a long run is quick. */
struct world *town_alone(const struct tuning *tuning, uint64_t seed, int population);
void finish(struct world *world);
/* The first for `make check`, and the second for `make check-long`. */
int sized(int quick, int full);
/* Those since the game began. */
int count_events(const struct world *world, const char *kind);

/*
 * Ann (#1) and Bob (#2), with full needs, no buffs and no free will, on a lot drawn as rows: `#` is
 * wall, `+` door, `.` floor, `,` lawn, `:` pavement, and 1 and 2 are where they stand. Any other
 * character is an object, by a legend such as "F fridge t toilet".
 */
struct world *stage(const struct tuning *tuning, const char *picture, const char *legend);

/* From outside, so that the accounts still add up. */
void set_funds(struct world *world, int dollars);
/* For a day or so, no decision or hazard comes up by itself, and nobody in town is frail. */
void hush(struct world *world);
/* One with nothing on it. */
struct point open_tile(const struct world *world);
/* Others may have joined them: an orphaned cousin, say. */
void assert_founders_at_home(const struct world *world, int count);

/* Ends every arc that they are cast in. */
void write_out(struct world *world, const struct person *person);
/* Makes a resident an unattached stranger of Ann's age, in no arc, with no second house. */
struct person *stranger(struct world *world);
/* Puts one on a stage, as a guest who will not go home. */
struct body *bring_in(struct world *world, const char *name);

/* Saves and loads. The result is a second world. */
struct world *reloaded(const struct world *world, const struct tuning *tuning);

/* Runs commands separated by semicolons, as a wizard. `refusal` runs one that must be refused. */
void script(struct world *world, const char *format, ...) PRINTF_LIKE(2, 3);
const char *refusal(struct world *world, const char *line);

const void *def(const struct world *world, const char *kind, const char *id);
double level(const struct world *world, person_id id, const char *need);
bool has_buff(const struct world *world, person_id id, const char *buff);

double friendship(const struct world *world, person_id a, person_id b);
double romance(const struct world *world, person_id a, person_id b);
bool has_label(const struct world *world, person_id a, person_id b, const char *label);

/* The id of a person's main action, or "". */
const char *doing(const struct world *world, person_id id);

/* The first object of a kind, or null. */
struct object *find(const struct world *world, const char *kind);

/* The latest of a kind, or null. */
const struct event *last_event(const struct world *world, const char *kind);
/* Whether the chain of an event's causes includes one. */
bool follows_from(const struct world *world, const struct event *event, event_id cause);
/* Every story of the editions that are in memory, a line each. */
const char *papers(const struct world *world);
/* Every kept message, a line each. */
const char *messages(const struct world *world);

/* The accounts sum to nothing, and nobody who has gone holds a job, a deed, a debt or a seat. */
void assert_town_sound(const struct world *world);
/* That; and nothing is held, claimed or promised except by a running task. */
void assert_sound(struct world *world);

int base_tests(void);
int rules_tests(void);
int tuning_tests(void);
int needs_tests(void);
int autonomy_tests(void);
int action_tests(void);
int bonds_tests(void);
int talk_tests(void);
int character_tests(void);
int visit_tests(void);
int work_tests(void);
int wants_tests(void);
int life_tests(void);
int generations_tests(void);
int editions_tests(void);
int building_tests(void);
int hazards_tests(void);
int exchange_tests(void);
int content_tests(void);
int town_tests(void);
int save_tests(void);
int balance_tests(void);
int personality_tests(void);
int cli_tests(void);
int away_tests(void);
int losses_tests(void);
int screen_tests(void);
int build_mode_tests(void);
int terminal_tests(void);
int hosted_tests(void);
int faults_tests(void);
int sabotage_tests(void);
int voice_tests(void);
int map_tests(void);
int mods_tests(void);
int release_tests(void);
int editor_tests(void);
int patterns_tests(void);
int obituaries_tests(void);
int by_lines_tests(void);
int rivals_tests(void);
int cup_tests(void);
int deals_tests(void);
int hiring_tests(void);
int asks_tests(void);
int secrets_tests(void);
int scandals_tests(void);
int children_tests(void);
int rooms_tests(void);
int troubles_tests(void);
int feud_tests(void);
int heirs_tests(void);
int aims_tests(void);
int projects_tests(void);
int monkey_tests(void);
int soak_tests(void);
int sharing_tests(void);
int sitting_tests(void);
int card_tests(void);
int press_tests(void);
int wording_tests(void);
int morgue_tests(void);
int strategies_tests(void);
int stakes_tests(void);
int saving_tests(void);
int intrigue_tests(void);
int plots_tests(void);
int civic_tests(void);
int economy_tests(void);
int office_tests(void);
int money_tests(void);
int shops_tests(void);
int store_tests(void);
int leaving_tests(void);
int scenes_tests(void);
int views_tests(void);
int town_pages_tests(void);
int family_pages_tests(void);

#endif
