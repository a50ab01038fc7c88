package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Objects;

/**
 * Companions: they keep to their {@link Stations} round a leader, give way to it, fight from there, and revive it.
 * Keeping up comes before any shot, since a leader that is left alone soon falls.
 */
final class Escort {
    /** Past this walk from the leader, one drops everything to catch up. */
    private static final double LEASH = 4;

    /** How far off it keeps the zombies, and how near one may be before that counts as much as the leash. */
    private static final double DISTANCE = 2.5;

    private static final double BERTH = 2;
    private static final double PRESSED = 4;

    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_CELL_OFF_STATION = 0.7;
    private static final double PER_CELL_PAST_LEASH = 10;
    private static final double PER_CELL_IN_THE_WAY = 5;
    private static final double PER_CELL_TOO_NEAR = 10;
    private static final double FOR_A_WAY_OUT = 4;

    /** A downed leader needs them alive more than it needs them near. */
    private static final double PER_CELL_FROM_THE_DOWNED = 0.2;

    private static final double PER_CELL_FROM_TEAM = 0.3;

    private final Situation now;
    private final Targets targets;
    private final Footwork footwork;
    private final Errands errands;
    private final Stations stations;
    private final Footwork.Liking liking = this::liking;

    /** Whether the one whose step is being chosen has a zombie near. */
    private boolean isPressed;

    Escort(Situation now, Targets targets, Footwork footwork, Errands errands) {
        this.now = now;
        this.targets = targets;
        this.footwork = footwork;
        this.errands = errands;
        stations = new Stations(now);
    }

    void copyFrom(Escort other) {
        stations.copyFrom(other.stations);
    }

    void follow() {
        stations.layOut(Objects.requireNonNull(now.leader));
        errands.findRevival(1);
        for (DefenderView defender : now.mine) {
            if (!errands.sends(defender)) {
                isPressed = now.horde.lead(defender.at(), PRESSED) < PRESSED;
                Direction way = footwork.step(defender, DISTANCE + now.horde.paceAt(defender.at()), liking);
                now.intentOf(defender).move(way, reasonOf(defender, way != null));
            }
            now.intentOf(defender).refills =
                    Magazines.isTimeToRefill(now, defender) || Magazines.isTurnToRefill(now, defender);
            targets.aim(defender);
        }
    }

    private double liking(DefenderView defender, Cell cell) {
        if (Double.isInfinite(stations.toLeader(defender.at()))) {
            return 0;
        }
        double safety = -PER_CELL_TOO_NEAR * (BERTH - now.horde.lead(cell, BERTH))
                + (isPressed ? FOR_A_WAY_OUT * now.view.waysOut(cell) : 0);
        if (isLeaderDown()) {
            return safety
                    - PER_CELL_FROM_THE_DOWNED * stations.toLeader(cell)
                    - PER_CELL_FROM_TEAM * now.fromMates(defender, cell);
        }
        return safety
                - PER_CELL_OFF_STATION * now.view.walk(cell, stations.of(defender))
                - PER_CELL_PAST_LEASH * Math.max(0, stations.toLeader(cell) - LEASH)
                - PER_CELL_IN_THE_WAY * stations.hindrance(cell);
    }

    private boolean isLeaderDown() {
        return now.leader != null && now.leader.isDowned();
    }

    private String reasonOf(DefenderView defender, boolean moves) {
        double walk = stations.toLeader(defender.at());
        if (Double.isInfinite(walk)) {
            return "cut off from the leader";
        } else if (isLeaderDown()) {
            return "clearing the way to the downed leader";
        } else if (walk > LEASH) {
            return "catching up with the leader";
        } else if (moves && stations.hindrance(defender.at()) > 0) {
            return "getting out of the leader's way";
        } else if (moves && isPressed) {
            return "keeping its distance";
        }
        return stations.isBehind(defender) ? "covering the leader's back" : "covering the leader's flank";
    }
}
