package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Something in a valid room that its designer probably didn't mean.
 *
 * @param cell where to look, if it has a place
 */
public record Warning(Kind kind, @Nullable Cell cell, String message) {
    public enum Kind {
        NO_ENTRANCE("no-entrance"),
        SEALED_ENTRANCE("sealed-entrance"),
        UNREACHABLE_POCKET("unreachable-pocket"),
        DIAGONAL_GAP("diagonal-gap"),
        CAMPING_SPOT("camping-spot");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        public String key() {
            return key;
        }
    }
}
