#include "command/argument.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "world/bond.h"

/* Letter case does not matter, nor do accents where the C library can take them off. */
static bool same_name(const char *name, const char *word)
{
    if (utf8_plain(name, strlen(name)) && utf8_plain(word, strlen(word)))
        return strcasecmp(name, word) == 0;
    char *upper[] = {utf8_capitals(name), utf8_capitals(word)};
    struct text plain[2] = {{0}};

    utf8_add_ascii(&plain[0], upper[0]);
    utf8_add_ascii(&plain[1], upper[1]);
    bool same = strcmp(upper[0], upper[1]) == 0 ||
                (!strchr(text_str(&plain[0]), '?') &&
                 strcasecmp(text_str(&plain[0]), text_str(&plain[1])) == 0);

    for (int i = 0; i < 2; i++) {
        free(upper[i]);
        text_free(&plain[i]);
    }
    return same;
}

static void fail_ambiguous(const struct request *request, const char *word, person_id one,
                           person_id another)
{
    const struct person *a = world_person(request->world, one),
                        *b = world_person(request->world, another);

    text_fail(request->why, "'%s' could be %s %s (#%d) or %s %s (#%d)", word, a->first, a->last,
              one, b->first, b->last, another);
}

struct body *argument_here(const struct request *request, const char *word)
{
    const struct world *world = request->world;
    struct body *found = NULL;

    EACH_PTR (struct body, body, world->scene->bodies) {
        const struct person *person = world_person(world, body->id);

        if (!argument_is_called(person, word))
            continue;
        bool ours = world_is_ours(world, person);

        if (found && world_is_ours(world, world_person(world, found->id)) == ours) {
            fail_ambiguous(request, word, found->id, body->id);
            return NULL;
        }
        if (!found || ours)
            found = body;
    }
    if (!found)
        text_fail(request->why, "there is nobody called '%s' on the lot", word);
    return found;
}

/* One of the player's in which someone is so called: that in focus, if it will do. */
static struct scene *scene_with(const struct world *world, const char *word)
{
    struct scene *found = NULL;
    bool settled = false;

    EACH_PTR (struct scene, scene, world->player->scenes) {
        EACH_PTR (const struct body, body, scene->bodies) {
            if (settled || !argument_is_called(world_person(world, body->id), word))
                continue;
            found = scene;
            settled = scene_body(world->scene, body->id) != NULL;
        }
    }
    return found;
}

struct body *argument_body(const struct request *request, const char *word)
{
    struct world *world = request->world;
    person_id found = 0;

    EACH (const person_id, id, *world_members(world)) {
        if (!argument_is_called(world_person(world, *id), word))
            continue;
        if (found) {
            fail_ambiguous(request, word, found, *id);
            return NULL;
        }
        found = *id;
    }
    if (found)
        return world_focus_on(world, found);
    struct scene *scene = scene_with(world, word);

    if (scene)
        world_focus(world, scene);
    return argument_here(request, word);
}

struct person *argument_contact(const struct request *request, const struct body *body,
                                const char *word)
{
    const struct person *self = world_person(request->world, body->id);
    struct person *found = NULL;

    EACH_PTR (const struct bond, bond, self->bonds) {
        struct person *person = world_person(request->world, bond_other(bond, self->id));

        if (!argument_is_called(person, word))
            continue;
        if (found) {
            fail_ambiguous(request, word, found->id, person->id);
            return NULL;
        }
        found = person;
    }
    if (!found)
        text_fail(request->why, "%s knows nobody called '%s'", self->first, word);
    return found;
}

struct body *argument_member(const struct request *request, const char *word)
{
    struct body *body = argument_body(request, word);
    const struct person *person = body ? world_person(request->world, body->id) : NULL;

    if (!person || world_is_ours(request->world, person))
        return body;
    text_fail(request->why, "%s is not one of the household", person->first);
    return NULL;
}

const void *argument_def(const struct request *request, const char *kind, const char *word)
{
    const void *def = tuning_find(request->world->tuning, kind, word);

    struct guess guess = {.typed = word};

    if (def)
        return def;
    tuning_suggest(request->world->tuning, kind, &guess);
    char *hint = text_guessed(&guess);
    text_fail(request->why, "there is no %s '%s'%s", kind, word, hint);
    free(hint);
    return NULL;
}

bool argument_names(const char *word, const struct object *object)
{
    return object->id == argument_id(word) || strcasecmp(object->def->sym.id, word) == 0;
}

bool argument_number(const struct request *request, const char *word, enum token_unit unit,
                     struct range limits, fixed *out)
{
    struct parser parser = {0};

    parser_start(&parser, word);
    if (parser.token.unit != unit)
        parser_wanted(&parser,
                      unit == UNIT_SPAN ? "a span such as 90m, 12h or 3d" : "a plain number");
    *out = parser_number(&parser);
    parser_expect_end(&parser);
    if (unit == UNIT_SPAN && *out > limits.to)
        parser_fail(&parser, "'%s' is longer than %d days", word,
                    (int)(span_from_minutes(limits.to) / DAY));
    if (*out < limits.from || *out > limits.to)
        parser_fail(&parser, "'%s' is not from %d to %d%s", word, fixed_round(limits.from),
                    fixed_round(limits.to), unit == UNIT_SPAN ? " minutes" : "");
    return !parser.failed || text_fail(request->why, "%s", parser.error);
}

/* If exactly one of the other players' people has the name. */
static struct person *rival_called(const struct world *world, const char *name)
{
    struct person *found = NULL;
    int count = 0;

    EACH_PTR (const struct player, player, world->players) {
        EACH (const person_id, id, *world_members_of(world, player)) {
            if (player != world->player && argument_is_called(world_person(world, *id), name)) {
                found = world_person(world, *id);
                count++;
            }
        }
    }
    return count == 1 ? found : NULL;
}

static bool is_known(const struct world *world, const struct person *person)
{
    EACH (const person_id, id, *world_members(world))
        if (*id == person->id || bond_between(&world->town, *id, person->id))
            return true;
    return false;
}

/* Two of the same name are told apart if the household knows only one. */
struct person *argument_resident(const struct request *request, const char *word)
{
    struct person *found = rival_called(request->world, word), *twin = NULL;

    if (found)
        return found;
    EACH_UNSEALED (person, &request->world->town) {
        if (person->residency != RESIDENCY_HERE || !argument_is_called(person, word))
            continue;
        const int better =
            found ? is_known(request->world, person) - is_known(request->world, found) : 1;

        twin = better > 0 ? NULL : better == 0 ? person : twin;
        found = better > 0 ? person : found;
    }
    if (twin)
        fail_ambiguous(request, word, found->id, twin->id);
    else if (!found)
        text_fail(request->why, "there is nobody called '%s' in town", word);
    return twin ? NULL : found;
}

bool argument_is_called(const struct person *person, const char *name)
{
    const char *digits = name + (name[0] == '#');

    if (*digits && digits[strspn(digits, "0123456789")] == '\0')
        return person->id == strtol(digits, NULL, 10);
    if (same_name(person->first, name))
        return true;

    char *full = text_format("%s %s", person->first, person->last);
    bool called = same_name(full, name);

    free(full);
    return called;
}

struct object *argument_object(const struct request *request, const char *word)
{
    EACH_PTR (struct object, object, request->world->scene->lot.objects)
        if (argument_names(word, object))
            return object;
    text_fail(request->why, "there is no '%s' on the lot", word);
    return NULL;
}

bool argument_point(const struct request *request, int first, struct point *out)
{
    struct range limits = {0, FIXED(LOT_SIDE_MAX)};
    fixed x, y;

    if (!argument_number(request, request->words[first], UNIT_NONE, limits, &x) ||
        !argument_number(request, request->words[first + 1], UNIT_NONE, limits, &y))
        return false;
    *out = (struct point){fixed_round(x), fixed_round(y)};
    return true;
}

/* A comma counts only before three digits, so that "12,50" is refused and not read as 1250. */
bool argument_dollars(const struct request *request, const char *word, int *out)
{
    const char *digit = word + (*word == '$');
    int64_t dollars = 0;

    for (; isdigit((unsigned char)*digit) && dollars <= DOLLARS_MAX; digit++) {
        dollars = dollars * 10 + (*digit - '0');
        digit += digit[1] == ',' && strspn(digit + 2, "0123456789") == 3;
    }
    *out = (int)MIN(dollars, DOLLARS_MAX);
    return (!*digit && dollars >= 1 && dollars <= DOLLARS_MAX) ||
           text_fail(request->why, "'%s' is not a whole number of dollars from 1 to %s", word,
                     MONEY(DOLLARS_MAX));
}

enum measure { MEASURE_DOLLARS, MEASURE_INTEREST, MEASURE_DAYS };

struct unit {
    const char *word;
    enum measure measure;
    int times;
};

/* Null if the word is none. */
static const struct unit *unit_called(const char *word)
{
    static const struct unit units[] = {
        {"dollars", MEASURE_DOLLARS, 1},   {"%", MEASURE_INTEREST, 1},
        {"percent", MEASURE_INTEREST, 1},  {"d", MEASURE_DAYS, 1},
        {"day", MEASURE_DAYS, 1},          {"days", MEASURE_DAYS, 1},
        {"week", MEASURE_DAYS, WEEK_DAYS}, {"weeks", MEASURE_DAYS, WEEK_DAYS}};

    for (int i = 0; word && i < COUNT_OF(units); i++)
        if (strcasecmp(word, units[i].word) == 0)
            return &units[i];
    return NULL;
}

static bool is_filler(const char *word)
{
    static const char *const fillers[] = {"", "$", "at", "for", "in", "over", "and", "interest"};

    for (int i = 0; i < COUNT_OF(fillers); i++)
        if (strcasecmp(word, fillers[i]) == 0)
            return true;
    return false;
}

/* The next that says anything, less a comma or a full stop after it; or null. */
static const char *next_term_word(char *start, char **rest)
{
    for (char *word = strtok_r(start, " ", rest); word; word = strtok_r(NULL, " ", rest)) {
        char *last = word + strlen(word) - 1;

        if (*last == ',' || *last == '.')
            *last = '\0';
        if (!is_filler(word))
            return word;
    }
    return NULL;
}

/* `unit` is the one that came as a word of its own, or null. */
static bool read_term(const struct request *request, const char *word, const struct unit *unit,
                      struct intent *offer)
{
    char *end;
    const long typed = strtol(word, &end, 10);

    unit = unit ? unit : unit_called(end);
    if (!unit || unit->measure == MEASURE_DOLLARS)
        return argument_dollars(request, word, &offer->amount) ||
               text_fail(request->why, "'%s' is not a term such as $500, 10%% or 7 days", word);
    if (end == word || (*end && unit_called(end) != unit))
        return text_fail(request->why, "'%s' is not a whole number, as in 10%% or 7 days", word);
    const bool interest = unit->measure == MEASURE_INTEREST;
    const int number = (int)CLAMP(typed, -1, INT16_MAX) * unit->times;

    if (!offer->days)
        return text_fail(request->why, "only a loan has interest and days");
    if (interest && (number < 0 || number > INTEREST_MAX))
        return text_fail(request->why, "interest is from 0%% to %d%%", INTEREST_MAX);
    if (!interest && (number < 1 || number > LOAN_DAYS_MAX))
        return text_fail(request->why, "a loan runs for 1 to %d days", LOAN_DAYS_MAX);
    *(interest ? &offer->interest : &offer->days) = number;
    return true;
}

bool argument_terms(const struct request *request, const char *words, struct intent *offer)
{
    char *copy = mem_strdup(words), *rest = NULL;
    bool read = true;

    for (const char *word = next_term_word(copy, &rest); word && read;) {
        const char *next = next_term_word(NULL, &rest);
        const struct unit *unit = unit_called(next);

        read = read_term(request, word, unit, offer);
        word = unit ? next_term_word(NULL, &rest) : next;
    }
    free(copy);
    return read;
}

int argument_id(const char *word)
{
    char *end = NULL;
    long id = *word == '#' ? strtol(word + 1, &end, 10) : 0;

    return end && !*end && id > 0 && id <= INT32_MAX ? (int)id : 0;
}

struct person *argument_one_of_ours(const struct request *request, const char *word)
{
    const struct body *body = argument_member(request, word);

    return body ? world_person(request->world, body->id) : NULL;
}

bool argument_switch(const struct request *request, const char *word, bool *on)
{
    *on = strcasecmp(word, "on") == 0;
    return *on || strcasecmp(word, "off") == 0 ||
           text_fail(request->why, "that takes on or off, not '%s'", word);
}
