// Blurs the nearest drops into one surface, along one axis of the picture. It also finds how much
// liquid lies before the scene. arguments[0]: the axis, the taps' gap in 1/256 voxel, and whether
// `sceneDepth` has the scene.

uniform usampler2D drops;
uniform sampler2D sceneDepth;

out uvec4 drop;

const int TAPS = 3; // on each side
// In voxels. A drop that is more than JOINED nearer is part of another surface. One that is far
// behind, or missing, rounds this one off.
const float JOINED = 2.0, ROUNDING = 0.6;

float aheadOr(uint word, float edge) { return word == 0u ? edge : uintBitsToFloat(word); }

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  drop = texelFetch(drops, place, 0);
  if (drop.x == 0u) return;
  float ahead = uintBitsToFloat(drop.x);
  vec3 point = pointAhead(gl_FragCoord.xy, ahead);
  vec2 gap = vec2(arguments[0].x == 0u, arguments[0].x == 1u) *
             max(1.0, pixelsAVoxel(point) * float(arguments[0].y) / 256.0);
  float shift = 0.0, total = 1.0;
  vec4 color = unpackBytes(drop.y);
  // Taps count in pairs, so that a slope stays flat.
  for (int i = 1; i <= (drop.x == 0u ? 0 : TAPS); i++) {
    ivec2 away = ivec2(gap * float(i) + 0.5), last = ivec2(pictureSize) - 1;
    uvec2 one = texelFetch(drops, min(place + away, last), 0).xy;
    uvec2 other = texelFetch(drops, max(place - away, 0), 0).xy;
    float edge = ahead + 2.0 * ROUNDING;
    float bend = 0.5 * (aheadOr(one.x, edge) + aheadOr(other.x, edge)) - ahead;
    float weight = (2.0 - 0.4 * float(i)) * (1.0 - smoothstep(0.5 * JOINED, JOINED, -bend));
    shift += weight * min(bend, ROUNDING);
    color += 0.5 * weight * (unpackBytes(one.x == 0u ? drop.y : one.y) +
                             unpackBytes(other.x == 0u ? drop.y : other.y));
    total += weight;
  }
  float thickness = lengthInWorld(clamp(point, vec3(0.0), vec3(worldSize)), -towardEye(point));
  float behind = arguments[0].z != 0u ? texelFetch(sceneDepth, place, 0).x : 1.0;
  if (behind < 1.0)
    thickness = min(thickness, distance(point, pointAtDepth(gl_FragCoord.xy, behind)));
  drop = uvec4(floatBitsToUint(max(ahead + shift / total, 1e-3)), packBytes(color / total),
               floatBitsToUint(thickness), 0u);
}
