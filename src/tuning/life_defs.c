#include "tuning/schema.h"

/* clang-format off */
static const struct field start_fields[] = {
    {KEY(start_def, name, text), .required = true, .max = 20, .help = "What it is called."},
    {KEY(start_def, about, phrase), .required = true, .help = "Follows the household's names."},
    {KEY(start_def, family, id), .of = "family", .required = true, .help = "The household's shape."},
    {KEY(start_def, funds, integer), .max = 100000000,
     .help = "Dollars before the house and its furniture are paid for."},
    {KEY(start_def, spare, integer), .max = 100000000, .help = "The least that is left, however dear they are."},
    {KEY(start_def, even, integer), .max = 100000000, .help = "In a shared town, what each household that rents has in hand instead; 0 for no such rule."},
    {KEY(start_def, house, flag), .fallback = "yes", .help = "If no, the lot is bare."},
    {KEY(start_def, daily, flag), .help = "Its seed is today's date in UTC, as in 20270131."},
    {KEY(start_def, welcome, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Run once, with the first two members as actor and other."},
    {0},
};

static const struct field happening_fields[] = {
    {KEY(happening_def, when, condition), ONE_PERSON, .help = "Must hold of the person."},
    {KEY(happening_def, about, score), NO_OBJECT,
     .help = "The weight as other of each person they have known. With nobody, it does not happen."},
    {KEY(happening_def, chance, score), .at_once = true, NO_OBJECT, .fallback = "100%", .help = "Its chance, each hour."},
    {KEY(happening_def, guests, flag), .help = "It happens to visitors too."},
    {KEY(happening_def, anytime, flag), .help = "And to those who are asleep or out."},
    {KEY_AS("do", happening_def, effects, effect), NO_OBJECT, .shape = SHAPE_LINES, .required = true,
     .help = "What happens."},
    {KEY(happening_def, account, text), .max = 30, .help = "What the ledger calls any money."},
    {0},
};

static const struct field dynasty_settings_fields[] = {
    {KEY(dynasty_settings, score, score), ONE_PERSON, .required = true, .help = "What each member adds to its score."},
        {KEY(dynasty_settings, reckoning, text), .required = true, .help = "The score, explained to the player."},
{KEY(dynasty_settings, tribute, phrase), ONE_PERSON, .required = true, .help = "What the paper adds to the obituary of anyone who was played. It may come to nothing."},
{KEY(dynasty_settings, epitaph, phrase), ONE_PERSON, .required = true, .help = "Each member's entry in its record."},
    {KEY(dynasty_settings, succession, id), .of = "event", .required = true,
     .help = "The event of an heir coming home to an empty house."},
    {KEY(dynasty_settings, ending, id), .of = "event", .required = true,
     .help = "The event of there being none."},
    {KEY(dynasty_settings, will_made, id), .of = "event", .required = true, .help = "The actor has named other as their heir."},
    {KEY(dynasty_settings, took_over, id), .of = "event", .required = true, .help = "The actor is now head of the family, after third."},
    {KEY(dynasty_settings, carried_over, id), .of = "event", .required = true, .help = "The actor now feels about other, the heir, as they did about third."},
    {KEY(dynasty_settings, may_step_down, condition), ONE_PERSON, .required = true, .help = "The head is old enough to hand over to an heir."},
    {KEY(dynasty_settings, ambition, phrase), ONE_PERSON, .required = true, .help = "What the family's honours are for."},
    {KEY(dynasty_settings, honours_each, integer), .required = true, .max = 100, .help = "The most that one head can win."},
    {KEY(dynasty_settings, handover, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run for the new head. Other is the old."},
    {0},
};

static const struct field feud_settings_fields[] = {
    {KEY(feud_settings, rest, integer), .required = true, .max = 1000, .help = "The days from one bout until win_bout counts again. A project's always counts."},
    {KEY(feud_settings, begins, condition), NO_OBJECT, .help = "A project's end begins one only if this holds of its holder and other."},
    {KEY(feud_settings, relents, condition), NO_OBJECT, .required = true, .help = "While this holds of the two, other brings no trouble that would be a bout, and drops one that is in hand."},
    {KEY(feud_settings, champion, score), NO_OBJECT, .required = true, .help = "Whichever of the rival house (other) scores most against the head carries it on, until they score 0."},
    {KEY(feud_settings, summary, phrase), NO_OBJECT, .required = true, .help = "How it stands, for the family's pages. The actor is the head, and other any champion."},
    {KEY(feud_settings, taken_up, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run for the head and the champion, when either is new."},
    {KEY(feud_settings, stood_down, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run for the head and a champion who is still in town, but has come to score 0."},
    {KEY(feud_settings, after_bout, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run once one has been counted, for whoever fought it for the family."},
    {KEY(feud_settings, cousin, id), .of = "family", .help = "If none of them scores, this one moves to town under their name, and its head carries it on."},
    {KEY(feud_settings, ally, score), NO_OBJECT, .required = true, .help = "If there is no home for it, whichever known resident does, and scores most by this, takes their side."},
    {0},
};

const struct kind life_kinds[] = {
    {KIND(start, starts), .help = "A way to begin a game. The first is the usual one."},
    {KIND(happening, happenings), .help = "Something that may befall one of the household as an hour strikes."},
    {SETTINGS(dynasty), .help = "A family, from its arrival to its last heir."},
    {SETTINGS(feud), .help = "A played family's quarrel with a rival house."},
    {0},
};
/* clang-format on */
