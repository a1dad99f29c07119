// The floor under any step that visits every texel: read it, and write it.

uvec4 gather(ivec2 texel) {
#if VOXELS
  putAlso(copiedDepthsOut, texel, texelFetch(copiedDepths, texel, 0));
#endif
  return texelFetch(copied, texel, 0);
}
