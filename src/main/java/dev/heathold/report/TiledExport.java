package dev.heathold.report;

import dev.heathold.format.Content;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.level.LevelObject;
import dev.heathold.format.importers.tiled.TiledImporter;
import dev.heathold.format.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.render.Colours;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Source;
import dev.heathold.tactics.Position;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/**
 * Ranked positions as a Tiled map: an object layer of them, over the room that they were ranked in. It needs no other
 * file, has the pixels of the map that it came from, and imports as the same room.
 */
final class TiledExport {
    /** For a room that has no pixels of its own. */
    private static final Source PLAIN = new Source("", 0, 0, 16, 16);

    private static final int MAX_TILE_SIDE = 1024;
    private static final double MAX_ORIGIN = 1e9;

    /** In the order of their numbers in the tileset. Floor is no tile, so that a map beneath shows through. */
    private static final List<Tile> TILES = List.of(Tile.WALL, Tile.COVER, Tile.ROUGH);

    private static final int[] TILE_COLOURS = {Colours.WALL, Colours.COVER, Colours.withOpacity(Colours.INK, 0.25)};

    private record Property(String name, String type, String value) {
        static Property of(SettingValue<?> value) {
            return new Property(
                    value.setting().name(),
                    value.value() instanceof Boolean ? "bool" : "int",
                    value.value().toString());
        }

        static Property of(String name, double number) {
            return new Property(name, "float", Json.digitsOf(number));
        }
    }

    private final Scenario scenario;
    private final Source source;
    private final Writer out;
    private long objects;

    private TiledExport(Scenario scenario, Writer out) {
        this.scenario = scenario;
        this.source = scenario.source().filter(TiledExport::fitsTiled).orElse(PLAIN);
        this.out = out;
    }

    static Content of(Scenario scenario, List<Position> positions) {
        return Content.ofText(out -> new TiledExport(scenario, out).write(positions));
    }

    private static boolean fitsTiled(Source source) {
        return Stream.of(source.cellWidth(), source.cellHeight())
                        .allMatch(side -> side > 1 && side <= MAX_TILE_SIDE && side == Math.rint(side))
                && Math.max(Math.abs(source.originX()), Math.abs(source.originY())) <= MAX_ORIGIN;
    }

    private void write(List<Position> positions) throws IOException {
        Grid grid = scenario.grid();
        boolean isMoved = source.originX() != 0 || source.originY() != 0;
        String size = attribute("width", grid.width()) + attribute("height", grid.height());
        int objectCount = scenario.entranceCells().size()
                + scenario.defenders().size()
                + scenario.start().size()
                + positions.size()
                + scenario.labels().size()
                + scenario.barriers().stream()
                        .mapToInt(barrier -> barrier.cells().size())
                        .sum();
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        out.write("<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\"" + size + tileSize()
                + attribute("infinite", 0)
                + attribute(
                        "nextlayerid",
                        !scenario.labels().isEmpty() ? 7 : scenario.barriers().isEmpty() ? 5 : 6)
                + attribute("nextobjectid", objectCount + 1) + ">\n");
        if (isMoved) {
            // A finite map keeps its size when Tiled saves it again, which an infinite one doesn't.
            writeProperties(List.of(
                    Property.of(TiledImporter.ORIGIN_X, source.originX()),
                    Property.of(TiledImporter.ORIGIN_Y, source.originY())));
        }
        writeTileset();
        out.write(" <layer id=\"1\" name=\"Walls\"" + size
                + (isMoved ? attribute("offsetx", source.originX()) + attribute("offsety", source.originY()) : "")
                + ">\n  <data encoding=\"base64\" compression=\"zlib\">" + tiles(grid));
        out.write("</data>\n </layer>\n <objectgroup id=\"2\" name=\"Entrances\" color=\"#d03030\">\n");
        for (int number = 0; number < scenario.entrances().size(); number++) {
            writeEntrance(scenario.entrances().get(number), scenario.letterOf(number));
        }
        out.write(" </objectgroup>\n <objectgroup id=\"3\" name=\"Defenders\" color=\"#3070f0\">\n");
        for (Defender defender : scenario.defenders()) {
            writeObject(defender.name(), "defender", defender.at(), List.of(stating("defender")));
        }
        for (Cell cell : scenario.start()) {
            writeObject("", LevelObject.START, cell, List.of(stating(LevelObject.START)));
        }
        out.write(" </objectgroup>\n <objectgroup id=\"4\" name=\"Hold positions\" color=\"#20a040\">\n");
        for (Position position : positions) {
            writePosition(position);
        }
        if (!scenario.barriers().isEmpty()) {
            out.write(" </objectgroup>\n <objectgroup id=\"5\" name=\"Barriers\" color=\"#a06020\">\n");
        }
        for (int number = 0; number < scenario.barriers().size(); number++) {
            writeBarrier(scenario.barriers().get(number), number + 1);
        }
        if (!scenario.labels().isEmpty()) {
            out.write(" </objectgroup>\n <objectgroup id=\"6\" name=\"Labels\" color=\"#e0c040\">\n");
        }
        for (MapLabel label : scenario.labels()) {
            writeObject(
                    label.name(),
                    "label",
                    label.at(),
                    List.of(stating("label"), new Property("note", "string", label.note())));
        }
        out.write(" </objectgroup>\n</map>\n");
    }

    private void writeBarrier(Barrier barrier, int number) throws IOException {
        List<Property> properties = new ArrayList<>(List.of(
                stating("barrier"), new Property(LevelObject.BARRIER_PROPERTY, "int", Integer.toString(number))));
        barrier.values().forEach(value -> properties.add(Property.of(value)));
        for (Cell cell : barrier.cells()) {
            writeObject(barrier.name(), "barrier", cell, properties);
        }
    }

    private String tileSize() {
        return attribute("tilewidth", source.cellWidth()) + attribute("tileheight", source.cellHeight());
    }

    /** Each tile holds its own picture, since Tiled doesn't show one that a whole tileset holds. */
    private void writeTileset() throws IOException {
        out.write(" <tileset firstgid=\"1\" name=\"Heathold\"" + tileSize() + attribute("tilecount", TILES.size())
                + " columns=\"0\">\n");
        for (int id = 0; id < TILES.size(); id++) {
            BufferedImage square = square(TILE_COLOURS[id]);
            out.write("  <tile" + attribute("id", id) + ">\n");
            writeProperties(List.of(stating(TILES.get(id).name().toLowerCase(Locale.ROOT))));
            out.write("   <image format=\"png\"" + attribute("width", square.getWidth())
                    + attribute("height", square.getHeight()) + "><data encoding=\"base64\">"
                    + base64(Results.png(() -> square)) + "</data></image>\n  </tile>\n");
        }
        out.write(" </tileset>\n");
    }

    private BufferedImage square(int colour) {
        BufferedImage square =
                new BufferedImage((int) source.cellWidth(), (int) source.cellHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < square.getHeight(); y++) {
            for (int x = 0; x < square.getWidth(); x++) {
                square.setRGB(x, y, colour);
            }
        }
        return square;
    }

    private static String tiles(Grid grid) throws IOException {
        return base64(bytes -> {
            try (DeflaterOutputStream packed = new DeflaterOutputStream(bytes)) {
                byte[] row = new byte[4 * grid.width()];
                for (int y = 0; y < grid.height(); y++) {
                    for (int x = 0; x < grid.width(); x++) {
                        row[4 * x] = (byte) (TILES.indexOf(grid.tile(x, y)) + 1);
                    }
                    packed.write(row);
                }
            }
        });
    }

    private static String base64(Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static Property stating(String what) {
        return new Property(Label.OWN_PROPERTY, "string", what);
    }

    private void writeEntrance(Entrance entrance, String letter) throws IOException {
        List<Property> properties = new ArrayList<>(List.of(
                stating("entrance"),
                new Property(LevelObject.ENTRANCE_PROPERTY, "string", letter),
                Property.of(LevelObject.STRENGTH_PROPERTY, entrance.strength())));
        entrance.values().forEach(value -> properties.add(Property.of(value)));
        entrance.opensWith().ifPresent(door -> properties.add(new Property("opensWith", "string", door)));
        for (Cell cell : entrance.cells()) {
            writeObject(entrance.name(), "entrance", cell, properties);
        }
    }

    private void writePosition(Position position) throws IOException {
        String rank = Integer.toString(position.rank());
        List<Property> properties = new ArrayList<>(List.of(
                new Property("rank", "int", rank),
                Property.of("score", position.score()),
                Property.of("danger", position.danger())));
        position.criteria().forEach((criterion, rating) -> properties.add(Property.of(criterion.key(), rating)));
        writeObject(rank, "hold", position.cell(), properties);
    }

    /** Writes a point on the cell's centre, so that its x and y are where a game should put the thing. */
    private void writeObject(String name, String type, Cell cell, List<Property> properties) throws IOException {
        out.write("  <object id=\"" + ++objects + "\"" + attribute("name", name) + attribute("type", type)
                + attribute("x", source.centreX(cell)) + attribute("y", source.centreY(cell)) + ">\n");
        writeProperties(properties);
        out.write("   <point/>\n  </object>\n");
    }

    private void writeProperties(List<Property> properties) throws IOException {
        out.write("   <properties>\n");
        for (Property property : properties) {
            out.write("    <property" + attribute("name", property.name) + attribute("type", property.type)
                    + attribute("value", property.value) + "/>\n");
        }
        out.write("   </properties>\n");
    }

    private static String attribute(String name, double number) {
        return attribute(name, Json.digitsOf(number));
    }

    private static String attribute(String name, String text) {
        return " " + name + "=\"" + SafeText.forXml(text) + '"';
    }
}
