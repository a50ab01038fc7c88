package dev.heathold.bots.tactics;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reviving and repairing: who goes, and when it is safe to. The others stay near, and cover it. */
final class Errands {
    private static final double LEAD_TO_START = 4.5;
    private static final double LEAD_TO_GO_ON = 2.5;
    private static final double BOLDNESS_FOR_A_LEADER = 1.5;
    private static final double CLEAR_TO_REPAIR = 25;
    private static final double FARTHEST_REPAIR = 10;

    private final Situation now;

    /** The errand that was last found: who goes, where, and what it does in this tick. */
    private @Nullable DefenderView worker;

    private Cell place = new Cell(0, 0);
    private final Intent work = new Intent();

    Errands(Situation now) {
        this.now = now;
    }

    boolean isUnderWay() {
        return worker != null;
    }

    Cell place() {
        return place;
    }

    /** Gives a defender the errand if it is the one to go, and returns whether it is. */
    boolean sends(DefenderView defender) {
        boolean goes = worker != null && worker.id() == defender.id();
        if (goes) {
            now.intentOf(defender).actAs(work);
        }
        return goes;
    }

    /** Forgets the last errand, and looks for someone to revive: a leader before any other. */
    void findRevival(double boldness) {
        worker = null;
        if (now.leader != null) {
            considerReviving(now.leader, BOLDNESS_FOR_A_LEADER * boldness);
        }
        for (DefenderView mate : now.team) {
            considerReviving(mate, boldness);
        }
    }

    private void considerReviving(DefenderView downed, double boldness) {
        DefenderView helper = worker == null && downed.isDowned() && boldness > 0
                ? nearest(downed.at(), Settings.DEFENDER_REVIVE)
                : null;
        if (helper == null) {
            return;
        }
        boolean isBeside = isBeside(helper.at(), downed.at());
        double ticks = isBeside
                ? 0
                : now.view.walk(helper.at(), downed.at()) / helper.speed() + helper.get(Settings.DEFENDER_REVIVE);
        double lead = Math.min(
                now.horde.lead(helper.at(), SiegeView.HORIZON), now.horde.lead(downed.at(), SiegeView.HORIZON));
        if (ticks < downed.bleedsOutIn() && lead * boldness >= (isBeside ? LEAD_TO_GO_ON : LEAD_TO_START)) {
            worker = helper;
            place = downed.at();
            if (isBeside) {
                work.revive(downed.id(), "reviving a team-mate");
            } else {
                work.goTo(place, "going to a downed team-mate");
            }
        }
    }

    private boolean isBeside(Cell from, Cell to) {
        for (Direction way : Situation.DIRECTIONS) {
            if (from.x() + way.dx() == to.x() && from.y() + way.dy() == to.y()) {
                return now.view.canMove(from, way);
            }
        }
        return false;
    }

    /** Mends what is near the team's station, from the station's side. */
    void findRepair(Cell station) {
        if (now.barriers.isEmpty()) {
            return;
        }
        for (int i = 0; i < now.zombies.size(); i++) {
            if (Situation.apart(now.zombies.get(i).at(), station) < CLEAR_TO_REPAIR) {
                return;
            }
        }
        Cell bestSide = null;
        Cell bestCell = null;
        double least = FARTHEST_REPAIR;
        for (BarrierView barrier : now.barriers) {
            if (barrier.needsRepair() && Situation.apart(barrier.at(), station) <= least + 1) {
                for (int move = 0; move < 4; move++) {
                    Cell side = now.step(barrier.at(), Situation.DIRECTIONS[move]);
                    double walk = now.view.walk(side, station);
                    if (walk < least
                            && Double.isFinite(now.view.walk(station, side))
                            && (barrier.stands() || mayBoardUp(barrier, station))) {
                        least = walk;
                        bestSide = side;
                        bestCell = barrier.at();
                    }
                }
            }
        }
        if (bestSide != null && bestCell != null) {
            worker = nearest(bestSide, Settings.DEFENDER_REPAIR);
            place = bestSide;
            if (worker != null && worker.at().equals(bestSide)) {
                work.repair(bestCell, "mending a barrier");
            } else {
                work.goTo(bestSide, "going to mend a barrier");
            }
        }
    }

    /** A gap stays open while it is a team-mate's way to the station, or the way from there back to a post. */
    private boolean mayBoardUp(BarrierView gap, Cell station) {
        boolean isDoor = gap.barrier() != BarrierView.BOARDS
                && now.view.scenario().barriers().get(gap.barrier()).get(Barrier.DOOR);
        for (DefenderView mate : now.team) {
            if (!isDoor && (liesBetween(gap.at(), mate.at(), station) || liesBetween(gap.at(), mate.post(), station))) {
                return false;
            }
        }
        return now.zombies.stream().noneMatch(zombie -> zombie.at().equals(gap.at()))
                && Stream.of(now.team).noneMatch(mate -> mate.at().equals(gap.at()));
    }

    private boolean liesBetween(Cell gap, Cell from, Cell to) {
        return now.view.walk(from, gap) + now.view.walk(gap, to) < now.view.walk(from, to) + Situation.SAME_WALK;
    }

    /** Returns the nearest that has a skill. One that must not fall is never sent. */
    private @Nullable DefenderView nearest(Cell cell, Setting<Integer> skill) {
        DefenderView nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (DefenderView defender : now.mine) {
            if (defender.get(skill) > 0 && defender.speed() > 0 && !defender.get(Settings.DEFENDER_VITAL)) {
                // All that are beside it count as equally near, so that one doesn't take over another's work.
                double walk = isBeside(defender.at(), cell) && skill == Settings.DEFENDER_REVIVE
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
