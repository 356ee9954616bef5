/* The other players of a shared town, and dealings with them. */
#include "view/makers.h"

#include "game/days.h"
#include "household/schemes.h"
#include "money/business.h"
#include "money/economy.h"
#include "motive/choice.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "world/knowledge.h"

static void add_offer(struct view *view, const struct intent *intent, const char *command)
{
    struct scope scope = choice_scope(view->world, intent);
    struct text label = {0}, why = {0};

    phrase_write(intent->move->label, &scope, &label);
    schemes_can_put(view->world, intent, &why);

    const int cost = choice_cost(view->world, intent);
    struct view_item *item = view_add_unless(
        view, &why, text_str(&label), "%s",
        cost ? view_string(view, "leaves %s", MONEY(world_household(view->world)->funds - cost))
             : "");

    view_command(item, "%s", command)->cost = cost;
    text_free(&label);
}

static void add_bids(struct view *view, const struct business *business)
{
    const business_id id = town_business_id(&view->world->town, business);
    const char *command = view_string(view, "acquire #%d #%d", view->self->id, id);

    add_offer(view,
              &(struct intent){view->world->tuning->intrigue.bid, view->self->id, business->owner,
                               .amount = business_price(view->world, business), .business = id},
              command);
    if (!view->viewer.items_only)
        view_command(
            view_add(view, view_string(view, "Name a price for %s", business->name), "%s", ""),
            "%s", command)
            ->prompt = mem_strdup("Dollars: ");
}

void deal_menu(struct view *view, int subject)
{
    static const int sums[] = {200, 600, 2000};
    const struct intrigue_settings *moves = &view->world->tuning->intrigue;
    const struct person *other = world_person(view->world, subject);

    if (!view->self || !world_is_rivals(view->world, other))
        return;

    const person_id self = view->self->id;

    text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, subject));
    text_addf(&view->about, "Their player has %d days to answer.", moves->answer_days);
    view_link_to(view_add(view, "Make a move", "fair or foul"), moves_menu, subject);
    add_offer(view, &(struct intent){moves->note, self, subject, .amount = 1},
              view_string(view, "note #%d #%d", self, subject));
    VEC_LAST(view->items).prompt = mem_strdup("The note says: ");
    for (int i = 0; i < COUNT_OF(sums); i++) {
        add_offer(view, &(struct intent){moves->offer_loan, self, subject, .amount = sums[i]},
                  view_string(view, "lend #%d %d #%d", self, sums[i], subject));
        add_offer(view, &(struct intent){moves->seek_loan, self, subject, .amount = sums[i]},
                  view_string(view, "borrow #%d %d #%d", self, sums[i], subject));
    }
    EACH_BUSINESS (business, &view->world->town) {
        const business_id id = town_business_id(&view->world->town, business);
        const bool theirs = career_workplace(other) == business->place;

        if (business_is_ours(view->world, business))
            add_offer(view,
                      &(struct intent){theirs ? moves->give_notice : moves->offer_job,
                                       business->owner, subject, .business = id},
                      view_string(view, "%s #%d #%d", theirs ? "sack" : "hire", id, subject));
        else if (business->owner == subject)
            add_bids(view, business);
    }
}

static const char *standing_of(const struct world *world, const struct player *player)
{
    return player->missed                    ? "away"
           : days_has_retired(world, player) ? "has said goodnight"
                                             : "awaited";
}

struct placing {
    const struct player *player;
    const struct person *best; /* of its household, by standing */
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
    struct placing best = {player, NULL, INT64_MIN};

    if (by == LEAGUE_WORTH)
        return (struct placing){player, NULL,
                                economy_worth(world, player->household) / ROUNDED_TO * ROUNDED_TO};
    EACH (const person_id, id, *world_members_of(world, player)) {
        const struct person *person = world_person(world, *id);
        const int standing = fixed_round(knowledge_standing(world, person));

        best = standing > best.score ? (struct placing){player, person, standing} : best;
    }
    return best;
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
            text_addf(out, "(%s) %d", placing->best->first, (int)placing->score);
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
                view_link_to(view_add(view, view_owner(view, *id), "%s%s, %s", player->name,
                                      player->founder ? " (founder)" : "",
                                      standing_of(world, player)),
                             deal_menu, *id);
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
