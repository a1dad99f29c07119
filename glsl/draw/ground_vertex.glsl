// A quad for each tile of ground that has fallen. Those fill every texel, so as their body turns
// they can queue far behind their places, and have to be found from its list.

uniform usampler2D tracker;

flat out uvec4 words;
flat out vec4 stance; // the tile's centre, and the cosine and sine of its angle

void main() {
  ivec2 quad = quadInGrid();
  Member member = unpackMember(texelFetch(members, quad, 0));
  uint tracked = isRigid(member) ? texelFetch(tracker, slotFor(member.id), 0).x : GONE;
  ivec2 texel = texelOf(tracked);
  Particle p = unpackCell(cellAt(texel), texel);
  Dab dab = dabOf(texel);
  Pose pose = poseOf(member.body);
  vec2 way = rotationOf(pose), centre = vec2(texel - origin) + placeOf(p, member, pose);
  words = packDab(dab);
  stance = vec4(centre, way);
  vec2 corner = mat2(way, -way.y, way.x) * (2.0 * quadCorner() - 1.0) * (0.5 + 2.0 * softness());
  bool isThere = isAlive(tracked) && p.id == member.id && p.freed;
  placeVertex((centre + corner - topLeft) * scale, isThere && isFallenTile(dab, member));
}
