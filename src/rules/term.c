#include "rules/term.h"
#include <stdlib.h>
#include <string.h>

static int find_role(const struct parser *parser)
{
    const struct role *roles = parser->vocabulary->roles;

    for (int i = 0; roles[i].name && *parser->token.end == '.'; i++)
        if (parser_at(parser, roles[i].name))
            return i;
    return -1;
}

static int by_name(const void *left, const void *right)
{
    const struct word *a = *(const struct word *const *)left,
                      *b = *(const struct word *const *)right;
    int order = strcmp(a->name, b->name);

    return order ? order : ORDER(a->type == WORD_EFFECT, b->type == WORD_EFFECT);
}

static void sort_words(struct parser *parser)
{
    VEC(const struct word *) words = {0};

    for (const struct word *const *table = parser->vocabulary->tables; *table; table++)
        for (const struct word *word = *table; word->name; word++)
            VEC_PUSH(words, word);
    VEC_SORT(words, by_name);
    VEC_FREEZE(words, parser->arena, parser->words);
}

static const struct word *find_word(struct parser *parser, bool effect)
{
    const struct word *sought =
        &(struct word){parser->token.word, .type = effect ? WORD_EFFECT : WORD_NUMBER};

    if (parser->words.count == 0)
        sort_words(parser);
    const struct word *const *found =
        parser->token.kind == TOKEN_WORD
            ? bsearch(&sought, parser->words.items, (size_t)parser->words.count,
                      sizeof(const struct word *), by_name)
            : NULL;
    return found ? *found : NULL;
}

static void fail_unknown(struct parser *parser, bool effect)
{
    struct guess guess = {.typed = parser->token.word};

    EACH_PTR (const struct word, word, parser->words)
        if ((word->type == WORD_EFFECT) == effect)
            text_guess(&guess, word->name);
    char *hint = text_guessed(&guess);
    parser_fail(parser, "there is no %s '%s'%s", effect ? "effect" : "word", parser->token.word,
                hint);
    free(hint);
}

bool term_parse(struct parser *parser, bool effect, struct term *term)
{
    *term = (struct term){.vocabulary = parser->vocabulary, .role = find_role(parser)};
    if (term->role >= 0) {
        parser_next(parser);
        parser_expect(parser, ".");
    }
    term->word = find_word(parser, effect);
    if (!term->word) {
        if (parser->token.kind == TOKEN_WORD)
            fail_unknown(parser, effect);
        parser_wanted(parser, effect ? "an effect" : "a value");
        return false;
    }
    parser_next(parser);
    if (term->role >= 0) {
        const struct role *role = &parser->vocabulary->roles[term->role];

        if (!(role->about & term->word->about))
            parser_fail(parser, "'%s' does not go with '%s'", term->word->name, role->name);
    }
    if (term->word->takes) {
        if (!effect)
            parser_expect(parser, ".");
        term->def = parser_def(parser, term->word->takes);
    }
    return !parser->failed;
}

bool term_bind(const struct term *term, const struct scope *scope, struct call *call)
{
    *call = (struct call){
        .scope = scope,
        .subject = term->vocabulary->subject(scope, term->role, term->word->about),
        .def = term->def,
    };
    return call->subject != NULL;
}
