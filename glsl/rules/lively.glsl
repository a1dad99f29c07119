// Particles that will not lie still: they simmer after a rest, and recoil from an impact. The
// counter is the ticks that one has rested, or COOLING and the ticks left since its recoil.
#if LIVELY

const int COOLING = 128;

bool isLively(Material material) { return (material.simmer | material.recoil) != 0; }
bool isCooling(Particle p) { return p.counter > COOLING && isLively(materialOf(p.material)); }

// Anywhere in the half circle that `away` points to.
ivec2 recoilOf(Particle p, ivec2 away, int speed) {
  ivec2 direction = directionOf(randomVector(randomOf(p.id, FOR_KICK)));
  return along(dotOf(direction, away) < 0 ? -direction : direction, speed);
}

// Against gravity, or up the screen without it, and up to 14 degrees to one side.
ivec2 simmerOf(Particle p, int speed) {
  ivec2 up = down == ivec2(0) ? ivec2(0, -UNIT) : -down;
  int aside = shiftEvenly(randomVector(randomOf(p.id, FOR_KICK)).x, 2);
  return along(directionOf(up + along(quarterTurn(up), aside)), speed);
}

// `struck` sums the normals of this step's impacts.
void enliven(inout Particle p, Material material, ivec2 struck) {
  if (struck != ivec2(0) && material.recoil != 0) {
    p.velocity = recoilOf(p, struck, material.recoil);
    p.counter = COOLING + material.cooldownTicks;
  } else if (p.counter > COOLING) {
    p.counter -= int(ticksNow(material));
  } else if (p.counter == COOLING || longerAxis(p.velocity) >= material.simmer >> 4) {
    p.counter = 0;
  } else if (ticksNow(material)) {
    p.counter++;
    if (p.counter < material.restTicks) return;
    p.velocity = simmerOf(p, material.simmer);
    p.counter = 0;
  }
}
#endif
