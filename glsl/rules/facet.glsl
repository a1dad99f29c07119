// Where a rigid member meets what is solid. As discs, two bodies would mesh like gears, and no crate
// would lie flat. So a member on a smooth stretch of its body's outline is a *facet*: a flat piece
// that fades out toward its neighbours, whose own facets take over.
#ifdef HAS_builds

// A member that is kept waiting meets what is solid as if it were up to this much further on.
const int MOST_LAG = TEXEL * 3 / 4;

struct Placed {
  Particle p;
  Pose pose;
  Build build;
  ivec2 away;     // of its place, from the centre
  ivec2 position; // at which it meets what is solid
  int facet;
  bool isTorn; // it has been left so far behind that it must crumble
};

Placed placed(Particle p, Member member) {
  Pose pose = poseOf(member.body);
  ivec2 away = turnedBy(member.rest, pose.rotation);
  Build build = buildOf(member.body);
  ivec2 lag = pose.centre + away - positionOf(p);
  bool isTorn = longerAxis(lag) > 6 * TEXEL + (isGround(build) ? 4 * build.gyration : 0);
  return Placed(p, pose, build, away, positionOf(p) + clamp(lag, -MOST_LAG, MOST_LAG), member.facet, isTorn);
}

Side sideOf(Placed part, ivec2 point) {
  ivec2 away = part.away + point - part.position;
  return Side(velocityAt(part.pose, away), armOf(part.build, away), part.build.mass,
              part.pose.contacts, part.pose.wary > 0, part.pose.isBraced);
}

// A crate sinks in by a thousandth of a texel, so the width needs a finer normal than the force does.
Gap gapBetween(ivec2 apart, int reach, ivec2 ownNormal, ivec2 otherNormal) {
  ivec2 sum = ownNormal + otherNormal;
  if (sum == ivec2(0)) return Gap(directionOf(apart), excessOver(apart, reach), WHOLE_CONTACT);
  if (sum == ownNormal || sum == otherNormal) sum *= 2;
  int aside = abs(crossOf(sum, apart, 30));
  return Gap(directionOf(shiftEvenly(sum, 15)), crossOf(sum, quarterTurn(apart), 30) - reach,
             max(reach - aside, 0) * WHOLE_CONTACT / reach);
}

// The surface is looked up where the member is, which is on the near side of any wall.
void knockSurface(Placed own, Surface surface, ivec2 velocity, inout Feeling felt) {
  if (surface.distance > 3 * TEXEL || surface.normal == ivec2(0)) return;
  ivec2 normal = directionOf(surface.normal);
  int radius = nominalRadius(own.p.size);
  int gap = surface.distance + shiftEvenly(dotOf(own.position - positionOf(own.p), normal), 10) - radius;
  if (gap > WIDEST_GAP) return;
  Material material = materialOf(own.p.material);
  knock(sideOf(own, own.position - along(normal, radius)), immovable(velocity),
        Gap(normal, gap, WHOLE_CONTACT), material.damping, material.friction, felt);
}
#endif
