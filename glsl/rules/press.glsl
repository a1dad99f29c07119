// The contact law: a spring and a damper along the normal, and friction across it.

// In 256ths of the overlap or the sliding speed, a step. A head-on contact then lasts five steps,
// and a packed pile stays stable under the most damping that the host allows.
const int STIFFNESS = 52, SLIDE_DAMPING = 28;

const int LEAST_RISE = 300; // of a normal, out of UNIT, for a contact to count as underneath

const int EQUAL_SHARE = 4096; // of a contact's push, between equal masses
const int WHOLE_SHARE = 8192; // against something immovable

// Speeds and pushes in a contact are in quarters of the velocity's unit, so a push times a
// direction is a force (see force.glsl).
const int MOST_PUSH = (1 << 18) - 1; // so that times a share, it is below 2^31

struct Contact {
  ivec2 normal;   // toward this particle
  int overlap;    // negative for a near miss, where only damping and cohesion act
  ivec2 relative; // this particle's velocity less the other's
  int damping, friction, cohesion, share;
};

// What a particle's contacts add up to.
struct Load {
  ivec2 force;
  ivec2 springs; // the part of the force that does not depend on speed
  int grip;      // the most that friction could add, in quarters
  ivec2 up;      // the axis along which it needs holding up, or zero
  bool founded;  // something still is under it
  bool slipping; // it leans on something immovable that is too steep for their friction
};

Load noLoad(ivec2 outside) {
  ivec2 axis = abs(outside.x) > abs(outside.y) ? ivec2(1, 0) : ivec2(0, 1);
  return Load(ivec2(0), ivec2(0), 0, -sign(outside) * axis, false, false);
}

int closingSpeed(Contact contact) { return -dotOf(contact.relative, contact.normal) >> 10; }

// Discs do not spin, but grains would roll off one another, so between two, friction is less.
bool canRoll(Contact contact) { return contact.share != WHOLE_SHARE; }

// What the rules of rest.glsl need to know about a contact.
void noteSupport(Contact contact, int spring, bool otherIsStill, inout Load load) {
  int friction = canRoll(contact) ? contact.friction * 3 >> 2 : contact.friction;
  int rise = spring > 0 ? dotOf(contact.normal, load.up) : 0;
  int lean = abs(dotOf(quarterTurn(contact.normal), load.up));
  load.grip += max(spring, 0) * friction >> 8;
  if (otherIsStill && rise > LEAST_RISE) load.founded = true;
  if (!canRoll(contact) && rise > LEAST_RISE / 4 && lean * 256 > friction * rise)
    load.slipping = true;
}

void press(Contact contact, bool otherIsStill, inout Load load) {
  int spring = contact.overlap * STIFFNESS >> 6;
  int closing = -dotOf(contact.relative, contact.normal) >> 8;
  int push = clamp(spring + (closing * contact.damping >> 8), -contact.cohesion, MOST_PUSH);
  spring = max(spring, -contact.cohesion);

  ivec2 tangent = quarterTurn(contact.normal);
  int sliding = shiftEvenly(dotOf(contact.relative, tangent), 8);
  int friction = canRoll(contact) ? contact.friction * 3 >> 3 : contact.friction;
  int mostRub = max(push, 0) * friction >> 8;
  int rub = clamp(shiftEvenly(-sliding * SLIDE_DAMPING, 8), -mostRub, mostRub);

  if (contact.share != EQUAL_SHARE) {
    push = push * contact.share >> 12;
    spring = spring * contact.share >> 12;
    rub = shiftEvenly(rub * contact.share, 12);
  }
  load.force += contact.normal * push + tangent * rub;
  load.springs += contact.normal * spring;
  noteSupport(contact, spring, otherIsStill, load);
}
