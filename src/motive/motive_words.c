#include "motive/words.h"

#include <ctype.h>

#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/plots.h"
#include "motive/secrets.h"
#include "world/knowledge.h"
#include "world/ledger.h"

enum { DEPTH_MAX = 3 };

static fixed strength_of(const struct call *call, person_id about)
{
    const struct motive *motive =
        motives_find(call->scope->world, call_person(call), call->def, about);

    return motive ? FIXED(motive_strength(motive, clock_day(call->scope->world->now))) : 0;
}

static fixed read_bears(const struct call *call)
{
    return strength_of(call, scope_counterpart(call));
}

static fixed read_driven(const struct call *call)
{
    return strength_of(call, ANYONE);
}

static fixed read_motives(const struct call *call)
{
    return FIXED(call_person(call)->motives.count);
}

/* Every motive has an event behind it. A decision or a project may have recorded none. */
static event_id occasion_of(const struct call *call, person_id about)
{
    struct world *world = call->scope->world;
    const struct event *last =
        chronicle_event(&world->chronicle, chronicle_last(&world->chronicle));
    const person_id holder = call_person(call)->id;

    if (call->scope->event || world->cause)
        return call->scope->event ? call->scope->event : world->cause;
    /* While the clock is stopped, unrelated commands share one moment. */
    if (last && last->id > world->settled && last->time == world->now &&
        chronicle_involves(last, holder) && knowledge_has(world, holder, last))
        return last->id;
    return world_record_for(world, (struct event){.kind = world->tuning->intrigue.stirred}, holder,
                            about);
}

static void stir(const struct call *call, person_id about)
{
    struct world *world = call->scope->world;
    struct motive *motive =
        motives_find(world, call_person(call), call->def, about ? about : ANYONE);

    if (call->number < 0 && motive)
        motives_ease(world, motive, fixed_round(-call->number));
    else if (call->number > 0)
        motives_stir(world, call_person(call), call->def, about, call->number,
                     occasion_of(call, about));
}

static void run_motive(const struct call *call)
{
    if (scope_counterpart(call))
        stir(call, scope_counterpart(call));
}

static void run_motive_at_third(const struct call *call)
{
    if (call->scope->third)
        stir(call, call->scope->third);
}

static void run_yearn(const struct call *call)
{
    stir(call, 0);
}

static fixed read_standing(const struct call *call)
{
    return knowledge_standing(call->scope->world, call_person(call));
}

static fixed read_tainted(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct event *scandal = chronicle_event(&world->chronicle, call_person(call)->scandal);

    return scandal && world->now - scandal->time < DAY * 2 * WEEK_DAYS;
}

static fixed read_lately(const struct call *call)
{
    const struct world *world = call->scope->world;
    const person_id id = call_person(call)->id;
    struct event_list life = chronicle_life(&world->chronicle, id);
    int times = 0;

    for (int i = life.ids.count - 1; i >= 0; i--) {
        const struct event *event = chronicle_event(&world->chronicle, life.ids.items[i]);

        if (world->now - event->time >= world->tuning->intrigue.fades * DAY)
            break;
        times += event->kind == call->def && event->people.items[0] == id &&
                 event->id != call->scope->event &&
                 (!call->scope->topic || event->topic == call->scope->topic);
    }
    VEC_FREE(life.ids);
    return FIXED(times);
}

static fixed read_spotless(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct scope scope = {world, call_person(call)->id, .depth = call->scope->depth + 1};
    struct pcg dice = pcg_keyed(world->seed, "spotless", scope.actor, 0);

    return scope.depth <= DEPTH_MAX &&
           pcg_chance(&dice, expr_number(world->tuning->intrigue.spotless, &scope));
}

static void run_repute(const struct call *call)
{
    knowledge_add_repute(call_person(call), call->number, 0);
}

static fixed read_in_circle(const struct call *call)
{
    return plots_in_circle(call->scope->world, call_person(call)->id);
}

static struct secret *topic_of(const struct call *call)
{
    return intrigue_secret(&call->scope->world->town.intrigue, call->scope->topic);
}

/* "Ann admits that she took it", and not "that Ann took it". */
static void write_secret(const struct call *call, struct text *out)
{
    const struct scope *scope = call->scope;
    const struct person *actor = world_person(scope->world, scope->actor);
    const size_t length = actor ? strlen(actor->first) : 0;
    const bool named =
        actor && scope->telling && person_ids_have(&scope->telling->named, actor->id);
    struct text secret = {0};

    secrets_write(scope->world, scope->topic, scope->telling, &secret);
    if (named && !actor->pronoun->plural && strncmp(text_str(&secret), actor->first, length) == 0 &&
        secret.data[length] == ' ' && islower((unsigned char)secret.data[length + 1]))
        text_addf(out, "%s%s", actor->pronoun->they, secret.data + length);
    else
        text_add(out, text_str(&secret));
    text_free(&secret);
}

static fixed read_has_scandal(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct event *scandal =
        chronicle_event(&world->chronicle, choice_scandal_of(world, call_person(call)->id));

    return scandal && scandal->kind->clause && !scandal->kind->claim;
}

/* A clause cannot ask for one, or a scandal could be told in terms of itself. */
static void write_scandal(const struct call *call, struct text *out)
{
    struct world *world = call->scope->world;

    if (!call->scope->telling && read_has_scandal(call))
        secrets_write(world, choice_scandal_of(world, call_person(call)->id), NULL, out);
}

static fixed read_is_lie(const struct call *call)
{
    const struct event *event = chronicle_event(&call->scope->world->chronicle, call->scope->topic);

    return event && event->kind->claim;
}

static fixed read_accused(const struct call *call)
{
    const struct secret *secret = topic_of(call);

    return secret && secret->shamed == call_person(call)->id;
}

static fixed read_secret_of(const struct call *call)
{
    const struct event *event = chronicle_event(&call->scope->world->chronicle, call->scope->topic);

    return event ? event->kind->sym.index : -1;
}

static fixed read_disgrace(const struct call *call)
{
    return topic_of(call) ? FIXED(-topic_of(call)->repute) : 0;
}

static fixed read_wronged(const struct call *call)
{
    return topic_of(call) && topic_of(call)->wronged == call_person(call)->id;
}

static fixed read_in_on_it(const struct call *call)
{
    const struct event *event = chronicle_event(&call->scope->world->chronicle, call->scope->topic);

    return event && chronicle_involves(event, call_person(call)->id);
}

/* So that the chance of telling, which it sums, cannot ask for it in turn. */
static fixed read_reach(const struct call *call)
{
    return call->scope->depth > 0 ? 0 : secrets_reach(call->scope->world, call_person(call));
}

static void run_gossip(const struct call *call)
{
    if (scope_counterpart(call) && call_person(call)->in_the_know)
        secrets_gossip(call->scope->world, call->scope->dice, call_person(call)->id,
                       scope_counterpart(call), false);
}

static void run_spill(const struct call *call)
{
    if (scope_counterpart(call))
        secrets_gossip(call->scope->world, call->scope->dice, call_person(call)->id,
                       scope_counterpart(call), true);
}

static void run_pass_on(const struct call *call)
{
    if (topic_of(call) && scope_counterpart(call))
        secrets_tell(call->scope->world, topic_of(call), call_person(call)->id,
                     scope_counterpart(call), call->scope->event);
}

static void run_publish(const struct call *call)
{
    if (topic_of(call))
        secrets_publish(call->scope->world, topic_of(call), call_person(call)->id,
                        call->scope->event);
}

static void run_trace(const struct call *call)
{
    if (topic_of(call))
        secrets_trace(call->scope->world, topic_of(call), call_person(call)->id,
                      call->scope->event);
}

static fixed read_could_deny(const struct call *call)
{
    const struct secret *secret = topic_of(call);

    return secret && secret->liar && secret->shamed == call_person(call)->id && !secret->denied &&
           (!secret->printed || secret->informant);
}

static void run_deny(const struct call *call)
{
    if (topic_of(call))
        secrets_deny(call->scope->world, topic_of(call));
}

static fixed read_could_uncover(const struct call *call)
{
    return secrets_unheard(call->scope->world, call_person(call)->id, scope_counterpart(call)) !=
           NULL;
}

static void run_uncover(const struct call *call)
{
    const person_id seeker = call_person(call)->id;

    impulses_run(call->scope->world); /* what has only just been recorded is no secret until then */
    struct secret *secret = secrets_unheard(call->scope->world, seeker, scope_counterpart(call));

    if (!secret)
        return;
    const event_id id = secret->event;

    secrets_overhear(call->scope->world, secret, seeker, call->scope->event);
    secrets_trace(call->scope->world, intrigue_secret(&call->scope->world->town.intrigue, id),
                  seeker, call->scope->event);
}

static void write_reason(const struct call *call, struct text *out)
{
    const struct event *event = call->subject;
    struct scope scope = {call->scope->world, event->people.items[0], event->reasons.about,
                          .telling = call->scope->telling};

    if (event->reasons.motive)
        phrase_write(chronicle_reason(event), &scope, out);
}

static void write_acted(const struct call *call, struct text *out)
{
    struct text reason = {0};

    write_reason(call, &reason);
    text_addf(out, "%s %s",
              !chronicle_is_failure(call->subject)        ? "did it"
              : strncmp(text_str(&reason), "to ", 3) == 0 ? "had hoped"
                                                          : "had tried",
              text_str(&reason));
    text_free(&reason);
}

static fixed read_has_reason(const struct call *call)
{
    const struct event *event = call->subject;

    return event->reasons.motive &&
           knowledge_is_public(call->scope->world,
                               chronicle_event(&call->scope->world->chronicle, event->cause));
}

static fixed read_open_reason(const struct call *call)
{
    const struct event *event = call->subject;

    return event->reasons.motive && !event->reasons.motive->hidden;
}

/* What began its motive, or else what last fed it, whichever has a name. */
static const struct event *grounds_of(const struct call *call)
{
    const struct event *event = call->subject;
    const event_id causes[] = {event->root, event->cause};

    for (int i = 0; i < COUNT_OF(causes); i++) {
        const struct event *cause = motives_grounds(call->scope->world, causes[i]);

        /* The paper has only what is public. */
        if (cause && (!call->scope->telling || knowledge_is_public(call->scope->world, cause)))
            return cause;
    }
    return NULL;
}

static fixed read_has_grounds(const struct call *call)
{
    return grounds_of(call) != NULL;
}

static void write_matter_of(const struct call *call, const struct event *event, struct text *out)
{
    struct scope scope = event ? scope_of_event(call->scope->world, event) : *call->scope;

    scope.depth = call->scope->depth + 1;
    if (event && scope.depth <= DEPTH_MAX)
        phrase_write(event->kind->matter, &scope, out);
}

static void write_matter(const struct call *call, struct text *out)
{
    const struct event *event = call->subject;

    text_add(out, event->kind->matter ? "" : "it");
    write_matter_of(call, event, out);
}

static void write_grounds(const struct call *call, struct text *out)
{
    write_matter_of(call, grounds_of(call), out);
}

static void write_headline(const struct call *call, struct text *out)
{
    struct scope scope = *call->scope;

    if (++scope.depth == 1)
        phrase_write(((const struct event *)call->subject)->kind->headline, &scope, out);
}

static void run_overhear(const struct call *call)
{
    struct secret *secret = topic_of(call);

    if (secret)
        secrets_overhear(call->scope->world, secret, call_person(call)->id, call->scope->event);
}

static void write_hint(const struct call *call, struct text *out)
{
    const struct secret *secret = topic_of(call);
    const struct edition *edition =
        secret ? chronicle_edition(&call->scope->world->chronicle, secret->hinted) : NULL;

    for (int i = 0; edition && i < edition->stories.count; i++) {
        const struct story *story = &edition->stories.items[i];

        if (story->events.count > 0 && story->events.items[0] == secret->event && *story->text)
            text_add_bytes(out, story->text, strlen(story->text) - 1);
    }
}

/* The payment is a secret of its own, which the payer has no more reason to keep. */
static void run_renege(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct event *leak = chronicle_event(&world->chronicle, call->scope->event);
    const person_id leaker = call_person(call)->id;
    struct secret *payment = secrets_hush_money(world, leaker, leak ? leak->topic : 0);

    if (!payment)
        return;
    const event_id paid = payment->event;
    const person_id payer = chronicle_event(&world->chronicle, paid)->people.items[1];
    const event_id told = world_record_for(
        world, (struct event){.kind = call->def, .cause = paid, .topic = paid}, payer, leaker);

    secrets_publish(world, payment, payer, told);
    world_tell(world, leaker, TONE_ALARM,
               "%s paid for silence and did not get it, and has told the town of the "
               "blackmail. %s's standing is now %d.",
               world_person(world, payer)->first, world_person(world, leaker)->first,
               fixed_round(knowledge_standing(world, world_person(world, leaker))));
    world_weigh_told(world, leaker, WEIGHT_GREAT);
}

static fixed read_rife(const struct call *call)
{
    return secrets_latest(call->scope->world, call->def) != 0;
}

static bool is_theirs_of(const struct call *call, event_id id)
{
    const struct event *event = chronicle_event(&call->scope->world->chronicle, id);

    EACH_PTR (const struct event_def, kind, ((const struct theme_def *)call->def)->events)
        if (event && event->kind == kind && event->people.items[0] == scope_counterpart(call))
            return true;
    return false;
}

static fixed read_heard_of(const struct call *call)
{
    const struct intrigue *intrigue = &call->scope->world->town.intrigue;

    EACH (const struct secret, secret, intrigue->secrets)
        if (is_theirs_of(call, secret->event) && intrigue_knower(secret, call_person(call)->id))
            return true;
    EACH (const event_id, id, intrigue->revealed)
        if (is_theirs_of(call, *id))
            return true;
    return false;
}

static void run_stray(const struct call *call)
{
    const struct theme_def *theme = call->def;
    struct event event = {0};
    event_id oldest = 0;
    int64_t ties = 0;

    EACH_PTR (const struct event_def, kind, theme->events) {
        const event_id latest = secrets_latest(call->scope->world, kind);

        if ((event.kind && latest > oldest) ||
            secrets_has_done(call->scope->world, call_person(call)->id, kind))
            continue;
        ties = latest < oldest ? 0 : ties;
        oldest = latest;
        if (pcg_offer(call->scope->dice, &ties, 1))
            event.kind = kind;
    }
    if (event.kind)
        world_record_for(call->scope->world, event, call_person(call)->id, 0);
}

static void run_pocket(const struct call *call)
{
    enum { ROUNDED_TO = 5, MOST = 100000 };
    struct world *world = call->scope->world;
    struct event *event = chronicle_event(&world->chronicle, call->scope->event);
    int dollars = CLAMP(fixed_round(call->number), 0, MOST);

    if (!world_plays(world, call_person(call)))
        dollars =
            (dollars / 2 + pcg_below(call->scope->dice, 2 * dollars + 1)) / ROUNDED_TO * ROUNDED_TO;
    if (event && !event->text)
        event->amount = dollars;
    ledger_post_to(world, call_person(call)->household, dollars, "Ill-gotten gains");
}

static void run_reveal(const struct call *call)
{
    const struct event *secret =
        chronicle_event(&call->scope->world->chronicle, call->scope->topic);

    if (secret)
        world_record_for(call->scope->world, (struct event){.kind = call->def, .topic = secret->id},
                         secret->kind->claim ? VEC_LAST(secret->people) : secret->people.items[0],
                         0);
}

static fixed read_has_matter(const struct call *call)
{
    return ((const struct event *)call->subject)->kind->matter != NULL;
}

/* clang-format off */
const struct word motive_words[] = {
    {"bears", WORD_NUMBER, ABOUT_PAIR, "The strength, up to 100, of the first's motive about the second.", .takes = "motive", .read = read_bears},
    {"driven", WORD_NUMBER, ABOUT_PERSON, "The strength, up to 100, of their strongest motive of this kind.", .takes = "motive", .read = read_driven},
    {"motives", WORD_NUMBER, ABOUT_PERSON, "How many motives they have.", .read = read_motives},
    {"motive", WORD_EFFECT, ABOUT_PAIR, "Gives the first so much of a motive about the second, or if negative eases it.",
     .takes = "motive", .argument = ARGUMENT_NUMBER, .run = run_motive},
    {"motive_at_third", WORD_EFFECT, ABOUT_PERSON, "Gives them so much of a motive about third, or if negative eases it.", .takes = "motive", .argument = ARGUMENT_NUMBER, .run = run_motive_at_third},
    {"yearn", WORD_EFFECT, ABOUT_PERSON, "Gives them so much of a motive that is about nobody.", .takes = "motive", .argument = ARGUMENT_NUMBER, .run = run_yearn},
    {"standing", WORD_NUMBER, ABOUT_PERSON, "What the town makes of them, from -100 to 100.", .read = read_standing},
    {"has_scandal", WORD_TRUTH, ABOUT_PERSON, "The town remembers something against them.", .read = read_has_scandal},
    {"scandal", WORD_TEXT, ABOUT_PERSON, "The latest such thing, as a clause, for an event's why.", .write = write_scandal},
    {"tainted", WORD_TRUTH, ABOUT_PERSON, "They have had a scandal within two weeks.", .read = read_tainted},
    {"lately", WORD_NUMBER, ABOUT_PERSON, "How many earlier events of this kind are theirs, since as long as a secret lasts. In a move about a secret, only those about it.", .takes = "event", .read = read_lately},
    {"spotless", WORD_TRUTH, ABOUT_PERSON, "They have nothing in their past, and office does not tempt them.", .read = read_spotless},
    {"repute", WORD_EFFECT, ABOUT_PERSON, "Adds to it.", .argument = ARGUMENT_NUMBER, .run = run_repute},
    {"in_circle", WORD_TRUTH, ABOUT_PERSON, "They are one of the dozen nearest a household that is played.", .read = read_in_circle},
    {"secret", WORD_TEXT, ABOUT_WORLD, "The one that a move is about, as it is told.", .write = write_secret},
    {"secret_of", WORD_ID, ABOUT_WORLD, "Its kind.", .gives = "event", .read = read_secret_of},
    {"is_lie", WORD_TRUTH, ABOUT_WORLD, "It is not true.", .read = read_is_lie},
    {"accused", WORD_TRUTH, ABOUT_PERSON, "It is about them.", .read = read_accused},
    {"disgrace", WORD_NUMBER, ABOUT_WORLD, "The standing that it would cost them if it came out.", .read = read_disgrace},
    {"wronged", WORD_TRUTH, ABOUT_PERSON, "It is they who are the worse for it.", .read = read_wronged},
    {"in_on_it", WORD_TRUTH, ABOUT_PERSON, "They are one of the people in it.", .read = read_in_on_it},
    {"pass_on", WORD_EFFECT, ABOUT_PAIR, "The first tells it to the second.", .run = run_pass_on},
    {"publish", WORD_EFFECT, ABOUT_PERSON, "They tell the whole town the secret that the move is about.", .run = run_publish},
    {"trace", WORD_EFFECT, ABOUT_PERSON, "They learn that it is true, or whose lie it is.", .run = run_trace},
    {"could_deny", WORD_TRUTH, ABOUT_PERSON, "It is a lie about them, which has been neither denied nor corrected.", .read = read_could_deny},
    {"deny", WORD_EFFECT, ABOUT_PERSON, "If it is a lie, the harm that it does is halved.", .run = run_deny},
    {"reach", WORD_NUMBER, ABOUT_PERSON, "How many they would pass a secret on to, if they met everyone that they know.", .read = read_reach},
    {"gossip", WORD_EFFECT, ABOUT_PAIR, "The first, if a townsperson, may tell the second the best secret that they know.", .run = run_gossip},
    {"spill", WORD_EFFECT, ABOUT_PAIR, "The same, for certain.", .run = run_spill},
    {"heard_of", WORD_TRUTH, ABOUT_PAIR, "The first knows a secret of the second's that is of this theme, or the whole town does.", .takes = "theme", .read = read_heard_of},
    {"could_uncover", WORD_TRUTH, ABOUT_PAIR, "The second has a true secret that the first has not heard.", .read = read_could_uncover},
    {"uncover", WORD_EFFECT, ABOUT_PAIR, "The first gets it out of someone who knows, and checks it.", .run = run_uncover},
    {"reason", WORD_TEXT, ABOUT_EVENT, "Its motive, as in 'to get even with Ann'.", .write = write_reason},
    {"acted", WORD_TEXT, ABOUT_EVENT, "That after a verb: 'did it to get even', or if the move failed, 'had hoped to get even'.", .write = write_acted},
    {"has_reason", WORD_TRUTH, ABOUT_EVENT, "It had one, whose cause is public.", .read = read_has_reason},
    {"open_reason", WORD_TRUTH, ABOUT_EVENT, "It had one that is not hidden, whatever its cause.", .read = read_open_reason},
    {"headline", WORD_TEXT, ABOUT_EVENT, "Its kind's own.", .write = write_headline},
    {"grounds", WORD_TEXT, ABOUT_EVENT, "The matter that its motive came of, as in 'the broken ladder'.", .write = write_grounds},
    {"has_grounds", WORD_TRUTH, ABOUT_EVENT, "That has a name.", .read = read_has_grounds},
    {"matter", WORD_TEXT, ABOUT_EVENT, "What people call it, or else 'it'.", .write = write_matter},
    {"overhear", WORD_EFFECT, ABOUT_PERSON, "They get it out of the last person to have heard it.",
         .run = run_overhear},
    {"hint", WORD_TEXT, ABOUT_WORLD, "The blind item about it, as it was printed.", .write = write_hint},
    {"reveal", WORD_EFFECT, ABOUT_PERSON, "Records a public event about whoever it shames, which names no teller.",
         .takes = "event", .run = run_reveal},
    {"renege", WORD_EFFECT, ABOUT_PERSON, "If they were paid to keep the event's secret, the payer makes that public, by this event.",
     .takes = "event", .run = run_renege},
    {"rife", WORD_TRUTH, ABOUT_WORLD, "A secret of this kind is going round, or was among the last to come out.", .takes = "event", .read = read_rife},
    {"stray", WORD_EFFECT, ABOUT_PERSON, "Records of them whichever of these secrets the town has had least lately.", .takes = "theme", .run = run_stray},
    {"pocket", WORD_EFFECT, ABOUT_PERSON, "They gain so many dollars, which become the event's sum. A townsperson gains from a half to two and a half times that.",
         .argument = ARGUMENT_NUMBER, .run = run_pocket},
    {"has_matter", WORD_TRUTH, ABOUT_EVENT, "People have a name for it.", .read = read_has_matter},
    {0},
};
/* clang-format on */
