package dev.heathold.cli;

/** The arguments are at fault, rather than a file. */
final class WrongCall extends RuntimeException {
    WrongCall(String message) {
        super(message.endsWith("?") || message.endsWith(".") ? message : message + ".");
    }
}
