// A fallen tile as it was drawn when it stood, but turned.

flat in uvec4 words;
flat in vec4 stance;

out vec4 pixel;

void main() {
  Dab dab = unpackDab(words);
  vec2 point = pointAt(gl_FragCoord.xy);
  mat2 turn = mat2(stance.zw, -stance.w, stance.z);
  vec2 away = (point - stance.xy) * turn / dot(stance.zw, stance.zw); // it grows as its body spreads
  vec2 slope = away - clamp(away, -0.25, 0.25);
  vec3 tile = litBall(dab.color.rgb, 4.0 * (turn * slope), dab.relief);
  vec3 gap = dab.color.rgb * (1.0 - 0.8 * dab.relief); // as fields.glsl fills it
  // Each is whole up to its edge, and fades beyond it, so no seam lets the background through.
  float cover = coverAt(0.5 + softness() - max(abs(away.x), abs(away.y)));
  float inTile = coverAt(0.25 - length(slope));
  vec4 color = vec4(mix(gap, tile, inTile), 1.0) * cover * dab.color.a;
  pixel = levelsOf(behindHaze(color, textureLod(haze, fieldPlace(point), 0.0))) * (1.0 / 255.0);
}
