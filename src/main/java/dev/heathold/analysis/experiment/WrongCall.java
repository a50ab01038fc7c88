package dev.heathold.analysis.experiment;

import java.util.function.Supplier;

/** What was asked for is at fault, rather than a file or a room. */
public final class WrongCall extends RuntimeException {
    public WrongCall(String message) {
        super(message.endsWith("?") || message.endsWith(".") ? message : message + ".");
    }

    /** Returns what some work gives, and blames a flag if the library refuses it. */
    public static <T> T unless(String flag, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refused) {
            throw new WrongCall(flag + ": " + refused.getMessage());
        }
    }
}
