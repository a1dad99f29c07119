#include "mistakes.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

txs_world *watched;

static char tried[1 << 16], complained[1 << 14];
static const char *call;
static int attempt, left; // `left` counts down through the mistakes that the marks offer
static txs_result wanted;
static bool finished;
static uint64_t hash;

const char *calls_tried(void) { return tried; }
const char *complaints(void) { return complained; }

static void complain(const char *what) {
  size_t used = strlen(complained);
  snprintf(complained + used, sizeof complained - used, "%s, on try %d of %s: %s\n", what, attempt,
           call, txs_error_message());
}

// Which of a mark's mistakes to make now, or -1.
static int choose(int count, txs_result code) {
  int which = left;
  left -= count;
  if (which < 0 || which >= count) return -1;
  wanted = code;
  return which;
}

bool spoils_pointer(void) { return choose(1, TXS_ERROR_ARGUMENT) == 0; }

double spoilt_number(double good) {
  return (double[]){good, NAN, INFINITY, -INFINITY}[1 + choose(3, TXS_ERROR_ARGUMENT)];
}

int spoilt_handle(uint32_t good) {
  return (int[]){(int)good, -7, INT_MAX, INT_MIN}[1 + choose(3, TXS_ERROR_HANDLE)];
}

int spoilt_integer(int good) {
  return (int[]){good, -7, INT_MIN}[1 + choose(2, TXS_ERROR_ARGUMENT)];
}

int spoilt_bounded(int good) {
  return (int[]){good, -7, INT_MIN, INT_MAX}[1 + choose(3, TXS_ERROR_ARGUMENT)];
}

static uint64_t hash_now(void) {
  txs_stats stats = {0};
  if (watched && txs_get_stats(watched, &stats) != TXS_OK) complain("the world was unreadable");
  return stats.hash;
}

void begin_call(const char *text) {
  size_t used = strlen(tried);
  if (!strstr(tried, text)) snprintf(tried + used, sizeof tried - used, " %s", text);
  call = text;
  attempt = 0;
  finished = false;
  hash = hash_now();
}

bool next_try(void) {
  left = attempt++;
  wanted = TXS_OK;
  txs_device_get_info(NULL, NULL); // so that an old message cannot pass for a new one
  return !finished;
}

void judge_result(txs_result result) {
  finished = wanted == TXS_OK;
  bool past_limit = wanted == TXS_ERROR_ARGUMENT && result == TXS_ERROR_LIMIT;
  if (result != wanted && !past_limit) complain(result ? "the wrong code" : "no refusal");
  if (finished) {
    if (attempt == 1) complain("nothing is marked");
    return;
  }
  if (result && strstr(txs_error_message(), "txs_device_get_info") && !strstr(call, "_get_info"))
    complain("no message");
  if (hash_now() != hash) complain("the world changed");
}

void judge_value(bool non_zero) {
  finished = wanted == TXS_OK;
  if (non_zero != finished) complain("the wrong value");
}
