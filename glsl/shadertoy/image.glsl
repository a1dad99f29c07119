// Draws the world, a bar of tools, or what is wrong. Only this tab works in floats.

const vec3 SURROUND = vec3(0.035, 0.04, 0.055), LIGHT = vec3(0.92, 0.93, 0.96);
const vec3 WARNING = vec3(0.45, 0.06, 0.08);

vec3 rgbOf(uint color) { return vec3(uvec3(color) >> uvec3(24, 16, 8) & 255u) / 255.0; }
Look lookOf(int material) { return LOOKS[max(placeOf(material), 0)]; }

// How much of a pixel a shape covers, from its signed distance in texels.
float coverOf(float gap) {
  return clamp(0.5 - gap * pixelsATexel(iResolution.xy), 0.0, 1.0);
}

vec3 colorOf(Particle p, Look look) {
  float shade = float(scramble(p.id) >> 24) / 255.0 - 0.5;
  vec3 color = rgbOf(look.color) * (1.0 + shade * look.variation);
#if TRACKED
  Record record = recordFor(p.id);
  if (record.data.color != 0u && record.coloredMaterial == p.material)
    color = rgbOf(record.data.color);
  // It flashes after an action.
  float since = float(stepIndex - record.actionStep);
  if (record.action != ACTION_NONE) color = mix(color, LIGHT, 0.6 * max(1.0 - since / 24.0, 0.0));
#elif COLORS
  uint own = p.id < FIRST_NEW_ID ? listWord(store, 3 * COLORS_AT + int(p.id)) : 0u;
  if (int(own & 255u) == p.material) color = rgbOf(own);
#endif
  return color;
}

// Each pixel looks at the texels near enough for their discs to reach it.
vec3 withParticles(vec3 color, vec2 point) {
  const int REACH = (OVERLAP_TEXELS + 1) / 2;
  for (int y = -REACH; y <= REACH; y++)
    for (int x = -REACH; x <= REACH; x++) {
      ivec2 texel = ivec2(point) + ivec2(x, y);
      Particle p = unpackCell(fetchInside(cells, texel), texel);
      vec2 away = point - vec2(positionOf(p)) / float(TEXEL);
      float radius = float(nominalRadius(p.size)) / float(TEXEL);
      if (p.id == 0u || length(away) > radius + 0.6) continue;
      Look look = lookOf(p.material);
      float cover = coverOf(length(away) - radius - (look.flows ? 0.3 : 0.05));
      float light = look.flows ? 1.0 : 0.95 - 0.16 * (away.x + away.y) / radius;
      color = mix(color, colorOf(p, look) * (light + 0.25 * look.glow), cover * look.opacity);
    }
  return color;
}

#if WALLS
vec3 withWalls(vec3 color, vec2 point) {
  ivec2 texel = ivec2(point);
  uvec4 corners = uvec4(wallCorner(texel), wallCorner(texel + ivec2(1, 0)),
                        wallCorner(texel + ivec2(0, 1)), wallCorner(texel + 1));
  Surface wall = blendCorners(corners, ivec2(fract(point) * float(TEXEL)));
  if ((corners.x & DRAIN_TEXEL) != 0u) color = mix(color, WARNING, 0.5);
  float opacity = float(WALL_COLOR & 255u) / 255.0;
  return mix(color, rgbOf(WALL_COLOR), opacity * coverOf(float(wall.distance) / float(TEXEL)));
}
#endif

vec3 withRing(vec3 color, vec3 ink, vec2 away, float radius) {
  float fromRing = abs(length(away) - radius) - 1.0 / pixelsATexel(iResolution.xy);
  return mix(color, ink, coverOf(fromRing));
}

#if TRACKED
// Two fetches find a particle by its ID, wherever it has got to.
vec3 withMarker(vec3 color, vec2 point) {
  uint tracked = trackOf(FOLLOWED_ID).x;
  if (!isAlive(tracked)) return color;
  Particle p = unpackCell(fetchInside(cells, texelOf(tracked)), texelOf(tracked));
  vec2 away = point - vec2(positionOf(p)) / float(TEXEL);
  return withRing(color, vec3(0, 1, 1), away, 2.0 + float(nominalRadius(p.size)) / float(TEXEL));
}
#endif

vec3 worldColor(vec2 point) {
  if (!isInside(ivec2(floor(point)))) return SURROUND;
  vec3 color = mix(vec3(0.07, 0.09, 0.13), vec3(0.12, 0.12, 0.16), point.y / float(worldSize.y));
#if WALLS
  color = withWalls(color, point);
#endif
  color = withParticles(color, point);
#if TRACKED
  color = withMarker(color, point);
#endif
  if (iMouse.z <= 0.0) return color;
  float push = float(fields[fields.length() - 1].radius) / float(TEXEL);
  float radius = notes.tool == PUSHER ? push : float(BRUSH_RADIUS) + 0.5;
  return withRing(color, LIGHT * 0.6, point - mousePoint(), radius);
}

vec3 barColor(ivec2 at) {
  const int PUSH[] = int[](_P, _, _P, _U, _S, _H), ERASE[] = int[](_E, _, _E, _R, _A, _S, _E);
  const int RESET[] = int[](_R, _, _R, _E, _S, _E, _T), WIDTH = 11;
  if (at.x / WIDTH < PALETTE.length()) {
    int material = PALETTE[at.x / WIDTH];
    ivec2 local = ivec2(at.x % WIDTH, at.y);
    if (longerAxis(local - 5) == 5) return notes.tool == material ? LIGHT : SURROUND;
    bool isDigit = local.x < 8 && isInk(DIGITS[at.x / WIDTH + 1], local - ivec2(4, 3));
    return isDigit ? SURROUND : rgbOf(lookOf(material).color);
  }
  at -= ivec2(PALETTE.length() * WIDTH + 6, 3);
  if (isInText(PUSH, at)) return LIGHT * (notes.tool == PUSHER ? 1.0 : 0.5);
  if (isInText(ERASE, at - ivec2(34, 0))) return LIGHT * (notes.tool == ERASER ? 1.0 : 0.5);
  return isInText(RESET, at - ivec2(72, 0)) ? LIGHT * 0.5 : SURROUND;
}

bool isInWarning(ivec2 at) {
  const int SMALL[] = int[](_C, _A, _N, _V, _A, _S, _, _T, _O, _O, _, _S, _M, _A, _L, _L);
  const int NEEDS[] = int[](_N, _E, _E, _D, _S, _, _, _, _, _, _, _X);
  const int BUFFERS[] = int[](_B, _U, _F, _F, _E, _R, _S, _, _A, _R, _E);
  const int NOT_32[] = int[](_N, _O, _T, _, DIGITS[3], DIGITS[2], _, _B, _I, _T);
  ivec2 below = at - ivec2(0, 8);
  if (fitsCanvas(iResolution.xy)) return isInText(BUFFERS, at) || isInText(NOT_32, below);
  return isInText(SMALL, at) || isInText(NEEDS, below) ||
         isInNumber(SHEET.x, below - ivec2(24, 0)) || isInNumber(SHEET.y, below - ivec2(48, 0));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  notes = notesIn(cells);
  vec2 fromTop = vec2(fragCoord.x, iResolution.y - fragCoord.y);
  float bar = barHeight(iResolution.xy), zoom = max(floor(iResolution.x / 72.0), 1.0);
  vec3 color;
  if (!notes.isSigned)
    color = isInWarning(ivec2(fromTop / zoom) - 3) ? LIGHT : WARNING;
  else if (fromTop.y < bar)
    color = barColor(ivec2(fromTop * 11.0 / bar));
  else
    color = worldColor(worldPoint(fragCoord, iResolution.xy));
  fragColor = vec4(color, 1);
}
