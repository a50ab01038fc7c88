package dev.heathold.analysis.experiment;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Reads values as a person types them. Each method refuses anything else with an {@link IllegalArgumentException}. */
public final class Typed {
    private Typed() {}

    public static Cell cell(String text) {
        int[] numbers = wholeNumbers(text, 2, "X,Y, such as 12,7");
        return new Cell(numbers[0], numbers[1]);
    }

    public static Rect rect(String text) {
        int[] numbers = wholeNumbers(text, 4, "X,Y,W,H, such as 2,2,10,8");
        return new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    public static String wordOf(Rect area) {
        return area.x() + "," + area.y() + "," + area.width() + "," + area.height();
    }

    private static int[] wholeNumbers(String text, int count, String shape) {
        String bare = text.replaceFirst("^[(\\[](.*)[)\\]]$", "$1");
        double[] numbers = Arrays.stream(bare.split(",", -1))
                .mapToDouble(part -> Setting.parseNumber(part.strip()))
                .toArray();
        if (numbers.length != count || Arrays.stream(numbers).anyMatch(number -> number != (int) number)) {
            throw new IllegalArgumentException("'" + bare + "' must be whole numbers, as " + shape);
        }
        return Arrays.stream(numbers).mapToInt(number -> (int) number).toArray();
    }

    public static <T> T oneOf(String text, List<T> choices, Function<T, String> keyOf) {
        return choices.stream()
                .filter(choice -> keyOf.apply(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' must be one of "
                        + String.join(", ", choices.stream().map(keyOf).toList())));
    }

    /** Refuses with a {@link WrongCall} that names the flag. */
    public static long whole(String flag, String text, long min, long max) {
        double number = Setting.parseNumber(text.strip());
        if (!(number >= min && number <= max && number == Math.rint(number))) {
            throw new WrongCall(flag + " must be " + (number == Math.rint(number) ? "" : "a whole number, ")
                    + (max == Integer.MAX_VALUE && !(number > max) ? "at least " + min : "from " + min + " to " + max)
                    + ", not " + text);
        }
        return (long) number;
    }

    public static int inRange(String flag, int value, int min, int max) {
        return (int) whole(flag, Integer.toString(value), min, max);
    }
}
