ivec2 hookForce(Particle p) {
  return ivec2(int(dataOf(p.id).user.x & 7u) * 100, p.action == ACTION_COLLIDER ? -200 : 0);
}

void hookAction(Particle p, Action action, inout Data data) {
  data.user = uvec4(data.user.x + 1u, action.other, action.speed, ~stepIndex);
  if (action.kind == ACTION_COLLIDER) data.color = 0xFF8000FFu;
  data.home.x -= p.velocity.x;
}
