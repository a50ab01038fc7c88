package dev.heathold.files.importers.text;

import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.io.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The lines of a text file that hold its map, where others hold a size, waves or further maps.
 *
 * @param heading the words above it, or nothing
 * @param first its first line, from 1
 * @param last its last line
 */
record Section(String heading, int first, int last) {
    static final Section WHOLE = new Section("", 1, Integer.MAX_VALUE);

    private static final Pattern BRACKETED = Pattern.compile("\\[[\\w ]+]");
    private static final Pattern CELL_BREAK = Pattern.compile("[,;|\\t]");
    private static final int MAX_SECTIONS = 1000;
    private static final int MAX_HEADING = 120;

    static boolean isHeading(String line) {
        return (BRACKETED.matcher(line.strip()).matches() || RowReader.isProse(line))
                && CELL_BREAK
                                .splitAsStream(line)
                                .filter(cell -> !cell.isBlank())
                                .count()
                        == 1;
    }

    Section from(int line) {
        return new Section(heading, line, last);
    }

    Section upTo(int line) {
        return new Section(heading, first, line);
    }

    /** Returns the section that is asked for, or else the one whose heading says that it is the map. */
    static Section choose(InputFile file, String wanted, ImportLog log) throws IOException {
        List<Section> all = all(file);
        if (all.size() < 2) {
            if (!wanted.isEmpty()) {
                log.warn(RemarkKind.NO_EFFECT, "the option level has no effect on a text of one section");
            }
            return WHOLE;
        }
        List<String> names = all.stream()
                .map(section -> section.heading.isEmpty() ? "top" : section.heading)
                .toList();

        int chosen = GridChoice.of(names, wanted, log)
                .orElseThrow(() -> ImportLog.refusal(
                        all.get(0).last + 1,
                        "there is text between the rows of the map. Remove it, or take one of the sections "
                                + ImportLog.quotedList(names),
                        ImportLog.remedy(ImportOption.LEVEL, "with one of those")));
        return all.get(chosen);
    }

    private static List<Section> all(InputFile file) throws IOException {
        List<Section> all = new ArrayList<>();
        StringBuilder heading = new StringBuilder();
        boolean isInRows = false;
        try (Lines lines = new Lines(file, WHOLE)) {
            for (String line = lines.next(); line != null && all.size() <= MAX_SECTIONS; line = lines.next()) {
                if (isHeading(line)) {
                    if (isInRows) {
                        all.add(all.remove(all.size() - 1).upTo(lines.number() - 1));
                        heading.setLength(0);
                    }
                    isInRows = false;
                    heading.append(' ').append(line).delete(0, Math.max(0, heading.length() - MAX_HEADING));
                } else if (!isInRows
                        && !line.startsWith("```")
                        && !CELL_BREAK.matcher(line).replaceAll("").isBlank()
                        && !RowReader.isProse(line)) {
                    isInRows = true;
                    all.add(new Section(
                            heading.toString()
                                    .replaceAll("[\\[\\]#:,;\"\\s]+", " ")
                                    .strip(),
                            lines.number(),
                            Integer.MAX_VALUE));
                }
            }
        }

        return all;
    }
}
