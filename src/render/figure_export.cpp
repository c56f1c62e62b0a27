#include "render/figure_export.h"

#include "base/csv.h"
#include "base/files.h"
#include "base/outputs.h"
#include "render/plot.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace ringside {
namespace {

struct Preset {
    QSizeF millimetres;
    double points; ///< This is the size of text.
};

constexpr int TextPixels = 12;
constexpr double MillimetresPerInch = 25.4;

Preset presetOf(FigureSize size)
{
    static constexpr std::array<Preset, 4> presets = {
        {{{89, 60}, 7}, {{183, 100}, 7}, {{160, 90}, 9}, {{254, 143}, 16}}};
    return presets.at(std::size_t(size));
}

PlotStyle exportStyle()
{
    return {.theme = Theme::light(), .font = documentFont(TextPixels), .forExport = true};
}

/// Figures are laid out in pixels of such a size that text is always TextPixels high.
double pixelsPerMillimetre(FigureSize size)
{
    return 72 / MillimetresPerInch * TextPixels / presetOf(size).points;
}

} // namespace

QFont documentFont(int pixels)
{
    QFont font;
    font.setFamilies({u"Helvetica"_s, u"Arial"_s, u"Liberation Sans"_s, u"DejaVu Sans"_s});
    font.setFamily(QFontInfo(font).family()); // SVG must name the family that was actually found.
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString figureSizeTitle(FigureSize size)
{
    const QStringList names = {Tr::tr("Journal column"), Tr::tr("Journal page"), Tr::tr("Report"),
                               Tr::tr("Slide")};
    const Preset preset = presetOf(size);
    return Tr::tr("%1, %2 × %3 mm, %4 pt")
        .arg(names[int(size)])
        .arg(preset.millimetres.width())
        .arg(preset.millimetres.height())
        .arg(preset.points);
}

QSizeF figureMillimetres(const Figure &figure, FigureSize size)
{
    const QSizeF usual = presetOf(size).millimetres;
    const double scale = pixelsPerMillimetre(size);
    return {usual.width(),
            std::max(usual.height(), std::ceil(Plot::leastHeight(figure, exportStyle(),
                                                                 qRound(usual.width() * scale))
                                               / scale))};
}

void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, FigureSize size)
{
    const QSize pixels = (figureMillimetres(figure, size) * pixelsPerMillimetre(size)).toSize();
    Plot plot;
    plot.setBufferDevicePixelRatio(1);
    plot.present(figure, exportStyle(), pixels);
    // QCustomPlot wants a painter of its own kind, so its strokes are recorded and played back.
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching
                      | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, pixels.width(), pixels.height());
    recorder.end();

    painter.save();
    painter.translate(target.topLeft());
    // Playing the picture back scales it by the ratio of the resolutions, so this cancels that.
    const double ownScale = double(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(ownScale * target.width() / pixels.width(),
                  ownScale * target.height() / pixels.height());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

QImage figureImage(const Figure &figure, FigureSize size, int dotsPerInch)
{
    QImage image((figureMillimetres(figure, size) * dotsPerInch / MillimetresPerInch).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintFigure(painter, image.rect(), figure, size);
    painter.end();
    image.setDotsPerMeterX(qRound(1000 * dotsPerInch / MillimetresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray figureSvg(const Figure &figure, FigureSize size)
{
    constexpr int resolution = 254; // This makes ten units to the millimetre.
    const QSize units = (figureMillimetres(figure, size) * 10).toSize();
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(resolution);
    svg.setSize(units);
    svg.setViewBox(QRect({}, units));
    svg.setTitle(u"\1"_s);
    svg.setDescription(u"\2"_s);
    QPainter painter(&svg);
    paintFigure(painter, QRect({}, units), figure, size);
    painter.end();
    // The title and description go in here, because Qt versions differ in whether they escape them.
    // Other fonts are named too, since a viewer may lack ours.
    static const QRegularExpression family(uR"re(font-family="([^"]*)")re"_s);
    static const QRegularExpression illegalInXml(uR"([\x00-\x08\x0b\x0c\x0e-\x1f])"_s);
    return QString::fromUtf8(buffer.data())
        .replace(family, uR"(font-family="\1, Helvetica, Arial, sans-serif")"_s)
        .replace("<title>\1<"_L1, "<title>"_L1 + figure.title.toHtmlEscaped() + u'<')
        .replace("<desc>\2<"_L1, "<desc>"_L1 + figure.caption.toHtmlEscaped() + u'<')
        .remove(illegalInXml)
        .toUtf8();
}

QByteArray figurePdf(const Figure &figure, FigureSize size)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(figure.title);
    pdf.setCreator(u"Ringside"_s);
    pdf.setPageSize(QPageSize(figureMillimetres(figure, size), QPageSize::Millimeter, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    paintFigure(painter, QRectF(0, 0, pdf.width(), pdf.height()), figure, size);
    painter.end();
    return buffer.data();
}

Result<void> saveFigure(const Figure &figure, FigureSize size, const QString &path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == u"csv")
        return writeCsvOutput(path, csvText(figure.table()).toUtf8());
    if (format == u"pdf" || format == u"svg")
        return writeOutput(path, (format == u"pdf" ? figurePdf : figureSvg)(figure, size));
    if (format != u"png")
        return fail({}, Tr::tr("A chart cannot be saved as “%1”.").arg(format),
                    Tr::tr("Use one of: %1.").arg(figureFormats().join(", "_L1)));
    QBuffer buffer;
    figureImage(figure, size).save(&buffer, "PNG");
    return writeOutput(path, buffer.data());
}

} // namespace ringside
