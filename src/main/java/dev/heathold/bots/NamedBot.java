package dev.heathold.bots;

import java.util.function.Supplier;

/**
 * A maker of bots, with the name that results call it by.
 *
 * @param name free text
 * @param maker makes a new bot for each run, on any thread
 */
public record NamedBot(String name, Supplier<? extends Bot> maker) implements Supplier<Bot> {
    /** Makes a new bot. */
    @Override
    public Bot get() {
        return maker.get();
    }
}
