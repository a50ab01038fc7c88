package dev.heathold.sim.field;

import dev.heathold.bots.SupplyView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Supply;

/** A supply during a run. */
public final class LiveSupply implements SupplyView {
    public final int index;
    public final int every;
    private final int number;
    private final Supply plan;
    private final Supply.Goods gives;
    private final Battlefield field;

    /** The tick from which it is there. */
    public int backAt = -1;

    LiveSupply(int number, Supply plan, Battlefield field) {
        this.number = number;
        this.plan = plan;
        this.field = field;
        index = field.grid.index(plan.at());
        every = plan.get(Supply.EVERY);
        gives = plan.get(Supply.GIVES);
    }

    public int number() {
        return number;
    }

    @Override
    public Cell at() {
        return plan.at();
    }

    @Override
    public Supply.Goods gives() {
        return gives;
    }

    @Override
    public int backIn() {
        return Math.max(0, backAt - field.tick);
    }
}
