// The floor under any step that visits every texel: read it, and write it.

uvec4 gather(ivec2 texel) { return texelFetch(copied, texel, 0); }
