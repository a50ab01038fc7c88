package dev.heathold.files.io;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps a name from a file from becoming anything but text, wherever it goes. */
public final class SafeText {
    private static final int MAX_QUOTED = 60;
    private static final Pattern FORMULA = Pattern.compile("(^|;)([\\s\"]*[=+@-])");
    private static final Pattern NO_CHARACTER = Pattern.compile("[\\x{FFFE}\\x{FFFF}\\p{Cs}]");

    private SafeText() {}

    /** Spells out each character that a terminal would obey, or that would reorder the line. */
    public static String forTerminal(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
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

    /** Returns text that a spreadsheet never runs as a formula, whether it splits a line at commas or at semicolons. */
    public static String forCsv(String text) {
        return FORMULA.matcher(forTerminal(text)).replaceAll("$1'$2");
    }

    /** Spells out what XML and HTML can't hold at all, even escaped. */
    public static String forMarkup(String text) {
        return NO_CHARACTER
                .matcher(forTerminal(text))
                .replaceAll(found -> "\\" + escaped(found.group().charAt(0)));
    }

    /** As {@link #forMarkup}, escaped too, for what is spliced into a file that has its own layout. */
    public static String forXml(String text) {
        return forMarkup(text)
                .replace("&", "&#38;")
                .replace("<", "&#60;")
                .replace(">", "&#62;")
                .replace("\"", "&#34;");
    }

    /** Quotes something from a file in a message, cut short if it is long. */
    public static String quoted(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text) + '"';
    }
}
