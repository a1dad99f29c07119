// The shaders and built-in scenes, compiled into the library by tools/embed.c.
#ifndef TXS_BASE_EMBEDDED_H
#define TXS_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct txs_embedded_file {
  const char *path; // from the project's root, such as "glsl/rules/cell.glsl"
  const char *text; // followed by a zero
  size_t size;
} txs_embedded_file;

// Ends with an entry whose path is null.
extern const txs_embedded_file txs_embedded_files[];

// Null if there is no such file.
const txs_embedded_file *txs_embedded_find(const char *path);

#endif
