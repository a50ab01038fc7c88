package dev.heathold.cli;

import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
        String bare = text.replaceFirst("^[(\\[](.*)[)\\]]$", "$1");
        double[] numbers = Arrays.stream(bare.split(",", -1))
                .mapToDouble(part -> Setting.parseNumber(part.strip()))
                .toArray();
        if (numbers.length != count || Arrays.stream(numbers).anyMatch(number -> number != (int) number)) {
            throw new TypeConversionException("'" + bare + "' must be whole numbers, as " + shape);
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

    /** Reads X,Y or X,Y:ROLE. */
    static Defender defender(String text) {
        String[] parts = text.split(":", 2);
        return Defender.standingOn(cell(parts[0].strip())).withRole(parts.length > 1 ? parts[1].strip() : "");
    }

    static Map.Entry<String, String> assignment(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new WrongCall("--set " + text + " must be KEY=VALUE, such as models.openness.sharing=1.");
        } else if (parts[0].strip().equals("scoring.within")) {
            throw new WrongCall("--set: there is no setting \"scoring.within\". Did you mean --within X,Y,W,H?");
        }
        return Map.entry(parts[0].strip(), parts[1]);
    }

    /** Reads a bundled rule set's name, or a file's. A file that shares a bundled name needs a ./ before it. */
    static RuleFile rules(String text) {
        if (isBundled(text)) {
            return RuleFile.bundled(text.toLowerCase(Locale.ROOT));
        } else if (text.matches("[\\w-]*") && !Files.exists(Path.of(text))) {
            throw new WrongCall("--rules: there is no rule set or file \"" + text + "\". Did you mean "
                    + Spelling.nearest(text, RuleFile.BUNDLED) + "?");
        }
        return RuleFile.open(Path.of(text));
    }

    static boolean isBundled(String rules) {
        return RuleFile.BUNDLED.contains(rules.toLowerCase(Locale.ROOT));
    }

    static int inRange(String flag, int value, int min, int max) {
        if (value < min || value > max) {
            String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
            throw new WrongCall(flag + " must be " + range + ", not " + value + ".");
        }
        return value;
    }
}
