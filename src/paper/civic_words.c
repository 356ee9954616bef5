/* Rule words for what an event has to say of money, a business or a vote. */
#include "paper/words.h"

#include "world/scope.h"

static const struct event *what(const struct call *call)
{
    return call->subject;
}

static const struct town *town_of(const struct call *call)
{
    return &call->scope->world->town;
}

static const struct business *business_of(const struct call *call)
{
    return town_business(town_of(call), what(call)->business);
}

static fixed read_amount(const struct call *call)
{
    return FIXED(what(call)->amount);
}

static void write_sum(const struct call *call, struct text *out)
{
    text_add_money(out, what(call)->amount);
}

static fixed read_of_rent(const struct call *call)
{
    return what(call)->debt == DEBT_ARREARS + 1;
}

static fixed read_of_mortgage(const struct call *call)
{
    return what(call)->debt == DEBT_MORTGAGE + 1;
}

static void write_party(const struct call *call, struct text *out)
{
    const struct event *event = what(call);
    const struct person *person =
        event->people.count > 1 ? town_person(town_of(call), event->people.items[1]) : NULL;
    struct telling *telling = call->scope->telling;

    if (person && telling && person_ids_have(&telling->named, person->id))
        scope_write_name(call->scope, person, out);
    else
        town_write_owner(town_of(call),
                         person              ? person->id
                         : event->to_council ? OWNER_TOWN
                                             : OWNER_BANK,
                         out);
    if (person && telling)
        person_ids_add(&telling->named, person->id);
}

static fixed read_has_business(const struct call *call)
{
    return business_of(call) != NULL;
}

static void write_trade(const struct call *call, struct text *out)
{
    text_add(out, business_of(call) && business_of(call)->trade ? business_of(call)->trade->name
                                                                : "business");
}

static void write_premises(const struct call *call, struct text *out)
{
    if (business_of(call) && business_of(call)->place)
        text_add(out,
                 town_of(call)
                     ->streets.items[town_site(town_of(call), business_of(call)->place)->street]);
}

static fixed read_by_owner(const struct call *call)
{
    return business_of(call) && business_of(call)->last_keeper == what(call)->people.items[0];
}

/* That of its second person, if they have one. */
static const struct business *rival_of(const struct call *call)
{
    const struct business *ours = business_of(call), *rival = NULL;

    EACH (const struct site, site, town_of(call)->sites) {
        const struct business *other = town_business_at(town_of(call), site->def);

        if (ours && other && town_are_rivals(ours, other) &&
            (!rival || person_ids_have(&what(call)->people, other->owner)))
            rival = other;
    }
    return rival;
}

static fixed read_has_rival(const struct call *call)
{
    return rival_of(call) != NULL;
}

static void write_rival(const struct call *call, struct text *out)
{
    text_add(out, rival_of(call) ? rival_of(call)->name : "");
}

static void write_jobless(const struct call *call, struct text *out)
{
    enum { NAMED = 3 };
    const person_ids *people = &what(call)->people;
    int count = MIN(what(call)->jobs, people->count), first = people->count - count,
        named = count > NAMED ? NAMED - 1 : count;

    for (int i = 0; i < named; i++) {
        text_add_separator(out, i, named + (count > named));
        town_write_owner(town_of(call), people->items[first + i], out);
    }
    if (count > named)
        text_addf(out, " and %d others", count - named);
}

static fixed read_jobs_lost(const struct call *call)
{
    return FIXED(what(call)->jobs);
}

static void write_motion(const struct call *call, struct text *out)
{
    town_write_motion(town_of(call), what(call)->motion, out);
}

static fixed read_subject(const struct call *call)
{
    return what(call)->motion.bylaw ? what(call)->motion.bylaw->sym.index : -1;
}

static fixed read_repeal(const struct call *call)
{
    return what(call)->motion.repeal;
}

static void write_upshot(const struct call *call, struct text *out)
{
    text_add(out, what(call)->motion.bylaw ? what(call)->motion.bylaw->about : "");
}

static void write_side(struct motion motion, bool winning, struct text *out)
{
    if (motion.bylaw)
        text_add(out, winning != motion.repeal ? motion.bylaw->winners : motion.bylaw->losers);
}

static void write_winners(const struct call *call, struct text *out)
{
    write_side(what(call)->motion, true, out);
}

static void write_losers(const struct call *call, struct text *out)
{
    write_side(what(call)->motion, false, out);
}

static void write_landmark(const struct call *call, struct text *out)
{
    if (what(call)->motion.landmark)
        town_write_landmark(town_of(call), what(call)->motion.landmark, out);
}

static void write_elected(const struct call *call, struct text *out)
{
    const person_ids *people = &what(call)->people;

    for (int i = 1; i < people->count; i++) {
        text_add_separator(out, i - 1, people->count - 1);
        town_write_owner(town_of(call), people->items[i], out);
    }
}

static fixed read_ayes(const struct call *call)
{
    return FIXED(what(call)->ayes);
}

static fixed read_noes(const struct call *call)
{
    return FIXED(what(call)->noes);
}

static fixed read_failed_here(const struct call *call)
{
    const struct business *ours = business_of(call);
    int count = 0;

    EACH (const struct business, business, town_of(call)->economy.businesses)
        count += ours && business->shut && business->place && business->place == ours->place;
    return FIXED(count);
}

static fixed read_re_elected(const struct call *call)
{
    const struct event *event = call->subject;

    return event->absent == event->people.items[0];
}

static void write_outgoing(const struct call *call, struct text *out)
{
    town_write_owner(town_of(call), ((const struct event *)call->subject)->absent, out);
}

static fixed read_same_business(const struct call *call)
{
    const struct event *now = chronicle_event(&call->scope->world->chronicle, call->scope->event);

    return now && now->business && now->business == ((const struct event *)call->subject)->business;
}

static fixed read_same_trade(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct event *now = chronicle_event(&world->chronicle, call->scope->event),
                       *then = call->subject;

    return now && now->business && then->business &&
           town_business(&world->town, now->business)->trade ==
               town_business(&world->town, then->business)->trade;
}

/* clang-format off */
const struct word civic_words[] = {
    {"amount", WORD_NUMBER, ABOUT_EVENT, "The dollars that it concerns.", .read = read_amount},
    {"sum", WORD_TEXT, ABOUT_EVENT, "The same, as in $1,200.", .write = write_sum},
    {"of_rent", WORD_TRUTH, ABOUT_EVENT, "They are back rent.", .read = read_of_rent},
    {"of_mortgage", WORD_TRUTH, ABOUT_EVENT, "Or a mortgage.", .read = read_of_mortgage},
    {"party", WORD_TEXT, ABOUT_EVENT, "Its second person, or else the bank or the council.", .write = write_party},
    {"has_business", WORD_TRUTH, ABOUT_EVENT, "It names a business, which is its workplace.", .read = read_has_business},
    {"trade", WORD_TEXT, ABOUT_EVENT, "Of what kind.", .write = write_trade},
    {"premises", WORD_TEXT, ABOUT_EVENT, "In which street.", .write = write_premises},
    {"by_owner", WORD_TRUTH, ABOUT_EVENT, "Its first person is the latest to have owned that.", .read = read_by_owner},
    {"has_rival", WORD_TRUTH, ABOUT_EVENT, "Another of the trade is open.", .read = read_has_rival},
    {"rival", WORD_TEXT, ABOUT_EVENT, "Its name.", .write = write_rival},
    {"jobs_lost", WORD_NUMBER, ABOUT_EVENT, "How many a closure has put out of work.", .read = read_jobs_lost},
    {"jobless", WORD_TEXT, ABOUT_EVENT, "Their names.", .write = write_jobless},
    {"motion", WORD_TEXT, ABOUT_EVENT, "What was moved, as in 'cap rents'.", .write = write_motion},
    {"subject", WORD_ID, ABOUT_EVENT, "Its by-law.", .gives = "bylaw", .read = read_subject},
    {"repeal", WORD_TRUTH, ABOUT_EVENT, "It was to undo that.", .read = read_repeal},
    {"upshot", WORD_TEXT, ABOUT_EVENT, "What the by-law does, as a sentence.", .write = write_upshot},
    {"winners", WORD_TEXT, ABOUT_EVENT, "Who gain by the motion.", .write = write_winners},
    {"losers", WORD_TEXT, ABOUT_EVENT, "And who lose.", .write = write_losers},
    {"landmark", WORD_TEXT, ABOUT_EVENT, "The one that it concerns.", .write = write_landmark},
    {"ayes", WORD_NUMBER, ABOUT_EVENT, "Votes for the motion, or for the candidate.", .read = read_ayes},
    {"noes", WORD_NUMBER, ABOUT_EVENT, "Votes against, or for the nearest on the other side of the line.", .read = read_noes},
    {"elected", WORD_TEXT, ABOUT_EVENT, "All its people but the first, as a list.", .write = write_elected},
    {"failed_here", WORD_NUMBER, ABOUT_EVENT, "How many businesses have closed at its premises.",
         .read = read_failed_here},
    {"re_elected", WORD_TRUTH, ABOUT_EVENT, "The winner of an election was mayor already.", .read = read_re_elected},
    {"outgoing", WORD_TEXT, ABOUT_EVENT, "Or else, who was.", .write = write_outgoing},
    {"same_trade", WORD_TRUTH, ABOUT_EVENT, "Its business is in the same trade as that of tonight's event.", .read = read_same_trade},
    {"same_business", WORD_TRUTH, ABOUT_EVENT, "It concerns the business that tonight's event does, as in then.same_business.",
         .read = read_same_business},
    {0},
};
/* clang-format on */
