// A denser particle sinks by trading places with a lighter fluid in the next texel.
#if SINKING

// A liquid sinks only through what lies within 51 degrees of `down`, or it would never be done.
const int STEEP = UNIT * UNIT * 5 / 8;

// A bid is a claim on the other's texel, under a random rank.
void bidToSink(Particle p, Particle other, Pair pair, inout int bid, inout bool restless) {
  ivecN way = other.texel - p.texel;
  if (isWalledOff(p.texel, way)) return;
  restless = true;
  uint draw = drawOf(p, other);
  if (int(draw & 0xFFFFu) < pair.sinkChance)
    bid = max(bid, int(draw >> 16) << CLAIM_BITS | claimFor(way));
}

#if LIQUIDS
// In 256ths, how squarely p lies over the other. It fades out towards 45 degrees and towards 2
// texels, as any sharp edge would keep the two chattering.
int overhangOf(Particle p, Particle other) {
  ivecN apart = (positionOf(other) >> 8) - (positionOf(p) >> 8);
  int depth = dotOf(apart, down) >> 10, aside = asideOf(apart, down) >> 10;
  return clamp(2 * min(depth - aside, 512 - depth), 0, 256);
}

// One of the texels in a row across an axis, from the middle one.
#if VOXELS
ivec3 besideOf(ivec3 axis, int nth) { return axis.yzx * (nth % 3 - 1) + axis.zxy * (nth / 3 - 1); }
#else
ivec2 besideOf(ivec2 axis, int nth) { return quarterTurn(axis) * (nth - 1); }
#endif

// In a calm liquid, neighbours can stay just out of touch. So a slow particle looks at two rows
// of texels under it. It trades with a lighter fluid in the first row. Over one in the second, it
// creeps down until it can: any faster, and that would drive a current. Returns the force for that.
ivecN lookUnder(Particle p, inout int bid, inout bool restless) {
  const int SLOW = TEXEL / 64, CREEPING = TEXEL / 256;
  ivecN way = signOf(down) * majorAxisOf(down);
  int speed = longerAxis(p.velocity), most = 0;
  for (int i = 0; i < (speed < SLOW ? 2 * texelsIn(3) / 3 : 0); i++) {
    ivecN texel = p.texel + way * (1 + (i & 1)) + besideOf(way, i >> 1);
    Particle other = unpackCell(cellInside(texel), texel);
    Pair pair = pairBetween(p, other);
    bool yields = other.id != 0u && other.size == p.size && pair.isWet && pair.sinkChance != 0;
    int overhang = yields ? overhangOf(p, other) : 0;
    if ((i & 1) != 0)
      most = max(most, overhang);
    else if (overhang > 0)
      bidToSink(p, other, pair, bid, restless);
  }
  return along(down, max(CREEPING - speed, 0) * most * (FINE / 2 / 256));
}
#endif

#if LIQUIDS && LARGEST_SIZE > 1
// Unlike sizes cannot trade places, and a large disc would lodge between the nodes. So the larger
// is driven through the liquid instead, unless something that it cannot pass is in its way.
const int MAY_SINK = 1, CANNOT_SINK = 2, MAY_RISE = 4, CANNOT_RISE = 8;

int urgeFrom(Particle p, Particle other, Pair pair, Contact contact) {
  int depth = dotOf(contact.normal, down);
  if (abs(depth) <= STEEP) return 0;
  int sinkChance = depth < 0 ? pair.sinkChance : pairBetween(other, p).sinkChance;
  bool yields = sinkChance != 0 && p.size > other.size && materialOf(other.material).isLiquid;
  return depth < 0 ? (yields ? MAY_SINK : CANNOT_SINK) : (yields ? MAY_RISE : CANNOT_RISE);
}

// It makes up a quarter of what its speed lacks in a step, and never speeds up a faster one.
ivecN driveOf(int urge, ivecN velocity) {
  const int DRIVEN_SPEED = TEXEL / 64;
  int way = int((urge & 3) == MAY_SINK) - int((urge & 12) == MAY_RISE);
  int lacking = DRIVEN_SPEED - way * shiftEvenly(dotOf(velocity, down), 10);
  return along(down, way * clamp(lacking, 0, DRIVEN_SPEED) * (FINE / 4));
}
#endif
#endif
