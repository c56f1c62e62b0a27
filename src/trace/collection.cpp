#include "trace/collection.h"

namespace ringside::io {

Collection::Collection(qint64 memoryBudget) : shelf(std::make_shared<BlockStore>(memoryBudget))
{
    idOf(Files, {});
}

int Collection::idOf(Table table, const std::string &key)
{
    const auto held = lock();
    if (const auto known = m_ids[table].find(key); known != m_ids[table].end())
        return known->second;
    const auto id = int(keys[table].size());
    m_ids[table].emplace(keys[table].emplace_back(key), id);
    return id;
}

void Collection::define(const std::string &key, Definition definition)
{
    const auto held = lock();
    const auto [entry, isNew] = definitions.try_emplace(key, definition);
    if (isNew)
        return;
    const auto orderOf = [&](const Definition &own) {
        const Origin &origin = sources[own.source].origin;
        return std::tie(origin.path, origin.member, own.place);
    };
    if (orderOf(definition) < orderOf(entry->second))
        std::swap(definition, entry->second);
    if (definition.text != entry->second.text && (key.front() == 'F' || key.front() == 'H'))
        collisions.emplace(key, definition.text);
}

int Collection::addSource(const Source &source)
{
    const auto held = lock();
    sources.push_back(source);
    return int(sources.size()) - 1;
}

void Collection::addEvents(Rows &rows, int source)
{
    if (rows.count == 0)
        return;
    Block page = shelf->put(rows);
    page.source = source;
    page.place = rows[Place][0];
    rows.count = 0;
    const auto held = lock();
    pages.push_back(std::move(page));
}

} // namespace ringside::io
