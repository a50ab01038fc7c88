package dev.heathold.editor.files;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Remark;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.ImportLog;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words a remark about a file for the editor, with its remedies as the import dialog's controls. */
public final class ImportWords {
    private ImportWords() {}

    /** Returns what the dialog calls an option. */
    public static String title(ImportOption option) {
        return switch (option) {
            case WALLS -> "Walls from";
            case FLOOR -> "Floor from";
            case COVER -> "Cover from";
            case ROUGH -> "Rough ground from";
            case BARRIERS -> "Barriers from";
            case CELL_SIZE -> "Cell size in pixels";
            case ENTRANCES -> "Entrances from";
            case DEFENDERS -> "Defenders from";
            case SUPPLIES -> "Supplies from";
            case LEVEL -> "Level";
            case SCALE -> "Pixels along a cell's side";
        };
    }

    /** Returns what a part is, once an option picks it. */
    public static String role(ImportOption option) {
        return switch (option) {
            case WALLS -> "Wall";
            case FLOOR -> "Floor, and all else is wall";
            case COVER -> "Cover";
            case ROUGH -> "Rough ground";
            case BARRIERS -> "A barrier";
            case ENTRANCES -> "An entrance";
            case DEFENDERS -> "A defender";
            case SUPPLIES -> "A supply";
            case LEVEL, SCALE, CELL_SIZE -> title(option);
        };
    }

    public static String of(Remark remark) {
        // The dialog shows what the map holds better than a list does.
        String fact = remark.toString().split(Pattern.quote(ImportLog.HOLDS), 2)[0];
        return remark.remedies().isEmpty()
                ? fact
                : remark.remedies().stream()
                        .map(ImportWords::of)
                        .collect(Collectors.joining(", or ", fact + ". Set ", ""));
    }

    private static String of(Remedy remedy) {
        String values =
                remedy.values().equals(List.of(ImportOptions.NOTHING)) ? "Nothing" : String.join(", ", remedy.values());
        return ("“" + title(remedy.option()) + "”" + (values.isEmpty() ? "" : " to " + values) + " " + remedy.purpose())
                .strip();
    }
}
