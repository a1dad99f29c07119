// The floor under any step that visits every texel: read it, and write it.

uvec4 gather(ivec2 texel) { return texelFetch(list, texel, 0); }
