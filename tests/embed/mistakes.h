// Makes a good call with each of its marked arguments spoilt in turn, and last as it is written.
#ifndef TESTS_EMBED_MISTAKES_H
#define TESTS_EMBED_MISTAKES_H

#include "support.h"

// The marks, and what takes their place:
#define P(pointer) (spoils_pointer() ? NULL : (pointer)) // null
#define N(number) spoilt_number(number)                  // NaN and each infinity
#define H(handle) spoilt_handle(handle)                  // ones that were never given out
#define I(integer) spoilt_integer(integer)               // -7 and the least int
#define E(integer) spoilt_bounded(integer)               // those and the greatest int

// A spoilt call must give the code for its mistake and a message, and leave `watched` as it was.
#define REFUSES(call)                                                                              \
  for (begin_call(#call); next_try();) judge_result(call)
// For a call that gives no code: it gives zero if, and only if, it is spoilt.
#define GIVES_ZERO(call)                                                                           \
  for (begin_call(#call); next_try();) judge_value((call) != 0)
// For a call in which nothing is a mistake.
#define ALLOWS(call) (begin_call(#call), (void)(call))

extern txs_world *watched;
// The text of every call so far.
const char *calls_tried(void);
// A line for each thing that went wrong.
const char *complaints(void);

bool spoils_pointer(void);
double spoilt_number(double good);
int spoilt_handle(uint32_t good);
int spoilt_integer(int good);
int spoilt_bounded(int good);
void begin_call(const char *text);
bool next_try(void);
void judge_result(txs_result result);
void judge_value(bool non_zero);

#endif
