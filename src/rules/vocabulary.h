/*
 * What the rule language is told about the game. The language knows numbers, conditions, text and
 * effects; every word that means something comes from a table that one of the systems exports.
 *
 * A word is written `role.word.id` when it is read and `role.word id argument` when it is an
 * effect. The role may be left out.
 */
#ifndef PORCHLIGHT_RULES_VOCABULARY_H
#define PORCHLIGHT_RULES_VOCABULARY_H

#include "base/fixed.h"
#include "base/vec.h"

/* The head of every definition: what a rule calls it, and where it was written. */
struct symbol {
    const char *id;
    int index;  /* among those of its kind, in the order of loading */
    int serial; /* among all definitions */
    const char *file;
    int line;
    uint64_t stream; /* the hash of its id, for dice of its own */
};

/* Who and what a rule is about. The language only passes it along. */
struct scope;

/* What a word's handler is given. */
struct call {
    const struct scope *scope;
    void *subject;    /* never null: see subject_finder */
    const void *def;  /* the definition named after the word, if it takes one */
    fixed number;     /* an effect's argument, already worked out */
    const char *text; /* the same */
};

enum word_type { WORD_NUMBER, WORD_TRUTH, WORD_ID, WORD_TEXT, WORD_EFFECT };
enum word_argument { ARGUMENT_NONE, ARGUMENT_NUMBER, ARGUMENT_TEXT };

struct word {
    const char *name; /* null ends a table */
    enum word_type type;
    int about; /* the sort of subject it needs, in the game's own numbering */
    const char *help;
    const char *takes; /* the kind of definition that follows it */
    const char *gives; /* for WORD_ID, the kind of definition that it reads */
    enum word_argument argument;
    bool may_be_nobody; /* it asks whether it has a subject at all */

    /* One handler, by type. A truth is zero or not; an id is its index, or -1 for none. */
    fixed (*read)(const struct call *call);
    void (*write)(const struct call *call, struct text *out);
    void (*run)(const struct call *call);
};

struct role {
    const char *name; /* null ends the table */
    int about;        /* a mask of the sorts of subject that it can stand for */
    const char *help;
};

/* Finds a word's subject; role is -1 if the rule gave none. When this returns null, the word reads
 * as zero, false or nothing, and an effect does nothing. */
typedef void *subject_finder(const struct scope *scope, int role);

/* What must be in a rule's scope for a word to mean anything. */
enum { NEEDS_PERSON = 1, NEEDS_OTHER = 2, NEEDS_OBJECT = 4, NEEDS_EVENT = 8 };

struct vocabulary {
    const struct word *const *tables; /* ended by null */
    const struct role *roles;
    subject_finder *(*finder)(int role, int about);
    unsigned (*needs)(int role, const struct word *word); /* NEEDS_ bits */
};

#endif
