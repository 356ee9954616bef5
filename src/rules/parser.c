#include "rules/parser.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* By byte: how it is spelled in a word, or 0 if it ends one. */
static const char spelling[UCHAR_MAX + 1] = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                            "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                            "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                            "0123456789\0\0\0\0\0\0"
                                            "\0abcdefghijklmno"
                                            "pqrstuvwxyz\0\0\0\0_"
                                            "\0abcdefghijklmno"
                                            "pqrstuvwxyz";

static char spelled(char c)
{
    return spelling[(unsigned char)c];
}

static void spoil(struct token *token, const char *fault)
{
    token->kind = TOKEN_BAD;
    token->fault = fault;
}

static void scan_word(struct token *token)
{
    const char *start = token->start;
    size_t length = 0;

    while (length < ID_MAX && (token->word[length] = spelled(start[length])) != '\0')
        length++;
    token->word[length] = '\0';
    token->kind = TOKEN_WORD;
    for (token->end = start + length; spelled(*token->end); token->end++)
        spoil(token, "is longer than 32 letters");
}

/* A comma between digits is a decimal comma, unless it could as well be marking thousands. */
static void scan_fraction(struct token *token)
{
    bool maybe_thousands = *token->end == ',' && token->number != 0;
    fixed place = FIXED_ONE;
    int digits = 0;

    for (token->end++; is_digit(*token->end); token->end++, digits++) {
        place /= 10;
        token->number += place * (*token->end - '0');
    }
    if (maybe_thousands && digits == 3)
        spoil(token, "is ambiguous: write thousands with no comma, and decimals with a point");
}

static void scan_unit(struct token *token)
{
    static const struct {
        char letter;
        int seconds;
    } spans[] = {{'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86400}};
    const char *at = token->end;

    if (at[0] == ':' && is_digit(at[1]) && is_digit(at[2])) {
        token->unit = UNIT_CLOCK;
        token->number += FIXED((at[1] - '0') * 10 + at[2] - '0') / 60;
        token->end += 3;
        if (at[1] > '5' || token->number > FIXED(24))
            spoil(token, "is not a time of day");
    } else if (at[0] == '%') {
        token->unit = UNIT_PERCENT;
        token->number /= 100;
        token->end++;
    }
    for (int i = 0; i < COUNT_OF(spans); i++) {
        if (spelled(at[0]) == spans[i].letter) {
            token->unit = UNIT_SPAN;
            token->number = fixed_mul(token->number, FIXED(spans[i].seconds)) / 60;
            token->end++;
        }
    }
}

static void scan_number(struct token *token)
{
    token->kind = TOKEN_NUMBER;
    for (; is_digit(*token->end); token->end++) {
        token->number = token->number * 10 + FIXED(*token->end - '0');
        if (token->number > FIXED_MAX) {
            token->number = FIXED_MAX;
            spoil(token, "is more than a billion");
        }
    }
    if ((*token->end == '.' || *token->end == ',') && is_digit(token->end[1]))
        scan_fraction(token);
    scan_unit(token);
    for (; spelled(*token->end); token->end++)
        spoil(token, "has an unknown unit: use s, m, h, d or %");
}

/* How many bytes the quote at this place takes, or 0. Word processors curl them. */
static size_t quote_at(const char *place)
{
    static const char *const curled[] = {"\u201c", "\u201d", "\u201e"};

    for (int i = 0; *place == curled[0][0] && i < COUNT_OF(curled); i++)
        if (strncmp(place, curled[i], strlen(curled[i])) == 0)
            return strlen(curled[i]);
    return *place == '"';
}

const char *parser_string_end(const char *start)
{
    const char *at = start + quote_at(start);

    if (*start != '"') {
        while (*at && !quote_at(at))
            at++;
        return *at ? at + quote_at(at) : NULL;
    }
    while ((at = strchr(at, '"')) != NULL && at[1] == '"')
        at += 2;
    return at ? at + 1 : NULL;
}

static void scan_string(struct token *token)
{
    const char *end = parser_string_end(token->start);

    token->kind = TOKEN_STRING;
    token->end = end ? end : token->start + strlen(token->start);
    if (!end)
        spoil(token, "has no closing quote (a space and a semicolon start a comment)");
}

static void scan_mark(struct token *token)
{
    token->kind = TOKEN_MARK;
    token->word[0] = *token->end++;
    if (*token->end == '=' && strchr("<>=!", token->word[0]))
        token->word[1] = *token->end++;
    while (((unsigned char)*token->end & 0xc0) == 0x80)
        token->end++;
    /* A typeset page has a minus sign or a dash where a hyphen was typed. */
    if (strncmp(token->start, "\u2212", 3) == 0 || strncmp(token->start, "\u2013", 3) == 0)
        token->word[0] = '-';
}

void parser_seek(struct parser *parser, const char *place)
{
    struct token *token = &parser->token;

    place = parser->failed ? "" : place;
    while (*place == ' ' || *place == '\t')
        place++;
    /* Clearing the whole token would take as long as scanning it. A mark needs three bytes. */
    memset(token->word, 0, 3);
    token->kind = TOKEN_END;
    token->start = token->end = place;
    token->number = 0;
    token->unit = UNIT_NONE;
    if (is_digit(*place) || (*place == '.' && is_digit(place[1])))
        scan_number(token);
    else if (spelled(*place))
        scan_word(token);
    else if (quote_at(place))
        scan_string(token);
    else if (*place)
        scan_mark(token);
}

void parser_start(struct parser *parser, const char *line)
{
    parser->failed = false;
    parser->depth = 0;
    parser_seek(parser, line);
}

void parser_next(struct parser *parser)
{
    parser_seek(parser, parser->token.end);
}

void parser_fail(struct parser *parser, const char *format, ...)
{
    va_list args;

    if (parser->failed)
        return;
    va_start(args, format);
    vsnprintf(parser->error, sizeof parser->error, format, args);
    va_end(args);
    parser->failed = true;
    parser_next(parser);
}

void parser_wanted(struct parser *parser, const char *what)
{
    enum { QUOTED_COLUMNS = 40 }; /* which leaves room for the cause */
    const struct token *token = &parser->token;
    int length =
        (int)MIN((size_t)(token->end - token->start), utf8_fit(token->start, QUOTED_COLUMNS));

    if (token->kind == TOKEN_BAD)
        parser_fail(parser, "'%.*s' %s", length, token->start, token->fault);
    else if (token->kind == TOKEN_END)
        parser_fail(parser, "expected %s, found nothing", what);
    else
        parser_fail(parser, "expected %s, found '%.*s'", what, length, token->start);
}

void parser_expect(struct parser *parser, const char *word)
{
    char quoted[ID_MAX + 3];

    if (parser_accept(parser, word))
        return;
    snprintf(quoted, sizeof quoted, "'%s'", word);
    parser_wanted(parser, quoted);
}

void parser_expect_end(struct parser *parser)
{
    if (parser->token.kind != TOKEN_END)
        parser_wanted(parser, "nothing more");
}

static fixed literal(struct parser *parser)
{
    fixed number = parser->token.number;

    if (parser->token.kind != TOKEN_NUMBER)
        parser_wanted(parser, "a number");
    parser_next(parser);
    return number;
}

fixed parser_number(struct parser *parser)
{
    bool negative = parser_accept(parser, "-");

    if (!negative)
        parser_accept(parser, "+");
    fixed number = literal(parser);

    if (parser_accept(parser, "/"))
        number = fixed_div(number, literal(parser));
    return negative ? -number : number;
}

const char *parser_string(struct parser *parser)
{
    struct token token = parser->token;

    if (token.kind != TOKEN_STRING) {
        parser_wanted(parser, "text in quotes");
        return "";
    }
    parser_next(parser);
    const char *start = token.start + quote_at(token.start);
    size_t close = token.end[-1] == '"' ? 1 : strlen("\u201d");
    char *string = arena_strndup(parser->arena, start, (size_t)(token.end - start) - close);

    for (char *quote = string; (quote = strchr(quote, '"')) != NULL; quote++)
        memmove(quote, quote + 1, strlen(quote));
    return string;
}

const void *parser_def(struct parser *parser, const char *kind)
{
    if (parser->token.kind != TOKEN_WORD) {
        char what[ID_MAX + 16];

        snprintf(what, sizeof what, "the id of a [%s]", kind);
        parser_wanted(parser, what);
        return NULL;
    }
    const struct symbol *found = parser->find(parser->catalogue, kind, parser->token.word);

    if (!found) {
        struct guess guess = {.typed = parser->token.word};
        if (parser->suggest)
            parser->suggest(parser->catalogue, kind, &guess);
        char *hint = text_guessed(&guess);
        const bool event = strcmp(kind, "theme") == 0 &&
                           parser->find(parser->catalogue, "event", parser->token.word);

        parser_fail(parser, "there is no [%s %s]%s", kind, parser->token.word,
                    event ? "; that is an event, which a theme must list" : hint);
        free(hint);
    }
    parser_next(parser);
    return found;
}

struct deferred parser_defer(struct parser *parser, const char *end)
{
    const char *start = parser->token.start;
    size_t length = end ? (size_t)(end - start) : strlen(start);

    parser_seek(parser, start + length);
    return (struct deferred){parser->later, arena_strndup(parser->arena, start, length)};
}

struct parser *parser_resume(const struct deferred *deferred)
{
    parser_start(deferred->parser, deferred->source);
    return deferred->parser;
}

void parser_finish(const struct deferred *deferred)
{
    parser_expect_end(deferred->parser);
    if (!deferred->parser->failed)
        return;
    fprintf(stderr,
            "porchlight: the game's own data has a fault, in \"%s\": %s; run porchlight check\n",
            deferred->source, deferred->parser->error);
    exit(EXIT_FAILURE);
}
