library_sources += files('inspect.c', 'queries.c', 'ray.c', 'totals.c')
