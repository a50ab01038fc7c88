package dev.heathold.cli;

import dev.heathold.scenario.Spelling;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags. */
final class Arguments {
    private Arguments() {}

    static Cell cell(String text) {
        int[] numbers = wholeNumbers(text, 2, "X,Y, such as 12,7");
        return new Cell(numbers[0], numbers[1]);
    }

    static Rect rect(String text) {
        int[] numbers = wholeNumbers(text, 4, "X,Y,W,H, such as 2,2,10,8");
        try {
            return new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
        } catch (IllegalArgumentException empty) {
            throw new TypeConversionException(empty.getMessage());
        }
    }

    private static int[] wholeNumbers(String text, int count, String shape) {
        double[] numbers = Arrays.stream(
                        text.replaceFirst("^[(\\[](.*)[)\\]]$", "$1").split(",", -1))
                .mapToDouble(part -> Setting.parseNumber(part.strip()))
                .toArray();
        if (numbers.length != count || Arrays.stream(numbers).anyMatch(number -> number != (int) number)) {
            throw new TypeConversionException("'" + text + "' must be whole numbers, as " + shape);
        }
        return Arrays.stream(numbers).mapToInt(number -> (int) number).toArray();
    }

    static <T> T oneOf(String text, List<T> choices, Function<T, String> keyOf) {
        return choices.stream()
                .filter(choice -> keyOf.apply(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + text + "' must be one of "
                        + String.join(", ", choices.stream().map(keyOf).toList())));
    }

    static SettingValue<?> setting(String assignment) {
        String[] parts = assignment.split("=", 2);
        if (parts.length < 2) {
            throw new WrongCall("--set " + assignment + " must be KEY=VALUE, such as models.openness.sharing=1.");
        }
        String key = parts[0].strip();
        Setting<?> setting = Settings.find(key).orElseThrow(() -> unknownSetting(key));
        try {
            return setting.parse(parts[1]);
        } catch (IllegalArgumentException refused) {
            throw new WrongCall("--set " + refused.getMessage() + ".");
        }
    }

    private static WrongCall unknownSetting(String key) {
        List<String> keys = Settings.all().stream().map(Setting::key).toList();
        String meant = key.equals("scoring.within")
                ? "--within X,Y,W,H"
                : keys.stream()
                        .filter(known -> known.endsWith("." + key))
                        .findFirst()
                        .orElseGet(() -> Spelling.nearest(key, keys));
        return new WrongCall("--set: there is no setting \"" + key + "\". Did you mean " + meant + "?");
    }

    static int inRange(String flag, int value, int min, int max) {
        if (value < min || value > max) {
            String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
            throw new WrongCall(flag + " must be " + range + ", not " + value + ".");
        }
        return value;
    }
}
