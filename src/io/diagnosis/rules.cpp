#include "io/diagnosis/rules.h"

#include "base/files.h"
#include "base/yaml_section.h"
#include "io/layers/view.h"

namespace ringside::io {
namespace {

constexpr Names<bool, 2> emitModes{{{{false, "aggregate"}, {true, "detail"}}}};

class RuleReader
{
public:
    RuleReader(Rules &rules, Section defaults, bool isDetailed)
        : m_rules(rules), m_defaults(std::move(defaults)), m_isDetailed(isDetailed)
    {
    }

    void read(Section &root)
    {
        if (!root.has(u"rules"_s))
            root.reject({}, Tr::tr("This is not a rule file."),
                        Tr::tr("It needs a list under rules."));
        for (Section &node : root.sections(u"rules"_s))
            m_rules.all.push_back(readRule(node));
        std::ranges::stable_sort(m_rules.all, std::greater(), &Rule::priority);
    }

private:
    Section &owner(Section &rule, const QString &key) { return rule.has(key) ? rule : m_defaults; }

    static Formula formula(Section &map, const QString &key, const QString &otherwise)
    {
        const Result<Formula> parsed = Formula::parse(map.text(key, otherwise));
        if (!parsed)
            map.reject(key, parsed.error().cause, parsed.error().fix);
        return parsed.value_or(Formula());
    }

    QStringList viewsOf(Section &node)
    {
        const QString several = u"view_types"_s;
        const QString one = u"source_view"_s;
        Section &map = node.has(several) || node.has(one) ? node : m_defaults;
        QStringList views = map.texts(map.has(several) ? several : one);
        for (QString &view : views) {
            const QStringList known = viewNames.all() << u"job"_s << u"rank"_s;
            if (!known.contains(view))
                m_rules.warnings.push_back(
                    {m_rules.path, node.line(),
                     Tr::tr("There is no view “%1”, so the rule does not run there.").arg(view),
                     suggestWord(view, known)});
            view = viewNames.value(view) ? viewNames.name(*viewNames.value(view)) : view;
        }
        return views;
    }

    void warnOfUnknownKeys(Section &node)
    {
        static const QStringList known =
            u"id fact_type priority view_types source_view scope_layer required_metrics "
            u"derived_metrics when severity_score confidence "
            "opportunity_tags suppresses_tags emit_mode rule_version allow_mixed description title evidence advice saving show"_s
                .split(u' ');
        for (const YamlNode &child : node.entries()) {
            if (!known.contains(child.key))
                m_rules.warnings.push_back({m_rules.path, child.line,
                                            Tr::tr("There is no key “%1”.").arg(child.key),
                                            suggestWord(child.key, known)});
        }
    }

    Rule readRule(Section &node)
    {
        warnOfUnknownKeys(node);
        Rule rule{.id = node.required(u"id"_s),
                  .factType = node.required(u"fact_type"_s),
                  .version = owner(node, u"rule_version"_s).text(u"rule_version"_s, u"1.0.0"_s),
                  .line = node.line(),
                  .priority = node.number(u"priority"_s).value_or(0),
                  .views = viewsOf(node),
                  .layer = node.text(u"scope_layer"_s),
                  .required = node.texts(u"required_metrics"_s),
                  .when = formula(node, u"when"_s, u"False"_s),
                  .severity = formula(node, u"severity_score"_s, u"0"_s),
                  .confidence = formula(owner(node, u"confidence"_s), u"confidence"_s, u"1"_s),
                  .tags = node.texts(u"opportunity_tags"_s),
                  .suppressedTags = node.texts(u"suppresses_tags"_s),
                  .isDetailed = owner(node, u"emit_mode"_s)
                                    .choice(u"emit_mode"_s, emitModes)
                                    .value_or(m_isDetailed),
                  .title = node.text(u"title"_s),
                  .evidence = node.text(u"evidence"_s),
                  .advice = node.text(u"advice"_s),
                  .saving = node.has(u"saving"_s) ? std::optional(formula(node, u"saving"_s, {}))
                                                  : std::nullopt,
                  .exhibit = node.choice(u"show"_s, exhibitNames).value_or(TimelineFocus::Row)};
        for (Section &metrics : node.sections(u"derived_metrics"_s)) {
            for (const YamlNode &metric : metrics.entries())
                rule.derived.emplace_back(metric.key, formula(metrics, metric.key, {}));
        }
        const auto names = [columns = rule.columns()](QStringView suffix) {
            return std::ranges::any_of(
                columns, [&](const QString &column) { return column.endsWith(suffix); });
        };
        if (names(u"_time_sum") && names(u"_time_max")
            && !node.flag(u"allow_mixed"_s).value_or(false))
            node.reject({}, Tr::tr("The rule %1 mixes a sum of times with a maximum.").arg(rule.id),
                        Tr::tr("If that is meant, add allow_mixed: true."));
        return rule;
    }

    Rules &m_rules;
    Section m_defaults;
    bool m_isDetailed;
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
    return readYaml(text, path, [&](Section &root) {
        RuleReader(rules, root.within(root.node(u"defaults"_s)), isDetailedByDefault).read(root);
        return rules;
    });
}

} // namespace ringside::io
