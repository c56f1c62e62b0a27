#pragma once

#include "tuning/pages/configure/config_document.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace ringside {

class FormBinder;

/// Shows the list of knobs, above the form of the chosen one.
class KnobEditor : public QWidget
{
public:
    KnobEditor(ConfigDocument &document, const std::function<void()> &browseCatalogue);

    /// Adds a knob with the values that the catalogue suggests. A knob that is there already is
    /// only shown.
    void add(const QString &name);

private:
    void refresh();
    void showKnob();
    void changeType();

    ConfigDocument &m_document;
    QString m_name;
    QTreeWidget *m_list;
    QWidget *m_form;
    QLabel *m_about;
    QLabel *m_problems;
    FormBinder *m_binder = nullptr;
};

} // namespace ringside
