package dev.heathold.format.importers;

import dev.heathold.format.InputFile;
import dev.heathold.format.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code .map} files of the Moving AI pathfinding benchmarks. */
final class MovingAiImporter {
    private static final Pattern OPENING = Pattern.compile("(?i)type[ \\t]+\\w+\\s+(height|width)\\b");
    private static final Pattern HEADER = Pattern.compile("(type)\\s+\\w+|(height|width)\\s+(\\d{1,18})");

    private MovingAiImporter() {}

    static boolean recognises(InputFile file) {
        return OPENING.matcher(file.opening()).lookingAt();
    }

    static Grid read(InputFile file) throws IOException {
        try (Lines lines = new Lines(file)) {
            long width = -1;
            long height = -1;
            for (String line = nextHeader(lines); !line.equals("map"); line = nextHeader(lines)) {
                Matcher header = HEADER.matcher(line);
                if (!header.matches()) {
                    throw lines.fault("expected \"height N\", \"width N\" or \"map\", not " + SafeText.quoted(line));
                }
                width = "width".equals(header.group(2)) ? Long.parseLong(header.group(3)) : width;
                height = "height".equals(header.group(2)) ? Long.parseLong(header.group(3)) : height;
            }
            if (width < 0 || height < 0) {
                throw lines.fault("the header needs both \"height N\" and \"width N\" before \"map\"");
            }
            try {
                Grid.checkSize(width, height);
            } catch (IllegalArgumentException refused) {
                throw lines.fault(String.valueOf(refused.getMessage()));
            }
            return readRows(lines, (int) width, (int) height);
        }
    }

    private static String nextHeader(Lines lines) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!line.isBlank()) {
                return line.strip().toLowerCase(Locale.ROOT);
            }
        }
        throw lines.fault("the file ends before the line \"map\". Was it cut off?");
    }

    private static Grid readRows(Lines lines, int width, int height) throws IOException {
        Grid.Builder grid = Grid.builder(width, height, Tile.WALL);
        int y = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            String row = line.strip();
            if (row.isEmpty()) {
                continue;
            } else if (y == height) {
                throw lines.fault("there are more rows than the header's height of " + height);
            } else if (row.length() != width) {
                throw lines.fault("row " + y + " has " + row.length() + " cells, but the header's width is " + width);
            }
            for (int x = 0; x < width; x++) {
                grid.set(x, y, tileOf(row.charAt(x), x, y, lines));
            }
            y++;
        }
        if (y < height) {
            throw lines.fault("there are " + y + " rows, but the header's height is " + height + ". Was it cut off?");
        }
        return grid.build();
    }

    private static Tile tileOf(char symbol, int x, int y, Lines lines) {
        return switch (symbol) {
            case '.', 'G' -> Tile.FLOOR;
            case '@', 'O', 'T' -> Tile.WALL;
            case 'W' -> Tile.COVER;
            case 'S' -> Tile.ROUGH;
            default ->
                throw lines.fault("unknown tile '" + symbol + "' at " + new Cell(x, y)
                        + ". A Moving AI map has only . G @ O T W and S");
        };
    }
}
