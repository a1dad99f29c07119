embed = executable('embed', 'embed.c', native: true)
gather = find_program('gather.sh')
generate_glad = [find_program('glad.sh'), find_program('glad'), '@OUTPUT@']
