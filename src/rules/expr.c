#include "rules/expr.h"

#include "rules/term.h"
#include <string.h>

enum { DEPTH_MAX = 24 };

enum op {
    OP_CONSTANT,
    OP_WORD,
    OP_CHOOSE,
    OP_OR,
    OP_AND,
    OP_NOT,
    OP_LESS,
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_LEAST,
    OP_MORE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
};

enum level { LEVEL_OR, LEVEL_AND, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_ATOM };

struct expr {
    enum op op;
    enum word_type type;
    union {
        fixed constant;
        struct term term;
        struct {
            const struct expr *left, *right;
            const struct expr *test; /* OP_CHOOSE */
        };
    };
};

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

static const struct expr zero = {.op = OP_CONSTANT, .type = WORD_NUMBER};

static const struct expr *keep(struct parser *parser, struct expr expr)
{
    return arena_copy(parser->arena, &expr, sizeof expr);
}

static const struct expr *checked(struct parser *parser, const struct expr *expr,
                                  enum word_type type)
{
    static const char *const names[] = {[WORD_NUMBER] = "a number",
                                        [WORD_TRUTH] = "a condition",
                                        [WORD_ID] = "an id",
                                        [WORD_TEXT] = "text"};

    if (expr->type != type)
        parser_fail(parser, "expected %s, found %s", names[type], names[expr->type]);
    return parser->failed ? &zero : expr;
}

static const struct expr *parse_level(struct parser *parser, enum level level);

static const struct expr *parse_atom(struct parser *parser)
{
    struct expr expr = zero;

    if (parser_accept(parser, "(")) {
        const struct expr *inner = expr_parse(parser);

        parser_expect(parser, ")");
        return inner;
    }
    if (parser_accept(parser, "not")) {
        expr = (struct expr){.op = OP_NOT, .type = WORD_TRUTH};
        expr.left = checked(parser, parse_level(parser, LEVEL_COMPARE), WORD_TRUTH);
    } else if (parser_at(parser, "-") || parser_at(parser, "+")) {
        expr.op = parser_at(parser, "-") ? OP_SUBTRACT : OP_ADD;
        parser_next(parser);
        expr.left = &zero;
        expr.right = checked(parser, parse_level(parser, LEVEL_ATOM), WORD_NUMBER);
    } else if (parser->token.kind == TOKEN_NUMBER) {
        expr.constant = parser->token.number;
        parser_next(parser);
    } else if (term_parse(parser, false, &expr.term)) {
        expr.op = OP_WORD;
        expr.type = expr.term.word->type;
    }
    return parser->failed ? &zero : keep(parser, expr);
}

/* In `stage >= teen`, the left side says what kind of id the right side is. */
static const struct expr *parse_id(struct parser *parser, const char *kind)
{
    struct expr expr = {.op = OP_CONSTANT, .type = WORD_ID};

    if (*parser->token.end == '.' || !parser->find(parser->catalogue, kind, parser->token.word)) {
        struct parser attempt = *parser;
        const struct expr *word = parse_atom(&attempt);

        if (!attempt.failed && word->type == WORD_ID && strcmp(word->term.word->gives, kind) == 0) {
            *parser = attempt;
            return word;
        }
    }
    const struct symbol *symbol = parser_def(parser, kind);

    expr.constant = symbol ? symbol->index : 0;
    return keep(parser, expr);
}

static const struct expr *parse_infix(struct parser *parser, const struct infix *infix,
                                      const struct expr *left)
{
    enum word_type operands = infix->level <= LEVEL_AND ? WORD_TRUTH : WORD_NUMBER;
    struct expr expr = {.op = infix->op,
                        .type = infix->level <= LEVEL_COMPARE ? WORD_TRUTH : WORD_NUMBER};

    if (infix->level == LEVEL_COMPARE && left->type == WORD_ID) {
        expr.left = left;
        expr.right = parse_id(parser, left->term.word->gives);
    } else {
        expr.left = checked(parser, left, operands);
        expr.right = checked(parser, parse_level(parser, infix->level + 1), operands);
    }
    return keep(parser, expr);
}

/* Reads an expression whose operators all bind at least as tightly as the level. */
static const struct expr *parse_level(struct parser *parser, enum level level)
{
    if (++parser->depth > DEPTH_MAX) {
        parser_fail(parser, "this is nested more than %d deep", DEPTH_MAX);
        return &zero;
    }
    const struct expr *expr = parse_atom(parser);

    for (int i = 0; i < COUNT_OF(infixes) && parser->token.word[0]; i++) {
        if (infixes[i].mark[0] == parser->token.word[0] && infixes[i].level >= level &&
            parser_accept(parser, infixes[i].mark)) {
            expr = parse_infix(parser, &infixes[i], expr);
            i = -1; /* look for another */
        }
    }
    parser->depth--;
    return expr;
}

const struct expr *expr_parse(struct parser *parser)
{
    const struct expr *value = parse_level(parser, LEVEL_OR);
    struct expr choice = {.op = OP_CHOOSE, .type = WORD_NUMBER};

    if (value->type != WORD_NUMBER || !parser_accept(parser, "if"))
        return value;
    choice.left = value;
    choice.test = checked(parser, parse_level(parser, LEVEL_OR), WORD_TRUTH);
    choice.right = parser_accept(parser, "else") ? expr_parse_number(parser) : &zero;
    return keep(parser, choice);
}

const struct expr *expr_parse_number(struct parser *parser)
{
    return checked(parser, expr_parse(parser), WORD_NUMBER);
}

const struct expr *expr_parse_truth(struct parser *parser)
{
    return checked(parser, expr_parse(parser), WORD_TRUTH);
}

enum word_type expr_type(const struct expr *expr)
{
    return expr->type;
}

static fixed read_word(const struct term *term, const struct scope *scope)
{
    struct call call = {scope, term->vocabulary->subject(scope, term->role, term->word->about),
                        .def = term->def};

    if (!call.subject)
        return term->word->type == WORD_ID ? -1 : 0;
    return fixed_clamp(term->word->read(&call));
}

static fixed combine(enum op op, fixed a, fixed b)
{
    switch (op) {
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_MORE:
        return a > b;
    case OP_ADD:
        return fixed_clamp(a + b);
    case OP_SUBTRACT:
        return fixed_clamp(a - b);
    case OP_MULTIPLY:
        return fixed_mul(a, b);
    default:
        return fixed_div(a, b);
    }
}

/* Most operands are leaves, and are read without another call. */
static inline fixed operand(const struct expr *expr, const struct scope *scope)
{
    if (expr->op == OP_CONSTANT)
        return expr->constant;
    return expr->op == OP_WORD ? read_word(&expr->term, scope) : expr_number(expr, scope);
}

fixed expr_number(const struct expr *expr, const struct scope *scope)
{
    switch (expr->op) {
    case OP_CONSTANT:
        return expr->constant;
    case OP_WORD:
        return read_word(&expr->term, scope);
    case OP_CHOOSE:
        return operand(operand(expr->test, scope) ? expr->left : expr->right, scope);
    case OP_OR:
        return operand(expr->left, scope) || operand(expr->right, scope);
    case OP_AND:
        return operand(expr->left, scope) && operand(expr->right, scope);
    case OP_NOT:
        return !operand(expr->left, scope);
    default:
        return combine(expr->op, operand(expr->left, scope), operand(expr->right, scope));
    }
}

bool expr_holds(const struct expr *expr, const struct scope *scope)
{
    return !expr || expr_number(expr, scope) != 0;
}

void expr_write(const struct expr *expr, const struct scope *scope, struct text *out)
{
    struct call call;

    if (expr->type != WORD_TEXT)
        fixed_write(out, expr_number(expr, scope), 0);
    else if (term_bind(&expr->term, scope, &call))
        expr->term.word->write(&call, out);
}
