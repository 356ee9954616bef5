/* What the selected person wants: goals, aspirations and rewards. */
#include "view/makers.h"

#include <stdlib.h>

#include "household/wants.h"
#include "household/wish.h"

/* The slots, and then the milestone. */
static const struct wish *wish_at(const struct hopes *hopes, int at)
{
    return at < hopes->slots.count ? &hopes->slots.items[at] : &hopes->milestone;
}

static void gathering_page(struct view *view, int subject)
{
    struct page *page = &view->page;
    const struct world *world = view->world;
    const struct gathering *gathering = &world->scene->gathering;

    (void)subject;
    struct text title = {0};

    text_add(&title, gathering->def->name);
    if (gathering->stage == VISIT_INSIDE) {
        text_add(&title, ", until ");
        clock_write(&title, gathering->until);
    }
    page_add_title(page, "%s", text_str(&title));
    text_free(&title);
    EACH (const person_id, id, gathering->guests)
        page_addf(page, COLOUR_PLAIN, "%s %s", world_person(world, *id)->first,
                  world_person(world, *id)->last);
    page_add_gap(page);
    for (int i = 0; i < gathering->def->goals.count; i++) {
        const struct goal_def *goal = gathering->def->goals.items[i];
        int done = i < gathering->progress.count ? gathering->progress.items[i] : 0;

        struct text hint = {0};

        text_add(&hint, goal->hint ? goal->hint : "");
        keymap_fill_in(view->viewer.keys, &hint);
        page_addf(page, done >= goal->times ? COLOUR_GREEN : COLOUR_PLAIN, "%d/%d  %-21s%s", done,
                  goal->times, goal->text, text_str(&hint));
        text_free(&hint);
    }
    page_add_gap(page);
    page_add(page, COLOUR_PLAIN, 0,
             gathering->def->goals.count
                 ? "The more of these that are done by the end, the better it will have gone."
                 : "There is nothing to achieve but their company.");
}

static void aspirations_menu(struct view *view, int subject)
{
    const struct person *person = view->self;
    struct scope scope = scope_of(view->world, person->id);

    (void)subject;
    text_add(&view->title, "What to aim for in life");
    text_add(&view->about, "Milestones that have been passed are kept. The last brings a trait.");
    EACH (const struct aspiration_def, def, view->world->tuning->aspirations) {
        int passed = wants_milestones_passed(person, def);

        if (expr_holds(def->when, &scope))
            view_command(
                view_add(view, def->name, "%d/%d %s", passed, def->milestones.count, def->about),
                "aspire #%d %s", person->id, def->sym.id)
                ->refused = passed == def->milestones.count;
    }
}

/* Each in turn, and how to set about those that are left. */
static void milestones_page(struct view *view, int subject)
{
    const struct hopes *hopes = &view->self->hopes;
    const struct aspiration_def *def = hopes->aspiration;
    struct scope scope = scope_of(view->world, view->self->id);

    (void)subject;
    if (!def)
        return;
    const int passed = wants_milestones_passed(view->self, def);

    page_add_title(&view->page, "%s", def->name);
    page_addf(&view->page, COLOUR_PLAIN, "%s They are passed in order.", def->about);
    page_add_gap(&view->page);
    for (int i = 0; i < def->milestones.count; i++) {
        const struct want_def *want = def->milestones.items[i];
        struct text line = {0};

        text_add(&line, i < passed ? "[x] " : "[ ] ");
        if (want == hopes->milestone.def)
            wish_write(view->world, view->self, &hopes->milestone, &line);
        else
            phrase_write(want->text, &scope, &line);
        if (i >= passed && want->hint) {
            text_add(&line, ". ");
            phrase_write(want->hint, &scope, &line);
            keymap_fill_in(view->viewer.keys, &line);
        }
        page_add_hanging(&view->page,
                         i < passed                     ? COLOUR_GREEN
                         : want == hopes->milestone.def ? COLOUR_YELLOW
                                                        : COLOUR_PLAIN,
                         4, text_str(&line));
        text_free(&line);
    }
    page_add_gap(&view->page);
    page_addf(&view->page, COLOUR_PLAIN, "The last brings the trait %s.", def->trait->name);
}

static int by_cost(const void *left, const void *right)
{
    const struct reward_def *a = *(const struct reward_def *const *)left,
                            *b = *(const struct reward_def *const *)right;

    return a->cost != b->cost ? ORDER(a->cost, b->cost) : ORDER(a->sym.index, b->sym.index);
}

static void rewards_menu(struct view *view, int subject)
{
    const struct person *person = view->self;
    VEC(const struct reward_def *) rewards = {0};

    (void)subject;
    text_addf(&view->title, "Rewards: %s has %d satisfaction", person->first,
              person->hopes.satisfaction);
    EACH (const struct reward_def, def, view->world->tuning->rewards)
        VEC_PUSH(rewards, def);
    VEC_SORT(rewards, by_cost);
    EACH_PTR (const struct reward_def, def, rewards) {
        struct text why = {0};
        enum verdict verdict = wants_judge_reward(view->world, person, def, &why);

        if (verdict != VERDICT_HIDDEN)
            view_command(view_add(view, def->name, "%5d %s", def->cost,
                                  why.length ? text_str(&why) : def->about),
                         "reward #%d %s", person->id, def->sym.id)
                ->refused = verdict == VERDICT_REFUSED || def->cost > person->hopes.satisfaction;
        text_free(&why);
    }
    VEC_FREE(rewards);
}

static void write_hint(struct view *view, const struct person *person, const struct wish *wish,
                       struct text *out)
{
    struct scope scope = wish_scope(view->world, person, wish);

    if (wish->def)
        phrase_write(wish->def->hint, &scope, out);
    keymap_fill_in(view->viewer.keys, out);
}

static void add_wish(struct view *view, const struct wish *wish)
{
    struct order order = wish_order(view->world, view_body(view), wish);
    struct text label = {0}, hint = {0};

    wish_write(view->world, view->self, wish, &label);
    write_hint(view, view->self, wish, &hint);
    struct view_item *item = order.action ? actions_menu_add(view, text_str(&label), order) : NULL;

    if (!item) {
        item = view_add(view, text_str(&label), "%s", "");
        item->notice = mem_strdup(hint.length ? text_str(&hint)
                                              : "there is no way to set about that just now.");
    }
    free(item->detail);
    item->detail =
        text_format("%+5d  %s%s%s", wish->def->points, order.action ? "> " : "",
                    order.action ? order_label(order) : text_str(&hint),
                    wish->def->set ? view_string(view, "  (%s)", wish->def->set->name) : "");
    if (!wish->def->set || wish->def->set->fear)
        item->colour = wish->def->set ? COLOUR_PURPLE : COLOUR_YELLOW;
    text_free(&label);
    text_free(&hint);
}

void goals_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    const struct hopes *hopes = &view->self->hopes;
    const struct situation_def *occasion = view->world->scene->gathering.def;

    text_addf(&view->title, "What %s wants", view->self->first);
    text_add(&view->about,
             "Choose one to set about it. Each earns satisfaction, which buys rewards.");
    if (occasion)
        view_link_to(view_add(view, occasion->name, "the guests, and the goals"), gathering_page,
                     0);
    for (int i = 0; i <= hopes->slots.count; i++)
        if (wish_at(hopes, i)->def)
            add_wish(view, wish_at(hopes, i));
    if (hopes->aspiration)
        view_link_to(view_add(view, "Aspiration...", "%s, %d of %d milestones",
                              hopes->aspiration->name,
                              wants_milestones_passed(view->self, hopes->aspiration),
                              hopes->aspiration->milestones.count),
                     aspirations_menu, 0);
    view_link_to(view_add(view, "Rewards...", "%d satisfaction to spend", hopes->satisfaction),
                 rewards_menu, 0);
    if (hopes->aspiration && hopes->milestone.def) {
        struct text next = {0};

        wish_write(view->world, view->self, &hopes->milestone, &next);
        view_link_to(view_add(view, "Milestones...", "next: %s", text_str(&next)), milestones_page,
                     0);
        text_free(&next);
    }
}
