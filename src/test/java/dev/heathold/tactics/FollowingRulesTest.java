package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Drawn;
import dev.heathold.RandomRules;
import dev.heathold.Rooms;
import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.Weighting;
import dev.heathold.scenario.ZombieKind;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That the score follows a game's rules by itself. */
class FollowingRulesTest {
    private static final Scenario CORRIDOR = Weighting.recommended(Rooms.drawn("E" + ".".repeat(60) + "E"));

    private static double rating(Scenario room, Criterion criterion) {
        return Scores.of(room).field(criterion).get(23, 0);
    }

    @Test
    void theLaneIsTracedAtTheTeamsRange() {
        Scenario snipers = CORRIDOR.toBuilder()
                .roles(List.of(Role.of("sniper", Settings.DEFENDER_RANGE.is(30.0))))
                .defenders(List.of(Defender.at(5, 0).withRole("sniper")))
                .build();

        assertThat(rating(snipers, Criterion.LANE))
                .isEqualTo(rating(CORRIDOR.with(Settings.DEFENDER_RANGE, 30.0), Criterion.LANE))
                .isLessThan(rating(CORRIDOR, Criterion.LANE));
    }

    @Test
    void aDefendersOwnWeaponCounts() {
        List<Defender> sniper = List.of(Defender.at(5, 0).with(Settings.DEFENDER_RANGE.is(30.0)));

        assertThat(rating(CORRIDOR.withDefenders(sniper), Criterion.LANE)).isLessThan(rating(CORRIDOR, Criterion.LANE));
    }

    @Test
    void arrivalsGoByTheKindsThatCome() {
        Scenario runners = CORRIDOR.toBuilder()
                .kinds(List.of(ZombieKind.of("runner", Settings.ZOMBIE_SPEED.is(1.0))))
                .groups(List.of(WaveGroup.of("runner")))
                .build();

        assertThat(rating(runners, Criterion.STAGGER))
                .isEqualTo(rating(CORRIDOR.with(Settings.ZOMBIE_SPEED, 1.0), Criterion.STAGGER))
                .isLessThan(0.6);
    }

    @ParameterizedTest
    @CsvSource({
        "waves.jitter=0, 1",
        "waves.jitter=0.4, 0.6",
        "waves.spread=0.5, 0.5",
        "waves.spread=2, 0",
        "waves.gap=10, 0",
        "waves.pace=cleared, 0"
    })
    void staggerFadesAsWavesGrowUnevenOrTrickle(String rules, double rating) {
        assertThat(rating(Drawn.set(CORRIDOR, rules), Criterion.STAGGER)).isCloseTo(rating, within(0.01));
    }

    @Test
    void underAnyRulesEveryRatingIsFromZeroToOne() {
        Stream<Scenario> extremes = Stream.of(
                        "defender.range=0",
                        "defender.accuracy=0",
                        "defender.damage=0",
                        "zombie.speed=0",
                        "zombie.bite=0",
                        "waves.first=0 waves.growth=0",
                        "waves.every=1",
                        "waves.first=100000 zombie.health=1000000 waves.harden=1000",
                        "waves.every=1000000 waves.gap=1000000 waves.spread=10")
                .map(rules -> Drawn.set(CORRIDOR, rules));
        Stream<Scenario> lopsided = Stream.of(Rooms.drawn("E..#..E"))
                .map(room -> Weighting.recommended(
                        room.withEntrance(0, room.entrances().get(0).withStrength(1e-300))));

        assertThat(Stream.of(extremes, lopsided, IntStream.range(0, 40).mapToObj(RandomRules::scenario))
                        .flatMap(rooms -> rooms))
                .allMatch(room -> Scores.of(room).ranking(999, 0).stream()
                        .flatMap(position -> position.criteria().values().stream())
                        .allMatch(rating -> rating >= 0 && rating <= 1));
    }

    @Test
    void distinctPositionsAreEachAnotherRoom() {
        Scores scores = Scores.of(Weighting.recommended(Examples.read("office")));
        List<Hilltop> tops = scores.distinct(10);

        assertThat(tops.get(0).position()).isEqualTo(scores.ranking(1).get(0));
        assertThat(tops)
                .hasSize(10)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(top -> -top.position().score()))
                .allMatch(top -> top.cells() >= 1);
        assertThat(Scores.of(Rooms.drawn("E" + ".".repeat(30))).distinct(10)).hasSize(1);
        assertThat(Scores.of(Rooms.drawn(".".repeat(30) + "E" + ".".repeat(30))).distinct(10))
                .hasSize(2);
    }
}
