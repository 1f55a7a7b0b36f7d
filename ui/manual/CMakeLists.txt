target_sources(chaoslab_ui PRIVATE
    manual_html.cpp
    manual_pages.cpp
    manual_search.cpp
    manual_view.cpp
    manual_window.cpp
)
