// The springs of a soft body or a rope. A member has up to 8, each a word: where its partner is in
// the list, from its own place, and their length at rest in 1/16384 texel. Both ends work out the
// same integers, so the pulls cancel, and a bond breaks at both in the same step.

// Of the relative velocity a step, in 256ths. With 8 bonds at a stiffness of 24, or a rope's at 22,
// the step is still stable beside a contact.
const int BOND_DAMPING = 20, LINK_DAMPING = 28, STAY_DAMPING = 6;

// A rope has no width for that to damp its swing, so under gravity it also loses its speed once a
// second.
ivec2 dragOnRope(Particle p) { return down == ivec2(0) ? ivec2(0) : scaled(-p.velocity, FINE, stepsASecond); }

uint bondAt(int index, int nth) { return texelFetch(bonds, listTexel(2 * index + (nth >> 2)), 0)[nth & 3]; }

// *Links* between neighbours alone would let a rope stretch by several percent under its own weight.
// So it also has *stays*, which span 2, 5 and 8 links, and are stiffer by the square of that. The
// shortest keep kinks out, and the others go slack where it bends. A stay's length is for each link.
// Returns false if it breaks. The force is under 2^27.
bool addPull(Particle p, Particle other, uint bond, Build build, inout ivec2 force) {
  ivec2 toOther = positionOf(other) - positionOf(p), direction = directionOf(toOther);
  ivec2 leaving = other.velocity - p.velocity;
  int links = build.isRope ? abs(unpackSigned(bond).x) : 1;
  int stretch = excessOver(toOther, int(bond >> 16) * 4 * links);
  if (build.strength != 0 && stretch > build.strength) return false;
  int pull = min(stretch, TEXEL) * build.stiffness;
  if (build.isRope && links == 1)
    force += leaving * (LINK_DAMPING * FINE / 256);
  else
    pull += shiftEvenly(dotOf(leaving, direction), 10) * (build.isRope ? STAY_DAMPING : BOND_DAMPING);
  if (links > 2) pull = max(pull, 0);
  force += product(direction, pull, 6);
  return true;
}
