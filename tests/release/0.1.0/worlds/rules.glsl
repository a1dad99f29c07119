// Uses every name that the manual promises to hooks.
ivec2 hookForce(Particle p) {
  if (p.material == MATERIAL_SEEKER)
    return along(guideDirection(p.texel), hookValue(0) + int(guideDistance(p.texel)) % 7) +
           ivec2(int(guideSpacing), hookValue(15));
  ivec2 toHome = dataOf(p.id).home - positionOf(p);
  ivec2 gust = randomVector(randomAt(uint(stepIndex) / 8u, p.id, 1u));
  return along(directionOf(shiftEvenly(toHome, 8)), hookValue(1)) + shiftEvenly(gust, 5) +
         ivec2(worldSize.x - p.texel.x, int(stepsASecond) / 100 + p.size + p.counter % 3);
}

void hookContact(Particle me, Particle other, int speed, inout Outcome outcome) {
  if (me.material == MATERIAL_ICE && speed > TEXEL / 64) outcome.into = MATERIAL_WATER;
  if (me.material != MATERIAL_GRAVEL || outcome.into != UNCHANGED) return;
  uint dice = randomOf(me.id, other.id) % 512u;
  if (dice == 0u) outcome.into = VANISH;
  if (dice == 1u) outcome.action = ACTION_CRACK;
  if (dice == 2u) outcome.damage = radiusOf(other) > TEXEL / 2 ? 3 : -1;
  if (dice == 3u) outcome.kick = ivec2(UNIT, -lengthOf(shiftEvenly(me.offset, 6)));
}

void hookAction(Particle p, Action action, inout Data data) {
  if (action.kind == ACTION_IMPACT || action.kind == ACTION_COLLIDER) data.user.x += 1u;
  if (action.kind == ACTION_CHANGED || action.kind == ACTION_IGNITED) data.color = 0xFF00FFFFu;
  if (action.kind == ACTION_CRACK) data.home = positionOf(p);
  data.user.y = action.other + uint(action.speed + p.action);
  data.user.w += uint(longerAxis(p.velocity)) + uint(dotOf(directionOf(p.velocity), ivec2(0, UNIT)));
}
