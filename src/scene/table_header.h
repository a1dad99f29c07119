// The row of a table of particles that names its columns.
#ifndef TXS_SCENE_TABLE_HEADER_H
#define TXS_SCENE_TABLE_HEADER_H

#include "scene/csv.h"

typedef enum txs_column {
  TXS_COLUMN_MATERIAL,
  TXS_COLUMN_X,
  TXS_COLUMN_Y,
  TXS_COLUMN_ID,
  TXS_COLUMN_VX,
  TXS_COLUMN_VY,
  TXS_COLUMN_SIZE,
  TXS_COLUMN_COLOR,
  TXS_COLUMN_COUNT,
  TXS_REQUIRED_COLUMNS = TXS_COLUMN_Y + 1,
} txs_column;

extern const char *const txs_column_names[TXS_COLUMN_COUNT + 1];

// Start it zeroed, and free `titles`.
typedef struct txs_table_header {
  char **titles; // into the table's text
  size_t width;
  size_t place[TXS_COLUMN_COUNT]; // from 1; 0 if the column is absent
} txs_table_header;

// The column that a title names, whatever its unit, or -1.
int txs_column_titled(const char *title);

// Reads on to the row that is most like a header, and finds the delimiter.
txs_result txs_seek_header(txs_csv *csv);

// Makes the latest row the header, and warns of each titled column that will not be used.
txs_result txs_take_header(txs_csv *csv, const txs_device *device, const char *path,
                           txs_table_header *header);

#endif
