#pragma once

#include "tuning/config/schema.h"
#include "tuning/pages/configure/config_document.h"

class QLabel;
class QWidget;

namespace ringside {

/// Keeps the widgets of a Designer form in step with the config. Each widget is named after its
/// key.
class FormBinder : public QObject
{
public:
    /// Binds the form's widgets. With `knobName`, the keys are those of that knob.
    FormBinder(ConfigDocument &document, QWidget *form, std::function<QString()> knobName = {});

    void refresh();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Field {
        const SchemaKey *key;
        QWidget *widget;
        QLabel *message; ///< This label shows the field's problems below it.
    };

    void bind(const Field &field);
    QStringList pathOf(const Field &field) const;
    void write(const Field &field, const QString &text);
    void show(const Field &field, const YamlNode *node) const;

    ConfigDocument &m_document;
    std::function<QString()> m_knobName;
    std::vector<Field> m_fields;
};

/// Returns the issues on the lines of a value, including everything nested in it.
std::vector<const ConfigIssue *> issuesOn(const ConfigReading &reading, const YamlNode &node);

} // namespace ringside
