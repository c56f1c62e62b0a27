#pragma once

#include "render/theme.h"

#include <QListWidget>

namespace ringside {

/// Shows a list whose items have four lines: a name, two lines of detail, and a verdict.
class CardList : public QListWidget
{
public:
    explicit CardList(const QString &accessibleName, QWidget *parent = nullptr);

    /// Adds or removes items at the end, until there are `wanted` of them.
    void setCount(int wanted);
    static void setCard(QListWidgetItem &item, const QStringList &lines, Tone verdict);
};

} // namespace ringside
