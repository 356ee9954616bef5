#include "tuning/schema.h"
#include "tuning/tuning.h"

/* laugh 10 + score if score > 0 */
static void parse_outcome(struct parser *parser, const struct field *field, void *out)
{
    struct outcome_rule *rule = out;

    (void)field;
    rule->outcome = parser_def(parser, "outcome");
    rule->weight = expr_parse_number(parser);
}

static const struct field_type field_outcome = {"outcome and weight", sizeof(struct outcome_rule),
                                                parse_outcome, false};
const char *const track_names[] = {"friendship", "romance", NULL};
static const char *const wents[] = {"fair", "well", "badly", "flat", NULL};

/* clang-format off */
static const struct field shift_fields[] = {
    {KEY(shift_def, by, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "The change, by where the track stands: each entry holds up to its first number."},
    {0},
};

static const struct field label_fields[] = {
    {KEY(label_def, name, text), .required = true, .max = 20, .help = "What it is called."},
    {KEY(label_def, track, choice), .choices = track_names, .help = "The track that it follows."},
    {KEY(label_def, arrives, number), .required = true, .min = -100, .max = 100,
     .help = "It comes when the track is this far from 0."},
    {KEY(label_def, leaves, number), .required = true, .min = -100, .max = 100,
     .help = "It goes when the track is back to this."},
    {KEY(label_def, asked, flag), .help = "It comes only by the label effect."},
    {KEY(label_def, with, id), .of = "label", .help = "An earlier label that it cannot be without."},
    {KEY(label_def, event, id), .of = "event", .help = "Put in the chronicle when it comes."},
    {KEY(label_def, once, flag), .help = "It is said only the first time that it comes to a pair. That takes an event, which is recorded only for those who are played."},
    {KEY(label_def, gained, phrasing), .shape = SHAPE_LINES, .help = "Said when it comes."},
    {KEY(label_def, lost, phrasing), .shape = SHAPE_LINES, .help = "Said when it goes."},
    {0},
};

static const struct field context_fields[] = {
    {KEY(context_def, romantic, flag), .help = "It cannot rise where romance is ruled out."},
    {0},
};

static const struct field air_fields[] = {
    {KEY(air_def, name, text), .required = true, .max = 12, .help = "As the strip shows it."},
    {KEY(air_def, context, id), .of = "context", .required = true, .help = "What it measures."},
    {KEY(air_def, range, range), .required = true, .min = -100, .max = 100,
     .help = "Where it holds, both ends included."},
    {KEY(air_def, colour, colour), .help = "The colour of its name."},
    {0},
};

static const struct field sentiment_fields[] = {
    {KEY(sentiment_def, name, text), .required = true, .max = 24,
     .help = "Goes between two names, as in 'is furious with'."},
    {KEY(sentiment_def, lasts, span), .required = true, .min = 1, .max = 1000000,
     .help = "How long it lasts."},
    {KEY(sentiment_def, start, amount), .shape = SHAPE_COMMAS, .of = "context", .min = -100,
     .max = 100, .help = "Moves where the pair's contexts settle."},
    {KEY(sentiment_def, replaces, id), .shape = SHAPE_COMMAS, .of = "sentiment",
     .help = "Sentiments that it drives out."},
    {0},
};

static const struct field outcome_fields[] = {
    {KEY(outcome_def, went, choice), .choices = wents,
     .help = "Which of the social's lines and effects go with it. Flat has none."},
    {KEY_AS("do", outcome_def, effects, effect), .shape = SHAPE_LINES, .help = "What it does."},
    {KEY(outcome_def, line, phrasing), .shape = SHAPE_LINES,
     .help = "Used if the social has no line for it."},
    {0},
};

static const struct field manner_fields[] = {
    {KEY(manner_def, name, text), .required = true, .max = 12, .help = "As menus show it."},
    {KEY(manner_def, colour, colour), .help = "The colour of its name."},
    {KEY(manner_def, tags, id), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "Tags of all its socials."},
    {KEY(manner_def, romantic, flag), .help = "It is only for grown people who are not kin."},
    {KEY(manner_def, serves, id), .shape = SHAPE_COMMAS, .of = "need",
     .help = "The strongest of these desires multiplies its appeal."},
    {KEY(manner_def, appeal, score), .fallback = "1", .help = "Its weight when a person chooses."},
    {KEY(manner_def, term, score), .shape = SHAPE_LINES,
     .help = "Added to the score of all its socials."},
    {KEY(manner_def, outcome, outcome), .shape = SHAPE_LINES, .required = true,
     .help = "An outcome, and its weight in the draw; 0 or less rules it out."},
    {0},
};

static const struct field social_fields[] = {
    {KEY(social_def, label, text), .required = true, .max = 26, .help = "Its line in a menu."},
    {KEY(social_def, manner, id), .of = "manner", .required = true, .help = "Its group."},
    {KEY(social_def, tags, id), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "What it is about, for prefer, speaks, hears and topic."},
    {KEY(social_def, require, requirement), .shape = SHAPE_LINES, .help = "As for an action."},
    {KEY(social_def, opens, text), .max = 40,
     .help = "What a search of the menu says that it needs, while a requirement hides it."},
    {KEY(social_def, skill, amount), .shape = SHAPE_COMMAS, .of = "skill", .min = 1, .max = 100,
     .help = "The levels that unlock it."},
    {KEY(social_def, appeal, score), .fallback = "1",
     .help = "Its weight within the manner when a person chooses. At 0, only the player can."},
    {KEY(social_def, term, score), .shape = SHAPE_LINES, .help = "Added to its score."},
    {KEY(social_def, outcome, outcome), .shape = SHAPE_LINES, .help = "Replaces the manner's."},
    {KEY(social_def, well, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "What is seen when it goes well."},
    {KEY(social_def, fair, phrasing), .shape = SHAPE_LINES, .help = "When it passes off."},
    {KEY(social_def, badly, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "When it goes badly."},
    {KEY(social_def, if_well, effect), .shape = SHAPE_LINES, .help = "Run if it goes well."},
    {KEY(social_def, if_badly, effect), .shape = SHAPE_LINES, .help = "Run if it goes badly."},
    {KEY(social_def, always, effect), .shape = SHAPE_LINES, .help = "Run however it goes."},
    {0},
};

static const struct field reaction_fields[] = {
    {KEY(reaction_def, when, condition), .required = true, .help = "Whether it applies."},
    {KEY(reaction_def, chance, number), .fallback = "100%", .max = 1, .help = "Its chance if so."},
    {KEY(reaction_def, news, flag), .help = "Its line is also a message that stops a skip."},
    {KEY_AS("do", reaction_def, effects, effect), .shape = SHAPE_LINES, .help = "What it does."},
    {KEY(reaction_def, line, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "What is seen."},
    {0},
};

static const struct field goal_fields[] = {
    {KEY(goal_def, text, text), .required = true, .max = 20, .help = "What the player is shown."},
    {KEY(goal_def, hint, text), .max = 50, .help = "How to go about it, with keys as in a [hint]."},
    {KEY(goal_def, when, condition), .required = true,
     .help = "Tried after each social and action, and every ten minutes for everyone present."},
    {KEY(goal_def, times, integer), .fallback = "1", .min = 1, .max = 99,
     .help = "How often it must hold."},
    {0},
};

static const struct field situation_fields[] = {
    {KEY(situation_def, name, text), .required = true, .max = 16, .help = "As the screen shows it."},
    {KEY(situation_def, chance, score), .help = "Its chance of starting by itself, each hour."},
    {KEY(situation_def, cast, score),
     .help = "How well a resident (actor) fits as the guest of the host (other)."},
    {KEY(situation_def, guests, range), .fallback = "1", .min = 1, .max = 12,
     .help = "How many come, counting one who was invited by name."},
    {KEY(situation_def, delay, span), .max = 1440, .help = "How long they take to come."},
    {KEY(situation_def, lasts, span), .required = true, .min = 10, .max = 1440,
     .help = "How long they stay, once let in."},
    {KEY(situation_def, host, id), .of = "buff", .help = "The role of the household meanwhile."},
    {KEY(situation_def, everyone, flag), .fallback = "yes",
     .help = "If no, only the one who asked has that role."},
    {KEY(situation_def, introduces, flag), .help = "Each guest meets the host and the host's partner on arriving."},
    {KEY(situation_def, expected, flag),
     .help = "The household drops its own ideas to answer the door, and cannot go out meanwhile. "
             "If it has goals, the knock stops the clock."},
    {KEY(situation_def, guest, id), .of = "buff", .help = "The role of the guests."},
    {KEY(situation_def, goals, id), .shape = SHAPE_COMMAS, .of = "goal", .help = "What to aim for."},
    {KEY(situation_def, spoiled, condition),
     .help = "If this holds of the host and the first guest at the end, no goal counts."},
    {KEY(situation_def, knock, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "Said when they come, with the first guest as actor and the host as other."},
    {KEY(situation_def, welcome, effect), .shape = SHAPE_LINES,
     .help = "Run for each guest who is let in, with the host as other."},
    {KEY(situation_def, parting, effect), .shape = SHAPE_LINES, .help = "The same, at the end."},
    {KEY(situation_def, missed, effect), .shape = SHAPE_LINES,
     .help = "The same, if nobody opens the door."},
    {KEY(situation_def, unanswered, effect), .shape = SHAPE_LINES,
     .help = "Run once in that case, for the first guest."},
    {KEY(situation_def, end, effect), .shape = SHAPE_LINES,
     .help = "Run once at the end for the host, with the first guest as other."},
    {KEY(situation_def, lasts_while, condition), NO_OBJECT,
     .help = "About the host and the first guest. Once it fails, the occasion is called off."},
    {KEY(situation_def, called_off, effect), .shape = SHAPE_LINES,
     .help = "For the host, if it cannot start, loses its host or its point, or is left: a refund."},
    {0},
};

static const struct field bonds_settings_fields[] = {
    {KEY(bonds_settings, friendship_decay, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "Points a day towards 0: each entry holds up to its first number."},
    {KEY(bonds_settings, romance_decay, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "The same for romance."},
    {KEY(bonds_settings, rest, span), .required = true, .max = 100000,
     .help = "How long decay rests after a change."},
    {KEY(bonds_settings, former_range, number), .required = true, .max = 100,
     .help = "For someone played earlier, a track decays only within this of 0."},
    {KEY(bonds_settings, compatibility, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "The multiplier on gains, by compatibility from -2 to 2."},
    {KEY(bonds_settings, context_decay, number), .required = true, .max = 100,
     .help = "Points a minute that contexts settle by, after parting."},
    {KEY(bonds_settings, relax, number), .required = true, .max = 100,
     .help = "Points that the other contexts settle by when one is stirred."},
    {KEY(bonds_settings, forget, span), .required = true, .max = 100000,
     .help = "After this long apart, a social no longer counts as a repeat."},
    {KEY(bonds_settings, kin, integer), .max = 100, .help = "The friendship that kin start with."},
    {KEY(bonds_settings, housemates, integer), .max = 100, .help = "The same for housemates."},
    {KEY(bonds_settings, partners, integer), .max = 100, .help = "Both tracks, for partners."},
    {KEY(bonds_settings, met, id), .of = "event", .required = true,
     .help = "The event of two strangers meeting."},
    {KEY(bonds_settings, strong_match, integer), .required = true, .min = 1, .max = 100,
     .help = "How many more suiting traits than clashing ones, or fewer, make compatibility 2 or -2."},
    {KEY(bonds_settings, acquaintance, text), .required = true,
     .help = "What the word relation calls someone who is not family."},
    {KEY(bonds_settings, sweetheart, text), .required = true,
     .help = "And a partner who is not a spouse."},
    {KEY(bonds_settings, intended, text), .required = true, .help = "And one who is to be."},
    {KEY(bonds_settings, cousin, text), .fallback = "cousin", .help = "And a cousin."},
    {KEY(bonds_settings, relative, text), .required = true, .help = "And more distant kin."},
    {KEY(bonds_settings, mourning, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Run for each of the household who knew someone (other) who has died."},
    {KEY(bonds_settings, word_of_death, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "The same, unless the household was there, and so has been told."},
    {KEY(bonds_settings, step_parent, text), .fallback = "step-parent", .max = 30, .help = "The word for one."},
    {KEY(bonds_settings, stepchild, text), .fallback = "stepchild", .max = 30, .help = "The word for one."},
    {KEY(bonds_settings, guardian, text), .fallback = "guardian", .max = 30, .help = "The word for one."},
    {KEY(bonds_settings, ward, text), .fallback = "ward", .max = 30, .help = "The word for one."},
    {0},
};

static const struct field talk_settings_fields[] = {
    {KEY(talk_settings, approach, id), .of = "action", .required = true,
     .help = "The action that an ordered social begins with. Its first step must be talk."},
    {KEY(talk_settings, turn, range), .required = true, .min = 1, .max = 600,
     .help = "Minutes from one social to the next, between two people. More talk faster."},
    {KEY(talk_settings, reply, span), .required = true, .min = 1, .max = 600,
     .help = "The same, when the next is ordered or is the first."},
    {KEY(talk_settings, linger, span), .required = true, .min = 1, .max = 600,
     .help = "How long both stay talking after an order."},
    {KEY(talk_settings, memory, integer), .max = 32, .help = "How many socials a pair remembers."},
    {KEY(talk_settings, earshot, integer), .max = 1000,
     .help = "How many tiles away an onlooker in the same room can be."},
    {KEY(talk_settings, listener, score), .fallback = "1",
     .help = "The weight of other as the one to speak to."},
    {KEY(talk_settings, outcome, outcome), .shape = SHAPE_LINES,
     .help = "Outcomes that any social may have."},
    {KEY(talk_settings, knock, id), .of = "action", .required = true,
     .help = "What a guest does on arriving."},
    {KEY(talk_settings, go_home, id), .of = "action", .required = true,
     .help = "What a guest does on leaving."},
    {KEY(talk_settings, haunting, effect), .shape = SHAPE_LINES, .help = "Run for a ghost who has risen."},
    {KEY(talk_settings, doorstep, span), .required = true, .min = 1, .max = 600,
     .help = "How long guests wait to be let in."},
    {KEY(talk_settings, best_of, integer), .required = true, .min = 1, .max = 100,
     .help = "A guest, or a part in an arc, is drawn from this many who fit best."},
    {KEY(talk_settings, turn_taking, integer), .required = true, .min = 1, .max = 100,
     .help = "Whoever spoke last is this many times less likely to speak next."},
    {KEY(talk_settings, tick, span), .fallback = "10m", .min = 1, .max = 120,
     .help = "How often a gathering looks at its goals, and at who should come or go."},
    {0},
};

#define ANSWER_KEY(member, what) \
    {KEY(speech_settings, member, phrasing), .shape = SHAPE_LINES, .required = true, .help = (what)}

static const struct field speech_settings_fields[] = {
    ANSWER_KEY(self, "A resident (actor), asked about themselves by other."),
    ANSWER_KEY(person, "Asked about someone (other)."),
    ANSWER_KEY(event, "Goes on to tell the event that they know of, if there is one."),
    ANSWER_KEY(blank, "Asked about something that they know nothing of."),
    {KEY(speech_settings, brief, phrase), .required = true, .help = "What a model is told first."},
    {KEY(speech_settings, memory, integer), .required = true, .max = 20,
     .help = "How many typed lines and replies a pair remembers."},
    {KEY(speech_settings, days, integer), .required = true, .max = 1000,
     .help = "How far back a resident knows of events."},
    {KEY(speech_settings, small_words, text), .required = true,
     .help = "Words of a question that point to no event."},
    {KEY(speech_settings, you_words, text), .required = true,
     .help = "Words that make a question personal."},
    {KEY(speech_settings, events, integer), .fallback = "6", .max = 100,
     .help = "How many events about one subject a model is told."},
    {0},
};

const struct kind social_kinds[] = {
    {SETTINGS(speech), .help = "Answers to what the player types."},
    {KIND(shift, shifts), .help = "A size of gain or loss on a relationship's track."},
    {KIND(label, labels), .help = "A name for a relationship. The last that holds is shown."},
    {KIND(context, contexts), .help = "A short-lived measure of how two people are getting on."},
    {KIND(air, airs), .help = "A name for a stretch of a context. The first that holds is shown."},
    {KIND(sentiment, sentiments), .help = "A lasting feeling of one person about another."},
    {KIND(outcome, outcomes), .help = "A way that a social can turn out."},
    {KIND(manner, manners), .help = "A group of socials."},
    {KIND(social, socials), .help = "One thing said or done in a conversation, by actor to other."},
    {KIND(reaction, reactions),
     .help = "An onlooker's (actor's) answer to a social by other to third. The first that "
             "applies and passes its chance is used."},
    {KIND(goal, goals), .help = "Something to bring about during a situation."},
    {KIND(situation, situations), .help = "A visit, a date or a party."},
    {SETTINGS(bonds), .help = "How relationships start, grow and fade."},
    {SETTINGS(talk), .help = "The pace of conversations and visits."},
    {0},
};
/* clang-format on */
