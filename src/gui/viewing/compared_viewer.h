#pragma once

#include "gui/viewing/viewer.h"

namespace ringside {

/// Shows a table with a column for each of several profiles or traces, above charts of them all.
class ComparedViewer : public Viewer
{
public:
    template<typename Input>
    ComparedViewer(FigureSettings &figures, const QString &prefix, const QList<QStringList> &table,
                   const std::vector<Chart<Input>> &all, const Input &input)
        : Viewer(figures, prefix), m_choices(ChartPane::choicesOf(all)),
          m_sections(sideBySideSections(all)),
          m_figureMaker([&all, input](const QString &name) { return makerIn(all, name, input); }),
          m_reportMaker([table, &all, input](const QStringList &wanted) {
              return sideBySideReport(table, all, input, wanted);
          })
    {
        setUp(table);
    }

protected:
    std::vector<ChartPane::Choice> choices() const override { return m_choices; }
    std::function<Figure()> figureMaker(const QString &name) const override
    {
        return m_figureMaker(name);
    }
    ReportMaker reportMaker() const override { return m_reportMaker; }
    Sections sections() const override { return m_sections; }

private:
    void setUp(const QList<QStringList> &table);

    std::vector<ChartPane::Choice> m_choices;
    Sections m_sections;
    std::function<std::function<Figure()>(const QString &)> m_figureMaker;
    ReportMaker m_reportMaker;
};

} // namespace ringside
