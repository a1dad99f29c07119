// The built-in room: its solids (furniture.c), their colours (finishes.c) and its light (room.c).
#ifndef TXS_ARTWORK_ROOM_H
#define TXS_ARTWORK_ROOM_H

#include "artwork/caster.h"

// The floor is at y = 0, and the camera above the origin.
#define TXS_ROOM_SIDE 2.9
#define TXS_ROOM_CEILING 3.05
#define TXS_ROOM_BACK 5.4
#define TXS_FLOOR_LAMP TXS_XYZ(2.5, 1.72, 4.98)
#define TXS_PENDANT TXS_XYZ(-1.15, 2.05, 3.65)

typedef enum txs_surface_finish {
  TXS_MATT,
  TXS_GLOSSY,
  TXS_WOOD,
  TXS_CLOTH,
  TXS_STRIPES,
  TXS_SPINE,
  TXS_LEAF,
  TXS_RUG,
  TXS_SUNSET,
  TXS_CHEQUERS,
  // The shell of the room starts here. It shades only the sun.
  TXS_BOARDS,
  TXS_BEAM,
  TXS_PLASTER,
  TXS_WALLPAPER,
  // These give light of their own, and cast no shadow.
  TXS_LAMPSHADE,
  TXS_OUTDOORS,
} txs_surface_finish;

enum { TXS_MOST_SOLIDS = 768 };

typedef struct txs_room {
  txs_pose pose; // of the piece of furniture that is being built
  int count;
  txs_solid solids[TXS_MOST_SOLIDS];
} txs_room;

void txs_furnish(txs_room *room);
// Red, green and blue in linear light, at a point on its surface.
txs_xyz txs_finish_at(const txs_solid *solid, txs_xyz point);

#endif
