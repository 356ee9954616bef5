/* One of the household's projects, step by step, and the ways to get on with it. */
#include "view/makers.h"

#include "household/projects.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/skills.h"

void project_page_add_steps(struct view *view, const struct project *project)
{
    struct scope scope = projects_scope(view->world, project);
    struct text text = {0}, reason = {0};

    phrase_write(project->def->text, &scope, &text);
    page_addf(&view->page, COLOUR_PLAIN, "%s", text_str(&text));
    EACH (const struct requirement, step, project->def->require) {
        const bool met = expr_holds(step->condition, &scope);

        text_clear(&text);
        text_add(&text, met ? "[x] " : "[ ] ");
        text_clear(&reason);
        phrase_write(step->reason, &scope, &reason);
        if (met)
            projects_write_met(text_str(&reason), &text);
        else
            text_add(&text, text_str(&reason));
        page_add_hanging(&view->page, met ? COLOUR_GREEN : COLOUR_PLAIN, 4, text_str(&text));
    }
    page_add_gap(&view->page);
    text_free(&reason);
    text_free(&text);
}

/* The grown resident who is nearest to having the label, and is not listed yet; or null. */
static const struct bond *nearest_to(const struct view *view, const struct label_def *label,
                                     const person_ids *listed)
{
    const struct world *world = view->world;
    const struct bond *best = NULL;

    EACH_PTR (const struct bond, bond, view->self->bonds) {
        const struct person *other = world_person(world, bond_other(bond, view->self->id));

        if (other->residency == RESIDENCY_HERE && age_stage(world, other)->grown &&
            !world_is_ours(world, other) && !person_ids_have(listed, other->id) &&
            !bonds_has_label(world, bond, label) &&
            (!best ||
             bonds_level(world, bond, label->track) > bonds_level(world, best, label->track)))
            best = bond;
    }
    return best;
}

static void add_near_friends(struct view *view, const struct label_def *label)
{
    enum { OFFERED = 3 };
    person_ids listed = {0};

    while (listed.count < OFFERED) {
        const struct bond *bond = nearest_to(view, label, &listed);

        if (!bond)
            break;
        const person_id other = bond_other(bond, view->self->id);

        VEC_PUSH(listed, other);
        view_link_to(view_add(view, view_string(view, "Win over %s", view_owner(view, other)),
                              "at %d, and it takes %d",
                              fixed_round(bonds_level(view->world, bond, label->track)),
                              fixed_round(label->arrives)),
                     friendly_menu, other);
    }
    VEC_FREE(listed);
}

static void add_errand(struct view *view, struct project *project)
{
    const int listed = view->items.count;

    actions_menu_add_errand(view, &project->def->errands);
    if (view->items.count == listed)
        return;
    struct view_item *item = &VEC_LAST(view->items);

    item->cost += projects_foresee(view->world, project, "pay");
    actions_menu_add_stakes(view, item, projects_foresee(view->world, project, "repute"),
                            projects_foresee(view->world, project, "improve"));
}

static void show_prices(struct view *view)
{
    EACH (struct view_item, item, view->items)
        if (item->cost > 0)
            view_lead_detail(item, MONEY(item->cost));
}

/* Of a sort. */
static void ways_menu(struct view *view, int subject)
{
    struct project *project = projects_in_hand(view->world, (enum project_sort)subject);

    if (!project || !view->self)
        return;
    const bool at_home = person_ids_have(world_members(view->world), project->other);

    if (view->self->id == project->whose)
        add_errand(view, project);
    if (at_home && project->def->moves.count > 0)
        view_link_to(view_add(view,
                              view_string(view, "Talk to %s",
                                          world_person(view->world, project->other)->first),
                              "%s", "at home"),
                     socials_menu, project->other);
    EACH_PTR (const struct move_def, move, project->def->moves)
        if (!at_home || move->aim == AIM_NOBODY)
            moves_menu_add(view,
                           &(struct intent){move, view->self->id,
                                            .other = move->aim == AIM_NOBODY ? 0 : project->other});
    if (project->def->befriend)
        add_near_friends(view, project->def->befriend);
    actions_menu_add_remedies(view, &project->def->actions, project->other);
    struct person *self = view->self;

    view->self = at_home ? world_person(view->world, project->other) : self;
    EACH_PTR (const struct skill_def, skill, project->def->skills)
        actions_menu_add_practice(view, skill);
    view->self = self;
    if (project->def->best_skill && skill_best(world_person(view->world, project->whose)))
        actions_menu_add_practice(view, skill_best(world_person(view->world, project->whose))->def);
    if (project->def->knack)
        actions_menu_add_practice(view, project->def->knack);
    show_prices(view);
    const struct view_link screen = view_screen(view, project->def->screen);

    if (screen.make)
        view_link_to(
            view_add(view, view_string(view, "Open the %s page", project->def->screen), "%s", ""),
            screen.make, screen.subject);
    if (projects_is_unbegun(project))
        view_command(view_add(view, "Not interested", "%s", "it costs nothing"), "forgo");
    if (view->items.count > 0)
        text_clear(&view->notice);
}

static void add_payment(struct view *view, const struct project *project)
{
    struct scope scope = projects_scope(view->world, project);
    const int funds = world_household(view->world)->funds;
    struct text text = {0};

    phrase_write(project->def->payment, &scope, &text);
    text_addf(&text, ", for %s", MONEY(project->price));
    page_addf(&view->page, COLOUR_PLAIN, "Or else: %s. The household has %s.", text_str(&text),
              MONEY(funds));
    if (project->def->feud)
        page_addf(&view->page, COLOUR_PLAIN,
                  "To pay is to lose a bout to their family, and may begin a feud.");
    struct view_item *item =
        view_command(view_add_key(view, 'p', text_str(&text), "p pay"), "payoff");

    item->cost = project->price;
    item->refused = project->price > funds;
    text_free(&text);
}

static void add_term(struct view *view, const struct project *project)
{
    struct scope scope = projects_scope(view->world, project);
    struct text threat = {0};

    phrase_write(project->def->threat, &scope, &threat);
    page_addf(&view->page, project->def->threat ? COLOUR_ORANGE : COLOUR_PLAIN,
              "There is until the night of %s, day %d. %s",
              clock_weekday(view->world->tuning, project->until), project->until,
              text_str(&threat));
    text_free(&threat);
}

/* How far the learner has got with each skill that the steps call for, and how to practise it. */
static void add_skills(struct view *view, const struct project *project)
{
    const struct world *world = view->world;
    const struct person *learner =
        world_person(world, person_ids_have(world_members(world), project->other) ? project->other
                                                                                  : project->whose);

    EACH_PTR (const struct skill_def, skill, project->def->skills) {
        const int level = skill_earned(learner, skill),
                  percent = fixed_round(100 * skill_progress(world, learner, skill));

        if (level < skill_top_level(world->tuning, skill))
            page_addf(&view->page, COLOUR_PLAIN, "%s has %s %d, and is %d%% of the way to %d. %s",
                      learner->first, skill->name, level, MIN(percent, 99), level + 1,
                      skill->hint ? skill->hint : "");
    }
}

void project_page(struct view *view, int subject)
{
    const struct project *project = projects_in_hand(view->world, (enum project_sort)subject);

    if (!project)
        return;
    struct view_link way = view_screen(view, project->def->screen);

    if (project->def->befriend || project->def->errands.count + project->def->actions.count +
                                          project->def->moves.count + project->def->skills.count >
                                      0)
        way = (struct view_link){ways_menu, subject};
    else if (!way.make)
        way = (struct view_link){moves_menu, project->other};

    page_add_title(&view->page,
                   subject == PROJECT_TROUBLE ? "Trouble for %s"
                   : project->def->founder    ? "What %s could do for the town"
                   : subject == PROJECT_AIM   ? "%s's life's work"
                                              : "What %s has in hand",
                   world_person(view->world, project->whose)->first);
    project_page_add_steps(view, project);
    add_skills(view, project);
    view_link_to(view_add_key(view, 'a', "Set about it", "a set about it"), way.make, way.subject)
        ->selects = project->whose;
    if (projects_is_unbegun(project))
        view_command(
            view_add_key(view, 'x', "Not interested, which costs nothing", "x not interested"),
            "forgo");
    if (projects_odds(view->world, project))
        page_addf(&view->page, COLOUR_PLAIN,
                  "With all that done, the chance on the last night is %d%%. %s and friends add to "
                  "it, up to a point. Only paying is sure.",
                  projects_odds(view->world, project), project->def->knack->name);
    if (project->price && subject == PROJECT_TROUBLE)
        add_payment(view, project);
    if (projects_awaits_step(view->world, project))
        page_addf(&view->page, COLOUR_PLAIN, "The next step can be taken on %s, day %d.",
                  clock_weekday(view->world->tuning, project->next), project->next);
    if (project->until)
        add_term(view, project);
}
