// A world in words. A release writes them beside each fixture, and today's library must say the
// same. A change to the wording means running make.sh again for every release.
#ifndef TESTS_DESCRIBE_H
#define TESTS_DESCRIBE_H

#include <texelsand.h>

// What the world holds, and what it holds after the steps that this takes. Free the text.
char *describe(txs_world *world);

#endif
