package dev.heathold.files.json;

import dev.heathold.files.io.Content;
import dev.heathold.files.io.SafeText;
import java.io.StringWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.MinimalPrettyPrinter;

/** Writes JSON with a line for each thing in its outer levels, so that a small change is a small diff. */
public final class JsonPrinter {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .characterEscapes(new TerminalEscapes())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private JsonPrinter() {}

    public static Content document(Json value) {
        return document(value, 2);
    }

    /** Whatever lies deeper than {@code openLevels} goes on one line, as does a list of numbers. */
    public static Content document(Json value, int openLevels) {
        return Content.ofText(out -> {
            try {
                print(value, openLevels, out);
            } catch (JacksonIOException failure) {
                throw failure.getCause();
            }
            out.write('\n');
        });
    }

    public static String oneLine(Json value) {
        StringWriter text = new StringWriter();
        print(value, 0, text);
        return text.toString();
    }

    /** Returns a generator with no spaces, for a line that is written too often to build a tree for. */
    public static JsonGenerator generator(Writer out) {
        return FACTORY.createGenerator(ObjectWriteContext.empty(), out);
    }

    private static void print(Json value, int openLevels, Writer out) {
        try (JsonGenerator json = FACTORY.createGenerator(
                new ObjectWriteContext.Base() {
                    @Override
                    public PrettyPrinter getPrettyPrinter() {
                        return new Layout();
                    }
                },
                out)) {
            write(value, openLevels, json);
        }
    }

    /** Each list and object carries whether it is laid open, for the {@link Layout} to read. */
    private static void write(Json value, int openLevels, JsonGenerator json) {
        if (value instanceof Json.Word word) {
            json.writeRawValue(word.literal());
        } else if (value instanceof Json.Text text) {
            json.writeString(text.value());
        } else if (value instanceof Json.Items array) {
            json.writeStartArray(openLevels > 0
                    && !array.items().isEmpty()
                    && !(array.items().get(0) instanceof Json.Word));
            array.items().forEach(item -> write(item, openLevels - 1, json));
            json.writeEndArray();
        } else if (value instanceof Json.Members object) {
            json.writeStartObject(openLevels > 0 && !object.members().isEmpty());
            object.members().forEach(member -> write(member.value(), openLevels - 1, json.writeName(member.key())));
            json.writeEndObject();
        }
    }

    private static final class Layout extends MinimalPrettyPrinter {
        private static void gap(JsonGenerator json, String before, String otherwise, int outdent) {
            json.writeRaw(before
                    + (Boolean.TRUE.equals(json.currentValue())
                            ? "\n" + "  ".repeat(json.streamWriteContext().getNestingDepth() - outdent)
                            : otherwise));
        }

        @Override
        public void beforeObjectEntries(JsonGenerator json) {
            gap(json, "", "", 0);
        }

        @Override
        public void writeObjectNameValueSeparator(JsonGenerator json) {
            json.writeRaw(": ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) {
            gap(json, ",", " ", 0);
        }

        @Override
        public void writeEndObject(JsonGenerator json, int count) {
            gap(json, "", "", 1);
            json.writeRaw('}');
        }

        @Override
        public void beforeArrayValues(JsonGenerator json) {
            gap(json, "", "", 0);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) {
            gap(json, ",", " ", 0);
        }

        @Override
        public void writeEndArray(JsonGenerator json, int count) {
            gap(json, "", "", 1);
            json.writeRaw(']');
        }
    }

    /** JSON allows some characters that a terminal would obey, and half a surrogate pair has no UTF-8. */
    private static final class TerminalEscapes extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[0x7F] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int code) {
            return SafeText.isControl((char) code) || Character.isSurrogate((char) code)
                    ? new SerializedString(SafeText.escaped((char) code))
                    : null;
        }
    }
}
