/* Moving a game through time. This is where alarms and facts find their handlers.
 */
#ifndef PORCHLIGHT_GAME_GAME_H
#define PORCHLIGHT_GAME_GAME_H

#include "world/world.h"

/*
 * Moves the clock of the player in focus, ringing every alarm up to and including a time. The
 * outcome is the same however it is divided. It stops at the night if another player has yet to
 * reach that, and ends with the focus on the first of the household.
 */
void game_advance(struct world *world, simtime until);
simtime game_next_alarm(struct world *world);

/* The time past which the clock will not go, and whether it is still short of that. */
simtime game_horizon(const struct world *world);
bool game_can_wait(const struct world *world, struct text *why);

/*
 * Advances, but stops at a message of the tone `stop` or stronger (TONE_COUNT for none), and after
 * a whole day if the process has been interrupted. A skip has free will, whatever the setting.
 */
void game_wait(struct world *world, simtime until, enum tone stop);
void game_skip(struct world *world, simtime until, enum tone stop);

/* Answers whatever a command has set off, without moving the clock. */
void game_settle(struct world *world);

/* Each sets the first alarms: of a new town, with its first paper; and of the player in focus. */
void game_start_town(struct world *world);
void game_start_player(struct world *world);

/* Has the household looked after, or not. That is not saved, so end it before saving. */
void game_set_safe(struct world *world, bool safe);

/* In the last hour, only an emergency or a decision stops it: other news can wait for the card. */
void game_skip_to_morning(struct world *world, enum tone stop);

/* Whether the whole household is asleep or out, so that time may hurry. */
bool game_is_quiet(const struct world *world);

#define GAME_PAPER_MESSAGE "The paper has come"

#endif
