// The quads of a wall, a drain or a collider, as src/draw/mesh.h packs them.
// arguments[0]: the colour, whether it bulges, and in w this draw's first quad. [1]: its offset.

uniform usampler2D mesh;

out vec3 meshPoint, meshNormal;
out float meshRipple; // where it has been struck

// Moves a point of the wall, and turns its normal with it.
void bulge(inout vec3 point, inout vec3 normal) {
  vec3 moved = vec3(0.0), rise = vec3(0.0);
  for (int i = 0; i < bulgeCount; i++) {
    float width = 3.0 + 2.0 * bulgeMoves[i].w; // from its peak to where it has fallen to 1 / e
    vec3 away = (point - bulgePoints[i].xyz) / width;
    vec3 move = bulgeMoves[i].xyz * exp(-dot(away, away));
    moved += move;
    rise -= 2.0 * dot(move, normal) * away / width;
    float age = bulgePoints[i].w, fromRing = length(away) - 2.5 * age;
    float strength = min(bulgeMoves[i].w, 1.0) * (1.0 - age) * (1.0 - age);
    meshRipple += strength * exp(-3.0 * fromRing * fromRing);
  }
  point += moved;
  normal = normalize(normal - rise + normal * dot(rise, normal));
}

void main() {
  int first = 4 * (int(arguments[0].w) + gl_VertexID / 6);
  ivec2 corner = cornerOf(gl_VertexID);
  uvec4 words = texelFetch(mesh, listTexel(first + corner.x + 2 * corner.y), 0);
  vec3 offset = uintBitsToFloat(arguments[1].xyz);
  vec3 point = vec3(words.xyz >> 10) / 1024.0 + offset;
  vec3 normal = vec3(words.xyz & 1023u) / 511.0 - 1.0;
  meshRipple = 0.0;
  if (arguments[0].y != 0u) bulge(point, normal);
  meshPoint = point;
  meshNormal = normal;

  // All six vertices agree on whether the quad faces away.
  uvec4 anchor = texelFetch(mesh, listTexel(first), 0);
  vec3 toward = towardEye(vec3(anchor.xyz >> 10) / 1024.0 + offset);
  float least = arguments[0].y != 0u && bulgeCount > 0 ? -0.6 : -0.25;
  bool shows = dot(2.0 * unpackBytes(anchor.w).xyz - 1.0, toward) > least;
  gl_Position = shows ? toClip * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
