package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import java.util.Locale;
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
        NO_ENTRANCE,
        SEALED_ENTRANCE,
        BLOCKED_ENTRANCE,
        OFF_GROUND,
        UNREACHABLE_POCKET,
        DIAGONAL_GAP,
        CAMPING_SPOT;

        /** Returns its name in JSON. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
