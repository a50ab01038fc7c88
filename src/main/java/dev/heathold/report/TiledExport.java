package dev.heathold.report;

import dev.heathold.files.LevelCopy;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.level.LevelObject;
import dev.heathold.files.importers.tiled.TiledImporter;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.render.Colours;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Source;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Ranked positions as a Tiled map: an object layer of them, over the room that they were ranked in. It needs no other file,
 * has the pixels of the map that it came from, and imports as the same room.
 */
public final class TiledExport {
    /** For a room that has no pixels of its own. */
    private static final Source PLAIN = new Source("", 0, 0, 16, 16);

    private static final int MAX_TILE_SIDE = 1024;
    private static final double MAX_ORIGIN = 1e9;

    /** In the order of their numbers in the tileset. Floor is no tile, so that a map beneath shows through. */
    private static final List<Tile> TILES = List.of(Tile.WALL, Tile.COVER, Tile.ROUGH);

    private static final int[] TILE_COLOURS = {Colours.WALL, Colours.COVER, Colours.withOpacity(Colours.INK, 0.25)};

    private static final Map<Class<?>, String> PROPERTY_TYPES =
            Map.of(Boolean.class, "bool", Integer.class, "int", Double.class, "float");

    /** A point on a cell's centre, so that its x and y are where a game should put the thing. */
    private record Marker(String name, String type, Cell cell, Map<String, Object> properties) {}

    private record Group(String name, String colour, List<Marker> markers) {}

    private final Scenario scenario;
    private final Source source;
    private final XMLStreamWriter xml;
    private int depth;
    private int objects;

    private TiledExport(Scenario scenario, XMLStreamWriter xml) {
        this.scenario = scenario;
        this.source = scenario.source().filter(TiledExport::fitsTiled).orElse(PLAIN);
        this.xml = xml;
    }

    public static Content of(Scenario scenario, List<LevelCopy.Marker> positions) {
        return Content.ofText(out -> {
            try {
                new TiledExport(scenario, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
                        .write(positions);
            } catch (XMLStreamException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
            }
        });
    }

    private static boolean fitsTiled(Source source) {
        return Stream.of(source.cellWidth(), source.cellHeight())
                        .allMatch(side -> side > 1 && side <= MAX_TILE_SIDE && side == Math.rint(side))
                && Math.max(Math.abs(source.originX()), Math.abs(source.originY())) <= MAX_ORIGIN;
    }

    private List<Group> groups(List<LevelCopy.Marker> positions) {
        List<Marker> entrances = new ArrayList<>();
        for (Entrance entrance : scenario.entrances()) {
            Map<String, Object> properties = stating("entrance", entrance.values());
            properties.put(
                    LevelObject.ENTRANCE_PROPERTY,
                    scenario.letterOf(scenario.entrances().indexOf(entrance)));
            properties.put(LevelObject.STRENGTH_PROPERTY, entrance.strength());
            entrance.opensWith().ifPresent(door -> properties.put("opensWith", door));
            entrance.cells().forEach(cell -> entrances.add(new Marker(entrance.name(), "entrance", cell, properties)));
        }
        List<Marker> barriers = new ArrayList<>();
        for (int number = 1; number <= scenario.barriers().size(); number++) {
            Barrier barrier = scenario.barriers().get(number - 1);
            Map<String, Object> properties = stating("barrier", barrier.values());
            properties.put(LevelObject.BARRIER_PROPERTY, number);
            barrier.cells().forEach(cell -> barriers.add(new Marker(barrier.name(), "barrier", cell, properties)));
        }
        Stream<Marker> players = Stream.concat(
                scenario.defenders().stream()
                        .map(defender ->
                                new Marker(defender.name(), "defender", defender.at(), stating("defender", List.of()))),
                scenario.start().stream()
                        .map(cell -> new Marker("", LevelObject.START, cell, stating(LevelObject.START, List.of()))));
        Stream<Marker> supplies = scenario.supplies().stream()
                .map(supply -> new Marker(supply.name(), "supply", supply.at(), stating("supply", supply.values())));
        Stream<Marker> labels = scenario.labels().stream().map(label -> {
            Map<String, Object> properties = stating("label", List.of());
            properties.put("note", label.note());
            return new Marker(label.name(), "label", label.at(), properties);
        });
        Stream<Marker> ranked = IntStream.rangeClosed(1, positions.size()).mapToObj(rank -> {
            LevelCopy.Marker position = positions.get(rank - 1);
            Map<String, Object> properties = new LinkedHashMap<>(Map.of("rank", rank));
            properties.putAll(position.values());
            properties.put("zone", position.zone());
            return new Marker(Integer.toString(rank), "hold", position.cell(), properties);
        });
        return Stream.concat(
                        Stream.of(
                                new Group("Entrances", "#d03030", entrances),
                                new Group("Defenders", "#3070f0", players.toList()),
                                new Group("Hold positions", "#20a040", ranked.toList())),
                        Stream.of(
                                        new Group("Barriers", "#a06020", barriers),
                                        new Group("Supplies", "#e09020", supplies.toList()),
                                        new Group("Labels", "#e0c040", labels.toList()))
                                .filter(group -> !group.markers.isEmpty()))
                .toList();
    }

    private static Map<String, Object> stating(String what, List<SettingValue<?>> values) {
        Map<String, Object> properties = new LinkedHashMap<>(Map.of(Label.OWN_PROPERTY, what));
        values.forEach(value -> properties.put(value.setting().name(), value.value()));
        return properties;
    }

    private void write(List<LevelCopy.Marker> positions) throws IOException, XMLStreamException {
        Grid grid = scenario.grid();
        List<Group> groups = groups(positions);
        boolean isMoved = source.originX() != 0 || source.originY() != 0;
        xml.writeStartDocument("UTF-8", "1.0");
        open("map")
                .with("version", "1.8")
                .with("orientation", "orthogonal")
                .with("renderorder", "right-down")
                .with("width", grid.width())
                .with("height", grid.height())
                .with("tilewidth", source.cellWidth())
                .with("tileheight", source.cellHeight())
                .with("infinite", 0)
                .with("nextlayerid", groups.size() + 2)
                .with(
                        "nextobjectid",
                        groups.stream().mapToInt(group -> group.markers.size()).sum() + 1);
        if (isMoved) {
            // A finite map keeps its size when Tiled saves it again, which an infinite one doesn't.
            write(new TreeMap<>(
                    Map.of(TiledImporter.ORIGIN_X, source.originX(), TiledImporter.ORIGIN_Y, source.originY())));
        }
        writeTileset();
        open("layer")
                .with("id", 1)
                .with("name", "Walls")
                .with("width", grid.width())
                .with("height", grid.height())
                .with("offsetx", source.originX())
                .with("offsety", source.originY());
        open("data").with("encoding", "base64").with("compression", "zlib");
        closeWith(tiles(grid));
        close();
        for (Group group : groups) {
            open("objectgroup")
                    .with("id", groups.indexOf(group) + 2)
                    .with("name", group.name)
                    .with("color", group.colour);
            for (Marker marker : group.markers) {
                open("object")
                        .with("id", ++objects)
                        .with("name", marker.name)
                        .with("type", marker.type)
                        .with("x", source.centreX(marker.cell))
                        .with("y", source.centreY(marker.cell));
                write(marker.properties);
                empty("point");
                close();
            }
            close();
        }
        close();
        xml.writeCharacters("\n");
        xml.flush();
    }

    /** Each tile holds its own picture, since Tiled doesn't show one that a whole tileset holds. */
    private void writeTileset() throws IOException, XMLStreamException {
        open("tileset")
                .with("firstgid", 1)
                .with("name", "Heathold")
                .with("tilewidth", source.cellWidth())
                .with("tileheight", source.cellHeight())
                .with("tilecount", TILES.size())
                .with("columns", 0);
        for (int id = 0; id < TILES.size(); id++) {
            BufferedImage square =
                    new BufferedImage((int) source.cellWidth(), (int) source.cellHeight(), BufferedImage.TYPE_INT_ARGB);
            Arrays.fill(((DataBufferInt) square.getRaster().getDataBuffer()).getData(), TILE_COLOURS[id]);
            open("tile").with("id", id);
            write(stating(TILES.get(id).name().toLowerCase(Locale.ROOT), List.of()));
            open("image").with("format", "png").with("width", square.getWidth()).with("height", square.getHeight());
            open("data").with("encoding", "base64");
            closeWith(PictureWriter.png(() -> square));
            close();
            close();
        }
        close();
    }

    private static Content tiles(Grid grid) {
        return bytes -> {
            try (DeflaterOutputStream packed = new DeflaterOutputStream(bytes)) {
                byte[] row = new byte[4 * grid.width()];
                for (int y = 0; y < grid.height(); y++) {
                    for (int x = 0; x < grid.width(); x++) {
                        row[4 * x] = (byte) (TILES.indexOf(grid.tile(x, y)) + 1);
                    }
                    packed.write(row);
                }
            }
        };
    }

    private void write(Map<String, ?> properties) throws XMLStreamException {
        open("properties");
        for (Map.Entry<String, ?> property : properties.entrySet()) {
            Object value = property.getValue();
            String type = PROPERTY_TYPES.getOrDefault(value.getClass(), "string");
            empty("property").with("name", property.getKey()).with("type", type).with("value", value);
        }
        close();
    }

    private TiledExport open(String element) throws XMLStreamException {
        xml.writeCharacters("\n" + " ".repeat(depth++));
        xml.writeStartElement(element);
        return this;
    }

    private TiledExport empty(String element) throws XMLStreamException {
        xml.writeCharacters("\n" + " ".repeat(depth));
        xml.writeEmptyElement(element);
        return this;
    }

    private TiledExport with(String attribute, Object value) throws XMLStreamException {
        xml.writeAttribute(attribute, SafeText.forMarkup(Json.of(value).asText(attribute)));
        return this;
    }

    private void closeWith(Content bytes) throws IOException, XMLStreamException {
        xml.writeCharacters(bytes.inBase64());
        xml.writeEndElement();
        depth--;
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n" + " ".repeat(--depth));
        xml.writeEndElement();
    }
}
