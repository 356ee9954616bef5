/* Reading a command's words. Each gives null or false after putting the reason in the request. */
#ifndef PORCHLIGHT_COMMAND_ARGUMENT_H
#define PORCHLIGHT_COMMAND_ARGUMENT_H

#include "command/command.h"

/* Someone in any of the player's scenes, by first name or #id. The focus moves to them. */
struct body *argument_body(const struct request *request, const char *word);
/* Someone in the scene that is in focus. */
struct body *argument_here(const struct request *request, const char *word);

/* Someone that a person knows, by first name or #id. */
struct person *argument_contact(const struct request *request, const struct body *body,
                                const char *word);

/* One of the player's household. The focus moves to them. */
struct body *argument_member(const struct request *request, const char *word);

/* Anyone who lives in town, by full name, by a first name that nobody else has, or by #id. Another
 * player's people come before their namesakes. */
struct person *argument_resident(const struct request *request, const char *word);

/* Whether it is their #id, first name or full name, whatever its letter case and accents. */
bool argument_is_called(const struct person *person, const char *name);

/* The first on the lot that the word names. */
struct object *argument_object(const struct request *request, const char *word);

/* A tile, from two of the request's words. */
bool argument_point(const struct request *request, int first, struct point *out);

const void *argument_def(const struct request *request, const char *kind, const char *word);

/* Whether a word means this object, by its kind or its #id. */
bool argument_names(const char *word, const struct object *object);

bool argument_number(const struct request *request, const char *word, enum token_unit unit,
                     struct range limits, fixed *out);

/* Whole dollars, from 1, as in 1200 or $1,200. */
bool argument_dollars(const struct request *request, const char *word, int *out);
/* Any of "$500 10% 7d", in any order, into an offer. Only a loan has the last two. */
bool argument_terms(const struct request *request, const char *words, struct intent *offer);
/* The number of a word such as #12, or 0. */
int argument_id(const char *word);
/* One of the household, as a person. */
struct person *argument_one_of_ours(const struct request *request, const char *word);

/* On or off. */
bool argument_switch(const struct request *request, const char *word, bool *on);

#endif
