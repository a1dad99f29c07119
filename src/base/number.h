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

bool txs_is_whole(double number, double least, double most);

#endif
