// Decimal numbers, read the same in every locale.
#ifndef TXS_BASE_NUMBER_H
#define TXS_BASE_NUMBER_H

#include <stdbool.h>

// Reads a finite number, such as -1.5e3, whose decimal mark is `mark`. Returns where it ends, or
// null if the text does not start with one.
const char *txs_scan_number(const char *text, char mark, double *number);

// Reads a whole text of numbers, parted by spaces, commas or an x. Returns how many there are, or
// -1 if there is anything else. Only the first `capacity` are stored.
int txs_scan_numbers(const char *text, double *numbers, int capacity);
// The same, but 0x10 is sixteen, and not 0 by 10. As in GLSL, 0xFFFFFFFF is -1.
int txs_scan_numbers_or_hexadecimal(const char *text, double *numbers, int capacity);

// Whether two numbers of a list may have been meant as one: 0x10, or else 1,024, 9,05 or 1 000.
// Where any count of numbers would do, 1,500 is in doubt too.
bool txs_looks_hexadecimal(const char *text);
bool txs_looks_grouped(const char *text, bool any_count);

bool txs_is_whole(double number, double least, double most);

#endif
