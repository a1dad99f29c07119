// For each pixel of a tile that holds nothing.

out vec4 pixel;

void main() { pixel = levelsOf(onBackground(vec4(0.0), pointAt(gl_FragCoord.xy))) * (1.0 / 255.0); }
