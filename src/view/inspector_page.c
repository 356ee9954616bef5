/* The wizard's inspector: the data, steps and alarms of whatever is under the cursor. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "lot/objects.h"
#include "paper/page.h"
#include "person/needs.h"
#include "person/traits.h"

static void add_source(struct page *page, const char *kind, const struct symbol *sym)
{
    const char *slash = strrchr(sym->file, '/');

    page_addf(page, COLOUR_CYAN, "[%s %s]  %s:%d", kind, sym->id, slash ? slash + 1 : sym->file,
              sym->line);
}

static void add_task(struct page *page, const struct task *task)
{
    static const char *const phases[] = {"ready", "waiting", "walking", "acting", "returning"};

    EACH (const struct frame, frame, task->frames) {
        bool top = frame == &VEC_LAST(task->frames);
        add_source(page, "action", &frame->action->sym);
        for (int i = 0; i < frame->action->step.count; i++) {
            bool current = i == frame->step - !top;
            char *line = text_format(
                "%s %s%s%s", current ? " >" : "  ", frame->action->step.items[i].source,
                current && top ? "  -- " : "", current && top ? phases[task->phase] : "");
            page_add_hanging(page, current ? COLOUR_GREEN : COLOUR_PLAIN, 5, line);
            free(line);
        }
    }
}

static void add_list(struct page *page, struct text *list)
{
    page_add_hanging(page, COLOUR_PLAIN, 2, text_str(list));
    text_clear(list);
}

static void add_person(struct page *page, const struct world *world, const struct body *body)
{
    const struct person *person = world_person(world, body->id);
    struct text list = {0};

    text_addf(&list, "#%d %s %s, %s, %s", person->id, person->first, person->last,
              body->stage->sym.id, body->mood->sym.id);
    page_add_heading(page, COLOUR_ORANGE, text_str(&list));
    text_clear(&list);
    text_add(&list, "needs:");
    EACH (const struct need, need, body->needs)
        if (traits_needs(world->tuning, person) & NEED_BIT(need->def->sym.index))
            text_addf(&list, " %s %d (desire %d)", need->def->sym.id,
                      fixed_round(need_level(world, body, need->def)),
                      fixed_round(need_desire(world, body, need->def)));
    add_list(page, &list);
    text_add(&list, "traits:");
    EACH_PTR (const struct trait_def, trait, person->traits)
        text_addf(&list, " %s", trait->sym.id);
    add_list(page, &list);
    text_add(&list, "buffs:");
    EACH (const struct buff, buff, body->buffs)
        text_addf(&list, " %s", buff->def->sym.id);
    add_list(page, &list);
    text_add(&list, "motives:");
    EACH (const struct motive, motive, person->motives) {
        text_addf(&list, " %s %d", motive->def->sym.id,
                  motive_strength(motive, clock_day(world->now)));
        if (motive->about)
            text_addf(&list, " (about #%d, from event %d)", motive->about, motive->cause);
    }
    add_list(page, &list);
    for (int i = 0; i < TASK_COUNT; i++)
        add_task(page, &body->tasks[i]);
    text_free(&list);
}

static void add_object(struct page *page, const struct object *object)
{
    struct text list = {0};

    add_source(page, "object", &object->def->sym);
    text_addf(&list, "#%d at %d %d, tags:", object->id, object->at.x, object->at.y);
    EACH_PTR (const struct tag_def, tag, object->def->tags)
        text_addf(&list, " %s", tag->sym.id);
    add_list(page, &list);
    text_add(&list, "states:");
    EACH (const struct state, state, object->states) {
        text_addf(&list, " %s ", state->def->sym.id);
        fixed_write(&list, state->value, 2);
    }
    add_list(page, &list);
    text_add(&list, "actions:");
    EACH_PTR (const struct action_def, action, object->def->actions)
        text_addf(&list, " %s", action->sym.id);
    add_list(page, &list);
    text_free(&list);
}

static void add_alarms(struct page *page, const struct world *world)
{
    static const char *const kinds[ALARM_KINDS] = {
        "night", "object", "body", "bedtime", "think",  "task",         "task 2", "task 3",
        "hour",  "visit",  "talk", "work",    "school", "housekeeping", "errand"};
    alarm_vec alarms = alarm_list(&world->scene->alarms);
    struct text list = {0};

    page_add_heading(page, COLOUR_CYAN, "Alarms");
    EACH (const struct alarm, alarm, alarms) {
        text_add(&list, list.length ? ", " : "");
        clock_write(&list, alarm->time);
        text_addf(&list, alarm->owner ? " %s #%d" : " %s", kinds[alarm->kind], alarm->owner);
    }
    add_list(page, &list);
    text_free(&list);
    VEC_FREE(alarms);
}

static const struct body *inspected(const struct view *view)
{
    const struct body *there =
        world_body_on(view->world, view->viewer.cursor, view->viewer.selected);

    return there && view->viewer.pointing ? there : view_body(view);
}

static void arcs_menu(struct view *view, int subject)
{
    (void)subject;
    text_add(&view->title, "Start an arc");
    view->filtered = true;
    EACH (const struct arc_def, arc, view->world->tuning->arcs)
        view_command(view_add(view, arc->sym.id, "%s", arc->name), "arc %s", arc->sym.id)->stays =
            true;
}

static void add_tools(struct view *view, person_id id)
{
    view_command(view_add_key(view, 's', "Step", "s step"), "step #%d", id)->stays = true;
    view_command(view_add_key(view, 'e', "Evaluate", "e evaluate"), "eval #%d", id)->stays = true;
    VEC_LAST(view->items).prompt = mem_strdup("Evaluate: ");
    view_link_to(view_add_key(view, 'a', "Start an arc", "a arc"), arcs_menu, 0);
    view_add_key(view, 'r', "Reload the data", "r reload")->value = 'r';
}

void inspector_page(struct view *view, int subject)
{
    struct page *page = &view->page;
    const struct world *world = view->world;
    const struct object *object =
        !view->viewer.pointing ? NULL : objects_at(&world->scene->lot, view->viewer.cursor);
    struct text time = {0};

    (void)subject;
    clock_write(&time, world->now);
    page_addf(page, COLOUR_YELLOW, "%s  %s", text_str(&time),
              *view->viewer.notice || world->player->messages.count == 0
                  ? view->viewer.notice
                  : VEC_LAST(world->player->messages).text);
    text_free(&time);
    if (object)
        add_object(page, object);
    if (inspected(view))
        add_person(page, world, inspected(view));
    add_alarms(page, world);
    add_tools(view, inspected(view) ? inspected(view)->id : 0);
}
