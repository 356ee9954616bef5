/* Faults that can only be seen once every key is read. What is merely odd is left to lint.h. */
#ifndef PORCHLIGHT_TUNING_CHECK_H
#define PORCHLIGHT_TUNING_CHECK_H

#include "tuning/tuning.h"

void check_tuning(const struct tuning *tuning, struct diag *diag);

#endif
