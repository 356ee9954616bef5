/* The selected person's character sheet. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "household/school.h"
#include "paper/page.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "person/looks.h"
#include "person/mood.h"
#include "person/skills.h"

enum { TRAIT_WIDTH = 16, SKILL_BAR = 10 };

static void add_housemates(struct page *page, const struct world *world,
                           const struct person *person)
{
    struct text others = {0};

    kin_write_housemates(world, person, &others);
    if (others.length > 0)
        page_addf(page, COLOUR_PLAIN, "%s with %s.",
                  !person->partner && age_stage(world, person)->grown ? "Single, and lives"
                                                                      : "Lives",
                  text_str(&others));
    text_free(&others);
}

static void add_traits(struct page *page, const struct person *person)
{
    struct text tastes = {0};

    EACH_PTR (const struct trait_def, trait, person->traits) {
        if (trait->kind == TRAIT_LIKE || trait->kind == TRAIT_DISLIKE) {
            text_addf(&tastes, "%s%s.", tastes.length ? " " : "", trait->name);
            continue;
        }
        char *line =
            text_format("%s%*s%s", trait->name, MAX(1, TRAIT_WIDTH - utf8_width(trait->name)), "",
                        trait->about ? trait->about : "");

        page_add(page, COLOUR_PLAIN, strlen(trait->name), line);
        free(line);
    }
    if (tastes.length > 0)
        page_add(page, COLOUR_PLAIN, 0, text_str(&tastes));
    text_free(&tastes);
}

static void explain_mood(const struct world *world, const struct body *body, struct text *out)
{
    const struct emotion_def *mood = body->mood, *heaviest = mood_heaviest(body);
    int rivals = 0;

    if (!heaviest) {
        text_add(out, ", as nothing is weighing either way.");
        return;
    }
    text_addf(out, ", from the feelings below. They add up to %s %d", mood->name.items[0],
              mood_weight(body, mood));
    EACH (const struct emotion_def, emotion, world->tuning->emotions)
        if (emotion != mood && mood_weight(body, emotion) > 0)
            text_addf(out, "%s%s %d", rivals++ ? ", " : ", against ", emotion->name.items[0],
                      mood_weight(body, emotion));
    text_add(out, ".");
    if (heaviest != mood)
        text_addf(out, " It came first, and %s must be a level stronger to turn it.",
                  heaviest->name.items[0]);
}

static void add_buff(struct page *page, const struct world *world, const struct buff *buff)
{
    const struct emotion_def *emotion = buff->def->emotion;
    struct text line = {0}, left = {0};

    if (buff->until != NEVER)
        clock_write_span(&left, buff->until - world->now);
    text_addf(&line, "%4s  ", left.length ? text_str(&left) : "now");
    if (emotion)
        text_addf(&line, "%s %d: ", emotion->name.items[0], buff->def->weight);
    text_add(&line, buff->def->name);
    if (buff->def->from)
        text_addf(&line, ", %s", buff->def->from);
    page_add_hanging(page, emotion ? emotion->colour : COLOUR_PLAIN, 6, text_str(&line));
    text_free(&line);
    text_free(&left);
}

static void add_mood(struct page *page, const struct world *world, const struct body *body)
{
    struct text line = {0};

    text_add(&line, mood_name(body));
    size_t bold = line.length;

    explain_mood(world, body, &line);
    page_add(page, COLOUR_PLAIN, bold, text_str(&line));
    text_free(&line);
    EACH (const struct buff, buff, body->buffs)
        if (!buff->def->hidden)
            add_buff(page, world, buff);
}

static void add_skill(struct page *page, const struct world *world, const struct person *person,
                      const struct skill_def *def)
{
    int earned = skill_earned(person, def), top = skill_top_level(world->tuning, def);
    int bonus = skill_level(world, person, def) - earned;
    int filled = (int)(MIN(skill_progress(world, person, def), FIXED_ONE) * SKILL_BAR / FIXED_ONE);
    struct text line = {0}, unlocks = {0};

    text_addf(&line, "%-12s %2d/%-2d [%.*s%.*s]", def->name, earned, top, filled, "##########",
              SKILL_BAR - filled, "----------");
    if (bonus != 0)
        text_addf(&line, " %+d for now", bonus);
    for (int level = earned + 1; level <= top && unlocks.length == 0; level++) {
        skill_write_unlocks(world->tuning, def, level, &unlocks);
        if (unlocks.length > 0)
            text_addf(&line, " at %d: %s", level, text_str(&unlocks));
    }
    page_add_hanging(page, COLOUR_PLAIN, 32, text_str(&line));
    text_free(&line);
    text_free(&unlocks);
}

static void add_skills(struct page *page, const struct world *world, const struct person *person)
{
    struct text untried = {0};

    page_add_heading(page, COLOUR_CYAN, "Skills");
    for (int level = world->tuning->character.level_costs.count; level >= 0; level--) {
        EACH (const struct skill_def, def, world->tuning->skills) {
            if (skill_earned(person, def) != level)
                continue;
            if (level > 0 || skill_progress(world, person, def) > 0)
                add_skill(page, world, person, def);
            else
                text_addf(&untried, "%s%s", untried.length ? ", " : "Not yet tried: ", def->name);
        }
    }
    page_add_hanging(page, COLOUR_GREY, 0, text_str(&untried));
    text_free(&untried);
}

static void add_ways_to_learn(struct page *page, const struct tuning *tuning)
{
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "How each is learned");
    EACH (const struct skill_def, def, tuning->skills)
        if (def->hint)
            page_addf(page, COLOUR_PLAIN, "%-12s %s", def->name, def->hint);
}

static void add_age(struct page *page, struct world *world, const struct person *person)
{
    int next = age_stage(world, person)->sym.index + 1;
    struct text line = {0};

    looks_write(world, person, &line);
    text_addf(&line, " %d days old", (int)(age_of(world, person) / DAY));
    if (next < world->tuning->stages.count) {
        text_add(&line, "; next birthday in ");
        clock_write_span(&line, age_of_stage(world, next) - age_of(world, person));
    }
    text_add(&line, ".");
    if (person->due) {
        text_add(&line, " Expecting a baby in ");
        clock_write_span(&line, person->due - world->now);
        text_add(&line, ".");
    }
    if (school_takes(world, person))
        text_addf(&line, " At school, with a grade of %s.",
                  school_grade_name(world->tuning, person));
    page_add(page, COLOUR_PLAIN, 0, text_str(&line));
    text_free(&line);
}

void character_page(struct view *view, int subject)
{
    struct page *page = &view->page;
    const struct world *world = view->world;
    const struct person *person = view->self;

    (void)subject;
    if (!view->self)
        return;
    view->each_member = true;
    view_command(view_add_key(view, 'n', "A new first name", "n new name"), "name #%d", person->id)
        ->prompt = mem_strdup("New first name: ");
    page_add_title(page, "%s %s, %s (%s/%s)", person->first, person->last,
                   age_stage(world, person)->name, person->pronoun->they, person->pronoun->them);
    add_age(page, view->world, person);
    if (person->job.career)
        page_addf(page, COLOUR_PLAIN, "%s %s at %s.",
                  person->job.retired ? "Retired as" : "Works as", career_rung(&person->job)->title,
                  town_place_name(&world->town, job_place(&person->job)));
    else if (person->job.keeps_house)
        page_addf(page, COLOUR_PLAIN, "Keeps house.");
    add_housemates(page, view->world, person);
    add_traits(page, person);
    page_add_gap(page);
    add_mood(page, world, person->body);
    page_add_gap(page);
    add_skills(page, world, person);
    add_ways_to_learn(page, world->tuning);
}
