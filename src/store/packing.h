/* A piece of history as it is kept: its length, and then its bytes, deflated if that is worth it.
 */
#ifndef PORCHLIGHT_STORE_PACKING_H
#define PORCHLIGHT_STORE_PACKING_H

#include "base/text.h"

void packing_pack(const struct text *bytes, struct text *out);
/* False if it is not what packing_pack() makes. */
bool packing_unpack(const struct text *packed, struct text *out);

bool packing_is_empty(const struct text *packed);

#endif
