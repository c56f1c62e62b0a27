#include "gui/viewing/export_dialogs.h"

#include "gui/kit/controls.h"
#include "gui/kit/job.h"
#include "render/report_export.h"

namespace ringside {
namespace {

/// This dialog has a line that shows how saving went.
class SavingDialog : public QDialog
{
public:
    SavingDialog(QWidget *parent, const QString &title) : QDialog(parent), m_message(plainLabel())
    {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
    }

protected:
    QLabel *message() const { return m_message; }

    void say(const QString &text, const char *role)
    {
        m_message->setText(text);
        setRole(m_message, role);
    }

    void closeOrExplain(const Result<void> &saved)
    {
        if (saved)
            accept();
        else
            say(saved.error().text(), "error");
    }

private:
    QLabel *m_message;
};

class FigureDialog : public SavingDialog
{
public:
    FigureDialog(QWidget *parent, Figure figure, const QString &chart, FigureSettings &settings)
        : SavingDialog(parent, Tr::tr("Export Chart")), m_figure(std::move(figure)), m_chart(chart),
          m_settings(settings), m_preview(new QLabel)
    {
        auto *form = new QFormLayout;
        const Panel &panel = m_figure.panels.front();
        form->addRow(Tr::tr("&Title"), labelEdit(&FigureSettings::Labels::title, m_figure.title));
        form->addRow(Tr::tr("&Horizontal axis"),
                     labelEdit(&FigureSettings::Labels::x, panel.x.title));
        form->addRow(Tr::tr("&Vertical axis"),
                     labelEdit(&FigureSettings::Labels::y, panel.y.title));
        auto *size = new QComboBox;
        for (const auto &entry : figureSizeNames.entries)
            size->addItem(figureSizeTitle(entry.first));
        size->setCurrentIndex(int(settings.size));
        connect(size, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_settings.size = FigureSize(index);
            preview();
        });
        form->addRow(Tr::tr("&Size"), size);
        auto *format = new QComboBox;
        format->addItems({Tr::tr("PDF, vectors"), Tr::tr("SVG, vectors"), Tr::tr("PNG, 300 dpi"),
                          Tr::tr("CSV, the numbers")});
        format->setCurrentIndex(std::max(0, int(figureFormats().indexOf(settings.format))));
        connect(format, &QComboBox::currentIndexChanged, this,
                [this](int index) { m_settings.format = figureFormats()[index]; });
        form->addRow(Tr::tr("&Format"), format);
        form->addRow(Tr::tr("Caption"), plainLabel(m_figure.caption, "secondary"));

        m_preview->setFixedSize(640, 420);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setAccessibleName(Tr::tr("Preview"));
        QPushButton *save = pushButton(
            Tr::tr("Save…"), this,
            [this, format] {
                askToSave(this, windowTitle(), m_chart, figureFormats()[format->currentIndex()],
                          [this](const QString &path) {
                              closeOrExplain(saveFigure(edited(), m_settings.size, path));
                          });
            },
            "primary");
        QPushButton *copy = pushButton(Tr::tr("Copy Image"), this, [this] {
            QGuiApplication::clipboard()->setImage(figureImage(edited(), m_settings.size));
            say(Tr::tr("Copied."), "success");
        });
        setLayout(
            row({m_preview,
                 column({form, Stretched{}, message(),
                         row({copy, Stretched{},
                              pushButton(Tr::tr("Close"), this, [this] { reject(); }), save})})},
                16));
        layout()->setContentsMargins(16, 16, 16, 16);
        save->setDefault(true);
        preview();
    }

private:
    QLineEdit *labelEdit(QString FigureSettings::Labels::*label, const QString &usual)
    {
        auto *edit = new QLineEdit(m_settings.labels.value(m_chart).*label);
        edit->setPlaceholderText(usual);
        edit->setToolTip(Tr::tr("A single blank leaves it out."));
        connect(edit, &QLineEdit::textChanged, this, [this, label](const QString &text) {
            m_settings.labels[m_chart].*label = text;
            preview();
        });
        return edit;
    }

    Figure edited() const
    {
        Figure figure = m_figure;
        const FigureSettings::Labels labels = m_settings.labels.value(m_chart);
        const auto replace = [](QString &text, const QString &wish) {
            text = wish.isEmpty() ? text : wish.trimmed();
        };
        replace(figure.title, labels.title);
        for (Panel &panel : figure.panels) {
            replace(panel.x.title, labels.x);
            if (panel.y.title == m_figure.panels.front().y.title)
                replace(panel.y.title, labels.y);
        }
        return figure;
    }

    void preview()
    {
        const Figure figure = edited();
        const QSizeF millimetres = figureMillimetres(figure, m_settings.size);
        const double scale = std::min(m_preview->width() / millimetres.width(),
                                      m_preview->height() / millimetres.height());
        QImage image =
            figureImage(figure, m_settings.size, int(25.4 * scale * devicePixelRatioF()));
        image.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(image));
        say(Tr::tr("%1 × %2 mm").arg(millimetres.width()).arg(millimetres.height()), "secondary");
    }

    Figure m_figure;
    QString m_chart;
    FigureSettings &m_settings;
    QLabel *m_preview;
};

class ReportDialog : public SavingDialog
{
public:
    ReportDialog(QWidget *parent, const Sections &sections,
                 std::function<Report(const QStringList &)> make, FigureSettings &settings)
        : SavingDialog(parent, Tr::tr("Export Report")), m_make(std::move(make)),
          m_settings(settings), m_title(new QLineEdit)
    {
        auto *boxes = new QGridLayout;
        const int rows = int(sections.size() + 1) / 2;
        for (const auto &[name, label] : sections) {
            auto *box = new QCheckBox(label);
            box->setChecked(!settings.omittedSections.contains(name));
            connect(box, &QCheckBox::toggled, this, [this, own = name](bool wanted) {
                m_settings.omittedSections.removeAll(own);
                if (!wanted)
                    m_settings.omittedSections << own;
            });
            boxes->addWidget(box, int(m_names.size()) % rows, int(m_names.size()) / rows);
            m_names << name;
        }
        auto *form = new QFormLayout;
        m_title->setPlaceholderText(Tr::tr("Named after what it shows"));
        form->addRow(Tr::tr("&Title"), m_title);
        form->addRow(Tr::tr("Sections"), boxes);
        setLayout(column(
            {form, message(),
             row({Stretched{}, pushButton(Tr::tr("Cancel"), this, [this] { reject(); }),
                  pushButton(Tr::tr("Save as PDF…"), this, [this] { save(u"pdf"_s); }),
                  pushButton(
                      Tr::tr("Save as HTML…"), this, [this] { save(u"html"_s); }, "primary")})},
            12));
        layout()->setContentsMargins(16, 16, 16, 16);
    }

private:
    void save(const QString &suffix)
    {
        askToSave(this, windowTitle(), u"report"_s, suffix, [this](const QString &path) {
            QStringList wanted = m_names;
            wanted.removeIf(
                [&](const QString &name) { return m_settings.omittedSections.contains(name); });
            say(Tr::tr("Making the report…"), "secondary");
            m_job.start(
                Tr::tr("Making the report"),
                [make = m_make, wanted](const Progress &) { return make(wanted); },
                [this, path](Report report) {
                    if (!m_title->text().isEmpty())
                        report.title = m_title->text();
                    closeOrExplain(saveReport(report, path));
                });
        });
    }

    std::function<Report(const QStringList &)> m_make;
    FigureSettings &m_settings;
    QLineEdit *m_title;
    QStringList m_names;
    Job m_job;
};

QDialog *opened(QDialog *dialog)
{
    dialog->open();
    return dialog;
}

} // namespace

QDialog *openFigureExport(QWidget *parent, const Figure &figure, const QString &chart,
                          FigureSettings &settings)
{
    return opened(new FigureDialog(parent, figure, chart, settings));
}

QDialog *openReportExport(QWidget *parent, const Sections &sections,
                          const std::function<Report(const QStringList &)> &make,
                          FigureSettings &settings)
{
    return opened(new ReportDialog(parent, sections, make, settings));
}

} // namespace ringside
