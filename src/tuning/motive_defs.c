#include "tuning/schema.h"

static const char *const aims[] = {"about", "acquaintance", "nobody", NULL};
static const char *const topics[] = {"none",    "any",       "theirs",  "wrongs_them", "ours",
                                     "hearsay", "their_lie", "scandal", "hinted",      NULL};

/* clang-format off */
static const struct field motive_fields[] = {
    {KEY(motive_def, held, phrase), NO_OBJECT, .required = true, .help = "As in '{name} bears {other.name} a grudge'. Other is whom it is about."},
    {KEY(motive_def, reason, phrase), NO_OBJECT, .required = true, .help = "As in 'to get even with {other.name}'."},
    {KEY(motive_def, force, score), NO_OBJECT, .fallback = "1", .help = "Multiplies its strength as it arises. At 0 it does not."},
    {KEY(motive_def, lasts, days), NO_OBJECT, .required = true, .help = "The days over which it fades."},
    {KEY(motive_def, ripens, integer), .fallback = "1", .max = 1000, .help = "The days before it is acted on."},
    {KEY(motive_def, inherited, flag), .help = "If it is someone's strongest when they die, their children take it up."},
    {KEY(motive_def, hidden, flag), .help = "Whoever it is about cannot tell."},
    {KEY(motive_def, account, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "The same as a sentence, for why. The first that holds is used; with none, the reason is."},
    {KEY(motive_def, hostile, flag), .help = "It is acted on against a played household as the pressure allows."},
    {KEY(motive_def, pressing, flag), .help = "One about a played household is acted on as soon as it is ripe, with no draw for who moves."},
    {0},
};

static const struct field impulse_fields[] = {
    {KEY(impulse_def, after, id), .shape = SHAPE_COMMAS, .of = "event", .required = true, .help = "What sets it off."},
    {KEY_AS("do", impulse_def, effects, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run for the event's people."},
    {KEY(impulse_def, onlookers, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "If it is public, for each (actor) who knows its first person (other). Third is its second."},
    {KEY(impulse_def, one_of, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Like do, but only the first whose guard passes is run."},
    {KEY(impulse_def, when, condition), NO_OBJECT, .help = "Must hold of the event."},
    {0},
};

static const struct field move_fields[] = {
    {KEY(move_def, name, text), .required = true, .max = 32, .help = "As in 'an apology'."},
    {KEY(move_def, label, phrase), NO_OBJECT, .required = true, .help = "Its line in a menu, as in 'Apologise to {other.name}'."},
    {KEY(move_def, reason, phrase), NO_OBJECT, .help = "Why it was done, if the motive's own words would not fit. Other is whom the motive is about."},
    {KEY(move_def, aim, choice), .choices = aims,
     .help = "Whom a townsperson makes it at (other): whoever the motive is about, anyone they know, or nobody."},
    {KEY(move_def, third, flag), .help = "It has a third person, who for a townsperson is whoever the motive is about."},
    {KEY(move_def, topic, choice), .choices = topics,
     .help = "It needs a secret that the actor knows: any that other has not heard from them; one that shames other, wrongs other or shames "
             "the actor; one that other told them; or a lie that they have traced to other. A scandal is the last thing that the town has heard against other. "
             "With hinted, it is one that they know only from a blind item."},
    {KEY(move_def, strangers, flag), .help = "The two need not have met."},
    {KEY(move_def, require, requirement), NO_OBJECT, .shape = SHAPE_LINES, .help = "As for an action."},
    {KEY(move_def, advertise, amount), .shape = SHAPE_COMMAS, .of = "motive", .required = true, .max = 100,
     .help = "How much of each motive it promises to relieve."},
    {KEY(move_def, appeal, score), NO_OBJECT, .fallback = "1", .help = "Multiplies its score."},
    {KEY(move_def, cost, score), NO_OBJECT, .help = "The dollars that it needs in hand. Its effects do the paying."},
    {KEY(move_def, odds, score), NO_OBJECT, .fallback = "1", .help = "The chance that it comes off."},
    {KEY(move_def, works, condition), NO_OBJECT, .help = "Must hold too, but the actor cannot tell beforehand."},
    {KEY(move_def, takes, span), .fallback = "1h", .min = 1, .max = 720, .help = "How long one of the household is out for."},
    {KEY(move_def, arranged, phrase), NO_OBJECT, .help = "With this, one that is agreed with someone who is played waits for its hour, and is an open matter in these words."},
    {KEY(move_def, at, clock), .fallback = "19:00", .help = "That hour."},
    {KEY(move_def, rest, integer), .fallback = "14", .min = 1, .max = 1000, .help = "The days before they try it on the same person again."},
    {KEY(move_def, weighty, flag), .help = "One of the circle sleeps on it, and a language model may advise them."},
    {KEY(move_def, foul, flag), .help = "It does harm, so a player is offered it after the others, and only with cause or on asking."},
    {KEY(move_def, answers, flag), .help = "Made by a player for no motive, its cause is what the other holds against them."},
    {KEY(move_def, once, flag), .help = "The town puts it to a player only once."},
    {KEY(move_def, lapses, flag), .help = "If a player never answers it, it is let drop, and is not taken for a no."},
    {KEY(move_def, brews, integer), .max = 100, .help = "The days that a townsperson spends working up to it."},
    {KEY(move_def, sign, id), .of = "event", .help = "A secret event of their beginning to. If other learns of it, that is the end."},
    {KEY(move_def, event, id), .of = "event", .required = true, .help = "Recorded if it comes off."},
    {KEY_AS("do", move_def, effects, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Then run, with that as their cause."},
    {KEY(move_def, fails, id), .of = "event", .help = "Recorded if it does not. With none, it always comes off."},
    {KEY_AS("else", move_def, otherwise, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Then run."},
    {KEY(move_def, asks, phrase), NO_OBJECT, .help = "If other is played, this is put to the player, whose answer stands in for the odds."},
    {KEY_AS("yes", move_def, replies[0], phrase), NO_OBJECT, .fallback = "Agree", .help = "The answer by which it comes off."},
    {KEY_AS("no", move_def, replies[1], phrase), NO_OBJECT, .fallback = "Refuse", .help = "The one by which it fails, as it does with no answer."},
    {KEY_AS("third_reply", move_def, replies[2], phrase), NO_OBJECT, .help = "A third answer."},
    {KEY_AS("third_event", move_def, outcomes[2], id), .of = "event", .help = "What that records, if not the failure."},
    {KEY_AS("third_do", move_def, after[2], effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "And runs."},
    {KEY_AS("fourth_reply", move_def, replies[3], phrase), NO_OBJECT, .help = "A fourth."},
    {KEY_AS("fourth_event", move_def, outcomes[3], id), .of = "event", .help = "Likewise."},
    {KEY_AS("fourth_do", move_def, after[3], effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Likewise."},
    {KEY_AS("yes_cost", move_def, prices[0], score), NO_OBJECT, .help = "The dollars that the first answer needs in hand."},
    {KEY_AS("third_cost", move_def, prices[2], score), NO_OBJECT, .help = "And the third."},
    {KEY_AS("fourth_cost", move_def, prices[3], score), NO_OBJECT, .help = "And the fourth."},
    {KEY(move_def, account, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "In place of the motive's."},
    {KEY(move_def, press, flag), .help = "It is among the ways of writing to the paper about someone."},
    {0},
};

#define WHOLE(member, what) {KEY(intrigue_settings, member, integer), .required = true, .min = 1, .max = 1000, .help = (what)}
#define FACTOR(member, what) {KEY(intrigue_settings, member, number), .required = true, .max = 1000, .help = (what)}

static const struct field intrigue_settings_fields[] = {
    WHOLE(motives, "The most that anyone has. The weakest gives way."),
    WHOLE(spur, "The least strength at which a townsperson acts on one."),
    WHOLE(secrets, "The most that anyone keeps up with, apart from those that concern them."),
    WHOLE(fades, "The days after which a secret is stale."),
    WHOLE(circle, "How many townspeople are in a household's circle."),
    WHOLE(best_of, "A move is drawn, by its score, from so many of the best."),
    WHOLE(answer_days, "How long a player has to answer one."),
    FACTOR(movers, "The share of residents who move in a night, drawn by their strongest motives."),
    FACTOR(circle_weight, "Multiplies the chance of one of the circle."),
    FACTOR(household_weight, "And the score of their moves at the household."),
    FACTOR(keenness, "And how hard and how long a townsperson feels one that is about the household."),
    FACTOR(approaches, "The nightly chance that someone with a motive is sought who would come to the household."),
    FACTOR(spent, "The share of its promised relief that a move gives when it fails."),
    FACTOR(forgetting, "The share of someone's standing that is forgotten each night."),
    FACTOR(rumour, "The share of a secret's repute that counts for each person who has heard it."),
    {KEY(intrigue_settings, tells, score), NO_OBJECT, .required = true, .help = "The chance that the actor passes a secret on to other."},
    {KEY(intrigue_settings, witnessed, score), ONE_PERSON, .required = true, .help = "The chance that someone who knows them sees their secret deed."},
    {KEY(intrigue_settings, closeness, score), NO_OBJECT, .required = true, .help = "How near the actor is to one of the household (other), for the circle."},
    {KEY(intrigue_settings, found_out, id), .of = "event", .required = true, .help = "The actor has learned of a secret that wrongs them. Other is whom it shames."},
    {KEY(intrigue_settings, thwarted, id), .of = "event", .required = true, .help = "The actor has given up what they were working up to against other."},
    {KEY(intrigue_settings, stirred, id), .of = "event", .required = true, .help = "The cause of a motive that no other event gave. Other, if anyone, is who it is about."},
    {KEY(intrigue_settings, inherited, id), .of = "event", .required = true, .help = "The actor has taken up a motive about other from a dead parent, the third."},
    {KEY(intrigue_settings, slandered, id), .of = "event", .required = true, .help = "The actor has heard, from other, a lie about themselves."},
    {KEY(intrigue_settings, opening, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "As a game begins, the first of these that passes its guard is run for each of the circle in turn and one of the household (other), until two have something to ask."},
    {KEY(intrigue_settings, unanswered, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run for whoever asked, and other, when a move lapses."},
    {KEY(intrigue_settings, disgraced, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run for whoever is shamed, when a secret that is true is published or a liar is named."},
    {KEY(intrigue_settings, hours, range), .required = true, .max = 24, .help = "When one of the household can make a move."},
    {KEY(intrigue_settings, ties, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "The first that holds tells the reader of why what an event's two people were to each other."},
    {KEY(intrigue_settings, offer_loan, id), .of = "move", .required = true, .help = "What lend makes, when it is aimed at another player's people."},
    {KEY(intrigue_settings, seek_loan, id), .of = "move", .required = true, .help = "And borrow."},
    {KEY(intrigue_settings, offer_job, id), .of = "move", .required = true, .help = "And hire."},
    {KEY(intrigue_settings, give_notice, id), .of = "move", .required = true, .help = "And sack."},
    {KEY(intrigue_settings, bid, id), .of = "move", .required = true, .help = "And acquire."},
    {KEY(intrigue_settings, note, id), .of = "move", .required = true, .help = "And note."},
    {0},
};

const struct kind motive_kinds[] = {
    {KIND(motive, motives), .help = "A reason to act, which one person has because of an event."},
    {KIND(impulse, impulses), .help = "What an event stirs up."},
    {KIND(move, moves), .help = "Something that a townsperson, or one of the household, can do about a motive."},
    {SETTINGS(intrigue), .help = "Secrets, motives and who moves."},
    {0},
};
/* clang-format on */
