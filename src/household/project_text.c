/* A project in words. */
#include "household/project_parts.h"

static void write_odds(struct world *world, const struct project *project, struct text *out)
{
    if (!projects_is_chancy(project))
        return;
    if (projects_is_done(world, project))
        text_addf(out,
                  " The work is done, and the chance of seeing it off is %d%%; %s and friends add "
                  "to that.",
                  projects_odds(world, project), project->def->knack->name);
    else
        text_addf(out, " With all the work done, the chance of escape is %d%%; without, none.",
                  projects_odds(world, project));
}

void projects_write_step(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    const struct requirement *unmet = requirements_unmet(&project->def->require, &scope);

    if (!unmet)
        return;
    phrase_write(unmet->reason, &scope, out);
    if (projects_awaits_step(world, project))
        text_addf(out, " (from %s)", clock_weekday(world->tuning, project->next));
}

/* Past the figure in "4" or "friendship -7"; or null if there is none. */
static const char *past_starting_point(const char *from, const char **figure)
{
    *figure = from + strspn(from, "abcdefghijklmnopqrstuvwxyz");
    *figure += **figure == ' ';
    const size_t length = strspn(*figure, "-0123456789");

    return length > 0 ? *figure + length : NULL;
}

void projects_write_met(const char *step, struct text *out)
{
    static const char from[] = " from ", to[] = " to ";

    for (const char *at; (at = strstr(step, from)) != NULL;) {
        const char *measure = at + strlen(from), *figure,
                   *rest = past_starting_point(measure, &figure);

        if (!rest) {
            text_addf(out, "%.*s", (int)(measure - step), step);
            step = measure;
            continue;
        }
        text_addf(out, "%.*s", (int)(at - step) - (at > step && at[-1] == ','), step);
        step = rest;
        if (strncmp(rest, to, strlen(to)) == 0) {
            text_addf(out, "%s%.*s", to, (int)(figure - measure), measure);
            step += strlen(to);
        }
    }
    const char *reading = strstr(step, " (it is ");

    text_addf(out, "%.*s", (int)(reading ? (size_t)(reading - step) : strlen(step)), step);
}

void projects_write(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    struct text step = {0};

    phrase_write(project->def->text, &scope, out);
    if (project->def->threat && project->def->sort != PROJECT_AIM) {
        text_add(out, " ");
        phrase_write(project->def->threat, &scope, out);
        write_odds(world, project, out);
        if (!project->def->abates)
            return;
    }
    projects_write_step(world, project, &step);
    if (step.length > 0)
        text_addf(out, " %s.", text_str(&step));
    text_free(&step);
}

void projects_write_reminder(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    const char *name = world_person(world, project->whose)->first;

    if (project->def->sort == PROJECT_TROUBLE)
        phrase_write(project->def->heading, &scope, out);
    else if (project->def->sort == PROJECT_AIM && project->def->errands.count > 0)
        text_addf(out, "%s (%s)", VEC_LAST(project->def->errands)->label, name);
    else
        text_addf(out, "%s's %s", name,
                  project->def->sort == PROJECT_AIM ? "life's work" : "project");
    text_add(out, ".");
    if (!projects_is_done(world, project)) {
        text_add(out, " ");
        projects_write_step(world, project, out);
        text_add(out, ".");
    } else if (!projects_is_chancy(project)) {
        text_add(out, " It is done.");
    }
    write_odds(world, project, out);
    if (project->def->sort != PROJECT_TROUBLE || !project->price ||
        (projects_is_done(world, project) && !projects_is_chancy(project)) ||
        strstr(text_str(out), MONEY(project->price)))
        return;
    text_add(out, " Or else: ");
    phrase_write(project->def->payment, &scope, out);
    text_addf(out, ", for %s.", MONEY(project->price));
}
