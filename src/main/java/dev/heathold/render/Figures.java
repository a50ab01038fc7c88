package dev.heathold.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers for people to read, with a decimal point in every locale and the same digits on every JDK. */
public final class Figures {
    private static final String NONE = "-";

    private Figures() {}

    /** Returns a number with exactly this many decimals. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
                : NONE;
    }

    /** As {@link #fixed}, with a plus before a number above zero. */
    public static String signed(double value, int decimals) {
        String digits = fixed(value, decimals);
        return (value > 0 && !digits.equals(fixed(0, decimals)) ? "+" : "") + digits;
    }

    /** Returns about three significant digits, in as little room as they take. */
    public static String brief(double value) {
        if (!Double.isFinite(value) || Math.abs(value) >= 100) {
            return fixed(value, 0);
        }
        if (value != 0 && Math.abs(value) < 0.001) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(1));
            return rounded.unscaledValue() + "e" + -rounded.scale();
        }
        MathContext digits = new MathContext(Math.abs(value) < 1 ? 2 : 3);
        return new BigDecimal(value).round(digits).stripTrailingZeros().toPlainString();
    }

    public static String percent(double share) {
        return Double.isFinite(share) ? fixed(100 * share, 0) + "%" : NONE;
    }

    /** Returns a rough time, in the unit that suits it. */
    public static String duration(double seconds) {
        if (seconds < 120) {
            return fixed(Math.ceil(seconds), 0) + " s";
        }
        return seconds < 7200 ? fixed(seconds / 60, 0) + " min" : fixed(seconds / 3600, 0) + " h";
    }

    /** Returns a count with its noun, as in "1 cell" or "2,025 cells". */
    public static String count(long count, String noun) {
        return Long.toString(count).replaceAll("(?<=\\d)(?=(\\d{3})+$)", ",") + " " + noun + (count == 1 ? "" : "s");
    }

    /** Makes a sentence of one of the library's messages, which start in lower case. */
    public static String sentence(String message) {
        return message.isEmpty() ? message : capitalised(message) + (message.matches("(?s).*[.?]") ? "" : ".");
    }

    public static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
