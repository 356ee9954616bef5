#include "tuning/schema.h"
#include "tuning/tuning.h"

/* clang-format off */
static const struct field arc_fields[] = {
    {KEY(arc_def, name, text), .required = true, .max = 36, .help = "As in 'the matter of the hedge'."},
    {KEY(arc_def, pass, id), .of = "pass", .help = "The pass whose stories it may be."},
    {KEY(arc_def, weight, integer), .fallback = "10", .min = 1, .max = 1000,
     .help = "Its chance against that pass's other arcs."},
    {KEY(arc_def, after, id), .shape = SHAPE_COMMAS, .of = "event",
     .help = "Instead of a pass: it may begin the night after such an event, which is its cause. "
             "Until the third key casts someone, third is who that was about, dead or alive."},
    {KEY(arc_def, chance, number), .fallback = "100%", .max = 1, .help = "How often it then does."},
    {KEY(arc_def, sole, flag), .help = "Only one of it goes on at a time."},
    {KEY(arc_def, past, flag),
     .help = "It may run before the game begins. It must not change the population."},
    {KEY_AS("actor", arc_def, roles[0], score), NO_OBJECT, .required = true,
     .help = "How well a resident fits the lead. One of the best few is drawn. After an event, "
             "those tried are its people and whoever knows the first of them."},
    {KEY_AS("other", arc_def, roles[1], score), NO_OBJECT, .help = "The same, for someone the actor knows."},
    {KEY_AS("third", arc_def, roles[2], score), NO_OBJECT, .help = "And for another."},
    {KEY(arc_def, strangers, flag), .help = "Other and third need not be known to the actor."},
    {KEY(arc_def, lasts_while, condition), NO_OBJECT, .help = "It peters out if this fails between chapters."},
    {KEY(arc_def, first, id), .of = "event", .required = true, .help = "Its first chapter."},
    {KEY(arc_def, rests, integer), .max = 10000, .help = "The days before the town has it again, so that a joke is not told twice."},
    {0},
};

static const struct field detail_fields[] = {
    {KEY(detail_def, cap, integer), .required = true, .max = 1000000,
     .help = "Its places, with any that the levels above leave unused."},
    {KEY(detail_def, bonds, integer), .required = true, .max = 1000,
     .help = "How many relationships trim keeps, besides kin and played people."},
    {KEY(detail_def, wants, flag), .help = "Wants and satisfaction are kept."},
    {KEY(detail_def, sentiments, flag), .help = "Sentiments are kept on coming down to it."},
    {0},
};

#define ID_KEY(member, kind, what) \
    {KEY(plots_settings, member, id), .of = (kind), .required = true, .help = (what)}

static const struct field plots_settings_fields[] = {
    {KEY(plots_settings, auditions, integer), .required = true, .min = 1, .max = 1000,
     .help = "How many residents are tried for a role that anyone could fill."},
    {KEY(plots_settings, attempts, integer), .required = true, .min = 1, .max = 100,
     .help = "How many arcs are tried for one story."},
    {KEY(plots_settings, vogue, number), .max = 1,
     .help = "The share of arcs that are in vogue in a town at any time, so that towns differ."},
    {KEY(plots_settings, vogue_days, integer), .fallback = "14", .min = 1, .max = 1000,
     .help = "How often they are drawn afresh."},
    {KEY(plots_settings, vogue_weight, integer), .fallback = "1", .min = 1, .max = 100,
     .help = "Multiplies their weight."},
    {KEY(plots_settings, patience, integer), .required = true, .max = 100,
     .help = "The nights that an arc waits when no next chapter has any weight."},
    {KEY(plots_settings, past, integer), .required = true, .max = 200,
     .help = "The nights that a new town lives before the game begins."},
    ID_KEY(cut_short, "event", "Of an arc losing someone: who is left, with who has gone as third."),
    ID_KEY(petered_out, "event", "Of an arc coming to nothing."),
    ID_KEY(advised, "event", "Of the sway effect: who was swayed, then by whom."),
    ID_KEY(forgotten, "event", "What an event becomes when the mod that defined it has gone."),
    {KEY(plots_settings, confidant, score), .required = true,
     .help = "The weight of one of the household (actor) as who an arc's lead (other) calls."},
    {KEY(plots_settings, retold, number), .required = true, .max = 1,
     .help = "Multiplies the weight of a chapter that has lately had a headline, in an arc that the paper is following."},
    {KEY(plots_settings, sample, integer), .required = true, .min = 1, .max = 100000,
     .help = "A pass measures its share over at least so many residents, who change each night."},
    {KEY(plots_settings, housekeeping, span), .required = true, .min = 1, .max = 120,
     .help = "How often the next housekeeping pass runs."},
    {KEY(plots_settings, importance, score), ONE_PERSON, .required = true,
     .help = "The lowest are the first to drop a level of detail, and to leave a full lot."},
    ID_KEY(played, "detail", "The level of someone who has left the household."),
    ID_KEY(visited, "detail", "The least for someone who has just been on the lot."),
    ID_KEY(usual, "detail", "Everyone else's, to begin with."),
    {KEY(plots_settings, cut, number), .required = true, .max = 1,
     .help = "How far below its cap a level is cut."},
    {KEY(plots_settings, culls, integer), .required = true, .max = 1000,
     .help = "The most households that one cull sends away."},
    {KEY(plots_settings, forget, span), .required = true, .max = 1000000,
     .help = "How long trim keeps a relationship with someone who has died or left."},
    {KEY(plots_settings, retired, text), .shape = SHAPE_COMMAS,
     .help = "Sections, as in 'arc election', that only old saves name. Nothing need use one, and it is no loss if it is gone."},
    {0},
};

const struct kind arc_kinds[] = {
    {KIND(arc, arcs), .help = "A story that takes several nights. Its chapters are events."},
    {KIND(detail, details),
     .help = "A level of detail, from the most to the least. People in the last are in no story; "
             "only the player's kin come down to it, and others leave town instead."},
    {SETTINGS(plots), .help = "Casting, housekeeping and culling."},
    {0},
};
/* clang-format on */
