package dev.heathold.sim;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.List;

/**
 * All that a viewer draws of a run between two ticks: its {@link Frame}, and what a frame has no place for.
 *
 * @param frame the bodies that stand, and the last tick's events
 * @param team each defender that hasn't fallen, the downed included
 * @param kinds for each of the frame's zombies, its kind's place in {@link Scenario#allKinds}
 * @param barriers each cell of each barrier, but for gates that have opened
 * @param waiting how many zombies wait to come in
 * @param wavesHeld the run's waves held, if it ended now
 */
public record Scene(
        Frame frame,
        List<DefenderStatus> team,
        List<Integer> kinds,
        List<BarrierStatus> barriers,
        int waiting,
        double wavesHeld) {
    /**
     * A defender.
     *
     * @param body where it is; its health is 0 while it is downed
     * @param shots those left in its magazine
     * @param magazine its size, or 0 for one that never runs out
     * @param refillLeft the share of a refill still to go, or 0
     * @param bleedLeft the share of its time as downed still to go, or 0 while it stands
     * @param revived the share of its revival that is done
     * @param order what it did in the last tick, with its reason and its target
     */
    public record DefenderStatus(
            Frame.Body body,
            int shots,
            int magazine,
            double refillLeft,
            double bleedLeft,
            double revived,
            Order order) {
        /** Returns whether it lies waiting to be revived. */
        public boolean isDowned() {
            return body.health() == 0;
        }
    }

    /**
     * A barrier's cell.
     *
     * @param barrier from 0, in the scenario's order, or {@link BarrierView#BOARDS} for an entrance's boards
     * @param at where it is
     * @param health what is left of it
     * @param fullHealth what it began with, or 0 if it can't be broken
     */
    public record BarrierStatus(int barrier, Cell at, int health, int fullHealth) {
        /** Returns whether it is in the way. */
        public boolean stands() {
            return health > 0 || fullHealth == 0;
        }
    }

    /** Copies the lists. */
    public Scene {
        team = List.copyOf(team);
        kinds = List.copyOf(kinds);
        barriers = List.copyOf(barriers);
    }
}
