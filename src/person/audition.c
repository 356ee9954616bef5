#include "person/audition.h"

void audition_add(audition *candidates, struct pcg *dice, person_id id, fixed fit)
{
    if (fit > 0)
        VEC_PUSH(*candidates, (struct candidate){fit, pcg_next(dice), id});
}

static bool is_better(const struct candidate *a, const struct candidate *b)
{
    return a->fit != b->fit ? a->fit > b->fit : a->luck < b->luck;
}

person_id audition_draw(audition *candidates, struct pcg *dice, int best_of)
{
    struct candidate *all = candidates->items;
    int64_t total = 0;
    int drawn = -1;

    for (int place = 0; place < MIN(best_of, candidates->count); place++) {
        int best = place;
        for (int i = place + 1; i < candidates->count; i++)
            best = is_better(&all[i], &all[best]) ? i : best;
        struct candidate displaced = all[place];
        all[place] = all[best];
        all[best] = displaced;
        if (pcg_offer(dice, &total, all[place].fit))
            drawn = place;
    }
    if (drawn < 0)
        return 0;
    person_id id = all[drawn].id;
    all[drawn] = all[--candidates->count];
    return id;
}
