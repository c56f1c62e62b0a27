ringside_library(render WIDGETS
    PUBLIC ringside_figures
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg Qt6::PrintSupport)
