// A reaction with a blast leaves its particle *charged*, until the host sets that off. A charge is
// kept in place of the latest action, and says which of `charges` the particle was made of.

const int FIRST_CHARGE = 8, CHARGES = 8;

bool isCharged(Particle p) { return BLASTS != 0 && uint(p.action - FIRST_CHARGE) < uint(CHARGES); }

#if BLASTS
int chargeOf(int material) {
  int nth = 0;
  while (nth < CHARGES - 1 && charges[nth >> 2][nth & 3] != uint(material)) nth++;
  return FIRST_CHARGE + nth;
}
#endif
