// The world in blocks of 4 x 4 x 4 voxels. A sheet of them has their slices side by side.

const int BLOCK = 4;
const float SHADOW_REACH = 96.0;

// How a particle is drawn. Each kind has a list of its own.
const int BALL = 1, DROP = 2, VEIL = 3;

ivec2 sheetPlace(ivec3 block) {
  return block.xy + blocks.xy * ivec2(block.z % slicesARow, block.z / slicesARow);
}

ivec3 blockInSheet(ivec2 place) {
  ivec2 slice = place / blocks.xy;
  return ivec3(place - slice * blocks.xy, slice.x + slice.y * slicesARow);
}

bool isBlock(ivec3 block) { return all(lessThan(uvec3(block), uvec3(blocks))); }
vec3 middleOf(ivec3 block) { return (vec3(block) + 0.5) * float(BLOCK); }

// The list runs from the back to the front, so that veils blend in the right order.
ivec3 blockInList(int index) {
  ivec3 block = ivec3(0);
  for (int i = 0; i < 3; i++) {
    ivec3 axis = ivec3(equal(ivec3(orderAxes[i]), ivec3(0, 1, 2)));
    int count = axis.x * blocks.x + axis.y * blocks.y + axis.z * blocks.z;
    int place = index % count;
    block += axis * ((orderFlips >> orderAxes[i] & 1) != 0 ? count - 1 - place : place);
    index /= count;
  }
  return block;
}

// Filtered on all three axes. Past the world's edge, the nearest.
vec4 sampleBlocks(sampler2D sheet, vec3 point) {
  vec3 at = clamp(point / float(BLOCK) - 0.5, vec3(0.0), vec3(blocks - 1));
  int slice = int(at.z);
  vec2 size = vec2(textureSize(sheet, 0)), within = at.xy + 0.5;
  vec2 first = vec2(sheetPlace(ivec3(0, 0, slice)));
  vec2 second = vec2(sheetPlace(ivec3(0, 0, min(slice + 1, blocks.z - 1))));
  return mix(textureLod(sheet, (first + within) / size, 0.0),
             textureLod(sheet, (second + within) / size, 0.0), at.z - float(slice));
}

// How far a point is past the world's sides or its top; negative inside. Its floor is not open.
float pastOpenSides(vec3 point) {
  vec2 past = max(-point.xz, point.xz - vec2(worldSize.xz));
  return max(max(past.x, past.y), -point.y);
}

// A bit for each plane of the view that a sphere is wholly outside.
int planesPassed(vec3 centre, float radius) {
  mat4 rows = transpose(toClip);
  int passed = 0;
  for (int i = 0; i < 6; i++) {
    vec4 plane = rows[3] + rows[i / 2] * float(i % 2 * 2 - 1);
    if (dot(plane, vec4(centre, 1.0)) < -radius * length(plane.xyz)) passed |= 1 << i;
  }
  return passed;
}

// From a block's middle to the furthest that anything in it is drawn.
const float BLOCK_REACH = 11.0;

ivec3 voxelInBlock(int bit) { return ivec3(bit & 3, bit >> 2 & 3, bit >> 4); }

// The census gives two bits a voxel: the low ones in x and y, and the high ones in z and w.
uvec2 voxelsOfKind(uvec4 kinds, int kind) {
  return ((kind & 1) != 0 ? kinds.xy : ~kinds.xy) & ((kind & 2) != 0 ? kinds.zw : ~kinds.zw);
}

uint countOf(uvec2 bits) {
  bits -= bits >> 1 & 0x55555555u;
  bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
  bits = (bits + (bits >> 4) & 0x0F0F0F0Fu) * 0x01010101u >> 24;
  return bits.x + bits.y;
}

uvec2 lowestOf(uvec2 bits) { return bits & (0u - bits) & uvec2(~0u, bits.x == 0u ? ~0u : 0u); }
// Which bit is the one that is set.
int placeOf(uvec2 bit) {
  return int(countOf(bit.x != 0u ? uvec2(bit.x - 1u, 0u) : uvec2(~0u, bit.y - 1u))) & 63;
}
