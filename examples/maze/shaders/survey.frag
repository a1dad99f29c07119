// A pixel for each texel, which says what is there: trees, fire, monsters and wisps, one to a
// channel. Its mipmaps then say how much of each is near.
uniform highp usampler2D cells; // from txs_cell_texture; the material is the low byte of w
uniform sampler2D channels;     // by material

out vec4 pixel;

void main() {
  uint material = texelFetch(cells, ivec2(gl_FragCoord.xy), 0).w & 0xFFu;
  pixel = texelFetch(channels, ivec2(material, 0), 0);
}
