#include "tuning/pages/results/session_list.h"

#include "gui/kit/controls.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/wording.h"

namespace ringside {

SessionList::SessionList(QWidget *parent) : CardList(Tr::tr("Sessions"), parent)
{
    const auto choose = [this] {
        if (currentRow() >= 0)
            emit chosen(SessionKey(m_keys[currentRow()]));
    };
    connect(this, &QListWidget::currentRowChanged, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        emit ticked(SessionKey(m_keys[row(changed)]), changed->checkState() == Qt::Checked);
    });
}

void SessionList::setSessions(const std::vector<OpenSession> &sessions, const SessionKey &current)
{
    const QSignalBlocker quiet(this);
    m_keys.clear();
    setCount(int(sessions.size()));
    for (const OpenSession &session : sessions) {
        QListWidgetItem *own = item(int(m_keys.size()));
        m_keys.push_back(session.key);
        const Review &review = *session.review();
        const QStringList lines = {review.name(), review.history.workload.title(),
                                   Tr::tr("%1, %n run(s)", nullptr, review.answer.runs)
                                       .arg(review.session().statusTitle()),
                                   briefAnswer(review)};
        setCard(*own, lines,
                review.answer.outcome == Outcome::Gain && !review.answer.clusterChange
                    ? Tone::Third
                    : Tone::Text);
        own->setToolTip(plainTip(session.key.path + u'\n' + lines[1] + u'\n'
                                 + review.session().info.started.toString(u"yyyy-MM-dd HH:mm")));
        own->setData(Qt::CheckStateRole,
                     sessions.size() < 2
                         ? QVariant()
                         : QVariant(session.compared ? Qt::Checked : Qt::Unchecked));
        if (session.key == current && currentItem() != own)
            setCurrentItem(own);
    }
}

} // namespace ringside
