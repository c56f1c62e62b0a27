#pragma once

#include "cli/command.h"
#include "figures/renderer.h"

namespace ringside {

/// Returns the options of every command that draws.
std::vector<Option> figureOptions();

/// Writes the charts and reports that a command's flags ask for, and stops at the first that fails.
/// It is used on the main thread.
class FigureRequest
{
public:
    FigureRequest(const Arguments &arguments, const Context &context);

    /// Says whether any flag asks for a figure.
    bool isWanted() const { return m_arguments.hasAny(Option::Type::Drawing); }
    /// Prints what went wrong, if anything did, and returns the exit status.
    int finish() const;
    const QStringList &files() const { return m_files; }

    QString format();
    QString inFolder(const QString &name) const;
    /// Returns the words of a flag that takes a list, and records an error for one that is not
    /// among `known`.
    QStringList listed(const char *flag, const QStringList &known);
    void reject(const Problem &problem);

    void write(const QString &path, const std::function<Result<void>()> &save);
    void figure(Figure figure, const QString &path);
    void reports(const Sections &sections, const std::function<Report(const QStringList &)> &make);

    template<typename Input>
    void charts(const std::vector<Chart<Input>> &all, const Input &input, const QString &prefix)
    {
        QStringList names;
        std::ranges::transform(all, std::back_inserter(names), &Chart<Input>::name);
        const QStringList asked = listed("plot", names + QStringList{u"all"_s});
        for (const Chart<Input> &chart : all) {
            if (!asked.contains(chart.name) && !(asked.contains(u"all") && chart.suits(input)))
                continue;
            if (const Figure made = chart.make(input);
                made.missing.isEmpty() || asked.contains(chart.name))
                figure(made, inFolder(prefix + chart.name + u'.' + format()));
        }
    }

    template<typename Input>
    void sideBySide(const QList<QStringList> &table, const std::vector<Chart<Input>> &all,
                    const Input &input)
    {
        charts(all, input, u"compare-"_s);
        reports(sideBySideSections(all), [&](const QStringList &sections) {
            return sideBySideReport(table, all, input, sections);
        });
    }

private:
    Arguments m_arguments;
    const Renderer *m_renderer;
    Result<void> m_status;
    QStringList m_files;
};

} // namespace ringside
