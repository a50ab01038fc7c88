package dev.heathold.files.importers;

import static dev.heathold.files.importers.LevelsFixture.walls;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the importers to what a separate script read from other people's maps. */
class PublicMapsTest extends FileFixture {
    private final Path maps = Path.of(System.getProperty("heathold.maps", ""));

    @BeforeEach
    void needsTheMaps() {
        assumeFalse(maps.toString().isBlank());
    }

    private List<Json.Member> facts(String kind, String key) throws IOException {
        Json root = JsonReader.read(InputFile.of(maps.resolve(kind + "/facts.json")), Bulk.NONE)
                .root();
        List<Json.Member> files =
                root.asObject("facts").require(key, "facts").asObject(key).members();
        assertThat(files).isNotEmpty();
        return files;
    }

    private static Cell cell(List<Json> numbers, int first) {
        return new Cell(numbers.get(first).asWhole("x"), numbers.get(first + 1).asWhole("y"));
    }

    private static ImportOptions only(String walls, String entrances) {
        return DEFAULTS.withWallsFrom(walls).withEntrancesFrom(entrances).withDefendersFrom("none");
    }

    @Test
    void everyTiledMapGivesItsFactsAndTheSameRoomAsItsTwin() throws IOException {
        for (Json.Member entry : facts("tiled", "maps")) {
            Path file = maps.resolve("tiled").resolve(entry.key());
            Json.Members facts = entry.value().asObject("facts");
            if (facts.text("orientation").equals("isometric")) {
                assertThat(refusal(file, DEFAULTS)).containsAnyOf("it opened", "Add --walls-from");
                continue;
            } else if (facts.text("expect").equals("refuse")) {
                assertThat(refusal(file, DEFAULTS)).contains(facts.text("orientation"), "only orthogonal");
                continue;
            }
            assertThat(refusal(file, DEFAULTS)).containsAnyOf("it opened", "Add --walls-from");
            Optional<Path> twin = facts.given("tmx_twin")
                    .map(other ->
                            maps.resolve("tiled").resolve(other.asObject("twin").text("file")));
            for (Json.Members layer : facts.objects("layers")) {
                boolean isTiles = layer.text("type").equals("tilelayer");
                if (!isTiles && layer.objects("objects").isEmpty()) {
                    continue;
                }
                ImportOptions options = isTiles ? only(layer.text("name"), "none") : only("none", layer.text("name"));
                Scenario scenario = MapFiles.open(file, options).scenario();
                twin.ifPresent(other -> assertThat(MapFiles.open(other, options).scenario())
                        .as(entry.key())
                        .isEqualTo(scenario));
                checkLayer(entry.key() + " " + layer.text("name"), layer, scenario);
            }
        }
    }

    private static void checkLayer(String name, Json.Members layer, Scenario scenario) {
        Source source = scenario.source().orElseThrow();
        int left = (int) (source.originX() / source.cellWidth());
        int top = (int) (source.originY() / source.cellHeight());
        List<Cell> walls =
                walls(scenario).stream().map(cell -> cell.plus(left, top)).toList();
        assertThat(walls).as(name).hasSize((int) layer.number("non_empty", 0));
        if (!walls.isEmpty()) {
            var columns = walls.stream().mapToInt(Cell::x).summaryStatistics();
            assertThat(List.of(
                            new Cell(columns.getMin(), walls.get(0).y()),
                            new Cell(
                                    columns.getMax(),
                                    walls.get(walls.size() - 1).y())))
                    .as(name)
                    .containsExactly(cell(layer.list("bounds"), 0), cell(layer.list("bounds"), 2));
        }
        // An area takes more cells than that of its centre.
        assertThat(scenario.entranceCells())
                .as(name)
                .containsAll(layer.objects("objects").stream()
                        // For a polygon, the facts give its first corner.
                        .filter(object -> !object.text("shape").equals("polygon"))
                        .map(object -> cell(object.list("centre_tile"), 0).plus(-left, -top))
                        .filter(scenario.grid()::contains)
                        .distinct()
                        .toList());
    }

    @Test
    void everyLdtkLevelGivesItsFacts() throws IOException {
        for (Json.Member entry : facts("ldtk", "files")) {
            Path file = maps.resolve("ldtk").resolve(entry.key());
            for (Json.Members level : entry.value().asObject("facts").objects("levels")) {
                for (Json.Members layer : level.objects("layers")) {
                    List<Json.Members> entities = layer.objects("entities");
                    if (layer.text("type").equals("IntGrid")) {
                        Scenario scenario = MapFiles.open(file, DEFAULTS.withLevel(level.text("name")))
                                .scenario();
                        assertThat(walls(scenario)).hasSize((int) layer.number("non_empty", -1));
                        assertThat(scenario.grid().bounds())
                                .isEqualTo(new Rect(
                                        0, 0, (int) layer.number("width", 0), (int) layer.number("height", 0)));
                    } else if (!entities.isEmpty()) {
                        ImportOptions options = only("none", layer.text("name")).withLevel(level.text("name"));
                        assertThat(MapFiles.open(file, options).scenario().entranceCells())
                                .containsAll(entities.stream()
                                        .map(entity -> cell(entity.list("centre_tile"), 0))
                                        .distinct()
                                        .toList());
                    }
                }
            }
        }
    }

    @Test
    void theZombieGameOpensWithNoFlag() {
        Scenario level = MapFiles.open(maps.resolve("tiled/kidscancode-zombies/level1.tmx"))
                .scenario();
        assertThat(level.grid().bounds()).isEqualTo(new Rect(0, 0, 50, 30));
        // Shapes cover 192 centres, and thin walls close 8 cells more.
        assertThat(walls(level)).hasSize(200);
        assertThat(level.entrances()).hasSize(30);
        assertThat(level.defenders()).extracting(Defender::at).containsExactly(new Cell(5, 3));
    }

    @ParameterizedTest
    @CsvSource({
        "png/ros-navigation/spectrum.png,128", "png/ros-navigation/testmap.png,29",
                "ascii/kidscancode-zombies/map2.txt,418",
        "movingai/mapf/maze-32-32-2.map,358", "movingai/mapf/room-32-32-4.map,342",
                "movingai/rooms/16room_000.map,30290",
        "movingai/cities/Berlin_0_1024.map,253828"
    })
    void theOthersHaveTheirWalls(String file, int count) {
        assertThat(walls(MapFiles.open(maps.resolve(file)).scenario())).hasSize(count);
    }

    @ParameterizedTest
    @CsvSource({
        "3/navigation_astar/Game.tscn,TileMap,30,1,1,14,8",
        "4.2/navigation_astar/game.tscn,TileMap,37,1,1,16,8",
        "4.6/navigation_astar/game.tscn,TileMapLayer,37,1,1,16,8",
        "3/kinematic_character/world.tscn,TileMap,2457,-12,-12,57,56",
        "4.2/kinematic_character/world.tscn,TileMap,288,0,0,33,31",
        "4.6/kinematic_character/world.tscn,TileMapLayer,288,0,0,33,31"
    })
    void aGodotSceneHasItsTiles(String file, String node, int tiles, int left, int top, int width, int height) {
        Scenario level = MapFiles.open(maps.resolve("godot").resolve(file), DEFAULTS.withWallsFrom(node))
                .scenario();
        Source source = level.source().orElseThrow();
        assertThat(walls(level)).hasSize(tiles);
        assertThat(new Rect(
                        (int) (source.originX() / source.cellWidth()),
                        (int) (source.originY() / source.cellHeight()),
                        level.grid().width(),
                        level.grid().height()))
                .isEqualTo(new Rect(left, top, width, height));
    }

    @Test
    void aTextMapWithItsOwnLetterNamesTheFlag() {
        Path file = maps.resolve("ascii/kidscancode-zombies/map3.txt");
        assertThat(refusal(file, DEFAULTS)).contains("\"M\"", "--entrances-from");
        assertThat(MapFiles.open(file, DEFAULTS.withEntrancesFrom("M"))
                        .scenario()
                        .entranceCells())
                .containsExactly(new Cell(7, 4));
    }
}
