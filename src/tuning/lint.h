/* Warnings about data that loads, but probably does not do what its author meant. */
#ifndef PORCHLIGHT_TUNING_LINT_H
#define PORCHLIGHT_TUNING_LINT_H

#include "tuning/tuning.h"

/* False if one of them is a fault: prose with a word that can never be filled. */
bool lint_tuning(const struct tuning *tuning, struct diag *warnings);

#endif
