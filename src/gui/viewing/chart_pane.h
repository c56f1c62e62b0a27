#pragma once

#include "figures/figure.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace ringside {

class PlotWidget;
class TextTable;

/// Shows tabs to choose a chart, and the chosen chart as a picture or as a table.
class ChartPane : public QFrame
{
    Q_OBJECT

public:
    struct Choice {
        QString name;
        QString group;
        QString label;

        bool operator==(const Choice &) const = default;
    };

    template<typename Input>
    static std::vector<Choice> choicesOf(const std::vector<Chart<Input>> &charts)
    {
        std::vector<Choice> choices;
        for (const Chart<Input> &chart : charts)
            choices.push_back({chart.name, chart.group, chart.label});
        return choices;
    }

    /// Returns the choices for the charts that suit the input.
    template<typename Input>
    static std::vector<Choice> choicesOf(std::vector<Chart<Input>> charts, const Input &input)
    {
        std::erase_if(charts, [&](const Chart<Input> &chart) { return !chart.suits(input); });
        return choicesOf(charts);
    }

    /// The Roomy style has a second row for the variants of a chart, and shows captions.
    enum class Style { Compact, Roomy };

    explicit ChartPane(Style style = Style::Compact);

    /// Sets the choices without emitting a signal. An unknown `current` becomes the first choice.
    void setChoices(const std::vector<Choice> &choices, const QString &current);
    const QString &current() const { return m_current; }

    void showFigure(const std::shared_ptr<const Figure> &figure, bool keepZoom);
    /// Shows a widget for a choice that is not a chart. The pane takes ownership of it.
    void showWidget(QWidget *widget, bool canBeExported = false);
    void addBesideTabs(QWidget *widget);
    void addBesideVariants(QWidget *widget);
    /// Adds a line above the chart, for the controls of one chart.
    void addControls(QWidget *widget);
    /// Adds a button under the sentence that says why there is no chart.
    void addRemedy(QWidget *button);

    PlotWidget *plot() const { return m_plot; }
    bool hasFigure() const;

signals:
    void chosen(const QString &name);
    void exportRequested();

private:
    void showVariants();
    void showCurrentFigure();

    std::vector<Choice> m_choices;
    QString m_current;
    QTabBar *m_groups;
    QWidget *m_variants;
    QBoxLayout *m_controls;
    PlotWidget *m_plot;
    TextTable *m_table;
    QLabel *m_missing;
    QWidget *m_remedies;
    QStackedWidget *m_stack;
    QAction *m_asTable;
    QWidget *m_export;
    QBoxLayout *m_tabRow;
    QBoxLayout *m_variantRow;
    TextTable *m_details;
    QLabel *m_caption;
    Style m_style;
};

} // namespace ringside
