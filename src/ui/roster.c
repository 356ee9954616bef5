#include "ui/roster.h"

#include <limits.h>

#include "act/approach.h"
#include "act/steps.h"
#include "base/utf8.h"
#include "lot/rooms.h"
#include "ui/chips.h"

static void write_whereabouts(const struct world *world, person_id id, struct text *out)
{
    const struct scene *scene = player_scene_of(world->player, id);
    const struct body *body = scene_body(scene, id);
    const struct action_def *action = task_action(&body->tasks[TASK_MAIN]);
    bool walking = action == world->tuning->street.journey && body_away(body);

    if (body_away(body) && !walking) {
        text_add(out, action == world->tuning->work.commute ? "at work" : "out");
    } else if (scene == player_home(world->player)) {
        text_add(out, walking ? "going home" : "home");
    } else {
        text_add(out, walking ? "to " : "at ");
        town_write_location(&world->town, scene_location(scene), out);
    }
}

/* Those of the household who are on another lot. People who are together share a row. */
struct absence {
    struct text where;
    person_ids who;
};

typedef VEC(struct absence) absence_vec;

static absence_vec list_absent(const struct world *world)
{
    absence_vec absent = {0};

    EACH (const person_id, id, *world_members(world)) {
        struct absence own = {0};
        int at = 0;

        if (world_body(world, *id))
            continue;
        write_whereabouts(world, *id, &own.where);
        while (at < absent.count && strcmp(absent.items[at].where.data, own.where.data) != 0)
            at++;
        if (at == absent.count)
            VEC_PUSH(absent, own);
        else
            text_free(&own.where);
        VEC_PUSH(absent.items[at].who, *id);
    }
    return absent;
}

/* Frees it too. Where the names would crowd out the place, they are cut short. */
static void draw_absence(struct app *app, struct pen pen, struct absence *row)
{
    const struct world *world = app->world;
    const int room = pen.right - pen.x;
    int width = utf8_width(row->where.data);

    EACH (const person_id, id, row->who)
        width += utf8_width(world_person(world, *id)->first) + 1;
    EACH (const person_id, id, row->who) {
        const char *name = world_person(world, *id)->first;
        bool whole = width <= room || row->who.count == 1;
        bool distressed = body_distressed(scene_body(player_scene_of(world->player, *id), *id));

        draw_textf(&pen, draw_colour(chips_colour(world, *id)) | A_BOLD, "%.*s",
                   whole ? INT_MAX : (int)utf8_fit(name, 2), name);
        draw_text(&pen, draw_colour(COLOUR_RED) | A_BOLD, distressed ? "! " : " ");
    }
    draw_text(&pen, draw_colour(COLOUR_GREY), row->where.data);
    text_free(&row->where);
    VEC_FREE(row->who);
}

int roster_rows(const struct world *world)
{
    absence_vec absent = list_absent(world);
    int rows = absent.count + world->scene->bodies.count - 1;

    EACH (struct absence, row, absent) {
        text_free(&row->where);
        VEC_FREE(row->who);
    }
    VEC_FREE(absent);
    return rows;
}

static bool is_small(const char *word)
{
    static const char *const small[] = {"a",   "an", "the", "at",    "on",   "in",  "to",  "with",
                                        "for", "of", "and", "about", "some", "his", "her", "their"};
    const size_t length = strcspn(word, " ");

    for (int i = 0; i < COUNT_OF(small); i++)
        if (strlen(small[i]) == length && strncmp(word, small[i], length) == 0)
            return true;
    return false;
}

/* A word that says nothing, or the wrong thing, without what follows it. */
static bool is_hollow(const char *word)
{
    static const char *const hollow[] = {"being",  "doing",   "getting", "giving",  "going",
                                         "having", "keeping", "making",  "putting", "seeing",
                                         "taking", "trying",  "working"};

    for (int i = 0; i < COUNT_OF(hollow); i++)
        if (strcmp(word, hollow[i]) == 0)
            return true;
    return !strstr(word, "ing") && strcmp(word, "asleep") != 0;
}

/* "writing to old friends" becomes "writing", and what is left must still say something. */
static void shorten(struct text *text, int room)
{
    bool cut = false, at_a_joint = false;

    for (char *last; (utf8_width(text->data) > room || (cut && !at_a_joint)) &&
                     (last = strrchr(text->data, ' ')) != NULL;
         cut = true) {
        const bool joint = is_small(last + 1);

        *last = '\0';
        text->length = (size_t)(last - text->data);
        last = strrchr(text->data, ' ');
        at_a_joint = joint && !is_small(last ? last + 1 : text->data);
    }
    if (cut && !strchr(text->data, ' ') && is_hollow(text->data)) {
        text_clear(text);
        text_add(text, "busy");
    }
}

static void write_doing(struct world *world, struct body *body, int room, struct text *out)
{
    const struct body *partner = task_talking(body) ? approach_partner(world, body) : NULL;

    for (int i = 0; i < TASK_COUNT && out->length == 0; i++)
        if (!body->tasks[i].conversation)
            steps_describe(run_of(world, body, i), out);
    if (out->length == 0 && partner)
        text_addf(out, "talking to %s", world_person(world, partner->id)->first);
    if (out->length == 0)
        text_add(out, body->visit == VISIT_KNOCKING ? "at the door" : "looking about");
    shorten(out, room);
}

static void draw_name(struct world *world, struct pen *pen, const struct body *body)
{
    draw_glyph(pen, chips_glyph(world, body->id));
    draw_textf(pen, draw_colour(chips_colour(world, body->id)) | A_BOLD, " %s",
               world_person(world, body->id)->first);
    draw_text(pen, draw_colour(COLOUR_RED) | A_BOLD, body_distressed(body) ? "! " : " ");
}

static void draw_entry(struct world *world, struct pen pen, struct body *body)
{
    enum { ROOM_FOR_A_PLACE = 40 };
    const struct lot *lot = &world->scene->lot;
    const int room = lot_room(lot, world_body_at(world, body));
    struct text doing = {0};

    if (pen.right - pen.x >= ROOM_FOR_A_PLACE && !body_out(body)) {
        struct room_name place = {"outside"};

        if (room)
            place = rooms_name(lot, room);
        draw_right(&pen, draw_colour(COLOUR_GREY), place.text);
    }
    draw_name(world, &pen, body);
    write_doing(world, body, pen.right - pen.x, &doing);
    draw_text(&pen, A_NORMAL, text_str(&doing));
    text_free(&doing);
}

void roster_draw(struct app *app, struct box box)
{
    enum { NAMES_A_ROW = 2 };
    absence_vec absent = list_absent(app->world);
    int row = 0, left = app->world->scene->bodies.count - 1, column = 0;

    EACH (struct absence, each, absent)
        draw_absence(app, draw_row(&app->term, box, row++), each);
    VEC_FREE(absent);
    EACH_PTR (struct body, body, app->world->scene->bodies) {
        struct pen pen = draw_row(&app->term, box, row);

        if (body->id == app->selected)
            continue;
        /* When rows run short, the last few share them, and have only their names. */
        if (column == 0 && left - 1 <= (box.height - row - 1) * NAMES_A_ROW) {
            if (app_is_on_doorstep(app))
                draw_name(app->world, &pen, body);
            else
                draw_entry(app->world, pen, body);
            row++;
        } else {
            pen.x += column * box.width / NAMES_A_ROW;
            draw_name(app->world, &pen, body);
            column = (column + 1) % NAMES_A_ROW;
            row += column == 0;
        }
        left--;
    }
}
