#include "tuning/schema.h"
#include "tuning/tuning.h"

/* up to 11%: 85%, 1 to 2 */
static void parse_odds(struct parser *parser, const struct field *field, void *out)
{
    struct odds *odds = out;

    (void)field;
    if (parser_accept(parser, "above")) {
        odds->ceiling = FIXED_MAX;
    } else if (parser_accept(parser, "below")) {
        odds->ceiling = parser_number(parser) - 1;
    } else {
        parser_expect(parser, "up");
        parser_expect(parser, "to");
        odds->ceiling = parser_number(parser);
    }
    parser_expect(parser, ":");
    odds->chance = parser_number(parser);
    if (parser_accept(parser, ","))
        odds->stories = field_parse_range(parser);
    if (odds->chance < 0 || odds->chance > FIXED_ONE)
        parser_fail(parser, "the chance must be from 0%% to 100%%");
    if (MIN(odds->stories.from, odds->stories.to) < 0 ||
        MAX(odds->stories.from, odds->stories.to) > FIXED(20))
        parser_fail(parser, "a roll starts from 0 to 20 stories");
}

static const struct field_type field_odds = {"odds", sizeof(struct odds), parse_odds, false};

/* clang-format off */
static const struct field family_fields[] = {
    {KEY(family_def, weight, integer), .max = 1000, .help = "How common it is in a new town."},
    {KEY(family_def, newcomers, integer), .max = 1000, .help = "And among those who move in."},
    {KEY(family_def, stage, id), .of = "stage", .required = true, .help = "Its adults' stage."},
    {KEY(family_def, adults, range), .fallback = "1", .min = 1, .max = 8, .help = "How many."},
    {KEY(family_def, couple, flag), .help = "The first two are married."},
    {KEY(family_def, unwed, flag), .help = "Or rather, they are only a couple as yet."},
    {KEY(family_def, children, range), .max = 8, .help = "How many."},
    {KEY(family_def, traits, id), .shape = SHAPE_COMMAS, .of = "trait", .help = "Given to its adults."},
    {0},
};

static const struct field post_fields[] = {
    {KEY(post_def, title, text), .required = true, .max = 28, .help = "As in 'head cook'."},
    {KEY(post_def, at, id), .of = "place", .help = "Where it is. With none, it is only in the trades that list it."},
    {KEY(post_def, rank, integer), .fallback = "1", .min = 1, .max = 10, .help = "How senior."},
    {KEY(post_def, hours, range), .fallback = "9 to 17", .max = 24, .help = "They may wrap round."},
    {KEY(post_def, days, range), .fallback = "2 to 6", .min = 1, .max = 31, .help = "So may they."},
    {KEY(post_def, weight, integer), .fallback = "1", .min = 1, .max = 1000,
     .help = "How common it is."},
    {0},
};

static const struct field fate_fields[] = {
    {KEY(fate_def, how, phrase), .required = true, .help = "Follows 'died', as in 'of old age'."},
    {KEY(fate_def, accident, score), ONE_PERSON, .fallback = "0",
     .help = "Its weight when the actor has an accident."},
    {0},
};

static const struct field pass_fields[] = {
    {KEY(pass_def, among, condition), ONE_PERSON, .help = "The residents that share is measured over."},
    {KEY(pass_def, share, condition), ONE_PERSON, .help = "Those of them who count towards the share."},
    {KEY(pass_def, limit, score), NO_SUBJECT, .help = "With each: the most that it takes in a night, though never fewer than one."},
    {KEY(pass_def, measure, score), NO_SUBJECT, .help = "The share itself, if it is not one of residents."},
    {KEY(pass_def, odds, odds), .shape = SHAPE_LINES,
     .help = "As in 'up to 11%: 85%, 1 to 2': a ceiling, a chance and a number of stories. The "
             "first that the share fits is used. A ceiling may also be 'below 90%' or 'above'."},
    {KEY(pass_def, per, integer), .max = 100000,
     .help = "Roll once for each this many residents; 0 rolls once."},
    {KEY(pass_def, cast, score), ONE_PERSON,
     .help = "A resident's weight for being a story's actor. With none, it has no actor."},
    {KEY(pass_def, each, score), ONE_PERSON, .help = "Instead of odds: every resident's own chance."},
    {KEY_AS("do", pass_def, effects, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "The story, when it is not an arc."},
    {KEY(pass_def, arcs, number), .fallback = "100%", .max = 1,
     .help = "The share of its stories that are arcs, as far as any can be cast."},
    {KEY(pass_def, housekeeping, flag),
     .help = "It runs in turn with the others so marked, all day, and not at night. With each, "
             "every resident still has one chance a day."},
    {KEY(pass_def, called, flag), .help = "It runs only by the befall effect."},
    {KEY(pass_def, past, flag), .help = "It also runs before the game begins."},
    {KEY(pass_def, prompted, score), NO_OBJECT, .help = "Multiplies the fitness of the lead, and then of the other, in each of its arcs."},
    {KEY(pass_def, stands, integer), .max = 1000, .help = "The days after one of its arcs has ended before the same two begin another."},
    {0},
};

static const struct field names_settings_fields[] = {
    {KEY(names_settings, towns, text), .shape = SHAPE_COMMAS, .required = true, .max = 20,
     .help = "Names for the town."},
    {KEY(names_settings, streets, text), .shape = SHAPE_COMMAS, .required = true, .max = 20,
     .help = "Names for its streets."},
    {KEY(names_settings, families, text), .shape = SHAPE_COMMAS, .required = true, .max = 16,
     .help = "Family names."},
    {0},
};

#define EVENT_KEY(member, what) \
    {KEY(town_settings, member, id), .of = "event", .required = true, .help = (what)}

static const struct field town_settings_fields[] = {
    {KEY(town_settings, population, integer), .required = true, .min = 20, .max = 100000,
     .help = "The residents of a game that gives no number."},
    {KEY(town_settings, capacity, integer), .required = true, .min = 1, .max = 1000000,
     .help = "The cap that crowding is measured against."},
    {KEY(town_settings, capacity_for, integer), .required = true, .min = 1, .max = 1000000,
     .help = "For a town founded with more residents than this, the cap grows in proportion."},
    {KEY(town_settings, street_homes, integer), .required = true, .min = 1, .max = 1000,
     .help = "Homes to a street, until the names run out."},
        {KEY(town_settings, most_children, number), .fallback = "1", .max = 1,
     .help = "A new town stops drawing families with children once they are this share of it."},
{KEY(town_settings, spare_homes, number), .required = true, .max = 10,
     .help = "Empty homes in a new town, as a share of the occupied ones."},
    {KEY(town_settings, spare_posts, number), .required = true, .max = 10,
     .help = "The same for posts. A town never has more or fewer than it began with."},
    {KEY(town_settings, rank, score), ONE_PERSON, .required = true,
     .help = "The highest rank of post that someone is hired into."},
    {KEY(town_settings, same_pronoun, number), .max = 1,
     .help = "The share of couples with the same pronouns."},
    {KEY(town_settings, shared_name, number), .max = 1,
     .help = "The share of couples with one family name."},
    {KEY(town_settings, night, clock), .required = true,
     .help = "When the passes run and the paper is printed."},
    {KEY(town_settings, babies, integer), .shape = SHAPE_COMMAS, .required = true, .min = 1,
     .max = 1000, .help = "The weights of one baby, twins and so on."},
    {KEY(town_settings, pregnancy, span), .required = true, .min = 60, .max = 1000000,
     .help = "From conceiving to the birth."},
    EVENT_KEY(coupled, "The event of two people becoming partners."),
    EVENT_KEY(engaged, "Of their engagement."),
    EVENT_KEY(wedding, "Of their wedding."),
    EVENT_KEY(split, "Of their parting before that: who left, then who was left."),
    EVENT_KEY(divorce, "Or after it."),
    EVENT_KEY(moved_together, "Of sharing a house: who moved, then whose house it is."),
    EVENT_KEY(expecting, "Of a pregnancy: who is carrying, then the other parent."),
    EVENT_KEY(birth, "Of a birth: the baby, then the parents."),
    EVENT_KEY(adoption, "Of an adoption from outside: the child, then the parents."),
    EVENT_KEY(taken_in, "Of an orphan's new home: the child, then who took them in. Third is whom a neglected one was taken from."),
    EVENT_KEY(death, "Of a death: the person, then their partner."),
    EVENT_KEY(hired, "Of a new job: the person."),
    EVENT_KEY(move_in, "Of a household's arrival: its members."),
    EVENT_KEY(move_out, "Of a household's departure: its members."),
    EVENT_KEY(moved_house, "Of the player's household moving house: its members."),
    EVENT_KEY(left_home, "Of setting up house alone: the person, then a parent."),
    {KEY(town_settings, vacancies_known, integer), .required = true, .min = 1, .max = 1000,
     .help = "How many of the latest vacancies are talked of, and so get filled first."},
    {KEY(town_settings, plot, integer), .fallback = "20", .min = 1, .max = 100,
     .help = "Metres along the street from one home to the next, in a made-up town."},
    {KEY(town_settings, setback, integer), .fallback = "20", .min = 1, .max = 100,
     .help = "Metres from the street to its homes."},
    {KEY(town_settings, street_gap, integer), .fallback = "80", .min = 1, .max = 1000,
     .help = "Metres from one street to the next."},
    {0},
};

const struct kind town_kinds[] = {
    {KIND(family, families), .help = "A shape of household."},
    {KIND(post, posts), .help = "A job in town."},
    {KIND(fate, fates), .help = "A way to die."},
    {KIND(pass, passes),
     .help = "A way that the town changes each night. Passes run in the order they are written, "
             "and never cast the player's household or a protected one."},
    {SETTINGS(names), .help = "Names that are not first names."},
    {SETTINGS(town), .help = "How a town is founded, and what its chronicle records."},
    {0},
};
/* clang-format on */
