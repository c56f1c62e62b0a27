#include "base/spelling.h"

#include "base/tr.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ringside {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter.toLower() == to[i].toLower() ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestWord(const QString &word, const QStringList &known)
{
    QString nearest;
    qsizetype limit = word.size() < 5 ? 2 : 3;
    for (const QString &candidate : known) {
        if (std::abs(candidate.size() - word.size()) >= limit)
            continue;
        if (const qsizetype distance = editDistance(word, candidate); distance < limit) {
            limit = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString suggestWord(const QString &word, const QStringList &known)
{
    const QString nearest = nearestWord(word, known);
    return nearest.isEmpty() ? Tr::tr("Use one of: %1.").arg(known.join(", "_L1))
                             : Tr::tr("Did you mean %1?").arg(nearest);
}

QString closestWord(const QString &word, const QStringList &known)
{
    const auto closest =
        std::ranges::min_element(known, {}, [start = word.left(200)](const QString &candidate) {
            return editDistance(start, candidate);
        });
    return closest == known.end() ? QString() : *closest;
}

} // namespace ringside
