embed_example = executable('embed', 'embed.c', dependencies: [texelsand_dep, sdl_dep, math_dep])
