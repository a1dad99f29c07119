// Particles that will not lie still: they simmer after a rest, and recoil from an impact. The
// counter is the ticks that one has rested, or COOLING and the ticks left since its recoil.
#if LIVELY

const int COOLING = 128;

bool isLively(Material material) { return (material.simmer | material.recoil) != 0; }
bool isCooling(Particle p) { return p.counter > COOLING && isLively(materialOf(p.material)); }

// Anywhere in the half circle that `away` points to.
ivecN recoilOf(Particle p, ivecN away, int speed) {
  ivecN direction = directionOf(randomVector(randomOf(p.id, FOR_KICK)));
  return along(dotOf(direction, away) < 0 ? -direction : direction, speed);
}

// Against gravity, or up the screen without it, and up to 14 degrees to one side.
ivecN simmerOf(Particle p, int speed) {
  ivecN up = down == ivecN(0) ? -UNIT * axisOf(1) : -down;
  ivecN drawn = shiftEvenly(randomVector(randomOf(p.id, FOR_KICK)), 2);
#if VOXELS
  ivec3 aside = shiftEvenly(crossOf(up, drawn), 10);
#else
  ivec2 aside = along(quarterTurn(up), drawn.x);
#endif
  return along(directionOf(up + aside), speed);
}

// `struck` sums the normals of this step's impacts.
void enliven(inout Particle p, Material material, ivecN struck) {
  if (struck != ivecN(0) && material.recoil != 0) {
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
