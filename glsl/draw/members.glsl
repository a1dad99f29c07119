// What being in a body, or a crumb of one, changes about a dab.
#if BODIES

const float MOST_DISPLACEMENT = 2.0; // texels; any more, and plate_reach.glsl would not find it

vec2 rotationOf(Pose pose) { return vec2(pose.rotation) / float(ONE); }

// From its texel's corner. A rigid body's member may be waiting for a texel, so it is drawn where
// the body has it.
vec2 placeOf(Particle p, Member member, Pose pose) {
  vec2 way = rotationOf(pose), turned = mat2(way, -way.y, way.x) * vec2(member.rest);
  vec2 place = member.isSoft ? vec2(p.offset) : vec2(pose.centre - p.texel * TEXEL) + turned;
  return (place - lag * vec2(p.velocity)) / float(TEXEL);
}

// ground_vertex.glsl draws these. src/draw/view.c knows the ground by the same radius.
bool isFallenTile(Dab dab, Member member) {
  return isRigid(member) && isTile(dab) && buildOf(member.body).radius <= TEXEL / 2;
}

// Gases, liquids, bubbles, sprites and large discs keep their own looks in a body.
int kindOf(Dab dab, Member member) {
  if (member.body == 0 || dab.look > SOLID || dab.radius > 0.7 || isFallenTile(dab, member))
    return 0;
  return !member.isSoft ? RIGID : buildOf(member.body).isRope ? ROPE : SOFT;
}

// The dab stays, without an outline, for its light and for the liquid round it to meet.
void handOver(inout Dab dab, vec2 place) {
  dab.isInBody = true;
  dab.centre = clamp(place, LEAST_CENTRE, LEAST_CENTRE + 1.999);
  if (distance(place, dab.centre) > 0.25) dab.look = ASTRAY;
}

Plate takePlate(inout Dab dab, ivec2 texel) {
  uvec4 cell = cellAt(texel);
  if (!isFreed(cell)) return unpackPlate(EMPTY);
  Particle p = unpackCell(cell, texel);
  Member member = memberOf(p);
  if (member.body == 0 && isTile(dab)) dab.relief /= TILE_RELIEF;
  if (member.body == 0 && dab.look == SOLID) dab.look = GRAIN;
  int kind = kindOf(dab, member);
  vec2 place = placeOf(p, member, poseOf(member.body));
  if (coloring != BY_TEXELS && (kind != 0 || isFallenTile(dab, member))) handOver(dab, place);
  if (kind == 0) return unpackPlate(EMPTY);
  int group = member.body * 2 * GROUP_SPAN + (kind == ROPE ? (1 << 20) + member.rest.x : 0);
  return Plate(dab.color, clamp(place, -MOST_DISPLACEMENT, 1.0 + MOST_DISPLACEMENT), kind, group);
}
#endif
