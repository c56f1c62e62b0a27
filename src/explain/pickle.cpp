#include "explain/pickle.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtEndian>

#include <bit>
#include <unordered_map>

namespace ringside::explain {
namespace {

constexpr int MostDepth = 16;
constexpr std::size_t MostValues = 8'000'000;

/// These are the instructions for plain data, by the names of Python's pickletools.
enum Opcode : uchar {
    Mark = '(',
    Stop = '.',
    None = 'N',
    BinInt = 'J',
    BinInt1 = 'K',
    BinInt2 = 'M',
    BinFloat = 'G',
    BinString = 'T',
    ShortBinString = 'U',
    BinUnicode = 'X',
    BinBytes = 'B',
    ShortBinBytes = 'C',
    EmptyDict = '}',
    EmptyList = ']',
    EmptyTuple = ')',
    Tuple = 't',
    Append = 'a',
    Appends = 'e',
    SetItem = 's',
    SetItems = 'u',
    BinGet = 'h',
    LongBinGet = 'j',
    BinPut = 'q',
    LongBinPut = 'r',
    Proto = 0x80,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    NewTrue = 0x88,
    NewFalse = 0x89,
    Long1 = 0x8a,
    ShortBinUnicode = 0x8c,
    Memoize = 0x94,
    Frame = 0x95
};

class PickleMachine
{
public:
    explicit PickleMachine(QByteArrayView bytes) : m_rest(bytes) {}

    /// Runs the instructions, and returns the first that is refused.
    std::optional<uchar> run()
    {
        while (!m_isDamaged) {
            const auto opcode = uchar(number(1));
            if (opcode == Stop || m_isDamaged)
                break;
            if (!pushScalar(opcode) && !buildContainer(opcode) && !useMemo(opcode))
                return opcode;
        }
        m_isDamaged = m_isDamaged || m_stack.empty();
        return std::nullopt;
    }

    /// Returns the result. A value that is used many times counts each time, so that a small file
    /// cannot unfold into a huge one.
    std::optional<QJsonValue> result(QByteArrayView leftOut)
    {
        const QJsonValue value = m_isDamaged ? QJsonValue() : toJson(m_stack.back(), leftOut, 0);
        return m_isDamaged ? std::nullopt : std::optional(value);
    }

private:
    enum class Kind : quint8 { Null, Truth, Whole, Real, Text, List, Dict };
    struct Value {
        Kind kind = Kind::Null;
        /// This is the number's bits, or an index into m_texts or m_items.
        quint64 content = 0;
    };

    QByteArrayView take(quint64 length)
    {
        m_isDamaged = m_isDamaged || length > quint64(m_rest.size());
        const QByteArrayView taken = m_rest.first(m_isDamaged ? 0 : qsizetype(length));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    quint64 number(quint64 length)
    {
        quint64 value = 0;
        for (const char byte : take(length) | std::views::take(8) | std::views::reverse)
            value = value << 8 | uchar(byte);
        return value;
    }

    quint64 signedNumber(quint64 length)
    {
        const int unused = length == 0 || length >= 8 ? 0 : 64 - 8 * int(length);
        return quint64(qint64(number(length) << unused) >> unused);
    }

    bool push(Kind kind, quint64 content)
    {
        m_stack.push_back({kind, content});
        m_isDamaged = m_isDamaged || ++m_values > MostValues;
        return true;
    }

    bool pushText(quint64 lengthBytes)
    {
        m_texts.push_back(take(number(lengthBytes)));
        return push(Kind::Text, m_texts.size() - 1);
    }

    bool pushScalar(uchar opcode)
    {
        switch (opcode) {
        case None:
            return push(Kind::Null, 0);
        case NewTrue:
        case NewFalse:
            return push(Kind::Truth, opcode == NewTrue ? 1 : 0);
        case BinInt1:
            return push(Kind::Whole, number(1));
        case BinInt2:
            return push(Kind::Whole, number(2));
        case BinInt:
            return push(Kind::Whole, signedNumber(4));
        case Long1:
            return push(Kind::Whole, signedNumber(number(1)));
        case BinFloat:
            return push(Kind::Real, qbswap(number(8)));
        case ShortBinUnicode:
        case ShortBinString:
        case ShortBinBytes:
            return pushText(1);
        case BinUnicode:
        case BinString:
        case BinBytes:
            return pushText(4);
        case Proto:
        case Frame:
            take(opcode == Proto ? 1 : 8);
            return true;
        default:
            return false;
        }
    }

    std::vector<Value> pop(std::size_t count)
    {
        m_isDamaged = m_isDamaged || count > m_stack.size();
        const auto first = m_stack.end() - std::ptrdiff_t(m_isDamaged ? 0 : count);
        std::vector<Value> values(first, m_stack.end());
        m_stack.erase(first, m_stack.end());
        return values;
    }

    std::vector<Value> popToMark()
    {
        m_isDamaged = m_isDamaged || m_marks.empty();
        if (m_isDamaged)
            return {};
        const std::size_t mark = m_marks.back();
        m_marks.pop_back();
        return pop(m_stack.size() - mark);
    }

    bool pushContainer(Kind kind, std::vector<Value> items)
    {
        m_items.push_back(std::move(items));
        return push(kind, m_items.size() - 1);
    }

    bool extend(Kind kind, const std::vector<Value> &items)
    {
        m_isDamaged = m_isDamaged || m_stack.empty() || m_stack.back().kind != kind;
        if (!m_isDamaged)
            std::ranges::copy(items, std::back_inserter(m_items[m_stack.back().content]));
        return true;
    }

    bool buildContainer(uchar opcode)
    {
        switch (opcode) {
        case Mark:
            m_marks.push_back(m_stack.size());
            m_isDamaged = m_isDamaged || ++m_values > MostValues;
            return true;
        case EmptyDict:
            return pushContainer(Kind::Dict, {});
        case EmptyList:
        case EmptyTuple:
            return pushContainer(Kind::List, {});
        case Tuple1:
        case Tuple2:
        case Tuple3:
            return pushContainer(Kind::List, pop(opcode - Tuple1 + 1U));
        case Tuple:
            return pushContainer(Kind::List, popToMark());
        case Append:
            return extend(Kind::List, pop(1));
        case Appends:
            return extend(Kind::List, popToMark());
        case SetItem:
            return extend(Kind::Dict, pop(2));
        case SetItems:
            return extend(Kind::Dict, popToMark());
        default:
            return false;
        }
    }

    bool useMemo(uchar opcode)
    {
        if (opcode == BinGet || opcode == LongBinGet) {
            const auto found = m_memo.find(number(opcode == BinGet ? 1 : 4));
            m_isDamaged = m_isDamaged || found == m_memo.end();
            return m_isDamaged || push(found->second.kind, found->second.content);
        }
        if (opcode != BinPut && opcode != LongBinPut && opcode != Memoize)
            return false;
        const quint64 key = opcode == Memoize ? m_memo.size() : number(opcode == BinPut ? 1 : 4);
        m_isDamaged = m_isDamaged || m_stack.empty() || m_memo.size() > MostValues;
        if (!m_isDamaged)
            m_memo[key] = m_stack.back();
        return true;
    }

    QJsonValue containerJson(const Value &value, QByteArrayView leftOut, int depth)
    {
        const std::vector<Value> &items = m_items[value.content];
        QJsonArray list;
        for (std::size_t i = 0; value.kind == Kind::List && i < items.size() && !m_isDamaged; ++i)
            list.append(toJson(items[i], leftOut, depth + 1));
        // A map is filled first, because a JSON object takes quadratic time over unsorted keys.
        std::map<QString, QJsonValue> members;
        for (std::size_t i = 0; value.kind == Kind::Dict && i + 1 < items.size() && !m_isDamaged;
             i += 2) {
            const QString key = toJson(items[i], leftOut, depth + 1).toVariant().toString();
            if (key.toUtf8() != leftOut)
                members[key] = toJson(items[i + 1], leftOut, depth + 1);
        }
        QJsonObject object;
        for (const auto &[key, member] : members)
            object.insert(key, member);
        return value.kind == Kind::List ? QJsonValue(list) : QJsonValue(object);
    }

    QJsonValue toJson(const Value &value, QByteArrayView leftOut, int depth)
    {
        m_unfolded +=
            value.kind == Kind::Text ? 1 + std::size_t(m_texts[value.content].size()) / 16 : 1;
        m_isDamaged = m_isDamaged || depth > MostDepth || m_unfolded > 8 * m_values + 1'000'000;
        switch (m_isDamaged ? Kind::Null : value.kind) {
        case Kind::Null:
            return {};
        case Kind::Truth:
            return value.content != 0;
        case Kind::Whole:
            return qint64(value.content);
        case Kind::Real:
            return std::bit_cast<double>(value.content);
        case Kind::Text:
            return QString::fromUtf8(m_texts[value.content]);
        default:
            return containerJson(value, leftOut, depth);
        }
    }

    QByteArrayView m_rest;
    bool m_isDamaged = false;
    std::size_t m_values = 0;
    std::size_t m_unfolded = 0;
    std::vector<Value> m_stack;
    std::vector<std::size_t> m_marks;
    std::vector<QByteArrayView> m_texts;
    std::vector<std::vector<Value>> m_items; ///< A dict has its keys and values in turn.
    std::unordered_map<quint64, Value> m_memo;
};

} // namespace

Result<QJsonValue> readPickle(QByteArrayView bytes, QByteArrayView leftOut)
{
    PickleMachine machine(bytes);
    if (const std::optional<uchar> refused = machine.run())
        return fail(
            {},
            Tr::tr("The pickle has instruction 0x%1, which is not for plain data. Nothing was run.")
                .arg(*refused, 2, 16, QChar(u'0')),
            Tr::tr("Check that it is a dump of PyTorch's Flight Recorder."));
    const std::optional<QJsonValue> value = machine.result(leftOut);
    if (!value)
        return fail(
            {}, Tr::tr("The pickle is cut off, damaged, or beyond the limits of size and nesting."),
            Tr::tr("Copy it again."));
    return *value;
}

} // namespace ringside::explain
