// Most texels are empty, and a fragment with nothing to do still takes up a lane. So the fragment
// path lists each tile's particles, and the contact pass writes them side by side in that tile's part
// of `claimed`. Nothing is sorted or scattered: a particle's index is the number of those before it.
//
// A tile has 8 blocks, a block 8 groups, and a group 8 texels. A list takes them in that order.

const ivec2 GROUP = ivec2(4, 2), BLOCK = ivec2(8, 8);

ivec2 tileCornerOf(ivec2 texel) { return texel & -SLEEP_TILE; }
ivec2 blockOf(ivec2 texel) { return texel >> 3; }
ivec2 groupOf(ivec2 texel) { return texel >> ivec2(2, 1); }

// From a number to a corner, in texels from that of the next larger unit; and back from any texel.
ivec2 blockInTile(int number) { return ivec2(number & 3, number >> 2) * BLOCK; }
ivec2 groupInBlock(int number) { return ivec2(number >> 2, number & 3) * GROUP; }
ivec2 texelInGroup(int number) { return ivec2(number & 3, number >> 2); }
int blockNumber(ivec2 texel) { return (texel.x >> 3 & 3) | (texel.y >> 1 & 4); }
int groupNumber(ivec2 texel) { return (texel.x & 4) | (texel.y >> 1 & 3); }
int texelNumber(ivec2 texel) { return (texel.x & 3) | (texel.y & 1) << 2; }

// A list fills its tile in columns, four entries wide.
ivec2 entryInTile(int index) { return ivec2(index >> 6 << 2 | (index & 3), index >> 2 & 15); }
int indexOf(ivec2 entry) { return (entry.x & 28) << 4 | (entry.y & 15) << 2 | (entry.x & 3); }
ivec2 extentOfList(int entries) { return ivec2((entries + 63) >> 6 << 2, min((entries + 3) >> 2, 16)); }

// A word can hold 4 bits for each texel of a group, or a byte for each of four groups. Multiplying it
// by one of these gives running totals, the last of which is the sum.
const uint EACH_TEXEL = 0x11111111u, EACH_GROUP = 0x01010101u;

// A texel of `census` describes a block. Groups 0 to 3 are in x and z, and the rest in y and w:
//   x, y  bit 4 n + g is set if texel n of the word's group g has a particle
//   z, w  a byte for each group: the block's particles up to its end
const uvec4 ASLEEP = uvec4(~0u); // it counts as -1

int countOf(uvec4 block) { return int(block.w) >> 24; }
int countBefore(uvec4 block, int group) {
  return bitsOf(group < 4 ? block.z << 8 : block.w << 8 | block.z >> 24, 8 * (group & 3), 8);
}
uint takenIn(uvec4 block, int group) {
  return (group < 4 ? block.x : block.y) >> (group & 3) & EACH_TEXEL;
}

// A texel of `groups` describes a group, after the contact pass:
//   x  for each texel, its claim or STIRS
//   y  for each texel, 1 if it has a particle
//   z  the index of its first particle
//   w  in 3D, the fifth bit of each of x
const int MARGIN = 4; // of empty groups round the world's, so that nothing checks for its edges

#ifdef HAS_groups
uvec4 groupAt(ivec2 group) { return texelFetch(groups, group + MARGIN, 0); }

int listLength(ivec2 tile) {
  uvec4 last = groupAt(groupOf((tile + 1) * SLEEP_TILE - 1));
  return int(last.z + (last.y * EACH_TEXEL >> 28));
}

// Where in a list by tile the contact pass wrote for the particle that is stored at a texel.
bool findListed(ivec2 at, out ivec2 entry) {
  uvec4 group = groupAt(groupOf(at));
  int bit = 4 * texelNumber(at), index = int(group.z) + bitsOf(group.y * EACH_TEXEL << 4, bit, 4);
  entry = tileCornerOf(at) + entryInTile(index);
  return bitsOf(group.y, bit, 1) != 0;
}

#ifdef HAS_claimed
Cell claimantAt(ivecN texel) {
  ivec2 entry;
  if (VOXELS != 0 && !isInside(texel)) return NO_CELL; // there is no margin between bricks
  if (!findListed(storedAt(texel), entry)) return NO_CELL;
  return fetchCell(claimed, claimedDepths, entry);
}
#endif
#endif
