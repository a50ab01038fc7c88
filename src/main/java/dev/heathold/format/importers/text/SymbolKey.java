package dev.heathold.format.importers.text;

import dev.heathold.files.ImportOptions;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.importers.UseChooser;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What each symbol of a map stands for: the format's own meanings, and then the flags'. */
final class SymbolKey {
    /** A tile, and what stands on it. */
    record Meaning(Tile tile, PartUse use) {
        static final Meaning FLOOR = of(Tile.FLOOR);

        static Meaning of(Tile tile) {
            return new Meaning(tile, tile == Tile.WALL ? PartUse.WALL : PartUse.NONE);
        }

        static Meaning of(PartUse use) {
            return new Meaning(use == PartUse.WALL ? Tile.WALL : Tile.FLOOR, use);
        }
    }

    private final Symbols symbols;
    private final ImportLog log;
    private final Map<String, PartUse> picks = new HashMap<>();

    /** Offers the symbols to the user, and finds those that the flags pick. */
    SymbolKey(Symbols symbols, String kind, ImportOptions options, ImportLog log) {
        this.symbols = symbols;
        this.log = log;
        symbols.texts().forEach(text -> log.offer(text, kind));
        for (PartUse use : PartUse.PICKABLE) {
            options.given(use.option()).forEach(typed -> pick(typed, use));
        }
    }

    /** Takes one symbol, or several with or without commas between them. */
    private void pick(String typed, PartUse use) {
        List<String> texts = symbols.texts();
        List<String> meant = texts.contains(typed)
                ? List.of(typed)
                : texts.stream().filter(typed::equalsIgnoreCase).toList();
        List<String> characters =
                typed.codePoints().mapToObj(Character::toString).toList();
        if (!meant.isEmpty()) {
            meant.forEach(text -> UseChooser.assign(picks, text, use));
        } else if (typed.contains(",") && typed.length() > 1) {
            Stream.of(typed.split(",", -1)).filter(part -> !part.isBlank()).forEach(part -> pick(part.strip(), use));
        } else if (typed.equals(" ")) {
            UseChooser.assign(picks, "", use);
        } else if (typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
            return;
        } else if (characters.size() > 1 && characters.stream().anyMatch(texts::contains)) {
            characters.forEach(character -> pick(character, use));
        } else {
            throw log.needsChoice(
                    0, "no cell holds " + SafeText.quoted(typed), ImportLog.remedy(use.option(), "with one of those"));
        }
    }

    boolean isPicked(String text) {
        return picks.containsKey(text);
    }

    /** Paints rows of symbol numbers. {@code usual} gives the meaning of a symbol that no flag picks. */
    Sketch paint(List<String> rows, int width, Source source, Function<String, Meaning> usual) {
        Meaning[] meanings = new Meaning[symbols.texts().size()];
        for (int number = 0; number < meanings.length; number++) {
            String text = symbols.texts().get(number);
            PartUse picked = picks.get(text);
            meanings[number] = picked != null ? Meaning.of(picked) : usual.apply(text);
            log.took(meanings[number].use(), SafeText.quoted(text));
        }
        Sketch sketch = new Sketch(width, rows.size(), source, log);
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < width; x++) {
                Meaning meaning = meanings[x < row.length() ? row.charAt(x) : Symbols.BLANK];
                if (meaning.use() != PartUse.NONE) {
                    sketch.mark(x, y, meaning.use());
                } else if (meaning.tile() != Tile.FLOOR) {
                    sketch.paint(x, y, meaning.tile());
                }
            }
        }
        return sketch;
    }
}
