#include "rules/term.h"

static int find_role(const struct parser *parser)
{
    const struct role *roles = parser->vocabulary->roles;

    for (int i = 0; roles[i].name && *parser->token.end == '.'; i++)
        if (parser_at(parser, roles[i].name))
            return i;
    return -1;
}

static const struct word *find_word(const struct parser *parser, bool effect)
{
    for (const struct word *const *table = parser->vocabulary->tables; *table; table++)
        for (const struct word *word = *table; word->name; word++)
            if ((word->type == WORD_EFFECT) == effect && word->name[0] == parser->token.word[0] &&
                parser_at(parser, word->name))
                return word;
    return NULL;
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
            parser_fail(parser, "there is no %s '%s'", effect ? "effect" : "word",
                        parser->token.word);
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
