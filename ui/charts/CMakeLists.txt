target_link_libraries(chaoslab_ui PRIVATE Qt6::Charts)
target_sources(chaoslab_ui PRIVATE
    chart.cpp
    chart_canvas.cpp
    chart_cursors.cpp
    chart_editor.cpp
    chart_figure.cpp
    chart_panel.cpp
    chart_panels.cpp
    chart_view.cpp
    cursor_reading.cpp
    curve.cpp
    density_image.cpp
    flat_axes.cpp
    legend.cpp
    mapping.cpp
    measured_points.cpp
    measurement_charts.cpp
    path_layer.cpp
    plot.cpp
    plot_ranges.cpp
    readout.cpp
    series_table.cpp
    space_axes.cpp
    strands.cpp
    ticks.cpp
    time_curves.cpp
)
