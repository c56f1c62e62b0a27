#include "base/version.h"
#include "render/figure_export.h"
#include "render/report_export.h"
#include "render/theme.h"

namespace ringside {
namespace {

constexpr auto StyleSheet = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1B1F24; background: #FFF; max-width: 52rem; margin: 2.5rem auto; padding: 0 1.25rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .6rem; break-after: avoid }
.chapter { font-size: 1.45rem; margin-top: 3.5rem; break-before: page }
p { margin: .3rem 0 }
.headline { font-size: 2.2rem; font-weight: 650; margin: 1.4rem 0 0 }
.note, figcaption, footer { color: #59626D; font-size: .88rem }
.warning { color: #B3261E }
pre { background: #F4F5F7; border-radius: 6px; padding: .8rem 1rem; font-size: .84rem; white-space: pre-wrap; overflow-wrap: anywhere }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .9rem; margin-top: .6rem }
th, td { text-align: left; vertical-align: top; padding: .35rem 1rem .35rem 0; border-bottom: 1px solid #E3E6EA }
th { color: #59626D; font-weight: 600 }
.short { white-space: nowrap }
.long { overflow-wrap: anywhere; min-width: 8rem }
figure { margin: 0; break-inside: avoid }
svg { width: 100%; height: auto }
footer { margin: 3rem 0 }
)";

QString htmlOf(const Report::Text &text)
{
    static const QStringList patterns = {u"<h2>%1</h2>"_s,
                                         uR"(<p class="headline">%1</p>)"_s,
                                         u"<p>%1</p>"_s,
                                         uR"(<p class="note">%1</p>)"_s,
                                         uR"(<p class="warning">%1</p>)"_s,
                                         u"<pre>%1</pre>"_s,
                                         uR"(<h2 class="chapter">%1</h2>)"_s};
    return patterns[int(text.kind)].arg(text.text.toHtmlEscaped());
}

QString htmlOf(const Report::Table &table)
{
    QString html = uR"(<div class="table"><table>)"_s;
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        html += "\n<tr>"_L1;
        for (qsizetype column = 0; column < table.rows[row].size(); ++column) {
            const QString &cell = table.rows[row][column];
            const bool isLabel = (table.hasHeader ? row : column) == 0;
            const QString style =
                !isLabel && column == 0 && row < std::ssize(table.tones)
                    ? uR"( style="color: %1")"_s.arg(Theme::light().colour(table.tones[row]).name())
                    : QString();
            html += uR"(<%1 class="%2"%4>%3</%1>)"_s.arg(isLabel ? "th"_L1 : "td"_L1,
                                                         cell.size() <= 24 ? "short"_L1 : "long"_L1,
                                                         cell.toHtmlEscaped(), style);
        }
        html += "</tr>"_L1;
    }
    return html + "</table></div>"_L1;
}

QString htmlOf(const Figure &figure)
{
    const QString svg = QString::fromUtf8(figureSvg(figure, FigureSize::Report));
    return u"<figure>%1<figcaption>%2</figcaption></figure>"_s.arg(svg.sliced(svg.indexOf(u"<svg")),
                                                                   figure.caption.toHtmlEscaped());
}

} // namespace

QByteArray htmlReport(const Report &report)
{
    QString body;
    for (const Report::Block &block : report.blocks)
        body += std::visit([](const auto &own) { return htmlOf(own); }, block) + u'\n';
    return uR"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title><style>%2</style></head>
<body><h1>%1</h1>
%3<footer>Ringside %4</footer></body></html>
)"_s.arg(report.title.toHtmlEscaped(), QLatin1StringView(StyleSheet), body, programVersion())
        .toUtf8();
}

} // namespace ringside
