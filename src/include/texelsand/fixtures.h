/* Walls, drains, emitters, fields and colliders. Include texelsand.h, not this. */
#ifndef TEXELSAND_FIXTURES_H
#define TEXELSAND_FIXTURES_H

/* A wall is smooth, and nothing crosses it. Particles in its texels are removed, and counted. */
TXS_API txs_result txs_add_wall(txs_world *world, const txs_shape *shape);
/* Particles that enter a drain die. */
TXS_API txs_result txs_add_drain(txs_world *world, const txs_shape *shape);
/* Clears both walls and drains. */
TXS_API txs_result txs_erase_walls(txs_world *world, const txs_shape *shape);
/* Whether the texel at a point is wall. */
TXS_API bool txs_is_wall(const txs_world *world, double x, double y);

/* Handles are never 0 and never reused, and a snapshot keeps them. */
typedef uint32_t txs_emitter, txs_field, txs_collider;

typedef struct txs_emitter_desc {
  txs_material material;
  double x, y;       /* the middle of its mouth */
  double width;      /* of the mouth, across the velocity; default 1 */
  double per_second; /* default 100. A birth that finds no room counts as refused */
  double vx, vy;
  double spread; /* random speed added on each axis, texels/s */
  txs_color color;
  double z, vz; /* in 3D, the mouth is round */
  uint64_t reserved[4];
} txs_emitter_desc;

/* In each `add`, the handle pointer may be null. Each `at` lists, from index 0, and returns 0
 * past the last; its `desc` may be null. */
TXS_API txs_result txs_emitter_add(txs_world *world, const txs_emitter_desc *desc,
                                   txs_emitter *emitter);
TXS_API txs_result txs_emitter_set(txs_world *world, txs_emitter emitter,
                                   const txs_emitter_desc *desc);
TXS_API txs_result txs_emitter_remove(txs_world *world, txs_emitter emitter);
TXS_API txs_emitter txs_emitter_at(const txs_world *world, int index, txs_emitter_desc *desc);

typedef enum txs_field_kind {
  TXS_FIELD_RADIAL,      /* away from the centre, fading to nothing at the radius */
  TXS_FIELD_DIRECTIONAL, /* along (dx, dy), evenly within the radius */
  TXS_FIELD_VORTEX,      /* clockwise round the centre, fading to nothing at the radius */
  TXS_FIELD_HOME,        /* a spring: `strength` for each texel from the particle's home */
  TXS_FIELD_TURBULENCE, /* slowly changing eddies, `eddy` texels across, evenly within the radius */
} txs_field_kind;

typedef struct txs_field_desc {
  txs_field_kind kind;
  txs_material only; /* default: it acts on all */
  double x, y;
  double radius;   /* default: everywhere, without fading */
  double strength; /* texels/s^2; negative reverses it */
  double dx, dy;
  double eddy;     /* default 32 */
  bool weightless; /* it acts only while the world has no gravity */
  double z, dz;    /* in 3D, a vortex turns about the axis (dx, dy, dz): by default, y */
  uint64_t reserved[4];
} txs_field_desc;

TXS_API txs_result txs_field_add(txs_world *world, const txs_field_desc *desc, txs_field *field);
TXS_API txs_result txs_field_set(txs_world *world, txs_field field, const txs_field_desc *desc);
TXS_API txs_result txs_field_remove(txs_world *world, txs_field field);
TXS_API txs_field txs_field_at(const txs_world *world, int index, txs_field_desc *desc);

/* A collider is a shape that the host moves and that pushes particles. It starts where the shape
 * is, and its position is the shape's (x, y). At most 1024 texels on a side. */
TXS_API txs_result txs_collider_add(txs_world *world, const txs_shape *shape,
                                    txs_collider *collider);
/* Glides it to (x, y) over the next `steps` steps, or longer if that would pass the top speed.
 * With 0 steps it jumps. */
TXS_API txs_result txs_collider_move(txs_world *world, txs_collider collider, double x, double y,
                                     int steps);
TXS_API txs_result txs_collider_position(const txs_world *world, txs_collider collider, double *x,
                                         double *y);
/* Turns it about the centre of its shape's bounds, to an angle that is clockwise from how it was
 * added: 720 is two whole turns. It glides as for txs_collider_move, with its rim held to the top
 * speed, and may do both at once. Its position is still where the unturned shape would be. */
TXS_API txs_result txs_collider_turn(txs_world *world, txs_collider collider, double degrees,
                                     int steps);
TXS_API txs_result txs_collider_angle(const txs_world *world, txs_collider collider,
                                      double *degrees);
TXS_API txs_result txs_collider_remove(txs_world *world, txs_collider collider);

typedef struct txs_collider_desc {
  txs_color color; /* default: it is not drawn */
  /* Its glide slides along walls and solid edges, and its turn stops at them. What they take from
   * either is not made up later. A jump ignores them. */
  bool feels_walls;
  uint64_t reserved[4];
} txs_collider_desc;

TXS_API txs_result txs_collider_set(txs_world *world, txs_collider collider,
                                    const txs_collider_desc *desc);
TXS_API txs_result txs_collider_get(const txs_world *world, txs_collider collider,
                                    txs_collider_desc *desc);

typedef struct txs_touch {
  bool touches;
  /* Out of the wall: the mean over all that it touches, with length 1, or 0 if those cancel. */
  double normal_x, normal_y;
  uint64_t reserved[4];
} txs_touch;

/* Whether a collider that feels walls is at one now, or at a solid edge. It does not wait. */
TXS_API txs_result txs_collider_touch(const txs_world *world, txs_collider collider,
                                      txs_touch *touch);

#endif
