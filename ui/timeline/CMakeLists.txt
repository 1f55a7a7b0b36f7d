target_sources(chaoslab_ui PRIVATE
    fast_copies_offer.cpp
    timeline.cpp
    transport_bar.cpp
    trust_watch.cpp
)
