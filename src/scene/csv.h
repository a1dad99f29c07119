// Splits delimited text into rows of cells, in place.
#ifndef TXS_SCENE_CSV_H
#define TXS_SCENE_CSV_H

#include "base/bytes.h"

// Set `rest`, `delimiter` and `lines_read`, and free `cells`.
typedef struct txs_csv {
  char *rest; // the table has ended when this is empty
  char delimiter;
  int lines_read;

  // The latest row. Cells are unquoted and trimmed, and empty ones at its end are left out.
  int line;
  char **cells;
  size_t cell_count, cell_capacity;
} txs_csv;

txs_result txs_csv_next_row(txs_csv *csv);

#endif
