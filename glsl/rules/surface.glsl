// Walls and colliders are signed distance fields, with one word at each texel's top-left corner:
//
//   0..13   distance to the surface in 1/1024 texel, signed: negative inside, and at most 8 texels
//   14      the texel is solid
//   15      the texel is a drain
//   16..31  the outward normal, x then y, as signed bytes with 127 for one

const uint SOLID_TEXEL = 1u << 14;
const uint DRAIN_TEXEL = 1u << 15;

struct Surface {
  int distance; // in 1/TEXEL
  ivecN normal; // 1024 is one; shorter where two surfaces meet
};

// In 1/TEXEL.
int distanceIn(uint word) { return (int(word << 18) >> 18) * 64; }

#if VOXELS
// A voxel's word is at its least corner. Its normal has three signed numbers of 6 bits, with 31 for
// one, which run on from bit 31 into the distance's lowest two.
ivec4 unpackCorner(uint word) {
  ivec3 normal = ivec3(uvec3(word >> 16 | word << 16) << uvec3(26u, 20u, 14u)) >> 26;
  return ivec4(normal * 33, int(word << 18) >> 20 << 2);
}

// Gives 8 times the blend of four corners.
ivec4 blendFace(uvec4 corners, ivec2 part) {
  ivec4 top = unpackCorner(corners.x) * (16384 - part.x) + unpackCorner(corners.y) * part.x;
  ivec4 bottom = unpackCorner(corners.z) * (16384 - part.x) + unpackCorner(corners.w) * part.x;
  return ((top >> 11) * (16384 - part.y) + (bottom >> 11) * part.y) >> 14;
}

// Both distance and normal are continuous, so a grain can come to rest in a valley.
Surface blendCorners(uvec4 near, uvec4 far, ivec3 offset) {
  ivec3 part = offset >> 2;
  ivec4 blend = blendFace(near, part.xy) * (16384 - part.z) + blendFace(far, part.xy) * part.z;
  return Surface(blend.w >> 11, (blend.xyz + 65536) >> 17);
}
#else
// The normal, then the distance.
ivec3 unpackCorner(uint word) {
  return ivec3(int(word << 8) >> 24, int(word) >> 24, int(word << 18) >> 18);
}

// Blends a texel's four corners. Both distance and normal are continuous, so a grain can come to
// rest in a valley. The largest product is 2^13 * 2^14.
Surface blendCorners(uvec4 corners, ivec2 offset) {
  ivec2 part = offset >> 2;
  ivec3 top = unpackCorner(corners.x) * (16384 - part.x) + unpackCorner(corners.y) * part.x;
  ivec3 bottom = unpackCorner(corners.z) * (16384 - part.x) + unpackCorner(corners.w) * part.x;
  top >>= 11;
  bottom >>= 11;
  ivec3 blend = top * (16384 - part.y) + bottom * part.y;
  return Surface(blend.z >> 11, (blend.xy + 8192) >> 14);
}
#endif
