#pragma once

#include <QStringList>

#include <map>

namespace ringside {

/// Holds what the tuner plugin, or ringside-bench, printed about its steps.
struct StepReport {
    struct Call {
        /// These are the algorithm and, of the plugin, the protocol and the channels. There are
        /// none if the step was not applied.
        QStringList applied;
        QString line;
    };

    int loaded = 0; ///< This counts the ranks that have loaded the plugin.
    int version = 0;
    int rules = 0;
    quint32 usable = 0;
    bool ranksDisagree = false;
    std::map<int, std::map<qint64, Call>> steps; ///< The calls are by step, and then by size.

    static StepReport of(const QString &text);
    /// Returns the text without the plugin's lines, which may have landed inside others.
    static QString removedFrom(QString text);
};

} // namespace ringside
