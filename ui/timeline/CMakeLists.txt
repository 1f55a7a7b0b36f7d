target_sources(chaoslab_ui PRIVATE
    fast_copies_offer.cpp
    timeline.cpp
    transport_bar.cpp
    shadow_run_monitor.cpp
)
