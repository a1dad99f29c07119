// A joint is a spring and a damper between two points. Each has an *end* of it, and works the pull out
// alike; the host has found what share of that each takes.

const int HINGE = 0, TIE = 1, MOTOR = 2, HAND = 3; // a hand is a hinge that the host moves

// A point is the world's, a rigid body's, or a soft one's particle.
struct Anchor {
  ivec2 place;
  uint particle;
  int body;
};

struct End {
  Anchor own, other;
  int kind;
  int value;            // a tie's length, a motor's spin, or a hand's strength
  int share, spinShare; // out of ONE
};

End endAt(int index) {
  ivec4 t[3];
  UNROLL for (int i = 0; i < 3; i++) t[i] = ivec4(texelFetch(ends, listTexel(3 * index + i), 0));
  return End(Anchor(t[0].xy, uint(t[0].z), t[0].w), Anchor(t[1].xy, uint(t[1].z), t[1].w), t[2].x,
             t[2].y, t[2].z, t[2].w);
}

struct Point {
  ivec2 position, velocity;
  uint angle;
  int spin;
  bool exists;
};

Point pointOf(Particle p) { return Point(positionOf(p), p.velocity, 0u, 0, p.id != 0u); }

Point pointOf(Pose pose, ivec2 rest) {
  ivec2 away = turnedBy(rest, pose.rotation);
  return Point(pose.centre + away, velocityAt(pose, away), pose.angle, pose.spin, true);
}

Point pointOf(Anchor anchor) {
  if (anchor.particle != 0u) return pointOf(particleOf(anchor.particle));
  if (anchor.body == 0) return Point(anchor.place, ivec2(0), 0u, 0, true);
  return pointOf(poseOf(anchor.body), anchor.place);
}

ivec2 shortenedTo(int most, ivec2 v) {
  return longerAxis(v) > most ? scaled(v, most, longerAxis(v)) : v;
}

// The change that it would make to the velocity between the points, as a force: a quarter of the
// stretch and half of the speed, each step. It is under 2^29.
ivec2 pullOf(End end, Point own, Point other) {
  ivec2 toOther = other.position - own.position, leaving = other.velocity - own.velocity;
  if (!own.exists || !other.exists) return ivec2(0);
  if (end.kind == TIE) {
    ivec2 direction = directionOf(toOther);
    int stretch = min(excessOver(toOther, end.value), 2 * TEXEL);
    int pull = max(stretch + shiftEvenly(dotOf(leaving, direction), 9), 0);
    return direction * pull;
  }
  // A hand closes a 32nd of the gap in a step, and is too weak to force anything through a wall.
  if (end.kind == HAND)
    return shortenedTo(end.value, shortenedTo(TEXEL / 4, shiftEvenly(toOther, 5)) + leaving) *
           (FINE / 4);
  return (shortenedTo(2 * TEXEL, toOther) + 2 * leaving) * (FINE / 4);
}

// It makes up half of what the spin lacks, each step. That alone would let a load slow it. So, as in a
// stepper motor, it is also drawn to the nearest of 512 poles that go round at its speed.
int torqueOf(End end, Point own, Point other, int gyration) {
  if (end.kind != MOTOR) return 0;
  uint lead = uint(turnsOf(end.value)) * stepIndex - (own.angle - other.angle);
  int lacking = end.value - (own.spin - other.spin) + shiftEvenly(radiansOf(int(lead << 9) >> 9), 2);
  lacking = product(lacking, end.spinShare, 31);
  return product(clamp(lacking, -ONE >> 8, ONE >> 8), gyration, 18);
}
