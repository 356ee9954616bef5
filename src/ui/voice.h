/* The pipe to the helper that talks to a model server. Nothing here ever waits. */
#ifndef PORCHLIGHT_UI_VOICE_H
#define PORCHLIGHT_UI_VOICE_H

#include <jansson.h>
#include <sys/types.h>

#include "game/config.h"

/* A zeroed one is closed. The helper is started for one request, and ends with its reply. */
struct voice {
    bool waiting;
    pid_t helper;
    int pipe;
    int64_t deadline; /* by term_clock() */
    struct text heard;

    /* What the reply is for. */
    int errand, member, resident;
    char *question;
};

/* Takes over the request, which is the body to be posted. */
bool voice_send(struct voice *voice, const char *program, const struct config *config,
                json_t *request, struct text *why);
/* False while there is nothing yet. Otherwise `reply` is the model's object, or null with a reason.
 */
bool voice_receive(struct voice *voice, json_t **reply, struct text *why);
void voice_close(struct voice *voice);

#endif
