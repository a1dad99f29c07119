// The contact law: a spring and a damper along the normal, and friction across it.

// This is the linear spring and dashpot of the discrete element method (DEM), with Coulomb
// friction. The constants are in 256ths of the overlap or the speed, a step: k, and c for each
// damper.
//
// Two equal discs swing at sqrt(2 k) radians a step, so a head-on contact lasts pi / sqrt(2 k) =
// 4.9 steps: about the fewest in which restitution does not depend on where in a step it began. In
// a packed pile's fastest mode a disc feels 6 k, 6 c along its normals and 2 c across them. The
// step is stable while k + 2 c of those is under 4, and with the most normal damping that the host
// allows, 48, it is (6 * 52 + 2 * (6 * 48 + 2 * 28)) / 256 = 3.9.
#if VOXELS
// A sphere has about as many contacts that bear a load, but each can slide two ways.
const int STIFFNESS = 52, SLIDE_DAMPING = 14;
#else
const int STIFFNESS = 52, SLIDE_DAMPING = 28;
#endif

// Of a normal, out of UNIT, for a contact to count as underneath: 17 degrees above the level.
const int LEAST_RISE = 300;

const int EQUAL_SHARE = 4096; // of a contact's push, between equal masses
const int WHOLE_SHARE = 8192; // against something immovable

// Speeds and pushes in a contact are in quarters of the velocity's unit, so a push times a
// direction is a force (see force.glsl).
const int MOST_PUSH = (1 << 18) - 1; // so that times a share, it is below 2^31

struct Contact {
  ivecN normal;   // toward this particle
  int overlap;    // negative for a near miss, where only damping and cohesion act
  ivecN relative; // this particle's velocity less the other's
  int damping, friction, cohesion, share;
};

// What a particle's contacts add up to.
struct Load {
  ivecN force;
  ivecN springs; // the part of the force that does not depend on speed
  int grip;      // the most that friction could add, in quarters
  ivecN up;      // the axis along which it needs holding up, or zero
  bool founded;  // something still is under it
  bool slipping; // it leans on something immovable that is too steep for their friction
  bool pressed;  // by a hard contact
  bool flanked;  // by a wall that is nearer upright than level
  bool cramped;  // it has no room to swell
  ivecN coarseForce, coarseSprings; // see overload.glsl
  ivec2 props;   // on each side, the greatest rise of a still contact that stops it sliding that way
  int lift;      // the greatest upward push of any contact
  ivecN slip;    // its velocity less that of what gives that push: see carry.glsl
  int urge;      // whether it may sink or rise through a liquid: see sink.glsl
};

Load noLoad(ivecN outside) {
  return Load(ivecN(0), ivecN(0), 0, -signOf(outside) * majorAxisOf(outside), false, false, false,
              false, false, ivecN(0), ivecN(0), ivec2(-UNIT), 0, ivecN(0), 0);
}

int closingSpeed(Contact contact) { return -dotOf(contact.relative, contact.normal) >> 10; }

// Discs do not spin, but grains would roll off one another, so between two, friction is less: 3/4
// at rest and 3/8 in sliding, or 3/16 for spheres. Those are not derived, but set so that sand heaps
// at 20 to 30 degrees.
bool canRoll(Contact contact) { return contact.share != WHOLE_SHARE; }

// What the rules of rest.glsl need to know about a contact.
void noteSupport(Contact contact, int spring, bool otherIsStill, inout Load load) {
  int friction = canRoll(contact) ? contact.friction * 3 >> 2 : contact.friction;
  ivecN normal = contact.normal;
  int rise = spring > 0 ? dotOf(normal, load.up) : 0;
  int lean = asideOf(normal, load.up);
  load.grip += max(spring, 0) * friction >> 8;
  if (LIQUIDS != 0 && spring != 0) load.pressed = true;
  if (LIQUIDS != 0 && !canRoll(contact) && lean > UNIT * UNIT * 3 / 4) load.flanked = true;
  if (otherIsStill && rise > LEAST_RISE) load.founded = true;
  if (!canRoll(contact) && rise > LEAST_RISE / 4 && lean * 256 > friction * rise)
    load.slipping = true;
#if COLLIDERS
  if (spring * rise > load.lift) {
    load.lift = spring * rise;
    load.slip = contact.relative;
  }
#endif
#if FAINT
  const int RATTLE = TEXEL / 1024; // about the hop of a grain at the least speed
  if (!otherIsStill || friction == 0 || contact.overlap <= -RATTLE) return;
  int height = dotOf(normal, load.up), side = dotOf(quarterTurn(normal), load.up);
  if (side * 256 <= friction * height) load.props.x = max(load.props.x, height);
  if (-side * 256 <= friction * height) load.props.y = max(load.props.y, height);
#endif
}

// The force of friction, which is at most `most` before it is shared out.
#if VOXELS
ivec3 rubOf(Contact contact, int most) {
  int opening = dotOf(contact.relative, contact.normal) >> 8;
  ivec3 sliding = contact.relative * 4 - shiftEvenly(contact.normal * opening, 10);
  uint limit = uint(min(most, 16383) << 16) / uint(roughLength(abs(sliding)) + 1);
  ivec3 rub = shiftEvenly(-sliding * min(int(limit), SLIDE_DAMPING * 256), 6);
  return contact.share == EQUAL_SHARE ? rub : shiftEvenly(shiftEvenly(rub, 8) * contact.share, 4);
}
#else
ivec2 rubOf(Contact contact, int most) {
  ivec2 tangent = quarterTurn(contact.normal);
  int sliding = shiftEvenly(dotOf(contact.relative, tangent), 8);
  int rub = clamp(shiftEvenly(-sliding * SLIDE_DAMPING, 8), -most, most);
  return tangent * (contact.share == EQUAL_SHARE ? rub : shiftEvenly(rub * contact.share, 12));
}
#endif

void press(Contact contact, bool otherIsStill, inout Load load) {
  int spring = contact.overlap * STIFFNESS >> 6;
  int closing = -dotOf(contact.relative, contact.normal) >> 8;
  int push = clamp(spring + (closing * contact.damping >> 8), -contact.cohesion, MOST_PUSH);
  spring = max(spring, -contact.cohesion);

  int friction = canRoll(contact) ? contact.friction * 3 >> (3 + VOXELS) : contact.friction;
  load.force += rubOf(contact, max(push, 0) * friction >> 8);

  if (contact.share != EQUAL_SHARE) {
    push = push * contact.share >> 12;
    spring = spring * contact.share >> 12;
  }
  load.force += contact.normal * push;
  load.springs += contact.normal * spring;
  noteSupport(contact, spring, otherIsStill, load);
}
