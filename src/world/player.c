#include "world/player.h"

struct scene *player_add_scene(struct player *player)
{
    struct scene *scene = mem_alloc(sizeof *scene);

    scene->player = player;
    VEC_PUSH(player->scenes, scene);
    return scene;
}

struct scene *player_scene_of(const struct player *player, person_id id)
{
    EACH_PTR (struct scene, scene, player->scenes)
        if (scene_body(scene, id))
            return scene;
    return NULL;
}

enum regard player_regard(const struct player *player, person_id id)
{
    if (person_ids_have(&player->followed, id))
        return REGARD_FOLLOWED;
    return person_ids_have(&player->muted, id) ? REGARD_MUTED : REGARD_NONE;
}

void player_set_regard(struct player *player, person_id id, enum regard regard)
{
    person_ids_remove(&player->followed, id);
    person_ids_remove(&player->muted, id);
    if (regard == REGARD_FOLLOWED)
        VEC_PUSH(player->followed, id);
    else if (regard == REGARD_MUTED)
        VEC_PUSH(player->muted, id);
}

void player_weigh(struct player *player, int seen, enum weight weight)
{
    for (int i = MAX(0, player->messages.count - (player->messages_ever - seen));
         i < player->messages.count; i++)
        if (player->messages.items[i].weight != WEIGHT_GREAT &&
            (player->messages.items[i].weight != WEIGHT_PASSING || weight != WEIGHT_DEALT))
            player->messages.items[i].weight = weight;
}

void player_free(struct player *player)
{
    EACH_PTR (struct scene, scene, player->scenes)
        scene_free(scene);
    EACH (struct message, message, player->messages)
        free(message->text);
    EACH (struct remark, remark, player->remarks)
        free(remark->text);
    free(player->name);
    VEC_FREE(player->scenes);
    VEC_FREE(player->followed);
    VEC_FREE(player->muted);
    VEC_FREE(player->circle);
    VEC_FREE(player->learned);
    VEC_FREE(player->askings);
    VEC_FREE(player->offers);
    VEC_FREE(player->sequels);
    VEC_FREE(player->projects);
    VEC_FREE(player->cup_starts);
    VEC_FREE(player->messages);
    VEC_FREE(player->remarks);
    VEC_FREE(player->wordings);
    alarms_free(&player->alarms);
    text_free(&player->losses);
    free(player);
}

bool player_name_is_allowed(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");

    return length > 0 && length <= PLAYER_NAME_MAX && !name[length] && *name != '-';
}
