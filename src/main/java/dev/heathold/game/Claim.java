package dev.heathold.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One team-mate's hold on a spot, which keeps it from dithering and keeps the others off. {@link Navigator#claimSpot} fills it. */
public final class Claim implements AutoCloseable {
    final Spot held = new Spot();
    boolean holds;

    /** For how many queries in a row its cell has failed a filter. */
    int failures;

    private final List<Claim> all;

    Claim(List<Claim> all) {
        this.all = all;
    }

    /** Returns the spot that it holds, if any. */
    public @Nullable Spot spot() {
        return holds ? held : null;
    }

    /** Lets its spot go. */
    public void release() {
        holds = false;
    }

    /** Lets its spot go for good, as when its team-mate dies. */
    @Override
    public void close() {
        release();
        all.remove(this);
    }
}
