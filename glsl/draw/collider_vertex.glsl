// A quad round one collider. src/draw/colliders.c fills the arguments.

flat out uvec4 words;  // its colour, its field's size, its first corner, and its cosine and sine
flat out vec4 centres; // its centre as a point, then in its field

void main() {
  words = arguments[0];
  centres = uintBitsToFloat(arguments[1]);
  vec2 slant = abs(facingOf(words.w));
  vec2 reach = (centres.zw * slant.x + centres.wz * slant.y) * scale + 1.0;
  vec2 pixel = (centres.xy - topLeft) * scale + (2.0 * quadCorner() - 1.0) * reach;
  placeVertex(clamp(pixel, vec2(0.0), viewport.zw), true);
}
