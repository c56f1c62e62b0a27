#include "benchlog/result_files.h"

#include "base/csv.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/tr.h"
#include "base/variables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ringside {
namespace {

/// Returns a value as one word. These files have numbers as strings too.
QString wordOf(const QJsonValue &json)
{
    const QString text = json.isDouble() ? QString::number(json.toDouble(), 'g', 17)
                                         : json.toString().simplified().replace(u' ', u'_');
    return text.isEmpty() ? u"N/A"_s : text;
}

/// Prints a number as nccl-tests does, with as many of two decimals as fit the width.
QString cellOf(const QJsonValue &json, int width)
{
    const std::optional<double> value = parseNumber(wordOf(json));
    if (!value)
        return u"nan"_s;
    const int digits = int(QString::number(std::floor(*value), 'f', 0).size());
    return QString::number(*value, 'f', std::clamp(width - digits - 1, 0, 2)).rightJustified(width);
}

QString printedHalf(const QJsonValue &time, const QJsonValue &algbw, const QJsonValue &busbw,
                    const QJsonValue &wrong)
{
    return u"  %1  %2  %3  %4"_s.arg(cellOf(time, 7), cellOf(algbw, 6), cellOf(busbw, 6),
                                     wordOf(wrong).rightJustified(6));
}

QString printedHeader(const QString &time, bool hasOutOfPlace, bool hasInPlace)
{
    const QString half = u"  %1   algbw   busbw  #wrong"_s.arg(time.rightJustified(7));
    return u"#%1%2\n#       size         count      type   redop    root%3\n"_s.arg(
        hasOutOfPlace ? u"out-of-place"_s.rightJustified(74) : QString(),
        hasInPlace ? u"in-place"_s.rightJustified(32) : QString(),
        half.repeated(int(hasOutOfPlace) + int(hasInPlace)));
}

QString printedKeys(const QStringList &keys)
{
    constexpr std::array widths = {12, 14, 10, 8, 8};
    QString text;
    for (std::size_t i = 0; i < widths.size(); ++i)
        text += (u' ' + keys[qsizetype(i)]).rightJustified(widths.at(i));
    return text;
}

/// Parses a file that nccl-tests may have left unclosed, by cutting it after its last whole object.
QJsonObject parseUnclosed(const QString &text)
{
    if (const QJsonDocument whole = QJsonDocument::fromJson(text.toUtf8()); whole.isObject())
        return whole.object();
    QString closers;
    QString repaired;
    qsizetype end = 0;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size() && closers.size() < 16; ++i) {
        const QChar c = text[i];
        if (isQuoted || c == u'"') {
            i += c == u'\\' ? 1 : 0;
            isQuoted = isQuoted != (c == u'"');
        } else if (c == u'{' || c == u'[') {
            closers.prepend(c == u'{' ? u'}' : u']');
        } else if ((c == u'}' || c == u']') && closers.remove(0, 1).size() <= 2) {
            repaired = closers;
            end = i + 1;
        }
    }
    return QJsonDocument::fromJson((text.first(end) + repaired).toUtf8()).object();
}

QString printedLaunch(const QJsonObject &file)
{
    QStringList words;
    for (const QString &entry : file[u"env"].toVariant().toStringList()) {
        if (const QString name = entry.section(u'=', 0, 0); describesSetUp(name))
            words << name + u'=' + shellQuote(entry.section(u'=', 1).simplified());
    }
    const QStringList arguments = file[u"args"].toVariant().toStringList();
    return u"%1\n$ %2\n# Collective test starting: %3\n"_s.arg(
        file[u"start_time"].toString().simplified(),
        (words << shellJoin(arguments).simplified()).join(u' '), arguments.value(0).simplified());
}

QString printedDevices(const QJsonValue &config)
{
    // The file lists the first device of each process only.
    const int each = std::clamp(config[u"nthreads"].toInt(1), 1, 64)
                     * std::clamp(config[u"ngpus"].toInt(1), 1, 64);
    QString text;
    int rank = 0;
    for (const QJsonValue device : config[u"devices"].toArray()) {
        for (int i = 0; i < each && rank < 1 << 17; ++i)
            text += u"#  Rank %1 Group %2 Pid %3 on %4 device %5 %6\n"_s.arg(
                QString::number(rank++), QString::number(device[u"group"].toInt()),
                QString::number(device[u"pid"].toInt()), wordOf(device[u"hostname"]),
                QString::number(device[u"device"].toInteger() % 1000 + i),
                device[u"device_info"].toString().simplified());
    }
    return text;
}

QString printedNcclFile(const QJsonObject &file)
{
    const QJsonValue config = file[u"config"];
    const auto key = [&](QStringView name) { return QString::number(config[name].toInteger()); };
    QString text =
        u"# nccl-library=%1\n"_s.arg(file[u"nccl_version"].toInt()) + printedLaunch(file);
    text +=
        u"# nThread %1 nGpus %2 minBytes %3 maxBytes %4 iters: %5 agg iters: %6 graph: %7\n"_s.arg(
            key(u"nthreads"), key(u"ngpus"), key(u"minimum_bytes"), key(u"maximum_bytes"),
            key(u"iterations"), key(u"aggregated_iterations"), key(u"graph"));
    text += printedDevices(config);

    const QJsonArray results = file[u"results"].toArray();
    const QJsonValue first = results.at(0);
    const QString time = first[u"in_place"][u"cpu_time"].isUndefined() ? u"time"_s : u"cpu_time"_s;
    if (!results.isEmpty())
        text += printedHeader(QString(time).remove(u'_'), first[u"out_of_place"].isObject(),
                              first[u"in_place"].isObject());
    for (const QJsonValue row : results) {
        text +=
            printedKeys({wordOf(row[u"size"]), wordOf(row[u"count"]), wordOf(row[u"type"]),
                         wordOf(row[u"redop"]).replace(u"N/A"_s, u"none"_s), wordOf(row[u"root"])});
        for (const QJsonValue &half : {row[u"out_of_place"], row[u"in_place"]}) {
            if (half.isObject())
                text += printedHalf(half[time], half[u"alg_bw"], half[u"bus_bw"], half[u"nwrong"]);
        }
        text += u'\n';
    }
    if (const QJsonValue bounds = file[u"out_of_bounds"]; bounds.isObject())
        text += u"# Out of bounds values : %1\n"_s.arg(wordOf(bounds[u"count"]));
    for (const QString &name : file.keys().filter(u"average_bus_band"_s)) {
        for (const QJsonValue value : file[name].toObject()) {
            if (value.isDouble())
                text += u"# Avg bus bandwidth    : %1\n"_s.arg(value.toDouble());
        }
    }
    for (const QString &error : file[u"errors"].toVariant().toStringList()) {
        if (!error.trimmed().isEmpty())
            text += u"Test NCCL failure file '%1'\n"_s.arg(error.simplified());
    }
    return text;
}

/// Returns a cell without the thousands separators and decimal commas of a spreadsheet.
QString plainCell(QString cell, bool hasDecimalComma)
{
    static const QRegularExpression number(uR"(^[\d., ]+$)"_s);
    static const QRegularExpression zeros(uR"(\.0*$)"_s);
    cell = cell.remove(u'"').trimmed();
    if (!cell.contains(number))
        return cell;
    return cell.remove(hasDecimalComma ? u'.' : u',')
        .remove(u' ')
        .replace(u',', u'.')
        .remove(zeros);
}

std::vector<QJsonObject> rcclRecordsInCsv(const QString &text)
{
    static const QRegularExpression decimalComma(uR"([;\t]\d+,(?:\d\d?|\d{4,})[;\t])"_s);
    const bool hasDecimalComma = text.contains(decimalComma);
    const QList<QStringList> table = parseCsv(text);
    std::vector<QJsonObject> records;
    for (const QStringList &cells : table) {
        QStringList names = table.first();
        names.removeAll(QString());
        // Some builds forget the name of the third column.
        if (names.size() > 2 && !cells.value(names.size()).isEmpty())
            names.insert(2, u"nodes"_s);
        if (cells == table.first())
            continue;
        QJsonObject &record = records.emplace_back();
        for (qsizetype i = 0; i < names.size() && cells.size() >= names.size(); ++i)
            record.insert(
                names[i].trimmed().toLower().remove(u'#').replace(u"collective"_s, u"name"_s),
                plainCell(cells[i], hasDecimalComma));
    }
    return records;
}

/// Returns the records of rccl-tests, with their keys in lower case. Each is half a row.
std::vector<QJsonObject> rcclRecords(const QString &text)
{
    static const QRegularExpression object(uR"(\{[^{}]{1,2000}\})"_s);
    if (!text.contains(u'{'))
        return rcclRecordsInCsv(text);
    std::vector<QJsonObject> records;
    for (const QRegularExpressionMatch &match : object.globalMatch(text)) {
        const QJsonObject own = QJsonDocument::fromJson(match.captured().toUtf8()).object();
        QJsonObject &record = records.emplace_back();
        for (auto member = own.begin(); member != own.end(); ++member)
            record.insert(member.key().toLower().remove(u'#'), *member);
    }
    return records;
}

QString printedRcclTable(std::span<const QJsonObject> records, bool isClosed)
{
    static const QRegularExpression hump(u"(?<=All|Reduce)(?=[A-Z])"_s);
    const QJsonObject &first = records.front();
    const auto number = [&](QStringView name) { return wordOf(first[name]).toShort(); };
    const auto isInPlace = [](const QJsonObject &record) {
        return wordOf(record[u"inplace"]) == u"1";
    };
    const int gpus = std::max({1, int(number(u"gpusperrank")), int(number(u"gpus"))});
    QString text = u"rccl-tests\n# Collective test starting: %1_perf\n"_s.arg(
        wordOf(first[u"name"])
            .replace(u"AllTo"_s, u"Allto"_s, Qt::CaseInsensitive)
            .replace(u"toAll"_s, u"toall"_s)
            .replace(hump, u"_"_s)
            .toLower());
    text += u"# nThread 1 nGpus %1\n# Ranks %2 Nodes %3\n"_s.arg(gpus)
                .arg(gpus * std::max<int>(1, number(u"ranks")))
                .arg(first.contains(u"gpus") ? 1 : number(u"nodes"));
    const bool hasOutOfPlace = !std::ranges::all_of(records, isInPlace);
    text +=
        printedHeader(u"time"_s, hasOutOfPlace, std::ranges::any_of(records, isInPlace)).chopped(1);
    double wrong = 0;
    for (const QJsonObject &record : records) {
        // The file has no count of elements, and no root.
        if (!isInPlace(record) || !hasOutOfPlace)
            text += u'\n'
                    + printedKeys({wordOf(record[u"size"]), u"0"_s, wordOf(record[u"type"]),
                                   wordOf(record[u"redop"]).replace(u"N/A"_s, u"none"_s), u"-1"_s});
        text += printedHalf(record[u"time"], record[u"algbw"], record[u"busbw"], record[u"wrong"]);
        wrong += parseNumber(wordOf(record[u"wrong"])).value_or(0);
    }
    return text + (isClosed ? u"\n# Out of bounds values : %1\n"_s.arg(wrong) : u"\n"_s);
}

QString printedRcclFile(const QString &text)
{
    std::vector<QJsonObject> records = rcclRecords(text);
    const bool isWhole =
        std::erase_if(records, [](const QJsonObject &record) { return !record.contains(u"busbw"); })
            == 0
        && !(text.trimmed().startsWith(u'[') && !text.trimmed().endsWith(u']'));
    QString printed;
    for (auto first = records.cbegin(); first != records.cend();) {
        const auto end = std::find_if(first, records.cend(), [&](const QJsonObject &record) {
            return record[u"name"] != (*first)[u"name"] || record[u"ranks"] != (*first)[u"ranks"];
        });
        printed += printedRcclTable({first, end}, isWhole);
        first = end;
    }
    return printed;
}

} // namespace

QString resultFileAsPrinted(const QString &text)
{
    if (text.left(500).contains(u"numCycle", Qt::CaseInsensitive))
        return printedRcclFile(text);
    if (!text.left(2000).contains(u"\"start_time\"") && !text.contains(u"\"nccl_version\""))
        return {};
    const QJsonObject file = parseUnclosed(text);
    return file.contains(u"args") && file.contains(u"env") ? printedNcclFile(file) : QString();
}

} // namespace ringside
