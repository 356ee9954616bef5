/* Pages and menus, made for a test to read. */
#ifndef PORCHLIGHT_TESTS_PAGES_H
#define PORCHLIGHT_TESTS_PAGES_H

#include "support.h"
#include "view/view.h"

struct view made(struct world *world, view_maker *make, struct keymap *keys);
const char *page_text(struct world *world, view_maker *make);
/* Its page, and then its items. */
const char *words_of(struct world *world, view_maker *make);
struct world *quiet_town(void);

#endif
