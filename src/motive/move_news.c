#include "motive/move_news.h"

#include "office/votes.h"
#include "paper/compose.h"
#include "world/knowledge.h"

/* To a candidate, how any move came out is great news. */
static enum weight weight_for_maker(const struct world *world, const struct intent *intent)
{
    return intent->move->foul || intent->move->weighty ||
                   council_candidate(&world->town.council, intent->actor)
               ? WEIGHT_GREAT
               : WEIGHT_LASTING;
}

/* A neighbour's small kindness gives way to whatever the household was waiting to hear. */
static enum weight weight_for_others(const struct event *event)
{
    return event->reasons.motive && event->reasons.motive->warm && !event->move->asks &&
                   !event->amount
               ? WEIGHT_USUAL
               : WEIGHT_LASTING;
}

void move_news_tell(struct world *world, const struct intent *intent, event_id id)
{
    const person_id people[] = {intent->actor, intent->other, intent->third};
    struct text sentence = {0};

    for (int i = 0; i < COUNT_OF(people); i++) {
        const struct event *event = chronicle_event(&world->chronicle, id);

        if (!people[i] || !world_plays(world, world_person(world, people[i])) ||
            intent->move == world->tuning->intrigue.note || !knowledge_has(world, people[i], event))
            continue;
        text_clear(&sentence);
        compose_sentence(world, event, &sentence);
        if (event->said && event->kind->owed)
            text_addf(&sentence, " \"%s\"", event->said);
        struct player *player = world_player_of(world, world_person(world, people[i])->household);

        world_tell(world, people[i], TONE_NEWS, "%s", text_str(&sentence));
        player_weigh(player, player->messages_ever - 1,
                     people[i] == intent->actor ? weight_for_maker(world, intent)
                     : world_plays_apart(world, world_person(world, intent->actor),
                                         world_person(world, people[i]))
                         ? WEIGHT_DEALT
                         : weight_for_others(event));
    }
    text_free(&sentence);
}

void move_news_tell_traces(struct world *world, const struct intent *intent, event_id deed)
{
    const struct person *victim = world_person(world, intent->other);
    struct player *player = victim ? world_player_of(world, victim->household) : NULL;

    if (!player || knowledge_has(world, victim->id, chronicle_event(&world->chronicle, deed)))
        return;
    for (event_id id = deed + 1; id <= chronicle_last(&world->chronicle); id++) {
        const struct event *event = chronicle_event(&world->chronicle, id);
        struct text sentence = {0};

        if (!event->kind->anonymous || !chronicle_involves(event, victim->id))
            continue;
        compose_sentence(world, event, &sentence);
        world_tell(world, victim->id, TONE_NEWS, "%s Somebody in town knows why.",
                   text_str(&sentence));
        player_weigh(player, player->messages_ever - 1, WEIGHT_DEALT);
        text_free(&sentence);
    }
}

int move_news_votes(struct world *world, const struct person *person)
{
    return person && world_plays(world, person) ? votes_with(world, person->id, 0) : 0;
}

void move_news_tell_swing(struct world *world, const struct person *person, int before)
{
    const int votes = move_news_votes(world, person);

    if (votes != before)
        world_tell(world, person->id, TONE_NEWS, "%s has %s %d vote%s.", person->first,
                   votes > before ? "gained" : "lost", abs(votes - before),
                   abs(votes - before) == 1 ? "" : "s");
}
