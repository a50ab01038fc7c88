package dev.heathold.files.importers.text;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Sketch;
import dev.heathold.grid.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The meanings that symbols have in text, in CSV and in JSON arrays. */
final class UsualSymbols {
    private static final int MAX_HOLES_NAMED = 100;

    private UsualSymbols() {}

    static Optional<PartUse> of(String symbol) {
        return Optional.ofNullable(
                switch (symbol) {
                    case "", "0", "." -> PartUse.FLOOR;
                    case "#", "1", "X", "x" -> PartUse.WALL;
                    case "o" -> PartUse.COVER;
                    case "~" -> PartUse.ROUGH;
                    case "E", "e", "Z", "z" -> PartUse.ENTRANCE;
                    case "D", "d", "P", "p" -> PartUse.DEFENDER;
                    default -> null;
                });
    }

    static Sketch paint(
            CroppedRows map, Symbols symbols, String kind, String format, ImportOptions options, ImportLog log) {
        SymbolKey key = new SymbolKey(symbols, kind, map, options, log);
        if (!key.picksFloor()) {
            checkUnknown(symbols, key, log);
            warnOfHoles(map, symbols, key, log);
        }
        // Where 0 is wall, 1 is its opposite. Where -1 is empty, as in Tiled's CSV, 1 is just another tile.
        boolean oneIsWall = !key.isPicked("0") && !symbols.texts().contains("-1");
        return key.paint(
                map,
                format,
                text -> of(text).filter(use -> oneIsWall || !text.equals("1")).orElse(PartUse.FLOOR));
    }

    /** A strange symbol stops the import, until an option shows that the user has seen the list. */
    private static void checkUnknown(Symbols symbols, SymbolKey key, ImportLog log) {
        List<String> unknown = symbols.texts().stream()
                .filter(text -> of(text).isEmpty() && !key.isPicked(text))
                .toList();
        if (unknown.isEmpty()) {
            return;
        } else if (PartUse.PICKABLE.stream().noneMatch(use -> log.isGiven(use.option()))) {
            throw log.needsChoice(
                    symbols.firstLine(symbols.texts().indexOf(unknown.get(0))),
                    "can't tell what is meant by " + ImportLog.quotedList(unknown),
                    ImportLog.remedy(ImportOption.WALLS, ""),
                    unknown.contains("-1")
                            ? ImportLog.remedy(ImportOption.FLOOR, "if every tile is wall", "-1")
                            : ImportLog.remedy(ImportOption.FLOOR, ""),
                    ImportLog.remedy(ImportOption.ENTRANCES, ""),
                    ImportLog.remedy(ImportOption.DEFENDERS, ""),
                    ImportLog.remedy(ImportOption.WALLS, "if they are all floor", ImportOptions.NOTHING));
        }
        log.warn(
                RemarkKind.GUESSED,
                "read as floor, for want of a meaning: " + ImportLog.quotedList(unknown),
                log.adding(
                        PartUse.WALL,
                        unknown.size() == 1 ? "if it is wall" : "or the like for any that is wall",
                        unknown.subList(0, 1)));
    }

    /** In a map that spells out its floor, an empty cell is more likely a slip. */
    private static void warnOfHoles(CroppedRows map, Symbols symbols, SymbolKey key, ImportLog log) {
        if (key.isPicked("") || Stream.of("0", ".", "-1").noneMatch(symbols.texts()::contains)) {
            return;
        }
        IntStream.range(0, map.rows().size() * map.width())
                .filter(place -> map.at(place % map.width(), place / map.width()) == Symbols.BLANK)
                .limit(MAX_HOLES_NAMED)
                .forEach(place -> log.warn(
                        RemarkKind.GUESSED,
                        "read an empty cell as floor, though the map has a symbol for floor",
                        new Cell(place % map.width(), place / map.width()).toString(),
                        ImportLog.remedy(ImportOption.WALLS, "if empty cells are wall", " ")));
    }
}
