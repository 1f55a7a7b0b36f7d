target_sources(chaoslab_ui PRIVATE
    column_table.cpp
    conventions_form.cpp
    import_dialog.cpp
    importer.cpp
    preview_plot.cpp
    import_proposal.cpp
)
