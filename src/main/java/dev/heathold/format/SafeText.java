package dev.heathold.format;

import java.util.Locale;
import java.util.stream.Collectors;

/** Keeps a name from a file from becoming anything but text, wherever it goes. */
public final class SafeText {
    private static final int MAX_QUOTED = 60;

    private SafeText() {}

    /** Spells out each character that a terminal would obey, or that would reorder the line. */
    public static String forTerminal(String text) {
        StringBuilder safe = new StringBuilder();
        for (int place = 0; place < text.length(); place++) {
            char next = text.charAt(place);
            safe.append(isControl(next) ? escaped(next) : String.valueOf(next));
        }
        return safe.toString();
    }

    /** As {@link #forTerminal}, for one line of a picture or a window. Breaks and tabs become spaces. */
    public static String forLine(String text) {
        return forTerminal(text.replaceAll("\\s", " "));
    }

    /** As {@link #forLine}, but the text keeps its lines. */
    public static String forParagraph(String text) {
        return text.lines().map(SafeText::forLine).collect(Collectors.joining("\n"));
    }

    public static boolean isControl(char character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }

    /** Returns a character as JSON and Java escape it. */
    public static String escaped(char character) {
        return String.format(Locale.ROOT, "\\u%04X", (int) character);
    }

    /** Returns a CSV field that a spreadsheet shows as text, and never runs as a formula. */
    public static String forCsv(String text) {
        String safe = forTerminal(text);
        if (!safe.isBlank() && "=+-@".indexOf(safe.stripLeading().charAt(0)) >= 0) {
            safe = "'" + safe;
        }
        return safe.matches("[^,;\"]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }

    /** Returns text for an XML attribute. What XML can't hold at all is spelt out. */
    public static String forXml(String text) {
        StringBuilder safe = new StringBuilder();
        forTerminal(text).codePoints().forEach(next -> {
            if ("&<>\"".indexOf(next) >= 0) {
                safe.append("&#").append(next).append(';');
            } else if (next == 0xFFFE || next == 0xFFFF || Character.getType(next) == Character.SURROGATE) {
                safe.append(escaped((char) next));
            } else {
                safe.appendCodePoint(next);
            }
        });
        return safe.toString();
    }

    /** Quotes something from a file in a message, cut short if it is long. */
    public static String quoted(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text) + '"';
    }
}
