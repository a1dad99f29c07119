// As much of what Shadertoy puts round a tab as the export uses. It is not exported: it lets the
// engine compile a tab, to check a hook.

uniform vec3 iResolution;
uniform int iFrame;
uniform vec4 iMouse;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 outColor;

void mainImage(out vec4 fragColor, in vec2 fragCoord);
void main() { mainImage(outColor, gl_FragCoord.xy); }
