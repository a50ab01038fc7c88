package dev.heathold.bots;

import org.jspecify.annotations.Nullable;

/** A bot failed: it threw, died, hung or talked nonsense. The message is for its author. */
public final class BotException extends RuntimeException {
    /** The message is a whole sentence but for its capital and its full stop. */
    public BotException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
