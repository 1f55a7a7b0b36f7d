target_sources(chaoslab_ui PRIVATE
    timeline.cpp
    transport_bar.cpp
    shadow_run_monitor.cpp
)
