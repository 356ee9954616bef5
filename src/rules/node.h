/* The nodes that expressions are compiled to: how each sort is made, and how it is read. */
#ifndef PORCHLIGHT_RULES_NODE_H
#define PORCHLIGHT_RULES_NODE_H

#include "rules/expr.h"
#include "rules/term.h"

enum op {
    OP_OR,
    OP_AND,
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

/* Each is made in the parser's arena. Its operands must have been type-checked. */
const struct expr *node_constant(struct parser *parser, enum word_type type, fixed value);
const struct expr *node_word(struct parser *parser, const struct term *term);
const struct expr *node_not(struct parser *parser, const struct expr *condition);
const struct expr *node_binary(struct parser *parser, enum op op, const struct expr *left,
                               const struct expr *right);
const struct expr *node_choice(struct parser *parser, const struct expr *test,
                               const struct expr *yes, const struct expr *no);

/* A figure that it cannot pass, which is FIXED_MAX unless it only chooses among constants. */
fixed node_most(const struct expr *expr);
/* Null unless the node is one word. */
const struct term *node_term(const struct expr *expr);

enum { NODE_SIZE_MAX = 64 };

/* So many bytes make a copy of it, which reads as it does. */
size_t node_size(const struct expr *expr);

#endif
