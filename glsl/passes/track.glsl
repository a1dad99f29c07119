// Gather, by slot: the tracking buffer after a step.

uvec4 gather(ivec2 slot) { return uvec4(trackPass(texelFetch(tracker, slot, 0).x)); }
