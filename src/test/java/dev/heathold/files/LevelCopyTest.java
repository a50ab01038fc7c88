package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.PublicMaps;
import dev.heathold.cli.Call;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LevelCopyTest extends FileFixture {
    private static final Path SAMPLES = Path.of("src/test/resources/imports");
    private static final List<LevelCopy.Marker> POSITIONS = List.of(
            new LevelCopy.Marker(new Cell(2, 1), Map.of("score", 0.5)),
            new LevelCopy.Marker(new Cell(1, 1), Map.of("score", 0.25)));

    private Path merged(Path level, ImportOptions options, String name) {
        Path copy = write(name, "");
        LevelCopy.of(MapFiles.open(level, options).linked().scenario(), POSITIONS)
                .withHeat(cell -> cell.equals(new Cell(2, 1)) ? 0xFFFF_0000 : 0)
                .write(copy);
        Scenario back = MapFiles.open(copy, options.withEntrancesFrom("hold")).scenario();
        assertThat(back.grid())
                .isEqualTo(MapFiles.open(level, options).scenario().grid());
        assertThat(back.entranceCells()).containsExactly(new Cell(2, 1), new Cell(1, 1));
        return copy;
    }

    @Test
    void aTiledMapKeepsAllItsTextAndGainsTwoLayers() throws IOException {
        String text = Files.readString(SAMPLES.resolve("owner-words.tmx")).replace("\n", "\r\n") + "<!-- </map> -->";
        String copy = Files.readString(merged(write("a.tmx", text), DEFAULTS, "b.tmx"));
        assertThat(copy.replaceFirst("(?s) <imagelayer.*</objectgroup>\r\n", ""))
                .isEqualTo(text);
        assertThat(copy)
                .contains(quoted("<object id='10' name='1' type='hold' x='80' y='48'>"), quoted("source='b-heat.png'"));
        BufferedImage heat = ImageIO.read(folder.resolve("b-heat.png").toFile());
        assertThat(List.of(heat.getWidth(), heat.getHeight(), heat.getRGB(64, 32), heat.getRGB(63, 32)))
                .containsExactly(224, 160, 0xFFFF_0000, 0);
    }

    @Test
    void isometricHeatIsDrawnAsTiledShowsTheMap() throws IOException {
        merged(SAMPLES.resolve("isometric.tmx"), DEFAULTS, "b.tmx");
        BufferedImage heat = ImageIO.read(folder.resolve("b-heat.png").toFile());
        assertThat(List.of(heat.getWidth(), heat.getHeight(), heat.getRGB(128, 64), heat.getRGB(96, 48)))
                .containsExactly(224, 112, 0xFFFF_0000, 0);
    }

    @Test
    void aCopyInAnotherFolderStillFindsItsTilesets() {
        write(
                "maps/set.tsx",
                "<tileset><tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>");
        Path json = write("maps/a.tmj", quoted("""
            {'width': 3, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'nextlayerid': 2, 'nextobjectid': 7, 'tilesets': [{'firstgid': 1, 'source': 'set.tsx'}],
             'layers': [{'type': 'tilelayer', 'width': 3, 'height': 2, 'data': [1, 1, 1, 0, 0, 0]}]}"""));
        Path xml = write(
                "maps/a.tmx",
                "<map width='3' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' source='set.tsx'/><layer width='3' height='2'><data encoding='csv'>1,1,1,0,0,0</data></layer></map>");
        assertThat(merged(json, DEFAULTS, "out/b.tmj"))
                .content()
                .contains(quoted("'nextlayerid': 4, 'nextobjectid': 9"), "../maps/set.tsx");
        assertThat(merged(xml, DEFAULTS, "out/b.tmx")).content().contains("source='../maps/set.tsx'");
        assertThat(Call.of("rank", xml, "--entrance", "0,1", "--merge", folder.resolve("b.tmj"))
                        .err())
                .contains("same extension");
    }

    @Test
    void anLdtkProjectGainsALayerOfEntities() {
        assertThat(merged(SAMPLES.resolve("offset.ldtk"), DEFAULTS, "b.ldtk"))
                .content()
                .contains(quoted("'px': [48, 32]"));
    }

    @Test
    void whatIsAddedToAnLdtkProjectHasTheKeysThatLdtkSaves() throws IOException {
        Path project = PublicMaps.file("ldtk/Typical_TopDown_example.ldtk");
        LevelCopy.of(MapFiles.open(project).linked().scenario(), POSITIONS).write(folder.resolve("b.ldtk"));
        Json.Members root =
                JsonReader.parse(Files.readString(folder.resolve("b.ldtk"))).asObject("root");
        Json.Members defs = root.require("defs", "root").asObject("defs");
        List<Json.Members> entities = defs.objects("entities");
        List<Json.Members> layers = root.objects("levels").get(0).objects("layerInstances");
        Json.Members own = layers.get(0).objects("entityInstances").get(0);
        Json.Members theirs = layers.get(1).objects("entityInstances").get(0);
        assertSameKeys(defs.objects("layers").get(0), defs.objects("layers").get(1));
        assertSameKeys(entities.get(entities.size() - 1), entities.get(0));
        assertSameKeys(
                entities.get(entities.size() - 1).objects("fieldDefs").get(0),
                entities.get(0).objects("fieldDefs").get(0));
        assertSameKeys(layers.get(0), layers.get(1));
        assertSameKeys(own, theirs);
        assertSameKeys(
                own.objects("fieldInstances").get(0),
                theirs.objects("fieldInstances").get(0));
    }

    private static void assertSameKeys(Json.Members own, Json.Members theirs) {
        assertThat(own.members())
                .extracting(Json.Member::key)
                .containsExactlyInAnyOrderElementsOf(
                        theirs.members().stream().map(Json.Member::key).toList());
    }

    @Test
    void separateLevelFilesAreCopiedToAFolderOfTheirOwn() {
        Path copy = merged(
                PublicMaps.file("ldtk/SeparateLevelFiles.ldtk"),
                DEFAULTS.withLevel("World_Level_1").withWallsFrom("none"),
                "b.ldtk");
        assertThat(copy).content().contains("b/World_Level_2.ldtkl");
        assertThat(folder.resolve("b/World_Level_0.ldtkl"))
                .content()
                .contains("Hold_positions")
                .doesNotContain("\"Hold_position\"");
    }
}
