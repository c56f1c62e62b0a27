#include "base/csv.h"
#include "figures/report.h"
#include "render/figure_export.h"
#include "render/report_export.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/charts/charts.h"
#include "tuning/charts/session_report.h"

using namespace ringside;

class ReportTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    ChartInput m_input;
    const QString m_hostile = "<b>&'\"";

    static QStringList svgTexts(const QByteArray &svg)
    {
        QXmlStreamReader reader(svg);
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts << reader.readElementText();
        }
        return reader.hasError() ? QStringList() : texts;
    }

private slots:
    void initTestCase()
    {
        writeSession(m_sandbox.path("a.db"), 42, 3, 150, m_hostile);
        const SessionReviews reviews = reviewFile(m_sandbox.path("a.db")).value()[0];
        m_input = {RunView::of(reviews[0]), reviews};
    }

    void everyChartIsVectorsWithRealText()
    {
        for (const Chart<ChartInput> &chart : sessionCharts()) {
            if (!chart.suits(m_input))
                continue;
            const Figure figure = chart.make(m_input);
            QCOMPARE(figure.missing, "");
            for (const auto &size : figureSizeNames.entries) {
                const QByteArray svg = figureSvg(figure, size.first);
                QVERIFY2(svgTexts(svg).contains(figure.title) && !svg.contains("<image"),
                         qPrintable(chart.name));
            }
            const QByteArray pdf = figurePdf(figure, FigureSize::Column);
            QVERIFY(pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"));
            QVERIFY(figure.table().size() > 1);
        }
        QVERIFY(svgTexts(figureSvg(knobChart(m_input), FigureSize::Page)).contains(m_hostile));
    }

    void figuresHaveTheirPhysicalSize()
    {
        const Figure figure = convergenceChart(m_input);
        VERIFY_CONTAINS(figureSvg(figure, FigureSize::Column), R"(width="89mm" height="60mm")");
        QCOMPARE(figureImage(figure, FigureSize::Report).size(), QSize(1890, 1063));
    }

    void chartsHoldTheRightNumbers()
    {
        const std::vector<double> values = m_input.view.goodValues();
        const std::vector<Series> convergence = convergenceChart(m_input).panels.at(0).series;
        QCOMPARE(std::ranges::find(convergence, "Best so far", &Series::name)->marks.back().y,
                 std::ranges::max(values));
        QCOMPARE(std::ranges::find(convergence, "Failed", &Series::name)->marks.size(), 6U);

        const Figure histogram = histogramChart(m_input);
        double counted = 0;
        for (const Mark &bin : histogram.panels.at(0).series.at(0).marks) {
            QCOMPARE(double(m_input.view.filtered(bin.filter).value().rows.size()), bin.y);
            counted += bin.y;
        }
        QCOMPARE(counted, 49);

        const Panel firstKnob = knobChart(m_input).panels.at(0);
        QCOMPARE(firstKnob.x.categories, QStringList({"unset", "1", "2", "4", "8"}));
        QCOMPARE(firstKnob.series.back().marks.at(0).label, "6");
        QCOMPARE(heatMapChart(m_input).panels.at(0).x.title, "K0");
    }

    void chartsObeyTheFilterAndExplainAnEmptyOne()
    {
        ChartInput input = m_input;
        input.view = input.view.filtered("K0 == 4").value();
        VERIFY_CONTAINS(ecdfChart(input).caption, "where K0 == 4; n = 17 of 17");
        for (const QString filter : {"K0 == 99", "K0 == 8", "run == 5"}) {
            input.view = input.view.filtered(filter).value();
            for (const Chart<ChartInput> &chart : sessionCharts()) {
                const Figure figure = chart.make(input);
                QVERIFY2(figure.missing.isEmpty() != figure.panels.empty(),
                         qPrintable(chart.name + ' ' + filter));
                QVERIFY(!figureImage(figure, FigureSize::Column, 50).isNull());
            }
        }
    }

    void aReportIsOneFileWithTheChosenSections()
    {
        const Report report = sessionReport(m_input, {"answer", "by-value", "failures"});
        const QString html = htmlReport(report);
        QCOMPARE(html.count("<svg"), 1);
        VERIFY_CONTAINS(html, "What failed");
        QVERIFY(!html.contains("<b>") && html.contains("&lt;b&gt;"));
        QVERIFY(!html.contains(QRegularExpression("(src|href)=|<script|url\\(")));
        QVERIFY(!html.contains("The best single runs"));
        QVERIFY(pdfReport(report).count("/Type /Page\n") >= 2);
    }
};

RINGSIDE_TEST(ReportTest)
#include "report_test.moc"
