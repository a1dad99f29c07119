// How a liquid's particles meet each other, and come to rest. The nodes bear its pressure, so these
// contacts can be soft, and slide past each other at any depth.
#if LIQUIDS
// Squares of distances, in 2^-16 texel^2. Out to the pair's whole range, 1.45, a weak shell keeps
// the spacing even. Within 1.21, a core keeps most pairs out of one texel. Past 4/3, cohesion
// pulls.
const int SHELL_SQUARED = 137789, CORE_SQUARED = 95951, TOUCH_SQUARED = 116508;

// A push for each texel apart and each texel^2 short, in 2^-16 texel a step squared. It is a third
// of a hard contact's. The host gives shellStiffness in 16ths of this, to go with gravity.
const int CORE_STIFFNESS = 1881;

// Of the relative velocity a step, in 4096ths. Any more, and a tank soon stops sloshing.
const int SHELL_VISCOSITY = 3, CORE_VISCOSITY = 12;

// A squeezed pair counts as further apart, by more than its volume says, as it may lie in squares.
int squareFor(Particle p, Particle other, ivecN apart) {
  int square = dotOf(apart, apart) >> 12;
  int both = p.squeeze + other.squeeze;
  return both == 0 ? square : square * (256 + both) / (256 - both);
}

// Each term is below 2^25.
void flow(Pair pair, Contact contact, int square, ivecN apart, inout Load load) {
  int shell = max(SHELL_SQUARED - square, 0), core = max(CORE_SQUARED - square, 0);
  int push = ((shell >> 4) * shellStiffness + core * CORE_STIFFNESS) >> 8;
  int mostPull = pair.cohesion * 45; // a contact's normal is 45 times as long as apart / 1024
  push -= clamp((square - TOUCH_SQUARED) * CORE_STIFFNESS >> 8, 0, mostPull);
  int viscosity = max((core > 0 ? CORE_VISCOSITY : SHELL_VISCOSITY) - pair.viscosity, 0);
  ivecN spring = shiftEvenly(shiftEvenly(apart, 4) * push, 6), rub = -contact.relative * viscosity;
  if (contact.share != EQUAL_SHARE) {
    spring = shiftEvenly(shiftEvenly(spring, 6) * contact.share, 6);
    rub = shiftEvenly(shiftEvenly(rub, 10) * contact.share, 2);
  }
  load.force += spring + rub;
  load.springs += spring;
}

// A material's own viscosity, which ties it to whatever it touches. It is below 2^26.
void stickTo(Contact contact, int viscosity, inout Load load) {
  ivecN relative = clamp(contact.relative, -TEXEL / 4, TEXEL / 4);
  load.force -= shiftEvenly(relative * viscosity, 8) * (contact.share >> 4);
}

// A deep liquid would ring for minutes, as nothing that keeps momentum can damp so long a wave.
// That motion is slow, and all up and down, so only such is slowed: by 1/1000 a step for each 1% of
// compression past the first 1.2, which spares a shallow tank's sloshing.
ivecN muffling(ivecN velocity, int pressure) {
  const int SPARED = FULL / 1000 * 12, FASTEST_RINGING = TEXEL / 32;
  int sinking = shiftEvenly(dotOf(velocity, down), 10);
  int aside = shiftEvenly(asideOf(velocity, down), 10);
  int ringing = clamp(abs(sinking) - 2 * aside, 0, FASTEST_RINGING);
  return along(down, -signOf(sinking) * (ringing * (max(pressure - SPARED, 0) * 14 >> 12) >> 4));
}

// Whatever is in a liquid stops once it is slow, and balanced to 2% of its weight. Without that it
// would tremble for ever, as the finest step of position changes the pressure by an eighth of a
// velocity unit, and a hard contact by 0.8.
bool isBecalmed(Load load, ivecN velocity, ivecN unbalanced, ivecN outside) {
  const int CALM_SPEED = 8;
  int weight = longerAxis(outside), leeway = max((weight >> 8) * 5, load.pressed ? FINE : FINE / 4);
  return longerAxis(velocity) <= CALM_SPEED && longerAxis(unbalanced) < min(leeway, weight >> 1);
}
#endif
