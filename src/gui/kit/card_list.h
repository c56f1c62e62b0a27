#pragma once

#include "render/theme.h"

#include <QListWidget>

namespace ringside {

/// A list whose items have four lines: a name, two of detail, and a verdict.
class CardList : public QListWidget
{
public:
    explicit CardList(const QString &accessibleName, QWidget *parent = nullptr);

    /// Adds or removes items at the end.
    void setCount(int wanted);
    static void setCard(QListWidgetItem &item, const QStringList &lines, Tone verdict);
};

} // namespace ringside
