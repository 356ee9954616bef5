#include "motive/choice.h"

#include "motive/secrets.h"
#include "person/age.h"
#include "person/kin.h"
#include "world/knowledge.h"

enum { THIRDS_OFFERED = 2 };

struct scope choice_scope(struct world *world, const struct intent *intent)
{
    return (struct scope){world,
                          intent->actor,
                          intent->other,
                          intent->third,
                          .event = intent->cause,
                          .topic = intent->topic,
                          .amount = intent->amount,
                          .business = intent->business,
                          .interest = intent->interest,
                          .days = intent->days};
}

/* A played household pools what it has found out. */
static bool is_solved(const struct world *world, const struct intent *intent,
                      const struct secret *secret)
{
    const struct player *player =
        world_player_of(world, world_person(world, intent->actor)->household);

    return player && knowledge_in_household(world, player, secret);
}

static bool fits_topic(const struct world *world, const struct intent *intent,
                       const struct secret *secret)
{
    const struct knower *ours = intrigue_knower(secret, intent->actor),
                        *theirs = intrigue_knower(secret, intent->other);
    bool believed = ours && !secret->printed &&
                    (!secret->liar || !ours->traced || secret->liar == intent->actor) &&
                    secret->shamed != intent->actor;
    /* They can only tell that the other knows if the other is in it, or they have had it out
     * together. */
    bool fresh = ours && ours->source != intent->other &&
                 !(theirs && (theirs->source == intent->actor || !theirs->source));

    switch (intent->move->topic) {
    case TOPIC_ANY:
        return believed && fresh && intent->other != secret->shamed &&
               intent->other != secret->wronged;
    case TOPIC_THEIRS:
        return believed && secret->shamed == intent->other;
    case TOPIC_WRONGS_THEM:
        return ours && !secret->printed && fresh && secret->wronged == intent->other &&
               intent->actor != (secret->liar ? secret->liar : secret->shamed);
    case TOPIC_OURS:
        return ours && intent->actor == (secret->liar ? secret->liar : secret->shamed) &&
               (!intent->other || fresh);
    case TOPIC_HINTED:
        return secret && secret->hinted && !ours && !secret->printed &&
               !is_solved(world, intent, secret);
    case TOPIC_HEARSAY:
        return ours && secrets_teller(world, secret, ours) == intent->other &&
               secrets_is_hearsay(secret, intent->actor);
    default:
        return ours && ours->traced && secret->liar && secret->liar == intent->other &&
               !secret->liar_named;
    }
}

static bool is_available(const struct world *world, person_id id)
{
    const struct person *person = world_person(world, id);

    return person && person->residency == RESIDENCY_HERE && age_stage(world, person)->minds &&
           !town_household(&world->town, person->household)->sheltered;
}

/* 0 once it is stale, or if the town has not heard of it. */
event_id choice_scandal_of(const struct world *world, person_id id)
{
    const struct event *scandal =
        id ? chronicle_event(&world->chronicle, world_person(world, id)->scandal) : NULL;

    return scandal && knowledge_is_public(world, scandal) &&
                   world->now - scandal->time < world->tuning->intrigue.fades * DAY
               ? scandal->id
               : 0;
}

static bool has_its_parts(const struct world *world, const struct intent *intent)
{
    const struct move_def *move = intent->move;
    const struct person *actor = world_person(world, intent->actor);

    if (!move || !is_available(world, intent->actor) || intent->other == intent->actor ||
        (move->aim == AIM_NOBODY ? intent->other != 0 : !is_available(world, intent->other)))
        return false;
    if (move->third ? !is_available(world, intent->third) || intent->third == intent->actor ||
                          intent->third == intent->other
                    : intent->third != 0)
        return false;
    if (intent->other &&
        ((!move->strangers && !bond_between(&world->town, intent->actor, intent->other)) ||
         (world_plays(world, actor) &&
          world_person(world, intent->other)->household == actor->household)))
        return false;
    if (move->topic == TOPIC_SCANDAL)
        return intent->topic && intent->topic == choice_scandal_of(world, intent->other) &&
               !chronicle_involves(chronicle_event(&world->chronicle, intent->topic),
                                   intent->actor);
    return move->topic == TOPIC_NONE
               ? intent->topic == 0
               : fits_topic(world, intent, intrigue_secret(&world->town.intrigue, intent->topic));
}

int choice_cost(struct world *world, const struct intent *intent)
{
    struct scope scope = choice_scope(world, intent);

    return intent->move->cost ? MAX(0, fixed_round(expr_number(intent->move->cost, &scope))) : 0;
}

bool choice_allows(struct world *world, const struct intent *intent, struct text *why)
{
    const struct person *actor = world_person(world, intent->actor);
    struct scope scope = choice_scope(world, intent);

    if (!has_its_parts(world, intent))
        return false;
    const struct requirement *unmet = requirements_unmet(&intent->move->require, &scope);

    if (unmet && why)
        phrase_write(unmet->reason, &scope, why);
    if (unmet || (intent->move->event->claim && secrets_is_taken(world, intent)))
        return false;
    EACH (const struct attempt, attempt, actor->attempts)
        if (attempt->move == intent->move && attempt->other == intent->other &&
            clock_day(world->now) - attempt->day < attempt->move->rest)
            return text_fail(why, "not again until day %d", attempt->day + attempt->move->rest);
    return choice_cost(world, intent) <= town_household(&world->town, actor->household)->funds ||
           text_fail(why, "it takes %s", MONEY(choice_cost(world, intent)));
}

fixed choice_odds(struct world *world, const struct intent *intent)
{
    struct scope scope = choice_scope(world, intent);
    fixed odds = intent->move->fails ? expr_number(intent->move->odds, &scope) : FIXED_ONE;

    EACH_PTR (const struct trait_def, trait, world_person(world, intent->actor)->traits)
        odds += odds > 0 && trait->knack.count ? amount_of(&trait->knack, intent->move, 0) : 0;
    return CLAMP(odds, 0, FIXED_ONE);
}

/* What anyone brings up must have to do with their motive. */
static bool is_to_the_point(const struct motive *motive, const struct move_def *move,
                            const struct secret *secret)
{
    if (!motive->about)
        return move->topic != TOPIC_OURS || secret->event == motive->cause;
    return move->aim == AIM_ABOUT || motive->about == secret->shamed ||
           motive->about == secret->wronged;
}

/* Warmth for one person is no reason to go to another, unless it is to speak of the first. */
static bool is_misdirected(const struct intent *intent, const struct motive *motive)
{
    return motive->def->warm && motive->about && intent->other && motive->about != intent->other &&
           !intent->move->third && intent->move->topic == TOPIC_NONE;
}

/* A move serves a motive about its other, or about its third if it has one, or one about nobody. */
static bool serves(const struct world *world, const struct intent *intent,
                   const struct motive *motive)
{
    const struct secret *secret = intrigue_secret(&world->town.intrigue, intent->topic);

    if (is_misdirected(intent, motive) ||
        (secret && motive->about && !is_to_the_point(motive, intent->move, secret)))
        return false;
    if (intent->move->third)
        return motive->about == intent->third;
    return motive->about == intent->other || intent->move->aim != AIM_ABOUT;
}

static bool is_open_ill_will(const struct motive *motive, person_id towards)
{
    return motive->about == towards && motive->def->hostile && !motive->def->hidden;
}

fixed choice_explain(struct world *world, struct intent *intent)
{
    const struct person *other = world_person(world, intent->other);
    fixed best = 0;

    for (int i = 0; intent->move->answers && other && i < other->motives.count; i++)
        if (is_open_ill_will(&other->motives.items[i], intent->actor))
            intent->cause = other->motives.items[i].cause;

    EACH (const struct motive, motive, world_person(world, intent->actor)->motives) {
        int strength = motive_strength(motive, clock_day(world->now));
        fixed worth = serves(world, intent, motive)
                          ? strength * amount_of(&intent->move->advertise, motive->def, 0) / 100
                          : 0;

        if (worth <= best)
            continue;
        best = worth;
        intent->reasons = (struct reasons){motive->def, motive->about, .strength = strength};
        intent->cause = motive->cause;
        intent->root = motive->root;
    }
    return best;
}

/* Its worth, times its appeal, times half of one and its odds: people will chance a refusal. */
static fixed score_of(struct world *world, const struct intent *intent, fixed worth)
{
    struct scope scope = choice_scope(world, intent);
    fixed appeal = expr_number(intent->move->appeal, &scope);

    return appeal <= 0 ? 0
                       : fixed_mul(fixed_mul(worth, appeal),
                                   (FIXED_ONE / 2 + choice_odds(world, intent)) * 2 / 3);
}

struct search {
    struct world *world;
    const struct motive *motive; /* null for a player, who needs none */
    prospect_vec options;
    int first;                        /* of those for the move in hand */
    VEC(const struct secret *) known; /* to the actor, if only by a hint */
};

static bool was_asked(const struct world *world, const struct move_def *move,
                      household_id household, int days)
{
    EACH (const person_id, id, town_household(&world->town, household)->members)
        EACH (const struct attempt, attempt, world_person(world, *id)->attempts)
            if (attempt->move == move && !attempt->other &&
                clock_day(world->now) - attempt->day < days)
                return true;
    return false;
}

/* Friends compare notes. A crowded town has too few asks to go round, and waits less. */
static bool went_to_a_friend(const struct world *world, const struct move_def *move,
                             const struct player *asked)
{
    enum { FEW_PLAYERS = 4 };
    const int days = FEW_PLAYERS * WEEK_DAYS / MAX(world->players.count, FEW_PLAYERS);

    EACH_PTR (const struct player, player, world->players)
        if (player != asked && player->household && was_asked(world, move, player->household, days))
            return true;
    return false;
}

/* A household is not asked the same thing twice at once, or by one neighbour after another. */
static bool is_being_asked(const struct world *world, const struct move_def *move,
                           household_id household)
{
    EACH (const struct plan, plan, world->town.intrigue.plans)
        if (plan->intent.move == move && plan->intent.other &&
            world_person(world, plan->intent.other)->household == household)
            return true;
    return was_asked(world, move, household, move->rest / (move->lapses ? 1 : 2));
}

static bool may_be_asked(const struct world *world, const struct move_def *move,
                         const struct player *player)
{
    EACH (const struct attempt, offer, player->offers)
        if (offer->move == move)
            return false;
    return !player_mourns(player, world->now) && !is_being_asked(world, move, player->household);
}

/* How well it answers whatever ill will the other is showing, so that it comes high on a player's
 * list. */
static fixed retort_of(const struct world *world, const struct intent *intent)
{
    const struct person *target =
        world_person(world, intent->third ? intent->third : intent->other);
    fixed best = 0;

    for (int i = 0; target && i < target->motives.count; i++) {
        const struct motive *motive = &target->motives.items[i];

        if (is_open_ill_will(motive, intent->actor))
            best = MAX(best, amount_of(&intent->move->advertise, motive->def, 0));
    }
    return best;
}

/* A player who is asked answers for themselves, whatever the odds. */
static bool is_hopeless(struct world *world, const struct intent *intent)
{
    return fixed_round(100 * choice_odds(world, intent)) == 0 &&
           !(intent->move->asks && intent->other &&
             world_plays(world, world_person(world, intent->other)));
}

static void consider(struct search *search, struct intent intent)
{
    struct world *world = search->world;
    const struct motive *motive = search->motive;
    struct text why = {0};

    if (motive && is_misdirected(&intent, motive))
        return;
    bool shown = choice_allows(world, &intent, motive ? NULL : &why) || why.length > 0;

    text_free(&why);
    if (!shown || (!motive && is_hopeless(world, &intent)))
        return;
    if (!motive) {
        fixed worth = choice_explain(world, &intent) + retort_of(world, &intent);

        VEC_PUSH(search->options,
                 (struct prospect){intent, score_of(world, &intent, FIXED_ONE + worth)});
        return;
    }
    const struct person *other = world_person(world, intent.other);

    if (other && intent.move->unrepeated &&
        was_asked(world, intent.move, other->household, intent.move->rest))
        return;
    intent.cause = motive->cause;
    intent.root = motive->root;
    intent.reasons = (struct reasons){motive->def, motive->about,
                                      .strength = motive_strength(motive, clock_day(world->now))};
    fixed score = score_of(world, &intent,
                           intent.reasons.strength *
                               amount_of(&intent.move->advertise, motive->def, 0) / 100);

    const struct player *player = other ? world_player_of(world, other->household) : NULL;

    if (player && intent.move->asks &&
        (!may_be_asked(world, intent.move, player) ||
         (!motive->def->hostile && !motive->def->pressing &&
          went_to_a_friend(world, intent.move, player))))
        return;
    if (player)
        score = fixed_mul(score, world->tuning->intrigue.household_weight /
                                     MAX(1, player->ignored * player->ignored));
    if (player && motive->def->hostile)
        score = fixed_mul(score, player->pace.pressure);
    if (score > 0)
        VEC_PUSH(search->options, (struct prospect){intent, score});
}

/* They are sought once, and not for each move and each acquaintance. */
static struct search begin_search(struct world *world, const struct person *person)
{
    struct search search = {.world = world};

    EACH (const struct secret, secret, world->town.intrigue.secrets)
        if (secret->hinted || (person->in_the_know && intrigue_knower(secret, person->id)))
            VEC_PUSH(search.known, secret);
    return search;
}

static void consider_topics(struct search *search, struct intent intent)
{
    if (intent.move->topic == TOPIC_NONE || intent.move->topic == TOPIC_SCANDAL) {
        intent.topic =
            intent.move->topic == TOPIC_NONE ? 0 : choice_scandal_of(search->world, intent.other);
        consider(search, intent);
        return;
    }
    EACH_PTR (const struct secret, secret, search->known) {
        intent.topic = secret->event;
        if ((!search->motive || is_to_the_point(search->motive, intent.move, secret)) &&
            !secrets_repeats(search->world, secret, &intent))
            consider(search, intent);
    }
}

static int by_score(const void *left, const void *right)
{
    const struct prospect *a = left, *b = right;
    const int64_t first[] = {b->score,        a->intent.move->sym.index, a->intent.other,
                             a->intent.third, a->intent.topic,           a->intent.cause},
                  second[] = {a->score,        b->intent.move->sym.index, b->intent.other,
                              b->intent.third, b->intent.topic,           b->intent.cause};

    for (int i = 0; i < COUNT_OF(first); i++)
        if (first[i] != second[i])
            return ORDER(first[i], second[i]);
    return ORDER(a->intent.reasons.motive, b->intent.reasons.motive);
}

/* So that one move with many to choose among does not crowd out the rest. */
static void keep_best(struct search *search, int most)
{
    int count = search->options.count - search->first;

    if (count > 1)
        vec_sort(search->options.items + search->first, count, sizeof(struct prospect), by_score);
    search->options.count = search->first += MIN(count, most);
}

static void consider_others(struct search *search, const struct person *person,
                            const struct move_def *move, bool at_players)
{
    const struct world *world = search->world;
    person_id about = search->motive->about;
    struct intent intent = {move, person->id, move->aim == AIM_ABOUT ? about : 0,
                            .third = move->third ? about : 0};

    if (move->aim != AIM_ACQUAINTANCE) {
        if (!at_players || (intent.other && world_plays(world, world_person(world, intent.other))))
            consider_topics(search, intent);
        return;
    }
    EACH_PTR (const struct bond, bond, person->bonds) {
        intent.other = bond_other(bond, person->id);
        if (!at_players || world_plays(world, world_person(world, intent.other)))
            consider_topics(search, intent);
    }
}

prospect_vec choice_for_townsperson(struct world *world, const struct person *person,
                                    bool at_players)
{
    struct search search = begin_search(world, person);

    EACH (const struct motive, motive, person->motives) {
        search.motive = motive;
        EACH (const struct move_def, move, world->tuning->moves) {
            if (motive->ripe <= clock_day(world->now) &&
                motive_strength(motive, clock_day(world->now)) >= world->tuning->intrigue.spur &&
                amount_of(&move->advertise, motive->def, 0) > 0)
                consider_others(&search, person, move, at_players);
            keep_best(&search, 1);
        }
    }
    VEC_SORT(search.options, by_score);
    search.options.count = MIN(search.options.count, world->tuning->intrigue.best_of);
    VEC_FREE(search.known);
    return search.options;
}

/* Whoever would spread a lie furthest, or 0. The family of either side keep it to themselves. */
static person_id best_listener(struct world *world, struct intent lie)
{
    const struct person *liar = world_person(world, lie.actor),
                        *victim = world_person(world, lie.third);
    person_id best = 0;
    fixed most = -1;

    EACH_PTR (const struct bond, bond, liar->bonds) {
        lie.other = bond_other(bond, liar->id);
        if (!choice_allows(world, &lie, NULL))
            continue;
        const struct person *listener = world_person(world, lie.other);
        const fixed reach =
            listener->household == victim->household || kin_close(world, liar, listener)
                ? 0
                : secrets_reach(world, listener);

        best = reach > most ? listener->id : best;
        most = MAX(most, reach);
    }
    return best;
}

/* What could be said about someone, to whoever would listen best. */
static void consider_listeners(struct search *search, const struct person *person,
                               struct intent intent)
{
    if (intent.move->event->claim) {
        intent.other = best_listener(search->world, intent);
        consider_topics(search, intent);
        return;
    }
    EACH_PTR (const struct bond, bond, person->bonds) {
        intent.other = bond_other(bond, person->id);
        consider_topics(search, intent);
    }
}

prospect_vec choice_towards(struct world *world, const struct person *person, person_id other)
{
    struct search search = begin_search(world, person);

    EACH (const struct move_def, move, world->tuning->moves) {
        struct intent intent = {move, person->id, .other = other};

        if (!move->third)
            consider_topics(&search, intent);
        for (int i = 0; move->third && i < person->bonds.count; i++) {
            intent.third = bond_other(person->bonds.items[i], person->id);
            consider_topics(&search, intent);
        }
        keep_best(&search, move->third ? THIRDS_OFFERED : INT32_MAX);
        if (move->third && other)
            consider_listeners(&search, person, (struct intent){move, person->id, .third = other});
        keep_best(&search, 1);
    }
    VEC_SORT(search.options, by_score);
    VEC_FREE(search.known);
    return search.options;
}

prospect_vec choice_of_move(struct world *world, const struct person *person,
                            const struct move_def *move)
{
    const bool alone = move->aim == AIM_NOBODY;
    prospect_vec options = {0};

    for (int i = 0; i < (alone ? 1 : person->bonds.count); i++) {
        const struct intent intent = {
            move, person->id, .other = alone ? 0 : bond_other(person->bonds.items[i], person->id)};

        if (choice_allows(world, &intent, NULL) && !is_hopeless(world, &intent))
            VEC_PUSH(options, (struct prospect){intent, choice_odds(world, &intent)});
    }
    VEC_SORT(options, by_score);
    return options;
}

struct intent choice_as_drawn(const prospect_vec *options, int at)
{
    const struct prospect *next = NULL;
    struct intent intent = options->items[at].intent;
    int64_t total = 0;

    EACH (const struct prospect, option, *options) {
        total += option->score;
        if (!next && option->intent.move != intent.move)
            next = option;
    }
    intent.reasons.weighed = options->count;
    intent.reasons.share = fixed_round(100 * fixed_div(options->items[at].score, total));
    intent.reasons.next = next ? next->intent.move : NULL;
    intent.reasons.next_share = next ? fixed_round(100 * fixed_div(next->score, total)) : 0;
    return intent;
}

bool choice_draw(const prospect_vec *options, struct pcg *dice, struct intent *drawn)
{
    int64_t total = 0;
    int at = -1;

    for (int i = 0; i < options->count; i++)
        at = pcg_offer(dice, &total, options->items[i].score) ? i : at;
    if (at >= 0)
        *drawn = choice_as_drawn(options, at);
    return at >= 0;
}
