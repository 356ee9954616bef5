/* Reading an OpenStreetMap extract. */
#ifndef PORCHLIGHT_CLI_OSM_H
#define PORCHLIGHT_CLI_OSM_H

#include "town/chart.h"

enum { OSM_MEGABYTES_MAX = 200 };

/* `at` is a street's name, or "latitude,longitude", or null for the thick of the buildings. */
bool osm_read(const struct tuning *tuning, const char *path, const char *at, struct chart *chart,
              struct text *why);

#endif
