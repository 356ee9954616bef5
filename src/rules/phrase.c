#include "rules/phrase.h"

/* A run of plain text, then perhaps a slot, then the rest. */
struct phrase {
    const char *plain;
    const struct expr *slot;
    bool capital;
    const struct phrase *yes, *no; /* when the slot is a condition */
    const struct phrase *rest;
};

static const struct phrase *parse_until(struct parser *parser, const char **at, const char *stops);

/* Reads from after `{` to after `}`. */
static void parse_slot(struct parser *parser, const char **at, struct phrase *phrase)
{
    phrase->capital = **at >= 'A' && **at <= 'Z';
    parser_seek(parser, *at);
    phrase->slot = expr_parse(parser);
    *at = parser->token.start;
    if (expr_type(phrase->slot) == WORD_ID) {
        parser_fail(parser, "a slot cannot print an id");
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

void phrase_write(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    for (; phrase; phrase = phrase->rest) {
        text_add(out, phrase->plain);
        size_t start = out->length;

        if (phrase->yes)
            phrase_write(expr_holds(phrase->slot, scope) ? phrase->yes : phrase->no, scope, out);
        else if (phrase->slot)
            expr_write(phrase->slot, scope, out);
        if (phrase->capital)
            text_capitalise(out, start);
    }
}
