#include "person/skills.h"

#include "person/age.h"
#include "person/career_ladder.h"
#include "person/influence.h"
#include "world/prose.h"

/* Only so many levels apart is a skill worth stopping a skip for. */
enum { SKILL_NEWS_EVERY = 5 };

int skill_top_level(const struct tuning *tuning, const struct skill_def *def)
{
    int levels = tuning->character.level_costs.count;

    return def->minor ? MIN(levels, tuning->character.minor_levels) : levels;
}

/* All the units that a level takes, from nothing. */
static int64_t cost_of(const struct tuning *tuning, int level)
{
    int64_t points = 0;

    for (int i = 0; i < MIN(level, tuning->character.level_costs.count); i++)
        points += tuning->character.level_costs.items[i];
    return points * SKILL_POINT;
}

static struct skill *find_skill(const struct person *person, const struct skill_def *def)
{
    EACH (struct skill, skill, person->skills)
        if (skill->def == def)
            return skill;
    return NULL;
}

static struct skill *ensure_skill(const struct world *world, struct person *person,
                                  const struct skill_def *def)
{
    if (!find_skill(person, def))
        VEC_PUSH(person->skills, (struct skill){.def = def, .since = world->now});
    return find_skill(person, def);
}

static int64_t units_of(const struct world *world, const struct skill *skill)
{
    int64_t top = cost_of(world->tuning, skill_top_level(world->tuning, skill->def));
    simtime elapsed =
        skill->rate > 0 ? CLAMP(world->now - skill->since, 0, top / skill->rate + 1) : 0;

    return MIN(skill->units + skill->rate * elapsed, top);
}

static void rebase(const struct world *world, struct skill *skill)
{
    skill->units = units_of(world, skill);
    skill->since = world->now;
}

int skill_earned(const struct person *person, const struct skill_def *def)
{
    const struct skill *skill = find_skill(person, def);

    return skill ? skill->level : 0;
}

int skill_level(const struct world *world, const struct person *person, const struct skill_def *def)
{
    int bonus = person->body ? influence_skill_bonus(world, person->body, def) : 0;

    return CLAMP(skill_earned(person, def) + bonus, 0, skill_top_level(world->tuning, def));
}

fixed skill_progress(const struct world *world, const struct person *person,
                     const struct skill_def *def)
{
    const struct skill *skill = find_skill(person, def);

    if (!skill || skill->level >= skill_top_level(world->tuning, def))
        return skill ? FIXED_ONE : 0;
    int64_t floor = cost_of(world->tuning, skill->level);

    return fixed_div(MAX(0, units_of(world, skill) - floor),
                     cost_of(world->tuning, skill->level + 1) - floor);
}

void skill_gain(struct world *world, struct body *body, const struct skill_def *def, fixed points)
{
    if (world_is_rivals(world, world_person(world, body->id)))
        return;

    struct skill *skill = ensure_skill(world, world_person(world, body->id), def);
    fixed scaled = fixed_mul(MAX(0, points), influence_learning(world, body, def));

    skill->units += scaled * (SKILL_POINT / FIXED_ONE);
    rebase(world, skill);
}

void skill_set(struct world *world, struct person *person, const struct skill_def *def, int level)
{
    struct skill *skill = ensure_skill(world, person, def);

    skill->level = CLAMP(level, 0, skill_top_level(world->tuning, def));
    skill->units = cost_of(world->tuning, skill->level);
    skill->since = world->now;
}

void skill_write_unlocks(const struct tuning *tuning, const struct skill_def *def, int level,
                         struct text *out)
{
    size_t start = out->length;

    EACH (const struct action_def, action, tuning->actions)
        if (amount_of(&action->skill, def, 0) == FIXED(level))
            text_addf(out, "%s%s", out->length > start ? ", " : "", action->label);
    EACH (const struct social_def, social, tuning->socials)
        if (amount_of(&social->skill, def, 0) == FIXED(level))
            text_addf(out, "%s%s", out->length > start ? ", " : "", social->label);
}

int skills_short_of(const struct person *person, const amount_list *needed, struct text *why)
{
    int worst = 0;

    EACH (const struct amount, amount, *needed) {
        const struct skill_def *def = amount->def;
        int gap = fixed_round(amount->value) - skill_earned(person, def);

        if (gap > worst) {
            worst = gap;
            text_fail(why, "it needs %s %d", def->name, fixed_round(amount->value));
        }
    }
    return worst;
}

/* It is being practised on the player's orders, or a job needs it, or they are very young. */
static bool is_sought(const struct world *world, const struct body *body,
                      const struct skill_def *def)
{
    const struct person *person = world_person(world, body->id);

    for (int i = 0; i < TASK_COUNT; i++) {
        const struct action_def *action = task_action(&body->tasks[i]);

        if (action && body->tasks[i].origin == ORIGIN_ORDER && action_skill(action) == def)
            return true;
    }
    if (career_is_working(&person->job))
        EACH (const struct rung, rung, person->job.career->level)
            if (rung->skill == def)
                return true;
    return !age_stage(world, person)->minds;
}

static void announce(struct world *world, const struct person *person, const struct skill *skill)
{
    struct scope scope = scope_of(world, person->id);
    struct text remark = {0}, unlocks = {0};

    if (age_stage(world, person)->minds)
        skill_write_unlocks(world->tuning, skill->def, skill->level, &unlocks);
    if (unlocks.length > 0)
        text_addf(&remark, "New: %s.", text_str(&unlocks));
    else
        prose_write(&skill->def->line, &scope, &remark);
    text_capitalise(&remark, 0);
    world_say(world, skill->level % SKILL_NEWS_EVERY == 0 ? TONE_NEWS : TONE_PLAIN,
              "%s reached %s %d.%s%s", person->first, skill->def->name, skill->level,
              remark.length ? " " : "", text_str(&remark));
    text_free(&remark);
    text_free(&unlocks);
}

/* Points a minute, which is also units a second. */
static fixed rate_of(const struct world *world, const struct body *body, const struct skill *skill)
{
    const struct character_settings *settings = &world->tuning->character;
    fixed share = 0;

    for (int i = 0; i < TASK_COUNT; i++) {
        const struct step *step = task_acting(&body->tasks[i]);

        if (step && step->skill == skill->def)
            share = MAX(share, step->study ? FIXED_ONE : settings->practice);
    }
    if (share == 0 || skill->level >= skill_top_level(world->tuning, skill->def))
        return 0;
    fixed rate = fixed_mul(curve_at(&settings->study, FIXED(skill->level)), share);

    return MAX(0, fixed_mul(rate, influence_learning(world, body, skill->def)));
}

/* Returns when its next level is due. */
static simtime settle(struct world *world, const struct body *body, struct skill *skill)
{
    const struct person *person = world_person(world, body->id);
    int64_t units = units_of(world, skill);

    while (skill->level < skill_top_level(world->tuning, skill->def) &&
           units >= cost_of(world->tuning, skill->level + 1)) {
        skill->level++;
        if (!world_is_ours(world, person))
            continue;
        announce(world, person, skill);
        if (!is_sought(world, body, skill->def))
            world_weigh_last(world, WEIGHT_PASSING);
    }
    fixed rate = rate_of(world, body, skill);

    if (rate != skill->rate)
        rebase(world, skill);
    skill->rate = rate;
    return rate > 0
               ? world->now + (cost_of(world->tuning, skill->level + 1) - units + rate - 1) / rate
               : NEVER;
}

simtime skills_settle(struct world *world, struct body *body)
{
    struct person *person = world_person(world, body->id);
    simtime next = NEVER;

    /* Their skills keep their own player's clock. */
    if (world_is_rivals(world, person))
        return NEVER;
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct step *step = task_acting(&body->tasks[i]);

        if (step && step->skill) {
            simtime due = settle(world, body, ensure_skill(world, person, step->skill));

            next = MIN(next, due);
        }
    }
    /* Any other that has changed was growing until now, or has just been given points. */
    EACH (struct skill, skill, person->skills)
        if (skill->rate > 0 || skill->since == world->now)
            settle(world, body, skill);
    return next;
}

void skills_fill(struct world *world, struct person *person)
{
    const struct tuning *tuning = world->tuning;
    struct pcg dice = pcg_keyed(world->seed, "skills", person->id, 0);

    if (person->skills.count > 0 || tuning->skills.count == 0 || !age_stage(world, person)->grown)
        return;
    for (int i = 0; i < tuning->character.townsfolk_skills; i++) {
        const struct skill_def *def = &tuning->skills.items[pcg_below(&dice, tuning->skills.count)];

        skill_set(world, person, def, 1 + pcg_below(&dice, tuning->character.townsfolk_level));
    }
}

bool skill_reaches_rung(const struct person *person, const struct rung *rung)
{
    return !rung->skill || skill_earned(person, rung->skill) >= rung->skill_level;
}

const struct skill *skill_best(const struct person *person)
{
    const struct skill *best = NULL;

    EACH (const struct skill, skill, person->skills)
        best = !best || skill->level > best->level ? skill : best;
    return best;
}
