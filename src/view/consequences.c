#include "view/consequences.h"

#include "motive/choice.h"
#include "motive/secrets.h"
#include "office/votes.h"
#include "world/knowledge.h"

enum { MOVER, TARGET, PARTIES };

struct change {
    struct person *person; /* may be null */
    fixed standing, backing;
    int votes;
};

struct outcome {
    struct change to[PARTIES];
    bool publishes, reneges;
};

static void add_effects(struct change *change, const effect_list *effects,
                        const struct scope *scope)
{
    EACH (const struct effect, effect, *effects) {
        change->standing += effect_amount_to(effect, scope, "repute", change->person);
        change->backing += effect_amount_to(effect, scope, "back", change->person);
    }
}

static void add_coming_out(struct world *world, struct secret *secret, struct change *change)
{
    const fixed rumoured = knowledge_standing(world, change->person);
    const bool printed = secret->printed;

    secret->printed = true;
    change->standing +=
        knowledge_standing(world, change->person) - rumoured + FIXED(secret->repute);
    secret->printed = printed;
}

static void add_disgrace(struct world *world, struct change *change)
{
    add_effects(change, &world->tuning->intrigue.disgraced,
                &(struct scope){.world = world, .actor = change->person->id});
}

/* Hearsay is taken for true, so that the figures do not give a lie away. */
static void add_publication(struct world *world, const struct intent *intent, struct change *change)
{
    struct secret *secret = intrigue_secret(&world->town.intrigue, intent->topic);
    const bool unmasks = intent->move->topic == TOPIC_THEIR_LIE;

    if (!secret || change->person->id != (unmasks ? secret->liar : secret->shamed))
        return;
    add_coming_out(world, secret, change);
    if (secret->liar != intent->actor)
        add_disgrace(world, change);
}

/* The mover's own blackmail, if this would bring it out; or null. */
static struct secret *bargain_broken(struct world *world, const struct intent *intent,
                                     const struct event_def *event)
{
    const struct scope scope = choice_scope(world, intent);

    EACH_PTR (const struct impulse_def, impulse, event->impulses)
        EACH (const struct effect, effect, impulse->effects)
            if (effect_uses(effect, &scope, "renege"))
                return secrets_hush_money(world, intent->actor, intent->topic);
    return NULL;
}

static struct outcome outcome_of(struct world *world, const struct intent *intent,
                                 const struct event_def *event, const effect_list *effects)
{
    const struct scope scope = choice_scope(world, intent);
    struct outcome outcome = {.to = {{.person = world_person(world, intent->actor)},
                                     {.person = world_person(world, intent->other)}}};

    outcome.to[MOVER].standing = event->secret ? 0 : FIXED(event->repute);
    EACH (const struct effect, effect, *effects)
        outcome.publishes = outcome.publishes || effect_uses(effect, &scope, "publish");
    for (int i = 0; i < PARTIES && outcome.to[i].person; i++) {
        add_effects(&outcome.to[i], effects, &scope);
        if (outcome.publishes)
            add_publication(world, intent, &outcome.to[i]);
    }
    struct secret *blackmail = intent->topic ? bargain_broken(world, intent, event) : NULL;

    if (blackmail && outcome.to[MOVER].person) {
        outcome.reneges = true;
        add_coming_out(world, blackmail, &outcome.to[MOVER]);
        add_disgrace(world, &outcome.to[MOVER]);
    }
    return outcome;
}

static void suppose(struct world *world, const struct outcome *outcome, int sign)
{
    for (int i = 0; i < PARTIES && outcome->to[i].person; i++) {
        const struct change *change = &outcome->to[i];
        struct nominee *candidate = council_candidate(&world->town.council, change->person->id);

        change->person->standing += sign * change->standing;
        if (candidate)
            candidate->backing += sign * change->backing;
    }
}

static void add_poll(struct world *world, struct outcome *outcome, int sign)
{
    vote_count_vec poll = votes_poll(world, 0);

    EACH (const struct vote_count, count, poll)
        for (int i = 0; i < PARTIES && outcome->to[i].person; i++)
            if (count->person == outcome->to[i].person->id &&
                council_candidate(&world->town.council, count->person))
                outcome->to[i].votes += sign * count->votes;
    VEC_FREE(poll);
}

static void add_votes(struct world *world, struct outcome *outcome)
{
    bool changes = false, stands = false;

    for (int i = 0; i < PARTIES && outcome->to[i].person; i++) {
        changes = changes || outcome->to[i].standing || outcome->to[i].backing;
        stands = stands || council_candidate(&world->town.council, outcome->to[i].person->id);
    }
    if (!changes || !stands)
        return;
    add_poll(world, outcome, -1);
    suppose(world, outcome, 1);
    add_poll(world, outcome, 1);
    suppose(world, outcome, -1);
}

static void write_outcome(struct world *world, struct outcome outcome, bool polling,
                          const char *lead, struct text *out)
{
    if (polling)
        add_votes(world, &outcome);
    const struct change *target = &outcome.to[TARGET];
    const int ours = fixed_round(outcome.to[MOVER].standing),
              theirs = fixed_round(target->standing), votes = outcome.to[MOVER].votes;
    const size_t start = out->length;

    if (votes)
        text_addf(out, "%s%+d vote%s", lead, votes, abs(votes) == 1 ? "" : "s");
    if (ours)
        text_addf(out, "%sstanding %+d", out->length > start ? ", " : lead, ours);
    if (theirs)
        text_addf(out, "%s%s's %s%+d", out->length > start ? ", " : lead, target->person->first,
                  ours ? "" : "standing ", theirs);
    if (theirs && target->votes)
        text_addf(out, " and votes %+d", target->votes);
}

/* What the mover has to lose later. The paper checks all that it prints, so a lie will come out. */
static void write_risk(struct world *world, const struct intent *intent, bool publishes,
                       struct text *out)
{
    const struct secret *secret = intrigue_secret(&world->town.intrigue, intent->topic);
    const struct event_def *event = intent->move->event;

    if (publishes && secret && secret->liar == intent->actor && secret->shamed == intent->other) {
        const struct scope scope = {.world = world, .actor = intent->other, .other = intent->actor};
        struct change change = {.person = world_person(world, intent->actor)};

        EACH_PTR (const struct impulse_def, impulse, world->tuning->paper.correction->impulses)
            add_effects(&change, &impulse->effects, &scope);
        text_addf(out, "; traced to you in %d days: standing %+d", world->tuning->paper.checks,
                  fixed_round(change.standing));
    } else if (event->secret && event->repute < 0 && !event->claim) {
        text_addf(out, "; if it gets out: standing %+d", event->repute);
    }
}

void consequences_write(struct world *world, const struct intent *intent, bool polling,
                        struct text *out)
{
    const struct move_def *move = intent->move;
    const struct outcome success = outcome_of(world, intent, move->event, &move->effects);

    write_outcome(world, success, polling, success.reneges ? "; your blackmail comes out: " : "; ",
                  out);
    write_risk(world, intent, success.publishes, out);
    if (!move->fails)
        return;
    const struct outcome failure = outcome_of(world, intent, move->fails, &move->otherwise);

    write_outcome(world, failure, polling,
                  failure.publishes ? "; if refused, you publish: " : "; if not: ", out);
}
