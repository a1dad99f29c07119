// A rigid body against what is solid: another, a fixed particle, a wall or a collider. A grain's
// spring would be far too soft for a body's mass. So each contact is a spring for the whole of it,
// divided by the number of its contacts, which keeps any pile of bodies as stable as one contact.
// That is mass splitting.
#if BODIES

// A contact counts from two steps before it is due, and from NEAR in any case.
const int NEAR = TEXEL / 8, WIDEST_GAP = TEXEL * 3 / 4;

// In 256ths, as in press.glsl. Splitting bounds the fastest mode by k + 2 c of the normal and the rub
// together, which is 3.3. Ten crates would buckle with a grain's k, but a contact with little damping
// has to be that soft, or it would gain energy.
const int SOFTEST_KNOCK = 64, STIFFEST_KNOCK = 256, MOST_KNOCK_DAMPING = 180, KNOCK_RUB = 110;

// Past an overlap of STOP_DEPTH, a *stop* helps the spring: it removes half of whatever closing speed
// would reach that in two steps. A body takes the mean of its stops, so however many other contacts it
// has, one blow can be borne.
const int STOP_DEPTH = TEXEL / 4, DEEPEST_SPRING = TEXEL * 3 / 8;

// A stop parts them no faster than this, and nor does a spring if either is wary.
const int GENTLY = TEXEL / 64;

// One of the two, at the point where they meet.
struct Side {
  ivec2 velocity, arm;
  int mass; // 0 if it is immovable
  int contacts;
  bool isWary, isBraced;
};

Side immovable(ivec2 velocity) { return Side(velocity, ivec2(0), 0, 0, false, true); }

const int WHOLE_CONTACT = 256;

struct Gap {
  ivec2 normal; // toward this side
  int width;
  int weight; // how much of a contact it is
};

// What a member adds to its body's sums.
struct Feeling {
  ivec3 force;
  ivec3 stop; // in quarters of a velocity unit
  int near, touching, stops, gripping; // contacts: two in quarters, and the last of dry grains
  bool braced;                         // a stop has been against something braced
  ivec2 blow;                          // the hardest, as a velocity
};

const Feeling NO_FEELING = Feeling(ivec3(0), ivec3(0), 0, 0, 0, 0, false, ivec2(0));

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

void knock(Side own, Side other, Gap gap, int damping, int friction, inout Feeling felt) {
  ivec2 shares = ivec2(ONE, 0), normal = gap.normal, tangent = quarterTurn(normal);
  ivec2 relative = own.velocity - other.velocity;
  int closing = shiftEvenly(-dotOf(relative, normal), 8); // in quarters
  int sliding = shiftEvenly(dotOf(relative, tangent), 8);
  if (gap.weight == 0 || gap.width > NEAR + max(closing >> 1, 0)) return;
  if (other.mass != 0)
    shares = ivec2(scaled(ONE, other.mass, own.mass + other.mass),
                   scaled(ONE, own.mass, own.mass + other.mass));
  ivec2 splits = clamp(ivec2(own.contacts, other.contacts), 4, 32767);
  ivec2 gives = ivec2(giveOf(own, normal), giveOf(other, normal));

  damping = min(4 * damping, MOST_KNOCK_DAMPING);
  int stiffness = clamp(2 * damping - SOFTEST_KNOCK, SOFTEST_KNOCK, STIFFEST_KNOCK);
  int push = max(min(-gap.width, DEEPEST_SPRING) * 4 * stiffness + closing * damping, 0);
  if (own.isWary || other.isWary) push = min(push, max(closing + 4 * GENTLY, 0) * STIFFEST_KNOCK * 2);
  push = takenBy(product(push, gap.weight, 6), shares, gives * splits >> 2);
  int mostRub = (push >> 8) * friction;
  ivec2 sideways = ivec2(giveOf(own, tangent), giveOf(other, tangent));
  int rub = takenBy(product(-sliding * KNOCK_RUB, gap.weight, 6), shares, sideways * splits >> 2);
  rub = clamp(rub, -mostRub, mostRub);
  felt.force += forceAt(own.arm, product(normal, push, 10) + product(tangent, rub, 10));
  int quarters = (gap.weight + 63) >> 6;
  felt.near += quarters;
  felt.touching += push > 0 ? quarters : 0;

  int excess = min(closing - 2 * (gap.width + STOP_DEPTH), closing + 4 * GENTLY);
  // A light body could not stop a heavy one. But once it is *braced* against what cannot move, by a
  // stop of its own or through others, it is as firm as that.
  ivec2 stopShares = shares;
  if (other.isBraced && other.mass < own.mass) stopShares = ivec2(ONE, 0);
  if (excess > 0 && !(own.isBraced && own.mass < other.mass)) {
    felt.stop += forceAt(own.arm, shiftEvenly(normal * takenBy(excess >> 1, stopShares, gives), 10));
    felt.stops++;
    felt.braced = felt.braced || other.isBraced;
  }
  int blow = push > 0 || excess > 0 ? min(product(closing, stopShares.x, 32), TOP_SPEED) : 0;
  if (blow > lengthOf(felt.blow)) felt.blow = shiftEvenly(normal * blow, 10) & ~1;
}
#endif
