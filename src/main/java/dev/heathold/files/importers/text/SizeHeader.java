package dev.heathold.files.importers.text;

import dev.heathold.files.io.InputFile;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Numbers above a map that may give its size, as "10 8", "10x8" or "10" over "8" do.
 *
 * @param line the last line that holds them
 * @param isOneLine whether one line holds several
 */
record SizeHeader(List<Integer> numbers, int line, boolean isOneLine) {
    private static final Pattern NUMBERS = Pattern.compile("[1-9]\\d{0,5}(\\s*[ ,;|xX×*\\t]\\s*\\d{1,6}){0,3}");

    /** Returns the ways to read a section's first lines as a header, the longest first. */
    static List<SizeHeader> candidates(InputFile file, Section section) throws IOException {
        List<SizeHeader> found = new ArrayList<>();
        try (Lines lines = new Lines(file, section)) {
            for (String line = lines.next(); line != null && found.size() < 2; line = lines.next()) {
                // A spreadsheet pads the line to the map's width, and may quote or format its cells.
                String bare = Normalizer.normalize(line, Normalizer.Form.NFKC)
                        .replaceAll("[\"'=]|\\.0+\\b", "")
                        .replaceFirst("^[\\s,;]++", "")
                        .replaceFirst("(?<![\\s,;])[\\s,;]++$", "");
                if (bare.isEmpty() || (found.isEmpty() && (RowReader.isProse(line) || line.startsWith("```")))) {
                    continue;
                }
                if (!NUMBERS.matcher(bare).matches()) {
                    break;
                }
                List<Integer> numbers =
                        Stream.of(bare.split("\\D+")).map(Integer::valueOf).toList();
                if (found.isEmpty()) {
                    found.add(new SizeHeader(numbers, lines.number(), numbers.size() > 1));
                } else if (numbers.size() == 1) {
                    found.add(
                            0,
                            new SizeHeader(
                                    List.of(found.get(0).numbers.get(0), numbers.get(0)), lines.number(), false));
                }
                if (numbers.size() > 1) {
                    break;
                }
            }
        }
        // A row of ones and zeros is a row.
        return found.stream()
                .filter(header -> header.numbers.stream().limit(2).allMatch(number -> number > 1))
                .toList();
    }

    /** Returns how many rows it gives to a map of a width, in either order. One number may be the height alone. */
    OptionalInt heightFor(int width) {
        int first = numbers.get(0);
        if (numbers.size() == 1) {
            return Integer.toString(first).length() == width ? OptionalInt.empty() : OptionalInt.of(first);
        }
        return first == width
                ? OptionalInt.of(numbers.get(1))
                : numbers.get(1) == width ? OptionalInt.of(first) : OptionalInt.empty();
    }

    /** Returns whether it can't be a row of a map of a width. */
    boolean isNoRow(int width, Separator separator) {
        return isOneLine && (separator.isNone() || (numbers.size() == 2 && width > 2));
    }

    @Override
    public String toString() {
        return numbers.stream().limit(2).map(String::valueOf).collect(Collectors.joining(" × "));
    }
}
