package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;

/** Stands, and shoots the nearest zombie. */
public final class HoldBot extends Tactician {
    @Override
    void fight() {
        for (DefenderView defender : now.mine) {
            intentOf(defender).stand("holding its post");
        }
    }

    @Override
    boolean heedsNeeds() {
        return false;
    }

    @Override
    Tactician copy() {
        return new HoldBot();
    }
}
