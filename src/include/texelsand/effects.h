/* Pictures made of particles, shocks, and the pointer. Include texelsand.h, not this. */
#ifndef TEXELSAND_EFFECTS_H
#define TEXELSAND_EFFECTS_H

/* A picture is fitted into a frame, keeping its proportions, and sampled at points `gap` apart.
 * A point that is at least half opaque stands for one particle, in its colour. */
typedef struct txs_mosaic_desc {
  const txs_picture *picture; /* the world keeps a copy. Null: the one that it has */
  txs_material material;
  double x, y, width, height; /* the frame; default: the whole world */
  double gap;                 /* 1 to 64 texels; default 1.4, at which default discs just touch */
  double size;                /* default: the material's */
  double size_jitter;         /* 0 to 1: each particle is up to this share smaller or larger */
  /* For a backdrop: where this is at least `solid_from` bright, a point is a wall until it is
   * loosened, unless collisions are off. It is stretched over `picture`. With both null, the world
   * keeps the one it has. */
  const txs_picture *mask;
  double solid_from; /* 0 to 1; default 0.5 */
  uint64_t reserved[6];
} txs_mosaic_desc;

/* Places a particle at each point, with its home there, and removes those of the portrait that the
 * world had. Null removes it. A TXS_FIELD_HOME holds it together. */
TXS_API txs_result txs_set_portrait(txs_world *world, const txs_mosaic_desc *desc);
/* Stands a picture behind the particles, whole, in place of the world's earlier one. It occupies no
 * texels: a point becomes a particle when a shock passes it. Shocks that are under way end. Null
 * removes it. */
TXS_API txs_result txs_set_backdrop(txs_world *world, const txs_mosaic_desc *desc);
/* False if the world has none. `desc` may be null; it comes back with null pictures. */
TXS_API bool txs_get_portrait(const txs_world *world, txs_mosaic_desc *desc);
TXS_API bool txs_get_backdrop(const txs_world *world, txs_mosaic_desc *desc);
/* The backdrop's or the capture's points that have yet to become particles. */
TXS_API size_t txs_standing_points(const txs_world *world);

/* Copies level 0 of one of your GL_TEXTURE_2Ds, such as a frame that you drew, turned so that its
 * last row is the top. Waits. Free it with txs_picture_free. */
TXS_API txs_result txs_picture_capture(txs_device *device, unsigned texture, int width, int height,
                                       txs_picture *picture);

/* A front that spreads from a point. It pushes the particles that it passes, and loosens the
 * backdrop or the capture. In 3D it waits for the GPU about 120 times a simulated second. */
typedef struct txs_shock_desc {
  double x, y;
  double delay;  /* seconds until it starts */
  double speed;  /* of the front, texels/s; default 150 */
  double radius; /* where it ends; default 40 */
  double push;   /* texels/s outward at the centre, fading to nothing at the radius */
  double jitter; /* random speed added on each axis, texels/s */
  double z;
  uint64_t reserved[3];
} txs_shock_desc;

TXS_API txs_result txs_add_shock(txs_world *world, const txs_shock_desc *desc);

/* What a mouse or finger does to a world. A scene says which; a program only says where it is. */
typedef enum txs_pointer_kind {
  TXS_POINTER_NONE,
  TXS_POINTER_PUSH,  /* pressed or not, a radial field of `strength` texels/s^2 */
  TXS_POINTER_FLING, /* while pressed, particles take `strength` times its velocity */
  TXS_POINTER_HIT,   /* a press starts a shock, with a push of `strength` texels/s */
} txs_pointer_kind;

typedef struct txs_pointer_desc {
  txs_pointer_kind kind;
  double radius; /* default 16 */
  double strength;
  double brightness;    /* 0 to 1: how much lighter the particles near it are drawn */
  double speed, jitter; /* of a hit, as for a shock */
  uint64_t reserved[4];
} txs_pointer_desc;

TXS_API txs_result txs_set_pointer(txs_world *world, const txs_pointer_desc *desc);
TXS_API txs_result txs_get_pointer(const txs_world *world, txs_pointer_desc *desc);
/* Call it each frame while the pointer is over the world, and txs_point_away when it leaves. */
TXS_API txs_result txs_point(txs_world *world, double x, double y, bool pressed);
TXS_API txs_result txs_point_away(txs_world *world);

#endif
