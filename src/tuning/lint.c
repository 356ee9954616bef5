#include "tuning/lint.h"

#include <stdlib.h>
#include <string.h>

#include "rules/node.h"
#include "tuning/schema.h"

static void warn(struct diag *warnings, const struct symbol *sym, const char *what,
                 const char *name)
{
    diag_add(warnings, sym->file, sym->line, "warning: %s: %s%s", sym->id, what, name);
}

static bool is_named(const struct tuning *tuning, const struct symbol *sym)
{
    return tuning->catalogue[sym->serial].named;
}

static bool can_be_reached(const struct tuning *tuning, const struct action_def *action)
{
    if (action->target != TARGET_OBJECT)
        return action->target != TARGET_CALLER || is_named(tuning, &action->sym);
    EACH (const struct object_def, object, tuning->objects)
        EACH_PTR (const struct action_def, offered, object->actions)
            if (offered == action && (object->price > 0 || is_named(tuning, &object->sym)))
                return true;
    return false;
}

static bool delivers(const struct action_def *action, const struct need_def *need)
{
    EACH (const struct step, step, action->step) {
        EACH (const struct fill_rule, fill, step->fills)
            if (fill->need == need)
                return true;
        if (effect_names(&step->effect, need) || (step->callee && delivers(step->callee, need)))
            return true;
    }
    return amount_of(&action->favours, need, 0) > 0;
}

static void lint_action(const struct tuning *tuning, const struct action_def *action,
                        struct diag *warnings)
{
    if (!can_be_reached(tuning, action))
        warn(warnings, &action->sym, "nobody can reach this action", "");
    EACH (const struct amount, advert, action->advertise) {
        const struct need_def *need = advert->def;
        if (!action->plea && need->decay > 0 && !delivers(action, need))
            warn(warnings, &action->sym, "no step gives what it advertises of ", need->sym.id);
    }
}

static bool can_end(const struct event_def *chapter, bool *seen)
{
    bool ends = chapter->next.count == 0;

    seen[chapter->sym.index] = true;
    EACH (const struct branch, branch, chapter->next)
        ends = ends || (!seen[branch->chapter->sym.index] && can_end(branch->chapter, seen));
    return ends;
}

/* The kinds that do nothing unless something names them. */
static bool is_passive(const struct catalogued *entry)
{
    static const char *const kinds[] = {"buff",   "tag",     "state",     "lines", "suite",
                                        "shift",  "outcome", "sentiment", "goal",  "event",
                                        "column", "wantset", "theme"};

    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(entry->kind, kinds[i]) == 0)
            return true;
    if (strcmp(entry->kind, "dilemma") == 0)
        return !((const struct dilemma_def *)entry->symbol)->weight;
    return strcmp(entry->kind, "want") == 0 && !((const struct want_def *)entry->symbol)->set;
}

static bool is_prose(const struct field *field)
{
    return field->type == &field_phrase || field->type == &field_phrasing;
}

/* Some keys have a person, or a second one, only if another key finds them. */
static unsigned lacking_in(const struct tuning *tuning, const struct usage *usage)
{
    unsigned lacks = usage->field->lacks;

    /* Of the prose that has no second person, only a head's last notices are about an event. */
    if (is_prose(usage->field) && (lacks & NEEDS_OTHER) && usage->owner != &tuning->dynasty)
        lacks |= NEEDS_EVENT;
    EACH (const struct pass_def, pass, tuning->passes)
        if (usage->owner == pass && usage->field->type == &field_effect && !pass->cast &&
            !pass->each)
            lacks |= NEEDS_PERSON;
    EACH (const struct happening_def, happening, tuning->happenings)
        if (usage->owner == happening && !happening->about)
            lacks |= NEEDS_OTHER;
    EACH (const struct project_def, project, tuning->projects)
        if (usage->owner == project && !project->about)
            lacks |= NEEDS_OTHER;
    return lacks;
}

/* [lines] are about whoever the rule that calls for them is. One that asks first is let be. */
static const struct usage *needs_person_within(const struct tuning *tuning, const void *lines)
{
    const struct usage *found = NULL;

    EACH (const struct usage, usage, tuning->usages) {
        if (usage->owner == lines && usage->word->may_be_nobody)
            return NULL;
        if (usage->owner == lines && !found && (usage->needs & NEEDS_PERSON))
            found = usage;
    }
    return found;
}

/* Returns false for a blank in prose, which would be printed every time. */
static bool lint_usage(const struct tuning *tuning, const struct usage *usage,
                       struct diag *warnings)
{
    unsigned lacks = usage->field->lacks ? lacking_in(tuning, usage) : 0;
    bool calls_lines = usage->word->takes && strcmp(usage->word->takes, "lines") == 0;
    const struct usage *culprit =
        calls_lines && (lacks & NEEDS_PERSON) ? needs_person_within(tuning, usage->def) : usage;
    unsigned missing = culprit ? culprit->needs & lacks : 0;
    const bool refused = missing && is_prose(usage->field);

    if (missing)
        diag_add(warnings, usage->file, usage->line,
                 "%s%s: there is no %s here for '%s%s%s'%s, so it will %s",
                 refused ? "" : "warning: ", usage->field->key,
                 missing & NEEDS_PERSON  ? "person"
                 : missing & NEEDS_OTHER ? "second person"
                 : missing & NEEDS_EVENT ? "event"
                                         : "object",
                 culprit->role ? culprit->role : "", culprit->role ? "." : "", culprit->word->name,
                 culprit == usage ? "" : " in those lines",
                 culprit->word->type == WORD_EFFECT ? "do nothing" : "be blank");
    return !refused;
}

static void lint_project(const struct project_def *project, struct diag *warnings)
{
    EACH (const struct requirement, step, project->require)
        if (!step->reason)
            warn(warnings, &project->sym,
                 "a require has no else, so the player will not be told of that step", "");
}

static bool looks_back_to(const struct pattern_def *pattern, const char *role)
{
    const struct precedent *precedent =
        strcmp(role, "then") == 0 ? &pattern->then : &pattern->earlier;

    return precedent->theme || precedent->whose == WHOSE_SECRET;
}

/* A look back is never printed without something to look back to. */
static void lint_pattern_usage(const struct tuning *tuning, const struct usage *usage,
                               struct diag *warnings)
{
    if (!usage->role || (strcmp(usage->role, "then") != 0 && strcmp(usage->role, "earlier") != 0))
        return;
    EACH (const struct pattern_def, pattern, tuning->patterns)
        if (usage->owner == pattern && !looks_back_to(pattern, usage->role))
            diag_add(warnings, pattern->sym.file, pattern->sym.line,
                     "warning: %s: it has no %s key, for %s.%s", pattern->sym.id, usage->role,
                     usage->role, usage->word->name);
}

static bool is_advertised_to(const struct tuning *tuning, const struct motive_def *motive)
{
    EACH (const struct move_def, move, tuning->moves)
        if (amount_of(&move->advertise, motive, 0) > 0)
            return true;
    return false;
}

static bool is_ever_given(const struct tuning *tuning, const struct motive_def *motive)
{
    EACH (const struct usage, usage, tuning->usages)
        if (usage->def == motive && usage->word->type == WORD_EFFECT)
            return true;
    return false;
}

static void lint_move(const struct move_def *move, struct diag *warnings)
{
    const fixed most = node_most(move->odds);

    if (most > FIXED_ONE && most < FIXED_MAX)
        warn(warnings, &move->sym, "odds over 1 always come off; for one in two, write 50%", "");
}

bool lint_tuning(const struct tuning *tuning, struct diag *warnings)
{
    bool sound = true;

    EACH (const struct usage, usage, tuning->usages) {
        sound = lint_usage(tuning, usage, warnings) && sound;
        lint_pattern_usage(tuning, usage, warnings);
    }
    EACH (const struct move_def, move, tuning->moves)
        lint_move(move, warnings);
    EACH (const struct project_def, project, tuning->projects)
        lint_project(project, warnings);
    EACH (const struct motive_def, motive, tuning->motives) {
        if (!is_ever_given(tuning, motive))
            warn(warnings, &motive->sym, "no effect gives anyone this motive", "");
        if (!is_advertised_to(tuning, motive))
            warn(warnings, &motive->sym, "no move advertises to this motive", "");
    }
    EACH (const struct action_def, action, tuning->actions)
        lint_action(tuning, action, warnings);
    EACH (const struct arc_def, arc, tuning->arcs) {
        bool *seen = mem_alloc((size_t)tuning->events.count);
        if (!can_end(arc->first, seen))
            warn(warnings, &arc->sym, "this arc has no ending: every chapter has a next", "");
        free(seen);
    }
    for (int serial = 0; serial < tuning->serials; serial++) {
        const struct catalogued *entry = &tuning->catalogue[serial];
        if (entry->symbol && !entry->named && is_passive(entry) &&
            !tuning_is_retired(tuning, entry->kind, entry->id))
            warn(warnings, entry->symbol, "nothing uses this ", entry->kind);
    }
    return sound;
}
