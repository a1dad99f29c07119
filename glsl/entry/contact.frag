// The contact pass as a fragment shader. A fragment takes one entry of its tile's list.

flat in ivec4 firsts[2];
flat in int listed;

Cell cellAt(ivecN texel) { return cellIn(texel); }

// These two compare several running totals with `rank` in one subtraction, and count those passed.
int groupHolding(uvec4 block, int rank) {
  uvec2 passed = (uint(128 + rank) * EACH_GROUP - block.zw) >> 7 & EACH_GROUP;
  return int((passed.x + passed.y) * EACH_GROUP >> 24);
}
int texelHolding(uint taken, int rank) {
  uint passed = (uint(8 + rank) - taken) * EACH_TEXEL >> 3 & EACH_TEXEL;
  return int(passed * EACH_TEXEL >> 28);
}

ivec2 listedTexel(ivec2 tileCorner, int index) {
  int number = 0, rank = index;
  for (int i = 1; i < 8; i++)
    if (firsts[i >> 2][i & 3] <= index) {
      number = i;
      rank = index - firsts[i >> 2][i & 3];
    }
  ivec2 corner = tileCorner + blockInTile(number);
  uvec4 block = texelFetch(census, blockOf(corner), 0);
  int group = groupHolding(block, rank);
  rank -= countBefore(block, group);
  return corner + groupInBlock(group) + texelInGroup(texelHolding(takenIn(block, group), rank));
}

void main() {
  ivec2 entry = ivec2(gl_FragCoord.xy);
  uvec4 event = EMPTY;
  Cell cell = NO_CELL;
  if (indexOf(entry) < listed) {
    ivec2 at = listedTexel(tileCornerOf(entry), indexOf(entry));
    cell = contactPass(fetchCell(cells, depths, at), texelStoredAt(at), event);
  }
  result = mainWordsOf(cell);
  putDepth(claimedDepthsOut, entry, cell);
#if ACTIONS
  raisedOut = event;
#endif
}
