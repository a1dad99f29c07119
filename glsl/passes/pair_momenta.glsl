// Gather: a collider's sums from weigh.glsl, as one area to read back. passOption is the collider.

uvec4 gather(ivec2 texel) {
  ivec2 share = ivec2(texel.x, passOption);
  return texel.y == 0 ? texelFetch(momenta, share, 0) : texelFetch(moments, share, 0);
}
