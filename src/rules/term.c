#include "rules/term.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/index.h"

enum { WORD_SLOTS = 1024 };

static int find_role(const struct parser *parser)
{
    const struct role *roles = parser->vocabulary->roles;

    for (int i = 0; roles[i].name && *parser->token.end == '.'; i++)
        if (parser_at(parser, roles[i].name))
            return i;
    return -1;
}

static void hash_words(struct parser *parser)
{
    int count = 0;

    parser->words = arena_alloc(parser->arena, WORD_SLOTS * sizeof(const struct word *));
    for (const struct word *const *table = parser->vocabulary->tables; *table; table++) {
        for (const struct word *word = *table; word->name; word++) {
            uint32_t at = index_probe(word->name).at;

            count++;
            assert(count < WORD_SLOTS);
            while (parser->words[at % WORD_SLOTS])
                at++;
            parser->words[at % WORD_SLOTS] = word;
        }
    }
}

static const struct word *find_word(struct parser *parser, bool effect)
{
    const struct word *word;

    if (!parser->words)
        hash_words(parser);
    for (uint32_t at = index_probe(parser->token.word).at;
         (word = parser->words[at % WORD_SLOTS]) != NULL; at++)
        if ((word->type == WORD_EFFECT) == effect && parser_at(parser, word->name))
            return word;
    return NULL;
}

static void fail_unknown(struct parser *parser, bool effect)
{
    struct guess guess = {.typed = parser->token.word};

    for (const struct word *const *table = parser->vocabulary->tables; *table; table++)
        for (const struct word *word = *table; word->name; word++)
            if ((word->type == WORD_EFFECT) == effect)
                text_guess(&guess, word->name);
    char *hint = text_guessed(&guess);
    parser_fail(parser, "there is no %s '%s'%s", effect ? "effect" : "word", parser->token.word,
                hint);
    free(hint);
}

bool term_parse(struct parser *parser, bool effect, struct term *term)
{
    *term = (struct term){.role = find_role(parser)};
    if (term->role >= 0)
        parser_seek(parser, parser->token.end + 1); /* past its dot */
    term->word = find_word(parser, effect);
    if (!term->word) {
        if (parser->token.kind == TOKEN_WORD)
            fail_unknown(parser, effect);
        parser_wanted(parser, effect ? "an effect" : "a value");
        return false;
    }
    parser_next(parser);
    term->find = parser->vocabulary->finder(term->role, term->word->about);
    if (term->role >= 0) {
        const struct role *role = &parser->vocabulary->roles[term->role];

        if (!(role->about & term->word->about))
            parser_fail(parser, "'%s' does not go with '%s'. What it means: %s", term->word->name,
                        role->name, term->word->help);
    }
    if (term->word->takes) {
        if (!effect)
            parser_expect(parser, ".");
        term->def = parser_def(parser, term->word->takes);
    }
    if (parser->usages && !parser->failed)
        VEC_PUSH(*parser->usages,
                 (struct usage){
                     term->word, term->role < 0 ? NULL : parser->vocabulary->roles[term->role].name,
                     term->def, .needs = parser->vocabulary->needs(term->role, term->word)});
    return !parser->failed;
}

bool term_bind(const struct term *term, const struct scope *scope, struct call *call)
{
    *call = (struct call){
        .scope = scope,
        .subject = term->find(scope, term->role),
        .def = term->def,
    };
    return call->subject != NULL;
}
