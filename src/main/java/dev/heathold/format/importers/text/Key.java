package dev.heathold.format.importers.text;

import dev.heathold.format.SafeText;
import dev.heathold.format.importers.Casting;
import dev.heathold.format.importers.Findings;
import dev.heathold.format.importers.ImportOptions;
import dev.heathold.format.importers.Role;
import dev.heathold.format.importers.Sketch;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What each symbol of a map stands for: the format's own meanings, and then the flags'. */
final class Key {
    /** A tile, and what stands on it. */
    record Meaning(Tile tile, Role role) {
        static final Meaning FLOOR = of(Tile.FLOOR);

        static Meaning of(Tile tile) {
            return new Meaning(tile, tile == Tile.WALL ? Role.WALL : Role.NONE);
        }

        static Meaning of(Role role) {
            return new Meaning(role == Role.WALL ? Tile.WALL : Tile.FLOOR, role);
        }
    }

    private final Symbols symbols;
    private final Findings findings;
    private final Map<String, Role> picks = new HashMap<>();

    /** Offers the symbols to the user, and finds those that the flags pick. */
    Key(Symbols symbols, String kind, ImportOptions options, Findings findings) {
        this.symbols = symbols;
        this.findings = findings;
        symbols.texts().forEach(text -> findings.offer(text, kind));
        for (Role role : Role.PICKABLE) {
            options.given(role.option()).forEach(typed -> pick(typed, role));
        }
    }

    /** Takes one symbol, or several with or without commas between them. */
    private void pick(String typed, Role role) {
        List<String> texts = symbols.texts();
        List<String> meant = texts.contains(typed)
                ? List.of(typed)
                : texts.stream().filter(typed::equalsIgnoreCase).toList();
        List<String> characters =
                typed.codePoints().mapToObj(Character::toString).toList();
        if (!meant.isEmpty()) {
            meant.forEach(text -> Casting.assign(picks, text, role));
        } else if (typed.contains(",") && typed.length() > 1) {
            Stream.of(typed.split(",", -1)).filter(part -> !part.isBlank()).forEach(part -> pick(part.strip(), role));
        } else if (typed.equals(" ")) {
            Casting.assign(picks, "", role);
        } else if (typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
            return;
        } else if (characters.size() > 1 && characters.stream().anyMatch(texts::contains)) {
            characters.forEach(character -> pick(character, role));
        } else {
            throw findings.needsChoice(
                    0,
                    "no cell holds " + SafeText.quoted(typed),
                    "Give one of those to " + role.option().flag());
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
            Role picked = picks.get(text);
            meanings[number] = picked != null ? Meaning.of(picked) : usual.apply(text);
            findings.took(meanings[number].role(), SafeText.quoted(text));
        }
        Sketch sketch = new Sketch(width, rows.size(), source, findings);
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < width; x++) {
                Meaning meaning = meanings[x < row.length() ? row.charAt(x) : Symbols.BLANK];
                if (meaning.role() != Role.NONE) {
                    sketch.mark(x, y, meaning.role());
                } else if (meaning.tile() != Tile.FLOOR) {
                    sketch.paint(x, y, meaning.tile());
                }
            }
        }
        return sketch;
    }
}
