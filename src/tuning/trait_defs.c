#include "tuning/schema.h"
#include "tuning/tuning.h"

static void parse_buff_rule(struct parser *parser, const struct field *field, void *out)
{
    struct buff_rule *rule = out;

    rule->def = parser_def(parser, field->of);
    rule->buff = parser_def(parser, "buff");
}

static const struct field_type field_buff_rule = {"id and buff", sizeof(struct buff_rule),
                                                  parse_buff_rule, false};
static const char *const trait_sorts[] = {"personality", "like", "dislike", "fear", "bonus", NULL};

/* clang-format off */
static const struct field trait_fields[] = {
    {KEY(trait_def, name, text), .required = true, .max = 20, .help = "What it is called."},
    {KEY(trait_def, about, text), .max = 62, .help = "What it does, for the character sheet."},
    {KEY(trait_def, kind, choice), .choices = trait_sorts, .help = "Which slots it fills. Fears and bonuses come only by effects."},
    {KEY(trait_def, youngest, id), .of = "stage", .help = "It is not drawn before this stage."},
    {KEY(trait_def, weight, integer), .fallback = "10", .max = 1000, .help = "How common it is."},
    {KEY(trait_def, conflicts, id), .shape = SHAPE_COMMAS, .of = "trait",
     .help = "Nobody has both, and two people with one each are less compatible."},
    {KEY(trait_def, gets_on, id), .shape = SHAPE_COMMAS, .of = "trait",
     .help = "People with these are more compatible, as are those who share the trait."},
    {KEY(trait_def, grates, id), .shape = SHAPE_COMMAS, .of = "trait",
     .help = "People with these are less compatible."},
    INFLUENCE_KEYS(trait_def),
    {KEY(trait_def, need, id), .of = "need", .help = "A private need that comes with it."},
    {KEY(trait_def, swap, buff_rule), .shape = SHAPE_COMMAS, .of = "buff",
     .help = "Whenever they would get the first buff, they get the second instead."},
    {KEY(trait_def, after, buff_rule), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "Finishing an action with the tag may give the buff."},
    {KEY(trait_def, speaks, amount), .shape = SHAPE_COMMAS, .of = "tag", .min = -100, .max = 100,
     .help = "Adds to the score of their own socials with these tags."},
    {KEY(trait_def, hears, amount), .shape = SHAPE_COMMAS, .of = "tag", .min = -100, .max = 100,
     .help = "The same, for socials aimed at them."},
    {KEY(trait_def, hourly, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "Run each hour that they are on the lot and awake."},
    {KEY(trait_def, knack, amount), .shape = SHAPE_COMMAS, .of = "move", .min = -1, .max = 1, .help = "Adds to the odds of these moves."},
    {0},
};

static const struct field skill_fields[] = {
    {KEY(skill_def, name, text), .required = true, .max = 12, .help = "What it is called."},
    {KEY(skill_def, hint, text), .max = 62, .help = "A sentence on how to learn it."},
    {KEY(skill_def, contest, text), .max = 30, .help = "A public trial of it, as in 'a bake-off'."},
    {KEY(skill_def, tags, id), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "What sort of skill it is, for learn and skill_bonus."},
    {KEY(skill_def, minor, flag), .help = "It has fewer levels."},
    {KEY(skill_def, line, phrasing), ONE_PERSON, .shape = SHAPE_LINES, .help = "Said on reaching a level."},
    {0},
};

static const struct field character_settings_fields[] = {
    {KEY(character_settings, likes, integer), .max = 10, .help = "How many likes a person has."},
    {KEY(character_settings, dislikes, integer), .max = 10, .help = "And dislikes."},
    {KEY(character_settings, inherit, number), .max = 1,
     .help = "The chance that a slot is filled from the parents' traits."},
    {KEY(character_settings, after_chance, number), .required = true, .max = 1,
     .help = "The chance that a trait's after key gives its buff."},
    {KEY(character_settings, level_costs, integer), .shape = SHAPE_COMMAS, .required = true,
     .min = 1, .max = 1000000, .help = "The points that each level of a skill costs."},
    {KEY(character_settings, minor_levels, integer), .required = true, .min = 1, .max = 100,
     .help = "How many levels a minor skill has."},
    {KEY(character_settings, study, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "Points a minute from study, by level."},
    {KEY(character_settings, practice, number), .required = true, .max = 10,
     .help = "The share of that which practice gives."},
    {KEY(character_settings, foresight, integer), .max = 100,
     .help = "Menus show what a skill will unlock within this many levels."},
    {KEY(character_settings, townsfolk_skills, integer), .max = 20,
     .help = "How many skills a grown townsperson has."},
    {KEY(character_settings, townsfolk_level, integer), .min = 1, .max = 100, .fallback = "1",
     .help = "The highest level that they have in them."},
    {KEY(character_settings, hour_shift, range), .max = 720,
     .help = "A townsperson's day runs early or late by up to a number of minutes in this range."},
    {0},
};

const struct kind trait_kinds[] = {
    {KIND(trait, traits), .help = "A part of someone's personality, or a like or dislike."},
    {KIND(skill, skills), .help = "Something that people get better at. Skills never decay."},
    {SETTINGS(character), .help = "How people come by traits and skills."},
    {0},
};
/* clang-format on */
