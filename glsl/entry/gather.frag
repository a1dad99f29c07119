// Runs a pass that writes gather(texel) to each texel of an area.

void main() { result = gather(ivec2(gl_FragCoord.xy)); }
