/* The last stage of loading: fills in the members that are worked out from other definitions. */
#ifndef PORCHLIGHT_TUNING_LINK_H
#define PORCHLIGHT_TUNING_LINK_H

#include "tuning/tuning.h"

/* The tuning must have passed check_tuning(). */
void tuning_link(struct tuning *tuning);

#endif
