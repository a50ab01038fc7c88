package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Combine;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.Walls;
import dev.heathold.scenario.Waypoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files of version 1 must mean the same in every later release. Add fixtures, but never edit one. */
class Version1Test extends FileFixture {
    static final Path FOLDER = Path.of("src/test/resources/compatibility/v1");

    private final Opened everyKey = MapFiles.open(FOLDER.resolve("every-key.json"));
    private final Opened byHand = MapFiles.open(FOLDER.resolve("by-hand.json"));

    @Test
    void theRoomIsRead() {
        Scenario scenario = everyKey.scenario();
        assertThat(everyKey.warnings()).isEmpty();
        assertThat(scenario.name()).isEqualTo("Every key");
        assertThat(scenario.description())
                .isEqualTo("Each key of version 1, with no value at its default.\nCafé \"north\".");
        assertThat(scenario.grid()).isEqualTo(Grid.parse("##.####", "..~o..#", "......#", "#######"));
        assertThat(scenario.entrances())
                .containsExactly(
                        new Entrance("west door", List.of(new Cell(0, 1), new Cell(0, 2)), 2.5),
                        Entrance.at(2, 0).withStrength(0.25));
        assertThat(scenario.defenders())
                .containsExactly(
                        Defender.at(5, 1)
                                .withName("scout")
                                .with(Settings.DEFENDER_HEALTH.is(3))
                                .with(Settings.DEFENDER_RANGE.is(4.5))
                                .with(Settings.DEFENDER_RELOAD.is(5))
                                .with(Settings.DEFENDER_ACCURACY.is(0.35))
                                .with(Settings.DEFENDER_SPEED.is(0.95))
                                .withRoute(List.of(new Waypoint(new Cell(4, 2), 40), new Waypoint(new Cell(5, 2), 7))),
                        Defender.at(4, 1));
        assertThat(scenario.within()).containsExactly(new Rect(1, 1, 5, 1), new Rect(3, 2, 2, 1));
        assertThat(scenario.source()).contains(new Source("tiled", -64, 32.5, 32, 24));
    }

    @Test
    void everySettingIsRead() {
        List<SettingValue<?>> expected = List.of(
                Settings.COMBINE.is(Combine.MAX),
                Settings.OPENNESS_SHARING.is(0.7),
                Settings.OPENNESS_CUTOFF.is(0.03),
                Settings.CONSERVED_AREA.is(321),
                Settings.CONSERVED_CORE.is(12.5),
                Settings.DIFFUSION_STEPS.is(77),
                Settings.DIFFUSION_RATE.is(0.45),
                Settings.DIFFUSION_LOSS.is(0.02),
                Settings.DIFFUSION_WALLS.is(Walls.ABSORB),
                Settings.LINEAR_REACH.is(17.5),
                Settings.SCORING_MODEL.is(Model.DIFFUSION),
                Settings.SPACING.is(1.5),
                Settings.weightOf(Criterion.SAFETY).is(1.1),
                Settings.weightOf(Criterion.LANE).is(2.2),
                Settings.weightOf(Criterion.TIME).is(3.3),
                Settings.weightOf(Criterion.FLANK).is(4.4),
                Settings.weightOf(Criterion.ESCAPE).is(5.5),
                Settings.weightOf(Criterion.STAGGER).is(6.6),
                Settings.ZOMBIE_HEALTH.is(6),
                Settings.ZOMBIE_SPEED.is(0.4),
                Settings.ZOMBIE_BITE.is(0.6),
                Settings.DEFENDER_HEALTH.is(13),
                Settings.DEFENDER_RANGE.is(7.5),
                Settings.DEFENDER_RELOAD.is(4),
                Settings.DEFENDER_ACCURACY.is(0.55),
                Settings.DEFENDER_SPEED.is(0.65),
                Settings.WAVE_COUNT.is(9),
                Settings.WAVE_START.is(11),
                Settings.WAVE_EVERY.is(33),
                Settings.WAVE_FIRST.is(5),
                Settings.WAVE_GROWTH.is(3),
                Settings.WAVE_TOUGHEN.is(8),
                Settings.SCENT_STEPS.is(6),
                Settings.SCENT_RATE.is(0.7),
                Settings.SCENT_LOSS.is(0.004),
                Settings.SCENT_WALLS.is(Walls.INSULATE),
                Settings.SCENT_COOLING.is(0.15),
                Settings.CHASE.is(Chase.HEAT),
                Settings.TACTIC.is(Tactic.FALLBACK),
                Settings.MAX_TICKS.is(1234));
        assertThat(expected)
                .allSatisfy(value -> assertThat(everyKey.scenario().settings().valueOf(value.setting()))
                        .isEqualTo(value));
    }

    @Test
    void aFileWrittenByHandIsRead() {
        Scenario scenario = byHand.scenario();
        assertThat(drawn(byHand)).isEqualTo(".../E#D");
        assertThat(scenario.entrances().get(0).strength()).isEqualTo(1);
        assertThat(scenario.defenders().get(0).route())
                .extracting(Waypoint::waitTicks)
                .containsExactly(0);
        assertThat(scenario.get(Settings.COMBINE)).isEqualTo(Combine.MAX);
        assertThat(scenario.get(Settings.CONSERVED_AREA)).isEqualTo(40);
        assertThat(scenario.get(Settings.SCORING_MODEL)).isEqualTo(Model.LINEAR);
        assertThat(scenario.get(Settings.weightOf(Criterion.LANE))).isEqualTo(7);
        assertThat(saved(scenario))
                .contains(Stream.of(
                                "'$schema': 'scenario.schema.json'",
                                "'colour': 'red'",
                                "'squad': 2",
                                "'say': 'go'",
                                "'note': null",
                                "'music': ['a', 'b']")
                        .map(FileFixture::quoted)
                        .toList());
    }

    @Test
    void aSaveKeepsEveryValue() throws IOException {
        assertThat(open(saved(byHand.scenario())).scenario()).isEqualTo(byHand.scenario());
        assertThat(open(saved(everyKey.scenario())).scenario()).isEqualTo(everyKey.scenario());
        // A later release may add keys to a save, and raise its version.
        assertThat(values("", JsonReader.parse(saved(everyKey.scenario()))).toList())
                .containsAll(values(
                                "",
                                JsonReader.parse(
                                        Files.readString(everyKey.file().orElseThrow())))
                        .filter(value -> !value.startsWith(".version="))
                        .toList());
    }

    private static Stream<String> values(String path, Json json) {
        if (json instanceof Json.Members object) {
            return object.members().stream().flatMap(member -> values(path + "." + member.key(), member.value()));
        } else if (json instanceof Json.Items list) {
            return IntStream.range(0, list.items().size())
                    .boxed()
                    .flatMap(place -> values(path + "." + place, list.items().get(place)));
        }
        return Stream.of(path + "=" + JsonPrinter.oneLine(json));
    }
}
