package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.PlainGround;
import dev.heathold.PublicMaps;
import dev.heathold.files.MapFiles;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command answers only where players can go. */
class PlayersGroundCommandsTest {
    private static final String FAULTS = "src/test/resources/faults/results/";

    @TempDir
    Path folder;

    private static List<Cell> placesIn(Json list) {
        return list.asArray("places").stream()
                .map(PlayersGroundCommandsTest::placeOf)
                .toList();
    }

    private static Cell placeOf(Json value) {
        return value instanceof Json.Members object
                ? new Cell((int) object.number("x", -1), (int) object.number("y", -1))
                : new Cell(
                        value.asArray("cell").get(0).asWhole("x"),
                        value.asArray("cell").get(1).asWhole("y"));
    }

    private static Call json(String command, Object file, Object... flags) {
        Call call = Call.of(Stream.concat(Stream.of(command, file, "--format", "json"), Stream.of(flags))
                .toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return call;
    }

    @ParameterizedTest
    @CsvSource({"4all, 9", "christmas_special, 6", "lexi_house, 3", "ndu, 3", "wahnsinn, 6"})
    void onARealLevel(String name, int laterWave) {
        Path file = PublicMaps.file("zombie-levels/" + name + ".json");
        answersStayOnTheGround(file, 1);
        answersStayOnTheGround(file, laterWave);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void inTheSchoolhouse(int wave) {
        answersStayOnTheGround(Path.of("scenarios/schoolhouse.json"), wave);
    }

    @Test
    void anEntranceThatOpensLateIsNotSealed() {
        String room =
                "{\"map\": [\"#####\", \"....#\", \"#####\"], \"entrances\": [{\"cells\": [[0, 1]], \"fromWave\": 3}]}";

        for (String command : List.of("check", "rank")) {
            Call call = Call.piping(room, command, "-");
            assertThat(call.out() + call.err()).contains("no entrance is open").doesNotContain("sealed");
        }
    }

    @Test
    void aStartBehindAGateIsToldWhenZombiesGetIn() {
        String room = """
                {"map": ["#######", "......#", "#######"], "entrances": [{"cells": [[0, 1]]}], "start": [[5, 1]],
                 "barriers": [{"cells": [[3, 1]], "health": 0, "opensAtWave": 3}]}""";

        assertThat(Call.piping(room, "simulate", "-").err()).contains("until a gate opens in wave 3");
    }

    private static void answersStayOnTheGround(Path file, int wave) {
        Scenario room = MapFiles.open(file).scenario();
        List<Cell> start = room.start().isEmpty() ? room.defenderCells() : room.start();
        Set<Cell> ground = PlainGround.of(room, start, wave);
        Object[] flags = {"--rules", "rounds", "--wave", wave, "--runs", 1};
        // Sieges that are soon lost keep the searches short.
        List<Object> quick = List.of(
                "--rules",
                "rounds",
                "--wave",
                wave,
                "--runs",
                1,
                "--size",
                1,
                "--set",
                "simulation.zombie.health=999",
                "--set",
                "simulation.zombie.damage=99");

        assertThat(placesIn(json("rank", file, flags).json("positions")))
                .hasSize(10)
                .isSubsetOf(ground);
        assertThat(placesIn(json("team", file, "--rules", "rounds", "--wave", wave, "--size", 4, "--runs", 1)
                        .json("positions")))
                .hasSize(4)
                .isSubsetOf(ground);
        Call review = json("review", file, quick.toArray());
        assertThat(placesIn(review.json("zones"))).isNotEmpty().isSubsetOf(ground);
        for (Json team : review.json("teamSizes").asArray("sizes")) {
            assertThat(placesIn(team.asObject("size").require("team", "size"))).isSubsetOf(ground);
        }
        for (Json stage : review.json("stages").asArray("stages")) {
            assertThat(PlainGround.of(room, start, (int) stage.asObject("stage").number("wave", 0)))
                    .contains(placeOf(stage));
        }
        assertThat(ground)
                .containsAll(placesIn(json(
                                "fortify",
                                file,
                                Stream.concat(quick.stream(), Stream.of("--budget", 1))
                                        .toArray())
                        .json("cells")));
        Call nerf = json(
                "nerf",
                file,
                Stream.concat(quick.stream(), Stream.of("--edits", 1)).toArray());
        assertThat(ground).contains(placeOf(nerf.json("spot")));
        for (Json edit : nerf.json("edits").asArray("edits")) {
            Set<Cell> opened = new HashSet<>(ground);
            opened.addAll(placesIn(edit.asObject("edit").require("cells", "edit")));
            assertThat(opened).contains(placeOf(edit.asObject("edit").require("best", "edit")));
        }
    }

    @Test
    void theBunkerIsRankedInItsStartRoom() {
        assertThat(placesIn(json("rank", FAULTS + "bunker.json").json("positions")))
                .hasSize(10)
                .allMatch(cell -> new Rect(5, 15, 18, 10).contains(cell.x(), cell.y()));
    }

    @Test
    void aLockedVaultIsNoCampUntilItOpens() {
        Call review = json("review", FAULTS + "locked-room.json", "--rules", "horde", "--runs", 10);
        assertThat(placesIn(review.json("zones"))).isNotEmpty().allMatch(cell -> cell.x() < 12);
        assertThat(review.number("teamSizes.0.meanWaves")).isLessThan(review.number("teamSizes.2.meanWaves"));
        assertThat(List.of(review.number("stages.0.wave"), review.number("stages.1.wave")))
                .containsExactly(1.0, 15.0);
        assertThat(review.err()).contains("the level changes at wave 15");
        Call later = json("review", FAULTS + "locked-room.json", "--rules", "horde", "--runs", 10, "--wave", 15);
        assertThat(later.number("zones.0.meanWaves")).isEqualTo(review.number("stages.1.meanWaves"));
    }

    @Test
    void aGateChangesTheDangerMap() throws IOException {
        Scenario bunker = MapFiles.open(Path.of(FAULTS + "bunker.json")).scenario();
        Path without = folder.resolve("without.json");
        MapFiles.write(
                bunker.withBarriers(bunker.barriers().stream()
                        .filter(barrier -> !barrier.name().startsWith("sofa"))
                        .toList()),
                without);
        assertThat(Call.of("heat", without).out())
                .isNotEmpty()
                .isNotEqualTo(Call.of("heat", FAULTS + "bunker.json").out());
    }

    @Test
    void theWalkAndTheTimeAtBarriersAreGivenApart() {
        Call why = json("explain", FAULTS + "bunker.json", "38,23", "--wave", 8);
        assertThat(why.number("threats.6.walk")).isCloseTo(13, within(0.1));
        assertThat(why.number("threats.6.ticksAtBarriers")).isCloseTo(120, within(0.01));
    }

    @Test
    void aWideEntranceIsUsedWhole() throws IOException {
        Path events = folder.resolve("e.jsonl");
        Call.of("simulate", FAULTS + "wide-entrance.json", "--runs", 1, "--events", events);
        Map<String, Long> byCell = Files.readAllLines(events).stream()
                .filter(line -> line.contains("\"spawned\""))
                .collect(Collectors.groupingBy(
                        line -> line.replaceAll(".*\"at\": (\\[.*?]).*", "$1"), Collectors.counting()));
        assertThat(byCell).hasSizeGreaterThan(6);
        assertThat(byCell.values()).allMatch(count -> count < 10);
        // From its nearest cell alone, the walk to the corner would be 1.
        assertThat(json("explain", FAULTS + "wide-entrance.json", "1,1").number("threats.0.walk"))
                .isBetween(3.0, 5.0);
    }

    @ParameterizedTest
    @CsvSource({"sealed-entrance.json, --rules=horde, 2.80", "sealed-cap.json, --seed=1, 11.39"})
    void aSealedEntranceIsAsIfShutAndIsNamed(String file, String flag, double waves) {
        Call sealed = json("simulate", FAULTS + file, flag, "--runs", 20);
        assertThat(sealed.number("meanWaves"))
                .isCloseTo(waves, within(0.005))
                .isEqualTo(json("simulate", FAULTS + file, flag, "--runs", 20, "--set", "entrances.closet.shut=true")
                        .number("meanWaves"));
        assertThat(sealed.number("sealedEntrances.0")).isEqualTo(1);
        assertThat(sealed.err()).contains("entrance B \"closet\" is sealed");
    }

    @Test
    void shuttingTheOnlyWorkingDoorHasNoFigure() {
        Call review = json("review", FAULTS + "sealed-entrance.json", "--rules", "horde", "--runs", 5);
        assertThat(review.json("entrances.0.gainElsewhere").isNull()).isTrue();
        assertThat(review.json("entrances.0.gainGone").isNull()).isTrue();
    }

    @Test
    void aTeamThatNobodyCanReachCannotBeMeasured() {
        Call check = Call.of("check", FAULTS + "unreachable.json", "--expect", "waves=..12");
        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out()).contains("can't be measured: no entrance ever leads to the team");
    }

    @Test
    void theVoidRoundAnImportedLevelHasNoCampEvenOnceItIsSaved() {
        Path saved = folder.resolve("saved.json");
        Call.of("convert", FAULTS + "off-the-paint.tscn", "-o", saved);
        for (Object file : List.of(FAULTS + "off-the-paint.tscn", saved)) {
            assertThat(placesIn(json("rank", file, "--all").json("positions")))
                    .isNotEmpty()
                    .allMatch(cell -> (cell.x() >= 6 && cell.x() <= 12) || (cell.y() >= 5 && cell.y() <= 11));
        }
        assertThat(json("review", saved, "--runs", 5).number("zones.0.x")).isBetween(6.0, 12.0);
    }

    @Test
    void aLevelWithNoEntranceInWaveOneIsWarnedOf() {
        String late = "entrances.0.fromWave=3";
        assertThat(Call.of("check", FAULTS + "wide-entrance.json", "--set", late)
                        .out())
                .contains("warning: no entrance is open in wave 1");
        assertThat(Call.of("rank", FAULTS + "wide-entrance.json", "--set", late).err())
                .contains("no entrance is open until wave 3");
        assertThat(Call.of("check", FAULTS + "wide-entrance.json", "--set", late, "--wave", 3)
                        .out())
                .endsWith(": ok\n");
    }

    @Test
    void movingTheTeamWritesTheStartFirst() {
        Path manned = folder.resolve("manned.json");
        Call.of(
                "team",
                FAULTS + "locked-room.json",
                "--size",
                2,
                "--wave",
                15,
                "--within",
                "13,1,6,5",
                "--format",
                "scenario",
                "-o",
                manned);
        Scenario room = MapFiles.open(manned).scenario();
        assertThat(room.start())
                .isEqualTo(MapFiles.open(Path.of(FAULTS + "locked-room.json"))
                        .scenario()
                        .defenderCells());
        assertThat(room.barriers().get(0).get(Barrier.OPENS_AT_WAVE)).isEqualTo(15);
        assertThat(Call.of("simulate", manned, "--runs", 1).err()).doesNotContain("off the players' ground");
        assertThat(Call.of("simulate", manned, "--runs", 1, "--wave", 1).err())
                .contains("is off the players' ground in wave 1");
        assertThat(Call.of("simulate", FAULTS + "bunker.json", "--runs", 1, "--defender", "2,17")
                        .err())
                .contains("defender 1 at (2, 17) is off the players' ground");
    }

    @Test
    void withNoStartAndNoTeamTheGuessIsSaidAndCanBeOverruled() {
        Path bare = folder.resolve("bare.json");
        MapFiles.write(MapFiles.open(Path.of(FAULTS + "bunker.json")).scenario().withDefenders(List.of()), bare);
        Call guessed = json("rank", bare);
        assertThat(guessed.err()).contains("there is no start", "--start X,Y");
        assertThat(placesIn(guessed.json("positions")))
                .isEqualTo(placesIn(json("rank", bare, "--start", "12,20").json("positions")));
        assertThat(placesIn(json("rank", bare, "--start", "2,17").json("positions")))
                .isNotEmpty()
                .allMatch(cell -> cell.x() < 4);
    }
}
