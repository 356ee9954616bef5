/* What people and households stand to lose, as plain records. stakes/ gives them behaviour. */
#ifndef PORCHLIGHT_WORLD_STAKES_H
#define PORCHLIGHT_WORLD_STAKES_H

#include "tuning/tuning.h"
#include "world/ids.h"

struct ailment {
    const struct illness_def *def; /* null if they are well */
    int severity;                  /* up to 100 */
    int since, nursed, warned;     /* days; the last two may be 0 */
    int immune;                    /* the day until which they catch nothing */
    event_id cause;                /* the latest news of it */
};

/* How a household that is played holds its home, if it has not the deeds. */
struct tenancy {
    int fixtures;   /* how much of the house's value is the landlord's */
    bool noticed;   /* it has had notice to quit, for the day that its arrears are due */
    bool roofless;  /* it has been turned out, and is on a field that it pays nothing for */
    bool cheap;     /* it has given up the best of the house, for a lower rent */
    person_id host; /* whose sofa it has meanwhile, or 0 */
    int host_until;
    event_id cause; /* of that */
};

/* A spell of pressure, or of rest. */
struct pace {
    fixed pressure;
    bool pressing;
    int until; /* its last day */
};

struct glut {
    const struct market_def *market;
    int sold; /* dollars' worth, at the full price, that it has yet to forget */
};

#endif
