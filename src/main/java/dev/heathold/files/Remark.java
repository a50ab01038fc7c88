package dev.heathold.files;

import java.util.List;

/**
 * A note, a warning or a refusal about a file.
 *
 * @param kind what it is about
 * @param line the line in the file, from 1, or 0 for none
 * @param fact what was found, in words, without a full stop. It may quote the file
 * @param remedies the import options that would change it, the likeliest first
 */
public record Remark(RemarkKind kind, int line, String fact, List<Remedy> remedies) {
    /** Copies the list. */
    public Remark {
        remedies = List.copyOf(remedies);
    }

    /** Makes one of no line and no remedy. */
    static Remark of(RemarkKind kind, String fact) {
        return new Remark(kind, 0, fact, List.of());
    }

    /** Returns the line and the fact. */
    @Override
    public String toString() {
        return (line > 0 ? "line " + line + ": " : "") + fact;
    }
}
