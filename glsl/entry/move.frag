// The move pass as a fragment shader.

uvec4 claimantAt(ivec2 texel) { return fetchInside(claimed, texel); }

uint claimsOn(ivec2 texel) {
  uint claims = 0u;
  for (int i = 0; i < 9; i++) {
    ivec2 way = ivec2(i % 3, i / 3) - 1;
    if (i != 4 && claimOf(claimantAt(texel - way)) == claimFor(way)) claims |= 1u << claimFor(way);
  }
  return claims;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  result = movePass(texelFetch(claimed, texel, 0), texel);
}
