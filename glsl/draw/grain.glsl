// One dab at one pixel. Both renderers call it for the same dabs in the same order, row by row,
// and that is why they draw the same picture.

uniform sampler2D haze;

// Where the fields hold a point. They all have one size.
vec2 fieldPlace(vec2 point) {
  vec2 visible = clamp(point - vec2(visibleOrigin), vec2(0.0), vec2(visibleSize));
  return (visible * float(fineness) + 0.5) / vec2(textureSize(haze, 0));
}

// A grain is a ball. A small solid is a nearly flat tile, so that many read as one mass.
vec4 shadeBall(Dab dab, vec2 point) {
  vec2 away = point - dab.centre;
  float straight = isTile(dab) ? 0.25 : 0.0, curved = dab.radius - straight;
  vec2 slope = away - clamp(away, -straight, straight);
  float cover = saturate(0.5 + (curved - length(slope)) * (0.5 / softness()));

  slope *= 1.0 / max(curved, 1e-4);
  float lit = dot(vec3(slope, sqrt(saturate(1.0 - dot(slope, slope)))), LIGHT);
  float relief = reliefOf(dab), shine = saturate(6.0 * lit - 5.0);
  vec3 color = dab.color.rgb * (1.0 + relief * 0.5 * (lit - LIGHT.z));
  return vec4(color + relief * 0.2 * shine * shine, 1.0) * cover * dab.color.a;
}

// The texel as a square, with a dot where the particle is.
vec4 shadeTexel(Dab dab, vec2 point) {
  if (dab.radius == 0.0 || floor(point) != vec2(0.0)) return vec4(0.0);
  float spot = saturate((0.14 - distance(point, dab.centre)) * scale + 0.5);
  vec3 color = mix(dab.color.rgb, vec3(1.0), spot * texelDetail());
  return vec4(color * (1.0 - 0.6 * gridLine(point)), 1.0);
}

// Takes a point in the dab's texel.
vec4 shadeDab(Dab dab, vec2 point) {
#if RAW_TEXELS
  return shadeTexel(dab, point);
#else
  return shadeBall(dab, point);
#endif
}

vec4 behindHaze(vec4 color, vec4 veil) { return color * (1.0 - veil.a) + veil * color.a; }
