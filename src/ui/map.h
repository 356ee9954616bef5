/* The lot, as glyphs. */
#ifndef PORCHLIGHT_UI_MAP_H
#define PORCHLIGHT_UI_MAP_H

#include "ui/app.h"

/* Centred in the box if it fits, and otherwise scrolled to keep the cursor in view. */
void map_draw(const struct app *app, struct box box);

/* The person to show at a tile, or null. The selected one is on top. */
struct body *map_body_at(const struct app *app, struct point at);

/* What is under the cursor, as a sentence. */
void map_describe(struct app *app, struct text *out);

enum colour map_person_colour(const struct world *world, person_id id);

#endif
