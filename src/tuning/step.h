/* The `step` key of an action. */
#ifndef PORCHLIGHT_TUNING_STEP_H
#define PORCHLIGHT_TUNING_STEP_H

#include "tuning/schema.h"

extern const struct field_type field_step;

#endif
