// Runs a pass that writes gather(texel) to each texel of an area.

out uvec4 result;

void main() { result = gather(ivec2(gl_FragCoord.xy)); }
