// How failures reach the caller: a code, and a message for txs_error_message().
#ifndef TXS_BASE_ERROR_H
#define TXS_BASE_ERROR_H

#include "texelsand.h"

// To MinGW's GCC, plain `printf` means Microsoft's, which is not the one that gets linked.
#if defined(__MINGW32__) && !defined(__clang__)
#define TXS_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define TXS_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

// The arguments may include txs_error_message() itself, to add to it.
void txs_set_error(const char *format, ...) TXS_PRINTF(1);

// Sets the message and yields the code. A macro, so that static analysis sees the code.
#define TXS_FAIL(code, ...) (txs_set_error(__VA_ARGS__), (code))
#define TXS_OUT_OF_MEMORY() TXS_FAIL(TXS_ERROR_MEMORY, "out of memory")

#define TXS_TRY(call)                                                                              \
  do {                                                                                             \
    txs_result tried = (call);                                                                     \
    if (tried != TXS_OK) return tried;                                                             \
  } while (0)

#define TXS_REQUIRE(pointer)                                                                       \
  do {                                                                                             \
    if (!(pointer)) return TXS_FAIL(TXS_ERROR_ARGUMENT, "%s: %s is null", __func__, #pointer);     \
  } while (0)

// A caller whose garbage passed today would break when a later version gives those words a meaning.
txs_result txs_check_reserved(const uint64_t *words, size_t count);
#define TXS_REQUIRE_RESERVED(desc)                                                                 \
  TXS_TRY(txs_check_reserved((desc)->reserved, sizeof(desc)->reserved / sizeof(uint64_t)))

// Refuses NaN too. The message starts with `what`, which is the value's scene key if it has one.
txs_result txs_check_range(const char *what, double value, double least, double most);

#endif
