#include "files/common/names.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMPARED = 63, CLOSE_EDITS = 2 };

static int lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool txs_names_match(const char *a, const char *b) {
  for (; *a && lower(*a) == lower(*b); a++) b++;
  return !*a && !*b;
}

bool txs_name_ends_with(const char *name, const char *ending) {
  size_t length = strlen(name), ending_length = strlen(ending);
  return length >= ending_length && txs_names_match(name + length - ending_length, ending);
}

int txs_name_index(const char *name, const char *const *names) {
  for (int i = 0; names[i]; i++)
    if (txs_names_match(name, names[i])) return i;
  return -1;
}

static int least(int a, int b) { return a < b ? a : b; }

// Adding, dropping or changing a letter is one edit, and so is swapping two neighbours.
static int count_edits(const char *a, const char *b) {
  int rows = (int)strnlen(a, LONGEST_COMPARED), columns = (int)strnlen(b, LONGEST_COMPARED);
  int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
  for (int i = 0; i <= rows; i++) edits[i][0] = i;
  for (int j = 0; j <= columns; j++) edits[0][j] = j;
  for (int i = 1; i <= rows; i++)
    for (int j = 1; j <= columns; j++) {
      int changed = edits[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
      edits[i][j] = least(changed, least(edits[i - 1][j], edits[i][j - 1]) + 1);
      if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
          lower(a[i - 2]) == lower(b[j - 1]))
        edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  return edits[rows][columns];
}

void txs_nearest_offer(txs_nearest *nearest, const char *valid) {
  int edits = count_edits(nearest->wrong, valid);
  if (nearest->name[0] && edits >= nearest->edits) return;
  snprintf(nearest->name, sizeof nearest->name, "%s", valid);
  nearest->edits = edits;
}

txs_nearest txs_nearest_of(const char *wrong, const char *const *names) {
  txs_nearest nearest = {.wrong = wrong};
  for (; *names; names++) txs_nearest_offer(&nearest, *names);
  return nearest;
}

bool txs_nearest_is_close(const txs_nearest *nearest) {
  return nearest->name[0] && nearest->edits <= CLOSE_EDITS;
}
