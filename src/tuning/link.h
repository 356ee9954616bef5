/* The last stage of loading: what can only be worked out or checked once every key is read. */
#ifndef PORCHLIGHT_TUNING_LINK_H
#define PORCHLIGHT_TUNING_LINK_H

#include "tuning/tuning.h"

void tuning_link(struct tuning *tuning, struct diag *diag);

#endif
