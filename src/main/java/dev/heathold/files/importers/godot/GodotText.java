package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.TreeBudget;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Parses a scene or a resource. A value such as {@code Vector2(1, 2)} becomes an object with a "type" and "arguments", and
 * a packed list of whole numbers a {@link Json.Packed}.
 */
final class GodotText {
    /** A heading in square brackets, and the properties below it. */
    record Block(String tag, Json.Members heading, Map<String, Json> properties) {}

    static final String TYPE = "(type)";
    static final String ARGUMENTS = "(arguments)";

    private static final Set<String> PACKED =
            Set.of("PackedInt32Array", "PoolIntArray", "IntArray", "PackedByteArray", "PoolByteArray");
    private static final int END = -1;
    /** Longer text, such as a built-in script's, is cut short. */
    private static final int MAX_TEXT = 2000;

    private final Reader text;
    private final TreeBudget budget;
    private final char[] buffer = new char[1 << 14];
    private int filled;
    private int offset;
    private int next = ' ';
    private int line = 1;

    private GodotText(Reader text, TreeBudget budget) {
        this.text = text;
        this.budget = budget;
    }

    static List<Block> read(InputFile file, TreeBudget budget) throws IOException {
        try (Reader text = file.text()) {
            return new GodotText(text, budget).blocks();
        }
    }

    private void advance() throws IOException {
        if (offset >= filled) {
            filled = text.read(buffer);
            offset = 0;
        }
        int previous = next;
        next = filled > 0 ? buffer[offset++] : END;
        line += previous == '\n' || (previous == '\r' && next != '\n') ? 1 : 0;
    }

    private void skipSpace() throws IOException {
        for (boolean inComment = false;
                next != END
                        && (inComment || next == ';' || Character.isWhitespace(next) || next == 0xA0 || next == 0x1A);
                advance()) {
            inComment = (inComment || next == ';') && next != '\n' && next != '\r';
        }
    }

    private boolean takes(char wanted) throws IOException {
        skipSpace();
        if (next != wanted) {
            return false;
        }
        advance();
        return true;
    }

    private FileException fault(String expected) {
        return new FileException(
                line,
                next == END
                        ? "the file stops short of " + expected + ". Was it cut off?"
                        : "expected " + expected + ", not " + SafeText.quoted(Character.toString(next))
                                + ". Was the file edited by hand, or merged with a conflict?");
    }

    private List<Block> blocks() throws IOException {
        List<Block> blocks = new ArrayList<>();
        while (takes('[')) {
            int start = line;
            budget.countValue(start);
            String tag = word();
            List<Json.Member> heading = new ArrayList<>();
            while (!takes(']')) {
                heading.add(assignment());
            }
            Map<String, Json> properties = new LinkedHashMap<>();
            for (skipSpace(); next != '[' && next != END; skipSpace()) {
                Json.Member property = assignment();
                properties.put(property.key(), property.value());
            }
            blocks.add(new Block(tag, new Json.Members(heading, start), properties));
        }
        if (next != END || blocks.isEmpty()) {
            throw fault("a heading in [ ]");
        }
        return blocks;
    }

    private Json.Member assignment() throws IOException {
        int start = line;
        String key = next == '"' ? quoted() : run(symbol -> symbol > ' ' && "=[]".indexOf(symbol) < 0, "a name");
        if (!takes('=')) {
            throw fault("\"=\"");
        }
        return new Json.Member(key, value(1), start);
    }

    private String word() throws IOException {
        skipSpace();
        return run(symbol -> Character.isLetterOrDigit(symbol) || "_+-.#".indexOf(symbol) >= 0, "a value");
    }

    private String run(IntPredicate belongs, String what) throws IOException {
        StringBuilder run = new StringBuilder();
        for (; next != END && belongs.test(next) && run.length() < MAX_TEXT; advance()) {
            run.append((char) next);
        }
        if (run.isEmpty()) {
            throw fault(what);
        }
        return run.toString();
    }

    private String quoted() throws IOException {
        StringBuilder quoted = new StringBuilder();
        for (advance(); next != '"'; advance()) {
            if (next == '\\') {
                advance();
            }
            if (next == END) {
                throw fault("a closing quote");
            }
            if (quoted.length() < MAX_TEXT) {
                quoted.append((char) next);
            }
        }
        advance();
        return quoted.toString();
    }

    private Json value(int depth) throws IOException {
        skipSpace();
        int start = line;
        TreeBudget.checkDepth(depth, start);
        budget.countValue(start);
        // These mark a name and a path, which are text all the same.
        if (next == '&' || next == '^' || next == '@') {
            advance();
        }
        if (next == '"') {
            return new Json.Text(budget.keep(quoted(), start), start);
        } else if (takes('[')) {
            return new Json.Items(values(']', depth), start);
        } else if (takes('{')) {
            return dictionary(values('}', depth), start);
        }
        String word = budget.keep(word(), start);
        if (next == '[') {
            // The types of a typed array or dictionary.
            value(depth + 1);
        }
        if (next != '(') {
            return new Json.Word(word, start);
        }
        advance();
        return PACKED.contains(word)
                ? packed(start)
                : new Json.Members(
                        List.of(
                                new Json.Member(TYPE, new Json.Text(word, start), start),
                                new Json.Member(ARGUMENTS, new Json.Items(values(')', depth), start), start)),
                        start);
    }

    private List<Json> values(char close, int depth) throws IOException {
        List<Json> values = new ArrayList<>();
        while (!takes(close)) {
            values.add(value(depth + 1));
            if (!takes(',') && !takes(':') && next != close) {
                throw fault("\",\" or \"" + close + "\"");
            }
        }
        return List.copyOf(values);
    }

    private static Json dictionary(List<Json> pairs, int line) {
        List<Json.Member> members = new ArrayList<>();
        for (int key = 0; key + 1 < pairs.size(); key += 2) {
            if (pairs.get(key) instanceof Json.Text name) {
                members.add(new Json.Member(name.value(), pairs.get(key + 1), name.line()));
            }
        }
        return new Json.Members(members, line);
    }

    private Json packed(int start) throws IOException {
        PackedInts numbers = new PackedInts();
        if (takes('"')) {
            readBase64(numbers);
        }
        while (!takes(')')) {
            String number = word();
            try {
                numbers.add((int) Long.parseLong(number));
            } catch (NumberFormatException notWhole) {
                throw new FileException(line, "a packed list must hold whole numbers, not " + SafeText.quoted(number));
            }
            if (!takes(',') && next != ')') {
                throw fault("\",\" or \")\"");
            }
        }
        return new Json.Packed(numbers, false, start);
    }

    private void readBase64(PackedInts bytes) throws IOException {
        StringBuilder pending = new StringBuilder();
        for (boolean isLast = false; !isLast; advance()) {
            if (next == END) {
                throw fault("a closing quote");
            }
            isLast = next == '"';
            if (isLast || pending.append((char) next).length() == 4096) {
                try {
                    bytes.byteSink().write(Base64.getDecoder().decode(pending.toString()));
                } catch (IllegalArgumentException broken) {
                    throw new FileException(line, "the bytes aren't valid base64. Save the scene again in Godot");
                }
                pending.setLength(0);
            }
        }
    }
}
