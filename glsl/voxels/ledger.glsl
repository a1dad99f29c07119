// The brick that a group of the compute step takes, and what the contact pass leaves for the move
// pass. src/sim/voxel_step.c works out the ledger's size.
//
// A brick's state is its word of `quietTiles`. Zero is always safe, and is what a command leaves.
const uint QUIET = 1u, VACANT = 2u; // the second: it is empty in both copies of the cells

ivec2 ownTile;
ivec3 brickCorner;

// Returns false for a spare group: the last row of the active tiles may end in old entries, or zeros.
// Each pass starts with the bricks that the pass before left in the GPU's cache.
bool takeBrick(bool backward) {
  ivec2 group = ivec2(gl_WorkGroupID.xy);
  if (backward) group = ivec2(gl_NumWorkGroups.xy) - 1 - group;
  uvec4 entry = texelFetch(activeTiles, group, 0);
  ownTile = ivec2(entry.xy);
  brickCorner = brickOfTile(ownTile) * 8;
  return entry.zw == uvec2(stepIndex, 1u);
}

bool isOddStep() { return (stepIndex & 1u) != 0u; }

// Where a voxel is stored, the ledger has the change to a particle that may have to move. Under all
// of those, each brick has two rows:
//   claims   a byte for each voxel, in order of number
//   reports  its next state, and the last step at which a claim entered it
const int CLAIMS_A_TEXEL = 16, CLAIM_TEXELS = 512 / CLAIMS_A_TEXEL;

ivec2 claimsAt(ivec2 tile, int nth) { return ivec2(32 * tile.x + nth, storeSize.y + 2 * tile.y); }
ivec2 reportAt(ivec2 tile) { return claimsAt(tile, 0) + ivec2(0, 1); }
ivec2 entryStampAt(ivec2 tile) { return claimsAt(tile, 1) + ivec2(0, 1); }

int numberInBrick(ivec3 texel) { return numberIn(ivec3(8), texel & 7); }
ivec3 texelNumbered(int number) { return brickCorner + placeIn(8, number); }
