package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Something in a valid room that its designer probably didn't mean.
 *
 * @param kind what sort of slip it is
 * @param cell where to look, if it has a place
 * @param message a sentence but for its capital and its full stop
 */
public record Warning(Kind kind, @Nullable Cell cell, String message) {
    /** The sorts of slip. Later releases may add more. */
    public enum Kind {
        NO_ENTRANCE("no-entrance"),
        SEALED_ENTRANCE("sealed-entrance"),
        BLOCKED_ENTRANCE("blocked-entrance"),
        OFF_GROUND("off-ground"),
        UNREACHABLE_POCKET("unreachable-pocket"),
        DIAGONAL_GAP("diagonal-gap"),
        CAMPING_SPOT("camping-spot");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        /** Returns its name in JSON. */
        public String key() {
            return key;
        }
    }
}
