# Charts as plain values. They need no widgets, so they are made off the GUI thread.
ringside_library(charts
    SOURCES chart_parts.cpp charts.cpp comparison_charts.cpp convergence_chart.cpp distribution_charts.cpp
            figure.cpp heat_map_chart.cpp importance_chart.cpp knob_chart.cpp matrix_chart.cpp
            parallel_chart.cpp run_time_chart.cpp size_chart.cpp sketch.cpp study_charts.cpp table_charts.cpp timeline.cpp
    PUBLIC ringside_tables)

ringside_library(network_charts
    SOURCES network/latency_charts.cpp network/message_charts.cpp network/profile_charts.cpp
            network/profiler_charts.cpp network/routing_charts.cpp network/run_charts.cpp
            network/scheduling_charts.cpp
    PUBLIC ringside_charts ringside_network)

ringside_library(io_charts
    SOURCES io/event_timeline.cpp io/file_charts.cpp io/layer_charts.cpp io/time_charts.cpp io/trace_charts.cpp
    PUBLIC ringside_charts ringside_layers)

ringside_library(figures WIDGETS
    SOURCES figure_export.cpp plot.cpp plot_axes.cpp plot_series.cpp plot_shapes.cpp plot_widget.cpp plot_widget.h
            theme.cpp timeline_widget.cpp timeline_widget.h
    PUBLIC ringside_charts
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg Qt6::PrintSupport)
