#pragma once

#include "apps/wings.h"
#include "gui/kit/banner.h"
#include "gui/shell/main_window.h"
#include "render/plot_widget.h"

#include <QTest>
#include <QtWidgets>

namespace ringside {

/// A Driver operates the window with clicks and keys, and finds widgets by what a user sees.
class Driver
{
public:
    /// The window starts with `settings`, and remembers nothing else of earlier windows.
    explicit Driver(const QVariantMap &settings = {}) : m_hasSettings(remember(settings))
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_window.resize(1280, 720);
        m_window.show();
        activate();
    }

    MainWindow &window() { return m_window; }

    void activate()
    {
        m_window.activateWindow();
        if (!QTest::qWaitForWindowActive(&m_window))
            qFatal("The window did not become active.");
    }

    static void settle()
    {
        do
            QTest::qWait(15);
        while (std::ranges::any_of(Job::running(),
                                   [](const Job *job) { return !job->title().isEmpty(); }));
    }

    void open(const QStringList &paths)
    {
        m_window.open(paths);
        settle();
    }

    /// Returns the visible widget with this accessible name, object name or text, or null.
    template<typename Widget>
    Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : m_window.findChildren<Widget *>()) {
            const QStringList names = {QString(), widget->accessibleName(), widget->objectName(),
                                       widget->property("text").toString().remove('&')};
            if (widget->isVisible() && names.contains(name))
                return widget;
        }
        return nullptr;
    }

    template<typename Widget>
    Widget &get(const QString &name = {}) const
    {
        auto *widget = find<Widget>(name);
        if (!widget)
            qFatal("No %s named \"%s\" is visible.", Widget::staticMetaObject.className(),
                   qPrintable(name));
        return *widget;
    }

    void press(const QString &button) const { clickAt(get<QAbstractButton>(button), {}); }

    static void clickAt(QWidget &widget, QPoint position, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(&widget, Qt::LeftButton, keys, position);
        settle();
    }

    void chooseTab(const QString &text) const
    {
        for (QTabBar *bar : m_window.findChildren<QTabBar *>()) {
            for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
                if (bar->tabText(i) == text)
                    return clickAt(*bar, bar->tabRect(i).center());
            }
        }
        qFatal("No tab named \"%s\" is visible.", qPrintable(text));
    }

    void key(int key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.focusWidget() ? m_window.focusWidget() : &m_window, Qt::Key(key),
                        modifiers);
        settle();
    }

    /// Triggers the menu item with this text.
    void trigger(const QString &text) const
    {
        const QList<QAction *> actions = m_window.findChildren<QAction *>();
        (*std::ranges::find(actions, text, &QAction::iconText))->trigger();
        settle();
    }

    void type(const QString &text) { QTest::keyClicks(m_window.focusWidget(), text); }

    /// Answers the file dialog that is open.
    void choosePath(const QString &path)
    {
        auto &dialog = get<QFileDialog>();
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        settle();
        activate();
    }

    PlotWidget &plot() const { return get<PlotWidget>(); }
    QString status() const { return m_window.statusBar()->findChild<QLabel *>()->text(); }
    QString headline() const
    {
        return find<QLabel>("headline") ? get<QLabel>("headline").text() : QString();
    }
    QString banner() const
    {
        QStringList texts;
        for (const Banner *one : m_window.findChildren<Banner *>()) {
            if (one->isVisible())
                texts << one->text();
        }
        return texts.join('\n');
    }

private:
    static bool remember(const QVariantMap &settings)
    {
        QSettings().clear();
        for (const auto &[key, value] : settings.asKeyValueRange())
            QSettings().setValue(key, value);
        return true;
    }

    /// This comes before m_window, so that the settings are stored before the window reads them.
    [[maybe_unused]] bool m_hasSettings;
    MainWindow m_window{allWings()};
};

} // namespace ringside
