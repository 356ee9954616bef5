/*
 * The game's numbers: integers that count millionths, so that every compiler and machine makes
 * the same decisions. Results stop at a billion either way, and dividing by zero gives zero.
 */
#ifndef PORCHLIGHT_BASE_FIXED_H
#define PORCHLIGHT_BASE_FIXED_H

#include "base/mem.h"
#include <stdint.h>

#include "base/text.h"

typedef int64_t fixed;

#define FIXED_ONE INT64_C(1000000)
#define FIXED(whole) ((fixed)(whole)*FIXED_ONE)
#define FIXED_MAX FIXED(1000000000)

static inline fixed fixed_clamp(int64_t value)
{
    return CLAMP(value, -FIXED_MAX, FIXED_MAX);
}

fixed fixed_mul(fixed a, fixed b);

/* Also gives the ratio of two plain integers. */
fixed fixed_div(fixed a, fixed b);

/* The nearest whole number. */
int fixed_round(fixed value);

/* Appends the value rounded to at most so many decimal places, with no trailing zeros. */
void fixed_write(struct text *out, fixed value, int places);

#endif
