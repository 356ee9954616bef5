/* Parsers for the types of key that every kind shares. */
#include <limits.h>

#include "base/utf8.h"
#include "tuning/schema.h"
#include <string.h>

const char *const colour_names[] = {"plain", "grey", "red",    "orange", "yellow", "green",
                                    "cyan",  "blue", "purple", "pink",   "brown",  NULL};

static fixed in_range(struct parser *parser, const struct field *field, fixed value)
{
    if ((field->min || field->max) && (value < FIXED(field->min) || value > FIXED(field->max)))
        parser_fail(parser, "must be from %d to %d%s", field->min, field->max,
                    field->type == &field_span ? " minutes" : "");
    return value;
}

/* Takes the input as it was typed, up to one of some characters or the end. */
static const char *take_raw(struct parser *parser, const char *stops)
{
    const char *start = parser->token.start;
    size_t length = strcspn(start, stops);

    parser_seek(parser, start + length);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    return arena_strndup(parser->arena, start, length);
}

static void parse_text(struct parser *parser, const struct field *field, void *out)
{
    bool quoted =
        parser->token.kind == TOKEN_STRING && (!*parser->token.end || *parser->token.end == ',');
    const char *text =
        quoted ? parser_string(parser) : take_raw(parser, field->shape == SHAPE_COMMAS ? "," : "");

    if (!*text)
        parser_fail(parser, "expected some text, found nothing");
    if (field->max && utf8_width(text) > field->max)
        parser_fail(parser, "'%.*s' is wider than %d columns", (int)utf8_fit(text, 40), text,
                    field->max);
    *(const char **)out = text;
}

/* One character, with or without quotes, or 0. */
static int take_character(struct parser *parser)
{
    bool quoted = parser->token.kind == TOKEN_STRING && !*parser->token.end;
    const char *text = quoted ? parser_string(parser) : take_raw(parser, "");

    return strcmp(text, "\"\"\"") == 0 ? '"' : utf8_only_character(text);
}

static void parse_glyph(struct parser *parser, const struct field *field, void *out)
{
    int glyph = take_character(parser);

    (void)field;
    if (glyph == 0 || glyph > '~')
        parser_fail(parser, "expected one ASCII character");
    *(char *)out = (char)glyph;
}

static void parse_key(struct parser *parser, const struct field *field, void *out)
{
    (void)field;
    if ((*(int *)out = take_character(parser)) == 0)
        parser_fail(parser, "expected one character");
}

static int choose(struct parser *parser, const char *const *choices)
{
    struct text wanted = {0};

    for (int i = 0; choices[i]; i++)
        if (parser_accept(parser, choices[i]))
            return i;
    for (int i = 0; choices[i]; i++)
        text_addf(&wanted, "%s%s", i == 0 ? "one of " : ", ", choices[i]);
    parser_wanted(parser, text_str(&wanted));
    text_free(&wanted);
    return 0;
}

static void parse_flag(struct parser *parser, const struct field *field, void *out)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", NULL};

    (void)field;
    *(bool *)out = choose(parser, words) % 2 == 1;
}

static void parse_choice(struct parser *parser, const struct field *field, void *out)
{
    *(int *)out = choose(parser, field->choices ? field->choices : colour_names);
}

int field_parse_integer(struct parser *parser, int min, int max)
{
    const char *start = parser->token.start;
    const bool spanned = parser->token.kind == TOKEN_NUMBER && parser->token.unit == UNIT_SPAN;

    if (spanned)
        parser_fail(parser, "expected a plain number, with no d, h or m");
    fixed number = parser_number(parser);

    /* 1.000 is a thousand to some people, so no separator is allowed. */
    if (!parser->failed &&
        (number % FIXED_ONE != 0 || memchr(start, '.', (size_t)(parser->token.start - start))))
        parser_fail(parser, "expected a whole number, with no separators");
    if (number < FIXED(min) || number > FIXED(max))
        parser_fail(parser, "must be from %d to %d", min, max);
    return parser->failed ? min : fixed_round(number);
}

static void parse_integer(struct parser *parser, const struct field *field, void *out)
{
    *(int *)out = field_parse_integer(parser, field->min, field->max);
}

static void parse_number(struct parser *parser, const struct field *field, void *out)
{
    *(fixed *)out = in_range(parser, field, parser_number(parser));
}

struct range field_parse_range(struct parser *parser)
{
    struct range range = {.from = parser_number(parser)};

    range.to = parser_accept(parser, "to") ? parser_number(parser) : range.from;
    return range;
}

static void parse_range(struct parser *parser, const struct field *field, void *out)
{
    struct range range = field_parse_range(parser);

    in_range(parser, field, range.from);
    in_range(parser, field, range.to);
    *(struct range *)out = range;
}

static void parse_span(struct parser *parser, const struct field *field, void *out)
{
    if (parser->token.unit != UNIT_SPAN)
        parser_wanted(parser, "a span such as 30s, 90m, 12h or 3d");
    *(simtime *)out = span_from_minutes(in_range(parser, field, parser_number(parser)));
}

static void parse_clock(struct parser *parser, const struct field *field, void *out)
{
    (void)field;
    if (parser->token.unit != UNIT_CLOCK)
        parser_wanted(parser, "a time of day such as 07:30");
    *(simtime *)out = span_from_minutes(parser_number(parser) * 60) % DAY;
}

static void parse_id(struct parser *parser, const struct field *field, void *out)
{
    const struct symbol *def = parser_def(parser, field->of);

    memcpy(out, &def, sizeof(const struct symbol *));
}

static void parse_amount(struct parser *parser, const struct field *field, void *out)
{
    struct amount *amount = out;

    amount->def = parser_def(parser, field->of);
    amount->value = in_range(parser, field, parser_number(parser));
}

static void parse_condition(struct parser *parser, const struct field *field, void *out)
{
    *(const struct expr **)out = field->shape == SHAPE_COMMAS
                                     ? expr_parse_truth(parser)
                                     : expr_parse_whole(parser, WORD_TRUTH, NULL);
}

static void parse_score(struct parser *parser, const struct field *field, void *out)
{
    *(const struct expr **)out = field->shape == SHAPE_COMMAS || field->at_once
                                     ? expr_parse_number(parser)
                                     : expr_parse_whole(parser, WORD_NUMBER, NULL);
}

/* In any other expression, 20d is so many minutes. */
static void parse_days(struct parser *parser, const struct field *field, void *out)
{
    for (struct parser ahead = *parser;
         ahead.token.kind != TOKEN_END && ahead.token.kind != TOKEN_BAD; parser_next(&ahead))
        if (ahead.token.kind == TOKEN_NUMBER && ahead.token.unit == UNIT_SPAN)
            parser_fail(parser, "this is in days: write %.3g, and not %.*s",
                        (double)ahead.token.number / (double)FIXED(DAY / MINUTE),
                        (int)(ahead.token.end - ahead.token.start), ahead.token.start);
    parse_score(parser, field, out);
}

static void parse_requirement(struct parser *parser, const struct field *field, void *out)
{
    struct requirement *requirement = out;

    (void)field;
    requirement->condition = expr_parse_truth(parser);
    if (parser_accept(parser, "else"))
        requirement->reason = phrase_parse(parser, parser_string(parser));
}

static void parse_effect(struct parser *parser, const struct field *field, void *out)
{
    (void)field;
    *(struct effect *)out = effect_parse_whole(parser);
}

static void parse_phrase(struct parser *parser, const struct field *field, void *out)
{
    (void)field;
    *(const struct phrase **)out = phrase_parse_rest(parser);
}

/* Tells one phrasing from the rest in a save. There are thousands, so it takes four bytes a step.
 */
static int fingerprint(const char *source)
{
    const unsigned char *at = (const unsigned char *)source;
    size_t left = strlen(source);
    uint64_t hash = TEXT_HASH_START;

    for (; left >= 4; at += 4, left -= 4) {
        hash ^= at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
        hash *= UINT64_C(0x9e3779b97f4a7c15);
    }
    hash = text_hash(hash, at, left);
    return (int)((hash ^ hash >> 32) & INT32_MAX);
}

static void parse_phrasing(struct parser *parser, const struct field *field, void *out)
{
    struct phrasing *phrasing = out;

    phrasing->fingerprint = fingerprint(parser->token.start);
    if (parser_accept(parser, "[")) {
        phrasing->condition =
            expr_parse_whole(parser, WORD_TRUTH, strchr(parser->token.start, ']'));
        parser_expect(parser, "]");
    }
    parse_phrase(parser, field, &phrasing->phrase);
}

/* 1.5: 0.5 */
static void parse_point(struct parser *parser, const struct field *field, void *out)
{
    struct curve_point *point = out;

    (void)field;
    point->x = parser_number(parser);
    parser_expect(parser, ":");
    point->y = parser_number(parser);
}

const struct field_type field_text = {"text", sizeof(char *), parse_text, true};
const struct field_type field_glyph = {"character", sizeof(char), parse_glyph, true};
const struct field_type field_key = {"character of any alphabet", sizeof(int), parse_key, true};
const struct field_type field_flag = {"yes or no", sizeof(bool), parse_flag, false};
const struct field_type field_choice = {"choice", sizeof(int), parse_choice, false};
const struct field_type field_colour = {"colour", sizeof(enum colour), parse_choice, false};
const struct field_type field_integer = {"whole number", sizeof(int), parse_integer, false};
const struct field_type field_number = {"number", sizeof(fixed), parse_number, false};
const struct field_type field_range = {"range", sizeof(struct range), parse_range, false};
const struct field_type field_span = {"span", sizeof(simtime), parse_span, false};
const struct field_type field_clock = {"time of day", sizeof(simtime), parse_clock, false};
const struct field_type field_id = {"id", sizeof(struct symbol *), parse_id, false};
const struct field_type field_amount = {"amount", sizeof(struct amount), parse_amount, false};
const struct field_type field_condition = {"condition", sizeof(struct expr *), parse_condition,
                                           false};
const struct field_type field_score = {"expression", sizeof(struct expr *), parse_score, false};
const struct field_type field_days = {"expression", sizeof(struct expr *), parse_days, false};
const struct field_type field_requirement = {"requirement", sizeof(struct requirement),
                                             parse_requirement, false};
const struct field_type field_effect = {"effect", sizeof(struct effect), parse_effect, false};
const struct field_type field_phrase = {"phrase", sizeof(struct phrase *), parse_phrase, true};
const struct field_type field_phrasing = {"phrasing", sizeof(struct phrasing), parse_phrasing,
                                          true};
const struct field_type field_point = {"curve", sizeof(struct curve_point), parse_point, false};
