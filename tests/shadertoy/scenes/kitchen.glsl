// Odd IDs feel a breeze. À gauche! \
ivec2 hookForce(Particle p) { return (p.id & 1u) != 0u ? ivec2(-300, 0) : ivec2(0); }

#define HARD (TEXEL / 10)
void hookContact(Particle me, Particle other, int speed, inout Outcome outcome) {
#if 1
  if (me.material == MATERIAL_OIL && speed > HARD) outcome.into = MATERIAL_STEAM;
#endif
}
