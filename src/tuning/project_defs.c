#include "tuning/schema.h"
#include "tuning/tuning.h"

static const char *const sort_names[] = {"house", "family", "trouble", "aim", "honour", NULL};

/* clang-format off */
static const struct field project_fields[] = {
    {KEY(project_def, sort, choice), .choices = sort_names, .help = "It is house if not given. A household has at most one of each sort in hand. A trouble comes only by the difficulty's chance. An aim is the life's work of the head: an heir's comes with the succession. It gives way only if it has stalled, and when finished is followed by another. An honour is never in hand: it is a line of the family's roll, won once by whichever head first meets its steps."},
    {KEY(project_def, weight, score), ONE_PERSON, .required = true,
     .help = "For each of the household, as the one whose project it is. 0 rules them out."},
    {KEY(project_def, about, score), NO_OBJECT, .help = "The weight of each known resident (other) as who it concerns."},
    {KEY_AS("while", project_def, lasts_while, condition), NO_OBJECT, .help = "It is dropped without a word once this fails."},
    {KEY(project_def, precedent, condition), ONE_PERSON, .help = "It is not drawn if this is true of an earlier head of the family."},
    {KEY(project_def, shape, text), .max = 20, .help = "Of a trouble or an aim: a word for how it is won, such as fee or votes. It is not drawn if the last head, or this one last time, had one of the same sort and shape; unless it is an aim, and nothing else fits."},
    {KEY(project_def, omen, phrase), NO_OBJECT, .help = "Of a trouble: what the page of the succession says while it is the one that would be drawn."},
    {KEY(project_def, passes, flag), .help = "If other dies or leaves town, their partner or a grown child takes their place, and its days begin again."},
    {KEY(project_def, feud, flag), .help = "Its end is a bout of the family's feud, or begins one with other: won if it is done, and lost if it runs out or is paid off."},
    {KEY(project_def, urgent, flag), .help = "As soon as it has any weight, it takes the place of the one of its sort that is in hand."},
    {KEY(project_def, personal, flag), .help = "Of a trouble with a price: it dies with its holder, and does not pass to the heir."},
    {KEY(project_def, heading, phrase), NO_OBJECT, .fallback = "Trouble for {name}", .help = "Of a trouble: what the card calls it once its story has been told, as in 'The dry rot'."},
    {KEY(project_def, text, phrase), NO_OBJECT, .required = true, .help = "Who wants what, and why, as a sentence."},
    {KEY(project_def, require, requirement), NO_OBJECT, .shape = SHAPE_LINES, .required = true,
     .help = "It is done when all of these hold, and is not drawn if they hold already; nor, unless it is a trouble, if more than half do. Each reason is a step to take, as in 'Put in a window'."},
    {KEY(project_def, screen, text), .max = 20, .help = "Where it is set about, by the name in [settings keys], such as money or talk. With none, that is the moves towards other."},
    {KEY(project_def, room, id), .of = "room", .help = "Building from its page starts in the largest room of this kind."},
    {KEY(project_def, dullest, flag), .help = "Or in the room with the least charm."},
    {KEY(project_def, errands, id), .shape = SHAPE_COMMAS, .of = "action", .help = "While one of these is on offer to its holder, it takes the next step: its page offers it first, in that step's words up to any colon or semicolon, if they fit."},
    {KEY(project_def, actions, id), .shape = SHAPE_COMMAS, .of = "action", .help = "Its page offers these, from anyone who can do them."},
    {KEY(project_def, skills, id), .shape = SHAPE_COMMAS, .of = "skill", .help = "And whatever would teach one of these: to other if they are of the household, or else to its holder."},
    {KEY(project_def, best_skill, flag), .help = "And whatever would teach its holder's best."},
    {KEY(project_def, moves, id), .shape = SHAPE_COMMAS, .of = "move", .help = "And these, towards other."},
    {KEY(project_def, befriend, id), .of = "label", .help = "And the three people who are nearest to having this label with its holder."},
    {KEY(project_def, knack, id), .of = "skill", .help = "Of a trouble with days: its steps do not end it, but earn a chance when its days run out, which this skill improves."},
    {KEY(project_def, threat, phrase), NO_OBJECT, .help = "What will happen if its days run out, as a sentence."},
    {KEY(project_def, price, score), NO_OBJECT, .help = "The dollars that will end it instead, fixed when it is drawn. Only a trouble can be paid off; in the others it is a sum or a count to aim at, read as offer."},
    {KEY(project_def, payment, phrase), NO_OBJECT, .fallback = "Pay", .help = "What they buy, as in 'Have the builders in'."},
    {KEY(project_def, paid, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run when they have been paid, to other if there is one."},
    {KEY(project_def, account, text), .max = 40, .help = "What the ledger calls any money that its effects move, and the reason for any debt that they leave."},
    {KEY(project_def, points, integer), .max = 100000, .help = "Satisfaction."},
    {KEY(project_def, days, integer), .max = 1000, .help = "How long there is for it; 0 for no limit."},
    {KEY(project_def, rest, integer), .fallback = "112", .min = 1, .max = 100000, .help = "The days from its end until it can come again."},
    {KEY(project_def, pace, integer), .fallback = "1", .min = 1, .max = 1000, .help = "The days from one take_step of an aim, run_errand of a trouble or make_outing of a family project, to the next; fewer if its last day comes first. If a trouble's is 1, run_errand also orders the next errand."},
    {KEY(project_def, stepped, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run after each of those."},
    {KEY(project_def, abates, integer), .max = 100, .help = "The per cent that each takes off its price, before that."},
    {KEY(project_def, once, flag), .help = "It comes to a family only once, however it ends. That is true of an aim, unless it has the next."},
    {KEY(project_def, founder, flag), .help = "Of an aim: it is for the family's first head, who has no other kind, and it adds nothing to stature."},
    {KEY(project_def, again, flag), .help = "Of an aim: a later head can have it too, when nothing fits that is new to the family. Of a trouble: it need not wait for that."},
    {KEY(project_def, mark, phrase), NO_OBJECT, .help = "Of an aim: what its holder did, for the family's record, as in 'wore the mayor's chain'."},
    {KEY_AS("do", project_def, effects, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run when it is done."},
    {KEY(project_def, forfeit, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Of a trouble: run if its while fails, as when what it threatened has been sold."},
    {KEY_AS("else", project_def, otherwise, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run when its days run out."},
    {0},
};

static const struct field charm_fields[] = {
    {KEY(charm_def, name, text), .required = true, .max = 10, .help = "What such a room is called."},
    {KEY(charm_def, from, integer), .min = -1000, .max = 1000, .help = "The least charm that earns it."},
    {0},
};

static const struct field house_settings_fields[] = {
    {KEY(house_settings, smallest_room, integer), .required = true, .max = 1000, .help = "Anything of fewer tiles is a cupboard, and is not judged."},
    {KEY(house_settings, most_alike, integer), .fallback = "2", .min = 1, .max = 100, .help = "The judges count any one thing in only so many rooms."},
    {KEY(house_settings, most_light, integer), .required = true, .max = 1000, .help = "The most charm that windows and lamps give a room."},
    {KEY(house_settings, most_charm, integer), .required = true, .max = 1000, .help = "The most that a room can have."},
    {KEY(house_settings, project_hour, clock), .required = true, .help = "When the household thinks of new projects."},
    {KEY(house_settings, stale, integer), .required = true, .min = 1, .max = 100000, .help = "The days after which one with no term is put aside for another."},
    {KEY(house_settings, stalled, integer), .fallback = "14", .min = 1, .max = 100000, .help = "The days with no errand after which an aim with no term gives way to one with a term and errands, unless it is mostly done. After twice as many it gives way to any."},
    {KEY(house_settings, shelved, integer), .required = true, .min = 1, .max = 1000, .help = "The days before one that was put aside can come again."},
    {KEY(house_settings, forgone, integer), .required = true, .max = 1000, .help = "The days with no new aim, after one is declined or a founder's runs out unbegun."},
    {KEY(house_settings, trouble_odds, score), ONE_PERSON, .required = true, .help = "The chance that the steps of a trouble with a knack earn. offer is its holder's level in that."},
    {KEY(house_settings, show_day, integer), .required = true, .min = 1, .max = 1000,
     .help = "The day of the council's term on whose night the best-kept house is chosen."},
    {KEY(house_settings, marks, score), NO_SUBJECT, .required = true, .help = "What the judges give a house that is played."},
    {KEY(house_settings, standard, score), NO_SUBJECT, .required = true, .help = "And the best of the others."},
    {KEY(house_settings, rival, score), ONE_PERSON, .required = true, .help = "Whose that is: the householder who scores most. The rest are as many marks behind as they score less, and 0 is no entry."},
    {KEY(house_settings, prize, integer), .max = 100000, .help = "The dollars that the town pays the winner."},
    {KEY(house_settings, second_prize, integer), .max = 100000, .help = "And whoever comes next."},
    {KEY(house_settings, won, id), .of = "event", .required = true, .help = "The actor has won, with ayes marks to other's noes."},
    {0},
};

const struct kind project_kinds[] = {
    {KIND(project, projects), .help = "Something that one of the household has set their heart on, and that takes days."},
    {KIND(charm, charms), .help = "A word for how good a room is."},
    {SETTINGS(house), .help = "How rooms and houses are judged."},
    {0},
};
/* clang-format on */
