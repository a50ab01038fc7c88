package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;

/** One of a game's monsters in a {@link Skirmish}. It starts with 100 health, a weight of 1 and a speed of 2 cells a second. */
public final class Monster extends Body implements ZombieView {
    private double weight = 1;

    Monster(int id, Skirmish skirmish, Cell at) {
        super(id, skirmish, at, Settings.DEFAULTS);
        setHealth(100, 100);
        setSpeed(2);
    }

    /** Says how dangerous it is beside the others, from 0 up. Tactics shoot the weightier first. */
    public void setWeight(double newWeight) {
        weight = Skirmish.atLeastZero("A weight", newWeight);
    }

    /** Returns its weight. */
    @Override
    public double harm() {
        return weight;
    }

    @Override
    public String kind() {
        return "monster";
    }

    @Override
    public boolean isIdle() {
        return false;
    }
}
