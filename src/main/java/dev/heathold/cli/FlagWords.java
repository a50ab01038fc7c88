package dev.heathold.cli;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.Remark;
import dev.heathold.files.Remedy;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words a remark about a file for the command line, with its remedies as flags that can be pasted. */
public final class FlagWords {
    private FlagWords() {}

    public static String of(Remark remark) {
        return remark.remedies().isEmpty() ? remark.toString() : remark + ". " + advice(remark);
    }

    public static List<String> of(List<Remark> remarks) {
        return remarks.stream().map(FlagWords::of).toList();
    }

    public static String of(FileException failure) {
        return failure.getMessage()
                + (failure.remark().remedies().isEmpty() ? "" : " " + advice(failure.remark()) + ".");
    }

    private static String advice(Remark remark) {
        return remark.remedies().stream()
                .map(remedy -> (flag(remedy) + " " + remedy.purpose()).strip())
                .collect(Collectors.joining(", or ", "Add ", ""));
    }

    private static String flag(Remedy remedy) {
        String flag = "--" + remedy.option().key();
        if (remedy.values().isEmpty()) {
            return flag
                    + (remedy.option() == ImportOption.SCALE
                            ? " N"
                            : remedy.option() == ImportOption.CELL_SIZE ? " PX" : " NAME");
        }
        boolean hasComma = remedy.values().stream().anyMatch(value -> value.contains(",") || value.isBlank());
        return (hasComma ? remedy.values().stream() : Stream.of(String.join(",", remedy.values())))
                .map(value -> flag + (value.startsWith("-") ? "=" : " ") + forShell(value))
                .collect(Collectors.joining(" "));
    }

    private static String forShell(String value) {
        return value.matches("[\\w.,:=/+-]+") ? value : "'" + value.replace("'", "'\\''") + "'";
    }
}
