#include "save/sealed.h"

#include "save/layout.h"
#include "save/save.h"
#include "save/verify.h"

enum { RECALLED_MAX = 64 };

#define LOST_WORDS "(This part of the record is damaged.)"

static int64_t key_of(enum shelf shelf, int number)
{
    return (int64_t)shelf << 32 | number;
}

static bool fetch(const struct archive *archive, enum shelf shelf, int number, struct text *out)
{
    return archive->source.fetch &&
           archive->source.fetch(archive->source.context, key_of(shelf, number), out);
}

static void note_damage(struct archive *archive, enum shelf shelf, int number)
{
    if (archive->damage.length > 0)
        return;
    if (shelf == SHELF_EVENTS || shelf == SHELF_EFFECTS)
        text_addf(&archive->damage, "events %d to %d", number * EVENT_BLOCK + 1,
                  (number + 1) * EVENT_BLOCK);
    else
        text_addf(&archive->damage,
                  shelf == SHELF_EDITION ? "the paper of day %d" : "the life of #%d", number);
    if (archive->on_damage)
        archive->on_damage(archive->listener);
}

static void free_piece(enum shelf shelf, void *piece)
{
    if (shelf == SHELF_PERSON) {
        town_free_person(piece);
        return;
    }
    if (shelf == SHELF_EVENTS)
        chronicle_free_block(piece);
    else if (shelf == SHELF_EDITION)
        chronicle_free_edition(piece);
    else
        VEC_FREE(((struct event_list *)piece)->ids);
    free(piece);
}

static bool mend_block(const struct world *world, struct event_block *block, int number)
{
    event_id id = number * EVENT_BLOCK;

    EACH (struct event, event, block->events) {
        if (event->id != ++id || MAX(event->cause, MAX(event->topic, event->root)) >= id ||
            event->people.count == 0 || !event->text)
            return false;
        event->kind = event->kind ? event->kind : world->tuning->plots.forgotten;
    }
    return block->events.count == EVENT_BLOCK;
}

static bool mend_person(const struct world *world, struct person *person, person_id id)
{
    for (int i = person->traits.count - 1; i >= 0; i--)
        if (!person->traits.items[i])
            VEC_REMOVE(person->traits, i);
    for (int i = person->skills.count - 1; i >= 0; i--)
        if (!person->skills.items[i].def)
            VEC_REMOVE(person->skills, i);
    person->pronoun = person->pronoun ? person->pronoun : world->tuning->pronouns.items;
    return person->id == id && person->sealed && person->residency != RESIDENCY_HERE &&
           !person->household && !person->dynasty && !person_ids_have(&person->parents, id);
}

/* Another process may have filed more since this world was read. */
static bool mend_list(const struct world *world, struct event_list *list)
{
    while (list->ids.count > 0 && VEC_LAST(list->ids) > world->chronicle.filed_events)
        list->ids.count--;
    for (int i = 0; i < list->ids.count; i++)
        if (list->ids.items[i] <= (i > 0 ? list->ids.items[i - 1] : 0))
            return false;
    return true;
}

/* Null if it is damaged. */
static void *read_piece(const struct archive *archive, enum shelf shelf, int number)
{
    const struct world *world = archive->world;
    void *piece = mem_alloc(shelf_layouts[shelf].size);
    struct text bytes = {0};
    bool sound =
        fetch(archive, shelf, number, &bytes) && save_read_piece(world, shelf, &bytes, piece);

    if (sound && shelf == SHELF_EVENTS)
        sound = mend_block(world, piece, number);
    else if (sound && shelf == SHELF_PERSON)
        sound = mend_person(world, piece, number);
    else if (sound && shelf == SHELF_EDITION)
        sound = ((const struct edition *)piece)->day == number;
    else if (sound)
        sound = mend_list(world, piece);
    text_free(&bytes);
    if (sound)
        return piece;
    free_piece(shelf, piece);
    return NULL;
}

static void *stand_in(const struct world *world, enum shelf shelf, int number)
{
    void *piece = mem_alloc(shelf_layouts[shelf].size);

    for (int i = 1; shelf == SHELF_EVENTS && i <= EVENT_BLOCK; i++) {
        struct event event = {number * EVENT_BLOCK + i, .kind = world->tuning->plots.forgotten,
                              .text = mem_strdup(LOST_WORDS)};

        VEC_PUSH(event.people, 1);
        VEC_PUSH(((struct event_block *)piece)->events, event);
    }
    if (shelf == SHELF_PERSON)
        *(struct person *)piece = (struct person){.id = number,
                                                  .first = mem_strdup("(record"),
                                                  .last = mem_strdup("damaged)"),
                                                  .pronoun = world->tuning->pronouns.items,
                                                  .residency = RESIDENCY_MOVED,
                                                  .sealed = true,
                                                  .stand_in = true};
    return piece;
}

static void *recall(struct archive *archive, enum shelf shelf, int number)
{
    void *piece = read_piece(archive, shelf, number);

    archive->recalled++;
    if (piece)
        return piece;
    note_damage(archive, shelf, number);
    return stand_in(archive->world, shelf, number);
}

void sealed_attach(struct world *world, const struct archive_source *source)
{
    struct archive *archive = world->chronicle.archive;

    if (!archive) {
        archive = world->chronicle.archive = world->town.archive = mem_alloc(sizeof *archive);
        *archive = (struct archive){recall, .world = world};
        world->chronicle.recalled = mem_alloc(sizeof *world->chronicle.recalled);
    }
    if (archive->source.release)
        archive->source.release(archive->source.context);
    archive->source = source ? *source : (struct archive_source){0};
}

struct world *sealed_open(const struct tuning *tuning, const struct text *bytes,
                          const struct archive_source *source, struct text *why)
{
    struct world *world = mem_alloc(sizeof *world);

    world->tuning = tuning;
    bool read = save_read(world, bytes, why);

    sealed_attach(world, source);
    const char *fault = read ? verify_and_link(world) : NULL;

    if (read && !fault)
        return world;
    if (fault)
        text_fail(why, "is damaged: it has a wrong %s", fault);
    world_free(world);
    return NULL;
}

static bool put(const struct world *world, const struct filer *filer, enum shelf shelf, int number,
                const void *piece)
{
    struct text bytes = {0};

    save_write_piece(world->tuning, shelf, piece, &bytes);
    bool kept = filer->put(filer->context, key_of(shelf, number), &bytes);

    text_free(&bytes);
    return kept;
}

/* Every number of the shelf has a list, so that none can go missing unnoticed. */
static bool extend_lists(const struct world *world, const struct filer *filer, enum shelf shelf,
                         struct event_list *more, int first, int last, int first_new)
{
    bool kept = true;

    for (int number = first; number <= last; number++) {
        bool fresh = number >= first_new;
        struct event_list *list = fresh ? mem_alloc(sizeof *list)
                                  : more[number].ids.count
                                      ? read_piece(world->chronicle.archive, shelf, number)
                                      : NULL;

        if (list) {
            EACH (const event_id, id, more[number].ids)
                VEC_PUSH(list->ids, *id);
            kept = kept && put(world, filer, shelf, number, list);
            free_piece(shelf, list);
        } else if (more[number].ids.count > 0) {
            /* It now lacks some, so it must never read as sound again. */
            kept = kept && filer->put(filer->context, key_of(shelf, number), &(struct text){0});
        }
        VEC_FREE(more[number].ids);
    }
    free(more);
    return kept;
}

static bool file_indexes(const struct world *world, const struct filer *filer)
{
    const struct chronicle *chronicle = &world->chronicle;
    int people = world->town.people.count, blocks = chronicle->sealed_events / EVENT_BLOCK;
    struct event_list *lives = mem_alloc((size_t)(people + 1) * sizeof *lives),
                      *effects = mem_alloc((size_t)blocks * sizeof *effects);

    for (event_id id = chronicle->filed_events + 1; id <= chronicle->sealed_events; id++) {
        const struct event *event = chronicle_event(chronicle, id);

        for (int i = 0; i <= event->people.count; i++) {
            person_id who = i < event->people.count ? event->people.items[i] : event->absent;

            if (who && (lives[who].ids.count == 0 || VEC_LAST(lives[who].ids) != id))
                VEC_PUSH(lives[who].ids, id);
        }
        if (event->cause)
            VEC_PUSH(effects[(event->cause - 1) / EVENT_BLOCK].ids, id);
    }
    bool kept =
        extend_lists(world, filer, SHELF_LIFE, lives, 1, people, chronicle->filed_people + 1);

    return extend_lists(world, filer, SHELF_EFFECTS, effects, 0, blocks - 1,
                        chronicle->filed_events / EVENT_BLOCK) &&
           kept;
}

bool sealed_file(struct world *world, const struct filer *filer)
{
    const struct chronicle *chronicle = &world->chronicle;
    bool kept = file_indexes(world, filer);

    for (event_id id = chronicle->filed_events + 1; kept && id <= chronicle->sealed_events;
         id += EVENT_BLOCK)
        kept = put(world, filer, SHELF_EVENTS, id / EVENT_BLOCK,
                   &(struct event_block){{chronicle_event(chronicle, id), EVENT_BLOCK, 0}});
    for (int day = chronicle->filed_days + 1; kept && day <= chronicle->sealed_days; day++) {
        const struct edition *edition = chronicle_edition(chronicle, day);

        kept = put(world, filer, SHELF_EDITION, day,
                   edition ? edition : &(struct edition){day, .masthead = (char[]){""}});
    }
    for (int i = 0; kept && i < world->town.people.count; i++) {
        const struct person *person = world->town.people.items[i];

        kept = !person || !person->sealed || person->stand_in ||
               put(world, filer, SHELF_PERSON, person->id, person);
    }
    return kept;
}

/* Someone sealed may have gained a child, or a bond, since they were read. */
static void drop_people(struct town *town)
{
    for (int i = 0; i < town->people.count; i++) {
        struct person *person = town->people.items[i];

        if (person && person->sealed && person->bonds.count == 0 && !person->scenes)
            town_forget(town, person->id);
    }
}

void sealed_filed(struct world *world)
{
    struct chronicle *chronicle = &world->chronicle;
    int count = chronicle->sealed_events - chronicle->filed_events;

    for (int i = 0; i < count; i++)
        chronicle_free_event(&chronicle->events.items[i]);
    chronicle->events.count -= count;
    if (count > 0)
        memmove(chronicle->events.items, chronicle->events.items + count,
                (size_t)chronicle->events.count * sizeof *chronicle->events.items);
    while (chronicle->editions.count > 0 &&
           chronicle->editions.items->day <= chronicle->sealed_days) {
        chronicle_free_edition(chronicle->editions.items);
        VEC_REMOVE(chronicle->editions, 0);
    }
    chronicle->filed_events = chronicle->sealed_events;
    chronicle->filed_days = chronicle->sealed_days;
    chronicle->filed_people = world->town.people.count;
    drop_people(&world->town);
    sealed_forget(world);
}

void sealed_forget(struct world *world)
{
    struct archive *archive = world->chronicle.archive;

    if (!archive || archive->recalled < RECALLED_MAX)
        return;
    archive->recalled = 0;
    chronicle_forget(&world->chronicle);
}

static bool check_piece(struct archive *archive, const struct filer *filer, enum shelf shelf,
                        int number)
{
    void *piece = filer ? NULL : read_piece(archive, shelf, number);
    struct text bytes = {0};
    bool sound = !filer        ? piece != NULL
                 : !filer->put ? fetch(archive, shelf, number, NULL)
                               : fetch(archive, shelf, number, &bytes) && bytes.length > 0;

    if (!sound)
        note_damage(archive, shelf, number);
    sound = sound &&
            (!filer || !filer->put || filer->put(filer->context, key_of(shelf, number), &bytes));
    if (piece)
        free_piece(shelf, piece);
    text_free(&bytes);
    return sound;
}

bool sealed_check(struct world *world, const struct filer *filer)
{
    const struct chronicle *chronicle = &world->chronicle;
    struct archive *archive = chronicle->archive;
    bool sound = true;

    for (int i = 0; sound && i < chronicle->filed_events / EVENT_BLOCK; i++)
        sound = check_piece(archive, filer, SHELF_EVENTS, i) &&
                check_piece(archive, filer, SHELF_EFFECTS, i);
    for (int day = 1; sound && day <= chronicle->filed_days; day++)
        sound = check_piece(archive, filer, SHELF_EDITION, day);
    for (person_id id = 1; sound && id <= chronicle->filed_people; id++) {
        const struct person *person = world->town.people.items[id - 1];

        sound = check_piece(archive, filer, SHELF_LIFE, id) &&
                ((person && !person->stand_in) || check_piece(archive, filer, SHELF_PERSON, id));
    }
    return sound;
}
