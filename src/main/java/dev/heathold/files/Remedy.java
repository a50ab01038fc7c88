package dev.heathold.files;

import java.util.List;

/**
 * An import option to try, as in {@code options.with(remedy.option(), remedy.values())}.
 *
 * @param option the option to give
 * @param values what to give it; empty where only the user can tell
 * @param purpose when it is the right one, such as "for open ground"; or empty
 */
public record Remedy(ImportOption option, List<String> values, String purpose) {
    /** Copies the list. */
    public Remedy {
        values = List.copyOf(values);
    }
}
