// A liquid's surface, over the scene: clear where it is shallow, and a mirror where it is edge on.

uniform usampler2D drops;

in vec2 pixelPlace;
out vec4 pixel;

// The way along the surface, from whichever side stays on it.
vec3 tangent(vec2 place, vec3 point, vec2 away) {
  vec3 sum = vec3(0.0);
  for (float side = -1.0; side <= 1.0; side += 2.0) {
    vec2 other = clamp(place + side * away, vec2(0.5), pictureSize - 0.5);
    uint ahead = texelFetch(drops, ivec2(other), 0).x;
    vec3 along = pointAhead(other, uintBitsToFloat(ahead)) - point;
    if (ahead != 0u) sum += side * along / (1e-3 + dot(along, along));
  }
  return sum + 1e-3 * (pointAhead(place + away, aheadOf(point)) - point);
}

void main() {
  vec2 place = floor(pixelPlace) + 0.5;
  uvec4 drop = texelFetch(drops, ivec2(place), 0);
  if (drop.x == 0u) discard;
  vec3 point = pointAhead(place, uintBitsToFloat(drop.x)), toward = towardEye(point);
  gl_FragDepth = depthOf(point);
  float gap = ceil(0.4 * pixelsAVoxel(point));
  vec3 normal = normalize(cross(normalize(tangent(place, point, vec2(gap, 0.0))),
                                normalize(tangent(place, point, vec2(0.0, gap)))));
  if (dot(normal, toward) < 0.0) normal = -normal;

  vec4 own = unpackBytes(drop.y);
  Lighting lighting = lightingAt(point, normal);
  float deep = 1.0 - exp(-0.14 * uintBitsToFloat(drop.z)), cover = max(0.42 + 0.58 * deep, own.a);
  vec3 body = lit(mix(sqrt(own.rgb), own.rgb * 0.8, 0.45 + 0.55 * deep), normal, lighting);
  body = mix(body, own.rgb * (0.8 + 0.3 * dot(normal, toward)), own.a);
  float mirrors = 0.9 * fresnel(dot(normal, toward), 0.12) * (1.0 - 0.7 * own.a);
  vec3 mirrored = surroundings(reflect(-toward, normal), 0.15) * mix(0.5, 1.0, lighting.sun);
  pixel = over(vec4(mirrored, 1.0) * mirrors, vec4(body, 1.0) * cover);
}
