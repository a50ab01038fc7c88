package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a squad its intents, one tick at a time. */
final class SquadTurn {
    /** One that is within this of being pressed itself falls back with one that is. */
    private static final double FOLLOW = 3;

    /** With a zombie this near to the team, one whose range is short steps out to it. */
    private static final double CLOSE = 4;

    /** Those that cover a worker stay this near to it. */
    private static final double NEAR = 2;

    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_CELL_TO_GOAL = 1;
    private static final double PER_CELL_FROM_TEAM = 0.1;
    private static final double PER_CELL_OUT_OF_RANGE = 2;
    private static final double PER_CELL_OFF_POST = 3;

    private final Situation now;
    private final Targets targets;
    private final Footwork footwork;
    private final Errands errands;
    private final Footwork.Liking liking = this::liking;
    private Plan plan = Plan.USUAL;
    private double[] distances = {};
    private double[] leads = {};
    private double leastLead;
    private boolean pressed;

    // What draws the one whose step is being chosen.
    private @Nullable Cell goal;
    private boolean closesIn;

    SquadTurn(Tactician squad) {
        now = squad.now;
        targets = squad.targets;
        footwork = squad.footwork;
        errands = squad.errands;
    }

    /** Begins a tick, and returns whether a zombie is nearer to any member than it likes. */
    boolean begin(Plan newPlan) {
        plan = newPlan;
        if (leads.length < now.mine.length) {
            distances = new double[now.mine.length];
            leads = new double[distances.length];
        }
        pressed = false;
        leastLead = SiegeView.HORIZON;
        for (int i = 0; i < now.mine.length; i++) {
            DefenderView defender = now.mine[i];
            leads[i] = now.horde.lead(defender.at(), SiegeView.HORIZON);
            distances[i] = leads[i] < SiegeView.HORIZON ? plan.distance() * Screen.distanceFor(now, defender) : 0;
            pressed |= leads[i] < distances[i];
            leastLead = Math.min(leastLead, leads[i]);
        }
        return pressed;
    }

    /** Where the front or the refuge is home, each has its own post there. */
    void decide(Cell home, Cell front, Cell refuge) {
        errands.findRevival(plan.boldness());
        if (!errands.isUnderWay() && leastLead >= Situation.QUIET) {
            errands.findRepair(front);
        }
        for (int i = 0; i < now.mine.length; i++) {
            DefenderView defender = now.mine[i];
            if (!errands.sends(defender)) {
                place(
                        i,
                        front.equals(home) || defender.get(Settings.DEFENDER_VITAL) ? defender.post() : front,
                        refuge.equals(home) ? defender.post() : refuge);
            }
            now.intentOf(defender).refills =
                    Magazines.isTimeToRefill(now, defender) || Magazines.isTurnToRefill(now, defender);
            targets.aim(defender);
        }
    }

    private void place(int member, Cell station, Cell refuge) {
        DefenderView defender = now.mine[member];
        if (defender.speed() == 0) {
            now.intentOf(defender).stand("standing its ground");
        } else if (plan.runs()) {
            goNear(defender, refuge, 0, "breaking out", "holding the line");
        } else if (pressed && leads[member] < distances[member] + FOLLOW) {
            fallBack(defender, distances[member], errands.isUnderWay() ? errands.place() : refuge);
        } else if (errands.isUnderWay()) {
            goNear(
                    defender,
                    errands.place(),
                    coverDistance(defender),
                    "going to cover a team-mate",
                    "covering a team-mate");
        } else if (now.hasTarget(defender)) {
            now.intentOf(defender).stand("it has a clear shot");
        } else if (leastLead < Situation.QUIET) {
            lookForAShot(defender, distances[member]);
        } else if (station.equals(defender.post())) {
            goNear(defender, station, 0, "going back to its post", "waiting at its post");
        } else {
            goNear(defender, station, 0, "moving up to the front", "waiting at the front");
        }
    }

    private void fallBack(DefenderView defender, double distance, Cell toward) {
        goal = Double.isFinite(now.view.walk(defender.at(), toward)) ? toward : null;
        closesIn = false;
        Direction way = footwork.step(defender, distance, liking);
        boolean isHurt = 2 * defender.health() <= defender.fullHealth();
        now.intentOf(defender)
                .move(
                        way,
                        way == null
                                ? "holding the line"
                                : isHurt ? "hurt, so getting behind the others" : "falling back with the team");
    }

    /** One whose range is short goes out to meet a zombie that is nearly on the team. */
    private void lookForAShot(DefenderView defender, double distance) {
        goal = null;
        closesIn = defender.range() > 0
                && defender.range() < leastLead + FOLLOW
                && leastLead <= CLOSE
                && !defender.get(Settings.DEFENDER_VITAL);
        now.intentOf(defender)
                .move(
                        footwork.step(defender, distance, liking),
                        closesIn ? "screening the others" : "looking for a shot");
    }

    private double liking(DefenderView defender, Cell cell) {
        double cost = goal != null
                ? (now.ward() != null ? PER_CELL_OFF_POST : PER_CELL_TO_GOAL) * now.view.walk(cell, goal)
                : closesIn
                        ? PER_CELL_OUT_OF_RANGE * Math.max(defender.range(), now.horde.lead(cell, SiegeView.HORIZON))
                        : 0;
        return -cost - PER_CELL_FROM_TEAM * now.fromMates(defender, cell);
    }

    /** One that is firing, or has the worker well in range, covers it from where it is. */
    private double coverDistance(DefenderView defender) {
        boolean covers = now.hasTarget(defender)
                || defender.get(Settings.DEFENDER_VITAL)
                || (Situation.apart(defender.at(), errands.place()) <= defender.range() / 2
                        && now.view.sees(defender.at(), errands.place()));
        return covers ? Double.POSITIVE_INFINITY : NEAR;
    }

    /** It has arrived once it is near enough, or a team-mate has each cell that is nearer. */
    private void goNear(DefenderView defender, Cell place, double nearEnough, String going, String arrived) {
        double walk = now.view.walk(defender.at(), place);
        boolean goes = walk > nearEnough && Double.isFinite(walk);
        if (goes && walk < 2 * NEAR) {
            goes = false;
            List<Direction> moves = now.view.moves(defender);
            for (int move = 0; move < moves.size(); move++) {
                goes |= now.view.walk(now.step(defender.at(), moves.get(move)), place) < walk;
            }
        }
        if (goes) {
            now.intentOf(defender).goTo(place, going);
        } else {
            now.intentOf(defender).stand(arrived);
        }
    }
}
