target_sources(chaoslab_ui PRIVATE
    card_grid.cpp
    curator.cpp
    exhibit.cpp
    gallery.cpp
)
