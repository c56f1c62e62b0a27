#include "base/random.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/editing/text_file.h"
#include "tuning/editing/yaml_editor.h"

using namespace ringside;

class YamlEditorTest : public QObject
{
    Q_OBJECT

    template<typename T>
    static T anyOf(Random &random, const QList<T> &choices)
    {
        return choices[qsizetype(random.below(choices.size()))];
    }

    static QString anyText(Random &random)
    {
        return anyOf<QString>(random, {"1", "4M", "a b", "a:8,b:8", "it's", "x # y", "null", "",
                                       "- x", "{K}", "é→", "back\\slash\"", "two\nlines", "*x",
                                       "a: b", " pad ", "A <= B"});
    }

    static YamlNode anyValue(Random &random)
    {
        if (random.below(3) > 0)
            return scalarNode(random.below(10) == 0 ? QString() : anyText(random));
        QStringList items;
        for (std::size_t count = random.below(5); count > 0; --count)
            items << (random.below(5) == 0 ? QString() : anyText(random));
        return listNode(items);
    }

    /// Returns a random map in the styles that people write, with a unique comment on many of its
    /// lines.
    static QString anyMap(Random &random, int indent, int &serial)
    {
        const QString margin(indent, ' ');
        const QString deeper = margin + QString(2 + 2 * qsizetype(random.below(2)), ' ');
        const auto comment = [&] {
            return random.below(2) == 0 ? QString("  # note %1").arg(++serial) : QString();
        };
        QString text;
        for (std::size_t count = 1 + random.below(4); count > 0; --count) {
            if (random.below(3) == 0)
                text += QString("\n%1# above %2: [é\n").arg(margin).arg(++serial);
            text += margin + anyOf<QString>(random, {"k%1:", "k%1 :", "\"k%1\":"}).arg(++serial);
            if (indent < 6 && random.below(3) == 0) {
                text += comment() + '\n';
                text += anyMap(random, int(deeper.size()), serial);
                continue;
            }
            const QString value = anyOf<QString>(
                random, {" 7@", " 'it''s'@", " \"a \\\" # b\"@", "@", " ~@", " &n 5@",
                         " [1,2 , null]@", " []@", " {}@", " {x: 1, y: [a, 'b'], z: }@",
                         " [@\n>1,@\n>2,\n>]", " {x: 1,@\n>y: 2}", "@\n>- a@\n>-\n>- 'c'",
                         "\n<- a\n<- b@", " |@\n>one\n>  # two", " plain\n>goes on@"});
            for (const QChar character : value)
                text += character == '@'
                            ? comment()
                            : (character == '>' ? deeper
                                                : (character == '<' ? margin : QString(character)));
            text += '\n';
        }
        return text;
    }

    static YamlNode &childOf(YamlNode &map, const QString &key)
    {
        if (map.kind != YamlNode::Kind::Map)
            map = {.kind = YamlNode::Kind::Map, .key = map.key};
        const auto found = std::ranges::find(map.children, key, &YamlNode::key);
        return found != map.children.end() ? *found
                                           : map.children.emplace_back(YamlNode{.key = key});
    }

    /// Returns a node's values as text for comparison. An empty map and null give the same text,
    /// since a map that has lost its last entry reads as null.
    static QString meaningOf(const YamlNode &node)
    {
        QStringList parts;
        for (const YamlNode &child : node.children)
            parts << child.key + '=' + meaningOf(child);
        return node.kind == YamlNode::Kind::Scalar
                   ? '"' + node.text + '"'
                   : (node.kind == YamlNode::Kind::List ? '[' : '{') + parts.join(';') + '}';
    }

    /// Changes `values` and returns the text that should mean the same.
    static Result<QString> editAtRandom(Random &random, const QString &text, YamlNode &values,
                                        QStringList &path)
    {
        YamlNode *parent = &values;
        for (;;) {
            const bool adds = parent->children.empty() || random.below(6) == 0;
            path << (adds ? QString("new%1").arg(random.below(1'000'000))
                          : parent->children[random.below(parent->children.size())].key);
            YamlNode &node = childOf(*parent, path.last());
            if ((node.kind == YamlNode::Kind::Map || node.kind == YamlNode::Kind::Null)
                && random.below(3) > 0 && path.size() < 5) {
                parent = &node;
                continue;
            }
            const std::size_t action = adds ? 0 : random.below(4);
            if (action == 3) {
                std::erase_if(parent->children,
                              [&](const YamlNode &child) { return child.key == path.last(); });
                return withoutKey(text, path);
            }
            if (action == 2) {
                node.key += "_x";
                return withKeyRenamed(text, path, node.key);
            }
            node = anyValue(random);
            node.key = path.last();
            return withValue(text, path, node);
        }
    }

private slots:
    void changesOnlyWhatItMust_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("after");
        QTest::newRow("quotes stay") << "a: '1'  # c\n" << "a" << "2" << "a: '2'  # c\n";
        QTest::newRow("same value") << "a: [ 1,\"2\" ]" << "a" << "[1, 2]" << "a: [ 1,\"2\" ]";
        QTest::newRow("new key") << "a:\n    b: 1 # c\n\n# d\ne: 1\n"
                                 << "a.x" << "2" << "a:\n    b: 1 # c\n    x: 2\n\n# d\ne: 1\n";
        QTest::newRow("new section") << "---\na: 1" << "b.c" << "2" << "---\na: 1\nb:\n  c: 2";
        QTest::newRow("empty section") << "a:  # c\nb: 1\n"
                                       << "a.x" << "2" << "a:  # c\n  x: 2\nb: 1\n";
        QTest::newRow("only comments") << "# c" << "a" << "1" << "# c\na: 1\n";
        QTest::newRow("item added") << "a:\n- 1 # one\n- 4 # four\n"
                                    << "a" << "[1, 2, 4]" << "a:\n- 1 # one\n- 2\n- 4 # four\n";
        QTest::newRow("item removed") << "a: [1,  2,  4]" << "a" << "[1, 2]" << "a: [1,  2]";
        QTest::newRow("tag stays") << "a: !!str 1\n" << "a" << "2" << "a: !!str 2\n";
        QTest::newRow("anchor stays") << "a: &n 1\nb: *n\n" << "a" << "2" << "a: &n 2\nb: *n\n";
        QTest::newRow("at an alias") << "a: &n {x: 1}\nb: *n\n"
                                     << "b.x" << "2" << "a: &n {x: 1}\nb: {<<: *n, x: 2}\n";
        QTest::newRow("over a merge")
            << "a: &n {m: {x: 1, y: 1}}\nb:\n  <<: *n\n"
            << "b.m.x" << "2"
            << "a: &n {m: {x: 1, y: 1}}\nb:\n  <<: *n\n  m:\n    x: 2\n    y: 1\n";
        QTest::newRow("last duplicate") << "a: 1\na: 2\n" << "a" << "3" << "a: 1\na: 3\n";
    }
    void changesOnlyWhatItMust()
    {
        QFETCH(QString, before);
        QFETCH(QString, path);
        QFETCH(QString, value);
        QFETCH(QString, after);
        QCOMPARE(withValue(before, path.split('.'), parseYaml(value).value()).value_or("refused"),
                 after);
    }

    void refusesToBreakAnAlias()
    {
        QVERIFY(!withoutKey("a: &n 1\nb: *n\n", {"a"}));
        QVERIFY(!withKeyRenamed("a: 1\nb: 2\n", {"a"}, "b"));
    }

    void anEditOfMalformedTextIsRefusedOrExact()
    {
        // yaml-cpp ends the tag at the control character, and takes the rest for a key.
        const QString text = "!\1first:\n  a: 1\n  b: 2\nsecond: 3\nthird: 4\nlast: 5\n";
        const YamlNode before = parseYaml(text).value();
        QCOMPARE(before.children.size(), 4U);
        for (const YamlNode &entry : before.children) {
            for (const Result<QString> &edited :
                 {withoutKey(text, {entry.key}), withKeyRenamed(text, {entry.key}, "other"),
                  withValue(text, {entry.key}, scalarNode("6"))}) {
                const YamlNode after = parseYaml(edited.value_or(text)).value();
                for (const YamlNode &old : before.children) {
                    const YamlNode *now = after.find(old.key);
                    QVERIFY2(&old == &entry || (now && sameValue(old, *now)),
                             qPrintable(edited.value_or(text)));
                }
            }
        }
    }

    void randomEditsKeepTheMeaningAndTheOtherText()
    {
        Random random(14);
        for (int round = 0; round < 600; ++round) {
            int serial = 0;
            QString text = anyMap(random, 0, serial);
            for (int step = 0; step < 5; ++step) {
                const YamlNode before = parseYaml(text).value();
                YamlNode values = before;
                QStringList path;
                const Result<QString> edited = editAtRandom(random, text, values, path);
                const QString story =
                    text + "\n--- " + path.join('.') + '\n' + edited.value_or("refused");
                QVERIFY2(edited && meaningOf(parseYaml(*edited).value()) == meaningOf(values),
                         qPrintable(story));

                // The lines before the edited top-level entry, and those from the next entry on,
                // must be unchanged.
                const YamlNode *top = before.find(path.first());
                const QStringList lines = text.split('\n');
                const qsizetype next =
                    top && top != &before.children.back() ? (top + 1)->line - 1 : lines.size();
                QVERIFY2(edited->startsWith(lines.first(top ? top->line - 1 : 0).join('\n'))
                             && edited->endsWith(lines.sliced(next).join('\n')),
                         qPrintable(story));
                const YamlNode *old = nodeAt(before, path);
                if (!old || old->kind == YamlNode::Kind::Scalar
                    || old->kind == YamlNode::Kind::List)
                    QVERIFY2(edited->count("# above") == text.count("# above"), qPrintable(story));
                const YamlNode *now = nodeAt(values, path);
                if (!old
                    || (now && old->kind == YamlNode::Kind::Scalar && !old->text.contains('\n')))
                    QVERIFY2(edited->count("# note") == text.count("# note"), qPrintable(story));
                text = *edited;
            }
        }
    }

    void aConfigThatDoesNotDecodeIsRefusedWithItsLine()
    {
        const Sandbox sandbox;
        for (const QByteArray &bytes : {QByteArray("a: 1\r\n# caf\xE9\r\nb: 1"),
                                        QByteArray("a: 1\n# \xC3"), QByteArray("a\n\0:\0", 5)}) {
            const QString path = sandbox.writeBytes("config.yaml", bytes);
            for (const Problem &problem :
                 {TextFile::read(path, MaxYamlBytes).error(), readConfig(path).result().error()}) {
                QCOMPARE(problem.line, 2);
                VERIFY_CONTAINS(problem.cause, "UTF-8");
            }
        }
    }

    void untouchedLinesKeepEveryByte()
    {
        const auto wide = [](const QString &text) {
            return QByteArray(
                QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text));
        };
        const QList<std::pair<QByteArray, QByteArray>> files = {
            {"\xEF\xBB\xBF# café\r\na: 1\r\nb: 1\nc: 1",
             "\xEF\xBB\xBF# café\r\na: 2\r\nb: 1\nc: 1"},
            {wide("# é\r\na: 1\r\n"), wide("# é\r\na: 2\r\n")}};
        for (const auto &[before, after] : files) {
            const TextFile file(before);
            QCOMPARE(file.edited(file.text()).bytes(), before);
            QCOMPARE(file.edited(withValue(file.text(), {"a"}, scalarNode("2")).value()).bytes(),
                     after);
        }
    }
};

RINGSIDE_TEST(YamlEditorTest)
#include "yaml_editor_test.moc"
