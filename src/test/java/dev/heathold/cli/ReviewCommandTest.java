package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewCommandTest {
    private static final Scenario ROOM = Rooms.drawn(
            "#####E##########",
            "#.......########",
            "#.......########",
            "E..............#",
            "#.......########",
            "#.......########",
            "################");

    @TempDir
    Path folder;

    private Path saved(String name, Scenario room) {
        MapFiles.write(room, folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void theJsonAnswersEachQuestionAndIsTheSameOnAnyThreads() {
        Path room = saved("room.json", ROOM);
        Call call = Call.of("review", room, "--runs", 6, "--format", "json", "--threads", 1);
        assertThat(call.number("waves.0.wave")).isEqualTo(1);
        assertThat(call.number("waves.0.alive")).isEqualTo(1);
        assertThat(call.number("zones.0.x")).isGreaterThan(7);
        assertThat(call.number("dominance"))
                .isCloseTo(call.number("zones.0.meanWaves") / call.number("zones.1.meanWaves"), within(1e-9));
        assertThat(List.of(call.number("chokepoints.0.cells.0.0"), call.number("chokepoints.0.cells.0.1")))
                .containsExactly(8.0, 3.0);
        assertThat(call.number("entrances.0.biteShare") + call.number("entrances.1.biteShare"))
                .isCloseTo(1, within(1e-9));
        assertThat(call.number("teamSizes.2.meanWaves")).isEqualTo(call.number("meanWaves"));
        assertThat(Call.of("review", room, "--runs", 6, "--format", "json", "--threads", 3)
                        .out())
                .isEqualTo(call.out());

        Call check = Call.of(
                "check", room, "--runs", 6, "--format", "json", "--expect", "waves=1..", "--expect", "dominance=1..");
        assertThat(check.exit()).isZero();
        assertThat(check.number("files.0.expectations.0.value")).isEqualTo(call.number("meanWaves"));
        assertThat(check.number("files.0.expectations.1.value")).isEqualTo(call.number("dominance"));
    }

    @Test
    void aPairsPageListsWhatDiffersLoadsNothingAndKeepsNamesAsText() {
        String name = "<b>Tom & \"Jerry\"</b>";
        Scenario named = ROOM.withEntrance(0, ROOM.entrances().get(0).withName(name)).toBuilder()
                .name(name)
                .build();
        Scenario changed = named.withGrid(
                        ROOM.grid().toBuilder().set(8, 2, Tile.FLOOR).build())
                .with(Settings.WAVE_EVERY, 41)
                .withEntrance(1, ROOM.entrances().get(1).withName(name + "2"));
        Call call = Call.of(
                "review",
                saved("a.json", named),
                saved("b.json", changed),
                "--runs",
                3,
                "--size",
                1,
                "--format",
                "html");
        assertThat(call.out())
                .contains("&lt;b&gt;Tom &amp; &quot;Jerry&quot;", "1 cell changed", "with the team where it stood")
                .containsOnlyOnce("→ 41<")
                .contains("entrance B&#39;s name: none → &lt;b&gt;Tom")
                .doesNotContain("<b>Tom", "<script", "src=", "href=", "url(");
    }

    @Test
    void aRoomThatCannotBeReviewedSaysWhy() {
        Path room = saved("room.json", ROOM);
        assertThat(Call.of("review", room, "--size", 200).err()).contains("room.json: a team of 200 doesn't fit");
        assertThat(Call.of("review", room, "--set", "entrances.0.shut=true", "--set", "entrances.1.shut=true")
                        .err())
                .contains("room.json: every entrance is shut, so there is no siege to judge");
        assertThat(Call.of("review", room, saved("b.json", ROOM), "-o", folder.resolve("b.json"))
                        .err())
                .contains("is the input file");
    }

    @Test
    void theGateNamesTheLevelAndTheBandThatItLeft() throws IOException {
        Files.createDirectory(folder.resolve("act2"));
        saved("easy.json", ROOM.with(Settings.WAVE_COUNT, 2));
        saved("act2/hard.json", ROOM.with(Settings.WAVE_COUNT, 500));
        Files.writeString(folder.resolve("rules.json"), "{\"version\": 2, \"simulation\": {}}");
        Files.writeString(folder.resolve("notes.txt"), "to do");
        Call call = Call.of("check", folder, "--runs", 4, "--size", 1, "--expect", "winRate=0.5..");
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out())
                .containsSubsequence("hard.json: winRate is 0.00", "below 0.5..", "hard.json: failed", "easy.json: ok");
        assertThat(call.err()).contains("passed over 2 files");

        Files.writeString(folder.resolve("broken.json"), "{\"version\": 2, \"name");
        assertThat(Call.of("check", folder).out()).contains("broken.json: can't be read");
        assertThat(Call.of("check", saved("endless.json", ROOM), "--expect", "winRate=..1")
                        .out())
                .contains("its siege never ends", "endless.json: failed");
    }

    @Test
    void everyLevelOfAFileIsChecked() throws IOException {
        Path levels = Files.writeString(
                folder.resolve("levels.txt"), "first\n#####\nE...#\n#####\n\nsecond\n#####\nE.#.#\n#####\n");
        Call call = Call.of("check", levels, "--all-levels", "--strict", "--format", "json");
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.json("files.0.warnings").asArray("warnings")).isEmpty();
        assertThat(call.json("files.1.level").asText("level")).contains("second");
        assertThat(call.out()).contains("unreachable-pocket");
    }

    @ParameterizedTest
    @CsvSource({
        "wave=1..2, there is no figure 'wave'",
        "waves=8, LOW..HIGH",
        "waves=.., LOW..HIGH",
        "waves=12..8, lower end must come first",
        "waves=a..b, 'a' is no number",
        "winRate=40..60, from 0 to 1"
    })
    void aWrongBandIsRefused(String band, String reason) {
        Call call = Call.of("check", saved("room.json", ROOM), "--expect", band);
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains("--expect " + band, reason);
    }

    @Test
    void siegeLayersFollowTheRunsAndTheSeed() {
        Path room = saved("room.json", ROOM.withDefenders(List.of(Defender.at(14, 3))));
        Call damage = Call.of("heat", room, "--layer", "damage", "--runs", 3, "--seed", 9, "--format", "json");
        assertThat(damage.number("values.3.14"))
                .isEqualTo(damage.number("total"))
                .isEqualTo((double) ROOM.get(Settings.DEFENDER_HEALTH));
        assertThat(damage.number("seed")).isEqualTo(9);
        assertThat(Call.of("heat", room, "--layer", "zones", "--format", "json").number("values.3.14"))
                .isEqualTo(2);
    }
}
