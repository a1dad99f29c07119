# Paths from the project's root, which are also their names inside the library.
embedded_paths = []
subdir('rules')
subdir('entry')
subdir('draw')
