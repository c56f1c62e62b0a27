#include "io/diagnosis/rules.h"

#include "base/files.h"
#include "base/yaml_keys.h"
#include "io/layers/view.h"

namespace ringside::io {
namespace {

constexpr Names<bool, 2> emitModes{{{{false, "aggregate"}, {true, "detail"}}}};

class RuleReader
{
public:
    RuleReader(Rules &rules, bool isDetailed)
        : m_rules(rules), m_keys(rules.path), m_isDetailed(isDetailed)
    {
    }

    Result<Rules> read(const QString &text)
    {
        const YamlNode root = m_keys.parse(text);
        if (const YamlNode *defaults = root.find(u"defaults"))
            m_defaults = *defaults;
        if (!root.find(u"rules"))
            m_keys.reject(root, Tr::tr("This is not a rule file."),
                          Tr::tr("It needs a list under rules."));
        for (const YamlNode &node : YamlKeys::items(root, u"rules"))
            m_rules.all.push_back(readRule(node));
        std::ranges::stable_sort(m_rules.all, std::greater(), &Rule::priority);
        return m_keys.result(m_rules);
    }

private:
    const YamlNode &owner(const YamlNode &rule, QStringView key) const
    {
        return rule.find(key) ? rule : m_defaults;
    }

    Formula formula(const YamlNode &map, QStringView key, const QString &otherwise)
    {
        const Result<Formula> parsed = Formula::parse(m_keys.text(map, key, otherwise));
        if (!parsed)
            m_keys.reject(map.find(key) ? *map.find(key) : map, parsed.error().cause,
                          parsed.error().fix);
        return parsed.value_or(Formula());
    }

    QStringList viewsOf(const YamlNode &node)
    {
        const YamlNode &map =
            node.find(u"view_types") || node.find(u"source_view") ? node : m_defaults;
        QStringList views =
            m_keys.texts(map, map.find(u"view_types") ? u"view_types" : u"source_view");
        for (QString &view : views) {
            const QStringList known = viewNames.all() << u"job"_s << u"rank"_s;
            if (!known.contains(view))
                m_rules.warnings.push_back(
                    {m_rules.path, node.line,
                     Tr::tr("There is no view “%1”, so the rule does not run there.").arg(view),
                     suggestWord(view, known)});
            view = viewNames.value(view) ? viewNames.name(*viewNames.value(view)) : view;
        }
        return views;
    }

    void warnOfUnknownKeys(const YamlNode &node)
    {
        static const QStringList known =
            u"id fact_type priority view_types source_view scope_layer required_metrics "
            u"derived_metrics when severity_score confidence "
            "opportunity_tags suppresses_tags emit_mode rule_version allow_mixed description title evidence advice saving show"_s
                .split(u' ');
        for (const YamlNode &child : node.children) {
            if (!known.contains(child.key))
                m_rules.warnings.push_back({m_rules.path, child.line,
                                            Tr::tr("There is no key “%1”.").arg(child.key),
                                            suggestWord(child.key, known)});
        }
    }

    Rule readRule(const YamlNode &node)
    {
        warnOfUnknownKeys(node);
        Rule rule{.id = m_keys.required(node, u"id"),
                  .factType = m_keys.required(node, u"fact_type"),
                  .version = m_keys.text(owner(node, u"rule_version"), u"rule_version", u"1.0.0"_s),
                  .line = node.line,
                  .priority = m_keys.number(node, u"priority", 0),
                  .views = viewsOf(node),
                  .layer = m_keys.text(node, u"scope_layer"),
                  .required = m_keys.texts(node, u"required_metrics"),
                  .when = formula(node, u"when", u"False"_s),
                  .severity = formula(node, u"severity_score", u"0"_s),
                  .confidence = formula(owner(node, u"confidence"), u"confidence", u"1"_s),
                  .tags = m_keys.texts(node, u"opportunity_tags"),
                  .suppressedTags = m_keys.texts(node, u"suppresses_tags"),
                  .isDetailed = m_keys.choice(owner(node, u"emit_mode"), u"emit_mode", emitModes,
                                              m_isDetailed),
                  .title = m_keys.text(node, u"title"),
                  .evidence = m_keys.text(node, u"evidence"),
                  .advice = m_keys.text(node, u"advice"),
                  .saving = node.find(u"saving") ? std::optional(formula(node, u"saving", {}))
                                                 : std::nullopt,
                  .exhibit = m_keys.choice(node, u"show", exhibitNames, Exhibit::Row)};
        for (const YamlNode &metrics : YamlKeys::items(node, u"derived_metrics")) {
            for (const YamlNode &metric : metrics.children)
                rule.derived.emplace_back(metric.key, formula(metrics, metric.key, {}));
        }
        const auto names = [columns = rule.columns()](QStringView suffix) {
            return std::ranges::any_of(
                columns, [&](const QString &column) { return column.endsWith(suffix); });
        };
        if (names(u"_time_sum") && names(u"_time_max") && !m_keys.flag(node, u"allow_mixed"))
            m_keys.reject(node,
                          Tr::tr("The rule %1 mixes a sum of times with a maximum.").arg(rule.id),
                          Tr::tr("If that is meant, add allow_mixed: true."));
        return rule;
    }

    Rules &m_rules;
    YamlKeys m_keys;
    bool m_isDetailed;
    YamlNode m_defaults;
};

} // namespace

const QRegularExpression &rulePlaceholder()
{
    static const QRegularExpression placeholder(uR"(\{(\w+)(?::(\w+))?\})"_s);
    return placeholder;
}

QStringList Rule::columns() const
{
    QStringList all = required;
    QStringList known = {u"row"_s};
    const auto include = [&](const QStringList &names) {
        std::ranges::copy_if(names, std::back_inserter(all),
                             [&](const QString &name) { return !known.contains(name); });
    };
    for (const auto &[name, formula] : derived) {
        include(formula.names());
        known << name;
    }
    include(when.names() + severity.names() + confidence.names()
            + saving.value_or(Formula()).names());
    for (const QRegularExpressionMatch &match :
         rulePlaceholder().globalMatch(title + evidence + advice))
        include({match.captured(1)});
    all.removeDuplicates();
    return all;
}

QString ownRulesText()
{
    return bundledText(u"rules.yaml"_s);
}

Result<Rules> parseRules(const QString &text, const QString &path, bool isDetailedByDefault)
{
    Rules rules{path};
    return RuleReader(rules, isDetailedByDefault).read(text);
}

} // namespace ringside::io
