#include "rules/node.h"

/* How many leaves a parser remembers. The shipped data repeats each about ten times. */
enum { LEAVES = 4093 };

struct constant {
    struct expr head;
    fixed value;
};

struct word_use {
    struct expr head;
    struct term term;
};

struct binary {
    struct expr head;
    const struct expr *left, *right;
};

/* A comparison with a constant, and `not`: whether a value is from `low` to `low + span`. */
struct within {
    struct expr head;
    const struct expr *value;
    uint64_t low, span;
};

/* The same when the value is one word, as it nearly always is. */
struct word_within {
    struct expr head;
    struct term term;
    uint64_t low, span;
};

struct choice {
    struct expr head;
    const struct expr *test, *yes, *no;
};

static fixed read_constant(const struct expr *expr, const struct scope *scope)
{
    (void)scope;
    return ((const struct constant *)expr)->value;
}

static inline fixed read_term(const struct term *term, const struct scope *scope)
{
    struct call call;

    call.scope = scope;
    call.def = term->def;
    call.subject = term->find(scope, term->role);
    if (!call.subject)
        return term->word->type == WORD_ID ? -1 : 0;
    return term->word->read(&call);
}

/* For a word that is not a number, and so cannot be out of range. */
static fixed read_word(const struct expr *expr, const struct scope *scope)
{
    return read_term(&((const struct word_use *)expr)->term, scope);
}

static fixed read_number_word(const struct expr *expr, const struct scope *scope)
{
    return fixed_clamp(read_term(&((const struct word_use *)expr)->term, scope));
}

static fixed read_word_within(const struct expr *expr, const struct scope *scope)
{
    const struct word_within *node = (const struct word_within *)expr;

    return (uint64_t)read_term(&node->term, scope) - node->low <= node->span;
}

static fixed read_within(const struct expr *expr, const struct scope *scope)
{
    const struct within *node = (const struct within *)expr;

    return (uint64_t)expr_number(node->value, scope) - node->low <= node->span;
}

/* Most branches and half of all operands are constants, which are not worth a call. */
static inline fixed value_of(const struct expr *expr, const struct scope *scope)
{
    return expr->read == read_constant ? ((const struct constant *)expr)->value
                                       : expr_number(expr, scope);
}

/* And most tests are one word. */
static inline fixed truth_of(const struct expr *expr, const struct scope *scope)
{
    return expr->read == read_word          ? read_word(expr, scope)
           : expr->read == read_word_within ? read_word_within(expr, scope)
                                            : expr_number(expr, scope);
}

static fixed read_choice(const struct expr *expr, const struct scope *scope)
{
    const struct choice *node = (const struct choice *)expr;

    return value_of(truth_of(node->test, scope) ? node->yes : node->no, scope);
}

/* A chain of `or`, or of `and`, groups to the right, and is walked in one call. */
static fixed read_either(const struct expr *expr, const struct scope *scope)
{
    const struct binary *node = (const struct binary *)expr;

    for (; !truth_of(node->left, scope); node = (const struct binary *)node->right)
        if (node->right->read != read_either)
            return truth_of(node->right, scope);
    return true;
}

static fixed read_both(const struct expr *expr, const struct scope *scope)
{
    const struct binary *node = (const struct binary *)expr;

    for (; truth_of(node->left, scope); node = (const struct binary *)node->right)
        if (node->right->read != read_both)
            return truth_of(node->right, scope);
    return false;
}

#define LEFT value_of(((const struct binary *)expr)->left, scope)
#define RIGHT value_of(((const struct binary *)expr)->right, scope)
#define BINARY(name, value)                                                                        \
    static fixed read_##name(const struct expr *expr, const struct scope *scope)                   \
    {                                                                                              \
        return value;                                                                              \
    }

BINARY(less, LEFT < RIGHT)
BINARY(at_most, LEFT <= RIGHT)
BINARY(equal, LEFT == RIGHT)
BINARY(unequal, LEFT != RIGHT)
BINARY(at_least, LEFT >= RIGHT)
BINARY(more, LEFT > RIGHT)
BINARY(sum, fixed_clamp(LEFT + RIGHT))
BINARY(difference, fixed_clamp(LEFT - RIGHT))
BINARY(product, fixed_mul(LEFT, RIGHT))
BINARY(quotient, fixed_div(LEFT, RIGHT))

/* Where the parser would remember a leaf with this hash. */
static const struct expr **leaf_slot(struct parser *parser, uint64_t hash)
{
    if (!parser->leaves)
        parser->leaves = arena_alloc(parser->arena, LEAVES * sizeof(const struct expr *));
    return &parser->leaves[hash % LEAVES];
}

const struct expr *node_constant(struct parser *parser, enum word_type type, fixed value)
{
    struct constant node = {{read_constant, type}, value};
    const struct expr **slot = leaf_slot(parser, (uint64_t)value);

    if (!*slot || (*slot)->read != read_constant || (*slot)->type != type ||
        expr_number(*slot, NULL) != value)
        *slot = arena_copy(parser->arena, &node, sizeof node);
    return *slot;
}

const struct expr *node_word(struct parser *parser, const struct term *term)
{
    enum word_type type = term->word->type;
    struct word_use node = {{type == WORD_NUMBER ? read_number_word : read_word, type}, *term};
    const struct expr **slot = leaf_slot(parser, (uintptr_t)term->word * 31 + (uintptr_t)term->def +
                                                     (uintptr_t)(term->role + 1));
    const struct term *old = *slot ? node_term(*slot) : NULL;

    if (!old || old->word != term->word || old->def != term->def || old->role != term->role)
        *slot = arena_copy(parser->arena, &node, sizeof node);
    return *slot;
}

/* The range wraps round if it runs from high to low. */
static const struct expr *within(struct parser *parser, const struct expr *value, fixed low,
                                 fixed high)
{
    struct within node = {
        {read_within, WORD_TRUTH}, value, (uint64_t)low, (uint64_t)high - (uint64_t)low};

    if (!node_term(value))
        return arena_copy(parser->arena, &node, sizeof node);
    struct word_within fused = {
        {read_word_within, WORD_TRUTH}, *node_term(value), node.low, node.span};

    return arena_copy(parser->arena, &fused, sizeof fused);
}

const struct expr *node_not(struct parser *parser, const struct expr *condition)
{
    return within(parser, condition, 0, 0);
}

static const struct expr *compare_with(struct parser *parser, enum op op, const struct expr *value,
                                       fixed mark)
{
    if (op == OP_LESS || op == OP_AT_MOST)
        return within(parser, value, INT64_MIN, mark - (op == OP_LESS));
    if (op == OP_MORE || op == OP_AT_LEAST)
        return within(parser, value, mark + (op == OP_MORE), INT64_MAX);
    return op == OP_EQUAL ? within(parser, value, mark, mark)
                          : within(parser, value, mark + 1, mark - 1);
}

const struct expr *node_binary(struct parser *parser, enum op op, const struct expr *left,
                               const struct expr *right)
{
    static const struct expr heads[] = {
        [OP_OR] = {read_either, WORD_TRUTH},         [OP_AND] = {read_both, WORD_TRUTH},
        [OP_LESS] = {read_less, WORD_TRUTH},         [OP_AT_MOST] = {read_at_most, WORD_TRUTH},
        [OP_EQUAL] = {read_equal, WORD_TRUTH},       [OP_UNEQUAL] = {read_unequal, WORD_TRUTH},
        [OP_AT_LEAST] = {read_at_least, WORD_TRUTH}, [OP_MORE] = {read_more, WORD_TRUTH},
        [OP_ADD] = {read_sum, WORD_NUMBER},          [OP_SUBTRACT] = {read_difference, WORD_NUMBER},
        [OP_MULTIPLY] = {read_product, WORD_NUMBER}, [OP_DIVIDE] = {read_quotient, WORD_NUMBER},
    };
    struct binary node = {heads[op], left, right};

    if (left->read == read_constant && right->read == read_constant)
        return node_constant(parser, node.head.type, expr_number(&node.head, NULL));
    if (right->read == read_constant && op >= OP_LESS && op <= OP_MORE)
        return compare_with(parser, op, left, expr_number(right, NULL));
    return arena_copy(parser->arena, &node, sizeof node);
}

const struct expr *node_choice(struct parser *parser, const struct expr *test,
                               const struct expr *yes, const struct expr *no)
{
    struct choice node = {{read_choice, WORD_NUMBER}, test, yes, no};

    return arena_copy(parser->arena, &node, sizeof node);
}

fixed node_most(const struct expr *expr)
{
    const struct choice *choice = (const struct choice *)expr;

    if (expr->read != read_choice)
        return expr->read == read_constant ? expr_number(expr, NULL) : FIXED_MAX;
    fixed yes = node_most(choice->yes), no = node_most(choice->no);

    return MAX(yes, no);
}

const struct term *node_term(const struct expr *expr)
{
    return expr->read == read_word || expr->read == read_number_word
               ? &((const struct word_use *)expr)->term
               : NULL;
}

size_t node_size(const struct expr *expr)
{
    _Static_assert(sizeof(struct word_within) <= NODE_SIZE_MAX, "the largest node must fit");

    return expr->read == read_word_within ? sizeof(struct word_within)
           : node_term(expr)              ? sizeof(struct word_use)
           : expr->read == read_constant  ? sizeof(struct constant)
           : expr->read == read_within    ? sizeof(struct within)
           : expr->read == read_choice    ? sizeof(struct choice)
                                          : sizeof(struct binary);
}
