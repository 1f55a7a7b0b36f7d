target_sources(chaoslab_ui PRIVATE
    card_grid.cpp
    gallery_entry.cpp
    gallery.cpp
    thumbnail.cpp
)
