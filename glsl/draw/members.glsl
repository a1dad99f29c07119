// What being in a body, or a crumb of one, changes about a dab.
#if BODIES

const float MOST_DISPLACEMENT = 2.0; // texels; any more, and plate_reach.glsl would not find it

vec2 rotationOf(Pose pose) { return vec2(pose.rotation) / float(ONE); }

vec2 lagged(Particle p, vec2 offset) { return (offset - lag * vec2(p.velocity)) / float(TEXEL); }

// From its texel's corner. A rigid body's member may be waiting for a texel, so it is drawn where
// the body has it.
vec2 placeOf(Particle p, Member member, Pose pose) {
  vec2 way = rotationOf(pose), turned = mat2(way, -way.y, way.x) * vec2(member.rest);
  vec2 place = member.isSoft ? vec2(p.offset) : vec2(pose.centre - p.texel * TEXEL) + turned;
  return lagged(p, place);
}

// ground_vertex.glsl draws these. src/draw/view.c knows the ground by the same radius.
bool isFallenTile(Dab dab, Member member) {
  return isRigid(member) && isTile(dab) && isGround(buildOf(member.body));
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

// Half the way to a rope's next member, or zero at its end.
vec2 halfLinkOf(Particle p, Member member, vec2 place, bool isRope) {
  vec2 way = vec2(0.0);
  int last = isRope ? 2 : -3;
  for (int y = -2; y <= last; y++)
    for (int x = -2; x <= last; x++) {
      Particle other = unpackCell(cellAt(p.texel + ivec2(x, y)), p.texel + ivec2(x, y));
      Member next = memberOf(other);
      if (next.body == member.body && next.rest.x == member.rest.x + 1)
        way = vec2(x, y) + lagged(other, vec2(other.offset)) - place;
    }
  return 0.5 * way;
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
  vec2 toEnd = halfLinkOf(p, member, place, kind == ROPE);
  place = clamp(place + toEnd, -MOST_DISPLACEMENT, 1.0 + MOST_DISPLACEMENT);
  return Plate(dab.color, place, kind, member.body, toEnd);
}
#endif
