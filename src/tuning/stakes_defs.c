#include "tuning/stakes_defs.h"

#include "tuning/schema.h"
#include "tuning/tuning.h"

/* clang-format off */
#define DAYS(owner, member, what) {KEY(owner, member, integer), .max = 1000, .help = (what)}

static const struct field difficulty_fields[] = {
    {KEY(difficulty_def, name, text), .required = true, .max = 12, .help = "What it is called."},
    {KEY(difficulty_def, about, text), .required = true, .help = "For the first screen."},
    {KEY(difficulty_def, let, number), .max = 1,
     .help = "The share of a new household's house that is a landlord's. At 0 they own it, deeds and all."},
    {KEY(difficulty_def, rent, score), NO_OBJECT, .required = true, .help = "What a household that is played pays a week, if it rents."},
    DAYS(difficulty_def, arrears_days, "From falling behind to a warning."),
    DAYS(difficulty_def, bailiff_days, "From that to the bailiff."),
    DAYS(difficulty_def, notice_days, "From that to eviction. With 0, nobody is evicted."),
    {KEY(difficulty_def, pressure, score), NO_OBJECT, .required = true,
     .help = "Multiplies hazards, illness and ill will in a spell of pressure."},
    {KEY(difficulty_def, lull, number), .max = 10, .help = "The same, in a spell of rest."},
    {KEY(difficulty_def, upkeep, score), ONE_PERSON, .fallback = "0", .help = "The dollars a week that a household pays in place of rent, once it owns its house."},
    {KEY(difficulty_def, glut, number), .max = 100, .help = "Multiplies how fast a market tires."},
    {KEY(difficulty_def, duty, number), .max = 1, .help = "The share of an estate that the town takes."},
    DAYS(difficulty_def, courting_days, "How long two people must have known each other to become a couple."),
    {KEY(difficulty_def, troubles, score), ONE_PERSON, .fallback = "0", .help = "The chance each morning of a [project] that is a trouble, for a household with none."},
    {KEY(difficulty_def, respite, score), NO_SUBJECT, .help = "The days from the end of one trouble until another can come."},
    {KEY(difficulty_def, patient, flag), .help = "A townsperson who gets no answer lets it drop, and does not take it for a no."},
    {KEY(difficulty_def, promotes, flag), .help = "Promotion comes without applying."},
    {0},
};

static const struct field weather_fields[] = {
    {KEY(weather_def, name, text), .required = true, .max = 10, .help = "For the clock and the masthead."},
    {KEY(weather_def, weight, score), NO_SUBJECT, .required = true, .help = "Its chance of being tomorrow's."},
    {KEY(weather_def, wet, integer), .max = 3, .help = "How wet it is."},
    {KEY(weather_def, chill, integer), .min = -3, .max = 3, .help = "And how cold."},
    {KEY(weather_def, glyph, glyph), .help = "Drawn out of doors."},
    {KEY(weather_def, colour, colour), .help = "In this colour."},
    {KEY(weather_def, density, integer), .max = 100, .help = "On so many tiles in a hundred."},
    {0},
};

static const struct field illness_fields[] = {
    {KEY(illness_def, name, text), .required = true, .max = 20, .help = "As in 'a cold'."},
    {KEY(illness_def, onset, integer), .required = true, .min = 1, .max = 99, .help = "How ill it makes someone at first, out of 100."},
    {KEY(illness_def, course, score), ONE_PERSON, .required = true, .help = "Added to that each night. At 0 they are well."},
    {KEY(illness_def, catching, score), NO_OBJECT, .fallback = "0", .help = "The chance that other catches it from a contact."},
    DAYS(illness_def, immunity, "How long they are then safe from infection."),
    {0},
};

static const struct field market_fields[] = {
    {KEY(market_def, name, text), .required = true, .max = 24, .help = "As in 'pictures'."},
    {KEY(market_def, depth, integer), .required = true, .min = 1, .max = 1000000, .help = "The dollars' worth, lately sold, that halves the price."},
    {0},
};

static const struct field matter_fields[] = {
    {KEY(matter_def, when, condition), ONE_PERSON, .required = true, .help = "It is listed while this holds."},
    {KEY(matter_def, about, score), NO_OBJECT,
     .help = "Whichever known resident scores most is other in its text. If none is above 0, it is not listed."},
    {KEY(matter_def, text, phrase), NO_OBJECT, .required = true, .help = "What it says."},
    {KEY(matter_def, due, score), ONE_PERSON, .help = "The days until its date, if it has one."},
    {KEY(matter_def, pressing, condition), NO_OBJECT, .help = "While this holds, it goes first."},
    {KEY(matter_def, danger, flag), .help = "Money, a home or a life is at stake, so while it is pressing it goes above the rest that are."},
    {KEY(matter_def, stale, condition), ONE_PERSON, .help = "While this holds (of the whole household, unless it has each), it goes last, and is left off the card."},
    {KEY(matter_def, screen, text), .max = 20, .help = "The name of the screen that sees to it."},
    {KEY(matter_def, buy, id), .of = "object", .help = "What to buy for it: building opens with one in hand."},
    {KEY(matter_def, actions, id), .shape = SHAPE_COMMAS, .of = "action", .help = "Or else the actions that do, from anyone who can."},
    {KEY(matter_def, moves, id), .shape = SHAPE_COMMAS, .of = "move", .help = "Or else the only moves that it offers towards other. If there is just one, it is offered towards the eight who score most."},
    {KEY(matter_def, things, condition), .help = "It is listed only while something on the lot meets this. Its text has their number as offer, and one order does its actions to them all."},
    {KEY(matter_def, each, flag), .help = "It is listed for each member that it fits, and not only the first."},
    {KEY(matter_def, next, flag), .help = "It is something to aim for. Only the first such is listed."},
    {0},
};

static const struct field strategy_fields[] = {
    {KEY(strategy_def, name, text), .required = true, .max = 24, .help = "Its line in the report."},
    {KEY(strategy_def, order, phrasing), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "A command. Each hour, for each of the household, the first that holds and is not refused is given."},
    {0},
};

#define EVENT(member, what) {KEY(stakes_settings, member, id), .of = "event", .required = true, .help = (what)}

static const struct field stakes_settings_fields[] = {
    {KEY(stakes_settings, usual, id), .of = "difficulty", .required = true, .help = "For a new game."},
    {KEY(stakes_settings, mildest, id), .of = "difficulty", .required = true, .help = "For a save that names none."},
    {KEY(stakes_settings, rent_day, integer), .required = true, .min = 1, .max = 31, .help = "The day of the week on whose night it is paid."},
    {KEY(stakes_settings, keep, integer), .max = 100000, .help = "The dollars that a landlord leaves a household for food."},
    {KEY(stakes_settings, seizable, score), NO_PERSON, .required = true, .help = "The bailiff takes the objects that score most, and none that scores 0."},
    {KEY(stakes_settings, auction, number), .required = true, .max = 1, .help = "The share of their price that they fetch."},
    {KEY(stakes_settings, host, score), NO_OBJECT, .required = true, .help = "Whoever scores most (other) puts an evicted household up."},
    DAYS(stakes_settings, sofa_days, "For so many nights."),
    DAYS(stakes_settings, marked_days, "For so long, landlords remember that a household has lost its home."),
    {KEY(stakes_settings, heir_grace, integer), .max = 100, .help = "The days before a new head meets a new trouble. One that is inherited is allowed as many more."},
    {KEY(stakes_settings, duty_days, integer), .max = 1000, .help = "The term of a debt that a succession leaves; with 0, that of a loan."},
    DAYS(stakes_settings, quiet_days, "For so long after a death in it, a household is asked nothing new."),
    DAYS(stakes_settings, apart_days, "For so long after one player has had a decision or a trouble, it is not drawn for another."),
    DAYS(stakes_settings, relief_days, "After so long in the field, a household with a wage needs no rent down."),
    DAYS(stakes_settings, kind_days, "There is no pressure in so many of a game's first days."),
    {KEY(stakes_settings, pressing, range), .required = true, .min = 1, .max = 100, .help = "The days in a spell of pressure."},
    {KEY(stakes_settings, resting, range), .required = true, .min = 1, .max = 100, .help = "And in one of rest."},
    {KEY(stakes_settings, recovery, number), .required = true, .max = 1, .help = "The share of what it has bought that a market forgets each night."},
    {KEY(stakes_settings, bedridden, integer), .required = true, .min = 1, .max = 100, .help = "Anyone so ill is off work, unpaid."},
    {KEY(stakes_settings, grave, integer), .required = true, .min = 1, .max = 99, .help = "Anyone so ill is in danger, and the household is warned."},
    {KEY(stakes_settings, warning_days, integer), .required = true, .min = 2, .max = 100, .help = "They die at 100, but never so soon after that."},
    {KEY(stakes_settings, fate, id), .of = "fate", .required = true, .help = "Of this."},
    {KEY(stakes_settings, orders, integer), .required = true, .max = 1000, .help = "The most commands that a strategy gives in a day."},
    EVENT(goods_taken, "The bailiff has called, for other."),
    EVENT(notice, "Other has named a day for the eviction."),
    EVENT(put_up, "Other has offered them a sofa."),
    EVENT(outstayed, "And wants it back."),
    EVENT(fell_ill, "The actor has fallen ill, perhaps by other."),
    EVENT(gravely_ill, "They are in danger."),
    EVENT(recovered, "They were, and are now well."),
    {0},
};

const struct kind stakes_kinds[] = {
    {KIND(difficulty, difficulties), .help = "How hard a game is."},
    {KIND(weather, weathers), .help = "What a day can be like."},
    {KIND(illness, illnesses), .help = "Something that people catch."},
    {KIND(market, markets), .help = "The buyers of one sort of thing, who tire of it."},
    {KIND(matter, matters), .help = "A line of Open matters."},
    {KIND(strategy, strategies), .help = "A scripted player, for balance --stakes."},
    {SETTINGS(stakes), .help = "Rent, the bailiff, pacing and illness."},
    {0},
};
/* clang-format on */
