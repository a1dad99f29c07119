// A rigid body against what is solid: another, a fixed particle, a wall or a collider. A grain's
// spring would be far too soft for a body's mass. So each contact is a spring for the whole of it,
// divided by the number of its contacts, which keeps any pile of bodies as stable as one contact.
// That is mass splitting.

const int NEAR = TEXEL / 2; // a gap within which a contact counts, so that the count is a step ahead

// In 256ths, as in press.glsl. Damping is four times a grain's, as most near contacts do not touch.
const int KNOCK_STIFFNESS = 64, MOST_KNOCK_DAMPING = 180, KNOCK_RUB = 110;

// A spring gives no more past this overlap. A *stop* takes over: it removes half of whatever closing
// speed would reach twice that in two steps. A body takes the mean of its stops, so however many
// other contacts it has, one blow can be borne.
const int DEEPEST_SPRING = TEXEL / 8;

// One of the two, at the point where they meet.
struct Side {
  ivec2 velocity, arm;
  int mass; // 0 if it is immovable
  int contacts;
};

Side immovable(ivec2 velocity) { return Side(velocity, ivec2(0), 0, 0); }

// What a member adds to its body's sums.
struct Feeling {
  ivec3 force;
  ivec3 stop; // in quarters of a velocity unit
  int near, touching, stops, gripping; // counts of contacts; the last is of dry grains
  ivec2 blow;                          // the hardest, as a velocity
};

// In 256ths: how much more readily a point gives way than the centre, as the body turns too.
int giveOf(Side side, ivec2 direction) {
  int leverage = min(abs(dotOf(quarterTurn(side.arm >> 4), direction)) >> 10, 16 * 256);
  return 256 + (leverage * leverage >> 8);
}

// The change in this side's velocity that goes with one of `amount` between the two points. Both
// sides divide by the same number, so momentum is kept.
int takenBy(int amount, ivec2 shares, ivec2 gives) {
  ivec4 terms = products(ivec4(gives, amount, 0), shares.xyxy, 30);
  return scaled(terms.z, 256, max(terms.x + terms.y, 256));
}

// The normal is toward `own`.
void knock(Side own, Side other, ivec2 normal, int gap, int damping, int friction, inout Feeling felt) {
  ivec2 shares = ivec2(ONE, 0), tangent = quarterTurn(normal);
  if (other.mass != 0)
    shares = ivec2(scaled(ONE, other.mass, own.mass + other.mass),
                   scaled(ONE, own.mass, own.mass + other.mass));
  ivec2 splits = clamp(ivec2(own.contacts, other.contacts), 1, 8192);
  ivec2 gives = ivec2(giveOf(own, normal), giveOf(other, normal));
  ivec2 relative = own.velocity - other.velocity;
  int closing = shiftEvenly(-dotOf(relative, normal), 8); // in quarters
  int sliding = shiftEvenly(dotOf(relative, tangent), 8);

  int spring = min(-gap, DEEPEST_SPRING) * 4 * KNOCK_STIFFNESS;
  int push = max(spring + closing * min(4 * damping, MOST_KNOCK_DAMPING), 0) * 4;
  push = takenBy(push, shares, gives * splits);
  int mostRub = (push >> 8) * friction;
  ivec2 sideways = ivec2(giveOf(own, tangent), giveOf(other, tangent));
  int rub = clamp(takenBy(-sliding * KNOCK_RUB * 4, shares, sideways * splits), -mostRub, mostRub);
  felt.force += forceAt(own.arm, product(normal, push, 10) + product(tangent, rub, 10));
  felt.near++;
  felt.touching += int(push > 0);

  int excess = closing - 2 * (gap + 2 * DEEPEST_SPRING);
  if (excess > 0) {
    felt.stop += forceAt(own.arm, shiftEvenly(normal * takenBy(excess >> 1, shares, gives), 10));
    felt.stops++;
  }
  int blow = push > 0 || excess > 0 ? min(product(closing, shares.x, 32), TOP_SPEED) : 0;
  if (blow > lengthOf(felt.blow)) felt.blow = shiftEvenly(normal * blow, 10) & ~1;
}
