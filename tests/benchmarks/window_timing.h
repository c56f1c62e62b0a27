#pragma once

#include "base/statistics.h"
#include "render/timeline_widget.h"

#include <QtWidgets>

namespace ringside {

/// Keeps settings and data in `home`. It must be called before the application is made.
inline void useOwnSettings(const QTemporaryDir &home)
{
    qputenv("XDG_CONFIG_HOME", qPrintable(home.path()));
    qputenv("XDG_DATA_HOME", qPrintable(home.path()));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toLatin1());
}

/// Handles events until `done`, then paints, and returns the milliseconds since `clock` started.
inline double untilPainted(const QElapsedTimer &clock, QWidget &window,
                           const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    window.repaint();
    return double(clock.nsecsElapsed()) / 1e6;
}

inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble()
                     / 1024
               : 0;
}

/// Zooms in, pans, scrolls and zooms out again, and prints what a frame took.
inline void measureFrames(TimelineWidget &timeline)
{
    std::vector<double> frames;
    for (int frame = 0; frame < 240; ++frame) {
        QElapsedTimer clock;
        clock.start();
        const int key = frame % 3 == 0 ? (frame < 120 ? Qt::Key_W : Qt::Key_S)
                                       : (frame % 12 < 6 ? Qt::Key_A : Qt::Key_D);
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(&timeline, &press);
        timeline.verticalScrollBar()->setValue(7 * frame);
        timeline.viewport()->repaint();
        frames.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::printf("timeline frame: median %.1f ms, 99th percentile %.1f ms\n", median(frames),
                quantile(frames, 0.99));
}

} // namespace ringside
