#include "ui/sidebar.h"

#include <limits.h>
#include <string.h>

#include "act/steps.h"
#include "base/utf8.h"
#include "household/wish.h"
#include "person/age.h"
#include "person/mood.h"
#include "person/needs.h"
#include "social/visit.h"
#include "ui/chips.h"
#include "ui/lot_map.h"
#include "ui/roster.h"

enum { LABEL_WIDTH = 8, BAR_MAX = 20, QUEUE_ROWS_USUAL = 5 };

struct panel {
    struct app *app;
    struct box box;
    int row;
    bool crowded; /* the roster needs the room */
};

static struct pen next_row(struct panel *panel)
{
    return draw_row(&panel->app->term, panel->box, panel->row++);
}

static void draw_heading(struct panel *panel, const struct body *body)
{
    const struct world *world = panel->app->world;
    const struct person *person = world_person(world, body->id);
    const struct buff *cause = mood_cause(body);
    struct pen pen = next_row(panel);

    draw_glyph(&pen, chips_glyph(world, body->id) | A_UNDERLINE);
    draw_textf(&pen, draw_colour(chips_colour(world, body->id)) | A_BOLD, " %s", person->first);
    if (panel->crowded) {
        draw_textf(&pen, draw_colour(body->mood->colour), " %s", mood_name(body));
        return;
    }
    if (utf8_width(person->last) < pen.right - pen.x)
        draw_textf(&pen, draw_colour(chips_colour(world, body->id)) | A_BOLD, " %s", person->last);
    const char *stage = age_stage(world, person)->name;

    if (pen.right - pen.x > (int)strlen(stage))
        draw_right(&pen, draw_colour(COLOUR_GREY), stage);
    pen = next_row(panel);
    draw_text(&pen, draw_colour(body->mood->colour) | A_BOLD, mood_name(body));
    pen = next_row(panel);
    draw_text(&pen, draw_colour(body->mood->colour), cause ? cause->def->name : "");
}

static const char *trend_of(const struct need *need, fixed level)
{
    int64_t usual = drift_from_points(need->def->decay) / MINUTE;

    if (need->level.rate > 0)
        return level < FIXED(NEED_LIMIT) ? "^" : "";
    if (need->distressed)
        return "!";
    if (need->level.rate == 0)
        return "";
    return -need->level.rate > usual * 3 / 2 ? "vv" : "v";
}

static enum colour urgency_of(const struct need *need, fixed level)
{
    if (need->distressed)
        return COLOUR_RED;
    return need->def->band.count > 0 && level <= need->def->band.items[0].edge ? COLOUR_YELLOW
                                                                               : COLOUR_GREEN;
}

static void draw_need(struct panel *panel, const struct body *body, const struct need *need)
{
    fixed level = need_level(panel->app->world, body, need->def);
    int width = MIN(panel->box.width - LABEL_WIDTH - 5, BAR_MAX);
    int filled = fixed_round((level + FIXED(NEED_LIMIT)) * width / NEED_LIMIT / 2);
    attr_t style = draw_colour(urgency_of(need, level));
    struct pen pen = next_row(panel);

    draw_text(&pen, need->distressed ? style | A_BOLD : A_NORMAL, need->def->name);
    pen.x = panel->box.x + LABEL_WIDTH;
    draw_text(&pen, A_NORMAL, "[");
    draw_textf(&pen, style, "%.*s", filled, "####################");
    draw_textf(&pen, draw_colour(COLOUR_GREY), "%.*s", width - filled, "--------------------");
    draw_text(&pen, A_NORMAL, "] ");
    draw_text(&pen,
              need->distressed || need->level.rate > 0 ? style | A_BOLD : draw_colour(COLOUR_GREY),
              trend_of(need, level));
}

/* Two to a row, or more where they fit. */
static void draw_needs_briefly(struct panel *panel, const struct body *body)
{
    enum { WIDTH = 13, BAR = 4 };
    int column = 0;

    EACH (const struct need, need, body->needs) {
        if (need->def->hidden)
            continue;

        fixed level = need_level(panel->app->world, body, need->def);
        int filled = fixed_round((level + FIXED(NEED_LIMIT)) * BAR / NEED_LIMIT / 2);
        struct pen pen = draw_row(&panel->app->term, panel->box, panel->row);

        pen.x += column * WIDTH;
        draw_textf(&pen, need->distressed ? draw_colour(COLOUR_RED) | A_BOLD : A_NORMAL, "%-*.*s",
                   LABEL_WIDTH, (int)utf8_fit(need->def->name, LABEL_WIDTH - 1), need->def->name);
        draw_textf(&pen, draw_colour(urgency_of(need, level)), "%.*s", filled, "####");
        draw_textf(&pen, draw_colour(COLOUR_GREY), "%.*s", BAR - filled, "----");
        column = (column + 1) % MIN(3, panel->box.width / WIDTH);
        panel->row += column == 0;
    }
    panel->row += column > 0;
}

static void draw_others_needs(struct panel *panel)
{
    enum { ROWS_EACH = 4 };
    struct world *world = panel->app->world;

    EACH (const person_id, id, *world_members(world)) {
        if (*id == panel->app->selected || panel->row + ROWS_EACH >= panel->box.height)
            continue;
        panel->row++;

        const struct body *body = world_focus_on(world, *id);
        struct pen pen = next_row(panel);

        draw_textf(&pen, draw_colour(chips_colour(world, *id)) | A_BOLD, "%s ",
                   world_person(world, *id)->first);
        draw_text(&pen, draw_colour(body->mood->colour), mood_name(body));
        draw_needs_briefly(panel, body);
    }
    app_body(panel->app);
}

/* What they are doing, or if that is too long for the room, the shorter name that menus give it. */
static void describe(struct run run, int room, struct text *out)
{
    steps_describe(run, out);
    if (utf8_width(text_str(out)) <= room ||
        utf8_width(order_label(task_order(run.task))) >= utf8_width(text_str(out)))
        return;
    text_clear(out);
    text_add(out, order_label(task_order(run.task)));
}

static void draw_task(struct panel *panel, struct body *body, int index)
{
    struct world *world = panel->app->world;
    const struct task *task = &body->tasks[index];
    struct text doing = {0}, left = {0};
    struct pen pen = next_row(panel);

    describe(run_of(world, body, index), panel->box.width - 2, &doing);
    text_capitalise(&doing, 0);
    if (task->phase == PHASE_ACTING && !task->conversation)
        clock_write_span(&left, task_due(world, body, task) - world->now);
    draw_text(&pen, A_BOLD, task->origin == ORIGIN_ORDER ? "> " : "~ ");
    if (utf8_width(text_str(&doing)) + (int)left.length < pen.right - pen.x)
        draw_right(&pen, draw_colour(COLOUR_GREY), text_str(&left));
    draw_text(&pen, task->origin == ORIGIN_ORDER ? A_BOLD : A_NORMAL, text_str(&doing));
    text_free(&doing);
    text_free(&left);
}

static void draw_queue(struct panel *panel, struct body *body, int last_row)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) && panel->row <= last_row)
            draw_task(panel, body, i);
    if (body_idle(body) && body->orders.count == 0) {
        struct pen pen = next_row(panel);

        draw_text(&pen, draw_colour(COLOUR_GREY),
                  panel->app->world->player->free_will ? "  Looking about"
                                                       : "  Waiting for orders");
    }
    for (int i = 0; i < body->orders.count && panel->row <= last_row; i++) {
        bool squeezed = panel->row == last_row && i < body->orders.count - 1;
        struct pen pen = next_row(panel);

        if (squeezed)
            draw_textf(&pen, A_NORMAL, "  and %d more", body->orders.count - i);
        else
            draw_textf(&pen, A_NORMAL, "  %s", order_label(body->orders.items[i]));
    }
    for (int i = 0; i < body->later.count && panel->row <= last_row; i++) {
        struct pen pen = next_row(panel);

        draw_textf(&pen, draw_colour(COLOUR_GREY), "  Later: %s",
                   order_label(body->later.items[i]));
    }
}

static void draw_gathering(struct panel *panel)
{
    const struct world *world = panel->app->world;
    const struct gathering *gathering = &world->scene->gathering;
    struct text left = {0};

    if (!gathering->def || gathering->stage == VISIT_LEAVING)
        return;
    struct pen pen = next_row(panel);
    attr_t style = draw_colour(COLOUR_YELLOW) | A_BOLD;

    if (gathering->stage == VISIT_KNOCKING) {
        draw_textf(&pen, style, "At the door: %s to answer", app_key(panel->app, "talk"));
        return;
    }
    if (gathering->stage == VISIT_COMING)
        text_add(&left, "in ");
    if (gathering->stage == VISIT_INSIDE && gathering->def->goals.count > 0)
        text_addf(&left, "%d/%d goals", visit_goals_met(world), gathering->def->goals.count);
    else
        clock_write_span(&left, gathering->until - world->now);
    draw_right(&pen, draw_colour(COLOUR_YELLOW), text_str(&left));
    draw_text(&pen, style, gathering->def->name);
    text_free(&left);
}

/* The wish that is worth most, or else the milestone. */
static void write_best_wish(struct world *world, const struct person *person, struct text *out)
{
    const struct wish *best = &person->hopes.milestone;

    EACH (const struct wish, wish, person->hopes.slots)
        if (wish->def && (!best->def || !best->def->set || wish->def->points > best->def->points))
            best = wish;
    if (best->def)
        wish_write(world, person, best, out);
}

static void draw_want(struct panel *panel, const struct body *body)
{
    struct pen pen = next_row(panel);
    struct text want = {0};

    write_best_wish(panel->app->world, world_person(panel->app->world, body->id), &want);
    if (want.length > 0)
        draw_textf(&pen, A_BOLD, "%s ", app_key(panel->app, "goals"));
    const char *rest = text_str(&want);
    size_t length = utf8_wrap(&rest, pen.right - pen.x);

    draw_textf(&pen, draw_colour(COLOUR_CYAN), "%.*s", (int)length, text_str(&want));
    if (*rest) {
        pen = next_row(panel);
        draw_textf(&pen, draw_colour(COLOUR_CYAN), "  %s", rest);
    }
    text_free(&want);
}

/* The letters of the furniture that answers needs, two to a row. */
static void draw_legend(struct panel *panel, int last_row)
{
    enum { WIDTH = 13 };
    bool listed[UCHAR_MAX + 1] = {false};
    int count = 0;

    EACH_PTR (const struct object, object, panel->app->world->scene->lot.objects) {
        const struct object_def *def = object->def;
        struct pen pen = draw_row(&panel->app->term, panel->box, panel->row + count / 2);

        if (!def->needs || def->price == 0 || listed[(unsigned char)def->glyph] ||
            utf8_width(def->name) > WIDTH - 3 || panel->row + count / 2 > last_row)
            continue;
        listed[(unsigned char)def->glyph] = true;
        pen.x += count++ % 2 * WIDTH;
        draw_textf(&pen, draw_colour(def->colour), "%c ", def->glyph);
        draw_text(&pen, draw_colour(COLOUR_GREY), def->name);
    }
}

/* Who is who and what is what, in place of needs and moods. */
static void draw_for_newcomer(struct panel *panel, struct body *body, int others)
{
    const struct person *person = world_person(panel->app->world, body->id);
    struct pen pen = next_row(panel);

    draw_glyph(&pen, chips_glyph(panel->app->world, body->id) | A_UNDERLINE);
    draw_textf(&pen, draw_colour(chips_colour(panel->app->world, body->id)) | A_BOLD, " %s",
               person->first);
    if (!app_is_on_doorstep(panel->app))
        draw_queue(panel, body, panel->row);
    roster_draw(panel->app, (struct box){panel->box.x, panel->box.y + panel->row, panel->box.width,
                                         panel->box.height - panel->row});
    panel->row = MAX(panel->row + others + 1, panel->box.height / 2);
    draw_legend(panel, panel->box.height - 1);
}

void sidebar_draw(struct app *app, struct box box)
{
    enum { ROWS_IN_FULL = 12, ROSTER_WORTH_ROOM = 3 };
    struct body *body = app_body(app);
    const int others = body ? roster_rows(app->world) : 0;
    struct panel panel = {
        app, box, .crowded = others > ROSTER_WORTH_ROOM && ROWS_IN_FULL + others > box.height};

    if (!body) {
        struct pen first = next_row(&panel), second = next_row(&panel);

        draw_text(&first, A_BOLD, "The house is empty.");
        draw_text(&second, A_NORMAL, "F: play another household");
        return;
    }
    if (app_is_veiled(app)) {
        draw_for_newcomer(&panel, body, others);
        return;
    }
    draw_heading(&panel, body);
    if (panel.crowded) {
        draw_needs_briefly(&panel, body);
    } else {
        EACH (const struct need, need, body->needs)
            if (!need->def->hidden)
                draw_need(&panel, body, need);
        draw_want(&panel, body);
    }
    draw_gathering(&panel);

    int first_other = CLAMP(box.height - others, panel.row + 1, panel.row + QUEUE_ROWS_USUAL);

    draw_queue(&panel, body, first_other - 1);
    const bool full = first_other + others >= box.height - 1;

    /* In a short window, the legend has what the queue leaves. */
    if (app_is_learning(app) && full)
        draw_legend(&panel, first_other - 1);
    panel.row = MAX(panel.row, first_other);
    roster_draw(app, (struct box){box.x, box.y + panel.row, box.width, box.height - panel.row});
    panel.row += others;
    draw_others_needs(&panel);
    if (app_is_learning(app) && !full)
        draw_legend(&panel, box.height - 1);
}
