// Sheredom's utf8.h. Its decoder trusts its input, so call utf8nvalid first.
#ifndef TXS_BASE_UTF8_H
#define TXS_BASE_UTF8_H

#include <stdint.h>
#include <stdlib.h>

// It marks its functions __attribute__((weak)). Made static, they add no names to the library.
#define weak unused)) static __attribute__((unused
#include <utf8/utf8.h>
#undef weak

#endif
