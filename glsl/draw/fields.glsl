// On a grid over the visible texels, a few pixels apart: everything smooth in the picture.
// layers.glsl reads it back with the texture unit's filter, and cuts the sharp edges.

uniform usampler2D dabs;
uniform sampler2D mist;
uniform sampler2D census;

layout(location = 0) out vec4 body;  // liquid, or what fills a pile's gaps; its edge is alpha 0.5
layout(location = 1) out vec4 haze;  // gas and light, in front of everything
layout(location = 2) out vec4 marks; // wall depth, wall light, drain, and a liquid's sheen

// These are by look. A particle's weight falls to nothing this far outside its disc:
const vec4 SKIRT = vec4(0.83, 0.83, 1.33, 1.33);
// A lone drop passes one half, but only a crowd of grains does; a solid's edge is its texels'.
const vec4 BODY_WEIGHT = vec4(0.62, 0.5, 0.75, 0.0);
const vec4 GAP_SHADOW = vec4(0.45, 0.8, 0.0, 0.0);
const float GAS_DENSITY = 0.12;
const float FLAME_BRIGHTNESS = 1.1;

struct Sums {
  vec4 body;
  vec4 gas;
  vec3 flame;
  float liquid, glow;
  float upward; // the liquid's gradient
};

void gather(inout Sums sums, Dab dab, vec2 away) {
  vec4 kind = vec4(equal(ivec4(dab.look), ivec4(GRAIN, SOLID, LIQUID, GAS)));
  float reachOut = min(dab.radius + dot(kind, SKIRT), float(reach + 1));
  float fall = saturate(1.0 - dot(away, away) / (reachOut * reachOut));
  float weight = fall * fall * dab.color.a;
  float held = weight * dot(kind, BODY_WEIGHT), gas = weight * kind[GAS];
  float shade = 1.0 - dab.relief * dot(kind, GAP_SHADOW);
  sums.body += held * vec4(dab.color.rgb * shade, 1.0);
  sums.glow += held * dab.glow;
  sums.liquid += held * kind[LIQUID];
  sums.upward -= fall * away.y * kind[LIQUID];
  sums.gas += gas * (1.0 - dab.glow) * vec4(dab.color.rgb, 1.0);
  sums.flame += gas * dab.glow * dab.color.rgb;
}

Sums sumsAt(vec2 point, bool anyNear) {
  Sums sums = Sums(vec4(0.0), vec4(0.0), vec3(0.0), 0.0, 0.0, 0.0);
  ivec2 first = ivec2(point) - reach - 1, last = anyNear ? ivec2(ceil(point)) + reach : first - 1;
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++) {
      Dab dab = unpackDab(texelFetch(dabs, ivec2(x, y), 0));
      gather(sums, dab, point - vec2(x, y) - dab.centre);
    }
  return sums;
}

float glowOf(Sums sums) { return sums.glow / max(sums.body.a, 1e-4); }

// A liquid is lighter near its surface than in its depths; one that glows is hottest within.
vec4 bodyOf(Sums sums, float liquid, float depth) {
  vec3 color = sums.body.rgb / max(sums.body.a, 1e-4);
  float lit = mix(1.25, 0.85, depth), hot = mix(0.8, 2.0, smoothstep(0.6, 2.4, sums.body.a));
  float molten = smoothstep(0.2, 0.8, glowOf(sums));
  color *= mix(1.0, mix(lit, hot, molten), liquid);
  return vec4(min(color, 1.0), 1.0) * min(sums.body.a, 1.0);
}

vec4 hazeOf(Sums sums, vec4 spread) {
  float cover = 1.0 - exp(-GAS_DENSITY * sums.gas.a);
  vec4 gas = cover * sums.gas / max(sums.gas.a, 1e-4);
  // A glowing body lights what is round it more than itself, or it would lose its colour.
  spread.rgb *= 1.0 - 0.85 * saturate(4.0 * glowOf(sums)) * smoothstep(0.5, 1.0, sums.body.a);
  vec4 sum = over(gas, spread);
  // Each channel saturates in turn, so the heart of a fire goes yellow and then white.
  vec3 flame = 1.0 - exp(-FLAME_BRIGHTNESS * sums.flame);
  return vec4(sum.rgb + flame * (1.0 - sum.rgb), sum.a);
}

vec2 placeInBlocks(vec2 point) { return point / float(block) / vec2(textureSize(mist, 0)); }

// 1 where a wall's surface faces the light, and -1 where it faces away.
float facing(vec2 normal) { return dot(normal, normalize(LIGHT.xy)); }

#if GLASS
// Light glints where it enters and where it leaves. Each corner is taken alone, because the normals
// on the two sides of a thin wall would cancel.
float wallLight(float depth, uvec4 corners, Surface surface) {
  float glint = 0.0;
  for (int i = 0; i < 4; i++)
    glint += 0.25 * pow(saturate(abs(facing(vec2(unpackCorner(corners[i]).xy) / 127.0))), 20.0);
  return (1.0 - smoothstep(1.0, 2.5, depth)) * 0.4 * glint;
}
#else
float wallLight(float depth, uvec4 corners, Surface surface) {
  float lit = 0.4 + 0.35 * facing(vec2(surface.normal) / 1024.0);
  return 0.2 + (1.0 - smoothstep(0.0, 1.6, depth)) * lit;
}
#endif

vec3 wallMarks(vec2 shown, float wallShare) {
  vec2 point = beforeBulges(shown);
  ivec2 texel = origin + ivec2(floor(point));
  uvec4 corners = uvec4(wallWord(texel), wallWord(texel + ivec2(1, 0)),
                        wallWord(texel + ivec2(0, 1)), wallWord(texel + ivec2(1, 1)));
  Surface surface = blendCorners(corners, ivec2(fract(point) * float(TEXEL)));
  float depth = WALL_SWELL - float(surface.distance) / float(TEXEL);
  if (isBackdropWall(point)) depth = -wallRange();
  if (EFFECTS != 0) wallShare = textureLod(census, placeInBlocks(point), 0.0).z;
  // The heart of a wall is plain, which also hides the seams between the shapes that made it.
  float exposed = saturate(6.0 * (1.0 - wallShare));
  bool drains = (corners.x & DRAIN_TEXEL) != 0u;
  return vec3(0.5 + depth / wallRange(), exposed * wallLight(depth, corners, surface), drains);
}

void main() {
  vec2 point = vec2(visibleOrigin) + floor(gl_FragCoord.xy) / float(fineness);
  vec2 inBlocks = placeInBlocks(point);
  vec4 around = textureLod(census, inBlocks, 0.0);
  Sums sums = sumsAt(point, around.x > 0.0);
  float liquid = sums.liquid / max(sums.body.a, 1e-4);
  body = bodyOf(sums, liquid, around.w);
  haze = hazeOf(sums, textureLod(mist, inBlocks, 0.0));
  float sheen = liquid * saturate(0.25 + 0.6 * sums.upward) * (1.0 - saturate(2.0 * sums.glow));
  marks = vec4(wallMarks(point, around.z), sheen);
  if (coloring == BY_TEXELS) body = vec4(0.0);
}
