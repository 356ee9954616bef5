#include "view/card_news.h"

#include "base/utf8.h"
#include "game/days.h"
#include "game/game.h"
#include "household/dilemma.h"
#include "motive/moves.h"
#include "paper/compose.h"
#include "person/kin.h"
#include "world/knowledge.h"

enum { LABEL_WIDTH = 12, SINCE_ROWS = 6 };

void card_add_labelled(struct page *page, enum colour colour, const char *label, const char *text)
{
    char *line = text_format("%-*s%s", LABEL_WIDTH, label, text);
    int first = page->lines.count;

    page_add_hanging(page, colour, LABEL_WIDTH, line);
    page->lines.items[first].bold = strlen(label);
    free(line);
}

static void add_headline(struct view *view)
{
    const struct chronicle *chronicle = &view->world->chronicle;
    const struct story *lead = VEC_LAST(chronicle->editions).stories.items;
    int unread = chronicle_latest(chronicle) - view->viewer.read_up_to;

    card_add_labelled(&view->page, COLOUR_PLAIN, "The paper",
                      view_string(view, "%s%s", *lead->heading ? lead->heading : "A quiet night",
                                  !view->viewer.keyed || unread < 1 ? ""
                                  : unread == 1                     ? " (new)"
                                                : view_string(view, " (%d unread)", unread)));
}

/* What is waiting has its own list, with the poll as it stands, and the paper its own line. */
static bool is_listed(const struct message *message, const matter_vec *matters)
{
    EACH (const struct matter, matter, *matters)
        if (strncmp(message->text, matter->text, strlen(matter->text)) == 0)
            return true;
    return strstr(message->text, DILEMMA_MESSAGE) || strstr(message->text, MOVES_ASK_MESSAGE) ||
           strstr(message->text, " now polls ") ||
           strncmp(message->text, GAME_PAPER_MESSAGE, strlen(GAME_PAPER_MESSAGE)) == 0;
}

/* The same small thing, said once more. */
static bool is_stale(const struct player *player, int at)
{
    const struct message *message = &player->messages.items[at];

    for (int i = 0; i < at && message->tone < TONE_ALARM && !strchr(message->text, '$'); i++)
        if (strcmp(player->messages.items[i].text, message->text) == 0)
            return true;
    return false;
}

enum { RANK_LASTING = TONE_COUNT, RANK_GREAT, RANK_REPLY, UNRANKED = -1 };

/* Its tone, or above that if it lasts; or UNRANKED if it is no longer news. */
static int rank_of(const struct world *world, int at)
{
    const struct message *message = &world->player->messages.items[at];
    const bool weighty = message->weight == WEIGHT_LASTING || message->weight == WEIGHT_GREAT,
               lasts = weighty || message->tone == TONE_ALARM;
    const simtime keeps = message->weight == WEIGHT_PASSING  ? HOUR
                          : lasts && world->real_days.length ? (CATCH_UP_NIGHTS_MAX + 1) * DAY
                                                             : DAY;

    /* An answer given on the way to the morning does not hide what has lasted from that day. */
    const bool seen = message->time < world->player->last_order &&
                      (!weighty || world->now - message->time >= DAY);

    const bool before_parting = world->player->messages_ever - world->player->messages.count + at <
                                world->player->parting.messages;

    if (seen || before_parting || message->weight == WEIGHT_DEALT ||
        world->now - message->time >= keeps || is_stale(world->player, at))
        return UNRANKED;
    if (message->weight == WEIGHT_GREAT)
        return RANK_GREAT;
    /* What an order has just brought about is the last thing said, and whatever of it lasts. */
    if ((weighty || at == world->player->messages.count - 1) && message->time == world->now &&
        world->now == world->player->last_order)
        return RANK_REPLY;
    return weighty ? RANK_LASTING : (int)message->tone;
}

/* "Eve is Ann's mother", of one of its first two people; or null. The household's own news is told
 * to it as it happens. */
static const char *kin_in(struct view *view, const struct event *event)
{
    const struct world *world = view->world;
    const char *tie = NULL;

    for (int i = MIN(event->people.count, 2) - 1; i >= 0; i--) {
        const struct person *person = world_person(world, event->people.items[i]);

        if (person_ids_have(world_members(world), person->id))
            return NULL;
        EACH (const person_id, id, *world_members(world)) {
            const struct person *ours = world_person(world, *id);

            if (!tie &&
                (person_ids_have(&ours->parents, person->id) ||
                 person_ids_have(&ours->children, person->id) || kin_siblings(ours, person)))
                tie = view_string(view, "%s is %s's %s", person->first, ours->first,
                                  kin_name(world, ours, person));
        }
    }
    return tie;
}

/* Of the last night, or of every night since the last sitting. Returns how many were added. */
static int add_kin_news(struct view *view)
{
    enum { MOST = 2 };
    struct world *world = view->world;
    const int left = world->real_days.length ? world->player->parting.day : 0;
    const simtime since =
        MAX(world->began, left ? MIN(world->now - DAY, left * DAY + DAY / 2) : world->now - DAY);
    int added = 0;

    for (int i = world->chronicle.events.count - 1; i >= 0 && added < MOST; i--) {
        const struct event *event = &world->chronicle.events.items[i];
        const char *tie = event->time > since && event->kind && event->kind->kin_news &&
                                  knowledge_is_public(world, event)
                              ? kin_in(view, event)
                              : NULL;
        struct text text = {0};

        if (!tie)
            continue;
        compose_sentence(world, event, &text);
        text_addf(&text, " %s.", tie);
        card_add_labelled(&view->page, COLOUR_YELLOW, added++ ? "" : "Your news", text.data);
        text_free(&text);
    }
    return added;
}

/* The headline and the weightiest messages since the player's last order, in the order that they
 * came. What has befallen the household for good is above it. */
static void add_news(struct view *view, const matter_vec *matters, int dealt)
{
    const struct player *player = view->world->player;
    bool chosen[MESSAGES_KEPT] = {false};
    const int count = MIN(player->messages.count, MESSAGES_KEPT),
              width = view->page.width - LABEL_WIDTH;
    const int top = view->page.lines.count;
    int shown = 0, above = add_kin_news(view), rows = dealt + view->page.lines.count - top;

    for (int rank = RANK_REPLY; rank >= TONE_PLAIN; rank--) {
        /* What others have done to the household leaves its own great news the room. */
        const int room = rank == RANK_REPLY   ? dealt + SINCE_ROWS / 2
                         : rank == RANK_GREAT ? dealt + SINCE_ROWS
                         : rank == TONE_PLAIN ? SINCE_ROWS / 2
                                              : SINCE_ROWS;

        for (int i = count - 1; i >= 0; i--) {
            const struct message *message = &player->messages.items[i];
            const int needs = utf8_width(message->text) / width + 1;

            if (rank_of(view->world, i) != rank || rows + needs > room ||
                is_listed(message, matters))
                continue;
            chosen[i] = true;
            rows += needs;
        }
    }
    for (int i = 0; i < count; i++) {
        if (!chosen[i] || player->messages.items[i].weight != WEIGHT_GREAT)
            continue;
        card_add_labelled(&view->page, COLOUR_YELLOW, above++ ? "" : "Your news",
                          player->messages.items[i].text);
        chosen[i] = false;
    }
    add_headline(view);
    for (int i = 0; i < count; i++)
        if (chosen[i])
            card_add_labelled(&view->page, view_tone_colour(player->messages.items[i].tone),
                              shown++ ? "" : "Since then", player->messages.items[i].text);
}

/* Looking leaves no mark, so it is judged by the orders and the mornings since. */
static bool has_been_seen(const struct world *world, const struct message *message)
{
    const int days = message->time < world->player->last_order   ? 1
                     : world->real_days.length && !world->shared ? CATCH_UP_NIGHTS_MAX + 1
                                                                 : 2;

    return !world->player->missed && world->now - message->time > days * DAY;
}

/* The rows that other players' offers and notes are likely to need. */
static int rows_awaited(const matter_vec *matters)
{
    enum { ROWS_EACH = 2, MOST = 4 };
    int rows = 0;

    EACH (const struct matter, matter, *matters)
        rows += matter->link.make == answer_page && matter->leads ? ROWS_EACH : 0;
    return MIN(rows, MOST);
}

static bool is_dealt_again(const struct player *player, int at)
{
    for (int i = at + 1; i < player->messages.count; i++)
        if (player->messages.items[i].weight == WEIGHT_DEALT &&
            strcmp(player->messages.items[i].text, player->messages.items[at].text) == 0)
            return true;
    return false;
}

/* What others have done to the household. Returns the rows that it takes from other news. */
static int add_dealt(struct view *view, const matter_vec *matters)
{
    enum { DEALT_ROWS = 4, OLD_ROWS = 1 };
    const struct player *player = view->world->player;
    const int top = view->page.lines.count;
    int left_out = 0;

    for (int i = player->messages.count - 1; i >= 0; i--) {
        const struct message *message = &player->messages.items[i];

        if (message->weight != WEIGHT_DEALT || is_listed(message, matters) ||
            has_been_seen(view->world, message) || is_dealt_again(player, i))
            continue;
        const bool old = view->world->now - message->time > 2 * DAY ||
                         (message->time < player->last_order &&
                          clock_day(message->time) < clock_day(view->world->now));

        if (view->page.lines.count - top < (old ? OLD_ROWS : DEALT_ROWS))
            card_add_labelled(&view->page, COLOUR_ORANGE,
                              view->page.lines.count == top ? "Meanwhile" : "", message->text);
        else
            left_out++;
    }
    if (left_out > 0)
        card_add_labelled(&view->page, COLOUR_GREY, "",
                          view_string(view, "And %d more, among the messages.", left_out));
    return view->page.lines.count - top;
}

void card_add_news(struct view *view, const matter_vec *matters)
{
    const int rows = add_dealt(view, matters);

    add_news(view, matters, rows + rows_awaited(matters));
}
