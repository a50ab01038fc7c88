package dev.heathold.bots.tactics;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reviving and repairing: who goes, and when it is safe to. The others stay near, and cover it. */
final class Errands {
    private static final double LEAD_TO_START = 4.5;
    private static final double LEAD_TO_GO_ON = 2.5;
    private static final double CLEAR_TO_REPAIR = 25;
    private static final double FARTHEST_REPAIR = 10;

    /** Walks that differ by less than this are equal but for rounding. */
    private static final double SAME_WALK = 1e-6;

    /** One defender's work on a cell. */
    record Errand(DefenderView worker, Cell at, Order order) {}

    private Errands() {}

    static Optional<Errand> revival(Situation now, double boldness) {
        for (DefenderView downed : now.team) {
            if (downed.isDowned() && boldness > 0) {
                DefenderView helper = nearest(now, downed.at(), Settings.DEFENDER_REVIVE);
                if (helper != null) {
                    double walk = now.view.walk(helper.at(), downed.at());
                    boolean isBeside = isBeside(now, helper.at(), downed.at());
                    double ticks = isBeside ? 0 : walk / helper.speed() + helper.get(Settings.DEFENDER_REVIVE);
                    double lead = Math.min(
                            now.lead(helper.at(), SiegeView.HORIZON), now.lead(downed.at(), SiegeView.HORIZON));
                    if (ticks < downed.bleedsOutIn() && lead * boldness >= (isBeside ? LEAD_TO_GO_ON : LEAD_TO_START)) {
                        return Optional.of(new Errand(
                                helper,
                                downed.at(),
                                isBeside
                                        ? Order.revive(helper.id(), downed.id()).because("reviving a team-mate")
                                        : Order.goTo(helper.id(), downed.at()).because("going to a downed team-mate")));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isBeside(Situation now, Cell from, Cell to) {
        for (Direction way : Direction.values()) {
            if (from.step(way).equals(to)) {
                return now.view.canMove(from, way);
            }
        }
        return false;
    }

    /** Mends what is near the team's station, from the station's side. */
    static Optional<Errand> repair(Situation now, Cell station) {
        for (ZombieView zombie : now.zombies) {
            if (Situation.apart(zombie.at(), station) < CLEAR_TO_REPAIR) {
                return Optional.empty();
            }
        }
        Cell bestSide = null;
        Cell bestCell = null;
        double least = FARTHEST_REPAIR;
        for (BarrierView barrier : now.barriers) {
            if (barrier.needsRepair() && Situation.apart(barrier.at(), station) <= least + 1) {
                for (Direction way : List.of(Direction.N, Direction.W, Direction.E, Direction.S)) {
                    Cell side = barrier.at().step(way);
                    double walk = now.view.walk(side, station);
                    if (walk < least
                            && Double.isFinite(now.view.walk(station, side))
                            && (barrier.stands() || mayBoardUp(now, barrier, station))) {
                        least = walk;
                        bestSide = side;
                        bestCell = barrier.at();
                    }
                }
            }
        }
        DefenderView worker = bestSide == null ? null : nearest(now, bestSide, Settings.DEFENDER_REPAIR);
        if (worker == null || bestSide == null || bestCell == null) {
            return Optional.empty();
        }
        return Optional.of(new Errand(
                worker,
                bestSide,
                worker.at().equals(bestSide)
                        ? Order.repair(worker.id(), bestCell).because("mending a barrier")
                        : Order.goTo(worker.id(), bestSide).because("going to mend a barrier")));
    }

    /** A gap stays open while it is a team-mate's way to the station, or the way from there back to a post. */
    private static boolean mayBoardUp(Situation now, BarrierView gap, Cell station) {
        boolean isDoor = gap.barrier() != BarrierView.BOARDS
                && now.view.scenario().barriers().get(gap.barrier()).get(Barrier.DOOR);
        for (DefenderView mate : now.team) {
            if (!isDoor
                    && (liesBetween(now, gap.at(), mate.at(), station)
                            || liesBetween(now, gap.at(), mate.post(), station))) {
                return false;
            }
        }
        return now.zombies.stream().noneMatch(zombie -> zombie.at().equals(gap.at()))
                && now.team.stream().noneMatch(mate -> mate.at().equals(gap.at()));
    }

    private static boolean liesBetween(Situation now, Cell gap, Cell from, Cell to) {
        return now.view.walk(from, gap) + now.view.walk(gap, to) < now.view.walk(from, to) + SAME_WALK;
    }

    /** Returns the nearest that has a skill. One that must not fall is never sent. */
    private static @Nullable DefenderView nearest(Situation now, Cell cell, Setting<Integer> skill) {
        DefenderView nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (DefenderView defender : now.mine) {
            if (defender.get(skill) > 0 && defender.speed() > 0 && !defender.get(Settings.DEFENDER_VITAL)) {
                // All that are beside it count as equally near, so that one doesn't take over another's work.
                double walk = isBeside(now, defender.at(), cell) && skill == Settings.DEFENDER_REVIVE
                        ? 0
                        : now.view.walk(defender.at(), cell);
                if (walk < least) {
                    least = walk;
                    nearest = defender;
                }
            }
        }
        return nearest;
    }
}
