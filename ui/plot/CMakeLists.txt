target_link_libraries(chaoslab_ui PRIVATE Qt6::Charts)
target_sources(chaoslab_ui PRIVATE
    axis.cpp
    axis_frame.cpp
    axis_lettering.cpp
    colour_map.cpp
    curve_shapes.cpp
    density_image.cpp
    figure.cpp
    figure_marks.cpp
    figure_words.cpp
    flat_axes.cpp
    flow_marks.cpp
    legend.cpp
    mapping.cpp
    palette.cpp
    patterns.cpp
    plot_canvas.cpp
    plot_traces.cpp
    plot_view.cpp
    point_labels.cpp
    run_words.cpp
    space_axes.cpp
    ticks.cpp
    trace_marks.cpp
    traces.cpp
)
