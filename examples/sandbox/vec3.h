// Points and directions in a world. In a flat one, z is 0.
#ifndef SANDBOX_VEC3_H
#define SANDBOX_VEC3_H

#include "geometry.h"

typedef struct vec3 {
  double x, y, z;
} vec3;

static inline vec3 vec3_add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec3 vec3_sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec3 vec3_scale(vec3 a, double by) { return (vec3){a.x * by, a.y * by, a.z * by}; }
static inline double vec3_dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double vec3_length(vec3 a) { return hypot(hypot(a.x, a.y), a.z); }
static inline double vec3_distance(vec3 a, vec3 b) { return vec3_length(vec3_sub(a, b)); }
static inline vec3 vec3_unit(vec3 a) { return vec3_scale(a, 1 / vec3_length(a)); }
static inline vec3 vec3_along(vec3 from, vec3 way, double by) {
  return vec3_add(from, vec3_scale(way, by));
}
static inline vec3 vec3_cross(vec3 a, vec3 b) {
  return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline vec3 vec3_clamp(vec3 a, vec3 least, vec3 most) {
  return (vec3){clamp(a.x, least.x, most.x), clamp(a.y, least.y, most.y),
                clamp(a.z, least.z, most.z)};
}

#endif
