#include "advice/acceptance.h"

#include "advice/acceptance_checks.h"
#include "base/spelling.h"
#include "explain/start_check.h"
#include "store/results_file.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"
#include "tuning/history/history.h"
#include "tuning/history/measurements.h"
#include "tuning/import/importer.h"

#include <QTemporaryDir>

namespace ringside {
namespace {

/// A measurement sets no knob, but a deployed file may have set many variables.
QString measuredSetting(const SessionInfo &info)
{
    if (!info.overrides.contains(DeployedKey))
        return Tr::tr("As in %1").arg(info.configPath.section(u'/', -1));
    return u"%1 (%2)"_s.arg(info.overrides[DeployedKey],
                            describeSetting(deployedVariablesOf(info.overrides)));
}

/// Chooses the runs that are judged. A cluster is run with one setting, so taking each workload's
/// best would sign off what nobody gets.
class SettingChoice
{
public:
    SettingChoice(const SessionReviews &reviews, QString asked)
        : m_names(reviews), m_asked(std::move(asked))
    {
        QMap<QString, int> workloads;
        for (const ReviewPtr &review : reviews) {
            QSet<QString> seen;
            for (const Run &run : review->session().runs)
                ++m_uses[*seen.insert(nameOf(review->session(), run))];
            for (const QString &name : std::as_const(seen))
                ++workloads[name];
        }
        if (const QString named = NamedSettingFactor + u'=' + m_asked; m_uses.contains(named))
            m_asked = named;
        if (m_asked.isEmpty() && !m_uses.isEmpty()
            && !reviews.front()->session().info.wasSearched())
            m_asked = std::ranges::max(names(), {}, [&](const QString &name) {
                return std::tuple(name == describeSetting({}), workloads[name], m_uses[name]);
            });
    }

    QStringList names() const { return m_uses.keys(); }

    void choose(AcceptedWorkload &own) const
    {
        const Session &session = own.review->session();
        own.setting = m_asked.isEmpty() ? describeSetting(own.review->answer.recommended) : m_asked;
        for (const Run &run : session.runs) {
            if (run.isFinished() && run.state != RunState::Skipped
                && nameOf(session, run) == own.setting)
                own.runs.push_back(&run);
        }
        // A history has runs of many nights, and only the last measurement is of today's cluster.
        if (session.info.overrides.contains(SeriesKey) && !own.runs.empty()) {
            const auto all = readMeasurements(session.path).value_or(std::vector<Measurement>());
            const auto last = std::ranges::find(all, own.runs.back()->id, &Measurement::lastRunId);
            std::erase_if(own.runs, [&](const Run *run) {
                return last != all.end() && run->id < last->firstRunId;
            });
        }
    }

private:
    QString nameOf(const Session &session, const Run &run) const
    {
        if (run.phase == Phase::Unknown)
            return phaseTitle(Phase::Unknown);
        if (session.info.isMeasurement())
            return measuredSetting(session.info);
        const Setting setting = session.setting(run);
        return session.info.origin == Origin::Imported && setting.size() > 4
                   ? m_names(setting)
                   : describeSetting(setting);
    }

    SettingNames m_names;
    QString m_asked;
    QMap<QString, int> m_uses;
};

int ranksPerNode(const Review &review)
{
    const Workload &workload = review.history.workload;
    return workload.nodes > 1 ? workload.ranks / workload.nodes : 0;
}

/// `fullNode` is the most ranks that any workload has on a node. The given network is theirs, and
/// fewer ranks use fewer of its NICs.
void measure(AcceptedWorkload &own, explain::Hardware given, int fullNode)
{
    const int used = ranksPerNode(*own.review);
    const bool isPartOfNode = given.networkGbps > 0 && used > 0 && used < fullNode;
    if (isPartOfNode)
        given.networkGbps *= double(used) / fullNode;
    const WorkloadRuns &history = own.review->history;
    std::vector<qint64> ids;
    for (const Run *run : own.runs | std::views::filter(&Run::canBeRanked))
        ids.push_back(run->id);
    own.sample = readDetails(history.session, own.runs.back()->id).value_or(RunDetails());
    for (const Run *run : own.runs | std::views::take(200))
        own.libraries << readDetails(history.session, run->id).value_or(RunDetails()).library;
    for (const QString &half : {u"_oop"_s, u"_ip"_s}) {
        if (own.busbw.empty()) {
            own.busbw = sizeCurve(history.session, ids, "busbw"_L1 + half);
            own.microseconds = sizeCurve(history.session, ids, "time"_L1 + half);
        }
    }
    const Curves rows = readCurves(history.session, ids).value_or(Curves());
    own.checksResults =
        !rows.empty()
        && std::ranges::all_of(rows | std::views::values, [](const std::vector<Row> &table) {
               return table.back()
                   .outOfPlace.value_or(table.back().inPlace.value_or(RowHalf()))
                   .check.has_value();
           });
    const SessionHealth health = SessionHealth::of(history, ids, given);
    own.findings = health.findings;
    explain::Curve curve{
        {history.workload.collective, history.workload.ranks, history.workload.nodes},
        {},
        health.ceiling};
    for (const auto &[bytes, busbw] : own.busbw) {
        if (busbw > 0)
            curve.points.push_back({bytes, busbw});
    }
    if (curve.points.empty())
        return;
    if (isPartOfNode && curve.ceiling.isFirm())
        curve.ceiling.doubt =
            Tr::tr("It is assumed that each rank has its share of the node’s NICs.");
    own.curve = curve;
    // The height of the curve has a pass mark of its own, so only its shape is a finding.
    curve.ceiling = {};
    std::ranges::copy(curve.findings(), std::back_inserter(own.findings));
}

/// Reads the results files, and imports all else into `folder`.
Result<std::vector<SessionReviews>> reviewsOf(const QStringList &paths, const QTemporaryDir &folder,
                                              QStringList &notices, const Progress &progress)
{
    QStringList databases;
    QStringList logs;
    for (const QString &path : paths)
        (isSqliteFile(databaseAt(path)) ? databases : logs) << path;
    if (!logs.isEmpty()) {
        const Result<ImportSummary> summary =
            importRuns(logs, folder.filePath(u"logs.db"_s), {}, progress);
        if (!summary)
            return fail(summary.error());
        // A file that was named and cannot be read may be the one that would have failed.
        for (const Problem &problem : summary->skipped) {
            if (summary->added == 0 || std::ranges::any_of(logs, [&](const QString &path) {
                    return QFileInfo(path) == QFileInfo(problem.file);
                }))
                return fail(problem);
            notices << problem.text();
        }
        if (summary->added > 0)
            databases << folder.filePath(u"logs.db"_s);
    }
    std::vector<SessionReviews> all;
    for (const QString &path : std::as_const(databases)) {
        const auto sessions = reviewFile(path, progress);
        if (!sessions)
            return fail(sessions.error());
        all.insert(all.end(), sessions->begin(), sessions->end());
    }
    return all;
}

/// Says whether a history has a later measurement of the same workload, as after its config
/// changed. Logs that were imported into a history are its past.
bool isOutdated(const Review &review, const std::vector<SessionReviews> &sessions)
{
    const auto lastRunId = [](const Review &own) {
        const Session &session = own.session();
        return session.info.overrides.contains(SeriesKey) && !session.runs.empty()
                   ? session.runs.back().id
                   : 0;
    };
    if (review.session().info.origin == Origin::Imported)
        return std::ranges::any_of(sessions | std::views::join, [&](const ReviewPtr &other) {
            return other->session().path == review.session().path && lastRunId(*other) > 0;
        });
    const bool hasWorked = review.answer.successes > 0;
    return lastRunId(review) > 0
           && std::ranges::any_of(sessions | std::views::join, [&](const ReviewPtr &other) {
                  return other->session().path == review.session().path
                         && lastRunId(*other) > lastRunId(review)
                         && (hasWorked ? other->history.workload == review.history.workload
                                       : other->history.workload.obstacleTo(review.history.workload)
                                             .isEmpty());
              });
}

/// Identifies a session by its file and its id there.
using SessionPlace = std::pair<QString, qint64>;

/// Returns the sessions of histories that are no longer measured, and so not of today's cluster.
std::set<SessionPlace> retiredSessions(const std::vector<SessionReviews> &sessions)
{
    std::set<QString> paths;
    for (const ReviewPtr &review : sessions | std::views::join) {
        if (review->session().info.overrides.contains(SeriesKey))
            paths.insert(review->session().path);
    }
    std::set<SessionPlace> retired;
    for (const QString &path : paths) {
        const HistoryPtr history = readHistory({path}).value_or(std::make_shared<History>());
        for (const Trend &trend : history->trends) {
            if (trend.isRetired)
                retired.emplace(path, trend.points.back().session->info.id);
        }
    }
    return retired;
}

Result<void> addWorkloads(Acceptance &acceptance, const std::vector<SessionReviews> &sessions)
{
    std::map<ReviewPtr, AcceptedWorkload> found;
    SessionReviews judged;
    QStringList names;
    const std::set<SessionPlace> retired = retiredSessions(sessions);
    int fullNode = 0;
    for (const ReviewPtr &review : sessions | std::views::join)
        fullNode = std::max(fullNode, ranksPerNode(*review));
    for (const SessionReviews &reviews : sessions) {
        const SettingChoice choice(reviews, acceptance.request.setting);
        names += choice.names();
        bool isWrong = false;
        for (const ReviewPtr &review : reviews) {
            if (isOutdated(*review, sessions))
                continue;
            if (retired.contains({review->session().path, review->session().info.id})) {
                acceptance.notices << Tr::tr("%1 is no longer measured, and is left out.")
                                          .arg(review->history.workload.title());
                continue;
            }
            AcceptedWorkload own{review};
            choice.choose(own);
            if (own.runs.empty()) {
                acceptance.leftOut << review->history.workload.withoutSizes().title();
                continue;
            }
            isWrong = isWrong || std::ranges::any_of(own.runs, &Run::hasWrongResults);
            measure(own, acceptance.marks.hardware, fullNode);
            found.emplace(review, std::move(own));
            judged.push_back(review);
        }
        if (const QString wrong = describeRulings(reviews.back()->history.rulings);
            !wrong.isEmpty() && !isWrong)
            acceptance.notices << Tr::tr("In runs that are not judged here: %1").arg(wrong);
    }
    if (judged.empty() && !acceptance.request.setting.isEmpty())
        return fail({},
                    Tr::tr("--%1 cannot be “%2”.").arg(u"setting"_s, acceptance.request.setting),
                    Tr::tr("Use one of: “%1”.").arg(names.mid(0, 12).join(u"”, “")));
    for (const SessionReviews &group : scalingGroups(judged)) {
        const QString title = group.front()->history.workload.kind().fullTitle();
        AcceptedCollective &collective = acceptance.collectives.emplace_back(AcceptedCollective{
            title.isEmpty() ? Tr::tr("Unknown workload") : title, scaleLabels(group)});
        for (const ReviewPtr &review : group)
            collective.workloads.push_back(std::move(found[review]));
    }
    return {};
}

} // namespace

QString gradeTitle(Verdict::Grade grade)
{
    return QStringList{Tr::tr("Not checked"), Tr::tr("Pass"), Tr::tr("Not shown"), Tr::tr("FAIL")}
        .at(int(grade));
}

Result<Acceptance> Acceptance::of(const AcceptanceRequest &request, const Progress &progress)
{
    const Result<PassMarks> marks = explain::checkGpuModel(request.hardware.gpu).and_then([&] {
        return request.marksPath.isEmpty() ? PassMarks() : PassMarks::read(request.marksPath);
    });
    if (!marks)
        return fail(marks.error());
    Acceptance acceptance{request, *marks};
    acceptance.marks.hardware = marks->hardware.overriddenBy(request.hardware);
    QStringList scans = request.scanPaths;
    QStringList others;
    for (const QString &path : request.paths)
        (health::looksLikeScanTable(path) || holdsScan(databaseAt(path)) ? scans : others) << path;
    const QTemporaryDir folder;
    if (const Result<void> added =
            reviewsOf(others, folder, acceptance.notices, progress)
                .and_then(std::bind_front(addWorkloads, std::ref(acceptance)));
        !added)
        return fail(added.error());
    if (!scans.isEmpty()) {
        Result<health::ScanTests> tests = health::readScanTests(scans, progress);
        if (!tests)
            return fail(tests.error());
        acceptance.scan = health::ScanAnswer::of(std::move(*tests), acceptance.marks.hardware);
    }
    if (acceptance.collectives.empty() && !acceptance.scan)
        return fail({}, Tr::tr("No run has finished."),
                    Tr::tr("Give results files, benchmark logs or a scan."));
    acceptance.verdicts = verdictsOn(acceptance);
    return acceptance;
}

Verdict::Grade Acceptance::grade() const
{
    return std::ranges::max(verdicts, {}, &Verdict::grade).grade;
}

QStringList Acceptance::settings() const
{
    QStringList names;
    for (const AcceptedCollective &collective : collectives)
        std::ranges::transform(collective.workloads, std::back_inserter(names),
                               &AcceptedWorkload::setting);
    names.removeDuplicates();
    return names;
}

QString Acceptance::describeSettings() const
{
    return collectives.empty()
               ? QString()
               : Tr::tr("The setting that is judged: %1.").arg(explain::briefList(settings()));
}

QString Acceptance::headline() const
{
    const auto count = [&](Verdict::Grade own) {
        return std::ranges::count(verdicts, own, &Verdict::grade);
    };
    if (grade() == Verdict::Grade::Fail)
        return Tr::tr("Not accepted: %n check(s) failed", nullptr, count(Verdict::Grade::Fail));
    if (grade() == Verdict::Grade::NotShown)
        return Tr::tr("Open: the data cannot settle %n check(s)", nullptr,
                      count(Verdict::Grade::NotShown));
    return Tr::tr("Passed %n check(s)", nullptr, count(Verdict::Grade::Pass));
}

QList<QStringList> Acceptance::table() const
{
    QList<QStringList> rows = {{Tr::tr("Verdict"), Tr::tr("Requirement"), Tr::tr("Evidence")}};
    for (const Verdict &verdict : verdicts)
        rows << QStringList{gradeTitle(verdict.grade), verdict.requirement, verdict.evidence};
    return rows;
}

QJsonObject Acceptance::toJson() const
{
    static const QStringList grades = {u"not-checked"_s, u"pass"_s, u"not-shown"_s, u"fail"_s};
    QJsonArray checks;
    for (const Verdict &verdict : verdicts)
        checks.append(QJsonObject{{u"requirement"_s, verdict.requirement},
                                  {u"verdict"_s, grades[int(verdict.grade)]},
                                  {u"evidence"_s, verdict.evidence}});
    return {{u"verdict"_s, grades[int(grade())]},
            {u"settings"_s, QJsonArray::fromStringList(settings())},
            {u"checks"_s, checks},
            {u"notices"_s, QJsonArray::fromStringList(notices)}};
}

} // namespace ringside
