#include "trace/recorder_folder.h"

#include <QtEndian>

#include <zlib.h>

namespace ringside::io {
namespace {

constexpr int MostRuleDepth = 1000;
constexpr quint64 MostBlockBytes = quint64(4) << 30;

tl::unexpected<Problem> damagedFile(const QString &name)
{
    return fail({}, Tr::tr("Recorder's file %1 is damaged or cut off.").arg(name),
                Tr::tr("Copy the folder again."));
}

/// Reads numbers from the start of some bytes. Beyond their end it gives 0, and is no longer sound.
struct Cursor {
    QByteArrayView rest;
    bool isSound = true;

    QByteArrayView take(qint64 count)
    {
        isSound = isSound && count >= 0 && count <= rest.size();
        return isSound ? std::exchange(rest, rest.sliced(count)).first(count) : QByteArrayView();
    }
    template<typename Number = qint32>
    Number next()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return isSound ? qFromLittleEndian<Number>(bytes.data()) : Number();
    }
};

/// Expands a grammar. A rule is walked once, and copied wherever it occurs again.
struct Expansion {
    const RecorderFolder::Grammar &grammar;
    std::size_t most;
    std::vector<int> symbols;
    std::map<int, std::pair<std::size_t, std::size_t>> done;

    bool add(int rule, int depth)
    {
        if (const auto known = done.find(rule); known != done.end())
            return repeat(known->second.first, known->second.second, 1);
        const auto found = grammar.find(rule);
        if (found == grammar.end() || depth > MostRuleDepth)
            return false;
        const std::size_t start = symbols.size();
        for (const auto &[symbol, repeats] : found->second) {
            const std::size_t first = symbols.size();
            if (symbol >= 0)
                symbols.push_back(symbol);
            if (repeats < 1 || (symbol < 0 && !add(symbol, depth + 1))
                || !repeat(first, symbols.size() - first, std::size_t(repeats - 1)))
                return false;
        }
        done[rule] = {start, symbols.size() - start};
        return true;
    }

    bool repeat(std::size_t first, std::size_t length, std::size_t times)
    {
        if (symbols.size() + length * times > most)
            return false;
        for (std::size_t index = 0; index < length * times; ++index)
            symbols.push_back(int(symbols[first + index % length]));
        return true;
    }
};

} // namespace

Result<RecorderFolder> RecorderFolder::open(Files files, Allowance allowance)
{
    const Result<QByteArray> version = files(u"VERSION"_s);
    const Result<QByteArray> meta =
        version.and_then([&](const QByteArray &) { return files(u"recorder.mt"_s); });
    if (!meta)
        return fail(meta.error());
    RecorderFolder folder;
    folder.version = version->trimmed().left(20);
    const char layout =
        QMap<QByteArray, char>{
            {"2.3", 'A'}, {"2.4", 'B'}, {"2.5", files(u"recorder.ts"_s) ? 'C' : 'B'}, {"3.0", 'D'}}
            .value(folder.version.left(3));
    const qsizetype table = layout == 'A' ? 32 : (layout == 'D' ? 1024 : 40);
    if (layout == 0 || !meta->mid(table).startsWith("creat\n"))
        return fail(
            {},
            Tr::tr("This is not the layout of Recorder %1, or Ringside does not know that version.")
                .arg(QString::fromLatin1(folder.version)),
            Tr::tr("Versions 2.3 to 3.0 can be read."));
    Cursor cursor{*meta};
    folder.ranks = cursor.next();
    cursor.take(layout < 'C' ? 4 : 12);
    folder.startSeconds = cursor.next<double>();
    folder.tickSeconds = cursor.next<double>();
    folder.functions = meta->mid(table).split('\n');
    folder.m_hasPackedTimes = layout >= 'C' && meta->at(36) != 0;
    folder.m_isMerged = layout != 'A' && meta->at(layout == 'B' ? 32 : 37) != 0;
    folder.hasOffsetDifferences = layout >= 'C' && meta->at(39) != 0;
    if (folder.ranks < 1 || !(folder.tickSeconds > 0 && folder.tickSeconds <= 1)
        || !(folder.startSeconds >= 0 && folder.startSeconds < 4e9))
        return damagedFile(u"recorder.mt"_s);
    folder.m_layout = layout;
    folder.m_files = std::move(files);
    folder.m_allowance = std::move(allowance);
    return folder.readMerged().and_then([&] { return folder.findTimes(); }).map([&] {
        return folder;
    });
}

Result<QByteArray> RecorderFolder::takeBlock(QByteArrayView &rest, const QString &name) const
{
    if (m_layout < 'C')
        return std::exchange(rest, {}).toByteArray();
    Cursor cursor{rest};
    const auto packedSize = cursor.next<qint64>();
    uLongf size = cursor.next<quint64>();
    const QByteArrayView packed = cursor.take(packedSize);
    rest = cursor.rest;
    // zlib shrinks nothing by more than this.
    if (!cursor.isSound || size > std::min(MostBlockBytes, 1100 * quint64(packedSize))
        || !m_allowance(qint64(size)))
        return damagedFile(name);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    if (uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size,
                   reinterpret_cast<const Bytef *>(packed.data()), uLong(packedSize))
        != Z_OK)
        return damagedFile(name);
    bytes.truncate(qsizetype(size));
    return bytes;
}

Result<QByteArray> RecorderFolder::blockOf(const QString &name) const
{
    return m_files(name).and_then([&](const QByteArray &bytes) {
        QByteArrayView rest = bytes;
        return takeBlock(rest, name);
    });
}

Result<void> RecorderFolder::readMerged()
{
    if (!m_isMerged)
        return {};
    const Result<Signatures> signatures =
        signaturesIn(m_layout == 'B' ? u"0.cst"_s : u"recorder.cst"_s);
    const Result<QByteArray> numbers =
        signatures.and_then([&](const Signatures &) { return m_files(u"ug.mt"_s); });
    const Result<QByteArray> all = numbers.and_then(
        [&](const QByteArray &) { return m_layout == 'B' ? QByteArray() : m_files(u"ug.cfg"_s); });
    if (!all)
        return fail(all.error());
    m_signatures = *signatures;
    Cursor cursor{*numbers};
    while (cursor.isSound && std::ssize(m_grammarOfRank) < ranks)
        m_grammarOfRank.push_back(cursor.next());
    const int count = cursor.next();
    if (!cursor.isSound || count > ranks || std::ranges::min(m_grammarOfRank) < 0
        || std::ranges::max(m_grammarOfRank) >= count)
        return damagedFile(u"ug.mt"_s);
    for (QByteArrayView rest = *all; std::ssize(m_grammars) < count;) {
        const Result<QByteArray> grammar = m_layout == 'B'
                                               ? blockOf(u"%1.cfg"_s.arg(m_grammars.size()))
                                               : takeBlock(rest, u"ug.cfg"_s);
        if (!grammar)
            return fail(grammar.error());
        m_grammars.push_back(*grammar);
    }
    return {};
}

Result<void> RecorderFolder::findTimes()
{
    if (m_layout < 'C')
        return {};
    return m_files(u"recorder.ts"_s).and_then([&](const QByteArray &bytes) -> Result<void> {
        m_times = bytes;
        m_timeStarts = {8LL * ranks};
        for (Cursor cursor{m_times}; std::ssize(m_timeStarts) <= ranks;) {
            const auto length = cursor.next<qint64>();
            if (!cursor.isSound || length < 0 || length > m_times.size() - m_timeStarts.back())
                return damagedFile(u"recorder.ts"_s);
            m_timeStarts.push_back(m_timeStarts.back() + length);
        }
        return {};
    });
}

Result<RecorderFolder::Signatures> RecorderFolder::signaturesIn(const QString &name) const
{
    return blockOf(name).and_then([&](const QByteArray &bytes) -> Result<Signatures> {
        Cursor cursor{bytes};
        const int count = cursor.next();
        if (count < 0 || count > bytes.size() / 23)
            return damagedFile(name);
        std::vector<RecorderSignature> all(count);
        for (int entry = 0; entry < count; ++entry) {
            const int number = cursor.next();
            cursor.take(m_layout == 'A' ? 0 : 4);
            const int length = cursor.next();
            cursor.take(m_layout == 'A' ? 0 : 4);
            Cursor key{cursor.take(length)};
            RecorderSignature own{key.next<quint64>(),
                                  m_layout == 'D' ? key.next() : key.next<quint8>()};
            key.take(6);
            own.arguments = key.rest.toByteArray().split(' ');
            own.arguments.removeLast();
            if (!key.isSound || number < 0 || number >= count || own.function < 0)
                return damagedFile(name);
            all[number] = std::move(own);
        }
        return std::make_shared<const std::vector<RecorderSignature>>(std::move(all));
    });
}

Result<RecorderFolder::Signatures> RecorderFolder::signaturesOf(int rank) const
{
    return m_isMerged ? m_signatures : signaturesIn(u"%1.cst"_s.arg(rank));
}

Result<RecorderFolder::Grammar> RecorderFolder::grammarOf(int rank) const
{
    const QString name = m_isMerged ? u"ug.cfg"_s : u"%1.cfg"_s.arg(rank);
    return (m_isMerged ? m_grammars[m_grammarOfRank[rank]] : blockOf(name))
        .and_then([&](const QByteArray &bytes) -> Result<Grammar> {
            Cursor cursor{bytes};
            Grammar grammar;
            for (int rules = cursor.next(); rules > 0 && cursor.isSound; --rules) {
                std::vector<std::pair<int, int>> &rule = grammar[cursor.next()];
                for (int pairs = cursor.next(); pairs > 0 && cursor.isSound; --pairs)
                    rule.push_back({cursor.next(), cursor.next()});
            }
            return cursor.isSound && m_allowance(bytes.size()) ? Result<Grammar>(grammar)
                                                               : damagedFile(name);
        });
}

Result<std::vector<RecorderCall>> RecorderFolder::callsOf(int rank,
                                                          std::size_t signatureCount) const
{
    QByteArrayView section =
        m_layout < 'C' ? QByteArrayView()
                       : QByteArrayView(m_times).sliced(
                             m_timeStarts[rank], m_timeStarts[rank + 1] - m_timeStarts[rank]);
    const Result<QByteArray> times = m_layout < 'C' ? m_files(u"%1.ts"_s.arg(rank))
                                                    : (m_hasPackedTimes && !section.isEmpty()
                                                           ? takeBlock(section, u"recorder.ts"_s)
                                                           : section.toByteArray());
    const Result<Grammar> grammar =
        times.and_then([&](const QByteArray &) { return grammarOf(rank); });
    if (!grammar)
        return fail(grammar.error());
    Expansion expansion{*grammar, std::size_t(times->size() / 8)};
    if (!expansion.add(-1, 0) || expansion.symbols.size() != expansion.most
        || std::ranges::any_of(expansion.symbols,
                               [&](int symbol) { return std::size_t(symbol) >= signatureCount; }))
        return fail({}, Tr::tr("The calls of rank %1 do not fit its times.").arg(rank),
                    Tr::tr("Copy the folder again."));
    std::vector<RecorderCall> calls;
    Cursor cursor{*times};
    for (qint64 start = 0; const int symbol : expansion.symbols) {
        const auto step = cursor.next<quint32>();
        const auto end = cursor.next<quint32>();
        // With threads, a call can be logged after one that began later, and its step wraps around.
        const bool isBackward =
            step >= 1U << 31U && (end < step || double(0U - step) * tickSeconds < 1);
        start += isBackward ? qint64(qint32(step)) : qint64(step);
        calls.push_back({symbol, start, end - step});
    }
    return calls;
}

} // namespace ringside::io
