/* Wages, pensions and the town's allowances. */
#ifndef PORCHLIGHT_MONEY_PAYROLL_H
#define PORCHLIGHT_MONEY_PAYROLL_H

#include "world/world.h"

/* What a business has on its books tonight. */
struct payroll {
    int ill; /* of its staff */
    int staff, wages, unpaid;
    int careers; /* its share of what the played earn there, which is paid by the shift */
    fixed flair; /* of them all together */
};

/* Fills in a zeroed array, by place. */
void payroll_count(struct world *world, struct payroll *payrolls);
/* As far as each employer has the money. */
void payroll_pay(struct world *world);
/* A shift of one of the household. What is more than a local wage comes from outside. */
void payroll_pay_career(struct world *world, const struct person *person, int dollars,
                        const char *cause);

#endif
