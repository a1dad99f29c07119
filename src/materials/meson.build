library_sources += files('materials.c', 'survey.c', 'table.c')
