// Adds the push of a neighbour that is in range. `radius` is p's own.
#if !GHOSTS
Contact touch(Particle p, int radius, Particle other, ivec2 apart, Pair pair, inout Load load) {
  Contact contact = discContact(p, other, apart, radius + touchRadius(other), pair);
#if SWELLING
  if (p.swelling || other.swelling) meetShell(p, other, apart, pair, contact, load);
#endif
#if LIQUIDS
  int square = squareFor(p, other, apart);
  if (p.squeeze > 0 && (pair.churn == 0 || square < TOUCH_SQUARED)) load.cramped = true;
  if (pair.viscosity != 0) stickTo(contact, pair.viscosity, load);
  if (pair.isWet && pair.churn != 0 && isSoft(p) && isSoft(other))
    flow(pair, contact, square, apart, load);
  else
#endif
    press(contact, other.velocity == ivec2(0), load);
  return contact;
}

ivec2 apartFrom(Particle p, Particle other) {
  return scaledToPair((positionOf(p) >> 2) - (positionOf(other) >> 2), p, other);
}
#endif
