#include "tuning/schema.h"

/* feud_mended 2 + sway */
static void parse_branch(struct parser *parser, const struct field *field, void *out)
{
    struct branch *branch = out;

    branch->chapter = parser_def(parser, field->of);
    branch->weight = parser->token.kind == TOKEN_END ? NULL : expr_parse_number(parser);
}

static const struct field_type field_branch = {"event and weight", sizeof(struct branch),
                                               parse_branch, false};

static const char *const whoses[] = {"between",    "same",     "reversed", "by_actor",   "to_actor",
                                     "with_actor", "by_other", "to_other", "with_other", NULL};

/* "quarrel between", or "secret". */
static void parse_precedent(struct parser *parser, const struct field *field, void *out)
{
    struct precedent *precedent = out;

    precedent->whose = WHOSE_SECRET;
    if (parser_accept(parser, "secret"))
        return;
    precedent->theme = parser_def(parser, field->of);
    field_choice.parse(parser, field, &precedent->whose);
}

static const struct field_type field_precedent = {"theme and whose", sizeof(struct precedent),
                                                  parse_precedent, false};

static const char *const wronged[] = {"nobody", "other", "third", "partner", NULL};

/* clang-format off */
static const struct field event_fields[] = {
    {KEY(event_def, clause, phrase), NO_OBJECT,
     .help = "What happened, in the past tense, with no capital or full stop. It must be as true "
             "years later. A chapter with none is not put in the chronicle."},
    {KEY(event_def, heading, text), .max = 12,
     .help = "Its heading in the paper's register. With none, it is not listed there."},
    {KEY(event_def, brief, phrase), NO_OBJECT, .help = "Its entry under that heading."},
    {KEY(event_def, memory, phrase), NO_OBJECT, .help = "Its line in a pair's shared history."},
    {KEY(event_def, news, score), NO_OBJECT, .fallback = "1",
     .help = "Its stakes, whoever it befell. At 0 or less it is never a story."},
    {KEY(event_def, routine, condition), NO_OBJECT,
     .help = "When it holds, the event is left to the foot of the page, unless it has a twist or the page lacks a lead."},
    {KEY(event_def, ceremony, flag),
     .help = "It goes much the same for everyone, so it can be routine even as a printed story's sequel, and then gains nothing by its history."},
    {KEY(event_def, read, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Run when it is printed, for each reader (actor) who knows its subject (other)."},
    {KEY_AS("do", event_def, effects, effect), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "As a chapter: what it does. It is the cause of whatever that records."},
    {KEY(event_def, wait, range), .fallback = "1 to 3", .min = 1, .max = 200,
     .help = "The nights to the next chapter."},
    {KEY(event_def, next, branch), .shape = SHAPE_LINES, .of = "event",
     .help = "A chapter that may follow, and its weight then. With none, this is an ending."},
    {KEY(event_def, calls, id), .of = "dilemma",
     .help = "Put to one of the household, if the lead confides in one, "
             "with the lead as other and the second lead as third."},
    {KEY(event_def, headline, phrase), NO_OBJECT, .help = "With this it needs no story: the paper's plain one tells it."},
    {KEY(event_def, incidental, flag), .help = "It only marks how people stand. The account of a move goes no further back than one."},
    {KEY(event_def, secret, integer), .max = 3, .help = "It is known only to so many of its people, from the first, and to whoever hears of it."},
    {KEY(event_def, repute, integer), .min = -100, .max = 100,
     .help = "Added to its first person's standing when it is public. Only a secret with some is passed on."},
    {KEY(event_def, wrongs, choice), .choices = wronged, .help = "Who is the worse for a secret, and reacts on learning of it."},
    {KEY(event_def, pardons, flag), .help = "Whoever learns by it of a wrong done to them has forgiven it, so nothing is found out."},
    {KEY(event_def, recites, flag), .help = "Its clause gives the secret, so a hearer has no second message of it."},
    {KEY(event_def, claim, phrase), NO_OBJECT,
     .help = "Makes a secret a lie. This is what is passed on, and the repute is its third person's."},
    {KEY(event_def, why, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Its people's reasons, as a sentence. The first that holds as it happens is kept with it."},
    {KEY(event_def, matter, phrase), NO_OBJECT, .help = "What people call it afterwards, as in 'the broken ladder'."},
    {KEY(event_def, of_a_child, flag), .help = "It is told in the obituary of its second person, but not of its first."},
    {KEY(event_def, restates, flag), .help = "If a chapter brings it about, that tells it, and the account of a move leaves it out."},
    {KEY(event_def, formality, flag),
     .help = "It leads to the next thing as a matter of course, so no story gives it as a cause."},
    {KEY(event_def, known_days, integer), .fallback = "1000", .min = 1, .max = 100000, .help = "How long known_for holds."},
    {KEY(event_def, known_for, phrase), NO_OBJECT,
     .help = "Once it has been printed, how its first person is introduced, as in 'who rigged the raffle'."},
    {KEY(event_def, blind, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Of a secret that is going round: what the paper can hint, with no names, after 'We hear'."},
    {KEY(event_def, prompt, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "What a household (head) could do about it, as YOUR MOVE. It needs news above 0, and to be on the page, "
             "to be a motion, or to concern someone whom the household has met. "
             "One is printed a night, for the page's best story first, and its kind then rests for six nights."},
    {KEY(event_def, moves, id), .shape = SHAPE_COMMAS, .of = "move",
     .help = "What its story's page offers first, in order, of those that are open: made alone, or towards its first person."},
    {KEY(event_def, other_moves, id), .shape = SHAPE_COMMAS, .of = "move", .help = "Likewise towards its second, and ahead of those."},
    {KEY(event_def, owed, flag), .help = "If a player did it, it is printed, at the foot if not as a story."},
    {KEY(event_def, in_print, flag),
     .help = "It is done through the paper, so it is printed whoever did it, and ahead of later news of its people."},
    {KEY(event_def, no_deed, flag), .help = "It is not among the deeds of an obituary."},
    {KEY(event_def, kin_news, flag), .help = "It heads the card of a household whose parent, child or sibling is one of its first two people."},
    {KEY(event_def, highlight, flag), .help = "In the life of a family's head, it is told before any deed that is not one, even with no_deed."},
    {KEY(event_def, anonymous, flag), .help = "The record effect leaves out its second person, whose hand in it is a secret."},
    {0},
};

static const struct field theme_fields[] = {
    {KEY(theme_def, events, id), .shape = SHAPE_COMMAS, .of = "event", .required = true, .help = "What counts as one."},
    {0},
};

static const struct field pattern_fields[] = {
    {KEY(pattern_def, now, id), .shape = SHAPE_COMMAS, .of = "theme", .required = true,
     .help = "What has just happened. Its people are actor and other."},
    {KEY(pattern_def, then, precedent), .of = "theme", .choices = whoses,
     .help = "What happened before, as in 'quarrel between'; the latest that fits is taken. "
             "With between, same and reversed it was between the same two: either way round, the same way, or the other. "
             "With by_, to_ and with_ one of them was its first person, its second, or either, and the other was not in it. "
             "'secret' alone is the one that has just come out."},
    {KEY(pattern_def, earlier, precedent), .of = "theme", .choices = whoses, .help = "Likewise, something before that."},
    {KEY(pattern_def, ago, range), .fallback = "3 to 1000", .min = 1, .max = 1000, .help = "How many days 'then' came before 'now'."},
    {KEY(pattern_def, unless, id), .of = "theme", .help = "Nothing of this theme has passed between its people since."},
    {KEY(pattern_def, either, flag), .help = "It is tried with actor and other changed round too."},
    {KEY(pattern_def, when, condition), NO_OBJECT, .help = "Must hold."},
    {KEY(pattern_def, surprise, integer), .required = true, .max = 1000,
     .help = "Added to the event's rank. For the cooldown after it is printed it adds nothing, and only a lead may use its text."},
    {KEY(pattern_def, headline, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "In place of the story's own, except at the foot of the page, and while the pattern or the wording rests for the cooldown."},
    {KEY(pattern_def, text, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .required = true,
     .help = "What is added to the story. It should tell the earlier events, as by {then.clause}."},
    {KEY(pattern_def, closing, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "A wry line, straight after its text. The story's own is not used with a pattern."},
    {0},
};

static const struct field column_fields[] = {
    {KEY(column_def, heading, text), .required = true, .max = 20, .help = "Printed in capitals."},
    {KEY(column_def, when, condition), NO_SUBJECT, .help = "The nights on which it may run."},
    {KEY(column_def, ago, range), .required = true, .max = 200,
     .help = "How many days old its events are."},
    {KEY(column_def, most, integer), .fallback = "1", .min = 1, .max = 5, .help = "Its entries."},
    {KEY(column_def, tomorrow, flag), .help = "It looks ahead, and goes at the foot."},
    {0},
};

static const struct field story_fields[] = {
    {KEY(story_def, event, id), .of = "event", .help = "What it tells. In a column, none means any."},
    {KEY(story_def, column, id), .of = "column", .help = "Makes it an entry there, and not news."},
    {KEY(story_def, when, condition), NO_OBJECT, .help = "Must hold of the event."},
    {KEY(story_def, weight, integer), .fallback = "1", .min = 1, .max = 1000,
     .help = "Its chance against the other shapes that fit."},
    {KEY(story_def, headline, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "Printed in capitals over it. With none, it never leads."},
    {KEY(story_def, opening, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .required = true,
     .help = "The first sentence, which says who did what to whom."},
    {KEY(story_def, no_cause, condition), NO_OBJECT,
     .help = "When its event is told without a cause, which the news implies or which would mislead."},
    {KEY(story_def, because, phrasing), NO_OBJECT, .shape = SHAPE_LINES,
     .help = "A sentence that gives the event's cause. If none fits, the paper's own is used."},
    {KEY(story_def, detail, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "A touch of colour. This, a quote and a closing rest for a lifetime once printed."},
    {KEY(story_def, closing, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "A wry last line, for the lead."},
    {KEY(story_def, fact, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "A further fact, which never wears out."},
    {KEY(story_def, quote, phrasing), NO_OBJECT, .shape = SHAPE_LINES, .help = "What one of its people has to say."},
    {KEY(story_def, kept_by, id), .shape = SHAPE_COMMAS, .of = "event",
     .help = "In a column that looks ahead: what keeps the promise, besides anything that its event causes."},
    {0},
};

#define POINTS_KEY(member, what) \
    {KEY(paper_settings, member, integer), .required = true, .max = 100000, .help = (what)}

static const struct field paper_settings_fields[] = {
    {KEY(paper_settings, masthead, phrase), NO_SUBJECT, .required = true, .help = "The paper's name."},
    {KEY(paper_settings, closeness, score), .required = true,
     .help = "Added to an event's news: the most that any of its people (actor) is to any of the "
             "household (other)."},
    POINTS_KEY(known, "The closeness of people that the household knows."),
    POINTS_KEY(urgent, "An event that ranks this high is printed, even in worn words."),
    POINTS_KEY(payoff, "Added if it follows from something printed; twice if it ends an arc."),
    POINTS_KEY(regular, "Added if it is about one of the recurring cast."),
    POINTS_KEY(followed, "Added, as closeness, if the player follows one of its people."),
    POINTS_KEY(uncaused, "Taken off a lead that has no cause to give."),
    POINTS_KEY(repetition, "Taken off a lead for each of its kind within the cooldown."),
    {KEY(paper_settings, cast, integer), .required = true, .max = 100,
     .help = "The size of the recurring cast."},
    {KEY(paper_settings, cooldown, integer), .required = true, .max = 100,
     .help = "The nights before an opening is used again."},
    {KEY(paper_settings, rows, integer), .required = true, .min = 8, .max = 200,
     .help = "The most rows that an edition takes, at 78 columns."},
    {KEY(paper_settings, mention, integer), .max = 100, .help = "The fame that a story brings."},
    {KEY(paper_settings, register_names, integer), .required = true, .min = 1, .max = 20,
     .help = "The most entries under one heading of the register."},
    {KEY(paper_settings, continuing_title, text), .required = true,
     .help = "Over a story with no headline that follows from one already printed."},
    {KEY(paper_settings, known_title, text), .required = true, .help = "Over one about known people."},
    {KEY(paper_settings, town_title, text), .required = true, .help = "Over any other."},
        {KEY(paper_settings, overflow_title, text), .required = true,
     .help = "Over the lesser news that fills a tall screen."},
{KEY(paper_settings, catch_up_title, text), .required = true,
     .help = "Over the digest of several unread nights."},
    {KEY(paper_settings, tie, phrasing), .shape = SHAPE_LINES,
     .help = "Of someone (other) who is known for nothing yet, the first that holds follows their name, as in "
             "'Ann's neighbour'. Actor is one of a played household."},
    {KEY(paper_settings, because, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "A sentence that gives any event's cause."},
    {KEY(paper_settings, quiet, phrasing), NO_SUBJECT, .shape = SHAPE_LINES, .required = true,
     .help = "The lead on a night with no stories."},
    {KEY(paper_settings, continuing_stories, integer), .required = true, .min = 1, .max = 100,
     .help = "The most in the section of stories still going on."},
    {KEY(paper_settings, known_stories, integer), .required = true, .min = 1, .max = 100,
     .help = "The most in the section of people you know."},
    {KEY(paper_settings, fresh_shape, integer), .required = true, .min = 1, .max = 100,
     .help = "How many times likelier a shape is if it has not run lately."},
    {KEY(paper_settings, particular, integer), .required = true, .min = 1, .max = 100,
     .help = "How many times likelier a phrasing is if it has a condition."},
    {KEY(paper_settings, reach, integer), .fallback = "3", .max = 100,
     .help = "How many causes back a printed story still counts as the one being followed."},
    {KEY(paper_settings, window, integer), .fallback = "3", .min = 1, .max = 1000,
     .help = "Days after which events and editions are sealed, and read from the save only when wanted."},
    {KEY(paper_settings, plain, id), .of = "story", .required = true, .help = "The shape for an event with a headline of its own."},
    {KEY(paper_settings, calling, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "Failing a tie, how the actor is introduced, as in 'the mayor'."},
    {KEY(paper_settings, recap, phrasing), .shape = SHAPE_LINES,
     .help = "Alludes to the cause of a move that two stories have told within the cooldown."},
    {KEY(paper_settings, origin, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "A sentence that says how a story began (then). Earlier is the cause, if the story has just given one."},
    {KEY(paper_settings, deed, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "One that tells a deed (then) in an obituary, after another (earlier) if there is one."},
    {KEY(paper_settings, served, phrasing), .shape = SHAPE_LINES,
     .help = "One that gives the office that the dead held."},
    {KEY(paper_settings, survivors, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "One that says whom the dead leave, or have just lost. A pattern may have told of that (then)."},
    {KEY(paper_settings, unkept, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "What is printed of a promised event's subject, when nothing has come of it."},
    {KEY(paper_settings, headline, phrasing), .shape = SHAPE_LINES, .required = true,
     .help = "For a lead whose own are worn out."},
    {KEY(paper_settings, kept_title, text), .required = true, .help = "Before the outcome of a promise, at the foot."},
    {KEY(paper_settings, brief_title, text), .fallback = "In brief", .help = "Before news at the foot that follows up nothing."},
    {KEY(paper_settings, blind_title, text), .required = true, .help = "Before a blind item."},
    {KEY(paper_settings, margin_title, text), .required = true, .help = "Before what only the household knows."},
    {KEY(paper_settings, move_title, text), .required = true, .help = "Before what it could do next."},
    POINTS_KEY(least, "The stakes and surprise that make a story. Less is not news, whoever it befell."),
    POINTS_KEY(notable, "With less in stakes and surprise, news of strangers has a headline only as the lead, or to follow up a story."),
    POINTS_KEY(twist, "The surprise that makes a story of a routine event, or of a chapter lately told of others."),
    {KEY(paper_settings, stale, integer), .required = true, .max = 1000,
     .help = "The days after a headline for which another event of its kind is routine."},
    {KEY(paper_settings, stale_in_hand, integer), .required = true, .max = 1000,
     .help = "Fewer, for one that follows up a story."},
    {KEY(paper_settings, stale_at_home, integer), .required = true, .max = 1000,
     .help = "And for one that befalls a played household, after another that did."},
    {KEY(paper_settings, stale_arc, integer), .max = 1000,
     .help = "And for any chapter of an arc, after a chapter of other people's had a headline."},
    POINTS_KEY(dear, "The closeness of someone outside the household whose news is never routine."),
    POINTS_KEY(humdrum, "Taken off the rank of a routine event."),
    POINTS_KEY(history, "Added to a lead that draws on three events, one of them older than the cooldown."),
    POINTS_KEY(old_plot, "Taken off a lead for each time that the same kinds of event, in the same order, have led."),
    {KEY(paper_settings, lifetime, integer), .required = true, .min = 1, .max = 1000,
     .help = "The nights before a line with no fact in it is used again."},
    {KEY(paper_settings, clippings, integer), .required = true, .min = 1, .max = 200,
     .help = "How many events are kept on file for each person, for patterns to match. The slightest gives way."},
    {KEY(paper_settings, obituary, integer), .required = true, .min = 1, .max = 1000,
     .help = "Whoever has been in so many editions is sure of one."},
    {KEY(paper_settings, checks, integer), .required = true, .min = 1, .max = 100,
     .help = "The days that it takes the paper to find that it has printed a lie."},
    {KEY(paper_settings, correction, id), .of = "event", .required = true,
     .help = "It has then cleared the actor, of a story that it had from other."},
    {KEY(paper_settings, letter_for, id), .of = "move", .required = true, .help = "What the letter command makes, on someone's side."},
    {KEY(paper_settings, letter_against, id), .of = "move", .required = true, .help = "And against them."},
    {KEY(paper_settings, notice, id), .of = "move", .required = true, .help = "What the notice command makes."},
    {KEY(paper_settings, visits, id), .shape = SHAPE_COMMAS, .of = "move",
     .help = "A story's page offers the first that is open, towards anyone for whom it suggests nothing else."},
    POINTS_KEY(rivals, "Added to the stakes of news between two players' people."),
    {KEY(paper_settings, mourned, integer), .max = 1000, .help = "The closeness at which a death is ranked as if the person were followed."},
    {0},
};

const struct kind paper_kinds[] = {
    {KIND(event, events), .help = "A kind of entry in the chronicle, which may be a chapter of an arc."},
    {KIND(theme, themes), .help = "Kinds of event that a pattern takes as one."},
    {KIND(pattern, patterns), .help = "Something in people's past that makes today's event a better story."},
    {KIND(column, columns), .help = "A regular feature, made of events that are no longer news."},
    {KIND(story, stories),
     .help = "A shape in which the paper can tell an event. The event's first three people are "
             "actor, other and third."},
    {SETTINGS(paper), .help = "The paper's layout."},
    {0},
};
/* clang-format on */
