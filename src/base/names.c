#include "base/names.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMPARED = 63, CLOSE_EDITS = 2 };

// Which letters fold is part of the file formats: more would merge materials that stored worlds
// keep apart, and fewer would lose their names.
static int lower(int letter) {
  static const int folded[][2] = {{0, 0x17F},     {0x218, 0x21B}, {0x386, 0x3AB},
                                  {0x400, 0x42F}, {0x48A, 0x4BF}, {0x4D0, 0x4FF}};
  for (size_t i = 0; i < sizeof folded / sizeof *folded; i++)
    if (letter >= folded[i][0] && letter <= folded[i][1]) return utf8lwrcodepoint(letter);
  // utf8.h lacks the final sigma and the Cyrillic Supplement.
  return letter == 0x3C2 || (letter >= 0x500 && letter <= 0x52F) ? letter | 1 : letter;
}

// Those alphabets take up to two bytes of UTF-8. Any other byte stands for itself, below zero.
static int next_letter(const char **text) {
  size_t size = utf8codepointcalcsize(*text);
  if (size > 2 || utf8nvalid(*text, size)) return -(unsigned char)*(*text)++;
  int32_t letter;
  *text = utf8codepoint(*text, &letter);
  return lower(letter);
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
