#include "tuning/schema.h"
#include "tuning/tuning.h"

/* clang-format off */
static const struct field cup_fields[] = {
    {KEY(cup_def, name, text), .required = true, .max = 24, .help = "As in 'the Thrift Cup'."},
    {KEY(cup_def, goal, text), .required = true, .max = 40, .help = "What it is for, as in 'the most money made'."},
    {KEY(cup_def, advice, text), .required = true, .help = "What counts, and how to go about it."},
    {KEY(cup_def, screen, text), .max = 20, .help = "Where to, by the name in [settings keys]."},
    {KEY(cup_def, measure, score), ONE_PERSON, .required = true,
     .help = "Of the household's first member, at home. Each night scores what has been added to it so far. Every player sees every gain, so it should hold no secret."},
    {KEY(cup_def, each, flag), .help = "It is measured for each member, and added up. One who joins counts from that night."},
    {KEY(cup_def, step, integer), .fallback = "1", .min = 1, .max = 100000, .help = "It is counted in whole steps of this."},
    {KEY(cup_def, unit, text), .max = 12, .help = "What one of it is, as in 'point'. With none, it is dollars."},
    {KEY(cup_def, days, integer), .fallback = "7", .min = 1, .max = 1000, .help = "How long it runs."},
    {KEY(cup_def, prize, integer), .max = 100000, .help = "The dollars that the winner gets. A tie shares them, unless all are level."},
    {KEY(cup_def, won, id), .of = "event", .required = true, .help = "The actor's household has won, and other's came next."},
    {KEY(cup_def, tied, id), .of = "event", .help = "In its place, for each winner after the first, who is other."},
    {KEY_AS("do", cup_def, effects, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run for the first member of a household that wins."},
    {0},
};

static const struct field weakness_fields[] = {
    {KEY(weakness_def, weight, score), NO_OBJECT, .required = true,
     .help = "How well it would serve the actor against other, who is another player's; 0 for not at all. It should ask only what the actor could know."},
    {KEY(weakness_def, text, phrase), NO_OBJECT, .required = true, .help = "What it is, and what could be done about it."},
    {KEY(weakness_def, moves, id), .shape = SHAPE_COMMAS, .of = "move", .required = true,
     .help = "It is listed only while the first of these can be made. If that needs a secret, it is listed with one that the actor has heard."},
    {KEY(weakness_def, quiet, flag), .help = "It is an open matter already, and is not made a second."},
    {0},
};

const struct kind rivalry_kinds[] = {
    {KIND(cup, cups), .help = "A prize for the players of a shared town. They come round in turn."},
    {KIND(weakness, weaknesses), .help = "Something that one player could use against another."},
    {0},
};
/* clang-format on */
