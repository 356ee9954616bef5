/* Reading a command's words. Each gives null or false after putting the reason in the request. */
#ifndef PORCHLIGHT_GAME_ARGUMENT_H
#define PORCHLIGHT_GAME_ARGUMENT_H

#include "game/command.h"

/* Someone on the lot, by first name or #id. */
struct body *argument_body(const struct request *request, const char *word);

/* Someone that a person knows, by first name or #id. */
struct person *argument_contact(const struct request *request, const struct body *body,
                                const char *word);

/* Someone on the lot who is of the player's household. */
struct body *argument_member(const struct request *request, const char *word);

const void *argument_def(const struct request *request, const char *kind, const char *word);

/* Whether a word means this object, by its kind or its #id. */
bool argument_names(const char *word, const struct object *object);

bool argument_number(const struct request *request, const char *word, enum token_unit unit,
                     struct range limits, fixed *out);

#endif
