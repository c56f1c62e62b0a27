#include "gui/kit/look.h"

#include "base/files.h"

#include <QSvgRenderer>

namespace ringside {
namespace {

// Widgets ask for a look by their "role" property; see setRole().
constexpr auto WindowStyle = R"(
QLabel[role=secondary] { color: @secondary }
QLabel[role=success] { color: @success }
QLabel[role=warning] { color: @warning }
QLabel[role=error] { color: @error }
QFrame[role=card] { background: @plot; border: 1px solid @grid; border-radius: 8px }
QFrame[role=banner] { background: @tint; border: 1px solid @grid; border-radius: 6px }
QFrame[role=rail] { background: @plot; border: none; border-right: 1px solid @grid }
QFrame[role=rail] QToolButton { border: 1px solid transparent; border-radius: 8px; padding: 6px 0; color: @secondary }
QToolButton[role=segment], QToolButton[role=chip] { border: 1px solid transparent; border-radius: 5px; padding: 3px 6px; color: @secondary }
QToolButton[role=chip] { background: @tint; color: @text; border-radius: 10px }
QFrame[role=rail] QToolButton:hover, QToolButton[role=segment]:hover { background: @window }
QFrame[role=rail] QToolButton:checked, QToolButton[role=segment]:checked { background: @tint; color: @text }
QFrame[role=rail] QToolButton:focus, QToolButton[role=segment]:focus, QToolButton[role=chip]:focus { border-color: @accent }
QToolButton[role=segment]::menu-indicator { image: none }
QPushButton { background: @button; border: 1px solid @edge; border-radius: 5px; padding: 4px 12px }
QPushButton:hover, QPushButton:checked { background: @tint }
QPushButton:focus { border-color: @accent }
QPushButton:disabled { color: @axis; background: transparent; border-color: @grid }
QPushButton[role=primary]:enabled { background: @accent; border-color: @accent; color: @plot }
QPushButton[role=primary]:focus, QPushButton[role=primary]:hover { border-color: @text }
QPushButton[role=card] { background: @plot; border-color: @grid; border-radius: 8px }
QPushButton[role=card]:hover, QPushButton[role=card]:focus { border-color: @accent }
QLineEdit { background: @plot; border: 1px solid @edge; border-radius: 5px; padding: 3px 4px }
QLineEdit:focus { border-color: @accent }
QLineEdit[role=error] { border-color: @error }
QLineEdit[role=warning] { border-color: @warning }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit, QAbstractItemView QLineEdit { border: none; border-radius: 0; padding: 0 }
QTabWidget::pane { border: none; border-top: 1px solid @grid }
QTabBar::tab { background: transparent; border: none; border-bottom: 2px solid transparent; padding: 6px 9px; color: @secondary }
QTabBar::tab:hover { color: @text }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent }
QHeaderView { background: @plot }
QHeaderView::section { background: @plot; color: @secondary; border: none; border-bottom: 1px solid @grid; padding: 4px 6px }
QHeaderView::up-arrow, QHeaderView::down-arrow { subcontrol-origin: margin; subcontrol-position: top center; width: 8px; height: 6px }
QTableView::item { padding: 0 4px; border: none }
QTableView::item:selected { background: @selection; color: @text }
QProgressBar { background: @grid; border: none; border-radius: 4px; text-align: center }
QProgressBar::chunk { background: @accent; border-radius: 4px }
QSplitter::handle { background: transparent }
QStatusBar { color: @secondary; border-top: 1px solid @grid }
QStatusBar::item { border: none }
QToolTip { background: @plot; color: @text; border: 1px solid @axis; padding: 4px }
QScrollBar { background: transparent; width: 10px; height: 10px }
QScrollBar::handle { background: @edge; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px }
QScrollBar::handle:vertical { min-height: 24px }
QScrollBar::handle:horizontal { min-width: 24px }
QScrollBar::handle:hover { background: @axis }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
QScrollBar::add-page, QScrollBar::sub-page { background: none }
QAbstractScrollArea::corner { background: transparent; border: none }
)";

class ThemedIconEngine : public QIconEngine
{
public:
    ThemedIconEngine(QString name, QColor Theme::*colour)
        : m_name(std::move(name)), m_colour(colour)
    {
    }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme &theme = currentTheme();
        const QColor colour = mode == QIcon::Disabled
                                  ? theme.grid
                                  : (state == QIcon::On ? theme.accent : theme.*m_colour);
        const QString key = m_name + colour.name() + QString::number(size.width());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn) && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(bundledText(u"icons/%1.svg"_s.arg(m_name))
                             .replace("currentColor"_L1, colour.name())
                             .toUtf8())
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    QColor Theme::*m_colour;
};

/// Draws a visible outline around check boxes. Fusion's own is a darker shade of the window, which
/// does not show in a dark theme.
class OutlinedFusion : public QProxyStyle
{
public:
    OutlinedFusion() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        baseStyle()->drawPrimitive(PE_IndicatorCheckBox, option, painter, widget);
        if (option->state.testFlag(State_HasFocus) || !option->state.testFlag(State_Enabled))
            return;
        painter->save();
        painter->setPen(currentTheme().axis);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme(const Theme &theme)
{
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new OutlinedFusion);
    const QPalette palette = theme.palette();
    QApplication::setPalette(palette);
    const QMap<QString, QColor> colours = {{u"@plot"_s, theme.plot},
                                           {u"@window"_s, theme.window},
                                           {u"@text"_s, theme.text},
                                           {u"@secondary"_s, theme.secondary},
                                           {u"@axis"_s, theme.axis},
                                           {u"@grid"_s, theme.grid},
                                           {u"@accent"_s, theme.accent},
                                           {u"@success"_s, theme.success},
                                           {u"@warning"_s, theme.warning},
                                           {u"@error"_s, theme.error},
                                           {u"@tint"_s, mixed(theme.plot, theme.accent, 0.13)},
                                           {u"@edge"_s, mixed(theme.grid, theme.axis, 0.4)},
                                           {u"@selection"_s, palette.color(QPalette::Highlight)},
                                           {u"@button"_s, palette.color(QPalette::Button)}};
    QString sheet = QString::fromLatin1(WindowStyle);
    for (const auto &[name, colour] : colours.asKeyValueRange())
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

const Theme &currentTheme()
{
    return Theme::of(QApplication::palette());
}

QIcon themedIcon(const QString &name, QColor Theme::*colour)
{
    return QIcon(new ThemedIconEngine(name, colour));
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(0.95 * QFontInfo(QApplication::font()).pointSizeF());
    return font;
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(factor * QFontInfo(font).pointSizeF());
    font.setWeight(weight);
    return font;
}

} // namespace ringside
