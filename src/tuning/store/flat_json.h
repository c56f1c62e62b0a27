#pragma once

#include <QStringView>

#include <functional>

namespace ringside {

/// A null view is JSON's null. Numbers come as they are spelt.
using MemberVisitor = std::function<void(QStringView name, QStringView value)>;

/// Visits the members of a JSON object of scalars. Unlike QJsonDocument it keeps their order and
/// every digit, and it allocates nothing. False if the text is anything else.
bool visitFlatJson(QStringView text, const MemberVisitor &visit);
/// As QStringView::toDouble(), in a fraction of its time.
double flatNumber(QStringView value);

} // namespace ringside
