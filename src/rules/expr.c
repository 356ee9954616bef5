#include "rules/expr.h"

#include <string.h>

#include "rules/node.h"

enum { DEPTH_MAX = 24 };

enum level { LEVEL_OR, LEVEL_AND, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_ATOM };

static const struct infix {
    const char *mark;
    enum op op;
    enum level level;
} infixes[] = {
    {"or", OP_OR, LEVEL_OR},
    {"and", OP_AND, LEVEL_AND},
    {"<", OP_LESS, LEVEL_COMPARE},
    {"<=", OP_AT_MOST, LEVEL_COMPARE},
    {"==", OP_EQUAL, LEVEL_COMPARE},
    {"!=", OP_UNEQUAL, LEVEL_COMPARE},
    {">=", OP_AT_LEAST, LEVEL_COMPARE},
    {">", OP_MORE, LEVEL_COMPARE},
    {"+", OP_ADD, LEVEL_SUM},
    {"-", OP_SUBTRACT, LEVEL_SUM},
    {"*", OP_MULTIPLY, LEVEL_PRODUCT},
    {"/", OP_DIVIDE, LEVEL_PRODUCT},
};

static const struct expr *zero(struct parser *parser)
{
    return node_constant(parser, WORD_NUMBER, 0);
}

static const struct expr *checked(struct parser *parser, const struct expr *expr,
                                  enum word_type type)
{
    static const char *const names[] = {[WORD_NUMBER] = "a number",
                                        [WORD_TRUTH] = "a condition",
                                        [WORD_ID] = "an id",
                                        [WORD_TEXT] = "text"};

    if (expr->type != type)
        parser_fail(parser, "expected %s, found %s%s", names[type], names[expr->type],
                    expr->type == WORD_TEXT ? ", which can be printed but not compared"
                    : type == WORD_TRUTH && expr->type == WORD_NUMBER ? ": compare it, as with > 0"
                                                                      : "");
    return parser->failed ? zero(parser) : expr;
}

static const struct expr *parse_level(struct parser *parser, enum level level);

static const struct expr *parse_atom(struct parser *parser)
{
    struct term term;

    if (parser_accept(parser, "(")) {
        const struct expr *inner = expr_parse(parser);

        parser_expect(parser, ")");
        return inner;
    }
    if (parser_accept(parser, "not"))
        return node_not(parser, checked(parser, parse_level(parser, LEVEL_COMPARE), WORD_TRUTH));
    if (parser_at(parser, "-") || parser_at(parser, "+")) {
        enum op sign = parser_at(parser, "-") ? OP_SUBTRACT : OP_ADD;

        parser_next(parser);
        const struct expr *size = checked(parser, parse_level(parser, LEVEL_ATOM), WORD_NUMBER);

        return node_binary(parser, sign, zero(parser), size);
    }
    if (parser->token.kind == TOKEN_NUMBER) {
        fixed number = parser->token.number;

        parser_next(parser);
        return node_constant(parser, WORD_NUMBER, number);
    }
    return term_parse(parser, false, &term) ? node_word(parser, &term) : zero(parser);
}

/* In `stage >= teen`, the left side says what kind of id the right side is. */
static const struct expr *parse_id(struct parser *parser, const char *kind)
{
    if (*parser->token.end == '.' || !parser->find(parser->catalogue, kind, parser->token.word)) {
        struct parser attempt = *parser;
        const struct expr *word = parse_atom(&attempt);

        if (!attempt.failed && word->type == WORD_ID &&
            strcmp(node_term(word)->word->gives, kind) == 0) {
            *parser = attempt;
            return word;
        }
    }
    const struct symbol *symbol = parser_def(parser, kind);

    return node_constant(parser, WORD_ID, symbol ? symbol->index : 0);
}

static const struct expr *parse_infix(struct parser *parser, const struct infix *infix,
                                      const struct expr *left)
{
    enum word_type operands = infix->level <= LEVEL_AND ? WORD_TRUTH : WORD_NUMBER;

    if (infix->level == LEVEL_COMPARE && left->type == WORD_ID)
        return node_binary(parser, infix->op, left, parse_id(parser, node_term(left)->word->gives));
    /* `and` and `or` group to the right, so that reading a chain starts at its first term. */
    enum level tighter = operands == WORD_TRUTH ? infix->level : infix->level + 1;

    left = checked(parser, left, operands);
    return node_binary(parser, infix->op, left,
                       checked(parser, parse_level(parser, tighter), operands));
}

static const struct infix *find_infix(const struct parser *parser)
{
    /* Most operands end a line or a slot. */
    if (parser->token.kind == TOKEN_END || parser_at(parser, "}"))
        return NULL;
    for (int i = 0; i < COUNT_OF(infixes); i++)
        if (parser_at(parser, infixes[i].mark))
            return &infixes[i];
    return NULL;
}

/* Reads an expression whose operators all bind at least as tightly as the level. */
static const struct expr *parse_level(struct parser *parser, enum level level)
{
    if (++parser->depth > DEPTH_MAX) {
        parser_fail(parser, "this is nested more than %d deep", DEPTH_MAX);
        return zero(parser);
    }
    const struct expr *expr = parse_atom(parser);

    for (const struct infix *infix;
         (infix = find_infix(parser)) != NULL && infix->level >= level;) {
        parser_next(parser);
        expr = parse_infix(parser, infix, expr);
    }
    parser->depth--;
    return expr;
}

const struct expr *expr_parse(struct parser *parser)
{
    const struct expr *value = parse_level(parser, LEVEL_OR);

    if (value->type != WORD_NUMBER || !parser_accept(parser, "if"))
        return value;
    const struct expr *test = checked(parser, parse_level(parser, LEVEL_OR), WORD_TRUTH);
    const struct expr *otherwise =
        parser_accept(parser, "else") ? expr_parse_number(parser) : zero(parser);

    return node_choice(parser, test, value, otherwise);
}

const struct expr *expr_parse_number(struct parser *parser)
{
    return checked(parser, expr_parse(parser), WORD_NUMBER);
}

const struct expr *expr_parse_truth(struct parser *parser)
{
    return checked(parser, expr_parse(parser), WORD_TRUTH);
}

struct later_expr {
    struct expr expr;
    struct deferred deferred;
};

/* Once it is compiled, its top node is put in its place. */
union later_or_node {
    struct later_expr later;
    char node[NODE_SIZE_MAX];
};

static fixed read_later(const struct expr *expr, const struct scope *scope)
{
    struct later_expr *later = (struct later_expr *)expr;
    struct parser *parser = parser_resume(&later->deferred);

    const struct expr *compiled = checked(parser, expr_parse(parser), expr->type);

    parser_finish(&later->deferred);
    memcpy(later, compiled, node_size(compiled));
    return expr_number(expr, scope);
}

const struct expr *expr_parse_whole(struct parser *parser, enum word_type type, const char *end)
{
    if (!parser->later)
        return checked(parser, expr_parse(parser), type);
    union later_or_node later = {{{read_later, type}, parser_defer(parser, end)}};

    return arena_copy(parser->arena, &later, sizeof later);
}

void expr_write(const struct expr *expr, const struct scope *scope, struct text *out)
{
    struct call call;

    if (expr->type != WORD_TEXT)
        fixed_write(out, expr_number(expr, scope), 0);
    else if (term_bind(node_term(expr), scope, &call))
        node_term(expr)->word->write(&call, out);
}
