#include "tuning/schema.h"
#include "tuning/tuning.h"

/* clang-format off */
static const struct field event_fields[] = {
    {KEY(event_def, heading, text), .max = 12,
     .help = "Its heading in the paper's register. With none, it is not listed there."},
    {KEY(event_def, brief, phrase), .help = "Its entry under that heading."},
    {KEY(event_def, memory, phrase), .help = "Its line in a pair's shared history."},
    {KEY(event_def, news, score), .fallback = "1",
     .help = "How much it matters. The highest leads, and 0 or less is never a story."},
    {0},
};

static const struct field story_fields[] = {
    {KEY(story_def, event, id), .of = "event", .required = true, .help = "What it tells."},
    {KEY(story_def, when, condition), .help = "Must hold of the event."},
    {KEY(story_def, weight, integer), .fallback = "1", .min = 1, .max = 1000,
     .help = "Its chance against the other shapes that fit."},
    {KEY(story_def, headline, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "Printed in capitals over the lead."},
    {KEY(story_def, opening, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "The first sentence, which must stand alone."},
    {KEY(story_def, detail, phrasing), .shape = SHAPE_LINES, .help = "The second."},
    {KEY(story_def, closing, phrasing), .shape = SHAPE_LINES, .help = "A third, for the lead."},
    {0},
};

static const struct field paper_settings_fields[] = {
    {KEY(paper_settings, masthead, phrase), .required = true, .help = "The paper's name."},
    {KEY(paper_settings, known, condition), .required = true,
     .help = "Whether an event is about people that the household knows."},
    {KEY(paper_settings, stories, integer), .required = true, .min = 1, .max = 20,
     .help = "The most stories in an edition."},
    {KEY(paper_settings, section_stories, integer), .required = true, .min = 1, .max = 20,
     .help = "The most in one section."},
    {KEY(paper_settings, register_names, integer), .required = true, .min = 1, .max = 20,
     .help = "The most entries under one heading of the register."},
    {KEY(paper_settings, continuing_title, text), .required = true,
     .help = "The title over stories that follow from one already printed."},
    {KEY(paper_settings, known_title, text), .required = true, .help = "Over known people."},
    {KEY(paper_settings, town_title, text), .required = true, .help = "Over the rest."},
    {KEY(paper_settings, quiet, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "The lead on a night with no stories."},
    {0},
};

const struct kind paper_kinds[] = {
    {KIND(event, events), .help = "A kind of entry in the chronicle."},
    {KIND(story, stories),
     .help = "A shape in which the paper can tell an event. The event's first three people are "
             "actor, other and third."},
    {SETTINGS(paper), .help = "The paper's layout."},
    {0},
};
/* clang-format on */
