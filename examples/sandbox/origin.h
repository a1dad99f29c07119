// Where a world came from, which its snapshot does not say.
#ifndef SANDBOX_ORIGIN_H
#define SANDBOX_ORIGIN_H

#include "input.h"

enum { PATH_SIZE = INPUT_PATH_SIZE, TITLE_SIZE = 128 };

// The user's own, for a portrait or backdrop. An empty path leaves the scene's.
struct pictures {
  char picture[PATH_SIZE], mask[PATH_SIZE];
};

struct origin {
  char source[PATH_SIZE]; // what Restart opens
  struct pictures pictures;
  char save_name[PATH_SIZE]; // what Save offers; empty if the world has no name yet
};

#endif
