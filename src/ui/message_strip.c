#include "ui/message_strip.h"

#include <string.h>

#include "act/approach.h"
#include "base/utf8.h"
#include "person/bonds.h"
#include "person/rapport.h"

enum { TIME_WIDTH = 6 };

struct entry {
    simtime time;
    const char *text;
    enum colour colour;
    const struct remark *remark; /* whose scores are shown; or null */
    bool in_words;
};

typedef VEC(struct entry) entry_vec;

/* Danger, and the answer to their own last order. The card keeps the rest for the morning. */
static bool concerns_a_newcomer(const struct app *app, int at)
{
    const struct player *player = app->world->player;
    const struct message *message = &player->messages.items[at];

    return player->messages.count - at <= player->messages_ever - app->opening_messages &&
           (message->tone == TONE_ALARM || message->time == player->last_order);
}

/* The messages, with one conversation's remarks among them, newest first. */
static entry_vec gather(const struct app *app, int conversation, int most)
{
    const struct world *world = app->world;
    const bool veiled = app_is_veiled(app);
    entry_vec entries = {0};
    int message = world->player->messages.count - 1,
        remark = conversation ? world->player->remarks.count - 1 : -1;

    while (entries.count < most && (message >= 0 || remark >= 0)) {
        const struct message *told = message >= 0 ? &world->player->messages.items[message] : NULL;
        const struct remark *said = remark >= 0 ? &world->player->remarks.items[remark] : NULL;

        if (told && (!said || told->time >= said->time)) {
            if (!veiled || concerns_a_newcomer(app, message))
                VEC_PUSH(entries, (struct entry){told->time, told->text,
                                                 view_tone_colour(told->tone), NULL, false});
            message--;
        } else if (said) {
            bool echoed = entries.count > 0 && strcmp(VEC_LAST(entries).text, said->text) == 0;

            if (said->conversation == conversation && !echoed)
                VEC_PUSH(entries, (struct entry){said->time, said->text,
                                                 said->listener ? COLOUR_PLAIN : COLOUR_GREY,
                                                 veiled ? NULL : said, app_is_learning(app)});
            remark--;
        }
    }
    return entries;
}

/* "F+1.8 R-2", or "=" for a social that changed neither. */
static void write_changes(const struct entry *entry, struct text *out)
{
    const struct remark *remark = entry->remark;
    const char *friendship = entry->in_words ? "Friendship " : "F",
               *romance = entry->in_words ? "Romance " : "R";

    for (enum track track = 0; remark && track < TRACK_COUNT; track++) {
        if (remark->change[track] == 0)
            continue;
        text_addf(out, "%s%s%s", out->length ? " " : "",
                  track == TRACK_ROMANCE ? romance : friendship,
                  remark->change[track] > 0 ? "+" : "");
        fixed_write(out, remark->change[track], 1);
    }
    if (remark && remark->listener && out->length == 0)
        text_add(out, "=");
}

static int text_width(const struct entry *entry, struct box box)
{
    struct text changes = {0};

    write_changes(entry, &changes);
    int width = box.width - TIME_WIDTH - (changes.length ? (int)changes.length + 1 : 0);

    text_free(&changes);
    return width;
}

static int rows_of(const struct entry *entry, struct box box)
{
    int rows = 0;

    for (const char *rest = entry->text; *rest; rows++)
        utf8_wrap(&rest, text_width(entry, box));
    return rows;
}

static void draw_entry(const struct app *app, struct box box, int row, const struct entry *entry)
{
    const struct remark *remark = entry->remark;
    struct pen pen = draw_row(&app->term, box, row);
    struct text time = {0}, changes = {0};

    clock_write(&time, entry->time);
    write_changes(entry, &changes);
    draw_text(&pen,
              remark && remark->social ? draw_colour(remark->social->manner->colour) | A_BOLD
                                       : draw_colour(COLOUR_GREY),
              text_str(&time));

    for (const char *rest = entry->text; *rest; row++) {
        const char *line = rest;
        size_t length = utf8_wrap(&rest, text_width(entry, box));

        pen = draw_row(&app->term, box, row);
        pen.x += TIME_WIDTH;
        draw_textf(&pen, draw_colour(entry->colour), "%.*s", (int)length, line);
    }
    pen.right =
        MIN(pen.right, MAX(box.x + SCREEN_COLUMNS_MIN - 2, pen.x + 1 + (int)changes.length));
    draw_right(&pen,
               draw_colour(strchr(text_str(&changes), '-') ? COLOUR_RED : COLOUR_GREEN) | A_BOLD,
               text_str(&changes));
    text_free(&time);
    text_free(&changes);
}

static void draw_standing(const struct world *world, struct pen *pen, const struct bond *bond)
{
    const struct label_def *friendly = bonds_label(world, bond, TRACK_FRIENDSHIP),
                           *romantic = bonds_label(world, bond, TRACK_ROMANCE);
    int romance = fixed_round(bonds_level(world, bond, TRACK_ROMANCE));
    struct text text = {0};

    if (romantic || friendly)
        text_addf(&text, " %s:", romantic ? romantic->name : friendly->name);
    text_addf(&text, " Friendship (F) %d", fixed_round(bonds_level(world, bond, TRACK_FRIENDSHIP)));
    if (romance != 0)
        text_addf(&text, ", Romance (R) %d", romance);
    text_add(&text, " ");
    draw_right(pen, A_NORMAL, text_str(&text));
    text_free(&text);
}

static void draw_strip_title(const struct app *app, struct box box, struct body *body)
{
    const struct world *world = app->world;
    const struct body *partner = approach_partner(world, body);
    struct pen pen = {&app->term, box.x + 1, box.y, box.x + box.width - 1};

    if (!partner)
        return;
    const struct bond *bond = bond_between(&world->town, body->id, partner->id);
    const struct air_def *air = rapport_air(world, bond);
    int others = task_circle_size(world, task_talking(body)->conversation) - 2;

    draw_standing(world, &pen, bond);
    draw_textf(&pen, A_BOLD, " With %s", world_person(world, partner->id)->first);
    if (others > 0)
        draw_textf(&pen, A_NORMAL, " and %d more", others);
    if (air)
        draw_textf(&pen, draw_colour(air->colour) | A_BOLD, ": %s", air->name);
    draw_text(&pen, A_NORMAL, " ");
}

/* The conversation that the person is in, or else the last that they had a part in. */
static int conversation_of(const struct world *world, struct body *body)
{
    if (body && task_talking(body))
        return task_talking(body)->conversation;
    for (int i = world->player->remarks.count - 1; body && i >= 0; i--)
        if (world->player->remarks.items[i].speaker == body->id ||
            world->player->remarks.items[i].listener == body->id)
            return world->player->remarks.items[i].conversation;
    return 0;
}

void message_strip_draw(struct app *app, struct box box)
{
    struct body *body = app_body(app);
    const struct task *talking = body ? task_talking(body) : NULL;
    struct box lines = {box.x + 1, box.y + 1, box.width - 2, box.height - 1};
    entry_vec entries = gather(app, conversation_of(app->world, body), lines.height);
    int shown = 0, used = 0;

    mvhline(box.y, box.x, draw_joint(&app->term, JOIN_LEFT) | draw_colour(COLOUR_GREY), box.width);
    if (talking && !app_is_veiled(app))
        draw_strip_title(app, box, body);
    while (shown < entries.count &&
           (shown == 0 || used + rows_of(&entries.items[shown], lines) <= lines.height))
        used += rows_of(&entries.items[shown++], lines);
    for (int row = 0; shown-- > 0; row += rows_of(&entries.items[shown], lines))
        draw_entry(app, lines, row, &entries.items[shown]);
    VEC_FREE(entries);
}
