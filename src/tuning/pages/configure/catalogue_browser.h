#pragma once

#include "tuning/pages/configure/config_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace ringside {

/// Lists the known variables, and lets the user search them, read about them and add them to the
/// config.
class CatalogueBrowser : public QWidget
{
public:
    CatalogueBrowser(ConfigDocument &document, std::function<void(const QString &)> addKnob);

private:
    void applySearch();
    void describe();
    QString currentName() const;

    ConfigDocument &m_document;
    std::function<void(const QString &)> m_addKnob;
    QLineEdit *m_search;
    QComboBox *m_library;
    QTreeWidget *m_tree;
    QLabel *m_help;
    QWidget *m_buttons;
};

} // namespace ringside
