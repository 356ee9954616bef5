#include "rules/phrase.h"

#include <string.h>

#include "rules/node.h"

/* What a slot that counts or chooses has after its expression. */
struct form {
    const char *one, *many;        /* the noun that a number counts, if it is to be spelled */
    const struct phrase *yes, *no; /* when the slot is a condition */
};

/* A run of plain text, then perhaps a slot, then the rest. */
struct phrase {
    const struct expr *slot;
    const struct form *form; /* may be null */
    const struct phrase *rest;
    struct later_phrase *later; /* if so, it has nothing else */
    bool capital, article;
    char plain[];
};

/* Stands in for a phrase that was put off. */
struct later_phrase {
    struct deferred deferred;
    const struct phrase *compiled;
};

static const struct phrase *parse_until(struct parser *parser, const char **at, const char *stops);

/* Reads "day" or "child/children". */
static void parse_noun(struct parser *parser, const char **at, struct form *form)
{
    size_t one = strcspn(*at, "/}"), whole = strcspn(*at, "}");
    struct text many = {0};

    if (one < whole)
        text_add_bytes(&many, *at + one + 1, whole - one - 1);
    else if (one > 0)
        text_addf(&many, "%.*ss", (int)one, *at);
    form->one = arena_strndup(parser->arena, *at, one);
    form->many = arena_strndup(parser->arena, text_str(&many), many.length);
    text_free(&many);
    *at += whole;
}

/* Reads from after `{` to after `}`. */
static void parse_slot(struct parser *parser, const char **at, struct phrase *phrase)
{
    const char *dot = *at + strspn(*at, "abcdefghijklmnopqrstuvwxyz_");
    const char *word = *dot == '.' ? dot + 1 : *at;

    phrase->capital = *word >= 'A' && *word <= 'Z';
    phrase->article = (**at == 'a' || **at == 'A') && (*at)[1] == ' ';
    *at += phrase->article;
    parser_seek(parser, *at);
    phrase->slot = expr_parse(parser);
    *at = parser->token.start;
    enum word_type type = phrase->slot->type;
    struct form form = {0};

    if (type == WORD_ID) {
        parser_fail(parser, "a slot cannot print an id");
    } else if (type == WORD_NUMBER && **at == ':') {
        ++*at;
        parse_noun(parser, at, &form);
    } else if (type == WORD_TRUTH) {
        if (!parser_at(parser, "?"))
            parser_wanted(parser, "'?' after a condition");
        *at = parser->token.end + (*parser->token.end == ' ');
        form.yes = parse_until(parser, at, "{|}");
        if (**at == '|') {
            ++*at;
            form.no = parse_until(parser, at, "{}");
        }
    }
    if (form.one || form.yes)
        phrase->form = arena_copy(parser->arena, &form, sizeof form);
    if (**at == '}')
        ++*at;
    else
        parser_fail(parser, "a slot is not closed with '}'");
}

static const struct phrase *parse_until(struct parser *parser, const char **at, const char *stops)
{
    size_t length = strcspn(*at, stops);
    struct phrase *phrase = arena_alloc(
        parser->arena, MAX(sizeof *phrase, offsetof(struct phrase, plain) + length + 1));

    memcpy(phrase->plain, *at, length);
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

const struct phrase *phrase_parse_rest(struct parser *parser)
{
    const char *rest = parser->token.start;

    if (!parser->later) {
        parser_seek(parser, "");
        return phrase_parse(parser, rest);
    }
    struct phrase *phrase = arena_alloc(parser->arena, sizeof *phrase);
    struct later_phrase later = {.deferred = parser_defer(parser, NULL)};

    phrase->later = arena_copy(parser->arena, &later, sizeof later);
    return phrase;
}

static const struct phrase *compiled(const struct phrase *phrase)
{
    struct later_phrase *later = phrase ? phrase->later : NULL;

    if (later && !later->compiled) {
        later->compiled = phrase_parse_rest(parser_resume(&later->deferred));
        parser_finish(&later->deferred);
    }
    return later ? later->compiled : phrase;
}

static void write_count(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    int count = fixed_round(expr_number(phrase->slot, scope));

    text_add_count(out, count);
    if (*phrase->form->one)
        text_addf(out, " %s", count == 1 ? phrase->form->one : phrase->form->many);
}

/* In place of the sign that has just been written, and with its thousands marked. */
static void write_dollars(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    out->length--;
    text_add_money(out, fixed_round(expr_number(phrase->slot, scope)));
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

bool phrase_has_slot(const struct phrase *phrase)
{
    return phrase && compiled(phrase)->slot;
}

bool phrase_is_whole(const struct phrase *phrase, const struct scope *scope)
{
    for (phrase = compiled(phrase); phrase; phrase = phrase->rest) {
        const struct form *form = phrase->form;
        struct call call;

        if (form && form->yes
                ? !phrase_is_whole(expr_holds(phrase->slot, scope) ? form->yes : form->no, scope)
                : phrase->slot && phrase->slot->type == WORD_TEXT &&
                      !term_bind(node_term(phrase->slot), scope, &call))
            return false;
    }
    return true;
}

void phrase_write(const struct phrase *phrase, const struct scope *scope, struct text *out)
{
    for (phrase = compiled(phrase); phrase; phrase = phrase->rest) {
        text_add(out, phrase->plain);
        size_t start = out->length;

        const struct form *form = phrase->form;

        if (form && form->yes)
            phrase_write(expr_holds(phrase->slot, scope) ? form->yes : form->no, scope, out);
        else if (form)
            write_count(phrase, scope, out);
        else if (phrase->article)
            write_with_article(phrase, scope, out);
        else if (phrase->slot && phrase->slot->type == WORD_NUMBER && *phrase->plain &&
                 out->data[start - 1] == '$')
            write_dollars(phrase, scope, out);
        else if (phrase->slot)
            expr_write(phrase->slot, scope, out);
        if (phrase->capital)
            text_capitalise(out, start);
    }
}
