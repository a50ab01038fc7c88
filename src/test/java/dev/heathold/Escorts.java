package dev.heathold;

import dev.heathold.bots.Action;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.Waypoint;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Sieges in which a leader tours its room, with three team-mates. */
public final class Escorts {
    /** How near counts as near, in a straight line. */
    private static final double NEAR = 6;

    /** The leader's ticks on its feet, and the share of its team-mates' ticks that were near it while it walked. */
    public record Tour(double ticks, double near) {}

    private Escorts() {}

    /** Returns a room in which the first of four walks from place to place, pausing at each. The others play {@code squad}. */
    public static Scenario toured(Scenario room, String rules, boolean leads) {
        Scenario ruled = RuleFile.bundled(rules).applyTo(room.withDefenders(List.of()));
        List<Defender> team = new ArrayList<>(
                Defender.standingOnEach(Team.choose(Scores.of(ruled), 4).cells()));
        Scenario manned = ruled.withDefenders(team);
        List<Cell> ground = Rooms.walkable(room.grid()).stream()
                .filter(cell -> manned.playersGround().contains(cell)
                        && room.barriers().stream()
                                .noneMatch(barrier -> barrier.cells().contains(cell))
                        && room.entranceCells().stream().allMatch(door -> door.squaredDistanceTo(cell) > 25))
                .toList();
        Random random = new Random(1);
        List<Waypoint> route = Stream.generate(() -> new Waypoint(ground.get(random.nextInt(ground.size())), 15))
                .limit(200)
                .toList();
        team.set(0, team.get(0).withRoute(route).with(Settings.DEFENDER_LEADS.is(leads)));
        return ruled.withDefenders(team).with(Settings.TACTIC, Tactic.SQUAD);
    }

    /** Plays each siege until the leader has fallen for good. */
    public static Tour play(Scenario toured, int firstSeed, int runs) {
        long ticks = 0;
        long near = 0;
        long looks = 0;
        for (int seed = firstSeed; seed < firstSeed + runs; seed++) {
            try (Siege siege = new Siege(toured, seed)) {
                for (Frame frame = siege.step();
                        !siege.isOver() && frame.team().get(0).body().id() == 0;
                        frame = siege.step()) {
                    Frame.DefenderStatus leader = frame.team().get(0);
                    ticks += leader.body().health() > 0 ? 1 : 0;
                    for (Frame.DefenderStatus mate :
                            frame.team().subList(1, frame.team().size())) {
                        if (leader.order().action() == Action.GO_TO
                                && mate.body().health() > 0) {
                            looks++;
                            near += mate.body()
                                                    .at()
                                                    .squaredDistanceTo(
                                                            leader.body().at())
                                            <= NEAR * NEAR
                                    ? 1
                                    : 0;
                        }
                    }
                }
            }
        }
        return new Tour((double) ticks / runs, (double) near / looks);
    }
}
