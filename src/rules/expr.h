/*
 * Expressions: compiled and type-checked once, then read any number of times. Reading one changes
 * nothing and rolls no dice. From loosest to tightest:
 *
 *     a if c else b      or      and      not      < <= == != >= >      + -      * /      -a
 */
#ifndef PORCHLIGHT_RULES_EXPR_H
#define PORCHLIGHT_RULES_EXPR_H

#include "rules/parser.h"

struct expr;

/* These never return null; after an error the result is a harmless constant. */
const struct expr *expr_parse(struct parser *parser);
const struct expr *expr_parse_number(struct parser *parser);
const struct expr *expr_parse_truth(struct parser *parser);

enum word_type expr_type(const struct expr *expr);

fixed expr_number(const struct expr *expr, const struct scope *scope);

/* A null condition holds. */
bool expr_holds(const struct expr *expr, const struct scope *scope);

/* Appends a text word's text, or a number rounded to a whole. */
void expr_write(const struct expr *expr, const struct scope *scope, struct text *out);

#endif
