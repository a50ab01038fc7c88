package dev.heathold.format.importers;

import java.util.function.Predicate;

/**
 * One name that something in a map goes by: its own, its class's, or that of a layer around it.
 *
 * @param guess what the name means when no flag says otherwise
 */
public record Label(String name, String kind, PartUse guess) {
    /** Returns a label that means what its words say. */
    public static Label of(String name, String kind) {
        return new Label(name, kind, PartUse.named(name));
    }

    /** Returns a label that only a flag gives a meaning. */
    public static Label plain(String name, String kind) {
        return new Label(name, kind, PartUse.NONE);
    }

    /** Returns a copy that keeps its guess only if that is allowed. */
    public Label guessingOnly(Predicate<PartUse> allowed) {
        return allowed.test(guess) ? this : plain(name, kind);
    }

    @Override
    public String toString() {
        return new Contents.Part(name, kind).toString();
    }
}
