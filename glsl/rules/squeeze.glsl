// What turns into a liquid may lie far closer than a liquid does, and the pressure would blow it
// apart. So it starts *squeezed* (grow.glsl), with a third of its volume. It takes up what room
// there is at once, and gains the rest slowly. All the while it flows, and bears weight.
#if SWELLING && LIQUIDS

int fullnessAt(ivecN node);

int fullestRound(ivecN node) {
  int most = 0;
  for (int i = 0; i < uncounted(texelsIn(3)); i++)
    most = max(most, fullnessAt(node + placeIn(3, i) - 1));
  return most;
}

// The fullness at 1.5 times the greatest depth that the world has room for. In a closed box it
// stops there. Water is compressed by its weight times its depth, over the speed of sound squared.
int fullestLikely(Material material) {
  int weight = min(lengthOf(material.gravity) / max(material.lightness, 1) * 13, 1 << 17);
  return FULL + FULL / 1024 + min(weight * (dotOf(worldSize, abs(down)) >> 10), FULL / 8);
}

// The 128ths that it gains in this step. `cramped` says that it would push something.
int gainOf(Particle p, Material material, bool cramped, inout bool restless) {
  const int GAINS_A_SECOND = 16;
  const uint FOR_GAIN = 0xFFFFFFE3u;
  uint draw = randomOf(p.id, FOR_GAIN);
  int fullness = fullestRound(nodeOf(p.texel));
  // In 256ths of those. No node is overfilled, even if all that share it gain as much.
  int room = max(FULL - fullness, 0) / (FULL / 256 / (128 - p.squeeze));
  if (room >= 64) {
    restless = true;
    return (min(room, cramped ? 64 : 8 * 256) + int(draw >> 24)) >> 8;
  }
  // What is being lifted waits, or the top of a deep mass would be thrown.
  if (longerAxis(p.velocity) * stepsASecond > LIFTING_SPEED * TEXEL) return 0;
  if (fullness > fullestLikely(material)) return 0;
  restless = true;
  return int(draw % uint(stepsASecond) < uint(GAINS_A_SECOND));
}
#endif

#if SWELLING
// Its lifetime or health starts once it has its whole volume.
void unsqueeze(inout Particle p, Material material, bool cramped, inout bool restless) {
#if LIQUIDS
  if (material.isLiquid) p.squeeze -= gainOf(p, material, cramped, restless);
  if (material.isLiquid && p.squeeze > 0) return;
#endif
  become(p, p.material);
}
#endif
