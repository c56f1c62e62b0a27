#include "tuning/editing/yaml_spans.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace ringside {
namespace {

/// Builds spans from yaml-cpp's events. An event says what comes next but not where it ends, so
/// this class walks through the text in step with the parser.
class SpanFinder : public YAML::EventHandler
{
public:
    explicit SpanFinder(const QString &text) : m_text(text) {}

    YamlSpan take() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark & /*mark*/) override
    {
        static const QRegularExpression opening(uR"(\A(?:[ \t]*(?:#.*)?\n|%.*\n)*---(?=\s|$))"_s);
        m_at = std::max<qsizetype>(0, opening.match(m_text).capturedEnd());
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark & /*mark*/, YAML::anchor_t /*anchor*/) override
    {
        static const QRegularExpression word(
            uR"((?:~|null|Null|NULL)(?=[ \t]*(?:[,\]}\n]|$)|[ \t]+#))"_s);
        static const QRegularExpression keyWord(uR"(~|null|Null|NULL)"_s);
        const bool key = expectsKey();
        YamlSpan span = start(YamlSpan::Kind::Null);
        const auto match = (key ? keyWord : word)
                               .match(m_text, span.begin, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        span.begin = match.hasMatch() ? span.begin : span.lead;
        finish(std::move(span), match.hasMatch() ? match.capturedEnd() : span.lead);
    }

    void OnAlias(const YAML::Mark & /*mark*/, YAML::anchor_t /*anchor*/) override
    {
        YamlSpan span = start(YamlSpan::Kind::Alias);
        const qsizetype end = endOfName(span.begin);
        finish(std::move(span), end);
    }

    void OnScalar(const YAML::Mark & /*mark*/, const std::string & /*tag*/,
                  YAML::anchor_t /*anchor*/, const std::string &value) override
    {
        YamlSpan span = start(YamlSpan::Kind::Scalar);
        span.text = QString::fromStdString(value);
        const qsizetype end = endOfScalar(span);
        finish(std::move(span), end);
    }

    void OnSequenceStart(const YAML::Mark & /*mark*/, const std::string & /*tag*/,
                         YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override
    {
        open(YamlSpan::Kind::List, u'[');
    }
    void OnMapStart(const YAML::Mark & /*mark*/, const std::string & /*tag*/,
                    YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override
    {
        open(YamlSpan::Kind::Map, u'{');
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlSpan span;
        std::optional<YamlSpan> key;
    };

    QChar at(qsizetype place) const { return place < m_text.size() ? m_text[place] : QChar(u'\n'); }
    static bool isBlank(QChar character)
    {
        return character == u' ' || character == u'\t' || character == u'\n';
    }
    bool expectsKey() const
    {
        return !m_open.empty() && m_open.back().span.kind == YamlSpan::Kind::Map
               && !m_open.back().key;
    }

    qsizetype skipBlanks(qsizetype place) const
    {
        for (bool inComment = false; place < m_text.size(); ++place) {
            inComment = at(place) == u'#' || (inComment && at(place) != u'\n');
            if (!inComment && !isBlank(at(place)))
                break;
        }
        return place;
    }

    qsizetype endOfName(qsizetype place) const
    {
        while (!isBlank(at(place)) && !u",[]{}"_s.contains(at(place)))
            ++place;
        return place;
    }

    qsizetype endOfScalar(const YamlSpan &span) const
    {
        const QChar first = at(span.begin);
        qsizetype place = span.begin;
        if (first == u'"' || first == u'\'') {
            for (++place; place < m_text.size(); ++place) {
                if (first == u'"' ? at(place) == u'\\'
                                  : at(place) == first && at(place + 1) == first)
                    ++place;
                else if (at(place) == first)
                    break;
            }
            return std::min(place + 1, m_text.size());
        }
        while ((first == u'|' || first == u'>') && at(place) != u'\n')
            ++place;
        // Without escapes, the text has the value's characters, and differs only in its blanks.
        for (auto left = std::ranges::count_if(span.text, std::not_fn(isBlank));
             left > 0 && place < m_text.size(); ++place)
            left -= isBlank(at(place)) ? 0 : 1;
        return place;
    }

    YamlSpan start(YamlSpan::Kind kind)
    {
        YamlSpan span{.kind = kind, .entryBegin = skipBlanks(m_at), .lead = m_at};
        if (!m_open.empty()) {
            const Open &parent = m_open.back();
            const bool isBlockItem =
                parent.span.kind == YamlSpan::Kind::List && !parent.span.isFlow;
            if (at(span.entryBegin) == (parent.key ? u':' : (isBlockItem ? u'-' : u','))) {
                span.lead = span.entryBegin + 1;
                span.entryBegin = isBlockItem ? span.entryBegin : skipBlanks(span.lead);
            }
        }
        span.begin = skipBlanks(span.lead);
        while (at(span.begin) == u'&' || at(span.begin) == u'!') {
            span.lead = endOfName(span.begin);
            span.begin = skipBlanks(span.lead);
        }
        return span;
    }

    void open(YamlSpan::Kind kind, QChar bracket)
    {
        YamlSpan span = start(kind);
        span.isFlow = at(span.begin) == bracket;
        m_at = span.begin + (span.isFlow ? 1 : 0);
        m_open.push_back({std::move(span), {}});
    }

    void close()
    {
        YamlSpan span = std::move(m_open.back().span);
        m_open.pop_back();
        qsizetype end = m_at;
        if (span.isFlow) {
            for (end = skipBlanks(end); at(end) == u',';)
                end = skipBlanks(end + 1);
            end = std::min(end + 1, m_text.size());
        }
        finish(std::move(span), end);
    }

    void finish(YamlSpan &&span, qsizetype end)
    {
        m_at = span.end = end;
        if (m_open.empty()) {
            m_root = std::move(span);
        } else if (expectsKey()) {
            m_open.back().key = std::move(span);
        } else {
            if (const std::optional<YamlSpan> key =
                    std::exchange(m_open.back().key, std::nullopt)) {
                span.key = key->text;
                span.entryBegin = key->entryBegin;
                span.keyBegin = key->begin;
                span.keyEnd = key->end;
            }
            m_open.back().span.children.push_back(std::move(span));
        }
    }

    const QString &m_text;
    qsizetype m_at = 0;
    std::vector<Open> m_open;
    YamlSpan m_root;
};

} // namespace

const YamlSpan *YamlSpan::find(const QString &name) const
{
    const auto found = std::ranges::find(children | std::views::reverse, name, &YamlSpan::key);
    return kind != Kind::Map || found == children.rend() ? nullptr : &*found;
}

Result<YamlSpan> findSpans(const QString &text)
{
    try {
        std::istringstream stream(text.toStdString());
        SpanFinder finder(text);
        YAML::Parser(stream).HandleNextDocument(finder);
        return finder.take();
    } catch (const YAML::Exception &error) {
        return fail({.line = error.mark.line + 1, .cause = QString::fromStdString(error.msg)});
    }
}

} // namespace ringside
