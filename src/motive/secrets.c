#include "motive/secrets.h"

#include <limits.h>

#include "person/age.h"
#include "person/bonds.h"
#include "world/knowledge.h"

enum { STILL_TALKED_OF = 6 }; /* of the last to come out */

void secrets_write(struct world *world, event_id id, struct telling *telling, struct text *out)
{
    const struct event *event = chronicle_event(&world->chronicle, id);

    if (!event)
        return;
    struct scope scope = scope_of_event(world, event);
    struct telling own = {0};

    scope.telling = telling ? telling : &own;
    scope.topic = scope.topic < id ? scope.topic : 0; /* so that it cannot go on for ever */
    phrase_write(event->kind->claim ? event->kind->claim : event->kind->clause, &scope, out);
    VEC_FREE(own.named);
}

static void note_for_player(const struct world *world, const struct secret *secret,
                            const struct knower *knower)
{
    struct player *player = world_player_of(world, world_person(world, knower->person)->household);

    if (player && (!secret->liar || knower->traced))
        person_ids_add(&player->learned, secret->event);
}

static void tell_victim(struct world *world, const struct person *victim,
                        const struct person *teller, const char *claim)
{
    world_tell(world, victim->id, TONE_NEWS,
               "A lie is going round: that %s. %s had it from %s %s, and can go there to deny it "
               "or trace it.",
               claim, victim->first, teller->first, teller->last);
    world_weigh_told(world, victim->id, WEIGHT_DEALT);
}

static void add_knower(struct world *world, struct secret *secret, struct knower knower,
                       bool announced)
{
    struct person *person = world_person(world, knower.person);
    struct text text = {0};

    person->in_the_know = true;
    knower.day = world_plays(world, person) ? clock_day(world->now) : 0;
    VEC_PUSH(secret->knowers, knower);
    note_for_player(world, secret, &knower);
    if (!announced || !world_plays(world, person))
        return;
    if (knower.source && !bond_between(&world->town, person->id, knower.source))
        bonds_meet(world, person, world_person(world, knower.source));
    secrets_write(world, secret->event, NULL, &text);
    if (secret->liar && person->id == secret->shamed)
        tell_victim(world, person, world_person(world, knower.source), text_str(&text));
    else if (knower.source == secret->shamed)
        world_tell(world, person->id, TONE_NEWS, "%s has got it out of %s: %s.", person->first,
                   world_person(world, knower.source)->first, text_str(&text));
    else if (knower.source)
        world_tell(world, person->id, TONE_NEWS, "%s has heard from %s that %s.", person->first,
                   world_person(world, knower.source)->first, text_str(&text));
    else
        world_tell(world, person->id, TONE_NEWS, "%s has got wind of something: %s.", person->first,
                   text_str(&text));
    if (person->id != secret->shamed)
        world_weigh_told(world, person->id, WEIGHT_LASTING);
    text_free(&text);
}

static bool is_pardon(const struct world *world, event_id telling)
{
    const struct event *event = chronicle_event(&world->chronicle, telling);

    return event && event->kind->pardons;
}

/* Whoever it wrongs has learned of it: from a teller, or for themselves. */
static void record_finding(struct world *world, const struct secret *secret, person_id culprit,
                           person_id teller, event_id telling)
{
    struct event event = {.kind = world->tuning->intrigue.found_out,
                          .cause = telling ? telling : secret->event,
                          .topic = secret->event};

    if (world_person(world, secret->wronged)->residency != RESIDENCY_HERE ||
        world_person(world, culprit)->residency != RESIDENCY_HERE || is_pardon(world, telling))
        return;
    event.absent = teller == culprit ? 0 : teller;
    world_record_for(world, event, secret->wronged, culprit);
}

static person_id wronged_by(const struct world *world, const struct event *event)
{
    int at = event->kind->wrongs == WRONGED_OTHER ? 1 : 2;

    if (event->kind->wrongs == WRONGED_PARTNER)
        return world_person(world, event->people.items[0])->partner;
    return event->kind->wrongs != WRONGED_NOBODY && at < event->people.count
               ? event->people.items[at]
               : 0;
}

void secrets_begin(struct world *world, event_id id)
{
    const struct event *event = chronicle_event(&world->chronicle, id);
    const person_ids people = event->people;
    bool lie = event->kind->claim && people.count > 2;

    if (event->kind->repute == 0)
        return;
    VEC_PUSH(world->town.intrigue.secrets,
             (struct secret){
                 id, people.items[lie ? 2 : 0], lie ? people.items[2] : wronged_by(world, event),
                 lie ? people.items[0] : 0, event->kind->repute, .day = clock_day(world->now)});
    struct secret *secret = &VEC_LAST(world->town.intrigue.secrets);

    world_person(world, secret->shamed)->talked_of = true;
    for (int i = 0; i < MIN(event->secret, people.count); i++)
        add_knower(world, secret, (struct knower){people.items[i], .traced = lie}, false);
    if (lie && !intrigue_knower(secret, people.items[1]))
        add_knower(world, secret, (struct knower){people.items[1], .source = people.items[0]},
                   true);
}

void secrets_witness(struct world *world, event_id id)
{
    struct secret *secret = intrigue_secret(&world->town.intrigue, id);
    const struct person *doer =
        world_person(world, chronicle_event(&world->chronicle, id)->people.items[0]);
    struct pcg dice = pcg_keyed(world->seed, "witness", id, 0);
    struct scope scope = {.world = world, .actor = doer->id, .dice = &dice};

    if (!secret || secret->liar || doer->bonds.count == 0 ||
        !pcg_chance(&dice, expr_number(world->tuning->intrigue.witnessed, &scope)))
        return;
    const struct person *witness = world_person(
        world, bond_other(doer->bonds.items[pcg_below(&dice, doer->bonds.count)], doer->id));

    if (witness->residency == RESIDENCY_HERE && age_stage(world, witness)->minds &&
        witness->id != secret->wronged && !intrigue_knower(secret, witness->id))
        add_knower(world, secret, (struct knower){.person = witness->id}, true);
}

/* The player has had it already, in the sentence for the move that told it. */
static bool is_recited(const struct world *world, event_id telling, person_id hearer)
{
    const struct event *event = chronicle_event(&world->chronicle, telling);

    return event && event->kind->recites && chronicle_involves(event, hearer);
}

static void warn_liar(struct world *world, const struct secret *lie, person_id seeker, bool found)
{
    const struct person *liar = world_person(world, lie->liar),
                        *person = world_person(world, seeker);

    if (person->household == liar->household)
        return;
    if (found)
        world_tell(world, liar->id, TONE_ALARM,
                   "%s %s has traced a lie back to %s, and could say so in the paper.",
                   person->first, person->last, liar->first);
    else
        world_tell(world, liar->id, TONE_ALARM,
                   "%s's lie has got back to %s %s, who wants to know who started it.", liar->first,
                   person->first, person->last);
    world_weigh_told(world, liar->id, found ? WEIGHT_GREAT : WEIGHT_LASTING);
}

/* A player has some days in which to make peace with a townsperson who has found them out. */
static void warn_culprit(struct world *world, const struct secret *secret, person_id teller)
{
    const struct person *wronged = world_person(world, secret->wronged),
                        *culprit = world_person(world, secret->shamed);
    struct text deed = {0};

    if (teller == culprit->id || secret->printed || world_plays(world, wronged) ||
        !world_plays(world, culprit))
        return;
    secrets_write(world, secret->event, NULL, &deed);
    world_tell(
        world, culprit->id, TONE_ALARM,
        "%s %s has found out that %s. It could go to the paper, unless %s makes peace first.",
        wronged->first, wronged->last, text_str(&deed), culprit->first);
    world_weigh_told(world, culprit->id, WEIGHT_GREAT);
    text_free(&deed);
}

void secrets_tell(struct world *world, struct secret *secret, person_id teller, person_id hearer,
                  event_id telling)
{
    if (!intrigue_knower(secret, teller) || intrigue_knower(secret, hearer))
        return;
    add_knower(world, secret, (struct knower){hearer, .source = teller},
               !is_recited(world, telling, hearer));
    if (hearer != secret->wronged || is_pardon(world, telling))
        return;
    if (!secret->liar) {
        warn_culprit(world, secret, teller);
        record_finding(world, secret, secret->shamed, teller, telling);
        return;
    }
    warn_liar(world, secret, hearer, false);
    world_record_for(world,
                     (struct event){.kind = world->tuning->intrigue.slandered,
                                    .cause = telling ? telling : secret->event,
                                    .topic = secret->event},
                     hearer, teller);
}

/* How many must have heard a lie for it to be sure to get back to its victim. */
static int hearers_to_alert(const struct world *world, const struct secret *lie)
{
    if (world_plays(world, world_person(world, lie->shamed)))
        return world->tuning->intrigue.gets_about;
    return world_plays(world, world_person(world, lie->liar)) ? world->tuning->intrigue.gets_home
                                                              : INT_MAX;
}

/* From the last townsperson to hear it. */
static void alert_victim(struct world *world, struct secret *secret, event_id cause)
{
    person_id teller = 0;

    if (hearers_to_alert(world, secret) == INT_MAX ||
        world_person(world, secret->shamed)->residency != RESIDENCY_HERE)
        return;
    EACH (const struct knower, knower, secret->knowers) {
        const struct person *person = world_person(world, knower->person);

        if (person->id != secret->liar && person->residency == RESIDENCY_HERE &&
            (!teller || !world_plays(world, person)))
            teller = person->id;
    }
    secrets_tell(world, secret, teller, secret->shamed, cause);
}

void secrets_spread(struct world *world, struct secret *secret, person_id teller, person_id hearer)
{
    secrets_tell(world, secret, teller, hearer, 0);
    if (secret->liar && secret->knowers.count > hearers_to_alert(world, secret))
        alert_victim(world, secret, 0);
}

void secrets_overhear(struct world *world, struct secret *secret, person_id seeker, event_id asking)
{
    person_id teller = 0;

    EACH (const struct knower, knower, secret->knowers) {
        const struct person *person = world_person(world, knower->person);

        if (!teller || (person->residency == RESIDENCY_HERE && !world_plays(world, person)))
            teller = person->id;
    }
    secrets_tell(world, secret, teller, seeker, asking);
}

/* Nobody passes on their own shame, a lie about themselves, or one that has been denied. */
static int juice_of(const struct world *world, const struct secret *secret, person_id teller,
                    person_id hearer)
{
    const struct knower *knower =
        secret->printed || secret->denied ? NULL : intrigue_knower(secret, teller);

    if (!knower || teller == secret->shamed || (hearer == secret->shamed && !secret->liar) ||
        intrigue_knower(secret, hearer) ||
        (!knower->source && !secret->liar &&
         chronicle_involves(chronicle_event(&world->chronicle, secret->event), teller)))
        return 0;
    return abs(secret->repute) * (bond_between(&world->town, hearer, secret->shamed) ? 3 : 1);
}

void secrets_gossip(struct world *world, struct pcg *dice, person_id teller, person_id hearer,
                    bool pressed)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    struct secret *best = NULL;
    struct scope scope = {.world = world, .actor = teller, .other = hearer};
    int most = 0, held = 0;

    if (!world_person(world, teller)->in_the_know ||
        world_plays(world, world_person(world, teller)) ||
        !age_stage(world, world_person(world, hearer))->minds ||
        !(pressed || pcg_chance(dice, expr_number(settings->tells, &scope))))
        return;
    EACH (struct secret, secret, world->town.intrigue.secrets) {
        int juice = juice_of(world, secret, teller, hearer);

        best = juice > most ? secret : best;
        most = MAX(most, juice);
    }
    if (!best)
        return;
    EACH (const struct secret, secret, world->town.intrigue.secrets)
        held += intrigue_knower(secret, hearer) != NULL;
    if (held < settings->secrets || best->wronged == hearer)
        secrets_spread(world, best, teller, hearer);
}

struct secret *secrets_unheard(const struct world *world, person_id seeker, person_id about)
{
    EACH (struct secret, secret, world->town.intrigue.secrets)
        if (secret->shamed == about && !secret->liar && !secret->printed &&
            !intrigue_knower(secret, seeker))
            return secret;
    return NULL;
}

static event_id later_of(const struct world *world, const struct event_def *kind, event_id latest,
                         event_id id)
{
    return id > latest && chronicle_event(&world->chronicle, id)->kind == kind ? id : latest;
}

event_id secrets_latest(const struct world *world, const struct event_def *kind)
{
    const struct intrigue *intrigue = &world->town.intrigue;
    event_id latest = 0;

    for (event_id id = chronicle_last(&world->chronicle); id > intrigue->felt; id--)
        latest = later_of(world, kind, latest, id);
    for (int i = intrigue->secrets.count - 1; i >= 0; i--)
        if (intrigue->secrets.items[i].repute == kind->repute)
            latest = later_of(world, kind, latest, intrigue->secrets.items[i].event);
    for (int i = MAX(0, intrigue->revealed.count - STILL_TALKED_OF); i < intrigue->revealed.count;
         i++)
        latest = later_of(world, kind, latest, intrigue->revealed.items[i]);
    return latest;
}

static bool is_deed_of(const struct world *world, event_id id, person_id doer,
                       const struct event_def *kind)
{
    const struct event *event = chronicle_event(&world->chronicle, id);

    return event->kind == kind && event->people.items[0] == doer;
}

bool secrets_has_done(const struct world *world, person_id id, const struct event_def *kind)
{
    const struct intrigue *intrigue = &world->town.intrigue;

    EACH (const struct secret, secret, intrigue->secrets)
        if (secret->shamed == id && is_deed_of(world, secret->event, id, kind))
            return true;
    for (int i = MAX(0, intrigue->revealed.count - STILL_TALKED_OF); i < intrigue->revealed.count;
         i++)
        if (is_deed_of(world, intrigue->revealed.items[i], id, kind))
            return true;
    return false;
}

static bool was_lately_told(const struct world *world, event_id id, const struct intent *lie)
{
    const struct event *event = chronicle_event(&world->chronicle, id);

    return event->kind == lie->move->event &&
           world->now - event->time < world->tuning->intrigue.lies_rest * DAY;
}

bool secrets_is_taken(const struct world *world, const struct intent *lie)
{
    const struct intrigue *intrigue = &world->town.intrigue;

    EACH (const struct secret, secret, intrigue->secrets)
        if (secret->liar && was_lately_told(world, secret->event, lie))
            return true;
    for (int i = MAX(0, intrigue->revealed.count - STILL_TALKED_OF); i < intrigue->revealed.count;
         i++)
        if (was_lately_told(world, intrigue->revealed.items[i], lie))
            return true;
    return false;
}

fixed secrets_reach(struct world *world, const struct person *teller)
{
    struct scope scope = {.world = world, .actor = teller->id, .depth = 1};
    fixed reach = 0;

    if (world_plays(world, teller))
        return 0;
    EACH_PTR (const struct bond, bond, teller->bonds) {
        scope.other = bond_other(bond, teller->id);
        if (world_person(world, scope.other)->residency != RESIDENCY_HERE)
            continue;
        const fixed chance = expr_number(world->tuning->intrigue.tells, &scope);

        reach += CLAMP(chance, 0, FIXED_ONE);
    }
    return reach;
}

bool secrets_repeats(const struct world *world, const struct secret *secret,
                     const struct intent *intent)
{
    if (!secret->liar || (intent->move->topic != TOPIC_THEIRS && intent->move->topic != TOPIC_ANY))
        return false;
    EACH (const struct secret, twin, world->town.intrigue.secrets) {
        if (twin == secret || !twin->liar || twin->shamed != secret->shamed ||
            chronicle_event(&world->chronicle, twin->event)->kind !=
                chronicle_event(&world->chronicle, secret->event)->kind)
            continue;
        const struct knower *knower = intrigue_knower(twin, intent->actor);

        if (twin->printed ||
            (twin < secret && knower && (!knower->traced || twin->liar == intent->actor)))
            return true;
    }
    return false;
}

bool secrets_is_hearsay(const struct secret *secret, person_id id)
{
    const struct knower *knower = intrigue_knower(secret, id);

    return knower && knower->source && knower->source != secret->shamed && !knower->traced;
}

person_id secrets_teller(const struct world *world, const struct secret *secret,
                         const struct knower *knower)
{
    if (!knower->source || world_person(world, knower->source)->residency == RESIDENCY_HERE)
        return knower->source;
    for (int i = secret->knowers.count - 1; i >= 0; i--) {
        const struct person *person = world_person(world, secret->knowers.items[i].person);

        if (person->residency == RESIDENCY_HERE && person->id != secret->shamed &&
            person->household != world_person(world, knower->person)->household)
            return person->id;
    }
    return knower->source;
}

void secrets_trace(struct world *world, struct secret *secret, person_id seeker, event_id cause)
{
    struct knower *knower = intrigue_knower(secret, seeker);

    if (!knower || knower->traced)
        return;
    knower->traced = true;
    if (!secret->liar) {
        struct text text = {0};

        secrets_write(world, secret->event, NULL, &text);
        world_tell(world, seeker, TONE_NEWS, "It has been checked, and is true: %s.",
                   text_str(&text));
        world_weigh_told(world, seeker, WEIGHT_GREAT);
        text_free(&text);
        return;
    }
    note_for_player(world, secret, knower);
    world_tell(world, seeker, TONE_NEWS, "It is a lie, and %s %s made it up.",
               world_person(world, secret->liar)->first, world_person(world, secret->liar)->last);
    warn_liar(world, secret, seeker, true);
    if (seeker == secret->wronged)
        record_finding(world, secret, secret->liar, 0, cause);
}

void secrets_deny(struct world *world, struct secret *secret)
{
    const int before = intrigue_harm(secret);

    secret->denied = secret->liar != 0;
    if (secret->informant)
        knowledge_add_repute(world_person(world, secret->shamed),
                             FIXED(intrigue_harm(secret) - before), 0);
}

static void drop(struct world *world, struct secret *secret)
{
    VEC_FREE(secret->knowers);
    VEC_REMOVE(world->town.intrigue.secrets, (int)(secret - world->town.intrigue.secrets.items));
}

static void disgrace(struct world *world, person_id id, person_id by, event_id cause)
{
    const struct person *person = world_person(world, id);
    struct pcg dice = pcg_keyed(world->seed, "disgrace", id, cause);

    if (person->residency != RESIDENCY_HERE)
        return;
    if (by != id) {
        world_tell(world, by, TONE_NEWS,
                   "It is out, and %s's standing is %d. That will cost custom, credit and votes.",
                   person->first, fixed_round(knowledge_standing(world, person)));
        world_weigh_told(world, by, WEIGHT_GREAT);
    }
    effects_run(&world->tuning->intrigue.disgraced,
                &(struct scope){world, id, .event = cause, .dice = &dice}, &dice);
}

void secrets_publish(struct world *world, struct secret *secret, person_id by, event_id cause)
{
    const struct knower *teller = intrigue_knower(secret, by),
                        *wronged = intrigue_knower(secret, secret->wronged);

    /* Nobody learns from the paper who went to it in secret. */
    const bool signed_it = knowledge_is_public(world, chronicle_event(&world->chronicle, cause));

    if (!teller)
        return;
    if (secret->liar && (!teller->traced || by == secret->liar)) {
        knowledge_add_repute(world_person(world, secret->shamed),
                             secret->printed ? 0 : FIXED(intrigue_harm(secret)), cause);
        if (!secret->printed) {
            secret->informant = by;
            secret->printed_on = clock_day(world->now);
        }
        secret->printed = true;
        if (signed_it)
            secrets_tell(world, secret, by, secret->wronged, cause);
        else
            alert_victim(world, secret, cause);
        return;
    }
    person_ids_add(&world->town.intrigue.revealed, secret->event);
    knowledge_add_repute(world_person(world, secret->shamed),
                         FIXED(!secret->liar       ? secret->repute
                               : secret->informant ? -intrigue_harm(secret)
                                                   : 0),
                         cause);
    if (secret->liar)
        knowledge_add_repute(world_person(world, secret->liar), FIXED(secret->repute), cause);
    if (secret->wronged && !(wronged && (!secret->liar || wronged->traced)))
        record_finding(world, secret, secret->liar ? secret->liar : secret->shamed,
                       signed_it ? by : 0, signed_it ? cause : 0);
    const person_id shamed = secret->repute >= 0 ? 0 : secret->liar ? secret->liar : secret->shamed;

    drop(world, secret);
    if (shamed)
        disgrace(world, shamed, by, cause);
}

struct secret *secrets_hush_money(const struct world *world, person_id taker, event_id topic)
{
    EACH (struct secret, secret, world->town.intrigue.secrets) {
        const struct event *paid = topic && secret->shamed == taker
                                       ? chronicle_event(&world->chronicle, secret->event)
                                       : NULL;

        if (paid && paid->topic == topic && paid->move && paid->move->asks &&
            paid->move->topic == TOPIC_THEIRS && paid->kind == paid->move->event)
            return world_person(world, paid->people.items[1])->residency == RESIDENCY_HERE ? secret
                                                                                           : NULL;
    }
    return NULL;
}

/* Whatever they did in secret with a story is known, now that the paper has named them. */
static void unmask_informant(struct world *world, person_id informant, event_id story)
{
    struct intrigue *intrigue = &world->town.intrigue;

    for (int i = intrigue->secrets.count - 1; i >= 0; i--) {
        struct secret *secret = &intrigue->secrets.items[i];

        if (secret->shamed != informant ||
            chronicle_event(&world->chronicle, secret->event)->topic != story)
            continue;
        person_ids_add(&intrigue->revealed, secret->event);
        drop(world, secret);
    }
}

void secrets_correct(struct world *world)
{
    /* By index: a tip comes after its story, and is dropped on the way. */
    for (int i = 0; i < world->town.intrigue.secrets.count; i++) {
        struct secret *secret = &world->town.intrigue.secrets.items[i];

        if (!secret->informant ||
            world_person(world, secret->shamed)->residency != RESIDENCY_HERE ||
            clock_day(world->now) - secret->printed_on < world->tuning->paper.checks)
            continue;
        knowledge_add_repute(world_person(world, secret->shamed), FIXED(-intrigue_harm(secret)), 0);
        world_record_for(world,
                         (struct event){.kind = world->tuning->paper.correction,
                                        .cause = world_person(world, secret->shamed)->scandal,
                                        .topic = secret->event},
                         secret->shamed, secret->informant);
        const person_id informant = secret->informant;

        world_tell(world, informant, TONE_ALARM,
                   "The paper has traced the false story about %s to %s, and is printing the name. "
                   "That will cost standing and votes.",
                   world_person(world, secret->shamed)->first,
                   world_person(world, informant)->first);
        world_weigh_told(world, informant, WEIGHT_GREAT);
        secret->informant = 0;
        secret->liar_named = informant == secret->liar;
        unmask_informant(world, informant, secret->event);
    }
}

/* One that is in print waits for its correction. */
static bool has_lost_its_liar(const struct world *world, const struct secret *secret)
{
    return secret->liar && !secret->informant &&
           world_person(world, secret->liar)->residency != RESIDENCY_HERE;
}

void secrets_fade(struct world *world)
{
    struct intrigue *intrigue = &world->town.intrigue;

    for (int i = intrigue->secrets.count - 1; i >= 0; i--) {
        struct secret *secret = &intrigue->secrets.items[i];
        const bool orphaned = has_lost_its_liar(world, secret);

        if (orphaned && intrigue_knower(secret, secret->shamed))
            world_tell(world, secret->shamed, TONE_NEWS,
                       "The lie about %s has died down: whoever started it has gone.",
                       world_person(world, secret->shamed)->first);
        if (orphaned || clock_day(world->now) - secret->day >= world->tuning->intrigue.fades ||
            world_person(world, secret->shamed)->residency != RESIDENCY_HERE)
            drop(world, secret);
    }
}
