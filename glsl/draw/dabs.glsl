// For each texel of the region: its dab, so that later passes need one fetch a particle.

layout(location = 0) out uvec4 words;
#if BODIES
layout(location = 1) out uvec4 plate;
#endif

void main() {
  ivec2 texel = origin + ivec2(gl_FragCoord.xy);
  Dab dab = dabOf(texel);
#if BODIES
  plate = packPlate(takePlate(dab, texel));
#endif
  words = packDab(dab);
}
