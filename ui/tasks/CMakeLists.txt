target_sources(chaoslab_ui PRIVATE
    progress_dialog.cpp
    task_runner.cpp
)
