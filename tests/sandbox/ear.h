// A speaker for tests, which keeps its synthesiser for them to listen to.
#ifndef TESTS_SANDBOX_EAR_H
#define TESTS_SANDBOX_EAR_H

#include <stdbool.h>

bool ear_is_open(void);
// The largest sample of the next 50 ms.
double ear_peak(void);

#endif
