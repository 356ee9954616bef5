#include "tuning/schema.h"
#include "tuning/tuning.h"

enum { WEEK_MAX = 31 };

static simtime parse_unit(struct parser *parser, enum token_unit unit, const char *what)
{
    if (parser->token.unit != unit)
        parser_wanted(parser, what);
    return span_from_minutes(parser_number(parser) * (unit == UNIT_CLOCK ? 60 : 1));
}

/* "Tester" pay 38, from 09:00 for 8h, days 2 to 6, needs programming 2 */
static void parse_rung(struct parser *parser, const struct field *field, void *out)
{
    struct rung *rung = out;

    (void)field;
    rung->title = parser_string(parser);
    parser_expect(parser, "pay");
    rung->pay = field_parse_integer(parser, 0, 100000);
    parser_expect(parser, ",");
    parser_expect(parser, "from");
    rung->start = parse_unit(parser, UNIT_CLOCK, "a time of day") % DAY;
    parser_expect(parser, "for");
    rung->length = parse_unit(parser, UNIT_SPAN, "a span");
    parser_expect(parser, ",");
    parser_expect(parser, "days");
    rung->first_day = field_parse_integer(parser, 1, WEEK_MAX);
    parser_expect(parser, "to");
    rung->last_day = field_parse_integer(parser, 1, WEEK_MAX);
    if (parser_accept(parser, ",")) {
        parser_expect(parser, "needs");
        rung->skill = parser_def(parser, "skill");
        rung->skill_level = field_parse_integer(parser, 1, 100);
    }
    if (rung->length < HOUR || rung->length > 16 * HOUR)
        parser_fail(parser, "a shift is from 1 to 16 hours");
}

static const struct field_type field_rung = {"level", sizeof(struct rung), parse_rung, false};

/* clang-format off */
static const struct field career_fields[] = {
    {KEY(career_def, name, text), .required = true, .max = 20, .help = "What it is called."},
    {KEY(career_def, at, id), .of = "place", .required = true, .help = "Where it is."},
    {KEY(career_def, branch_of, id), .of = "career",
     .help = "Its levels follow that career's, and it is entered only by the join effect."},
    {KEY(career_def, open_to, condition), ONE_PERSON, .fallback = "grown", .help = "Who may apply."},
    {KEY(career_def, unlisted, flag), .help = "Nobody may apply: it is had only by another player's offer."},
    {KEY(career_def, appeal, score), ONE_PERSON, .fallback = "1", .help = "Its weight for the find_work effect."},
    {KEY(career_def, level, rung), .shape = SHAPE_LINES, .required = true,
     .help = "A title in quotes, then as in 'pay 38, from 09:00 for 8h, days 2 to 6, needs "
             "programming 2'. Pay is by the hour, and the skill is needed to reach the level."},
    {KEY(career_def, dilemmas, id), .shape = SHAPE_COMMAS, .of = "dilemma",
     .help = "What may come up during a shift."},
    {KEY(career_def, fork, id), .of = "dilemma",
     .help = "Asked on earning promotion from the last level. Its answers join the branches."},
    {0},
};

static const struct field dilemma_fields[] = {
    {KEY(dilemma_def, text, phrase), NO_OBJECT, .required = true, .help = "What has happened."},
    {KEY(dilemma_def, account, text), .max = 40, .fallback = "A decision", .help = "What the ledger calls any money that it moves."},
    {KEY(dilemma_def, first_account, text), .max = 40, .help = "In its place for the first answer, if that buys something else."},
    {KEY(dilemma_def, when, condition), NO_OBJECT, .help = "Must hold for it to come up."},
    {KEY(dilemma_def, lasts, condition), ONE_PERSON, .help = "Once this fails, as when the shop in it is sold, the question lapses and no sequel comes."},
    {KEY(dilemma_def, weight, score), NO_OBJECT, .help = "Its weight for the come_up effect, which never draws one with none."},
    {KEY(dilemma_def, about, score), NO_OBJECT,
     .help = "For that, the weight as other of each resident they know. With nobody, it is not drawn."},
    {KEY(dilemma_def, rest, span), .fallback = "28d", .max = 1000000,
     .help = "How long before it can come up again, at work, at home or by the ask effect. 500d is about four generations."},
    {KEY(dilemma_def, first, phrase), NO_OBJECT, .required = true,
     .help = "One answer. A run with no screen takes it within the hour."},
    {KEY(dilemma_def, second, phrase), NO_OBJECT, .required = true, .help = "The other."},
    {KEY(dilemma_def, if_first, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "What comes of the first."},
    {KEY(dilemma_def, if_second, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "And of the second."},
    {KEY(dilemma_def, first_takes, score), NO_OBJECT,
     .help = "Minutes that they are out for, after which its effects come. At work, they stay there."},
    {KEY(dilemma_def, second_takes, score), NO_OBJECT, .help = "The same for the other answer."},
    {KEY(dilemma_def, for_kin, id), .of = "dilemma",
     .help = "If an arc calls with it about close kin of one of the household, that one is put this instead, with the kin as third."},
    {KEY(dilemma_def, after, clock), .help = "The time of day before which come_up does not draw it, nor its sequel come at home."},
    {KEY(dilemma_def, keeps, span), .max = 1000000, .help = "If the occasion will not wait: how long until it lapses, even while the household is looked after."},
    {KEY(dilemma_def, waits, span), .max = 1000000, .help = "If there is no hurry: how long it can be left, in place of the usual day."},
    {KEY(dilemma_def, later, integer), .fallback = "3", .min = 1, .max = 100, .help = "The days until an answer's sequel. That of one from work waits for a shift."},
    {KEY(dilemma_def, first_pending, phrase), NO_OBJECT, .help = "Gives the first answer a sequel, and is the open matter until then."},
    {KEY(dilemma_def, then_first, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "That sequel."},
    {KEY(dilemma_def, second_pending, phrase), NO_OBJECT, .help = "The same for the second."},
    {KEY(dilemma_def, practise, id), .of = "skill", .help = "The page of its sequel offers whatever would teach this."},
    {KEY(dilemma_def, furnish, flag), .help = "And the catalogue."},
    {KEY(dilemma_def, mended, condition), NO_OBJECT, .help = "Once this holds, the second answer's sequel is no longer an open matter, and does not wait for its day."},
    {KEY(dilemma_def, then_second, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Likewise."},
    {KEY(dilemma_def, if_gone, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run in place of the second's sequel if other has died or left town. With none, the player is told that the matter is closed."},
    {0},
};

static const struct field effort_fields[] = {
    {KEY(effort_def, name, text), .required = true, .max = 20, .help = "Its line in a menu."},
    {KEY(effort_def, about, text), .required = true, .max = 44, .help = "What it costs and gets."},
    {KEY(effort_def, factor, number), .required = true, .max = 100,
     .help = "Multiplies the gain in performance."},
    {KEY_AS("do", effort_def, effects, effect), ONE_PERSON, .shape = SHAPE_LINES,
     .help = "Run at each tick of a shift."},
    {0},
};

static const struct field utility_fields[] = {
    {KEY(utility_def, name, text), .required = true, .max = 16, .help = "As in 'power'."},
    {KEY(utility_def, after, span), .required = true, .max = 100000,
     .help = "It is cut off when a bill has gone unpaid this long."},
    {KEY(utility_def, feeds, id), .shape = SHAPE_COMMAS, .of = "tag",
     .help = "Objects with these tags then offer nothing."},
    {0},
};

#define TURN_KEY(member, what) {KEY(work_settings, member, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = (what)}

static const struct field work_settings_fields[] = {
    {KEY(work_settings, commute, id), .of = "action", .required = true,
     .help = "The action whose leave step is being at work."},
    {KEY(work_settings, leave, span), .required = true, .min = 1, .max = 240,
     .help = "How long before a shift a person sets off."},
    {KEY(work_settings, prepare, span), .required = true, .max = 240,
     .help = "How long before it they are up, at the latest."},
    {KEY(work_settings, tick, span), .required = true, .min = 1, .max = 60,
     .help = "How often performance changes."},
    {KEY(work_settings, gain, integer), .shape = SHAPE_COMMAS, .required = true, .max = 200,
     .help = "Performance gained over a whole shift, by level."},
    {KEY(work_settings, bonus, score), ONE_PERSON, .fallback = "0", .help = "Added to that."},
    {KEY(work_settings, loss, score), ONE_PERSON, .fallback = "0", .help = "Lost over a whole shift."},
    {KEY(work_settings, effort, id), .of = "effort", .required = true,
     .help = "How hard a person works until told otherwise."},
    {KEY(work_settings, promotion, integer), .required = true, .min = 1, .max = 100,
     .help = "The performance that earns it, with the skill."},
    {KEY(work_settings, demotion, integer), .required = true, .min = -100, .max = -1,
     .help = "The same for demotion."},
    {KEY(work_settings, dismissal, integer), .required = true, .min = -100, .max = -1,
     .help = "And for dismissal."},
    {KEY(work_settings, absence, integer), .max = 200,
     .help = "Performance lost for missing a whole shift."},
    {KEY(work_settings, full_pay, number), .required = true, .max = 1,
     .help = "The share of a shift that is paid in full. Less is paid in proportion."},
    {KEY(work_settings, shifts_a_day_off, integer), .required = true, .min = 1, .max = 1000,
     .help = "The shifts that earn a paid day off."},
    {KEY(work_settings, dilemma_again, number), .fallback = "1", .max = 1, .help = "How likely any dilemma is once it has been put, against one that has not."},
    {KEY(work_settings, dilemma_chance, number), .max = 1, .help = "The chance of one in a shift, after the game's first day."},
    {KEY(work_settings, dilemma_gap, span), .max = 100000,
     .help = "None comes up this soon after the household's last decision of any sort."},
    {KEY(work_settings, may_retire, condition), ONE_PERSON, .required = true, .help = "Who may retire."},
    {KEY(work_settings, head_start, score), ONE_PERSON, .fallback = "0",
     .help = "The levels that someone skips on being hired."},
    {KEY(work_settings, pension, number), .required = true, .max = 1,
     .help = "The share of each shift's pay that they then get."},
    TURN_KEY(at_work, "Run at each tick of a shift."),
    TURN_KEY(hired, "Run on taking a job."),
    TURN_KEY(promoted, "Run after a promotion."),
    TURN_KEY(demoted, "Run after a demotion."),
    TURN_KEY(dismissed, "Run just before a dismissal."),
    TURN_KEY(quit, "Run just before resigning."),
    TURN_KEY(retired, "Run just before retiring."),
    {KEY(work_settings, errand, id), .of = "action",
     .help = "Forced on someone whose answer to a dilemma takes time."},
    {KEY(work_settings, sequel_hours, range), .required = true, .max = 24, .help = "A sequel at home comes between these hours of its day, and at the last wherever they are."},
    {KEY(work_settings, settling, span), .max = 1000000, .help = "For so long, come_up draws nothing about a child who has come to town."},
    {KEY(work_settings, rival, score), NO_OBJECT, .required = true, .help = "A resident's chance (other) of going for the same promotion."},
    {KEY(work_settings, interview, score), NO_OBJECT, .required = true, .help = "The chance of beating them. Third is the boss."},
    {KEY(work_settings, preferred, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "Run on doing so, after promoted."},
    {KEY(work_settings, passed_over, effect), NO_OBJECT, .shape = SHAPE_LINES, .help = "And on losing."},
    {KEY(work_settings, rival_promoted, id), .of = "event", .help = "Recorded as the winner moves up to the next post there, if there is one."},
    {KEY(work_settings, hand, id), .of = "career", .required = true, .help = "What one player's person works as, when another's business hires them."},
    {0},
};

static const struct field school_settings_fields[] = {
    {KEY(school_settings, commute, id), .of = "action", .required = true,
     .help = "The action whose leave step is being at school."},
    {KEY(school_settings, pupil, condition), ONE_PERSON, .required = true, .help = "Who goes."},
    {KEY(school_settings, start, clock), .required = true, .help = "When it starts."},
    {KEY(school_settings, length, span), .required = true, .min = 60, .max = 720, .help = "Its day."},
    {KEY(school_settings, days, range), .required = true, .min = 1, .max = WEEK_MAX,
     .help = "Its days of the week."},
    {KEY(school_settings, grades, text), .shape = SHAPE_COMMAS, .required = true, .max = 12,
     .help = "From worst to best. They share marks from -100 to 100 evenly, and marks start at 0."},
    {KEY(school_settings, progress, score), ONE_PERSON, .required = true, .help = "Marks gained over a whole day."},
    {KEY(school_settings, absence, integer), .max = 200, .help = "Marks lost for missing one."},
    {KEY(school_settings, at_school, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run at each tick of it."},
    {KEY(school_settings, after, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run at its end, if they went."},
    {KEY(school_settings, better, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "Run when the grade rises."},
    {KEY(school_settings, worse, effect), ONE_PERSON, .shape = SHAPE_LINES, .help = "And when it falls."},
    {0},
};

static const struct field bills_settings_fields[] = {
    {KEY(bills_settings, weekday, integer), .required = true, .min = 1, .max = WEEK_MAX,
     .help = "The day of the week that they come, from 1."},
    {KEY(bills_settings, time, clock), .required = true, .help = "In which hour."},
    {KEY(bills_settings, rate, point), .shape = SHAPE_COMMAS, .required = true,
     .help = "The share of the lot's value: each entry holds up to its first number."},
    {KEY(bills_settings, grace, span), .fallback = "48h", .max = 100000, .help = "After this they count as arrears."},
    {0},
};

const struct kind work_kinds[] = {
    {KIND(career, careers), .help = "A ladder of jobs for the household, or a branch of one."},
    {KIND(dilemma, dilemmas), .help = "A question with two answers, which waits for the player."},
    {KIND(effort, efforts), .help = "How hard a person may work."},
    {KIND(utility, utilities), .help = "Something that an unpaid bill cuts off."},
    {SETTINGS(work), .help = "Shifts, performance and pay."},
    {SETTINGS(school), .help = "The school day, which borrows leave and tick from work."},
    {SETTINGS(bills), .help = "The weekly bill."},
    {0},
};
/* clang-format on */
