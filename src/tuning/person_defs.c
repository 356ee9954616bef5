#include "tuning/schema.h"
#include "tuning/tuning.h"

/* below -75: desire 512 to 1024, decay 1/12, buff starving */
static void parse_band(struct parser *parser, const struct field *field, void *out)
{
    struct band *band = out;

    (void)field;
    band->decay = FIXED_ONE;
    parser_expect(parser, "below");
    band->edge = parser_number(parser);
    if (band->edge <= FIXED(-NEED_LIMIT) || band->edge >= FIXED(NEED_LIMIT))
        parser_fail(parser, "a band must begin between -100 and 100");
    parser_expect(parser, ":");
    do {
        if (parser_accept(parser, "desire"))
            band->desire = field_parse_range(parser);
        else if (parser_accept(parser, "decay"))
            band->decay = parser_number(parser);
        else if (parser_accept(parser, "buff"))
            band->buff = parser_def(parser, "buff");
        else
            parser_wanted(parser, "desire, decay or buff");
    } while (parser_accept(parser, ","));
    if (band->decay < 0 || band->desire.from < 0 || band->desire.to < 0)
        parser_fail(parser, "desire and decay cannot be negative");
}

static const struct field_type field_band = {"band", sizeof(struct band), parse_band, false};
static const char *const polarities[] = {"neutral", "positive", "negative", NULL};

const char *const look_kind_names[] = {"hair", "skin", "build", "style", NULL};

/* clang-format off */
static const struct field look_fields[] = {
    {KEY(look_def, name, text), .required = true, .max = 30, .help = "As in 'grey curls'."},
    {KEY(look_def, kind, choice), .choices = look_kind_names, .help = "Everyone has one of each."},
    {KEY(look_def, inherited, flag), .help = "A parent's is passed on."},
    {0},
};

static const struct field need_fields[] = {
    {KEY(need_def, name, text), .required = true, .max = 8, .help = "The label of its bar."},
    {KEY(need_def, keywords, text), .help = "Words that find its actions in a menu."},
    {KEY(need_def, decay, number), .max = 100, .help = "Points lost a minute."},
    {KEY(need_def, weight, number), .fallback = "1", .max = 1000,
     .help = "Multiplies the score of whatever advertises it."},
    {KEY(need_def, desire, range), .max = 100000,
     .help = "Desire when full, and at the first band or at -100."},
    {KEY(need_def, band, band), .shape = SHAPE_LINES,
     .help = "As in 'below -75: desire 512 to 1024, decay 1/12, buff starving', highest first. "
             "Desire runs from the band's top to its bottom, and decay is a multiplier."},
    {KEY(need_def, start, range), .fallback = "100", .min = -99, .max = 100,
     .help = "Where it stands in a new household."},
    {KEY(need_def, distress, number), .fallback = "-75", .min = -100, .max = 99,
     .help = "At or below this, it may interrupt what a person is doing."},
    {KEY(need_def, hidden, flag), .help = "It has no bar, and never reaches distress or fails."},
    {KEY(need_def, private, flag), .help = "Only people with a trait that names it have it."},
    {KEY(need_def, favourite, amount), .shape = SHAPE_COMMAS, .of = "tag", .max = 1000,
     .help = "Actions with these tags advertise this many points, and give them over their length."},
    {KEY(need_def, townsfolk, point), .shape = SHAPE_COMMAS,
     .help = "Where it stands in a visitor, by the hour."},
    {KEY(need_def, warning, phrasing), ONE_PERSON, .shape = SHAPE_LINES, .help = "Said on reaching distress."},
    {KEY(need_def, deadly, flag), .help = "Its failure cannot be undone, so the warning stops the clock."},
    {KEY(need_def, failure, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "What happens at -100. With none, the need cannot fail."},
    {0},
};

static const struct field emotion_fields[] = {
    {KEY(emotion_def, name, text), .shape = SHAPE_COMMAS, .required = true, .max = 16,
     .help = "Its name at each level, from 0."},
    {KEY(emotion_def, polarity, choice), .choices = polarities, .help = "Whether it feels good."},
    {KEY(emotion_def, levels, integer), .shape = SHAPE_COMMAS, .min = 1, .max = 1000,
     .help = "The total weights that reach level 1, level 2 and so on."},
    {KEY(emotion_def, learn, amount), .shape = SHAPE_COMMAS, .of = "tag", .max = 100,
     .help = "In this mood, multiplies the gain of skills with these tags."},
    {KEY(emotion_def, colour, colour), .help = "The colour of its name."},
    {0},
};

static const struct field buff_fields[] = {
    {KEY(buff_def, name, text), .required = true, .max = 26, .help = "What it is called."},
    {KEY(buff_def, from, text), .max = 44, .help = "Where it came from, as in 'from a long bath'."},
    {KEY(buff_def, emotion, id), .of = "emotion", .help = "The emotion that it adds weight to."},
    {KEY(buff_def, weight, integer), .fallback = "1", .max = 1000, .help = "How much it adds."},
    {KEY(buff_def, lasts, span), .fallback = "100m", .min = 1, .max = 1000000,
     .help = "How long it lasts, unless a band or a step is holding it."},
    {KEY(buff_def, hidden, flag), .help = "The player is not shown it."},
    {KEY(buff_def, asleep, flag), .help = "Whoever has it is asleep."},
    {KEY(buff_def, away, flag),
     .help = "While a step holds it, they are off the lot and cannot mind a child."},
    INFLUENCE_KEYS(buff_def),
    {KEY(buff_def, suits, amount), .shape = SHAPE_COMMAS, .of = "tag", .max = 100,
     .help = "Makes it a situation: the situation factor of actions with these tags."},
    {KEY(buff_def, exclusive, flag),
     .help = "Actions with no tag that it suits get the exclusive factor."},
    {0},
};

static const struct field stage_fields[] = {
    {KEY(stage_def, name, text), .required = true, .max = 16, .help = "As in 'young adult'."},
    {KEY(stage_def, days, integer), .required = true, .min = 1, .max = 1000,
     .help = "Its length in a normal lifespan."},
    {KEY(stage_def, grown, flag), .help = "People of this stage may keep a house."},
    {KEY(stage_def, minds, flag), .help = "They can be left in charge of a small child."},
    {KEY(stage_def, carried, flag), .help = "They stay where they are put."},
    INFLUENCE_KEYS(stage_def),
    {KEY(stage_def, reached, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "Run on the birthday of one of the household, once they are up and at home."},
    {KEY(stage_def, traits, integer), .max = 10, .help = "How many personality traits they have."},
    {KEY(stage_def, bonding, number), .fallback = "1", .max = 100,
     .help = "Multiplies gains in relationships. A pair uses the mean."},
    {KEY(stage_def, employed, number), .max = 1, .help = "The share who have a job in a new town."},
    {0},
};

static const struct field lifespan_fields[] = {
    {KEY(lifespan_def, scale, number), .required = true, .max = 100,
     .help = "Multiplies the length of every stage."},
    {0},
};

static const struct field pronoun_fields[] = {
    {KEY(pronoun_def, they, text), .required = true, .help = "The subject form."},
    {KEY(pronoun_def, them, text), .required = true, .help = "The object form."},
    {KEY(pronoun_def, their, text), .required = true, .help = "The possessive."},
    {KEY(pronoun_def, plural, flag), .help = "It takes plural verbs."},
    {KEY(pronoun_def, weight, integer), .fallback = "1", .max = 1000, .help = "How common it is."},
    {KEY(pronoun_def, parent, text), .required = true, .help = "As in 'mother'."},
    {KEY(pronoun_def, child, text), .required = true, .help = "As in 'daughter'."},
    {KEY(pronoun_def, partner, text), .required = true, .help = "As in 'wife'."},
    {KEY(pronoun_def, sibling, text), .required = true, .help = "As in 'sister'."},
    {KEY(pronoun_def, grandparent, text), .help = "As in 'grandmother'. Without it, a relative."},
    {KEY(pronoun_def, grandchild, text), .help = "As in 'granddaughter'."},
    {KEY(pronoun_def, aunt, text), .help = "A parent's sibling."},
    {KEY(pronoun_def, niece, text), .help = "A sibling's child."},
    {KEY(pronoun_def, names, text), .shape = SHAPE_COMMAS, .required = true, .max = 16,
     .help = "First names."},
    {0},
};

static const struct field clock_settings_fields[] = {
    {KEY(clock_settings, start, clock), .required = true, .help = "When a game starts, on day 1."},
    {KEY(clock_settings, minute_ms, integer), .required = true, .min = 10, .max = 600000,
     .help = "Real milliseconds to a sim minute, at a speed of 1."},
    {KEY(clock_settings, tick_ms, integer), .required = true, .min = 100, .max = 60000,
     .help = "The most real milliseconds that one tick makes up for."},
    {KEY(clock_settings, autosave_ms, integer), .required = true, .min = 1, .max = 3600000,
     .help = "The most real milliseconds of play that go unsaved."},
    {KEY(clock_settings, speeds, integer), .shape = SHAPE_COMMAS, .required = true, .min = 1,
     .max = 1000, .help = "The multipliers behind the keys 1, 2 and 3."},
    {KEY(clock_settings, idle_speed, integer), .required = true, .min = 1, .max = 1000,
     .help = "The multiplier while the whole household sleeps or is out."},
    {KEY(clock_settings, weekdays, text), .shape = SHAPE_COMMAS, .required = true, .max = 12,
     .help = "The days of the week, from day 1."},
    {KEY(clock_settings, seasons, text), .shape = SHAPE_COMMAS, .required = true, .max = 12,
     .help = "The seasons, a week each."},
    {0},
};

static const struct field household_settings_fields[] = {
    {KEY(household_settings, neighbour_funds, integer), .required = true, .max = 100000000,
     .help = "The dollars of a household that is played for the first time."},
    
    {KEY(household_settings, size_limit, integer), .required = true, .min = 2, .max = 20,
     .help = "The most people in any household."},
    {KEY(household_settings, able, id), .of = "stage", .required = true,
     .help = "The first stage that converses, has wants, and does what names no youngest."},
    {KEY(household_settings, calm, id), .of = "emotion", .required = true,
     .help = "The mood of someone with no buffs."},
    {KEY(household_settings, lifespan, id), .of = "lifespan", .required = true,
     .help = "The lifespan of a game that names none."},
    {KEY(household_settings, waking, score), ONE_PERSON, .required = true,
     .help = "The hour at which a person gets up."},
    {KEY(household_settings, sleep, score), ONE_PERSON, .required = true,
     .help = "How many minutes before that their bedtime is."},
    {KEY(household_settings, bedtime, id), .of = "buff", .required = true,
     .help = "The buff that they have from bedtime to waking."},
    {KEY(household_settings, arrival, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "Run for each member of a new household."},
    {KEY(household_settings, joined, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "Run after that, and for anyone who joins it later."},
    {KEY(household_settings, new_baby, effect), .shape = SHAPE_LINES,
     .help = "Run when a baby (other) is born into the household, for each other member who is on that lot."},
    {KEY(household_settings, burial, effect), .shape = SHAPE_LINES,
     .help = "Run once when a member (other) has died, for the first who is left, if any."},
    {0},
};

const struct kind person_kinds[] = {
    {KIND(need, needs), .help = "Something that runs down, from 100 to -100, and drives choices."},
    {KIND(emotion, emotions), .help = "A mood that a person can be in."},
    {KIND(buff, buffs), .help = "A passing feeling or circumstance. Getting it again renews it."},
    {KIND(stage, stages), .help = "A stage of life. Stages follow in the order they are written."},
    {KIND(lifespan, lifespans), .help = "A choice for --lifespan."},
    {KIND(pronoun, pronouns), .help = "A set of pronouns, and the names that go with it."},
    {KIND(look, looks), .help = "A part of someone's appearance."},
    {SETTINGS(clock), .help = "The calendar, and the speeds of play."},
    {SETTINGS(household), .help = "How the player's household starts, and its nights."},
    {0},
};
/* clang-format on */
