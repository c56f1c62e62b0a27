#pragma once

#include "gui/viewing/wing.h"

namespace ringside {

class ViewerPage;

/// A wing that consists of one ViewerPage.
class ViewerWing : public Wing
{
public:
    std::function<void()> prepareToOpen(const QStringList &paths) override;
    void addTo(Workspace &workspace) const override;
    void restore(const Workspace &workspace) override;

protected:
    /// addPages() must call this. The example opens that of the page, and lends it its icon.
    void adopt(PageServices &services, ViewerPage *page, const QString &title,
               const QString &manualPage, StartEntry example);

private:
    PageServices *m_services = nullptr;
    ViewerPage *m_page = nullptr;
};

} // namespace ringside
