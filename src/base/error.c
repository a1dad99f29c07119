#include "base/error.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 4096 };

static _Thread_local char latest_message[MESSAGE_SIZE];

const char *txs_error_message(void) { return latest_message; }

const char *txs_version(void) { return TXS_VERSION; }

void txs_set_error(const char *format, ...) {
  char message[MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  memcpy(latest_message, message, strlen(message) + 1);
}

txs_result txs_check_range(const char *what, double value, double least, double most) {
  if (value >= least && value <= most) return TXS_OK;
  if (isnan(value)) return TXS_FAIL(TXS_ERROR_ARGUMENT, "%s is not a number", what);
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "%s is %.10g, but must be from %.10g to %.10g", what, value,
                  least, most);
}

txs_result txs_check_reserved(const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (words[i])
      return TXS_FAIL(TXS_ERROR_ARGUMENT,
                      "reserved is not zero: zero the whole struct first, or it "
                      "has a field from a newer Texelsand");
  return TXS_OK;
}
