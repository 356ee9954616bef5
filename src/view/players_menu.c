/* The other players of a shared town, and how they compare. */
#include "view/makers.h"

#include "game/days.h"
#include "household/cup.h"
#include "money/worth.h"
#include "person/age.h"
#include "world/knowledge.h"

static const char *standing_of(const struct world *world, const struct player *player)
{
    return player->missed                    ? "away"
           : days_has_retired(world, player) ? "has said goodnight"
                                             : "awaited";
}

struct placing {
    const struct player *player;

    int64_t score;
};

static int highest_first(const void *left, const void *right)
{
    const struct placing *a = left, *b = right;

    return a->score != b->score ? ORDER(b->score, a->score)
                                : strcmp(a->player->name, b->player->name);
}

static struct placing placing_of(struct world *world, const struct player *player, enum league by)
{
    enum { ROUNDED_TO = 100 };
    int64_t score = by == LEAGUE_WORTH
                        ? worth_of_household(world, player->household) / ROUNDED_TO * ROUNDED_TO
                        : 0;

    if (by == LEAGUE_STANDING)
        EACH (const person_id, id, *world_members_of(world, player))
            score += fixed_round(knowledge_standing(world, world_person(world, *id)));
    return (struct placing){player, score};
}

void players_write_league(struct world *world, enum league by, struct text *out)
{
    enum { LEADERS = 3 };
    VEC(struct placing) league = {0};

    EACH_PTR (const struct player, player, world->players)
        if (player->name && world_members_of(world, player)->count > 0)
            VEC_PUSH(league, placing_of(world, player, by));
    VEC_SORT(league, highest_first);
    for (int i = 0; league.count > 1 &&
                    (by == LEAGUE_WORTH || league.items[0].score != VEC_LAST(league).score) &&
                    i < league.count;
         i++) {
        const struct placing *placing = &league.items[i];
        const bool ours = placing->player == world->player;

        if (i >= LEADERS && !ours)
            continue;
        text_addf(out, "%s%d. %s ", i ? "   " : "", i + 1, ours ? "you" : placing->player->name);
        if (by == LEAGUE_WORTH)
            text_add_money(out, placing->score);
        else
            text_addf(out, "%+d", (int)placing->score);
    }
    VEC_FREE(league);
}

void players_menu(struct view *view, int subject)
{
    const struct world *world = view->world;

    (void)subject;
    if (!world->shared) {
        text_add(&view->notice, "nobody else plays in this town.");
        return;
    }
    text_addf(&view->title, "The players of %s", world->town.name);
    players_write_league(view->world, LEAGUE_WORTH, &view->about);
    EACH_PTR (const struct player, player, world->players)
        EACH (const person_id, id, *world_members_of(world, player))
            if (player != world->player && player->name &&
                age_stage(world, world_person(world, *id))->minds)
                view_link_to(
                    view_add(
                        view, view_owner(view, *id), "%s%s, %s; standing %+d", player->name,
                        player->founder ? " (founder)" : "", standing_of(world, player),
                        fixed_round(knowledge_standing(view->world, world_person(world, *id)))),
                    deal_menu, *id);
    if (cup_at_stake(world))
        view_link_to(view_add(view, "The cup", "who leads, and their weak points"), cup_page, 0);
    view_command(view_add(view,
                          world->player->watchable ? "Stop others watching you"
                                                   : "Let others watch you play",
                          "a watcher sees your screen, secrets and all"),
                 "watchers %s", world->player->watchable ? "off" : "on");
    view_command(
        view_add(view, world->closed ? "Open the town to newcomers" : "Close the town to newcomers",
                 "%s", ""),
        "admit %s", world->closed ? "on" : "off");
}
