#include "tuning/import/log_text.h"

#include "base/language.h"
#include "base/tr.h"
#include "tuning/import/logged_variables.h"

namespace ringside {
namespace {

constexpr qsizetype MostWeight = qsizetype(12) << 20;
constexpr qsizetype EndWeight = MostWeight / 6;
constexpr qsizetype LongestLine = 1 << 16;

qsizetype weightOf(const QString &line)
{
    return line.size() + 32;
}

} // namespace

void LogText::add(const QString &line)
{
    m_hasText = m_hasText || !line.trimmed().isEmpty();
    m_weight += weightOf(m_lines.emplace_back(Line{m_added++, line.left(LongestLine)}).text);
    if (m_weight <= MostWeight)
        return;
    QSet<QString> reports;
    LoggedVariables probe;
    const auto tells = [&](const QString &text) {
        const LoggedVariables::Line kind = probe.read(text);
        // Every rank makes the same report.
        return kind == LoggedVariables::Line::Report
                   ? !reports.contains(text.section(u"INFO"_s, 1))
                         && reports.insert(text.section(u"INFO"_s, 1)) != reports.end()
                   : kind != LoggedVariables::Line::Other;
    };
    thin([&](const QString &text) { return !text.contains(u"CCL INFO") || tells(text); });
    reports.clear();
    if (m_weight > MostWeight * 2 / 3)
        thin(tells);
    if (m_weight > MostWeight * 2 / 3)
        thin([](const QString &) { return false; });
}

void LogText::thin(const std::function<bool(const QString &)> &isKept)
{
    const qsizetype total = std::exchange(m_weight, 0);
    qsizetype passed = 0;
    for (Line &line : std::exchange(m_lines, {})) {
        passed += weightOf(line.text);
        if (passed < EndWeight || passed > total - EndWeight || isKept(line.text))
            m_weight += weightOf(m_lines.emplace_back(std::move(line)).text);
    }
}

QStringList LogText::take(qsizetype sure, qsizetype last,
                          const std::function<bool(const QString &)> &ends)
{
    const FileLanguage plain;
    QStringList lines;
    for (; !m_lines.empty() && m_lines.front().number <= std::max(sure, last);
         m_lines.pop_front()) {
        Line &line = m_lines.front();
        if (line.number > sure && ends && ends(line.text))
            break;
        if (line.number > m_taken)
            lines << Tr::tr("[%n line(s) are left out here.]", nullptr, line.number - m_taken);
        m_taken = line.number + 1;
        m_weight -= weightOf(line.text);
        lines << std::move(line.text);
    }
    return lines;
}

} // namespace ringside
