/* Making a move, whoever makes it: at once, or after sleeping on it, working up to it or asking. */
#ifndef PORCHLIGHT_MOTIVE_MOVES_H
#define PORCHLIGHT_MOTIVE_MOVES_H

#include "world/world.h"

/* In the message that brings a matter, before its day. */
#define MOVES_ASK_MESSAGE " Answer by "

/* The first two of the answers to one. */
enum { REPLY_YES, REPLY_NO };

/* One that is allowed. Its event, or 0 if it has been put to a player. */
event_id moves_make(struct world *world, const struct intent *intent, const char *said);
/* The same for a townsperson, who may first sleep on it, if they are in a circle, or work up to it.
 */
void moves_begin(struct world *world, const struct intent *intent, bool in_circle);
bool moves_can_answer(struct world *world, const struct plan *plan, int reply, struct text *why);
event_id moves_answer(struct world *world, struct plan *plan, int reply);
/* It is taken back unanswered, and leaves no event. */
void moves_withdraw(struct world *world, struct plan *plan);
/* The same, and whoever was waiting for it is told. */
void moves_call_off(struct world *world, struct plan *plan);
/* Holds a move for one of the household who is out, until the end of tomorrow. */
void moves_intend(struct world *world, const struct intent *intent, const char *said);
void moves_write_intention(struct world *world, const struct intent *intent, struct text *out);
/* Takes each plan that is due a step further, and drops any that can no longer be carried out. */
void moves_advance(struct world *world);
/* The town takes back whatever it has asked of them that could have lapsed, and thinks no worse of
 * them. */
void moves_let_drop(struct world *world, const struct player *player);

/* Whether, once it is agreed, it has an hour to wait for. Such a move gives no event until it is
 * kept. */
bool moves_must_wait(const struct world *world, const struct intent *intent);
/* "Ann is having Bo to supper, at 19:00". */
void moves_write_arrangement(struct world *world, const struct intent *intent, struct text *out);
void moves_keep(struct world *world, struct plan *plan);

/* With no answer it is let drop, and is not taken for a refusal. */
bool moves_would_lapse(const struct world *world, const struct plan *plan);

/* What it puts to a player, saying so if it comes from a relative. */
void moves_write_ask(struct world *world, const struct intent *intent, struct text *out);

#endif
