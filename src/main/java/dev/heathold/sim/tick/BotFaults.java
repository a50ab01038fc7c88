package dev.heathold.sim.tick;

import dev.heathold.bots.BotException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;

/** Words what a bot threw, for its author. */
public final class BotFaults {
    private BotFaults() {}

    /** Returns what to throw in its place. A job that is being cancelled is no fault of the bot's. */
    static RuntimeException failure(String name, String when, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError full) {
            throw full;
        } else if (Thread.currentThread().isInterrupted()) {
            return new CancellationException();
        } else if (thrown instanceof BotException worded) {
            return worded;
        }
        return new BotException(
                "the bot " + (name.isEmpty() ? "" : name + " ") + when + ": it threw " + thrown + placeOf(thrown),
                thrown);
    }

    /** Returns, as in ", in Mine.java, line 7", the innermost call in a user's code, or nothing. */
    public static String placeOf(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(call -> call.getModuleName() == null)
                .takeWhile(call -> !call.getClassName().equals(BotSeat.class.getName()))
                .filter(call -> !call.getClassName().startsWith("dev.heathold."))
                .findFirst()
                .map(call -> ", in " + call.getFileName() + ", line " + call.getLineNumber())
                .orElse("");
    }

    /** Returns what went wrong with a bot, as a sentence but for its capital. */
    public static String inWords(BotException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.endsWith("?") || message.endsWith(".") ? message : message + ".";
    }
}
