#pragma once

#include "base/variables.h"
#include "gui/viewing/workspace.h"

#include "base/questions.h"
#include <functional>

class QAction;

namespace ringside {

class Banner;
class Page;

/// Describes an action with an icon and a sentence about it, for the Start page and the File menu.
struct StartEntry {
    QString text;
    QString icon;
    QString tip;
    std::function<void()> triggered;
};

/// This interface is what the window offers to a wing. It is used on the GUI thread.
class PageServices
{
public:
    virtual ~PageServices() = default;

    /// The window takes the page, and gives it the next place on its rail. F1 shows `manualPage`.
    virtual void addPage(Page *page, const QString &title, const QString &icon,
                         const QString &manualPage) = 0;
    virtual void showPage(Page *page) = 0;
    virtual bool isShown(const Page *page) const = 0;
    virtual QAction *addEntry(const StartEntry &entry) = 0;
    /// Puts a question on the Start page. `entry` needs no text.
    virtual void addAnswer(Question question, const StartEntry &entry) = 0;
    virtual QAction *addExample(const StartEntry &entry) = 0;
    /// Adds an action to the File menu, after the ways to open files.
    virtual void addFileAction(QAction *action) = 0;

    virtual QAction *openAction() const = 0;
    /// Opens each path in the wing that claims it.
    virtual void open(const QStringList &paths) = 0;
    /// Hands the text of a config to the wing that edits those.
    virtual void offerConfig(const QString &text) = 0;
    /// Asks the wing that runs benchmarks to measure these variables against today's setting. The
    /// config is that of `database`, or the user's choice if that is empty.
    virtual void measureFix(const Setting &variables, const QString &database) = 0;
    /// Asks the wing that reads logs to explain a stored run or, for run 0, a session's start
    /// check.
    virtual void explainRun(const QString &database, qint64 runId) = 0;
    /// Asks the wing that runs benchmarks to go on with a stored scan or, without one, to set up a
    /// new one.
    virtual void runScan(const QString &database) = 0;
    /// Asks the wing that judges nodes to do so by the runs of a results file.
    virtual void showScan(const QString &database) = 0;
    /// Returns the banner that shows above every page.
    virtual Banner &notice() = 0;
    virtual FigureSettings &figureSettings() = 0;
};

/// A wing provides the pages of one field, such as tuning or I/O, and opens their files. The window
/// knows wings only by this interface. It is used on the GUI thread, except where a function says
/// otherwise.
class Wing
{
public:
    /// IfAlone counts as Yes for a path that is opened by itself, and else as No.
    enum class Claim { No, LastResort, IfAlone, Yes };

    virtual ~Wing() = default;

    virtual void addPages(PageServices &services) = 0;
    /// Says whether the wing can open a path, and is called off the GUI thread. The first wing with
    /// the strongest claim opens the path.
    virtual Claim claimOn(const QString &path) const = 0;
    /// This is called off the GUI thread too. It returns the step that is left to do on the GUI
    /// thread.
    virtual std::function<void()> prepareToOpen(const QStringList &paths) = 0;
    virtual void addTo(Workspace &workspace) const = 0;
    virtual void restore(const Workspace &workspace) = 0;

    /// This is called once the window is complete and shows its Start page.
    virtual void begin() {}
    virtual void setRecentFiles(const QStringList & /*paths*/) {}
    virtual void takeConfig(const QString & /*text*/) {}
    virtual void measureFix(const Setting & /*variables*/, const QString & /*database*/) {}
    virtual void explainRun(const QString & /*database*/, qint64 /*runId*/) {}
    virtual void runScan(const QString & /*database*/) {}
    virtual void showScan(const QString & /*database*/) {}
    /// Runs the session of a results file, and follows it.
    virtual void watch(const QString & /*database*/) {}
};

using Wings = std::vector<std::unique_ptr<Wing>>;

} // namespace ringside
