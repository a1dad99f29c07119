// Finds a particle's neighbours in the window of texels round it: see disc.glsl.
#if !GHOSTS

// True if p.texel + corner + place has a particle in range, and false if it has none at all.
bool mayMeet(Particle p, ivec2 corner, ivec2 place);

// Takes up to 32 texels of the window, from `first` on. Testing them all cheaply first lets a GPU's
// lanes share the costly loop.
void meetSome(Particle p, int first, inout Meeting meeting) {
  ivec2 corner = windowCorner(p);
  int self = -corner.y * WINDOW - corner.x, radius = touchRadius(p);
  uint near = 0u;
  UNROLL for (int i = first; i < min(first + 32, WINDOW * WINDOW); i++)
    if (mayMeet(p, corner, ivec2(i % WINDOW, i / WINDOW))) near |= 1u << (i - first);
  if (uint(self - first) < 32u) near &= ~(1u << (self - first));
  if (near != 0u) do { // llvmpipe would run a `while` loop once more, to no effect
    uint i = uint(first + lowestBit(near));
    ivec2 texel = p.texel + corner + ivec2(i % uint(WINDOW), i / uint(WINDOW));
    meetParticle(p, radius, unpackCell(cellAt(texel), texel), meeting);
    near &= near - 1u;
  } while (near != 0u);
}

void meetNeighbours(Particle p, inout Meeting meeting) {
  if (WINDOW * WINDOW <= 32)
    meetSome(p, 0, meeting);
  else
    for (int first = 0; first < WINDOW * WINDOW; first += 32) meetSome(p, first, meeting);
}
#endif
