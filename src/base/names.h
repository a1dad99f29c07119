// Names as people type them: in any letter case, and sometimes misspelt.
#ifndef TXS_BASE_NAMES_H
#define TXS_BASE_NAMES_H

#include <stdbool.h>

// Ignores the case of Latin, Greek and Cyrillic letters, whatever the locale.
bool txs_names_match(const char *a, const char *b);
bool txs_name_ends_with(const char *name, const char *ending);
// The place of `name` in a list that ends with null, or -1.
int txs_name_index(const char *name, const char *const *names);

// Finds the valid name that is fewest edits from a wrong one. Set `wrong`, then offer each name.
typedef struct txs_nearest {
  const char *wrong;
  char name[64];
  int edits;
} txs_nearest;

void txs_nearest_offer(txs_nearest *nearest, const char *valid);
// The same over a list that ends with null.
txs_nearest txs_nearest_of(const char *wrong, const char *const *names);
// Whether the nearest name is close enough for the wrong one to be a slip of the finger.
bool txs_nearest_is_close(const txs_nearest *nearest);

#endif
