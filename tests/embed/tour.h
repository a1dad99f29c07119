// One fixed sequence of every call that takes memory or uses GL. A test looks on at each stop.
#ifndef TESTS_EMBED_TOUR_H
#define TESTS_EMBED_TOUR_H

#include "host.h"

typedef struct stop {
  const char *call;
  txs_result wanted;
  bool piecemeal; // the header lets it stop partway when memory runs out
  bool last;      // it destroys the device
} stop;

typedef struct tour tour;
struct tour {
  host host; // its context is current, and its framebuffer bound for drawing
  txs_backend backend;
  void (*before)(tour *self, stop at);
  // Returns false to have the call made again. Without this, it must give what is wanted.
  bool (*after)(tour *self, stop at, txs_result result);

  txs_device *device; // each is null until it is made, and after it is destroyed
  txs_world *world;
  uint64_t digest; // of every hash, answer, picture and sound
};

// Returns the digest. It writes files in the working folder.
uint64_t take_tour(tour *t);
// The same, in a context of its own with nobody looking on.
uint64_t plain_tour(test_path path);
void assert_wanted(stop at, txs_result result);

#endif
