package dev.heathold.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Lends a navigator's searches out, so that a user's test or cost which asks it again gets one of its own. */
final class Searches<S> {
    private final Supplier<S> maker;

    /** Each holds a map's worth of memory, so it is made when first needed. */
    private final List<S> made = new ArrayList<>();

    private int lent;

    Searches(Supplier<S> maker) {
        this.maker = maker;
    }

    S borrow() {
        if (lent == made.size()) {
            made.add(maker.get());
        }
        return made.get(lent++);
    }

    void giveBack() {
        lent--;
    }
}
