#pragma once

#include "io/trace/collection.h"

#include <span>

namespace ringside::io {

/// Turns a Chrome-format document into lines of one event each, in place, so that no byte moves.
class ChromeFramer
{
public:
    /// Whether a text that starts so is one document, and not DFTracer's lines.
    static bool recognises(const QByteArray &head);

    /// Takes the bytes in their order.
    void frame(std::span<char> bytes);
    /// What the document says outside its events.
    void describe(Source &source) const;

private:
    void frameOutside(char &byte);

    int m_depth = 0;
    int m_eventDepth = 0; ///< Inside the array of events. 0 elsewhere.
    bool m_isInString = false;
    bool m_isEscaped = false;
    bool m_hasEnded = false;
    QByteArray m_outside;
};

} // namespace ringside::io
