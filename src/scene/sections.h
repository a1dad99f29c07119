// An INI text as a list of sections, with the line of everything in it.
#ifndef TXS_SCENE_SECTIONS_H
#define TXS_SCENE_SECTIONS_H

#include "base/bytes.h"

typedef struct txs_entry {
  const char *key;
  char *value; // without quotes or a comment
  int line;
} txs_entry;

// [kind name]
typedef struct txs_section {
  const char *kind, *name;
  int line;
  txs_entry *entries;
  size_t entry_count, entry_capacity;
} txs_section;

typedef struct txs_ini {
  txs_section *sections;
  size_t section_count, section_capacity;
} txs_ini;

// `ini` starts zeroed and points into `text`, which is changed. Free it even after a failure.
txs_result txs_ini_parse(char *text, const char *path, txs_ini *ini);
void txs_ini_free(txs_ini *ini);

// Null if the section lacks this key.
const txs_entry *txs_ini_find(const txs_section *section, const char *key);

#endif
