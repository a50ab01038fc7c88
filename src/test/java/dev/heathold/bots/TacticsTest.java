package dev.heathold.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.TacticRooms;
import dev.heathold.files.MapFiles;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import dev.heathold.sim.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class TacticsTest {
    private static final String[] YARD = {
        "########################",
        "#......................#",
        "#......................#",
        "E.........####.........#",
        "#.........####.........#",
        "#......................#",
        "#......................#",
        "########################"
    };

    private static Scenario under(String rules, Scenario room, Defender... team) {
        return RuleFile.bundled(rules).applyTo(room).withDefenders(List.of(team));
    }

    private static Batch play(Scenario room, Tactic tactic, int runs) {
        return Batch.play(room.with(Settings.TACTIC, tactic), 1, runs, Workers.allCores());
    }

    private static long total(Batch batch, Tally tally) {
        return IntStream.range(0, batch.scenario().defenders().size())
                .mapToLong(defender -> batch.total(defender, tally))
                .sum();
    }

    private static List<Frame> frames(Scenario room, Tactic tactic) {
        Siege siege = new Siege(room.with(Settings.TACTIC, tactic), 1);
        List<Frame> frames = new ArrayList<>();
        while (!siege.isOver()) {
            siege.step();
            frames.add(siege.frame());
        }
        return frames;
    }

    private static List<Integer> firstTargets(Scenario room, Tactic tactic) {
        return frames(room.with(Settings.MAX_TICKS, 1), tactic).get(0).events().stream()
                .filter(Event.Shot.class::isInstance)
                .map(shot -> ((Event.Shot) shot).to().x())
                .toList();
    }

    @Test
    void focusShootsTheOneThatCanComeAndNotTheNearerOneBehindCover() {
        Scenario room = Rooms.drawn("E.oD....E", ".#######.", ".........").with(Settings.WAVE_FIRST, 30);
        assertThat(firstTargets(room, Tactic.HOLD)).containsExactly(0);
        assertThat(firstTargets(room, Tactic.FOCUS)).containsExactly(8);
    }

    @Test
    void focusGivesAZombieNoMoreShotsThanShouldKillIt() {
        Scenario room = Rooms.drawn("E.DDD.....E")
                .with(Settings.WAVE_FIRST, 30)
                .with(Settings.DEFENDER_ACCURACY, 1.0)
                .with(Settings.MAX_TICKS, 1);
        Frame first = frames(room, Tactic.FOCUS).get(0);
        assertThat(first.team().stream().map(status -> status.order().zombie().orElseThrow()))
                .containsExactly(0, 0, 1);
    }

    @Test
    void focusMeetsEachWaveWithAFullMagazine() {
        Scenario room = under("horde", Rooms.drawn(YARD), Defender.at(22, 1), Defender.at(22, 2))
                .with(Settings.WAVE_JITTER, 0.0)
                .with(Settings.MAX_TICKS, 150);
        assertThat(frames(room, Tactic.FOCUS).get(149).team()).allMatch(status -> status.shots() == 30);
        assertThat(frames(room, Tactic.HOLD).get(149).team()).anyMatch(status -> status.shots() < 30);
    }

    @Test
    void eachRungOfTheLadderHoldsLongerAgainstShamblers() {
        Scenario room = under("shamblers", Rooms.drawn(YARD), Defender.at(17, 3), Defender.at(17, 4));
        Batch hold = play(room, Tactic.HOLD, 12);
        Batch kite = play(room, Tactic.KITE, 12);
        Batch squad = play(room, Tactic.SQUAD, 12);

        assertThat(kite.wavesOver(hold).low()).isGreaterThan(0.1 * hold.waves().mean());
        assertThat(squad.wavesOver(kite).low()).isPositive();
        assertThat(play(room, Tactic.PLANNER, 2).waves().mean())
                .isGreaterThan(kite.waves().mean());
    }

    /** Sparing a round's last zombie would put the next round off, and running from a crowd would let waves go by. */
    @ParameterizedTest
    @EnumSource(
            value = Tactic.class,
            names = {"KITE", "SQUAD", "PLANNER"})
    void wavesAreGainedByKillingAndNotByStalling(Tactic tactic) {
        Scenario room = under("rounds", Rooms.drawn(YARD), Defender.at(17, 3), Defender.at(17, 4));
        List<Frame> frames = frames(room, tactic);
        int lull = 0;
        for (int tick = 1; tick < frames.size(); tick++) {
            Frame frame = frames.get(tick);
            lull = frame.zombies().isEmpty()
                            || frame.kills() > frames.get(tick - 1).kills()
                    ? 0
                    : lull + 1;
            assertThat(lull).isLessThan(200);
        }
        assertThat(frames.get(frames.size() - 1).team())
                .noneMatch(status -> status.body().health() > 0);
    }

    @Test
    void aSquadRevivesAndRepairs() {
        Scenario room = under(
                "rounds",
                TacticRooms.depot(),
                Defender.at(9, 8),
                Defender.at(10, 8),
                Defender.at(9, 7),
                Defender.at(10, 7));
        Batch squad = play(room, Tactic.SQUAD, 6);
        assertThat(total(squad, Tally.REVIVES)).isPositive();
        assertThat(total(squad, Tally.REPAIRS)).isPositive();
    }

    @Test
    void aSquadBoardsNobodyOut() {
        Scenario room = under(
                "horde",
                TacticRooms.forTuning().get(9),
                Defender.at(36, 18),
                Defender.at(37, 18),
                Defender.at(38, 18),
                Defender.at(39, 18));
        Supplier<Bot> watched = () -> {
            Bot squad = Bots.of(Tactic.SQUAD);
            return view -> {
                view.team()
                        .forEach(one ->
                                assertThat(view.walk(one.at(), one.post())).isFinite());
                return squad.play(view);
            };
        };
        assertThat(total(Batch.play(room, watched, 2, 2, Workers.single()), Tally.REPAIRS))
                .isPositive();
    }

    @Test
    void aSquadPutsItsShortRangeInFrontAndStaggersItsRefills() {
        Scenario room = under(
                "horde",
                Rooms.drawn(YARD),
                Defender.at(20, 3).withRole("sniper"),
                Defender.at(21, 3).withRole("shotgun").with(Settings.DEFENDER_HEALTH.is(300)),
                Defender.at(20, 4));
        Batch squad = play(room, Tactic.SQUAD, 10);
        long[] firstWounds = new long[3];
        for (int run = 0; run < 10; run++) {
            Siege siege = squad.replay(run, Workers.single());
            Stream.generate(siege::step)
                    .takeWhile(frame -> !siege.isOver())
                    .flatMap(frame -> frame.events().stream())
                    .filter(Event.Bite.class::isInstance)
                    .limit(10)
                    .forEach(bite -> firstWounds[((Event.Bite) bite).defender()]++);
        }
        assertThat(firstWounds[1]).isGreaterThan(2 * firstWounds[0]);

        Scenario range = Rooms.drawn("E........oD", "E........oD", "E.........D")
                .with(Settings.ZOMBIE_SPEED, 0.0)
                .with(Settings.ZOMBIE_HEALTH, 9999)
                .with(Settings.DEFENDER_RANGE, 20.0)
                .with(Settings.DEFENDER_SPEED, 0.0)
                .with(Settings.DEFENDER_MAGAZINE, 20)
                .with(Settings.DEFENDER_REFILL, 6)
                .with(Settings.MAX_TICKS, 200);
        Predicate<Frame> allDry = frame -> frame.team().stream().allMatch(status -> status.shots() == 0);
        assertThat(frames(range, Tactic.HOLD)).anyMatch(allDry);
        assertThat(frames(range, Tactic.SQUAD)).noneMatch(allDry);
    }

    static Stream<Arguments> unusualTeams() {
        Scenario yard = Rooms.drawn(YARD);
        Defender generator = Defender.at(21, 3)
                .with(Settings.DEFENDER_RANGE.is(0.0))
                .with(Settings.DEFENDER_SPEED.is(0.0))
                .with(Settings.DEFENDER_VITAL.is(true));
        UnaryOperator<Defender> axe = one -> one.with(Settings.DEFENDER_RANGE.is(1.5))
                .with(Settings.DEFENDER_DAMAGE.is(120))
                .with(Settings.DEFENDER_MAGAZINE.is(0));
        return Stream.of(
                Arguments.of(
                        "a generator",
                        under(
                                "shamblers",
                                yard,
                                generator,
                                Defender.at(19, 2),
                                Defender.at(19, 3),
                                Defender.at(19, 4))),
                Arguments.of(
                        "one to escort",
                        under(
                                "shamblers",
                                yard,
                                generator.without(Settings.DEFENDER_SPEED),
                                Defender.at(19, 2),
                                Defender.at(19, 3))),
                Arguments.of(
                        "axes",
                        under(
                                "shamblers",
                                yard,
                                axe.apply(Defender.at(22, 1)),
                                axe.apply(Defender.at(22, 2)),
                                axe.apply(Defender.at(21, 1)))),
                Arguments.of(
                        "an axe and two guns",
                        under(
                                "shamblers",
                                yard,
                                Defender.at(22, 1),
                                axe.apply(Defender.at(21, 2)),
                                Defender.at(21, 1))),
                Arguments.of(
                        "a turret",
                        under(
                                "horde",
                                yard,
                                Defender.at(22, 1).with(Settings.DEFENDER_SPEED.is(0.0)),
                                Defender.at(21, 2),
                                Defender.at(21, 1))),
                Arguments.of(
                        "slower than the zombies",
                        under("horde", yard, Defender.at(22, 1), Defender.at(22, 2), Defender.at(21, 1))
                                .with(Settings.DEFENDER_SPEED, 0.2)),
                Arguments.of(
                        "doors",
                        under(
                                "rounds",
                                TacticRooms.depot(),
                                Defender.at(16, 7),
                                Defender.at(17, 7),
                                Defender.at(17, 8))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unusualTeams")
    void theyFollowTheRulesNumbersAndGiveOnlyLegalOrders(String name, Scenario room) {
        double hold = play(room, Tactic.HOLD, 12).waves().mean();
        for (Tactic tactic : List.of(Tactic.FOCUS, Tactic.KITE, Tactic.SQUAD, Tactic.PLANNER)) {
            Batch batch = play(room, tactic, tactic == Tactic.PLANNER ? 1 : 12);
            assertThat(total(batch, Tally.ILLEGAL)).as(tactic.key()).isZero();
            if (tactic == Tactic.SQUAD) {
                assertThat(batch.waves().mean()).isGreaterThan(hold);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Tactic.class,
            names = {"FOCUS", "KITE", "SQUAD"})
    void slowerZombiesAreSurelyEasier(Tactic tactic) {
        Scenario room = MapFiles.open(Path.of("scenarios/two-entrances.json"))
                .scenario()
                .withDefenders(List.of(Defender.at(24, 8)));
        List<Batch> batches = Stream.of(0.8, 0.5, 0.3)
                .map(speed -> play(room.with(Settings.ZOMBIE_SPEED, speed), tactic, 12))
                .toList();

        assertThat(batches.get(1).wavesOver(batches.get(0)).low()).isPositive();
        assertThat(batches.get(2).wavesOver(batches.get(1)).low()).isPositive();
    }

    @Test
    void theBuiltInTacticsNeedNothingThatAUsersBotLacks() {
        assertThat(new com.tngtech.archunit.core.importer.ClassFileImporter()
                                .withImportOption(
                                        com.tngtech.archunit.core.importer.ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                                .importPackages("dev.heathold.bots.tactics")
                                .stream()
                                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                                .map(use -> use.getTargetClass()))
                .isNotEmpty()
                .noneMatch(type -> type.getPackageName().matches("dev\\.heathold\\.(sim.*|(?!bots)\\w+\\..+)"));
    }
}
