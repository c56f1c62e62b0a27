#include "cli/figure_request.h"

#include "base/files.h"
#include "base/spelling.h"
#include "cli/terminal.h"

namespace ringside {

std::vector<Option> figureOptions()
{
    using enum Option::Kind;
    return {{"--report", Tr::tr("Write a report: a .html or a .pdf file"), Values, "FILE",
             Option::Type::Drawing},
            {"--sections", Tr::tr("The report's sections, between commas (default: all)"), Value,
             "LIST"},
            {"--plot", Tr::tr("Draw a chart by its name, or all of them with \"all\""), Values,
             "NAME", Option::Type::Drawing},
            {"--plot-dir", Tr::tr("Where charts go (default: here)"), Value, "DIR"},
            {"--plot-format", Tr::tr("png (default), svg, pdf or csv"), Value, "FORMAT"},
            {"--plot-size", Tr::tr("column, page, report (default) or slide"), Value, "SIZE"},
            {"--title", Tr::tr("The title of the report or chart"), Value, "TEXT"}};
}

// A command that draws one file has none of the usual options, and gets their defaults.
FigureRequest::FigureRequest(const Arguments &arguments, const Context &context)
    : m_arguments(arguments.allowing({u"title"_s, u"plot-size"_s})), m_renderer(context.renderer)
{
    if (isWanted() && !m_renderer)
        reject({.cause = Tr::tr("ringside-agent draws nothing."),
                .fix = Tr::tr("Use ringside, which needs no display for this.")});
    for (const QString &flag : {u"sections"_s, u"plot-dir"_s, u"plot-format"_s}) {
        const bool isOfReport = flag == u"sections";
        if (arguments.given().contains(flag)
            && !(isOfReport ? arguments.given().contains(u"report"_s) : isWanted()))
            reject(
                {.cause =
                     Tr::tr("--%1 needs --%2.").arg(flag, isOfReport ? u"report"_s : u"plot"_s)});
    }
}

int FigureRequest::finish() const
{
    if (m_status)
        return Done;
    // A problem that names no file is a mistake in the flags.
    return printError(m_status.error(), m_status.error().file.isEmpty() ? WrongInput : WorkFailed);
}

QString FigureRequest::format()
{
    return listed("plot-format", figureFormats()).value(0, u"png"_s);
}

QString FigureRequest::inFolder(const QString &name) const
{
    return QDir::cleanPath(QDir(m_arguments.text("plot-dir")).filePath(name));
}

QStringList FigureRequest::listed(const char *flag, const QStringList &known)
{
    QStringList given = m_arguments.all(flag).join(u',').split(u',', Qt::SkipEmptyParts);
    for (const QString &word : given) {
        if (!known.contains(word))
            reject({.cause = Tr::tr("--%1 cannot be “%2”.").arg(QLatin1StringView(flag), word),
                    .fix = suggestWord(word, known)});
    }
    return given;
}

void FigureRequest::reject(const Problem &problem)
{
    if (m_status)
        m_status = fail(problem);
}

void FigureRequest::write(const QString &path, const std::function<Result<void>()> &save)
{
    m_status = m_status.and_then([&] { return makeFolder(QFileInfo(path).path()); }).and_then(save);
    m_files << path;
}

void FigureRequest::figure(Figure figure, const QString &path)
{
    if (m_arguments.has("title"))
        figure.title = m_arguments.text("title");
    const FigureSize size =
        figureSizeNames.value(listed("plot-size", figureSizeNames.all()).value(0))
            .value_or(FigureSize::Report);
    write(path, [&] { return m_renderer->save(figure, size, path); });
}

void FigureRequest::reports(const Sections &sections,
                            const std::function<Report(const QStringList &)> &make)
{
    if (!m_arguments.has("report"))
        return;
    QStringList names;
    std::ranges::copy(sections | std::views::keys, std::back_inserter(names));
    Report report = make(m_arguments.has("sections") ? listed("sections", names) : names);
    if (m_arguments.has("title"))
        report.title = m_arguments.text("title");
    for (const QString &path : m_arguments.all("report"))
        write(path, [&] { return m_renderer->save(report, path); });
}

} // namespace ringside
