#include "rules/phrase.h"
#include <string.h>

/* A run of plain text, then perhaps a slot, then the rest. */
struct phrase {
    const char *plain;
    const struct expr *slot;
    bool capital, article;
    const char *one, *many;        /* the noun that a number counts, if it is to be spelled */
    const struct phrase *yes, *no; /* when the slot is a condition */
    const struct phrase *rest;
};

static const struct phrase *parse_until(struct parser *parser, const char **at, const char *stops);

/* Reads "day" or "child/children". */
static void parse_noun(struct parser *parser, const char **at, struct phrase *phrase)
{
    size_t one = strcspn(*at, "/}"), whole = strcspn(*at, "}");
    struct text many = {0};

    if (one < whole)
        text_add_bytes(&many, *at + one + 1, whole - one - 1);
    else if (one > 0)
        text_addf(&many, "%.*ss", (int)one, *at);
    phrase->one = arena_strndup(parser->arena, *at, one);
    phrase->many = arena_strndup(parser->arena, text_str(&many), many.length);
    text_free(&many);
    *at += whole;
}

/* Reads from after `{` to after `}`. */
static void parse_slot(struct parser *parser, const char **at, struct phrase *phrase)
{
    phrase->capital = **at >= 'A' && **at <= 'Z';
    phrase->article = (**at == 'a' || **at == 'A') && (*at)[1] == ' ';
    parser_seek(parser, *at + phrase->article);
    phrase->slot = expr_parse(parser);
    *at = parser->token.start;
    if (expr_type(phrase->slot) == WORD_ID) {
        parser_fail(parser, "a slot cannot print an id");
    } else if (expr_type(phrase->slot) == WORD_NUMBER && **at == ':') {
        ++*at;
        parse_noun(parser, at, phrase);
    } else if (expr_type(phrase->slot) == WORD_TRUTH) {
        if (!parser_at(parser, "?"))
            parser_wanted(parser, "'?' after a condition");
        *at = parser->token.end + (*parser->token.end == ' ');
        phrase->yes = parse_until(parser, at, "{|}");
        if (**at == '|') {
            ++*at;
            phrase->no = parse_until(parser, at, "{}");
        }
    }
    if (**at == '}')
        ++*at;
    else
        parser_fail(parser, "a slot is not closed with '}'");
}

static const struct phrase *parse_until(struct parser *parser, const char **at, const char *stops)
{
    struct phrase *phrase = arena_alloc(parser->arena, sizeof *phrase);
    size_t length = strcspn(*at, stops);

    phrase->plain = arena_strndup(parser->arena, *at, length);
    *at += length;
    if (**at == '{' && !parser->failed) {
        ++*at;
        parse_slot(parser, at, phrase);
        phrase->rest = parse_until(parser, at, stops);
    }
    return phrase;
}

const struct phrase *phrase_parse(struct parser *parser, const char *source)
{
    const char *place = parser->token.start;
    const struct phrase *phrase = parse_until(parser, &source, "{}");

    if (*source)
        parser_fail(parser, "there is a '}' with no '{'");
    parser_seek(parser, place);
    return phrase;
}

static void write_count(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    int count = fixed_round(expr_number(phrase->slot, scope));

    if (count >= 0 && count < COUNT_OF(words))
        text_add(out, words[count]);
    else
        text_addf(out, "%d", count);
    if (*phrase->one)
        text_addf(out, " %s", count == 1 ? phrase->one : phrase->many);
}

static void write_with_article(const struct phrase *phrase, const struct scope *scope,
                               struct text *out)
{
    struct text noun = {0};

    expr_write(phrase->slot, scope, &noun);
    if (noun.length > 0)
        text_addf(out, "%s %s", strchr("aeiouAEIOU", noun.data[0]) ? "an" : "a", noun.data);
    text_free(&noun);
}

void phrase_write(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    for (; phrase; phrase = phrase->rest) {
        text_add(out, phrase->plain);
        size_t start = out->length;

        if (phrase->yes)
            phrase_write(expr_holds(phrase->slot, scope) ? phrase->yes : phrase->no, scope, out);
        else if (phrase->one)
            write_count(phrase, scope, out);
        else if (phrase->article)
            write_with_article(phrase, scope, out);
        else if (phrase->slot)
            expr_write(phrase->slot, scope, out);
        if (phrase->capital)
            text_capitalise(out, start);
    }
}
