package dev.heathold.cli;

import java.util.function.Supplier;

/** The arguments are at fault, rather than a file. */
final class WrongCall extends RuntimeException {
    WrongCall(String message) {
        super(message.endsWith("?") || message.endsWith(".") ? message : message + ".");
    }

    /** Returns what some work gives, and blames a flag if the library refuses it. */
    static <T> T unless(String flag, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refused) {
            throw new WrongCall(flag + ": " + refused.getMessage());
        }
    }
}
