package dev.heathold.format.json;

import dev.heathold.format.Content;
import dev.heathold.format.SafeText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** Writes JSON with a line for each thing in its outer levels, so that a small change is a small diff. */
public final class JsonPrinter {
    private final Writer out;
    private final int openLevels;

    private JsonPrinter(Writer out, int openLevels) {
        this.out = out;
        this.openLevels = openLevels;
    }

    public static Content document(Json value) {
        return document(value, 2);
    }

    /** Whatever lies deeper than {@code openLevels} goes on one line. */
    public static Content document(Json value, int openLevels) {
        return Content.ofText(out -> {
            new JsonPrinter(out, openLevels).print(value, 0);
            out.write('\n');
        });
    }

    public static String oneLine(Json value) {
        StringWriter text = new StringWriter();
        try {
            new JsonPrinter(text, 0).print(value, 0);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private void print(Json value, int level) throws IOException {
        if (value instanceof Json.Word word) {
            out.write(word.literal());
        } else if (value instanceof Json.Text text) {
            quote(text.value());
        } else if (value instanceof Json.Items array) {
            printItems(array.items(), level);
        } else if (value instanceof Json.Members object) {
            printMembers(object.members(), level);
        }
    }

    private void printItems(List<Json> items, int level) throws IOException {
        boolean open = level < openLevels && !items.isEmpty() && !(items.get(0) instanceof Json.Word);
        out.write('[');
        for (int place = 0; place < items.size(); place++) {
            separate(place, open, level + 1);
            print(items.get(place), level + 1);
        }
        separate(0, open, level);
        out.write(']');
    }

    private void printMembers(List<Json.Member> members, int level) throws IOException {
        boolean open = level < openLevels && !members.isEmpty();
        out.write('{');
        for (int place = 0; place < members.size(); place++) {
            separate(place, open, level + 1);
            quote(members.get(place).key());
            out.write(": ");
            print(members.get(place).value(), level + 1);
        }
        separate(0, open, level);
        out.write('}');
    }

    private void separate(int place, boolean open, int level) throws IOException {
        if (place > 0) {
            out.write(open ? "," : ", ");
        }
        if (open) {
            out.write("\n" + "  ".repeat(level));
        }
    }

    private void quote(String text) throws IOException {
        out.write('"');
        for (int place = 0; place < text.length(); ) {
            int next = text.codePointAt(place);
            place += Character.charCount(next);
            if (next == '"' || next == '\\') {
                out.write('\\');
                out.write(next);
            } else if (next == '\n') {
                out.write("\\n");
            } else if (!Character.isBmpCodePoint(next)) {
                out.write(Character.toChars(next));
            } else if (SafeText.isControl((char) next) || Character.isSurrogate((char) next)) {
                out.write(SafeText.escaped((char) next));
            } else {
                out.write(next);
            }
        }
        out.write('"');
    }
}
