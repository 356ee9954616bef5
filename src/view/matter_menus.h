/* Where a [matter] leads, and the menus that see to it. */
#ifndef PORCHLIGHT_VIEW_MATTER_MENUS_H
#define PORCHLIGHT_VIEW_MATTER_MENUS_H

#include "view/makers.h"

/* The resident known to the actor who scores most as other, or 0 if none is above 0. */
person_id matter_menus_concerned(struct scope scope, const struct expr *about);
struct view_link matter_menus_link(const struct matter_def *def, person_id other);

#endif
