/* Family ties, and the one limit on romance that no data can lift. */
#ifndef PORCHLIGHT_PERSON_KIN_H
#define PORCHLIGHT_PERSON_KIN_H

#include "world/world.h"

bool kin_siblings(const struct person *a, const struct person *b);

/*
 * One descends from the other, or they share a parent or a grandparent, or one has ever been the
 * other's step-parent or guardian. Partners are not kin.
 */
bool kin_close(const struct world *world, const struct person *a, const struct person *b);

/* What `other` is to `person`, as in "mother", or null if they are not family. */
const char *kin_name(const struct world *world, const struct person *person,
                     const struct person *other);

/* "Bob (husband) and Cy (no relation)": the others of their household. */
void kin_write_housemates(const struct world *world, const struct person *person, struct text *out);

/* Only between two living, grown people who are not close kin. */
bool kin_allows_romance(const struct world *world, const struct person *a, const struct person *b,
                        struct text *why);

/* Whether the other died while they were partners. */
bool kin_widowed_by(const struct world *world, const struct person *person,
                    const struct person *other);
/* What they are, or were, to their partner: "wife", "sweetheart". */
const char *kin_partner_name(const struct world *world, const struct person *other);

#endif
