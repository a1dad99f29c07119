embed = executable('embed', 'embed.c', native: true)
generate_glad = [find_program('glad.sh'), find_program('glad'), '@OUTPUT@']
