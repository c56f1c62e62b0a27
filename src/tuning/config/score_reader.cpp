#include "tuning/config/score_reader.h"

#include "base/format.h"
#include "base/quantity.h"
#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

/// Returns the least and the greatest size that the benchmark is asked for, if the config says.
std::optional<std::pair<double, double>> benchmarkSizes(const Config &config)
{
    const QStringList &words = config.benchmark.command;
    const auto after = [&](QStringView flag) {
        const qsizetype place = words.lastIndexOf(flag);
        return place < 0 ? std::nullopt : parseSize(words.value(place + 1));
    };
    const std::optional<double> least = after(u"-b");
    const std::optional<double> most = after(u"-e");
    if (config.benchmark.testName.isEmpty() || !least || !most)
        return std::nullopt;
    return std::pair(*least, *most);
}

bool readSizes(Section &section, SizeScore &score, ConfigIssues &issues)
{
    std::vector<qint64> sizes;
    for (const YamlNode &item : section.items(u"sizes"_s))
        sizes.push_back(qint64(std::clamp(parseSize(item.text).value_or(0), 0.0, 1e18)));
    if (sizes.empty())
        return false;
    score.from = sizes.front();
    score.to = sizes.back();
    if (sizes.size() > 2 || score.from < 1 || score.to < score.from)
        issues.error(section.line(u"sizes"_s),
                     Tr::tr("sizes must be one size, or the least and the greatest."),
                     Tr::tr("Write 4M, or [1M, 64M]."));
    return true;
}

void readWorkload(Section &section, SizeScore &score, ConfigIssues &issues)
{
    for (const YamlNode &item : section.items(u"workload"_s)) {
        const std::optional<Operation> operation = Operation::parse(item.text);
        if (!operation)
            issues.error(item.line,
                         Tr::tr("“%1” is not a collective, a size and a weight.").arg(item.text),
                         Tr::tr("Write, for example: all_reduce 4M 120"));
        else if (!knownCollectives().contains(operation->collective))
            issues.error(item.line,
                         Tr::tr("There is no collective named “%1”.").arg(operation->collective),
                         suggestWord(operation->collective, knownCollectives()));
        else
            score.operations.push_back(*operation);
    }
}

void checkCoverage(const Section &section, const Config &config, ConfigIssues &issues)
{
    const SizeScore &score = config.scoring.sizes;
    const auto measured = benchmarkSizes(config);
    if (!measured)
        return;
    const auto [least, most] = *measured;
    const QString fix = Tr::tr("Widen minbytes and maxbytes.");
    if (double(score.to) < least || double(score.from) > most)
        issues.error(section.line(u"sizes"_s),
                     Tr::tr("The benchmark measures none of these sizes."), fix);
    if (config.search.perSize && least == most)
        issues.warn(section.line(u"score"_s), Tr::tr("The benchmark measures only one size."), fix);
    const auto outside = std::ranges::find_if(score.operations, [&](const Operation &operation) {
        return double(operation.bytes) > 2 * measured->second
               || (double(operation.bytes) < measured->first / 2 && measured->first > 4096);
    });
    if (outside != score.operations.end())
        issues.warn(section.line(u"workload"_s),
                    Tr::tr("The benchmark does not reach %1, so its time is a guess.")
                        .arg(formatBytes(outside->bytes)),
                    fix);
}

void readGuard(Section &section, Config &config, ConfigIssues &issues)
{
    const QString key = u"max_slowdown"_s;
    const QString text = section.text(key);
    if (text.isEmpty())
        return;
    const double percent = parseNumber(QString(text).remove(u'%').trimmed()).value_or(-1);
    if (percent < 0 || percent >= 100)
        issues.error(section.line(key), Tr::tr("%1 cannot be “%2”.").arg(key, text),
                     Tr::tr("Give a percentage, such as 3."));
    else if (config.search.baselineRuns == 0)
        issues.error(section.line(key), Tr::tr("max_slowdown needs a baseline to compare with."),
                     Tr::tr("Remove baseline_runs: 0."));
    else if (config.search.perSize)
        issues.warn(
            section.line(key),
            Tr::tr("A table keeps the defaults where they are best, so max_slowdown is not used."),
            Tr::tr("Remove it."));
    else
        config.maxSlowdown = percent;
}

} // namespace

void readScore(Section &section, Config &config, ConfigIssues &issues)
{
    using enum SizeScore::Kind;
    SizeScore &score = config.scoring.sizes;
    score.metric = config.scoring.objective;
    const bool hasSizes = readSizes(section, score, issues);
    readWorkload(section, score, issues);
    const ScoreKind usual = hasSizes ? ScoreKind::Geomean : ScoreKind::Last;
    const ScoreKind kind = section.choice(u"score"_s, scoreNames)
                               .value_or(score.operations.empty() ? usual : ScoreKind::Workload);
    score.kind = std::array{Last, Geomean, Peak, Workload, Geomean}.at(int(kind));
    config.search.perSize = kind == ScoreKind::PerSize;
    readGuard(section, config, issues);

    const qint64 line = section.line(u"score"_s);
    if ((kind == ScoreKind::Workload) == score.operations.empty()
        || (hasSizes && score.kind != Geomean && score.kind != Peak))
        issues.error(
            line,
            Tr::tr("score: %1 does not go with the keys beside it.").arg(scoreNames.name(kind)),
            Tr::tr(
                "workload goes with score: workload, and sizes with geomean, peak or per_size."));
    if (score.kind == Last)
        return;
    if (!tableMetrics().contains(score.metric) || score.metric == u"avg_busbw"
        || config.scoring.patterns.contains(score.metric))
        issues.error(line, Tr::tr("%1 has no value at each size.").arg(score.metric),
                     Tr::tr("Choose an objective such as busbw_oop or time_oop."));
    checkCoverage(section, config, issues);
    config.scoring.objective = score.name();
    config.search.direction = naturalDirection(config.scoring.objective);
}

} // namespace ringside
