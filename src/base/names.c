#include "base/names.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMPARED = 63, CLOSE_EDITS = 2 };

// These runs are part of the file formats: Unicode's whole folding would merge materials that
// stored worlds keep apart. In a run, every `stride`th letter is a capital.
static int lower(int letter) {
  static const struct {
    int first, last, stride, to_lower;
  } runs[] = {
      {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
      {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
      {0x179, 0x17D, 2, 1},  {0x218, 0x21A, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37},
      {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32}, {0x3C2, 0x3C2, 1, 1},
      {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}, {0x48A, 0x4BE, 2, 1},  {0x4D0, 0x52E, 2, 1},
  };
  for (size_t i = 0; i < sizeof runs / sizeof *runs && letter >= runs[i].first; i++)
    if (letter <= runs[i].last && (letter - runs[i].first) % runs[i].stride == 0)
      return letter + runs[i].to_lower;
  return letter;
}

// Those alphabets take two bytes of UTF-8. Any other byte stands for itself, below zero.
static int next_letter(const char **text) {
  const unsigned char *at = (const unsigned char *)(*text)++;
  if (at[0] < 0x80) return lower(at[0]);
  if (at[0] < 0xC2 || at[0] > 0xDF || (at[1] & 0xC0) != 0x80) return -at[0];
  ++*text;
  return lower((at[0] & 0x1F) << 6 | (at[1] & 0x3F));
}

bool txs_names_match(const char *a, const char *b) {
  while (*a && *b)
    if (next_letter(&a) != next_letter(&b)) return false;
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
static int count_edits(const char *wrong, const char *valid) {
  int a[LONGEST_COMPARED], b[LONGEST_COMPARED], rows = 0, columns = 0;
  while (*wrong && rows < LONGEST_COMPARED) a[rows++] = next_letter(&wrong);
  while (*valid && columns < LONGEST_COMPARED) b[columns++] = next_letter(&valid);
  int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
  for (int i = 0; i <= rows; i++) edits[i][0] = i;
  for (int j = 0; j <= columns; j++) edits[0][j] = j;
  for (int i = 1; i <= rows; i++)
    for (int j = 1; j <= columns; j++) {
      int changed = edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
      edits[i][j] = least(changed, least(edits[i - 1][j], edits[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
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
