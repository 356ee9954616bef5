#include "person/mood.h"

#include "person/traits.h"

void buff_give(const struct world *world, struct body *body, const struct buff_def *def,
               simtime until)
{
    def = traits_swap(world_person(world, body->id), def);
    struct buff *buff = body_buff(body, def);

    if (!buff)
        VEC_PUSH(body->buffs, (struct buff){def, world->now, until});
    else if (buff->until != NEVER)
        buff->until = until;
}

void buff_take(const struct world *world, struct body *body, const struct buff_def *def)
{
    const struct buff *buff = body_buff(body, traits_swap(world_person(world, body->id), def));

    if (buff)
        VEC_REMOVE(body->buffs, (int)(buff - body->buffs.items));
}

int mood_weight(const struct body *body, const struct emotion_def *emotion)
{
    int weight = 0;

    EACH (const struct buff, buff, body->buffs)
        if (buff->def->emotion == emotion)
            weight += buff->def->weight;
    return weight;
}

int mood_level(const struct body *body, const struct emotion_def *emotion)
{
    int weight = mood_weight(body, emotion), level = 0;

    EACH (const int, threshold, emotion->levels)
        level += weight >= *threshold;
    return level;
}

/* Buffs are oldest first, so the older wins a tie. */
const struct emotion_def *mood_heaviest(const struct body *body)
{
    const struct emotion_def *best = NULL;
    int most = 0;

    EACH (const struct buff, buff, body->buffs) {
        int weight = buff->def->emotion ? mood_weight(body, buff->def->emotion) : 0;

        if (weight > most) {
            most = weight;
            best = buff->def->emotion;
        }
    }
    return best;
}

static bool can_replace(const struct body *body, const struct emotion_def *rival)
{
    int held = mood_weight(body, body->mood), level = mood_level(body, rival);

    if (held == 0 || body->mood->polarity == POLARITY_NEUTRAL ||
        rival->polarity == body->mood->polarity)
        return true;
    return level > mood_level(body, body->mood) ||
           (level >= 1 && mood_weight(body, rival) >= 2 * held);
}

static const struct emotion_def *next_mood(const struct world *world, const struct body *body)
{
    const struct emotion_def *best = world->tuning->household.calm;
    int most = 0;

    EACH (const struct buff, buff, body->buffs) {
        const struct emotion_def *emotion = buff->def->emotion;

        if (emotion && mood_weight(body, emotion) > most && can_replace(body, emotion)) {
            most = mood_weight(body, emotion);
            best = emotion;
        }
    }
    return best;
}

/* One change can open the way to another; each is to a heavier or older emotion, so this ends. */
void mood_update(const struct world *world, struct body *body)
{
    const struct emotion_def *next;

    while ((next = next_mood(world, body)) != body->mood)
        body->mood = next;
}

const char *mood_name(const struct body *body)
{
    return body->mood->name.items[mood_level(body, body->mood)];
}

const struct buff *mood_cause(const struct body *body)
{
    const struct buff *best = NULL;

    EACH (const struct buff, buff, body->buffs)
        if (buff->def->emotion == body->mood && !buff->def->hidden &&
            (!best || buff->def->weight >= best->def->weight))
            best = buff;
    return best;
}
