#include "figures/report.h"

namespace ringside {
namespace {

using TextKind = Report::Text::Kind;

} // namespace

void Report::add(Text::Kind kind, const QString &text)
{
    blocks.emplace_back(Text{kind, text});
}

void Report::add(Figure figure)
{
    if (!figure.missing.isEmpty())
        return;
    add(TextKind::Heading, std::exchange(figure.title, {}));
    const QList<QStringList> details = figure.details.mid(0, 25);
    blocks.emplace_back(std::move(figure));
    if (!details.isEmpty())
        blocks.emplace_back(Table{details});
}

void Report::add(const Digest &digest)
{
    add(TextKind::Headline, digest.headline);
    add(TextKind::Note, digest.statement);
    for (const auto &[finding, evidence] : digest.findings)
        add(TextKind::Paragraph, finding + ". "_L1 + evidence);
    for (const QString &notice : digest.notices)
        add(TextKind::Warning, notice);
    add(TextKind::Heading, Tr::tr("What ran"));
    Table facts{.hasHeader = false};
    for (const auto &[label, value] : digest.facts)
        facts.rows << QStringList{label, value};
    blocks.emplace_back(facts);
    if (!digest.notes.isEmpty())
        add(TextKind::Note, digest.notes.join(u' '));
}

QString plainText(const Report &report)
{
    QString text = report.title + u'\n' + QString(report.title.size(), u'=') + u'\n';
    for (const Report::Block &block : report.blocks) {
        if (const auto *own = std::get_if<Report::Text>(&block)) {
            text += u'\n' + own->text + u'\n'
                    + (own->kind == TextKind::Heading || own->kind == TextKind::Chapter
                           ? QString(own->text.size(), u'-') + u'\n'
                           : QString());
        } else if (const auto *table = std::get_if<Report::Table>(&block)) {
            for (const QStringList &row : table->rows)
                text += row.join(table->hasHeader ? "  "_L1 : ": "_L1) + u'\n';
        }
    }
    return text.replace(QChar::Nbsp, u' ');
}

} // namespace ringside
