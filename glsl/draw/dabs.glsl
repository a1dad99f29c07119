// For each texel of the region: its dab, so that later passes need one fetch a particle.

out uvec4 words;

void main() { words = packDab(dabOf(origin + ivec2(gl_FragCoord.xy))); }
