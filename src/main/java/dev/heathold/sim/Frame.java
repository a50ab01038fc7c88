package dev.heathold.sim;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.List;

/**
 * A run between two ticks: all that a viewer draws.
 *
 * @param ticks how many have been played
 * @param waves how many have begun
 * @param kills zombies killed so far
 * @param waiting how many zombies wait to come in
 * @param wavesHeld the run's waves held, if it ended now
 * @param team each defender that hasn't fallen, the downed included
 * @param zombies those on the map, oldest first
 * @param barriers each cell of each barrier, but for gates that have opened
 * @param effects what the rules of combat have left on the map and on the zombies
 * @param events what happened in the last tick, in order
 */
public record Frame(
        int ticks,
        int waves,
        int kills,
        int waiting,
        double wavesHeld,
        List<DefenderStatus> team,
        List<Body> zombies,
        List<BarrierStatus> barriers,
        Effects effects,
        List<Event> events) {
    /**
     * What lasts for a while.
     *
     * @param pools the cells that a pool covers
     * @param takenSupplies the numbers of the supplies that aren't back yet
     * @param idle the numbers of the zombies that aren't hunting
     * @param stunned those of the zombies that are stunned
     */
    public record Effects(List<Cell> pools, List<Integer> takenSupplies, List<Integer> idle, List<Integer> stunned) {
        /** Those of a siege whose rules have none. */
        public static final Effects NONE = new Effects(List.of(), List.of(), List.of(), List.of());

        /** Copies the lists. */
        public Effects {
            pools = List.copyOf(pools);
            takenSupplies = List.copyOf(takenSupplies);
            idle = List.copyOf(idle);
            stunned = List.copyOf(stunned);
        }
    }
    /**
     * A defender or a zombie.
     *
     * @param id its number in events
     * @param at where it stands
     * @param health from 1 up, or 0 for a defender that is downed
     * @param fullHealth what it began with
     * @param kind a zombie's index in {@link Scenario#allKinds}; 0 for a defender
     */
    public record Body(int id, Cell at, int health, int fullHealth, int kind) {}

    /**
     * A defender.
     *
     * @param body where it is
     * @param shots those left in its magazine
     * @param magazine its size, or 0 for one that never runs out
     * @param refillLeft the share of a refill still to go, or 0
     * @param bleedLeft the share of its time as downed still to go, or 0 while it stands
     * @param revived the share of its revival that is done
     * @param ammoLeft the share that it has of all the shots that it can carry, which is 1 if they are endless
     * @param facing the way that it looks, in radians from east toward south; NaN if turning takes it no time, or it has had no target
     * @param order what it did in the last tick, with its reason and its target
     */
    public record DefenderStatus(
            Body body,
            int shots,
            int magazine,
            double refillLeft,
            double bleedLeft,
            double revived,
            double ammoLeft,
            double facing,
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
    public Frame {
        team = List.copyOf(team);
        zombies = List.copyOf(zombies);
        barriers = List.copyOf(barriers);
        events = List.copyOf(events);
    }

    /** Returns the defenders that still stand. */
    public List<Body> defenders() {
        return team.stream()
                .filter(status -> !status.isDowned())
                .map(DefenderStatus::body)
                .toList();
    }
}
