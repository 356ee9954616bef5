/* What the chronicle records and how the paper tells it. paper_defs.c says what each key means. */
#ifndef PORCHLIGHT_TUNING_PAPER_DEFS_H
#define PORCHLIGHT_TUNING_PAPER_DEFS_H

#include "tuning/values.h"

struct event_def {
    struct symbol sym;
    const char *heading;
    const struct phrase *brief, *memory;
    const struct expr *news;
};

struct story_def {
    struct symbol sym;
    const struct event_def *event;
    const struct expr *when;
    int weight;
    phrasing_list headline, opening, detail, closing;
};

struct paper_settings {
    const struct phrase *masthead;
    const struct expr *known;
    int stories, section_stories, register_names;
    const char *continuing_title, *known_title, *town_title;
    phrasing_list quiet;
};

#endif
