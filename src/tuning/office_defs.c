#include "tuning/schema.h"

static const char *const upkeeps[] = {"any", "sound", "worn", "gone", NULL};

/* clang-format off */
static const struct field landmark_fields[] = {
    {KEY(landmark_def, name, text), .required = true, .max = 24, .help = "As in 'the bandstand'. Its street is added."},
    {KEY(landmark_def, always, flag), .help = "Every town has it."},
    {KEY(landmark_def, wear, number), .max = 1, .help = "The nightly chance that it becomes worn."},
    {0},
};

static const struct field bylaw_fields[] = {
    {KEY(bylaw_def, moves, text), .required = true, .max = 36, .help = "As in 'cap rents'. Any landmark's name is added."},
    {KEY(bylaw_def, undoes, text), .max = 36,
     .help = "As in 'lift the rent cap'. With this it stays in force until repealed. Without, it is done once and over."},
    {KEY(bylaw_def, about, text), .required = true, .max = 76, .help = "What it changes, as a sentence."},
    {KEY(bylaw_def, winners, text), .required = true, .max = 32, .help = "As in 'tenants'."},
    {KEY(bylaw_def, losers, text), .required = true, .max = 32, .help = "As in 'landlords'."},
    {KEY(bylaw_def, when, condition), NO_SUBJECT, .help = "Must hold for it to be moved."},
    {KEY(bylaw_def, stance, score), ONE_PERSON, .required = true,
     .help = "How much someone wants it, from about -50 to 50. Councillors vote by it, and voters remember by it."},
    {KEY(bylaw_def, scales, amount), .shape = SHAPE_COMMAS, .of = "figure", .max = 100, .help = "Multiplies figures while it is in force."},
    {KEY(bylaw_def, custom, amount), .shape = SHAPE_COMMAS, .of = "trade", .max = 100, .help = "The same for the custom of trades."},
    {KEY(bylaw_def, costs, integer), .min = -1000000, .max = 1000000, .help = "What the town pays when it is carried, or if negative gains."},
    {KEY(bylaw_def, leaves, choice), .choices = upkeeps, .help = "It is about a landmark, which it leaves like this."},
    {KEY(bylaw_def, finds, choice), .choices = upkeeps, .help = "That is the first which is now like this,"},
    {KEY(bylaw_def, landmark, id), .of = "landmark", .help = "or only ever this one."},
    {KEY_AS("do", bylaw_def, effects, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run for its mover when it is carried."},
    {KEY(bylaw_def, undo, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "And when it is repealed."},
    {0},
};

#define WHOLE(member, least, what) {KEY(council_settings, member, integer), .required = true, .min = (least), .max = 10000, .help = (what)}
#define POINTS(member, what) {KEY(council_settings, member, number), .required = true, .max = 10000, .help = (what)}
#define EVENT(member, what) {KEY(council_settings, member, id), .of = "event", .required = true, .help = (what)}

static const struct field council_settings_fields[] = {
    WHOLE(term, 2, "Days between elections."),
    WHOLE(campaign, 1, "How long before one the townspeople declare."),
    WHOLE(candidates, 1, "How many of them do."),
    WHOLE(deposit, 0, "What a candidate pays the town."),
    WHOLE(allowance, 0, "What the town pays a member a day. The mayor gets twice that."),
    WHOLE(landmarks, 0, "How many a town has."),
    WHOLE(rest, 0, "The days before a townsperson moves again what has been decided."),
    {KEY(council_settings, may_stand, condition), ONE_PERSON, .required = true, .help = "Who may vote and stand."},
    {KEY(council_settings, stands, score), ONE_PERSON, .required = true, .help = "Weighs which townspeople do."},
    {KEY(council_settings, voter, score), NO_OBJECT, .required = true,
     .help = "The points that the actor gives a candidate (other). The vote goes to the highest."},
    {KEY(council_settings, housemate, score), NO_OBJECT, .required = true,
     .help = "What each of a candidate's household (other) adds to their backing."},
    POINTS(whim, "Up to so many are added at random."),
    {KEY(council_settings, waverers, number), .fallback = "20%", .max = 1, .help = "The share of voters for whom those are drawn afresh at the ballot."},
    POINTS(effort, "A townsperson begins with up to so many from canvassing."),
    POINTS(earshot, "Nobody's canvassing wins more than so many."),
    POINTS(memory, "Multiplies the voter's stance on each motion that the candidate has voted on this term."),
    {KEY(council_settings, loyalty, score), NO_OBJECT, .required = true, .help = "Added to a member's stance, with the mover as other. It also picks a mayor between elections."},
    POINTS(doubt, "And on the night, up to so much either way."),
    {KEY(council_settings, badge, id), .of = "trait", .required = true, .help = "Members have it."},
    EVENT(stood, "The actor is a candidate."),
    EVENT(election, "The result: the mayor, and then the councillors."),
    EVENT(polled, "A poll: the actor has the ayes and other the noes. Third, with the amount, is the best of the rest who is played."),
    EVENT(seat_won, "One of a household that is played has a seat."),
    EVENT(seat_lost, "One of them, or a sitting member, has not."),
    EVENT(co_opted, "The actor takes the seat that third has left: by going, or by becoming mayor."),
    EVENT(moved, "The actor has put down a motion."),
    EVENT(carried, "It has passed. Other is its chief opponent, if it had any."),
    EVENT(rejected, "It has not."),
    EVENT(lapsed, "There will be no vote on it, since the actor has left the council."),
    EVENT(stood_down, "The campaign has opened without the actor, who is mayor."),
    EVENT(decayed, "The mayor hears that a landmark is worn."),
    WHOLE(weekday, 1, "The day of the week on whose night it meets."),
    WHOLE(notice, 1, "How many days before that a townsperson puts down a motion."),
    {KEY(council_settings, challenge, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Run on each night of the campaign that someone played (other) is first or second in the poll, for the best-placed townsperson."},
    {KEY(council_settings, canvassing, id), .shape = SHAPE_COMMAS, .of = "action", .help = "What the council page offers a candidate."},
    {KEY(council_settings, electioneering, id), .shape = SHAPE_COMMAS, .of = "move", .help = "And these, each alone or at those with whom it has the best odds."},
    {0},
};

const struct kind office_kinds[] = {
    {KIND(landmark, landmarks), .help = "Something that a town may be fond of."},
    {KIND(bylaw, bylaws), .help = "Something that the council can decide."},
    {SETTINGS(council), .help = "Elections and meetings."},
    {0},
};
/* clang-format on */
