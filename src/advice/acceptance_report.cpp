#include "advice/acceptance_report.h"

#include "advice/acceptance_checks.h"
#include "base/format.h"
#include "base/host_list.h"
#include "base/language.h"
#include "base/version.h"
#include "health/charts/scan_charts.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"
#include <bit>

namespace ringside {
namespace {

using enum Report::Text::Kind;

/// So many fit the width of a page, or one figure.
constexpr std::size_t MostColumns = 8;
constexpr qsizetype MostPanels = 12;

auto allWorkloads(const Acceptance &acceptance)
{
    return acceptance.collectives | std::views::transform(&AcceptedCollective::workloads)
           | std::views::join;
}

/// Returns the different texts that the workloads have, without empty ones.
QStringList distinctOf(const Acceptance &acceptance,
                       const std::function<QString(const AcceptedWorkload &)> &textOf)
{
    QStringList texts;
    std::ranges::transform(allWorkloads(acceptance), std::back_inserter(texts), textOf);
    texts.removeDuplicates();
    texts.removeAll(QString());
    return texts;
}

void addVerdicts(Report &report, const Acceptance &acceptance)
{
    report.add(Headline, acceptance.headline());
    if (!acceptance.collectives.empty())
        report.add(Paragraph, acceptance.describeSettings());
    Report::Table table{.rows = acceptance.table(), .tones = {Tone::Muted}};
    for (const Verdict &verdict : acceptance.verdicts)
        table.tones.push_back(std::array{Tone::Muted, Tone::Third, Tone::Second, Tone::Error}.at(
            std::size_t(verdict.grade)));
    report.blocks.emplace_back(table);
    for (const QString &notice : acceptance.notices.mid(0, 3))
        report.add(Warning, notice);
    report.add(Heading, Tr::tr("Signatures"));
    const QString line(30, u'_');
    report.blocks.emplace_back(
        Report::Table{{{u'\n' + Tr::tr("Name"), u'\n' + line, u'\n' + line},
                       {u'\n' + Tr::tr("Date"), u'\n' + line, u'\n' + line},
                       {u'\n' + Tr::tr("Signature"), u'\n' + line, u'\n' + line}},
                      false});
}

void addCurves(Report &report, const AcceptedCollective &collective)
{
    for (qsizetype first = 0; first < collective.labels.size(); first += MostPanels) {
        Figure figure{Tr::tr("Bus bandwidth by size"),
                      Tr::tr("Medians, where a setting was run more than once.")};
        for (qsizetype i = first; i < std::min(collective.labels.size(), first + MostPanels); ++i) {
            const AcceptedWorkload &own = collective.workloads[i];
            if (!own.curve)
                continue;
            Panel &panel = figure.panels.emplace_back(
                Panel{collective.labels[i],
                      sizeAxis(),
                      {.title = withUnit(Tr::tr("Bus bandwidth"), u"GB/s"_s), .fromZero = true},
                      {curveSeries(own.busbw, Tr::tr("Measured"), Tone::First, u"GB/s"_s)}});
            if (const std::optional<double> ceiling = own.curve->ceiling.busbw)
                panel.series.push_back(
                    {Series::Kind::Rule, Tr::tr("Ceiling"), Tone::Text, {{.y = *ceiling}}});
        }
        if (figure.panels.size() > 1) {
            for (Panel &panel : figure.panels) {
                panel.x.title.clear();
                panel.y.title = u"GB/s"_s;
            }
        }
        mergeLoneTitle(figure);
        if (!figure.panels.empty())
            report.add(figure);
    }
}

Report::Table numberTable(const AcceptedCollective &collective, std::span<const qsizetype> columns,
                          SizeCurve AcceptedWorkload::*curve)
{
    Report::Table table{{{Tr::tr("Size")}}};
    // Ranks round a size down by a little, so sizes that read alike share a row.
    QHash<QString, qint64> sizes;
    std::map<qint64, QStringList> rows;
    for (const qsizetype column : columns) {
        table.rows.first() << collective.labels[column];
        for (const auto &[size, value] : collective.workloads[column].*curve) {
            const auto power = qint64(std::bit_ceil(quint64(size)));
            const QString name = formatBytes(power - size < power / 50 ? power : size);
            QStringList &row = rows[sizes[name] = sizes.value(name, size)];
            if (row.isEmpty())
                row = QStringList{name} + QStringList(std::ssize(columns), formatNumber({}));
            row[table.rows.first().size() - 1] =
                value < 1 ? shownLocale().toString(value, 'f', 3) : formatNumber(value);
        }
    }
    std::ranges::copy(rows | std::views::values, std::back_inserter(table.rows));
    return table;
}

void addNumbers(Report &report, const AcceptedCollective &collective,
                SizeCurve AcceptedWorkload::*curve, const QString &title)
{
    std::vector<qsizetype> columns;
    for (qsizetype i = 0; i < collective.labels.size(); ++i) {
        if (!(collective.workloads[i].*curve).empty())
            columns.push_back(i);
    }
    const std::size_t count = columns.size();
    const std::size_t tables = (count + MostColumns - 1) / MostColumns;
    for (std::size_t i = 0; i < tables; ++i) {
        const std::size_t first = i * count / tables;
        report.add(Heading, title);
        report.blocks.emplace_back(numberTable(
            collective, std::span(columns).subspan(first, (i + 1) * count / tables - first),
            curve));
    }
}

void addCollective(Report &report, const AcceptedCollective &collective)
{
    report.add(Chapter, collective.title);
    Report::Table table{{{Tr::tr("Workload"), Tr::tr("Runs"), Tr::tr("Large messages"),
                          Tr::tr("Ceiling"), Tr::tr("Share"), Tr::tr("Set by")}}};
    for (qsizetype i = 0; i < collective.labels.size(); ++i) {
        const AcceptedWorkload &own = collective.workloads[i];
        QStringList &row = table.rows.emplace_back(
            QStringList{collective.labels[i], formatCount(std::ssize(own.runs))});
        if (own.curve)
            row << formatValue(own.curve->plateau(), u"GB/s"_s)
                << formatValue(own.curve->ceiling.busbw, u"GB/s"_s)
                << (own.curve->share() ? formatShare(own.curve->share().value_or(0))
                                       : formatNumber({}))
                << own.curve->ceiling.limit;
        else
            row << runStateTitle(own.runs.back()->state) << QString() << QString() << QString();
    }
    report.blocks.emplace_back(table);
    addCurves(report, collective);
    addNumbers(report, collective, &AcceptedWorkload::busbw,
               withUnit(Tr::tr("Bus bandwidth"), u"GB/s"_s));
    addNumbers(report, collective, &AcceptedWorkload::microseconds,
               withUnit(Tr::tr("Time"), u"µs"_s));
}

void addScaling(Report &report, const Acceptance &acceptance)
{
    Figure figure{{},
                  Tr::tr("The bus bandwidth of large messages. On a sound network it stays level "
                         "as nodes are added.")};
    for (const AcceptedCollective &collective : acceptance.collectives) {
        Series measured{Series::Kind::Curve, Tr::tr("Measured")};
        Series ceiling{Series::Kind::Curve, Tr::tr("Ceiling"), Tone::Muted};
        Series failed{Series::Kind::Failures, Tr::tr("Failed or wrong"), Tone::Error};
        for (double x = 0; const AcceptedWorkload &own : collective.workloads) {
            (own.curve ? measured : failed)
                .marks.push_back({x, own.curve ? own.curve->plateau() : 0});
            if (own.curve && own.curve->ceiling.busbw)
                ceiling.marks.push_back({x, *own.curve->ceiling.busbw});
            ++x;
        }
        if (measured.marks.size() > 1)
            figure.panels.push_back(
                {collective.title,
                 {{}, Axis::Kind::Category, collective.labels},
                 {.title = withUnit(Tr::tr("Bus bandwidth"), u"GB/s"_s), .fromZero = true},
                 {ceiling, measured, failed}});
    }
    if (figure.panels.empty())
        return;
    if (figure.panels.size() == 1)
        figure.caption.prepend(std::exchange(figure.panels.front().title, {}) + ". "_L1);
    report.add(Chapter, Tr::tr("Scaling"));
    report.blocks.emplace_back(figure);
}

void addScan(Report &report, const health::ScanAnswer &scan)
{
    QStringList sections;
    std::ranges::copy(health::scanSections() | std::views::keys, std::back_inserter(sections));
    Report own = health::scanReport(scan, sections);
    report.add(Chapter, own.title);
    for (Report::Block &block : own.blocks) {
        // The document has one headline, on its first page.
        if (auto *text = std::get_if<Report::Text>(&block); text && text->kind == Headline)
            text->kind = Heading;
        report.blocks.push_back(std::move(block));
    }
}

void addFindings(Report &report, const Acceptance &acceptance)
{
    Report::Table table{{{Tr::tr("Workload"), Tr::tr("Finding")}}};
    QStringList fixes;
    for (const bool isProblem : {true, false}) {
        for (const AcceptedWorkload &own : allWorkloads(acceptance)) {
            const QString place = own.workload().withoutSizes().title();
            for (const Run *run : own.runs) {
                if (isProblem && run->state != RunState::Ok)
                    table.rows << QStringList{place, u"%1: %2"_s.arg(runStateTitle(run->state),
                                                                     translatedData(run->reason))};
            }
            for (const explain::Finding &finding : own.findings) {
                if (finding.isProblem() != isProblem)
                    continue;
                table.rows << QStringList{
                    place,
                    (isProblem ? Tr::tr("Fault: %1") : Tr::tr("Note: %1")).arg(finding.cause)};
                fixes << (finding.detail + u' ' + finding.fix).trimmed();
            }
        }
    }
    fixes.removeDuplicates();
    report.add(Chapter, Tr::tr("Findings"));
    for (const QString &notice : acceptance.notices)
        report.add(Warning, notice);
    if (table.rows.size() == 1)
        return report.add(Paragraph, Tr::tr("The runs that are judged show nothing amiss."));
    report.blocks.emplace_back(table);
    for (const QString &fix : std::as_const(fixes))
        report.add(Note, fix);
}

void addSetUp(Report &report, const Acceptance &acceptance)
{
    report.add(Chapter, Tr::tr("Set-up"));
    Report::Table facts{.hasHeader = false};
    const auto add = [&](const QString &label, const QStringList &values) {
        facts.rows << QStringList{label,
                                  values.isEmpty() ? Tr::tr("Not recorded") : values.join("; "_L1)};
    };
    const AcceptanceRequest &request = acceptance.request;
    QStringList files;
    for (const QString &path : request.paths + request.scanPaths)
        files << QDir::cleanPath(path).section(u'/', path.endsWith(u"results.db") ? -2 : -1);
    add(Tr::tr("Files"), {explain::briefList(files, 30)});
    QStringList days;
    QStringList hosts;
    QStringList libraries;
    for (const AcceptedWorkload &own : allWorkloads(acceptance)) {
        libraries += own.libraries;
        hosts << own.sample.hosts.split(u',', Qt::SkipEmptyParts);
        for (const Run *run :
             own.runs | std::views::filter([](const Run *one) { return one->startedMs > 0; }))
            days << QDateTime::fromMSecsSinceEpoch(run->startedMs).toString(u"yyyy-MM-dd");
    }
    for (QStringList *list : {&days, &hosts, &libraries}) {
        list->removeAll(QString());
        list->sort();
        list->removeDuplicates();
    }
    add(Tr::tr("Measured"),
        days.size() < 2 ? days : QStringList{Tr::tr("%1 to %2").arg(days.first(), days.last())});
    add(Tr::tr("Nodes"), hosts.isEmpty() ? hosts : QStringList{compressHosts(hosts)});
    const explain::Hardware &given = acceptance.marks.hardware;
    add(Tr::tr("GPU"),
        given.gpu.isEmpty()
            ? distinctOf(acceptance, [](const AcceptedWorkload &own) { return own.sample.device; })
            : QStringList{Tr::tr("%1, as given").arg(given.gpu)});
    if (given.networkGbps > 0)
        add(Tr::tr("Network"),
            {Tr::tr("%1, as given").arg(formatValue(given.networkGbps, u"Gb/s"_s))});
    add(Tr::tr("Library"), libraries);
    add(Tr::tr("Setting"), acceptance.settings());
    add(Tr::tr("Report"),
        {u"Ringside %1, %2"_s.arg(programVersion(), QDate::currentDate().toString(Qt::ISODate))});
    report.blocks.emplace_back(facts);
    const auto quote = [&](const QString &heading, const QStringList &texts,
                           Report::Text::Kind kind = Code) {
        if (!texts.isEmpty())
            report.add(Heading, heading);
        for (const QString &text : texts)
            report.add(kind, text);
    };
    quote(Tr::tr("Variables"), distinctOf(acceptance, [](const AcceptedWorkload &own) {
              Variables variables = own.sample.environment;
              std::erase_if(variables, [&](const Variable &one) {
                  return !own.review->session().info.isVariable(one.name);
              });
              return exportLines(variables).trimmed();
          }));
    quote(Tr::tr("Commands"),
          distinctOf(acceptance, [](const AcceptedWorkload &own) { return own.sample.command; }));
    quote(Tr::tr("Ceilings"),
          distinctOf(acceptance,
                     [](const AcceptedWorkload &own) {
                         return own.curve && own.curve->ceiling.busbw
                                    ? u"%1: %2."_s.arg(own.workload().withoutSizes().title(),
                                                       own.curve->ceiling.formula)
                                    : QString();
                     }),
          Note);
    if (!acceptance.marks.text.isEmpty())
        quote(Tr::tr("Pass marks"), {acceptance.marks.text});
}

Report reportOf(const Acceptance &acceptance, const QStringList &sections)
{
    Report report{acceptance.marks.title.isEmpty() ? Tr::tr("Acceptance report")
                                                   : acceptance.marks.title};
    if (sections.contains(u"verdicts"))
        addVerdicts(report, acceptance);
    for (const AcceptedCollective &collective : acceptance.collectives) {
        if (sections.contains(u"collectives"))
            addCollective(report, collective);
    }
    if (sections.contains(u"scaling"))
        addScaling(report, acceptance);
    if (sections.contains(u"scan") && acceptance.scan)
        addScan(report, *acceptance.scan);
    if (sections.contains(u"findings") && !acceptance.collectives.empty())
        addFindings(report, acceptance);
    if (sections.contains(u"set-up"))
        addSetUp(report, acceptance);
    return report;
}

} // namespace

ReportSource acceptanceReport(Acceptance acceptance)
{
    return {{{u"verdicts"_s, Tr::tr("Verdicts")},
             {u"collectives"_s, Tr::tr("Each collective by size")},
             {u"scaling"_s, Tr::tr("Scaling")},
             {u"scan"_s, Tr::tr("The scan")},
             {u"findings"_s, Tr::tr("Findings")},
             {u"set-up"_s, Tr::tr("Set-up")}},
            [own = std::make_shared<const Acceptance>(std::move(acceptance))](
                const QStringList &sections) { return reportOf(*own, sections); }};
}

Result<ReportSource> acceptanceReportOf(const QStringList &paths, const QString &scan,
                                        const QString &marks, const QString &setting,
                                        const Progress &progress)
{
    return Acceptance::of(
               {paths, scan.isEmpty() ? QStringList() : QStringList{scan}, marks, setting},
               progress)
        .map(acceptanceReport);
}

} // namespace ringside
