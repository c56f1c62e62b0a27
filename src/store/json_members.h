#pragma once

#include <QStringView>

#include <functional>

namespace ringside {

/// A null `value` stands for JSON's null. A number is passed as the text that spells it.
using MemberVisitor = std::function<void(QStringView name, QStringView value)>;

/// Visits the members of a JSON object of scalars. Unlike QJsonDocument it keeps their order and
/// every digit. It returns false if the text is anything else.
bool visitJsonMembers(QStringView text, const MemberVisitor &visit);

} // namespace ringside
